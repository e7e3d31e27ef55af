#include "referee/referee.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

/* Moves wait in a queue, because it takes a few of them to see where a new run starts. */
enum { LOOKAHEAD = 4, QUEUE_SIZE = 64 };

struct referee {
    struct instructions instructions;
    struct listener listener;
    struct reader reader;
    struct premises premises;
    struct written_move queue[QUEUE_SIZE];
    bool has_gap[QUEUE_SIZE]; /* before it */
    struct gap gaps[QUEUE_SIZE];
    int queued;
    struct written_move last; /* that was queued */
    uint64_t spacing;         /* the fewest lines that there have been from one move to the next */
    struct gap gap;           /* since then */
    bool done;

    int runs; /* begun so far */
    struct run run;
    struct trail trail;
    struct fingerprint fingerprint;
    struct gap opening;
    struct unread unread;
    bool endless;
};

static void announce(struct referee *referee, struct verdict verdict, bool more_follow)
{
    verdict.reader = &referee->reader;
    verdict.run_number = more_follow || referee->runs > 1 ? referee->runs : 0;
    if (!referee->listener.on_verdict(referee->listener.context, &verdict) || !more_follow)
        referee->done = true;
}

static void judge_run(struct referee *referee, bool more_follow)
{
    const struct findings findings = {.instructions = &referee->instructions,
                                      .premises = &referee->premises,
                                      .reader = &referee->reader,
                                      .run = &referee->run,
                                      .trail = &referee->trail,
                                      .fingerprint = &referee->fingerprint,
                                      .opening = &referee->opening,
                                      .unread = &referee->unread,
                                      .endless = referee->endless};
    announce(referee, verdict_of(&findings), more_follow);
}

static bool has_failed(const struct referee *referee)
{
    return referee->run.fault.kind != FAULT_NONE;
}

/* The move must be in the queue. */
static const struct gap *gap_before(const struct referee *referee, const struct written_move *move)
{
    const ptrdiff_t place = move - referee->queue;
    return referee->has_gap[place] ? &referee->gaps[place] : &no_gap;
}

static bool is_break(const struct referee *referee, const struct gap *gap)
{
    return gap->lines > (referee->spacing == UINT64_MAX ? 1 : referee->spacing) &&
           referee->reader.template_count > 0;
}

static bool is_heading(const struct referee *referee, const struct gap *gap)
{
    return gap->restarts || (gap->counts && is_break(referee, gap));
}

static bool parts_runs(const struct referee *referee, const struct gap *gap)
{
    return gap->restarts || is_break(referee, gap);
}

static void refuse_line(struct referee *referee, const struct gap *gap)
{
    const char *why =
        referee->reader.template_count == 0
            ? "is not one move on from the board before it; print the board after every move"
            : "looks like a move but cannot be read as one; print each move whole, or give its "
              "wording with --pattern";
    announce(referee,
             verdict_unreadable(gap->quote.line, phrase_of("'%s' %s", gap->quote.text, why).text),
             false);
}

static void begin_run(struct referee *referee, const struct written_move first[], int count)
{
    struct phrase error;
    if (++referee->runs > MOST_RUNS) {
        error = phrase_of("more than %d runs; is the program in an endless loop?", MOST_RUNS);
        announce(referee, verdict_unreadable(first[0].line, error.text), false);
    } else if (!premises_of(&referee->instructions, &referee->reader, &referee->premises, &error)) {
        announce(referee, verdict_unreadable(0, error.text), false);
    } else {
        referee->run = run_begin(&referee->premises, first, count);
        referee->opening = count > 0 ? *gap_before(referee, first) : no_gap;
        referee->unread = (struct unread){0};
        referee->fingerprint = (struct fingerprint){0};
        trail_begin(&referee->trail, &referee->run);
        /* Buffering can put a crash before the moves. Between two runs, it is the earlier one's. */
        if (referee->runs == 1 || referee->opening.aside != ASIDE_CRASH)
            unread_note(&referee->unread, &referee->opening, BEFORE_MOVES, NO_PEG);
    }
}

