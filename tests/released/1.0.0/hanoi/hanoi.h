/*
 * The Tower of Hanoi: describe a puzzle, then walk its solution with a cursor.
 *
 * Disks are numbered from 1, the smallest, and pegs from 0. No solution is ever stored, so time
 * and memory do not depend on its length. The library does no I/O and has no global state:
 * threads may use different objects freely. Pointers must not be NULL unless a comment allows it.
 */
#ifndef HANOI_HANOI_H
#define HANOI_HANOI_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __GNUC__
#define HANOI_API __attribute__((visibility("default")))
#else
#define HANOI_API
#endif

enum { HANOI_MAX_DISKS = 64, HANOI_MIN_PEGS = 3, HANOI_MAX_PEGS = 8 };

/* Later releases may add to this list: treat anything but HANOI_OK as a failure. */
typedef enum hanoi_status {
    HANOI_OK,
    HANOI_NO_MEMORY,
    HANOI_OUT_OF_RANGE,
    HANOI_NEEDS_THREE_PEGS,
    HANOI_NO_ITERATIVE_RULE,
} hanoi_status;

/* A constant English phrase that explains the status. */
HANOI_API const char *hanoi_status_text(hanoi_status status);

/* A number of moves: high * 2^64 + low. The longest solution needs 102 bits. */
typedef struct hanoi_count {
    uint64_t high;
    uint64_t low;
} hanoi_count;

enum { HANOI_COUNT_TEXT_SIZE = 40 };

/* Writes the count in decimal and returns text. */
HANOI_API char *hanoi_count_format(hanoi_count count, char text[HANOI_COUNT_TEXT_SIZE]);

/* Reads decimal digits. Returns false, changing nothing, for other text or too large a number. */
HANOI_API bool hanoi_count_parse(const char *text, hanoi_count *count);

/* Which peg-to-peg moves are allowed. */
typedef enum hanoi_rules {
    HANOI_CLASSIC,  /* any peg to any other */
    HANOI_ADJACENT, /* between 0 and 1, and between 1 and 2 */
    HANOI_CYCLIC,   /* 0 to 1, 1 to 2, and 2 to 0 */
} hanoi_rules;

/* The rules, where each disk starts, and the peg that all must reach. */
typedef struct hanoi_puzzle hanoi_puzzle;

/*
 * Makes a puzzle of 0 to HANOI_MAX_DISKS disks that start on the first peg and must reach the
 * last. More than three pegs need HANOI_CLASSIC. On failure, *puzzle is NULL.
 */
HANOI_API hanoi_status hanoi_puzzle_new(int disks, int pegs, hanoi_rules rules,
                                        hanoi_puzzle **puzzle);

/* Accepts NULL. */
HANOI_API void hanoi_puzzle_free(hanoi_puzzle *puzzle);

/* Starts one disk on another peg. Each peg keeps its disks in order, so any choice is legal. */
HANOI_API hanoi_status hanoi_puzzle_place(hanoi_puzzle *puzzle, int disk, int peg);

/* Chooses the peg that all disks must reach. */
HANOI_API hanoi_status hanoi_puzzle_set_goal(hanoi_puzzle *puzzle, int peg);

/* Two algorithms that make the same moves. */
typedef enum hanoi_solver {
    HANOI_RECURSIVE, /* any puzzle, but more than three pegs need all disks on one */
    HANOI_ITERATIVE, /* three pegs, all disks on one, classic or adjacent rules */
} hanoi_solver;

typedef struct hanoi_move {
    int disk;
    int from;
    int to;
} hanoi_move;

/* A place in a solution: before the first move, between two, or after the last. */
typedef struct hanoi_cursor hanoi_cursor;

/*
 * Makes a cursor before the first move of the shortest solution (beyond four pegs, the shortest
 * known). It keeps its own copy of the puzzle. On failure, *cursor is NULL.
 */
HANOI_API hanoi_status hanoi_cursor_new(const hanoi_puzzle *puzzle, hanoi_solver solver,
                                        hanoi_cursor **cursor);

/* Accepts NULL. */
HANOI_API void hanoi_cursor_free(hanoi_cursor *cursor);

/* Makes the next move and stores it in *move. At the end, returns false and changes nothing. */
HANOI_API bool hanoi_cursor_next(hanoi_cursor *cursor, hanoi_move *move);

/* Takes back the last move and stores it, as it was made, in *move. At the start, returns false. */
HANOI_API bool hanoi_cursor_previous(hanoi_cursor *cursor, hanoi_move *move);

/* Goes to the place after `index` moves. Past the end, returns false and changes nothing. */
HANOI_API bool hanoi_cursor_seek(hanoi_cursor *cursor, hanoi_count index);

/* How many moves have been made. */
HANOI_API hanoi_count hanoi_cursor_index(const hanoi_cursor *cursor);

/* How many moves the whole solution has. */
HANOI_API hanoi_count hanoi_cursor_length(const hanoi_cursor *cursor);

/* The peg that a disk is on now, or -1 if the puzzle has no such disk. */
HANOI_API int hanoi_cursor_peg_of(const hanoi_cursor *cursor, int disk);

#ifdef __cplusplus
}
#endif

#endif
