/* Markdown's blocks as plain text. */
#ifndef LESSON_CAPTION_H
#define LESSON_CAPTION_H

#include <cmark.h>

/* The text of the nodes from `first` up to `end`, which may be NULL. NULL if memory runs out. */
char *caption_of(cmark_node *first, const cmark_node *end);

#endif
