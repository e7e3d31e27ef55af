#include "referee/slips.h"

#include "referee/diagnosis.h"

/* With fewer disks, too many mistakes print the same moves. */
enum { FEWEST_DISKS = 3, MOST_DISKS = 10 };

struct trial {
    const struct fingerprint *list;
    struct slip slip;
    struct fingerprint printed;
};

static void print_move(struct trial *trial, int disk, int from, int to)
{
    fingerprint_add(&trial->printed,
                    &(struct written_move){.from = trial->list->has_sources ? from : NO_PEG,
                                           .to = to,
                                           .disk = trial->list->has_disks ? disk : NO_NUMBER});
}

static void hanoi(struct trial *trial, int n, const int pegs[ROLES]);

/* Passes these roles' pegs, unless the slip is in this call. */
static void call(struct trial *trial, enum bug_place place, int n, const int pegs[ROLES],
                 const int right[ROLES])
{
    const int *roles = trial->slip.place == place ? trial->slip.pegs : right;
    hanoi(trial, n, (const int[]){pegs[roles[SOURCE]], pegs[roles[TARGET]], pegs[roles[SPARE]]});
}

static void hanoi(struct trial *trial, int n, const int pegs[ROLES])
{
    const struct slip *slip = &trial->slip;
    if (n == 0)
        return;
    if (n == 1) {
        const int *printed = slip->kind == SLIP_FIXED_PEGS ? slip->pegs : pegs;
        print_move(trial, 1, printed[SOURCE], printed[TARGET]);
        if (slip->kind != SLIP_NO_RETURN)
            return;
    }
    call(trial, FIRST_CALL, n - 1, pegs, (const int[]){SOURCE, SPARE, TARGET});
    print_move(trial, n, pegs[SOURCE], pegs[TARGET]);
    call(trial, SECOND_CALL, n - 1, pegs, (const int[]){SPARE, TARGET, SOURCE});
}

/* Returns the number of disks for which the slip prints this many moves, or 0. */
static int disks_for(const struct slip *slip, uint64_t moves)
{
    for (int disks = FEWEST_DISKS; disks <= MOST_DISKS; disks++) {
        const uint64_t repeated = slip->kind == SLIP_NO_RETURN ? 1U << (disks - 1) : 0;
        if ((1U << disks) - 1 + repeated == moves)
            return disks;
    }
    return 0;
}

/* If the slip prints the list for some puzzle that could have been set, notes that puzzle in it. */
static bool prints_list(struct slip *slip, const struct fingerprint *list,
                        const struct known_puzzle *known)
{
    const int disks = disks_for(slip, list->count);
    const int from = max(0, known->from);
    if (disks == 0 || (known->disks > 0 && known->disks != disks))
        return false;
    for (int to = 2; to >= 0; to--) {
        struct trial trial = {list, *slip, {0}};
        if (to == from || (known->goal != NO_PEG && known->goal != to))
            continue;
        hanoi(&trial, disks, (const int[]){from, to, other_peg(from, to)});
        slip->puzzle = puzzle_of_tower(disks, 3, HANOI_CLASSIC, from, to);
        if (trial.printed.hash == list->hash)
            return true;
    }
    return false;
}

int slips_find(const struct fingerprint *list, const struct known_puzzle *known,
               struct slip found[MOST_SLIPS])
{
    enum { TRIPLES = 3 * 3 * 3 };
    struct slip slips[1 + 3 * TRIPLES] = {{.kind = SLIP_NO_RETURN, .place = BASE_CASE}};
    int count = 1;
    for (int i = 0; i < TRIPLES; i++) {
        const int a = i / 9;
        const int b = i / 3 % 3;
        const int c = i % 3;
        if (a != b && b != c && a != c) {
            slips[count++] = (struct slip){SLIP_FIXED_PEGS, BASE_CASE, .pegs = {a, b, c}};
        } else {
            slips[count++] = (struct slip){SLIP_PEG_TWICE, FIRST_CALL, .pegs = {a, b, c}};
            slips[count++] = (struct slip){SLIP_PEG_TWICE, SECOND_CALL, .pegs = {a, b, c}};
        }
    }
    int matches = 0;
    for (int i = 0; i < count && !known->has_start; i++) {
        if (prints_list(&slips[i], list, known) && matches++ < MOST_SLIPS)
            found[matches - 1] = slips[i];
    }
    return matches <= MOST_SLIPS ? matches : 0;
}

static struct phrase roles_in_words(const struct dialect *dialect, int source, int target,
                                    int spare)
{
    return dialect_list(dialect, dialect_name(dialect, (enum role)source),
                        dialect_name(dialect, (enum role)target),
                        dialect_name(dialect, (enum role)spare));
}

struct blame slip_blame(const struct slip *slip, const struct dialect *dialect,
                        const struct naming *naming)
{
    const int *pegs = slip->pegs;
    struct blame blame = {.place = bug_place_name(slip->place)};
    if (slip->kind == SLIP_NO_RETURN) {
        blame.fault = phrase_of("it has no return, so disk 1 is moved twice");
        blame.remedy = phrase_of("return after its move");
    } else if (slip->kind == SLIP_FIXED_PEGS) {
        blame.fault = phrase_of("it prints fixed pegs, always %s to %s", naming->pegs[pegs[SOURCE]],
                                naming->pegs[pegs[TARGET]]);
        blame.remedy = phrase_of("print its %s and its %s", dialect_name(dialect, SOURCE),
                                 dialect_name(dialect, TARGET));
    } else {
        blame.fault =
            phrase_of("it passes one peg twice, in (%s)",
                      roles_in_words(dialect, pegs[SOURCE], pegs[TARGET], pegs[SPARE]).text);
        blame.remedy =
            phrase_of("pass (%s)", slip->place == FIRST_CALL
                                       ? roles_in_words(dialect, SOURCE, SPARE, TARGET).text
                                       : roles_in_words(dialect, SPARE, TARGET, SOURCE).text);
    }
    return blame;
}
