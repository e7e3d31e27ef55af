/*
 * Finds which buggy versions of the textbook recursion print a given list of moves. No program is
 * run. The hash of what a call prints follows from the hashes of the calls that it makes, so a
 * program is tried in one step for each disk, not for each move.
 */
#include "referee/diagnosis.h"

#include "code/bugs.h"

/*
 * Each move is one digit of a huge number in base `radix`. The hash is that number modulo `prime`.
 */
static const uint64_t radix = 2654435761U;
static const uint64_t prime = 4294967291U;

/* Packs a move into one digit. A disk or a source that the list leaves out becomes a constant. */
static uint64_t digit_of(const struct fingerprint *fingerprint, int64_t disk, int from, int to)
{
    const uint64_t disk_part =
        fingerprint->has_disks && disk != NO_NUMBER ? (uint64_t)disk & 0xFFFF : 1;
    return (disk_part * 16 + (uint64_t)(fingerprint->has_sources ? from : 15)) * 16 + (uint64_t)to;
}

/*
 * If only some moves name their disk, the rest are taken to be the base case, which moves disk 1.
 */
void fingerprint_add(struct fingerprint *fingerprint, const struct written_move *move)
{
    fingerprint->has_disks |= move->disk != NO_NUMBER;
    fingerprint->has_sources = move->from != NO_PEG;
    fingerprint->hash =
        (fingerprint->hash * radix + digit_of(fingerprint, move->disk, move->from, move->to)) %
        prime;
    fingerprint->count++;
}

/* The length and hash of what one call prints. */
struct output {
    uint64_t count;
    uint64_t hash;
    uint64_t shift; /* the radix to the power of the count */
};

/* What each call with a given number of disks prints, indexed by its source and its target. */
struct level {
    struct output of[3][3];
};

/* Joins two outputs as one joins two numbers: 12 followed by 345 is 12 * 1000 + 345. */
static struct output followed_by(struct output first, struct output second)
{
    return (struct output){first.count + second.count,
                           (first.hash * second.shift + second.hash) % prime,
                           first.shift * second.shift % prime};
}

struct search {
    const struct fingerprint *fingerprint;
    const struct known_puzzle *known;
    int base;     /* the base case to report, where either fits */
    int smallest; /* the number that disk 1 is printed as */
    bool strict;  /* an unknown start or goal must be the usual one, as in A to C */
    struct diagnosis found;
};

/* `below` has the outputs of the calls with one disk fewer. */
static struct output output_of(const struct search *search, const struct recursive_solver *solver,
                               struct call call, const struct level *below)
{
    const struct body body = recursive_expand(solver, call);
    struct output output = {.shift = 1};
    for (const struct call *each = body.at; each < body.at + body.count; each++) {
        const uint64_t digit = digit_of(search->fingerprint, each->largest - 1 + search->smallest,
                                        each->from, each->to);
        output = followed_by(output, each->kind == CALL_MOVE ? (struct output){1, digit, radix}
                                                             : below->of[each->from][each->to]);
    }
    return output;
}

/*
 * Whether a tower of this many disks, going between these pegs, could be the puzzle that was set.
 */
static bool suits_known_puzzle(const struct search *search, int disks, int from, int to)
{
    const struct known_puzzle *known = search->known;
    const int usual_from = known->goal == 0 ? 2 : 0;
    const int start = known->has_start ? position_tower_peg(&known->start) : known->from;
    return disks >= 2 && (known->disks == 0 || known->disks == disks) &&
           (start != NO_PEG ? from == start
                            : !known->has_start && (!search->strict || from == usual_from)) &&
           (known->goal != NO_PEG ? to == known->goal
                                  : !search->strict || to == (from == 2 ? 0 : 2));
}

/* Records that the program prints the list when it is called with these arguments. */
static void note_match(struct search *search, struct program program, int disks, int from, int to)
{
    struct diagnosis *found = &search->found;
    const hanoi_puzzle puzzle = puzzle_of_tower(disks, 3, HANOI_CLASSIC, from, to);
    if (!program.bug) {
        found->solves = puzzle;
        return;
    }
    for (int i = 0; i < found->count; i++) {
        if (found->suspects[i].program.bug == program.bug)
            return;
    }
    if (found->count < MOST_SUSPECTS && suits_known_puzzle(search, disks, from, to))
        found->suspects[found->count++] = (struct suspect){puzzle, program};
}

/*
 * Tries 1 disk, then 2, and so on. More disks never print less, so it stops once that is too much.
 */
static void try_program(struct search *search, struct program program)
{
    struct recursive_solver solver;
    struct level below;
    const hanoi_puzzle any = puzzle_of_tower(1, 3, HANOI_CLASSIC, 0, 2);
    recursive_init(&solver, &any, program);
    for (int i = 0; i < 3 * 3; i++)
        below.of[i / 3][i % 3] = (struct output){.shift = 1};
    for (int disks = 1;
         disks <= HANOI_MAX_DISKS && below.of[0][2].count <= search->fingerprint->count; disks++) {
        struct level level = below;
        for (int i = 0; i < 3 * 3; i++) {
            const int from = i / 3;
            const int to = i % 3;
            if (from == to)
                continue;
            const struct output output = level.of[from][to] =
                output_of(search, &solver, call_tower(disks, from, to), &below);
            if (output.count == search->fingerprint->count &&
                output.hash == search->fingerprint->hash)
                note_match(search, program, disks, from, to);
        }
        below = level;
    }
}

/*
 * Tries the right program and every bug, with disks counted from 1 and, if they are named, from 0.
 */
static void try_programs(struct search *search)
{
    for (search->smallest = 1; search->smallest >= !search->fingerprint->has_disks;
         search->smallest--) {
        try_program(search, (struct program){.base = 1});
        for (const struct bug *bug = bugs; bug < bugs + bug_count; bug++) {
            try_program(search, (struct program){bug->place == BASE_CASE ? 1 : search->base, bug});
            /* A base case of 1 has its own print, so this bug differs with the base case. */
            if (bug->place == PRINTED_MOVE)
                try_program(search, (struct program){1 - search->base, bug});
        }
    }
}

struct diagnosis diagnose(const struct fingerprint *fingerprint, const struct known_puzzle *known,
                          int base)
{
    struct search search = {fingerprint, known, base, .strict = true};
    if (known->rules != HANOI_CLASSIC || known->pegs > 3 || fingerprint->count == 0)
        return search.found;
    try_programs(&search);
    /* A right solution of another puzzle can also be a bug's output, but the bug would be a guess.
     */
    if (search.found.solves.start.disks > 0) {
        search.found.count = 0;
        return search.found;
    }
    /*
     * Failing that, try any start and goal. Almost any two moves would fit some bug, so ask for
     * three.
     */
    search.strict = false;
    if (search.found.count == 0 && fingerprint->count > 2)
        try_programs(&search);
    if (search.found.count == 0)
        search.found.slip_count = slips_find(fingerprint, known, search.found.slips);
    return search.found;
}

const hanoi_puzzle *diagnosis_puzzle(const struct diagnosis *diagnosis)
{
    if (diagnosis->count > 0)
        return &diagnosis->suspects[0].puzzle;
    return diagnosis->slip_count > 0 ? &diagnosis->slips[0].puzzle : NULL;
}
