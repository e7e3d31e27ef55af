#include "term/pacing.h"

#include "term/terminal.h"

enum { FRAMES_IN_FLIGHT = 2 };

static const double until_answer_is_lost = 5;
static const double wait_for_first_answer = 0.25;
static const double wait_when_leaving = 1.5;

void pacing_ask(struct pacing *pacing, double now)
{
    if (now >= pacing->last_asked + until_answer_is_lost)
        pacing->unanswered = 0;
    terminal_send("\033[5n");
    pacing->unanswered++;
    pacing->last_asked = now;
}

void pacing_note_answer(struct pacing *pacing)
{
    pacing->has_answered = true;
    if (pacing->unanswered > 0)
        pacing->unanswered--;
}

double pacing_next_frame(const struct pacing *pacing, bool answers_key)
{
    if (!pacing->has_answered || pacing->unanswered < FRAMES_IN_FLIGHT + answers_key)
        return 0;
    return pacing->last_asked + until_answer_is_lost;
}

double pacing_last_call(const struct pacing *pacing, double now)
{
    return pacing->has_answered ? now + wait_when_leaving
                                : pacing->last_asked + wait_for_first_answer;
}
