/* The next step is hidden, and the class says which pegs it goes between. */
#ifndef APP_QUIZ_H
#define APP_QUIZ_H

#include "app/timeline.h"
#include "code/language.h"

/* All zeros is off. */
struct quiz {
    bool on;
    bool has_first; /* of the two pegs that make an answer */
    int first;
    int right;
    int answered;
};

/* Turning it on starts the score afresh. */
void quiz_toggle(struct quiz *quiz);

void quiz_forget_first(struct quiz *quiz);

/* Whether the next step has pegs to guess. A return has none. */
bool quiz_asks(const struct quiz *quiz, const struct timeline *timeline);

enum mark { MARK_UNFINISHED, MARK_RIGHT, MARK_WRONG };

/* Takes one peg. At the second, it marks the answer and gives the real step in *remark. */
enum mark quiz_take_peg(struct quiz *quiz, const struct timeline *timeline,
                        const struct dialect *dialect, int peg, struct phrase *remark);

/* "disk 1 from A to C", or "call hanoi(2, A, B, C)". Not for a return. */
struct phrase step_in_words(struct step step, const struct dialect *dialect);

#endif
