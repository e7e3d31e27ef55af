#include "referee/remarks.h"

#include "core/count.h"
#include "notation/numbers.h"
#include "notation/positions.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

static void add_assumption(struct phrase *list, struct phrase item)
{
    phrase_add(list, "%s%s", list->text[0] == '\0' ? "assumed " : ", ", item.text);
}

static struct phrase assumptions_in_words(const struct findings *findings,
                                          const struct verdict *verdict,
                                          const struct naming *naming)
{
    const struct premises *premises = findings->premises;
    const struct position *start = &verdict->puzzle.start;
    const int from = position_tower_peg(start);
    const int goal = verdict->puzzle.goal;
    const bool unordered = findings->reader->names.unordered;
    struct phrase list = {""};
    if (premises->disks == 0 && findings->opening->disks != start->disks)
        add_assumption(&list, count_with_noun(count_of((uint64_t)start->disks), "disk"));
    if (premises->pegs == 0 && start->pegs > 3)
        add_assumption(&list, phrase_of("%d pegs", start->pegs));
    /* From the first peg to the last goes without saying. */
    if (premises->from == NO_PEG && !premises->has_start && from != 0)
        add_assumption(&list, phrase_of("start %s", naming->pegs[from]));
    if (premises->goal == NO_PEG && (goal != start->pegs - 1 || unordered))
        add_assumption(&list, phrase_of("goal %s", naming->pegs[goal]));
    if (naming->smallest_disk != 1 || naming->descending)
        add_assumption(&list, phrase_of("disk %d is the smallest", naming->smallest_disk));
    return list;
}

static void doubt_rules(struct phrase *remarks, const struct verdict *verdict,
                        const struct run *run)
{
    hanoi_puzzle puzzle = verdict->puzzle;
    for (int rules = 0; rules < RULE_SETS && puzzle.start.pegs == 3; rules++) {
        puzzle.rules = (hanoi_rules)rules;
        if (!(run->broken_rules & 1U << rules) &&
            count_equal(fewest_moves(&puzzle), count_of(run->moves)))
            phrase_add(remarks, "; it is optimal under --rules %s", rules_name(puzzle.rules));
    }
}

static void doubt_disks(struct phrase *remarks, const struct verdict *verdict,
                        const struct findings *findings)
{
    const struct run *run = findings->run;
    const struct gap *opening = findings->opening;
    if (!run->open_ended)
        return;
    if (opening->disks > 0 && opening->disks <= HANOI_MAX_DISKS && opening->disks != run->disks) {
        phrase_add(remarks,
                   "; but its heading says %" PRId64 " disks: --disks %" PRId64
                   " judges it by that",
                   opening->disks, opening->disks);
    } else if (run->disks > 1 && run->last_new_disk >= run->moves && !run->descending &&
               findings->reader->templates[0].uses[SLOT_DISK] == 0) {
        phrase_add(remarks, "; with --disks %d, move %" PRIu64 " lifts from an empty peg",
                   run->disks - 1, run->last_new_disk);
    }
    const bool explained = opening->count == run->disks || (uint64_t)opening->count == run->moves;
    if (opening->count != NO_NUMBER && !explained && verdict->kind != VERDICT_ILLEGAL) {
        phrase_add(remarks,
                   "; but it opens with the number %" PRId64 ": --disks sets the puzzle's size",
                   opening->count);
    }
}

/* With pegs L, C and R, "--to C" has two meanings. With red, green and blue it has none. */
static void doubt_goal(struct phrase *remarks, const struct findings *findings,
                       const struct naming *naming)
{
    const char *to = findings->instructions->to;
    const int goal = findings->premises->goal;
    const int by_letter =
        to && isalpha((unsigned char)to[0]) ? parse_peg(to, findings->run->pegs) : NO_PEG;
    if (by_letter == NO_PEG || by_letter == goal)
        return;
    if (goal == NO_PEG)
        phrase_add(remarks,
                   "; the names %s, %s and %s have no order, so any of them will do for --to %s: "
                   "give a name to fix the goal",
                   naming->pegs[0], naming->pegs[1], naming->pegs[2], to);
    else
        phrase_add(remarks,
                   "; --to %s was taken as the list's own %s, but could mean peg number %d, which "
                   "is --to %s",
                   to, naming->pegs[goal], by_letter + 1, naming->pegs[by_letter]);
}

static void add_doubts(struct phrase *remarks, const struct verdict *verdict,
                       const struct findings *findings, const struct naming *naming)
{
    const struct premises *premises = findings->premises;
    const int last_peg = verdict->puzzle.start.pegs - 1;
    if (verdict->kind == VERDICT_SOLVED)
        doubt_rules(remarks, verdict, findings->run);
    if (verdict->kind <= VERDICT_SOLVED && premises->goal == NO_PEG &&
        verdict->puzzle.goal != last_peg && !findings->reader->names.unordered &&
        findings->reader->names.tokens[last_peg].key != UNNAMED &&
        puzzle_start_peg(&verdict->puzzle) != last_peg)
        phrase_add(remarks, "; with --to %s it is incomplete", naming->pegs[last_peg]);
    if (premises->pegs == 0 && last_peg > 2 && verdict->kind != VERDICT_ILLEGAL)
        phrase_add(remarks, "; with --pegs 3 it is illegal");
    doubt_disks(remarks, verdict, findings);
    if (findings->reader->templates[0].order_is_guess)
        phrase_add(
            remarks,
            "; it is legal so far if each destination comes first: --order to-from reads it so");
    doubt_goal(remarks, findings, naming);
    const struct quote *unread = unread_remark(findings->unread, verdict->kind <= VERDICT_SOLVED);
    if (unread)
        phrase_add(remarks,
                   "; line %" PRIu64 " was not read as a move: '%s'; --pattern says what is one",
                   unread->line, unread->text);
}

struct phrase remarks_on(const struct verdict *verdict, const struct findings *findings,
                         const struct naming *naming)
{
    struct phrase remarks = assumptions_in_words(findings, verdict, naming);
    add_doubts(&remarks, verdict, findings, naming);
    return phrase_of("%s", remarks.text + strspn(remarks.text, "; "));
}
