#include "app/teach.h"

#include "core/count.h"

/* Before the first move no call has been made yet, so that a class can watch the descent. */
static void current_stack(const struct session *session, struct call_stack *stack)
{
    const struct timeline *timeline = &session->timeline;
    const bool paused = session->player.state == PLAYER_PAUSED;
    if (paused && session->debugger.active)
        *stack = session->debugger.stack;
    else if (timeline_block(timeline) > 0)
        call_stack_seek(stack, &timeline->step_tree, timeline->steps_made);
    else if (paused && count_is_zero(timeline->steps_made) && timeline_is_solution(timeline))
        call_stack_start(stack, &timeline->step_tree);
    else
        source_stack(&timeline->source, timeline->moves_made, stack);
}

/* Returns the debugger's stack, stopped where the screen shows it. */
static struct call_stack *begin_debugging(struct session *session)
{
    const bool was_debugging = session->debugger.active;
    session_settle(session);
    teach_full_depth(session);
    const hanoi_count first_call = source_first_call(&session->timeline.source);
    if (count_less(session->timeline.moves_made, first_call))
        timeline_seek_move(&session->timeline, first_call);
    if (!was_debugging)
        current_stack(session, &session->debugger.stack);
    session->debugger.active = true;
    return &session->debugger.stack;
}

/* Lets the board catch up with whatever moves the debugger has just run. */
static void follow_debugger(struct session *session)
{
    const struct timeline *timeline = &session->timeline;
    const hanoi_count index = source_place_of(&timeline->source, &session->debugger.stack);
    if (!count_equal(index, timeline->steps_made))
        player_run_to(&session->player, timeline, index, session->now);
}

void teach_step_into(struct session *session)
{
    call_stack_step_into(begin_debugging(session), &session->timeline.step_tree);
    follow_debugger(session);
}

void teach_step_over(struct session *session)
{
    call_stack_step_over(begin_debugging(session));
    follow_debugger(session);
}

void teach_step_out(struct session *session)
{
    call_stack_step_out(begin_debugging(session));
    follow_debugger(session);
}

static void set_block(struct session *session, int block)
{
    session_settle(session);
    timeline_set_block(&session->timeline, block);
}

static void resize_block(struct session *session, int change)
{
    const struct timeline *timeline = &session->timeline;
    if (puzzle_start_peg(&timeline->puzzle) == NO_PEG || !timeline_is_solution(timeline)) {
        session_warn(session, phrase_of("Depth needs a start with all disks on one peg"));
        return;
    }
    const hanoi_count steps = timeline->steps;
    int block = timeline_block(timeline) + change;
    for (; block >= 0 && block < timeline->position.disks; block += change) {
        set_block(session, block);
        /* With more pegs, towers do not come in every size: go on until something changes. */
        if (timeline->position.pegs == 3 || !count_equal(timeline->steps, steps))
            break;
    }
}

void teach_less_depth(struct session *session)
{
    resize_block(session, 1);
}

void teach_more_depth(struct session *session)
{
    resize_block(session, -1);
}

void teach_full_depth(struct session *session)
{
    if (timeline_block(&session->timeline) > 0)
        set_block(session, 0);
}

void teach_toggle_prediction(struct session *session)
{
    const bool was_asked = session->prediction == PREDICTION_ASKED;
    session_settle(session);
    if (!was_asked && !timeline_at_end(&session->timeline))
        session->prediction = PREDICTION_ASKED;
}

/* Turns the lesson back to the step that was just made. */
static void look_back(struct lesson *lesson, const struct timeline *timeline)
{
    if (timeline_block(timeline) == 0) {
        lesson->moves_before = count_previous(timeline->moves_made);
        source_stack(&timeline->source, lesson->moves_before, &lesson->stack);
        const hanoi_move move = source_move(&timeline->source, lesson->moves_before);
        lesson->step = call_move(move.disk, move.from, move.to);
    } else {
        call_stack_seek(&lesson->stack, &timeline->step_tree, count_previous(timeline->steps_made));
        lesson->moves_before = source_place_of(&timeline->source, &lesson->stack);
        lesson->step = stack_frame_statement(call_stack_top(&lesson->stack));
    }
    lesson->has_step = true;
    position_place(&lesson->before, call_disks(lesson->step), lesson->step.from);
}

void lesson_prepare(struct lesson *lesson, const struct session *session)
{
    const struct timeline *timeline = &session->timeline;
    lesson->has_step = !timeline_at_end(timeline);
    lesson->hidden = session->prediction == PREDICTION_ASKED;
    lesson->step = timeline->next;
    lesson->moves_before = timeline->moves_made;
    lesson->before = timeline->position;
    if (session->prediction == PREDICTION_ANSWERED && session->player.state == PLAYER_PAUSED)
        look_back(lesson, timeline);
    else
        current_stack(session, &lesson->stack);
}
