/* Turns options into a session and its panels. Every command that shows a board starts here. */
#ifndef CLI_START_H
#define CLI_START_H

#include "cli/command.h"

/* Starts a session on a source, which it takes over. A failure leaves nothing to free. */
bool start_source(struct session *session, struct source *source, struct settings settings,
                  const struct options *options, struct phrase *error);

/* Does that with our own solver. */
bool start_solver(struct session *session, const struct options *options, struct phrase *error);

/* Starts a session on our solver, or on the program that --trace names, and has it used. */
enum status use_session(const struct options *options, session_user *use, struct phrase *error);

/* The panels that the options ask for or imply. Fails if one cannot show this session. */
bool panels_from_options(struct panel_list *open, const struct options *options,
                         const struct session *session, struct phrase *error);

#endif
