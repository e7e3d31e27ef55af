/* Makes the lists of keys for --help, for the help overlay, and for the line of hints. */
#ifndef SESSION_KEY_LISTS_H
#define SESSION_KEY_LISTS_H

#include "session/actions.h"

/* Every action of these places, with all its keys. */
void list_every_key(struct key_list *list, unsigned places);

/* The same actions with only their main keys, under headings. */
void list_topics(struct key_list *list, unsigned places, int pegs, bool arrows);

/* The few keys that matter most just now. */
void list_hints(struct key_list *list, const struct controller *controller,
                const struct frame *frame);

#endif
