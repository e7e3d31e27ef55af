/* A test rig runs the whole program on a fake clock, with no terminal, and returns its screens. */
#ifndef SUPPORT_RIG_H
#define SUPPORT_RIG_H

#include "extras/trace/tracing.h"
#include "session/controller.h"

struct rig {
    struct controller controller;
    struct phrase list; /* the path of a replay, or of a traced program */
    struct trace_state traced;
    double now;
    char *text;
};

/*
 * Takes the arguments of `hanoi`, `hanoi play`, `hanoi replay` with a file in assets/move-lists, or
 * `hanoi trace` with one in tests/programs. It starts with 256 colours and Unicode.
 */
struct rig *rig_start(const char *arguments, int width, int height);
void rig_free(struct rig *rig);

/* Presses keys by their names in the help, such as "→ → Space g 7 Enter". No time passes. */
void rig_press(struct rig *rig, const char *keys);

void rig_mouse(struct rig *rig, enum event_kind kind, int x, int y);
void rig_wait(struct rig *rig, double seconds);

/* Presses keys and lets their animation finish. */
void rig_do(struct rig *rig, const char *keys);

/* The screen as lines of text, and the board as a position string. Valid until the next call. */
const char *rig_screen(struct rig *rig);
const char *rig_position(struct rig *rig);

#endif
