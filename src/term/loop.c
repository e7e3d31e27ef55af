#include "term/loop.h"

#include "control/input.h"
#include "term/clock.h"
#include "term/pacing.h"
#include "term/signals.h"
#include "term/terminal.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

struct loop {
    struct controller *controller;
    struct terminal *terminal;
    int keyboard;
    struct input input;
    struct pacing pacing;
    double origin;     /* the clock's reading at session time zero; it moves on while stopped */
    double last_input; /* this and all other times are session times */
    double frame_due;  /* when the picture next differs from the screen */
    bool user_is_waiting;
    const char *failure; /* why it cannot go on, or NULL */
};

static double session_time(const struct loop *loop)
{
    return clock_seconds() - loop->origin;
}

static void request_frame(struct loop *loop)
{
    loop->frame_due = 0;
    loop->user_is_waiting = true;
}

static void refit(struct loop *loop)
{
    loop->controller->wants_repaint = false;
    const struct size size = terminal_refit(loop->terminal);
    if (!canvas_resize(&loop->controller->canvas, size.width, size.height))
        loop->failure = "out of memory; try a smaller window";
    request_frame(loop);
}

static void dispatch(struct loop *loop, struct event event, bool leaving)
{
    if (event.kind == EVENT_CAUGHT_UP) {
        pacing_note_answer(&loop->pacing);
    } else if (event.kind != EVENT_NONE && !leaving && !loop->controller->session->over) {
        controller_handle(loop->controller, event, session_time(loop));
        request_frame(loop);
    }
}

/* Handles all that has arrived before the next frame, so a held key builds up no backlog. */
static void read_input(struct loop *loop, bool leaving)
{
    unsigned char bytes[4096];
    const ssize_t count = read(loop->keyboard, bytes, sizeof bytes);
    if (count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN))
        loop->failure = "the terminal has gone away; start again in a new one";
    loop->last_input = session_time(loop);
    for (ssize_t i = 0; i < count; i++) {
        struct event events[2];
        const int event_count = input_feed(&loop->input, bytes[i], events);
        for (int j = 0; j < event_count; j++)
            dispatch(loop, events[j], leaving);
    }
}

static void leave(struct loop *loop)
{
    const double deadline = pacing_last_call(&loop->pacing, session_time(loop));
    while (loop->pacing.unanswered > 0 && !loop->failure && session_time(loop) < deadline) {
        if (signals_wait(loop->keyboard, -1, deadline - session_time(loop)) >= 0)
            read_input(loop, true);
    }
    loop->pacing.unanswered = 0;
    terminal_leave(loop->terminal);
}

/* Returns whether the process was stopped, in which case the shell may have read its input. */
static bool handle_signals(struct loop *loop, double last_awake)
{
    const bool stops = signals_take_stop();
    if (stops) {
        last_awake = session_time(loop);
        leave(loop);
        signals_stop_process();
    }
    const bool was_stopped = signals_take_continue() || stops;
    if (was_stopped && signals_await_foreground()) {
        terminal_enter(loop->terminal);
        loop->origin = clock_seconds() - last_awake;
        refit(loop);
    }
    if (signals_take_resize())
        refit(loop);
    return was_stopped;
}

/* Sends a frame if one is due and the link can take it. Returns when to try next. */
static double offer_frame(struct loop *loop, double now)
{
    struct controller *controller = loop->controller;
    if (now < loop->frame_due)
        return loop->frame_due;

    const double allowed = pacing_next_frame(&loop->pacing, loop->user_is_waiting);
    if (now < allowed || signals_wait(-1, STDOUT_FILENO, 0) < 0) {
        /* The frame is dropped, but the solve goes on. */
        session_update(controller->session, now);
        return fmin(now < allowed ? allowed : NEVER, session_next_change(controller->session));
    }
    controller_draw(controller, now);
    if (terminal_show(loop->terminal, &controller->canvas) && loop->pacing.has_answered)
        pacing_ask(&loop->pacing, now);
    loop->user_is_waiting = false;
    loop->frame_due = session_next_change(controller->session);
    return loop->frame_due;
}

static void run_one_turn(struct loop *loop)
{
    const double now = session_time(loop);
    const double input_expires = loop->last_input + input_patience(&loop->input);
    const double wake = fmin(offer_frame(loop, now), input_expires);
    if (loop->controller->session->over)
        return;

    const bool clogged =
        loop->frame_due <= now && pacing_next_frame(&loop->pacing, loop->user_is_waiting) <= now;
    const int ready =
        signals_wait(loop->keyboard, clogged ? STDOUT_FILENO : -1, wake - session_time(loop));
    const bool was_stopped = handle_signals(loop, now);
    if (ready == loop->keyboard && !was_stopped)
        read_input(loop, false);
    else if (session_time(loop) >= input_expires)
        dispatch(loop, input_expire(&loop->input), false);
    if (loop->controller->wants_repaint)
        refit(loop);
}

/* Standard input may be a move list. */
static int open_keyboard(void)
{
    if (isatty(STDIN_FILENO))
        return dup(STDIN_FILENO);
    const int controlling = open("/dev/tty", O_RDONLY);
    const char *name = ttyname(STDOUT_FILENO);
    return controlling >= 0 || !name ? controlling : open(name, O_RDONLY | O_NOCTTY);
}

bool loop_run(struct controller *controller, const struct abilities *abilities,
              struct phrase *error)
{
    struct loop loop = {.controller = controller, .keyboard = open_keyboard()};
    if (loop.keyboard < 0)
        return refuse(error, "no terminal to read keys from; try 'hanoi moves' or 'hanoi show'");
    signals_install();
    if (signals_await_foreground())
        loop.terminal = terminal_open(abilities, loop.keyboard);
    if (!loop.terminal) {
        close(loop.keyboard);
        return signals_fatal() ||
               refuse(error, "ncurses cannot use this terminal; try 'hanoi moves' or 'hanoi show'");
    }

    loop.origin = clock_seconds();
    if (abilities->answers)
        pacing_ask(&loop.pacing, 0); /* before the first frame, which a slow link takes long over */
    refit(&loop);
    while (!controller->session->over && !loop.failure && !signals_fatal())
        run_one_turn(&loop);

    const char *failure = loop.failure;
    leave(&loop);
    terminal_close(loop.terminal);
    close(loop.keyboard);
    return !failure || signals_fatal() || refuse(error, "%s", failure);
}
