/*
 * The steps that take a lesson file to slides, in order. They rewrite a draft of its text, in which
 * every line keeps its number, so that an error can name it. The Markdown parser is cmark-gfm.
 */
#ifndef LESSON_TEXT_H
#define LESSON_TEXT_H

#include "extras/lesson/lesson.h"
#include "text/lines.h"
#include "text/memory.h"

#include <cmark-gfm.h>

/* Tells the kinds of line in a lesson apart. Every line must end with a newline. */

const char *skip_spaces(const char *text);

/* Whether the line has nothing more from here on. It is false for NULL. */
bool is_blank(const char *text);

/* Markdown takes a line for code if it is indented this far. */
bool is_indented(const char *line);

/* Whether the line has only this mark on it. */
bool is_just(const char *line, const char *mark);

/* If the text starts with `<!-- word -->`, returns what follows that. Otherwise returns NULL. */
const char *after_comment(const char *text, const char *word);

bool is_colon_fence(const char *line);

/* If a comment, <style>, <script> or <pre> starts here and is closed, returns what closes it. */
const char *closing_of_raw_html(const char *text);

/* Whether the line holds only tags, as "</div><div class="x">" does and "<stdio.h>" does not. */
bool is_only_tags(const char *line);

/* For the line under a table's headings, such as "|--|--:|", returns its columns. Otherwise 0. */
int columns_of_table(const char *line);

/* What has been taken out of one line. */
struct taken {
    bool pause;
    char *command; /* or NULL */
};

struct draft {
    char *text;          /* Markdown, in which every line ends with a newline */
    char *notes;         /* the speaker's notes, on the lines where they stood */
    struct taken *taken; /* by line, from 1 */
    int line_count;
    cmark_node *footnotes; /* The parser moves them to the end. This is the first, or NULL. */
};

/*
 * To keep the parser from taking an ASCII character for Markdown, this is added to it. That makes
 * one of Unicode's characters for private use, which is turned back after parsing.
 */
enum { DISGUISE = 0x100000 };

/* clean.c */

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

/* outline.c */

/* What the parser makes of one line. */
struct outline_line {
    const char *text;
    enum { LINE_OTHER, LINE_FENCED, LINE_INDENTED, LINE_HEADING, LINE_UNDERLINED, LINE_RULE } kind;
    int level;         /* of a LINE_HEADING: 2 for "## Title" */
    int fenced_lines;  /* On a fenced block's first line, this counts its lines and its fences. */
    bool is_for_shell; /* The block's language is one that a command may be written in. */
};

/* Returns the lines, from 1, and one with no text after the last. The caller frees them. */
struct outline_line *outline_lines(const char *text, int line_count);

/* Whether these lines, which start with "[", do nothing but define links or footnotes. */
bool is_only_definitions(const char *text, const char *end);

/* extras.c */

/* Makes a draft of clean text, without what slide tools add to Markdown. */
void draft_of(struct draft *draft, const char *text);
void draft_free(struct draft *draft);

/* commands.c */

/* If the line is a command, such as "hanoi 3" or "$ ./hanoi 3", returns its "hanoi", or else NULL.
 */
const char *command_in(const char *line);

/* Whether the line is a command that needs no fence, as it is indented or starts with "$". */
bool is_marked_command(const char *line);

bool is_fenced(cmark_node *block);

/* Whether a code block may hold a command, by what follows its opening ```. */
bool is_shell_language(const char *info);

/* Moves each command out of the draft's text. */
bool take_commands(struct draft *draft, struct phrase *error);

/* caption.c */

/*
 * Writes the block `first` and those after it, stopping before `end`, as the slide's caption, and
 * counts its parts. The slide must have its lines set.
 */
void write_caption(struct slide *slide, const struct draft *draft, cmark_node *first,
                   const cmark_node *end);

/* Returns the first footnote of the document that this node is in, or NULL. */
cmark_node *first_footnote(cmark_node *node);

/* Returns a heading's plain text, which the caller frees. */
char *title_of(cmark_node *heading);

#endif
