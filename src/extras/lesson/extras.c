/*
 * Slide tools add their own marks to Markdown: pauses, speaker's notes, maths and tags for layout.
 * A Markdown parser would misread those, so they are taken out or disguised before it runs.
 */
#include "extras/lesson/text.h"

#include "text/escape.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* Goes through the text once, and sends each piece to the slides, to the notes, or nowhere. */
struct sorter {
    const char *at;
    const struct outline_line *line; /* the one that `at` is in */
    const struct outline_line *first_line;
    FILE *slides;
    FILE *notes;
    struct taken *taken;
    int heading_level; /* of the latest heading */
    bool under_tag;    /* a line of tags came after the latest blank line */
    int columns;       /* of the table that `at` is in, or 0 */
    int cells;         /* how many have begun on this line */
};

/* Sends all before `end` to a stream, which may be NULL. Both streams get every newline. */
static void send(struct sorter *sorter, const char *end, FILE *stream)
{
    for (; sorter->at < end; sorter->at++) {
        if (*sorter->at == '\n') {
            fputc('\n', sorter->slides);
            fputc('\n', sorter->notes);
            sorter->line++;
        } else if (stream) {
            fputc(*sorter->at, stream);
        }
    }
}

/* Sends text to the slides with its punctuation disguised, and any characters in `others`. */
static void send_disguised(struct sorter *sorter, const char *end, const char *others)
{
    while (sorter->at < end) {
        char bytes[UTF8_MAX_BYTES];
        const char next = *sorter->at;
        const bool is_disguised = next > 0 && (ispunct(next) || strchr(others, next));
        if (is_disguised)
            fwrite(bytes, 1, (size_t)utf8_encode(DISGUISE + (uint32_t)next, bytes), sorter->slides);
        send(sorter, sorter->at + 1, is_disguised ? NULL : sorter->slides);
    }
}

/* Speaker's notes */

/* Returns the line after this one or, if a fence opens a code block here, after that block. */
static const struct outline_line *next_block(const struct outline_line *line)
{
    return line + max(1, line->fenced_lines);
}

/* Whether this line, or the code block that it opens, holds a command. */
static bool sets_board(const struct outline_line *block)
{
    if (block->kind != LINE_FENCED)
        return is_marked_command(block->text);
    const struct outline_line *line = block;
    while (line < next_block(block) && !command_in(line->text))
        line++;
    return line < next_block(block) && block->is_for_shell;
}

/* If a link or a footnote is defined here, returns the end of the definition. Otherwise NULL. */
static const char *end_of_definition(const struct outline_line *line)
{
    if (line->kind != LINE_OTHER || *skip_spaces(line->text) != '[')
        return NULL;
    const char *end = line[1].text;
    while ((*end == ' ' || *end == '\t') && !is_blank(end) && !command_in(end) &&
           *skip_spaces(end) != '[')
        end = next_line(end);
    return is_only_definitions(line->text, end) ? end : NULL;
}

/* Sends all before `end` to the notes. But a command or a definition counts wherever it is. */
static void send_notes(struct sorter *sorter, const char *end)
{
    const char *defined_until = sorter->at;
    while (sorter->at < end) {
        const struct outline_line *line = sorter->line;
        const char *next = next_block(line)->text;
        const bool is_whole_block = sorter->at == line->text && next <= end;
        const char *definition_end = is_whole_block ? end_of_definition(line) : NULL;
        if (definition_end)
            defined_until = definition_end;
        if (is_whole_block && line->text < defined_until)
            fwrite(line->text, 1, strcspn(line->text, "\n"), sorter->slides);
        sorter->under_tag &= !is_blank(line->text);
        const bool is_board = is_whole_block && !sorter->under_tag && sets_board(line);
        send(sorter, next < end ? next : end, is_board ? sorter->slides : sorter->notes);
    }
}

static bool is_comment_line(const struct outline_line *line, const char *word)
{
    return !is_indented(line->text) && is_blank(after_comment(line->text, word));
}

/*
 * Returns the line that starts the next slide, or the end of the text. Headings smaller than the
 * slide's own belong to its notes, if a rule ends those.
 */
