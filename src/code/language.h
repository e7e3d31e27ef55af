/* The languages that the code is shown in, and a course's own way of writing the recursion. */
#ifndef CODE_LANGUAGE_H
#define CODE_LANGUAGE_H

#include "core/recursive.h"
#include "notation/phrase.h"

/* A word or a line as algorithms.c has it, and as a language writes it. */
struct translation {
    const char *plain;
    const char *written;
};

/* Both tables end with an empty row. */
struct language {
    const char *name;
    const char *title;
    /* By how a line starts. $1 and $2 are the rest of it, split at " : ". "" writes no line. */
    struct translation lines[16];
    struct translation words[10]; /* one that becomes "" takes the space after it along */
    bool has_braces;
    bool has_class;       /* everything is inside one */
    bool helpers_first;   /* a function must be defined above its callers */
    bool camel_case;      /* best_split is bestSplit */
    const char *reserved; /* words that cannot name a parameter, each between spaces */
};

extern const struct language languages[];
extern const int language_count;

enum { LONGEST_NAME = 24 };

/* All zeros is C with the usual parameters. */
struct dialect {
    int language;                        /* a place in languages[] */
    bool has_order;                      /* otherwise it is source, target, spare */
    enum role order[ROLES];              /* of the parameters */
    char names[ROLES][LONGEST_NAME + 1]; /* by role; empty for the usual one */
};

/* Reads a list such as "from=src,spare,to". On failure, says what would work. */
bool dialect_read_parameters(struct dialect *dialect, const char *list, struct phrase *wanted);

/* Fails if the language would reject a name, or the programs use it already. */
bool dialect_check(const struct dialect *dialect, struct phrase *error);

/* The role of the first, second or third peg parameter. */
enum role dialect_role(const struct dialect *dialect, enum role place);

/* What a parameter is called in algorithms.c, and in a dialect. */
const char *usual_name(enum role role);
const char *dialect_name(const struct dialect *dialect, enum role role);

/* Joins the three with commas, in the order of the parameters. A NULL one is left out. */
struct phrase dialect_list(const struct dialect *dialect, const char *source, const char *target,
                           const char *spare);

/* A call as the code would write it, without quotes: "hanoi(3, A, C, B)". */
struct phrase dialect_call(const struct dialect *dialect, struct call call);

#endif