/* Plays the next few moves both ways, as more of this run and as a new one. */
static bool starts_new_run(const struct referee *referee, const struct written_move next[],
                           int count)
{
    const struct run *run = &referee->run;
    const struct gap *gap = gap_before(referee, next);
    const bool complete = run_tower_peg(run) != NO_PEG && !has_failed(referee);
    /* "depth 2" is no heading in a run that has had "depth 3". */
    const bool is_usual = gap->aside == ASIDE_TEXT && gap->disks == NO_NUMBER &&
                          (gap->openers & ~referee->unread.openers) == 0 && !gap->restarts;
    if (is_usual || (!complete && !parts_runs(referee, gap)))
        return false;

    int window = 1;
    while (window < count && !parts_runs(referee, gap_before(referee, &next[window])))
        window++;
    const int as_more = run_try(*run, next, window);
    const int as_new = run_try(run_begin(&referee->premises, next, window), next, window);
    if (is_heading(referee, gap) && complete)
        return as_new >= as_more;
    if (is_heading(referee, gap) && gap->disks != NO_NUMBER)
        return as_more < window;
    if (as_new < window || as_more == window)
        return false;
    /* With less to go on, a buggy move must not pass for a fresh start. */
    if (is_break(referee, gap))
        return complete || window >= 3;
    return window >= 3 && run->disks >= 2;
}

/* A run longer than the puzzle has positions must be visiting some of them again. */
static bool goes_in_circles(const struct run *run)
{
    return run->moves > SPARE_MOVES && run->moves % 4096 == 0 &&
           (double)(run->moves - SPARE_MOVES) > pow(3, run->disks);
}

static void make_move(struct referee *referee, const struct written_move *written)
{
    const struct listener *listener = &referee->listener;
    struct run *run = &referee->run;
    const hanoi_move move = run_take(run, written);
    fingerprint_add(&referee->fingerprint, written);
    trail_follow(&referee->trail, run, move, written->line);
    referee->endless = goes_in_circles(run);
    if (!has_failed(referee) && listener->on_move && !listener->on_move(listener->context, move))
        referee->done = true;
    else if (referee->endless || referee->fingerprint.count - run->moves > MOVES_AFTER_FAULT)
        judge_run(referee, false);
}

static void take_next(struct referee *referee, const struct written_move next[], int count)
{
    const struct gap *gap = gap_before(referee, next);
    const bool starts = referee->runs == 0 || starts_new_run(referee, next, count);
    /* A stub before a run is its heading. */
    if ((gap->aside == ASIDE_BROKEN || (gap->aside == ASIDE_STUB && !starts)) &&
        !has_failed(referee)) {
        refuse_line(referee, gap);
    } else if (referee->runs == 0) {
        begin_run(referee, next, count);
    } else if (starts) {
        if (gap->aside == ASIDE_CRASH)
            unread_note(&referee->unread, gap, AFTER_MOVES, NO_PEG);
        judge_run(referee, true);
        if (!referee->done)
            begin_run(referee, next, count);
    } else if (gap != &no_gap) {
        unread_note(&referee->unread, gap, BETWEEN_MOVES, NO_PEG);
    }
    if (!referee->done)
        make_move(referee, &next[0]);
}

/* `gap` is NULL if there was none. */
static void store(struct referee *referee, int place, const struct written_move *move,
                  const struct gap *gap)
{
    referee->queue[place] = *move;
    referee->has_gap[place] = gap != NULL;
    if (gap)
        referee->gaps[place] = *gap;
}

static void drain_queue(struct referee *referee, int keep)
{
    const int taken = max(0, referee->queued - keep);
    for (int i = 0; i < taken && !referee->done; i++)
        take_next(referee, &referee->queue[i], min(LOOKAHEAD, referee->queued - i));
    referee->queued -= taken;
    for (int i = 0; i < referee->queued; i++)
        store(referee, i, &referee->queue[taken + i],
              referee->has_gap[taken + i] ? &referee->gaps[taken + i] : NULL);
}