static const char *end_of_slide(const struct sorter *sorter)
{
    const char *small_heading = NULL;
    const struct outline_line *line = sorter->line + 1;
    for (; *line->text != '\0'; line = next_block(line)) {
        if (line->kind == LINE_RULE || is_comment_line(line, "end_slide"))
            return line->text;
        if (sorter->heading_level > 0 && line->level > sorter->heading_level)
            small_heading = small_heading ? small_heading : line->text;
        else if (line->kind == LINE_HEADING || line->kind == LINE_UNDERLINED)
            break;
    }
    return small_heading ? small_heading : line->text;
}

/* Whether "notes" is among the words from here to one of the `stops`, as in "::: {.notes}". */
static bool names_notes(const char *text, const char *stops)
{
    for (const char *end = text + strcspn(text, stops); text < end; text++) {
        if (strncasecmp(text, "notes", strlen("notes")) == 0 && strchr(": .\"'=", text[-1]) &&
            strchr(" }\"'>\n", text[strlen("notes")]))
            return true;
    }
    return false;
}

/* Fences of colons can nest. One that is never closed ends with its slide. */
static const char *end_of_colons(const struct sorter *sorter)
{
    int depth = 1;
    for (const struct outline_line *line = sorter->line + 1; *line->text != '\0';
         line = next_block(line)) {
        if (!is_colon_fence(line->text))
            continue;
        if (names_notes(line->text, "\n"))
            break;
        depth += is_blank(line->text + strspn(line->text, " \t:")) ? -1 : 1;
        if (depth == 0)
            return line->text;
    }
    return end_of_slide(sorter);
}

static bool opens_aside(const char *text)
{
    return (starts_with(text, "<aside ") || starts_with(text, "<div ")) && names_notes(text, ">\n");
}

static void take_aside(struct sorter *sorter)
{
    const bool is_div = starts_with(sorter->at, "<div");
    const char *next = strstr(sorter->at + 1, is_div ? "<div" : "<aside");
    const char *closing = strstr(sorter->at, is_div ? "</div>" : "</aside>");
    const bool is_closed = closing && (!next || closing < next);
    const char *end = is_closed ? closing : end_of_slide(sorter);
    const char *opening_end = sorter->at + strcspn(sorter->at, ">\n") + 1;
    sorter->under_tag |= sorter->at == skip_spaces(sorter->line->text);
    send(sorter, opening_end, NULL);
    send_notes(sorter, end);
    send(sorter, is_closed ? strchr(closing, '>') + 1 : end, NULL);
}

static void take_rest_as_notes(struct sorter *sorter)
{
    const char *end = end_of_slide(sorter);
    send(sorter, next_line(sorter->at), NULL);
    send_notes(sorter, end);
}

/* Whole lines */

/*
 * Straight under text, "---" would make that text a heading. If a large heading comes next, the
 * first would head nothing, so a rule was meant.
 */
static bool is_rule_before_heading(const struct outline_line *line)
{
    const struct outline_line *next = line + 1;
    if (!is_just(line->text, "---"))
        return false;
    while (*next->text == '\n')
        next++;
    return next->level == 1 || next->level == 2;
}

/* The parser would drop a footnote that nothing refers to, so that is shown as it was typed. */
static bool is_stray_footnote(const struct sorter *sorter)
{
    const char *line = sorter->at;
    const int length = (int)strcspn(line, "]\n") + 1;
    if (!starts_with(line, "[^") || !starts_with(line + length - 1, "]:"))
        return false;
    for (const char *use = sorter->first_line->text; (use = strstr(use, "[^")); use++) {
        if (use != line && strncasecmp(use, line, (size_t)length) == 0)
            return false;
    }
    return true;
}

/* A fence is left out, but not a sentence that follows its colons. */
static void take_colon_fence(struct sorter *sorter)
{
    const char *words = sorter->at + strspn(sorter->at, " :");
    const char *second_word = skip_spaces(words + strcspn(words, " \n"));
    const char *end = next_line(sorter->at);
    const char *notes_end =
        names_notes(skip_spaces(sorter->at), "\n") ? end_of_colons(sorter) : end;
    const bool is_sentence =
        notes_end == end && *words != '{' && isalpha((unsigned char)*second_word);
    send(sorter, is_sentence ? words : end, NULL);
    send_notes(sorter, is_sentence ? words : notes_end);
}

