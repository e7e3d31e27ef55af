/* Tells the kinds of line in a lesson apart. Every line must end with a newline. */
#ifndef LESSON_MARKUP_H
#define LESSON_MARKUP_H

#include "text/lines.h"

const char *skip_spaces(const char *text);

/* Whether the line has nothing more from here on. It is false for NULL. */
bool is_blank(const char *text);

/* Markdown takes a line for code if it is indented this far. */
bool is_indented(const char *line);

/* Whether the line has only this mark on it. */
bool is_just(const char *line, const char *mark);

/* If the text starts with `<!-- word -->`, returns what follows that. Otherwise returns NULL. */
const char *after_comment(const char *text, const char *word);

/* Returns 2 for "## Title", and 0 for a line that is no such heading. */
size_t heading_level(const char *line);

bool is_rule(const char *line);

/* Whether the line holds only tags, as "</div><div class="x">" does and "<stdio.h>" does not. */
bool is_only_tags(const char *line);

/* If a fence, such as ```, opens a code block on this line, returns the fence. */
const char *opening_fence(const char *line);

/* Returns the line after this one or, if a fence opens a code block here, after that block. */
const char *next_block(const char *line);

/* For the line under a table's headings, such as "|--|--:|", returns its columns. Otherwise 0. */
int columns_of_table(const char *line);

#endif
