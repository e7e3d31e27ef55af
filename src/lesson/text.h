/*
 * The two steps on either side of the Markdown parser, cmark. clean.c prepares a lesson file for
 * it, and caption.c turns what it has parsed into the plain text of a slide.
 */
#ifndef LESSON_TEXT_H
#define LESSON_TEXT_H

#include "notation/phrase.h"

#include <cmark.h>
#include <stddef.h>

/*
 * Copies a file's bytes to `text`, which needs room for 2 * size + 2. The copy is UTF-8, with \n
 * after every line, ordinary spaces for no-break and wide ones, and '?' for control characters.
 * Returns false, with a message in *error, if the file is not text.
 */
bool clean_text(char *text, const char *bytes, size_t size, struct phrase *error);

/*
 * Front matter is a block of settings between two lines of "---" or "+++" at the top of a file.
 * This overwrites it with spaces, so that the lines after it keep their numbers.
 */
void blank_front_matter(char *text);

/*
 * Returns the plain text of `first` and its later siblings, stopping before `end`, which may be
 * NULL. The caller frees it. Returns NULL if memory runs out.
 */
char *caption_of(cmark_node *first, const cmark_node *end);

#endif
