#include "view/status.h"

#include "core/count.h"
#include "notation/numbers.h"
#include "notation/positions.h"
#include "notation/utf8.h"
#include "notation/words.h"

struct phrase status_counter(const struct frame *frame, int width)
{
    if (!frame->knows_total)
        return phrase_of("Move %s",
                         count_within(frame->moves_made, width - utf8_count("Move ")).text);
    const int spare = width - utf8_count("Move  of ");
    const struct phrase made =
        count_within(frame->moves_made, spare - utf8_count(count_within(frame->total, 0).text));
    return phrase_of("Move %s of %s", made.text,
                     count_within(frame->total, spare - utf8_count(made.text)).text);
}

/* What the caller goes on with, once the current call has returned. */
static struct phrase after_return(const struct stack_frame *caller)
{
    if (caller->current + 1 == caller->body.count)
        return phrase_of(", which is then done");
    const struct call statement = caller->body.at[caller->current + 1];
    return statement.kind == CALL_MOVE ? phrase_of(", then move disk %d", statement.largest)
                                       : phrase_of(", then call %s", call_in_code(statement).text);
}

static struct sentence tell_step(const struct frame *frame, const char *lead, bool in_full)
{
    const struct call call = frame->step.call;
    if (frame->step.kind == STEP_CALL)
        return (struct sentence){lead, phrase_of("call %s", call_in_code(call).text), {""}};
    if (frame->step.kind == STEP_RETURN) {
        const struct stack_frame *caller = call_stack_top(frame->stack) - 1;
        return (struct sentence){lead, phrase_of("return to %s", call_in_code(caller->call).text),
                                 in_full ? after_return(caller) : phrase_of("%s", "")};
    }
    return (struct sentence){lead,
                             phrase_of("disk%s %s", call_height(call) > 1 ? "s" : "",
                                       disk_range(call.smallest, call.largest).text),
                             phrase_of(in_full ? " from %c to %c" : " %c→%c", peg_letter(call.from),
                                       peg_letter(call.to))};
}

static struct sentence tell_solved(const struct frame *frame, bool in_full)
{
    const char *shortest = shortest_in_words(frame->puzzle);
    struct sentence sentence = {.lead = "", .subject = {"Solved"}};
    if (!in_full)
        return sentence;
    sentence.rest = phrase_of(" in %s", count_with_noun(frame->moves_made, "move").text);
    if (count_equal(frame->moves_made, frame->fewest))
        phrase_add(&sentence.rest, ", the %s", shortest);
    else
        phrase_add(&sentence.rest, "; the %s is %s", shortest, count_grouped(frame->fewest).text);
    return sentence;
}

static struct sentence tell_game(const struct frame *frame, bool in_full)
{
    if (!frame->knows_total)
        return (struct sentence){.lead = in_full ? "off the solver's path" : "off the path"};

    const char *shortest = shortest_in_words(frame->puzzle);
    const hanoi_count left = count_subtract(frame->total, frame->moves_made);
    struct sentence sentence = {
        .lead = "", .subject = phrase_of("%s to go", count_within(left, in_full ? 15 : 0).text)};
    if (in_full && count_less(frame->fewest, frame->total)) {
        sentence.rest =
            phrase_of(", %s more than the %s",
                      count_grouped(count_subtract(frame->total, frame->fewest)).text, shortest);
    } else if (in_full) {
        sentence.rest = phrase_of(", on course for the %s", shortest);
    }
    return sentence;
}

struct sentence status_sentence(const struct frame *frame, bool in_full)
{
    switch (frame->news) {
    case NEWS_NEXT_STEP:
        return tell_step(frame, in_full ? "next: " : "", in_full);
    case NEWS_STEP_UNDER_WAY:
        return tell_step(frame, "", in_full);
    case NEWS_ANSWER:
        return tell_step(frame, in_full ? "answer: " : "was ", in_full);
    case NEWS_QUESTION:
        if (frame->grain == GRAIN_LINE)
            return (struct sentence){.lead = "", .subject = {"What happens next?"}};
        return (struct sentence){
            .lead = "", .subject = phrase_of(in_full ? "Which disk, and where?" : "Which disk?")};
    case NEWS_YOUR_MOVE:
        return tell_game(frame, in_full);
    case NEWS_SOLVED:
        return tell_solved(frame, in_full);
    case NEWS_NOT_SOLVED:
        return (struct sentence){.lead = in_full ? "The list ends here: " : "",
                                 .subject = {"not solved"}};
    case NEWS_ILLEGAL_MOVE:
        return (struct sentence){.lead = "next: ", .subject = {"Illegal move"}};
    case NEWS_TOO_FAST:
        break;
    }
    return (struct sentence){.lead = ""};
}
