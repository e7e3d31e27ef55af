#include "referee/instructions.h"

#include "notation/game_header.h"
#include "notation/positions.h"

#include <string.h>
#include <strings.h>

/* Where a list writes "peg3" or "Tower C", the names are 3 and C. */
static const char *bare_name(const char *name, const struct item *move)
{
    for (int i = 0; name && i < move->count; i++) {
        const struct token *noun = &move->tokens[i];
        const size_t length = strlen(noun->text);
        if (noun->meaning == MEANING_PEG && strncasecmp(name, noun->text, length) == 0 &&
            (is_digit(name[length]) || name[length] == ' '))
            return name + length + strspn(name + length, " ");
    }
    return name;
}

static bool find_peg(const char *name, const struct peg_names *names, int pegs, int *peg,
                     struct phrase *error)
{
    if (!name)
        return true;
    *peg = parse_peg(name, pegs);
    for (int each = 0; each < min(names->count, pegs); each++) {
        if (strcasecmp(name, names->tokens[each].text) == 0)
            *peg = each;
    }
    return *peg != NO_PEG ||
           refuse(error, "there is no peg %s; give a letter from A to %c or the list's own name",
                  phrase_quoted(name).text, peg_letter(pegs - 1));
}

static bool apply_header(const struct instructions *instructions, const char *line,
                         struct premises *premises, struct phrase *error)
{
    hanoi_puzzle saved;
    if (!parse_game_header(line, &saved))
        return refuse(error, "the saved game's first line is damaged; mend it or remove it");
    premises->rules = instructions->has_rules ? instructions->rules : saved.rules;
    premises->goal = saved.goal;
    if (instructions->has_start || instructions->from)
        return true;
    if ((instructions->disks == 0 || instructions->disks == saved.start.disks) &&
        (instructions->pegs == 0 || instructions->pegs == saved.start.pegs)) {
        premises->has_start = true;
        premises->start = saved.start;
    }
    return true;
}

bool premises_of(const struct instructions *instructions, const struct reader *reader,
                 struct premises *premises, struct phrase *error)
{
    *premises = (struct premises){.rules = instructions->rules,
                                  .disks = instructions->disks,
                                  .pegs = instructions->pegs,
                                  .from = NO_PEG,
                                  .goal = NO_PEG,
                                  .has_start = instructions->has_start,
                                  .start = instructions->start};
    const bool states_all = instructions->disks > 0 && instructions->to;
    if (reader->header.text[0] != '\0' && !states_all &&
        !apply_header(instructions, reader->header.text, premises, error))
        return false;
    if (premises->disks == 0 && reader->template_count == 0)
        premises->disks = reader->boards.position.disks;
    if (premises->has_start) {
        premises->disks = premises->start.disks;
        premises->pegs = premises->start.pegs;
    }
    if (premises->pegs > 3 && premises->rules != HANOI_CLASSIC)
        return refuse(error, "%s", hanoi_status_text(HANOI_NEEDS_THREE_PEGS));

    const int pegs = premises_most_pegs(premises);
    if (premises->goal >= pegs)
        premises->goal = NO_PEG;
    const struct peg_names *names = &reader->names;
    const char *from = bare_name(instructions->from, &reader->templates[0].example);
    const char *to = bare_name(instructions->to, &reader->templates[0].example);
    if (!find_peg(from, names, pegs, &premises->from, error) ||
        !find_peg(to, names, pegs, &premises->goal, error))
        return false;
    if (states_all && !premises->has_start) {
        premises->from = premises->from == NO_PEG && premises->goal != 0 ? 0 : premises->from;
        premises->pegs =
            premises->pegs > 0 ? premises->pegs : max(3, max(premises->from, premises->goal) + 1);
    }
    /* Whether Pear or Fig is "C" is anyone's guess, and under classic rules it makes no odds. */
    if (names->unordered && to && premises->rules == HANOI_CLASSIC &&
        strcasecmp(to, names->tokens[premises->goal].text) != 0)
        premises->goal = NO_PEG;
    return true;
}
