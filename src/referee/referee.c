#include "referee/referee.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Moves wait in a queue, because it takes a few of them to see where a new run starts. */
enum { LOOKAHEAD = 4, QUEUE_SIZE = 64 };

struct referee {
    struct brief brief;
    struct listener listener;
    struct reader reader;
    struct premises premises;
    struct written_move queue[QUEUE_SIZE];
    int queued;
    bool done;

    int runs; /* begun so far */
    struct run run;
    struct trail trail;
    struct interlude opening;
    uint64_t ignored; /* moves since the run's fault */
    bool endless;
};

static void announce(struct referee *referee, struct verdict verdict, bool more_follow)
{
    verdict.run_number = more_follow || referee->runs > 1 ? referee->runs : 0;
    if (!referee->listener.on_verdict(referee->listener.context, &verdict) || !more_follow)
        referee->done = true;
}

static void judge_run(struct referee *referee, bool more_follow)
{
    const struct findings findings = {.premises = &referee->premises,
                                      .pattern = &referee->reader.pattern,
                                      .run = &referee->run,
                                      .trail = &referee->trail,
                                      .opening = referee->opening,
                                      .endless = referee->endless};
    announce(referee, verdict_of(&findings), more_follow);
}

static bool has_failed(const struct referee *referee)
{
    return referee->run.fault.kind != FAULT_NONE;
}

static void note_mentions(struct referee *referee, uint64_t first_line, uint64_t count)
{
    if (referee->opening.mentions == 0)
        referee->opening.mention_line = first_line;
    referee->opening.mentions += count;
}

static void refuse_stub(struct referee *referee, uint64_t line)
{
    announce(referee,
             verdict_unreadable(line,
                                "this looks like a move that was cut short; print each move whole"),
             false);
}

static void begin_run(struct referee *referee, const struct written_move first[], int count)
{
    struct phrase error;
    if (++referee->runs > MOST_RUNS) {
        error = phrase_of("more than %d runs; is the program in an endless loop?", MOST_RUNS);
        announce(referee, verdict_unreadable(first[0].line, error.text), false);
    } else if (!premises_of(&referee->brief, &referee->reader, &referee->premises, &error)) {
        announce(referee, verdict_unreadable(0, error.text), false);
    } else {
        referee->run = run_begin(&referee->premises, first, count);
        referee->opening = count > 0 ? first[0].before : referee->reader.interlude;
        referee->ignored = 0;
        trail_begin(&referee->trail, &referee->run);
        if (referee->opening.stub_line > 0 && referee->opening.count == NO_NUMBER)
            note_mentions(referee, referee->opening.stub_line, 1);
    }
}

/* Plays the next few moves both ways, as more of this run and as a new one. */
static bool starts_new_run(const struct referee *referee, const struct written_move next[],
                           int count)
{
    const struct run *run = &referee->run;
    const struct interlude *gap = &next[0].before;
    const bool complete = run_tower_peg(run) != NO_PEG && !has_failed(referee);
    if (!complete && !gap->is_break && !gap->is_heading)
        return false;

    int window = 1;
    while (window < count && !next[window].before.is_break && !next[window].before.is_heading)
        window++;
    const int as_more = run_try(*run, next, window);
    const int as_new = run_try(run_begin(&referee->premises, next, window), next, window);
    if (gap->is_heading && complete)
        return as_new >= as_more;
    if (gap->is_heading && gap->disks != NO_NUMBER)
        return as_more < window;
    if (as_new < window || as_more == window)
        return false;
    /* With less to go on, a buggy move must not pass for a fresh start. */
    if (gap->is_break)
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
    hanoi_move move;
    if (has_failed(referee)) {
        run_note_disk(&referee->run, written);
        if (++referee->ignored > MOVES_AFTER_FAULT && referee->brief.may_not_end)
            judge_run(referee, false);
    } else if (run_apply(&referee->run, written, &move)) {
        trail_follow(&referee->trail, &referee->run, move, written->line);
        referee->endless = goes_in_circles(&referee->run);
        if (listener->on_move && !listener->on_move(listener->context, move))
            referee->done = true;
        else if (referee->endless)
            judge_run(referee, false);
    }
}

static void take_next(struct referee *referee, const struct written_move next[], int count)
{
    const struct interlude *gap = &next[0].before;
    if (referee->runs == 0) {
        begin_run(referee, next, count);
    } else if (starts_new_run(referee, next, count)) {
        judge_run(referee, true);
        if (!referee->done)
            begin_run(referee, next, count);
    } else if (gap->stub_line > 0 && !has_failed(referee)) {
        refuse_stub(referee, gap->stub_line);
    } else {
        note_mentions(referee, gap->mention_line, gap->mentions);
    }
    if (!referee->done)
        make_move(referee, &next[0]);
}

static void drain_queue(struct referee *referee, int keep)
{
    const int taken = max(0, referee->queued - keep);
    for (int i = 0; i < taken && !referee->done; i++)
        take_next(referee, &referee->queue[i], min(LOOKAHEAD, referee->queued - i));
    referee->queued -= taken;
    memmove(referee->queue, &referee->queue[taken],
            (size_t)referee->queued * sizeof referee->queue[0]);
}

static void enqueue(void *context, const struct written_move *move)
{
    struct referee *referee = context;
    referee->queue[referee->queued++] = *move;
    if (referee->queued == QUEUE_SIZE)
        drain_queue(referee, LOOKAHEAD - 1);
}

struct referee *referee_new(const struct brief *brief, struct listener listener)
{
    struct referee *referee = calloc(1, sizeof *referee);
    if (!referee)
        return NULL;
    referee->brief = *brief;
    referee->listener = listener;
    reader_init(&referee->reader);
    referee->reader.on_move = enqueue;
    referee->reader.context = referee;
    referee->reader.order = brief->order;
    return referee;
}

void referee_free(struct referee *referee)
{
    free(referee);
}

bool referee_feed(struct referee *referee, const unsigned char *bytes, size_t size)
{
    reader_feed(&referee->reader, bytes, size);
    return !referee->done && !referee->reader.failed;
}

bool referee_hurry(struct referee *referee)
{
    reader_hurry(&referee->reader);
    drain_queue(referee, 0);
    if (has_failed(referee) && !referee->done)
        judge_run(referee, false);
    return !referee->done && !referee->reader.failed;
}

/* A number after the last move is a total if the run is finished, or if it is the right one. */
static bool ends_in_stub(const struct referee *referee)
{
    const struct interlude *closing = &referee->reader.interlude;
    if (closing->stub_line == 0)
        return false;
    return closing->count == NO_NUMBER || (run_tower_peg(&referee->run) == NO_PEG &&
                                           (uint64_t)closing->count != referee->run.moves);
}

void referee_finish(struct referee *referee)
{
    const struct reader *reader = &referee->reader;
    if (!referee->done)
        reader_finish(&referee->reader);
    drain_queue(referee, 0);
    if (referee->runs == 0 && !reader->failed && reader->has_header)
        begin_run(referee, NULL, 0);
    else
        note_mentions(referee, reader->interlude.mention_line, reader->interlude.mentions);
    if (referee->done)
        return;

    if (reader->failed && !has_failed(referee))
        announce(referee, verdict_unreadable(reader->failed_line, reader->failure.text), false);
    else if (referee->runs == 0)
        announce(referee,
                 verdict_unreadable(
                     0, "no moves found; print one a line, such as 'Move disk 1 from A to C'"),
                 false);
    else if (ends_in_stub(referee) && !has_failed(referee))
        refuse_stub(referee, reader->interlude.stub_line);
    else
        judge_run(referee, false);
}
