#include "app/shelf.h"

#include "app/advice.h"
#include "core/count.h"

/* Taking over later than this starts a new record, since a solver's moves can be countless. */
enum { MOST_ADOPTED_MOVES = 1 << 20 };

void shelf_free(struct shelf *shelf)
{
    timeline_close(&shelf->other);
    timeline_close(&shelf->last_game);
}

void shelf_note_game(struct shelf *shelf, bool moved)
{
    shelf->board_has_game = true;
    shelf->has_other = shelf->has_other && !moved;
}

static void swap(struct timeline *one, struct timeline *another)
{
    const struct timeline held = *one;
    *one = *another;
    *another = held;
}

bool shelf_switch_back(struct shelf *shelf, struct timeline *timeline)
{
    if (!shelf->has_other || !count_equal(timeline->here.move, shelf->switched_at))
        return false;
    swap(timeline, &shelf->other);
    shelf->switched_at = timeline->here.move;
    return true;
}

static void switch_to(struct shelf *shelf, struct timeline *timeline, const struct source *source,
                      hanoi_count at)
{
    swap(timeline, &shelf->other);
    timeline_open(timeline, source, at);
    shelf->has_other = true;
    shelf->switched_at = at;
}

static bool keep_move(void *record, hanoi_move move)
{
    return record_append(record, move);
}

/* Adds the moves that led to the board to an empty record. */
static bool record_moves(const struct timeline *timeline, struct record *record,
                         struct phrase *error)
{
    if (source_visit(&timeline->source, timeline->here.move, keep_move, record))
        return true;
    record_free(record);
    return refuse(error, "Out of memory: the moves so far cannot be kept");
}

bool shelf_take_over(struct shelf *shelf, struct timeline *timeline, struct phrase *remark)
{
    const hanoi_count most =
        count_add(source_first_call(&timeline->source), count_of(MOST_ADOPTED_MOVES));
    struct record record = {.puzzle = *timeline_puzzle(timeline)};
    if (count_less(most, timeline->here.move)) {
        record.puzzle.start = timeline->here.position;
        shelf_keep_game(shelf, timeline, true);
        *remark = phrase_of("Too many moves to keep: the game counts from here");
    } else if (!record_moves(timeline, &record, remark)) {
        return false;
    }
    struct source source;
    source_of_record(&source, &record);
    switch_to(shelf, timeline, &source, count_of(record.length));
    return true;
}

static bool is_next_move(void *cursor, hanoi_move move)
{
    hanoi_move next;
    return hanoi_cursor_next(cursor, &next) && next.from == move.from && next.to == move.to;
}

bool shelf_hand_over(struct shelf *shelf, struct timeline *timeline, hanoi_solver solver, int base,
                     struct phrase *error)
{
    const hanoi_puzzle *puzzle = timeline_puzzle(timeline);
    const struct advice advice = advice_for(puzzle, &timeline->here.position);
    if (!advice_has_move(&advice, error))
        return false;

    /* A player who has kept to the solver's path leaves it its own calls to finish. */
    const struct program program = {.base = base};
    struct source source;
    source_of_solver(&source, puzzle, solver, program);
    if (!source_visit(&timeline->source, timeline->here.move, is_next_move, &source.solver)) {
        if (!record_moves(timeline, &source.record, error))
            return false;
        source_add_solver(&source, &advice.puzzle, solver, program, advice.index);
    }
    switch_to(shelf, timeline, &source, timeline->here.move);
    shelf->board_has_game = true;
    return true;
}

bool shelf_keep_game(struct shelf *shelf, const struct timeline *timeline, bool by_hand)
{
    struct source copy = timeline->source;
    const bool keeps = shelf_last_played(shelf, timeline) == timeline &&
                       record_copy(&copy.record, &timeline->source.record);
    if (keeps) {
        timeline_open(&shelf->last_game, &copy, timeline->here.move);
        shelf->has_last_game = true;
    }
    shelf->has_other = false;
    shelf->board_has_game = shelf->board_has_game && by_hand;
    return keeps;
}

bool shelf_bring_back(struct shelf *shelf, struct timeline *timeline)
{
    if (!shelf->has_last_game)
        return false;
    swap(timeline, &shelf->last_game);
    shelf->has_last_game = shelf->has_other = false;
    shelf->board_has_game = true;
    return true;
}

const struct timeline *shelf_last_played(const struct shelf *shelf, const struct timeline *timeline)
{
    if (shelf->board_has_game && !count_is_zero(timeline->here.move))
        return timeline;
    return shelf->has_last_game ? &shelf->last_game : NULL;
}
