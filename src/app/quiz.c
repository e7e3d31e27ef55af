#include "app/quiz.h"

#include "app/advice.h"
#include "notation/positions.h"
#include "notation/words.h"

void quiz_toggle(struct quiz *quiz)
{
    *quiz = (struct quiz){.on = !quiz->on};
}

void quiz_forget_first(struct quiz *quiz)
{
    quiz->has_first = false;
}

bool quiz_asks(const struct quiz *quiz, const struct timeline *timeline)
{
    const struct step next = timeline->here.next;
    return quiz->on && !timeline_at_end(timeline) && next.kind != STEP_RETURN;
}

struct phrase step_in_words(struct step step, const struct dialect *dialect)
{
    if (step.kind == STEP_CALL)
        return phrase_of("call %s", dialect_call(dialect, step.call).text);
    return phrase_of("%s from %c to %c", disks_in_words(step.call).text, peg_letter(step.call.from),
                     peg_letter(step.call.to));
}

static const char *role_in(const struct dialect *dialect, struct call call, int peg)
{
    if (peg == call.from)
        return dialect_name(dialect, SOURCE);
    return dialect_name(dialect, peg == call.to ? TARGET : SPARE);
}

/* Empty for a legal guess at a list's move, which has no reason. */
static struct phrase reason_against(const struct timeline *timeline, const struct dialect *dialect,
                                    hanoi_move guess)
{
    const struct moment *here = &timeline->here;
    const struct call step = here->next.call;
    const hanoi_rules rules = timeline_puzzle(timeline)->rules;
    const struct fault fault = rules_judge(rules, &here->position, guess);
    if (step.kind == CALL_MOVE && fault.kind != FAULT_NONE)
        return phrase_of("Yours is not legal: %s",
                         fault_in_words(fault, rules, &usual_naming).text);
    if (here->stack.depth == 0)
        return phrase_of("%s", "");

    struct call_stack stack = here->stack;
    if (timeline->grain ==
        GRAIN_MOVE) /* before the first move, the timeline's shows only the root */
        source_stack(&timeline->source, here->move, &stack);
    const struct call caller = call_stack_top(&stack)->call;
    if (caller.kind == CALL_TOWER &&
        (timeline->grain == GRAIN_LINE || source_bug(&timeline->source))) {
        return phrase_of("The line goes from %s, which is %c, to %s, which is %c",
                         role_in(dialect, caller, step.from), peg_letter(step.from),
                         role_in(dialect, caller, step.to), peg_letter(step.to));
    }
    return phrase_of("Why: %s", reason_for_step(&stack).text);
}

enum mark quiz_take_peg(struct quiz *quiz, const struct timeline *timeline,
                        const struct dialect *dialect, int peg, struct phrase *remark)
{
    quiz->has_first = !quiz->has_first;
    if (quiz->has_first) {
        quiz->first = peg;
        return MARK_UNFINISHED;
    }
    /* A call that gathers has no source, so only its target counts. */
    const struct step step = timeline->here.next;
    const bool right =
        peg == step.call.to && (quiz->first == step.call.from || step.call.from == NO_PEG);
    quiz->answered++;
    quiz->right += right;
    *remark = phrase_of("%s: %s", right ? "Right" : "Not quite", step_in_words(step, dialect).text);
    if (right)
        return MARK_RIGHT;
    phrase_add(remark, ". %s",
               reason_against(timeline, dialect, (hanoi_move){NO_DISK, quiz->first, peg}).text);
    return MARK_WRONG;
}
