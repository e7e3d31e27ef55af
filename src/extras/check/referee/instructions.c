/* Works out what is known of the puzzle from the user's options and a saved game's first line. */
#include "extras/check/referee/run.h"

#include "text/words.h"

#include <string.h>
#include <strings.h>

/*
 * The reader knows the pegs of "peg1 > peg3" as 1 and 3, so this turns a user's "--to peg3" into
 * "3". `move` is a typical move, which shows the list's word for a peg.
 */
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

/* Sets *peg to the peg that the user named, if any. The list's own names win over A, B and C. */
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

/* Takes from a saved game's first line whatever the instructions do not contradict. */
static bool apply_header(const struct instructions *instructions, const char *line,
                         struct known_puzzle *known, struct phrase *error)
{
    hanoi_puzzle saved;
    if (!parse_game_header(line, &saved))
        return refuse(error, "the saved game's first line is damaged; mend it or remove it");
    known->rules = instructions->has_rules ? instructions->rules : saved.rules;
    known->goal = saved.goal;
    if (instructions->has_start || instructions->from)
        return true;
    if ((instructions->disks == 0 || instructions->disks == saved.start.disks) &&
        (instructions->pegs == 0 || instructions->pegs == saved.start.pegs)) {
        known->has_start = true;
        known->start = saved.start;
    }
    return true;
}

bool known_puzzle_of(const struct instructions *instructions, const struct reader *reader,
                     struct known_puzzle *known, struct phrase *error)
{
    *known = (struct known_puzzle){.rules = instructions->rules,
                                   .disks = instructions->disks,
                                   .pegs = instructions->pegs,
                                   .from = NO_PEG,
                                   .goal = NO_PEG,
                                   .has_start = instructions->has_start,
                                   .start = instructions->start};
    const bool fixes_puzzle = instructions->disks > 0 && instructions->to;
    if (reader->header.text[0] != '\0' && !fixes_puzzle &&
        !apply_header(instructions, reader->header.text, known, error))
        return false;
    /* A list that prints only boards shows how many disks there are. */
    if (known->disks == 0 && reader->template_count == 0)
        known->disks = reader->boards.position.disks;
    if (known->has_start) {
        known->disks = known->start.disks;
        known->pegs = known->start.pegs;
    }
    if (known->pegs > 3 && known->rules != HANOI_CLASSIC)
        return refuse(error, "%s", hanoi_status_text(HANOI_NEEDS_THREE_PEGS));

    const int pegs = most_possible_pegs(known);
    if (known->goal >= pegs)
        known->goal = NO_PEG;
    const struct peg_names *names = &reader->names;
    const char *from = bare_name(instructions->from, &reader->templates[0].example);
    const char *to = bare_name(instructions->to, &reader->templates[0].example);
    if (!find_peg(from, names, pegs, &known->from, error) ||
        !find_peg(to, names, pegs, &known->goal, error))
        return false;
    /* With --disks and --to, the tower starts on the first peg, unless that is the goal. */
    if (fixes_puzzle && !known->has_start) {
        known->from = known->from == NO_PEG && known->goal != 0 ? 0 : known->from;
        known->pegs = known->pegs > 0 ? known->pegs : max(3, max(known->from, known->goal) + 1);
    }
    /*
     * With pegs called Apple, Pear and Fig, nothing says which is "--to C". Under classic rules the
     * pegs are interchangeable, so any goal is accepted.
     */
    if (names->unordered && to && known->rules == HANOI_CLASSIC &&
        strcasecmp(to, names->tokens[known->goal].text) != 0)
        known->goal = NO_PEG;
    return true;
}
