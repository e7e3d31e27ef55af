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
    const struct abilities *abilities;
    struct terminal *terminal; /* NULL while the shell has it */
    int keyboard;
    struct input input;
    struct pacing pacing;
    double origin;     /* the clock's reading at session time zero; it moves on while stopped */
    double last_input; /* this and all other times are session times */
    double frame_due;  /* when the picture next differs from the screen */
    bool user_is_waiting;
    bool suspending; /* Ctrl-Z has been pressed */
    enum { WIDTH_UNKNOWN, WIDTH_ASKED, WIDTH_KNOWN } glyph_width;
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
    if (!terminal_refit(loop->terminal, &loop->controller->canvas))
        loop->failure = "out of memory; try a smaller window";
    request_frame(loop);
}

static void ask_status(struct loop *loop, double now)
{
    terminal_send(loop->terminal, "\033[5n");
    pacing_note_question(&loop->pacing, now);
}

/*
 * Terminals for Chinese and Japanese often give lines and blocks two cells each. Drawing one and
 * asking where the cursor went finds that out; the frame that follows wipes it, and does not wait.
 */
static void ask_glyph_width(struct loop *loop, double now)
{
    const struct look *look = &loop->controller->display.look;
    if (loop->glyph_width != WIDTH_UNKNOWN || !loop->abilities->is_ansi ||
        look_charset(look) == CHARSET_ASCII)
        return;
    terminal_send(loop->terminal, "\r─\033[6n\r");
    ask_status(loop, now);
    loop->glyph_width = WIDTH_ASKED;
    refit(loop);
}

static void note_glyph_width(struct loop *loop, int width)
{
    struct look *look = &loop->controller->display.look;
    if (loop->glyph_width != WIDTH_ASKED)
        return; /* F3 can look just like the answer */
    loop->glyph_width = WIDTH_KNOWN;
    if (width == 2) {
        look->charset = CHARSET_ASCII;
        look->style = STYLE_ASCII;
        loop->controller->wants_repaint = true;
    }
}

static void dispatch(struct loop *loop, struct event event, bool leaving)
{
    if (event.kind == EVENT_CAUGHT_UP) {
        pacing_note_answer(&loop->pacing, session_time(loop));
    } else if (event.kind == EVENT_CURSOR) {
        note_glyph_width(loop, event.x);
    } else if (event.kind == EVENT_PAPER) {
        loop->controller->display.look.knows_paper = true;
        loop->controller->display.look.paper = event.rgb;
        request_frame(loop);
    } else if (event.kind != EVENT_NONE && !leaving && !loop->controller->session.over) {
        controller_handle(loop->controller, event, session_time(loop));
        request_frame(loop);
    }
}

/*
 * Handles all that has arrived before the next frame, so a held key builds up no backlog.
 * Returns false if the terminal can no longer be read.
 */
static bool read_input(struct loop *loop, bool leaving)
{
    unsigned char bytes[4096];
    const ssize_t count = read(loop->keyboard, bytes, sizeof bytes);
    const bool alive = count > 0 || (count < 0 && (errno == EINTR || errno == EAGAIN));
    loop->last_input = session_time(loop);
    for (ssize_t i = 0; i < count; i++) {
        struct event events[2];
        const bool suspends = terminal_suspends_on(loop->terminal, bytes[i]);
        const int event_count = suspends ? 0 : input_feed(&loop->input, bytes[i], events);
        loop->suspending |= suspends;
        for (int j = 0; j < event_count; j++)
            dispatch(loop, events[j], leaving);
    }
    return alive;
}