static void enqueue(void *context, const struct written_move *move)
{
    struct referee *referee = context;
    const struct written_move *last = &referee->last;
    struct gap *gap = &referee->gap;
    gap->lines = move->line - last->line;
    gap->restarts =
        move->counter != NO_NUMBER && move->counter <= 1 && move->counter <= last->counter;
    /* Equal moves in a row may be several one-disk runs. */
    if (last->line > 0 && gap->lines < referee->spacing &&
        (move->from != last->from || move->to != last->to))
        referee->spacing = gap->lines;
    const bool has_gap =
        gap->lines > (referee->spacing == 0 ? 0 : 1) || gap->restarts || gap->aside != ASIDE_NONE;
    store(referee, referee->queued++, move, has_gap ? &referee->gap : NULL);
    referee->last = *move;
    if (has_gap)
        referee->gap = no_gap;
    if (referee->queued == QUEUE_SIZE)
        drain_queue(referee, LOOKAHEAD - 1);
}

static void note_leftover(void *context, const struct leftover *leftover)
{
    struct referee *referee = context;
    gap_add(&referee->gap, leftover, &referee->reader);
}

struct referee *referee_new(const struct instructions *instructions, struct listener listener)
{
    struct referee *referee = calloc(1, sizeof *referee);
    if (!referee)
        return NULL;
    referee->instructions = *instructions;
    referee->listener = listener;
    referee->last.counter = NO_NUMBER;
    referee->spacing = UINT64_MAX;
    referee->gap = no_gap;
    referee->reader.on_move = enqueue;
    referee->reader.on_leftover = note_leftover;
    referee->reader.context = referee;
    referee->reader.rules = instructions->reading;
    if (reader_start(&referee->reader))
        return referee;
    free(referee);
    return NULL;
}

bool referee_feed(struct referee *referee, const char *bytes, size_t size)
{
    reader_feed(&referee->reader, bytes, size);
    return !referee->done && !referee->reader.failure;
}

/* A number after the last move is a total if the run is finished, or if it is the right one. */
static bool ends_in_fragment(const struct referee *referee)
{
    const struct gap *closing = &referee->gap;
    if (closing->aside != ASIDE_STUB || closing->count == NO_NUMBER)
        return closing->aside == ASIDE_STUB || closing->aside == ASIDE_BROKEN;
    return run_tower_peg(&referee->run) == NO_PEG && (uint64_t)closing->count != referee->run.moves;
}

static struct phrase why_no_moves(const struct referee *referee)
{
    const struct reader *reader = &referee->reader;
    if (referee->gap.aside == ASIDE_CRASH ||
        (referee->gap.aside == ASIDE_ERROR && !(reader->meanings & MEANING_CODE)))
        return phrase_of("no moves found, and line %" PRIu64 " tells of a crash: '%s'",
                         referee->gap.quote.line, referee->gap.quote.text);
    if (reader->rules.pattern_count > 0)
        return phrase_of("no moves found that match --pattern; write one move as the list does, "
                         "with {from} and {to} for its pegs");
    if (reader->meanings & MEANING_CODE)
        return phrase_of(
            "this is source code; run the program and pipe its output into 'hanoi check -'");
    return phrase_of("%s; print one a line, such as 'Move disk 1 from A to C', or give --pattern",
                     reader->scanner.saw_picture ? "found pictures of the board, but no moves"
                                                 : "no moves found");
}

static void give_last_verdict(struct referee *referee)
{
    const struct reader *reader = &referee->reader;
    const bool unreadable = reader->failure != NULL;
    if (referee->runs == 0 && !unreadable && reader->header.text[0] != '\0')
        begin_run(referee, NULL, 0); /* a saved game may have no moves */
    else if (referee->runs == 0 && !unreadable && referee->gap.aside != ASIDE_BROKEN)
        announce(referee, verdict_unreadable(0, why_no_moves(referee).text), false);
    if (referee->done)
        return;
    unread_note(&referee->unread, &referee->gap, AFTER_MOVES, run_tower_peg(&referee->run));
    if (unreadable && !has_failed(referee))
        announce(referee, verdict_unreadable(reader->failed_line, reader->failure), false);
    else if (ends_in_fragment(referee) && !has_failed(referee))
        refuse_line(referee, &referee->gap);
    else
        judge_run(referee, false);
}

void referee_finish(struct referee *referee)
{
    reader_finish(&referee->reader);
    drain_queue(referee, 0);
    if (!referee->done)
        give_last_verdict(referee);
    free(referee);
}

void referee_abandon(struct referee *referee)
{
    referee->done = true;
    referee_finish(referee);
}