static void take_html(struct sorter *sorter)
{
    const char *text = skip_spaces(sorter->at);
    const char *closing = closing_of_raw_html(text);
    if (starts_with(text, "<!--")) {
        send(sorter, closing ? closing : strchr(text, '\0'), sorter->slides);
    } else if (closing) { /* Of the other three, only <pre> is for reading, and as it was typed. */
        send(sorter, starts_with(text, "<pre>") ? text + strlen("<pre>") : closing, NULL);
        send_disguised(sorter, closing, " \n");
        send(sorter, strchr(closing, '>') + 1, NULL);
    } else if (is_only_tags(text) && !opens_aside(text)) {
        sorter->under_tag = true;
        send(sorter, next_line(text), NULL);
    }
}

/* Deals with the line, and any that belong with it, unless it is ordinary text. */
static void take_line(struct sorter *sorter)
{
    const char *line = sorter->at;
    const char *end = next_line(line);
    /* In a list item, the marks for notes are indented as far as code would be. */
    const bool may_be_notes = is_just(line, "???") || is_colon_fence(line);
    if (sorter->line->kind == LINE_FENCED) {
        send(sorter, next_block(sorter->line)->text, sorter->slides);
    } else if (sorter->under_tag && command_in(line)) { /* To Markdown, this is HTML's text. */
        send_disguised(sorter, end - 1, "h");
    } else if (sorter->line->kind == LINE_INDENTED || (is_indented(line) && !may_be_notes)) {
        return;
    } else if (is_just(line, ". . .") || is_comment_line(sorter->line, "pause")) {
        sorter->taken[1 + sorter->line - sorter->first_line].pause = true;
        fputs(sorter->columns > 0 && *skip_spaces(end) == '|' ? "|pause|" : "", sorter->slides);
        send(sorter, end, NULL);
    } else if (is_comment_line(sorter->line, "end_slide") || is_rule_before_heading(sorter->line)) {
        fputs("***", sorter->slides);
        send(sorter, end, NULL);
    } else if (is_just(line, "???")) {
        take_rest_as_notes(sorter);
    } else if (is_colon_fence(line)) {
        take_colon_fence(sorter);
    } else if (is_stray_footnote(sorter)) {
        send_disguised(sorter, line + 1, "");
    } else {
        take_html(sorter);
    }
}

/* Notes what the lines after this one will need to know of it. */
static void note_line(struct sorter *sorter)
{
    const char *line = sorter->at;
    const int level = sorter->line->level;
    const bool is_break = is_blank(line) || level > 0;
    sorter->heading_level = level > 0 ? level : sorter->heading_level;
    sorter->under_tag &= !is_break;
    sorter->columns = is_break ? 0 : max(sorter->columns, columns_of_table(line));
    sorter->cells = *skip_spaces(line) == '|' ? 0 : 1;
}

/* Spans within a paragraph */

/* Returns the next `mark` in this paragraph, or NULL. One after a backslash does not count. */
static const char *find_in_paragraph(const struct sorter *sorter, const char *text,
                                     const char *mark)
{
    const struct outline_line *line = sorter->line;
    for (; !starts_with(text, mark); text += *text == '\\' && text[1] != '\n' ? 2 : 1) {
        if (*text != '\n')
            continue;
        line++;
        if (text[1] == '\0' || is_blank(text + 1) || line->kind == LINE_HEADING ||
            line->kind == LINE_FENCED)
            return NULL;
    }
    return text;
}

