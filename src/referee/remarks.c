#include "referee/remarks.h"

#include "core/count.h"
#include "notation/numbers.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>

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
    struct phrase list = {""};
    if (premises->disks == 0)
        add_assumption(&list, count_with_noun(count_of((uint64_t)start->disks), "disk"));
    if (premises->pegs == 0 && start->pegs > 3)
        add_assumption(&list, phrase_of("%d pegs", start->pegs));
    if (strcasecmp(naming->pegs[0], "A") != 0 && start->pegs == 3) {
        add_assumption(
            &list, phrase_of("pegs %s/%s/%s", naming->pegs[0], naming->pegs[1], naming->pegs[2]));
    }
    if (premises->from == NO_PEG && !premises->has_start)
        add_assumption(&list, phrase_of("start %s", naming->pegs[position_tower_peg(start)]));
    if (premises->goal == NO_PEG)
        add_assumption(&list, phrase_of("goal %s", naming->pegs[verdict->puzzle.goal]));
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
    const struct interlude *opening = &findings->opening;
    if (!run->open_ended)
        return;
    if (opening->disks > 0 && opening->disks <= HANOI_MAX_DISKS && opening->disks != run->disks) {
        phrase_add(remarks,
                   "; but its heading says %" PRId64 " disks: --disks %" PRId64
                   " judges it by that",
                   opening->disks, opening->disks);
    } else if (run->disks > 1 && run->last_new_disk >= run->moves && !run->descending &&
               findings->pattern->disk == NO_COLUMN) {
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

static void doubt_order(struct phrase *remarks, const struct pattern *pattern)
{
    if (!pattern->order_is_guess)
        return;
    phrase_add(
        remarks, "; %s",
        pattern->from < pattern->to
            ? "it is legal so far if each destination comes first: --order to-from reads it so"
            : "each destination was taken to come first: with --order from-to it is illegal");
}

static void add_doubts(struct phrase *remarks, const struct verdict *verdict,
                       const struct findings *findings, const struct naming *naming)
{
    const struct premises *premises = findings->premises;
    const struct interlude *opening = &findings->opening;
    const int last_peg = verdict->puzzle.start.pegs - 1;
    if (verdict->kind == VERDICT_SOLVED)
        doubt_rules(remarks, verdict, findings->run);
    if (verdict->kind <= VERDICT_SOLVED && premises->goal == NO_PEG &&
        verdict->puzzle.goal != last_peg && !findings->pattern->names.unordered &&
        puzzle_start_peg(&verdict->puzzle) != last_peg)
        phrase_add(remarks, "; with --to %s it is incomplete", naming->pegs[last_peg]);
    if (premises->pegs == 0 && last_peg > 2 && verdict->kind != VERDICT_ILLEGAL)
        phrase_add(remarks, "; with --pegs 3 it is illegal");
    doubt_disks(remarks, verdict, findings);
    doubt_order(remarks, findings->pattern);
    if (opening->mentions > 0) {
        phrase_add(remarks, "; line %" PRIu64 " was not read as a move", opening->mention_line);
        if (opening->mentions > 1)
            phrase_add(remarks, ", nor %" PRIu64 " more that name pegs", opening->mentions - 1);
    }
}

struct phrase remarks_on(const struct verdict *verdict, const struct findings *findings,
                         const struct naming *naming)
{
    struct phrase remarks = assumptions_in_words(findings, verdict, naming);
    add_doubts(&remarks, verdict, findings, naming);
    return phrase_of("%s", remarks.text + strspn(remarks.text, "; "));
}