/* Takes the terminal, and sets the clock to this session time. */
static void enter(struct loop *loop, double now)
{
    loop->terminal = terminal_open(loop->abilities, loop->keyboard);
    loop->origin = clock_seconds() - now;
    if (!loop->terminal) {
        loop->failure = "cannot take over this terminal; try 'hanoi moves' or 'hanoi show'";
        return;
    }
    /* Before the first frame, which a slow link takes long over, but which waits for no answer. */
    if (loop->abilities->tells_paper && loop->controller->display.look.depth != COLORS_NONE)
        terminal_send(loop->terminal, "\033]11;?\033\\");
    ask_glyph_width(loop, now);
    if (loop->abilities->is_ansi && loop->pacing.unanswered == 0)
        ask_status(loop, now);
    terminal_flush(loop->terminal);
    refit(loop);
}

/* Collects the answers that are still due, which the shell would take for typing. */
static void leave(struct loop *loop)
{
    if (!loop->terminal)
        return;
    while (session_time(loop) < pacing_deadline(&loop->pacing) && signals_guard_holds()) {
        const double seconds = pacing_deadline(&loop->pacing) - session_time(loop);
        if (signals_wait(loop->keyboard, -1, seconds) >= 0 && !read_input(loop, true))
            break;
    }
    terminal_close(loop->terminal);
    loop->terminal = NULL;
    loop->pacing.unanswered = 0;
    loop->input = (struct input){0};
}

/* Stops if asked to, and takes the terminal again after any stop. Returns whether there was one. */
static bool handle_stops(struct loop *loop, double last_awake)
{
    if (signals_take_stop() || loop->suspending) {
        last_awake = session_time(loop);
        leave(loop);
        signals_stop(loop->suspending);
        loop->suspending = false;
    } else if (!signals_take_continue()) {
        return false;
    }
    loop->pacing.unanswered = 0; /* after SIGSTOP, the shell has read them */
    if (signals_await_foreground()) {
        leave(loop);
        enter(loop, last_awake);
    }
    return true;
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
        session_update(&controller->session, now);
        return fmin(now < allowed ? allowed : NEVER, session_next_change(&controller->session));
    }
    ask_glyph_width(loop, now);
    if (loop->failure)
        return now;
    controller_draw(controller, now);
    if (terminal_show(loop->terminal, &controller->canvas) && loop->pacing.has_answered)
        ask_status(loop, now);
    terminal_flush(loop->terminal);
    loop->user_is_waiting = false;
    loop->frame_due = session_next_change(&controller->session);
    return loop->frame_due;
}

static void run_one_turn(struct loop *loop)
{
    const double now = session_time(loop);
    const double next_frame = offer_frame(loop, now);
    if (loop->controller->session.over)
        return;

    const bool answer_due = loop->pacing.has_answered && loop->pacing.unanswered > 0;
    const double input_expires = loop->last_input + input_patience(&loop->input, answer_due);
    const bool clogged =
        loop->frame_due <= now && pacing_next_frame(&loop->pacing, loop->user_is_waiting) <= now;
    const int ready = signals_wait(loop->keyboard, clogged ? STDOUT_FILENO : -1,
                                   fmin(next_frame, input_expires) - session_time(loop));
    if (handle_stops(loop, now))
        return;
    if (ready != loop->keyboard && session_time(loop) >= input_expires)
        dispatch(loop, input_expire(&loop->input), false);
    const bool read_failed = ready == loop->keyboard && !read_input(loop, false);
    if (handle_stops(loop, now))
        return; /* A read also fails when the job has just been stopped, which is no error. */
    if (read_failed)
        loop->failure = "the terminal has gone away; start again in a new one";
    else if (signals_take_resize() || loop->controller->wants_repaint)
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
    struct loop loop = {
        .controller = controller, .abilities = abilities, .keyboard = open_keyboard()};
    if (loop.keyboard < 0)
        return refuse(error, "no terminal to read keys from; try 'hanoi moves' or 'hanoi show'");
    signals_catch_all();
    if (signals_await_foreground())
        enter(&loop, 0);
    while (!controller->session.over && !loop.failure && !signals_fatal())
        run_one_turn(&loop);
    leave(&loop);
    close(loop.keyboard);
    return !loop.failure || signals_fatal() || refuse(error, "%s", loop.failure);
}
