/* From options to a session, and to what shows it. Every command that has a board starts here. */
#ifndef CLI_START_H
#define CLI_START_H

#include "cli/options.h"
#include "view/panels/panel.h"

/* For MODE_REPLAY, it reads the list that the operand names. On failure there is nothing to free.
 */
bool session_from_options(struct session *session, const struct options *options, enum mode mode,
                          struct phrase *error);

/* The panel that the options ask for or imply, or NULL. Fails if it cannot show this session. */
bool panel_from_options(const struct panel **panel, const struct options *options,
                        const struct session *session, struct phrase *error);

#endif
