#include "view/scene.h"

struct scene scene_at_rest(const hanoi_puzzle *puzzle, const struct position *position)
{
    return (struct scene){
        .puzzle = puzzle, .position = *position, .pointer = NO_PEG, .barred = NO_PEG};
}

const struct fault *session_fault(const struct session *session)
{
    const bool reached = session->mode == MODE_REPLAY && timeline_at_end(&session->timeline);
    const struct fault *fault = &session->timeline.source.record.fault;
    return reached && fault->kind != FAULT_NONE ? fault : NULL;
}

/* Each disk moves about a half or a third as often as the one above it. */
static int largest_blurred_disk(const struct session *session)
{
    const double ratio = session->timeline.puzzle.rules == HANOI_CLASSIC ? 2 : 3;
    if (session->player.state != PLAYER_PLAYING || session->player.speed <= FASTEST_FLIGHT ||
        session->timeline.position.pegs > 3 || timeline_block(&session->timeline) > 0)
        return NO_DISK;
    return (int)(log(session->player.speed / FASTEST_FLIGHT) / log(ratio));
}

/* The offending disk hangs over the peg that it may not land on. */
static void show_fault(struct scene *scene, const struct fault *fault)
{
    const hanoi_move move = fault->move;
    const bool lifted = fault->kind == FAULT_FORBIDDEN || fault->kind == FAULT_ON_SMALLER;
    scene->barred = lifted ? move.to : move.from;
    scene->faded = ~(disk_bit(move.disk) | disk_bit(fault->obstacle));
    if (lifted)
        scene->flight =
            (struct flight){.disks = disk_bit(move.disk), .from = move.to, .to = move.to};
}

struct scene scene_of_session(const struct session *session)
{
    const struct timeline *timeline = &session->timeline;
    struct scene scene = scene_at_rest(&timeline->puzzle, &timeline->position);
    scene.joined = timeline_joined(timeline);
    scene.blur = largest_blurred_disk(session);
    scene.flight = session->hand.flight;
    if (session->mode == MODE_PLAY)
        scene.pointer = session->hand.peg;

    const double progress = player_flight(&session->player);
    if (progress > 0) {
        const struct call step = timeline->next;
        scene.flight = flight_of_step(call_disks(step), step.from, step.to, progress);
    }
    if (session_fault(session))
        show_fault(&scene, session_fault(session));
    return scene;
}
