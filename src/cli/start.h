/* Turns options into a session and its panels. Every command that shows a board starts here. */
#ifndef CLI_START_H
#define CLI_START_H

#include "cli/options.h"

/* For MODE_REPLAY, it reads the list that the operand names. A failure leaves nothing to free. */
bool session_from_options(struct session *session, const struct options *options, enum mode mode,
                          struct phrase *error);

/* The panels that the options ask for or imply. Fails if one cannot show this session. */
bool panels_from_options(struct panel_list *open, const struct options *options,
                         const struct session *session, struct phrase *error);

#endif
