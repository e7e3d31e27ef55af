/* The quiz: the next step is hidden, and the class says which two pegs it goes between. */
#ifndef SESSION_QUIZ_H
#define SESSION_QUIZ_H

#include "steps/timeline.h"

/* All zeros is off. */
struct quiz {
    bool on;
    bool has_first; /* the first peg of an answer has been typed */
    int first;
    int right;
    int answered;
    hanoi_count first_question; /* Earlier steps were never asked for, so they have no "Answer". */
};

/* Whether the next step has pegs to guess. Only a move and a call have. */
bool quiz_asks(const struct quiz *quiz, const struct timeline *timeline);

enum quiz_mark { MARK_UNFINISHED, MARK_RIGHT, MARK_WRONG };

/* Takes one peg. At the second, it marks the answer and gives the real step in *remark. */
enum quiz_mark quiz_take_peg(struct quiz *quiz, const struct timeline *timeline, int peg,
                             struct phrase *remark);

#endif
