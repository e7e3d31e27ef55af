#include "control/mouse.h"

#include "app/game.h"
#include "app/transport.h"
#include "control/actions.h"
#include "core/count.h"
#include "view/bars.h"
#include "view/board.h"
#include "view/screen.h"

static bool hits(struct area area, struct event event)
{
    return area_contains(area, event.x - area.x, event.y - area.y);
}

static void seek_under(struct session *session, struct area track, struct event event)
{
    const int last = max(1, track.width - 1);
    const int column = clamp(event.x - track.x, 0, last);
    transport_go_to(session,
                    count_share(session->timeline.moves, (uint32_t)column, (uint32_t)last));
}

static int peg_under(const struct controller *controller, struct area board, struct event event)
{
    const struct scene scene = scene_of_session(controller->session);
    const struct geometry geometry = board_geometry(board, &controller->display.look, &scene);
    return geometry_peg_at(&geometry, event.x - board.x);
}

/* A click picks up and a second click puts down; so does letting go over another peg. */
static void handle_in_game(struct controller *controller, struct area board, struct event event)
{
    struct session *session = controller->session;
    const int peg = peg_under(controller, board, event);
    if (event.kind == EVENT_PRESS && hits(board, event)) {
        game_touch(session, peg);
        controller->drag = DRAG_DISK;
    } else if (controller->drag == DRAG_DISK && session->hand.disk != NO_DISK) {
        if (event.kind == EVENT_DRAG)
            game_point(session, peg);
        else if (event.kind == EVENT_RELEASE && peg != session->hand.home)
            game_touch(session, peg);
    }
}

static void handle_button(struct controller *controller, struct event event)
{
    struct session *session = controller->session;
    const struct layout layout = screen_layout(&controller->canvas, session, &controller->display);
    const struct area track = progress_track(layout.progress, session);
    if (event.kind == EVENT_PRESS) {
        const bool covered = controller->display.help_page > 0;
        controller_dismiss(controller);
        controller->drag = DRAG_NONE;
        if (covered)
            return;
    }
    if (!layout.fits)
        return;
    if (session->mode == MODE_PLAY) {
        handle_in_game(controller, layout.board, event);
    } else if (event.kind == EVENT_PRESS
                   ? hits(track, event)
                   : event.kind == EVENT_DRAG && controller->drag == DRAG_PROGRESS) {
        controller->drag = DRAG_PROGRESS;
        seek_under(session, track, event);
    }
    if (event.kind == EVENT_RELEASE)
        controller->drag = DRAG_NONE;
}

void mouse_handle(struct controller *controller, struct event event)
{
    if (event.kind == EVENT_WHEEL_UP)
        controller_act(controller, ACTION_BACK);
    else if (event.kind == EVENT_WHEEL_DOWN)
        controller_act(controller, ACTION_FORWARD);
    else if (event.kind == EVENT_PRESS || event.kind == EVENT_DRAG || event.kind == EVENT_RELEASE)
        handle_button(controller, event);
}