/* Returns the end of the maths that starts at this "$", or NULL for a price or a shell's prompt. */
static const char *end_of_maths(const struct sorter *sorter)
{
    const char *start = sorter->at;
    if (start[1] == '$') {
        const char *closing = find_in_paragraph(sorter, start + 2, "$$");
        return closing ? closing + 2 : NULL;
    }
    const char *closing = find_in_paragraph(sorter, start + 1, "$");
    const bool is_spaced = isspace((unsigned char)start[1]);
    if (!closing || is_digit(closing[1]) || is_spaced != (isspace((unsigned char)closing[-1]) != 0))
        return NULL;
    return start + strcspn(start, is_spaced ? "`|\n" : "`") > closing ? closing + 1 : NULL;
}

/* Each of these deals with one kind of span, and returns false if none starts here. */

/* Between "$$" and "$$" the lines stay apart, and keep their indents if "$$" opens its line. */
static bool take_maths(struct sorter *sorter)
{
    const char *at = sorter->at;
    const char *end = *at == '$' ? end_of_maths(sorter) : NULL;
    if (!end)
        return false;
    if (at[1] != '$')
        send_disguised(sorter, end, "");
    else
        send_disguised(sorter, end, at == sorter->line->text ? " \n" : "\n");
    return true;
}

/* The parser would not know a comment for one if it held "--". */
static bool take_comment(struct sorter *sorter)
{
    if (!starts_with(sorter->at, "<!--"))
        return false;
    const char *words = sorter->at + strlen("<!--");
    const char *end = find_in_paragraph(sorter, words, "-->");
    if (!end)
        return false;
    send(sorter, words, sorter->slides);
    send_disguised(sorter, end, "");
    return true;
}

/* The parser would drop a cell that its table has no column for, so that joins the last one. */
static bool take_extra_cell(struct sorter *sorter)
{
    if (*sorter->at != '|' || sorter->columns == 0 || ++sorter->cells <= sorter->columns ||
        is_blank(sorter->at + 1))
        return false;
    send_disguised(sorter, sorter->at + 1, "");
    return true;
}

/* Nothing in `code` is a mark of ours. In a table, a "|" in it must not end the cell. */
static bool take_code(struct sorter *sorter)
{
    const char *at = sorter->at;
    const size_t ticks = strspn(at, "`");
    if (ticks == 0)
        return false;
    const char *closing = find_in_paragraph(sorter, at + ticks, ticks == 1 ? "`" : "``");
    send(sorter, at + ticks, sorter->slides);
    if (!closing)
        return true;
    const bool has_own_escapes = memchr(at, '\\', (size_t)(closing - at)) != NULL;
    if (sorter->columns > 0 && !has_own_escapes)
        send_disguised(sorter, closing, "");
    send(sorter, closing + strspn(closing, "`"), sorter->slides);
    return true;
}

static void take_span(struct sorter *sorter)
{
    if (take_maths(sorter) || take_comment(sorter) || take_extra_cell(sorter) || take_code(sorter))
        return;
    if (opens_aside(sorter->at))
        take_aside(sorter);
    else /* A backslash takes the next character with it. */
        send(sorter, sorter->at + (*sorter->at == '\\' ? 2 : 1), sorter->slides);
}

void draft_of(struct draft *draft, const char *text)
{
    struct text_stream slides;
    struct text_stream notes;
    *draft = (struct draft){0};
    for (const char *line = text; *line != '\0'; line = next_line(line))
        draft->line_count++;
    draft->taken = allocate((size_t)draft->line_count + 1, sizeof *draft->taken);
    struct outline_line *lines = outline_lines(text, draft->line_count);
    struct sorter sorter = {.at = text,
                            .line = lines + 1,
                            .first_line = lines + 1,
                            .slides = text_begin(&slides),
                            .notes = text_begin(&notes),
                            .taken = draft->taken};
    while (*sorter.at != '\0') {
        const char *start = sorter.at;
        if (start == sorter.line->text) {
            note_line(&sorter);
            take_line(&sorter);
        }
        if (sorter.at == start)
            take_span(&sorter);
    }
    draft->text = text_finish(&slides);
    draft->notes = text_finish(&notes);
    free(lines);
}

void draft_free(struct draft *draft)
{
    for (int line = 1; line <= draft->line_count; line++)
        free(draft->taken[line].command);
    free(draft->taken);
    free(draft->text);
    free(draft->notes);
}
