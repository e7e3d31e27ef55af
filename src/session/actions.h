/* The one table of what keys do. Input, the help overlay and `hanoi --help` all read it. */
#ifndef SESSION_ACTIONS_H
#define SESSION_ACTIONS_H

#include "session/controller.h"

enum { MOST_KEYS = 5 };

/* The places where an action works: a session's modes, any slide, or a slide with no board. */
enum {
    WATCH = 1 << MODE_WATCH,
    PLAY = 1 << MODE_PLAY,
    REPLAY = 1 << MODE_REPLAY,
    TRACE = 1 << MODE_TRACE,
    LESSON = TRACE << 1,
    TEXT = LESSON << 1,
    CALLS = WATCH | TRACE,
    VIEWING = CALLS | REPLAY,
    BOARD = VIEWING | PLAY,
    ALWAYS = BOARD | TEXT,
};

/*
 * The heading that the help overlay lists an action under, with its first key only. WITH_LAST puts
 * it on the same row as the action before it.
 */
enum topic { UNLISTED, WITH_LAST, BASICS, MOVING, PUZZLE, TEACHING, LOOKS, TOPIC_END };

/* An action has either `on_session` or `on_screen`, and not both. */
struct action {
    unsigned places;
    int keys[MOST_KEYS + 1]; /* ends with 0 */
    const char *help;
    enum topic topic;
    const char *joint_help; /* for a row that it shares with later actions, or NULL */
    void (*on_session)(struct session *session);
    void (*on_screen)(struct controller *controller);
};

extern const struct action actions[];
extern const int action_count;

/* Returns the first action that has this key in one of these places, or NULL. */
const struct action *action_for(int key, unsigned places);

#endif
