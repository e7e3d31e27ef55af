/*
 * Slide tools add their own marks to Markdown: pauses, speaker's notes, maths and tags for layout.
 * A Markdown parser would misread those, so they are taken out or disguised before it runs.
 */
#include "lesson/text.h"

#include "notation/utf8.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Goes through the text once, and sends each piece to the slides, to the notes, or nowhere. */
struct sorter {
    const char *at;
    const char *line; /* the start of the line that `at` is in */
    int line_number;
    FILE *slides;
    FILE *notes;
    struct taken *taken;
};

/* Sends all before `end` to a stream, which may be NULL. Both streams get every newline. */
static void send(struct sorter *sorter, const char *end, FILE *stream)
{
    for (; sorter->at < end; sorter->at++) {
        if (*sorter->at == '\n') {
            fputc('\n', sorter->slides);
            fputc('\n', sorter->notes);
            sorter->line = sorter->at + 1;
            sorter->line_number++;
        } else if (stream) {
            fputc(*sorter->at, stream);
        }
    }
}

/* Kinds of line */

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static const char *skip_spaces(const char *text)
{
    return text + strspn(text, " \t");
}

static const char *next_line(const char *text)
{
    return *text == '\0' ? text : strchr(text, '\n') + 1;
}

/* Whether the line has nothing more from here on. It is false for NULL. */
static bool is_blank(const char *text)
{
    return text && *skip_spaces(text) == '\n';
}

/* Markdown takes a line for code if it is indented this far. */
static bool is_indented(const char *line)
{
    return strspn(line, " ") >= 4 || line[strspn(line, " ")] == '\t';
}

static bool is_just(const char *line, const char *mark)
{
    return starts_with(skip_spaces(line), mark) && is_blank(skip_spaces(line) + strlen(mark));
}

const char *after_comment(const char *text, const char *word)
{
    const char *const pieces[] = {"<!--", word, "-->"};
    for (int i = 0; i < LENGTH(pieces) && text; i++) {
        text = skip_spaces(text);
        text = starts_with(text, pieces[i]) ? text + strlen(pieces[i]) : NULL;
    }
    return text;
}

/* Returns 2 for "## Title", and 0 for a line that is no such heading. */
static size_t heading_level(const char *line)
{
    line += strspn(line, " ") % 4;
    const size_t level = strspn(line, "#");
    return level <= 6 && isspace((unsigned char)line[level]) ? level : 0;
}

static bool is_rule(const char *line)
{
    const char mark = *skip_spaces(line);
    int count = 0;
    for (line = skip_spaces(line); *line == mark && mark != '\n'; line = skip_spaces(line + 1))
        count++;
    return count >= 3 && *line == '\n' && strchr("-*_", mark);
}

/* Whether the line holds only tags, as "</div><div class="x">" does and "<stdio.h>" does not. */
static bool is_only_tags(const char *line)
{
    static const char name_characters[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-";
    do {
        line = skip_spaces(line);
        if (*line != '<')
            return false;
        const char *name = line + 1 + (line[1] == '/');
        if (!isalpha((unsigned char)*name) || !strchr(" />", name[strspn(name, name_characters)]))
            return false;
        line += strcspn(line, ">\n");
    } while (*line == '>' && !is_blank(++line));
    return line[-1] == '>';
}

/* If a fence, such as ```, opens a code block on this line, returns the fence. */
static const char *opening_fence(const char *line)
{
    const char *fence = line + strspn(line, " \t>-*+.0123456789");
    const char *info = fence + strspn(fence, "`");
    const bool is_fence = starts_with(fence, "~~~") ||
                          (starts_with(fence, "```") && info[strcspn(info, "`\n")] == '\n');
    return is_fence ? fence : NULL;
}

/* Returns the line after this one or, if a fence opens a code block here, after that block. */
static const char *next_block(const char *line)
{
    const char *fence = opening_fence(line);
    const char *mark = fence && *fence == '`' ? "`" : "~";
    for (line = next_line(line); fence && *line != '\0'; line = next_line(line)) {
        const char *text = line + strspn(line, " \t>");
        if (strspn(text, mark) >= strspn(fence, mark) && is_blank(text + strspn(text, mark)))
            fence = NULL;
    }
    return line;
}

/* Speaker's notes */

/* Returns the line that starts the next slide, or the end of the text. */
static const char *end_of_slide(const char *text)
{
    const char *line = next_line(text);
    for (; *line != '\0'; line = next_block(line)) {
        const bool is_underlined = !is_blank(line) && (starts_with(next_line(line), "===") ||
                                                       starts_with(next_line(line), "----"));
        if (!is_indented(line) && (heading_level(line) > 0 || is_rule(line) || is_underlined ||
                                   is_blank(after_comment(line, "end_slide"))))
            break;
    }
    return line;
}

/* Whether "notes" is among the words from here to one of the `stops`, as in "::: {.notes}". */
static bool names_notes(const char *text, const char *stops)
{
    for (const char *end = text + strcspn(text, stops); text < end; text++) {
        if (starts_with(text, "notes") && strchr(": .\"'=", text[-1]) &&
            strchr(" }\"'>\n", text[strlen("notes")]))
            return true;
    }
    return false;
}

static bool is_colon_fence(const char *line)
{
    return starts_with(skip_spaces(line), ":::");
}

/* Fences of colons can nest. One that is never closed ends with its slide. */
static const char *end_of_colons(const char *opening)
{
    int depth = 1;
    for (const char *line = next_line(opening); *line != '\0'; line = next_block(line)) {
        if (!is_colon_fence(line))
            continue;
        if (names_notes(line, "\n"))
            break;
        depth += is_blank(line + strspn(line, " \t:")) ? -1 : 1;
        if (depth == 0)
            return line;
    }
    return end_of_slide(opening);
}

static bool opens_aside(const char *text)
{
    return starts_with(text, "<aside ") && names_notes(text, ">\n");
}

static void take_aside(struct sorter *sorter)
{
    const char *next = strstr(sorter->at + 1, "<aside");
    const char *closing = strstr(sorter->at, "</aside>");
    const bool is_closed = closing && (!next || closing < next);
    const char *end = is_closed ? closing : end_of_slide(sorter->at);
    const char *opening_end = sorter->at + strcspn(sorter->at, ">\n") + 1;
    send(sorter, opening_end, NULL);
    send(sorter, end, sorter->notes);
    send(sorter, is_closed ? closing + strlen("</aside>") : end, NULL);
}

/* All the rest of the slide is notes, except that a command there still sets its board. */
static void take_rest_as_notes(struct sorter *sorter)
{
    const char *end = end_of_slide(sorter->at);
    send(sorter, next_line(sorter->at), NULL);
    while (sorter->at < end) {
        const char *line = sorter->at;
        const char *fence = opening_fence(line);
        const bool is_board =
            fence ? is_shell_language(fence + strspn(fence, "`~ ")) && command_in(next_line(line))
                  : command_in(line) && strchr(" \t$", line[0]);
        send(sorter, next_block(line), is_board ? sorter->slides : sorter->notes);
    }
}

/* Whole lines */

/*
 * Straight under text, "---" would make that text a heading. If a large heading comes next, the
 * first would head nothing, so a rule was meant.
 */
static bool is_rule_before_heading(const char *line)
{
    const char *next = next_line(line);
    const size_t level = is_just(line, "---") ? heading_level(next + strspn(next, "\n")) : 0;
    return level == 1 || level == 2;
}

/* Deals with the line, and any that belong with it, unless it is ordinary text. */
static bool take_line(struct sorter *sorter)
{
    const char *line = sorter->at;
    const char *text = skip_spaces(line);
    const char *end = next_line(line);
    if (opening_fence(line)) {
        send(sorter, next_block(line), sorter->slides);
    } else if (is_indented(line) || opens_aside(text)) {
        return false;
    } else if (is_just(line, ". . .") || is_blank(after_comment(line, "pause"))) {
        sorter->taken[sorter->line_number].pause = true;
        send(sorter, end, NULL);
    } else if (is_blank(after_comment(line, "end_slide")) || is_rule_before_heading(line)) {
        fputs("***", sorter->slides);
        send(sorter, end, NULL);
    } else if (starts_with(text, "<!--")) {
        const char *closing = strstr(text, "-->");
        send(sorter, closing ? closing : strchr(text, '\0'), sorter->slides);
    } else if (is_just(line, "???")) {
        take_rest_as_notes(sorter);
    } else if (is_colon_fence(line)) {
        send(sorter, end, NULL);
        send(sorter, names_notes(text, "\n") ? end_of_colons(line) : end, sorter->notes);
    } else if (starts_with(text, "<style") && strstr(text, "</style>")) {
        send(sorter, strstr(text, "</style>") + strlen("</style>"), NULL);
    } else if (is_only_tags(line)) {
        send(sorter, end, NULL);
    }
    return sorter->at > line;
}

/* Spans within a paragraph */

/* Returns the next `mark` in this paragraph, or NULL. One after a backslash does not count. */
static const char *find_in_paragraph(const char *text, const char *mark)
{
    for (; !starts_with(text, mark); text += *text == '\\' && text[1] != '\n' ? 2 : 1) {
        if (*text == '\n' && (text[1] == '\0' || is_blank(text + 1) ||
                              heading_level(text + 1) > 0 || opening_fence(text + 1)))
            return NULL;
    }
    return text;
}

/* Returns the end of the maths that starts at this "$", or NULL for a price or a shell's prompt. */
static const char *end_of_maths(const char *start)
{
    if (start[1] == '$') {
        const char *closing = find_in_paragraph(start + 2, "$$");
        return closing ? closing + 2 : NULL;
    }
    const char *closing = find_in_paragraph(start + 1, "$");
    const bool is_spaced = isspace((unsigned char)start[1]);
    if (!closing || is_digit(closing[1]) || is_spaced != (isspace((unsigned char)closing[-1]) != 0))
        return NULL;
    return start + strcspn(start, is_spaced ? "`|\n" : "`") > closing ? closing + 1 : NULL;
}

static void write_disguised(FILE *stream, char character)
{
    char bytes[UTF8_MAX_BYTES];
    fwrite(bytes, 1, (size_t)utf8_encode(DISGUISE + (uint32_t)character, bytes), stream);
}

/* A formula that starts its line with "$$" keeps its spaces and its line breaks too. */
static void send_disguised(struct sorter *sorter, const char *end)
{
    const char *spaces = !starts_with(sorter->at, "$$") ? ""
                         : sorter->at == sorter->line   ? " \n"
                                                        : "\n";
    while (sorter->at < end) {
        const char next = *sorter->at;
        const bool is_disguised = next > 0 && (ispunct(next) || strchr(spaces, next));
        if (is_disguised)
            write_disguised(sorter->slides, next);
        send(sorter, sorter->at + 1, is_disguised ? NULL : sorter->slides);
    }
}

static void take_span(struct sorter *sorter)
{
    const char *at = sorter->at;
    const size_t ticks = strspn(at, "`");
    const char *maths_end = *at == '$' ? end_of_maths(at) : NULL;
    const char *comment_end = starts_with(at, "<!--") ? find_in_paragraph(at + 4, "-->") : NULL;
    if (maths_end) {
        send_disguised(sorter, maths_end);
    } else if (comment_end) { /* The parser would not know it for a comment if it held "--". */
        send(sorter, at + strlen("<!--"), sorter->slides);
        send_disguised(sorter, comment_end);
    } else if (opens_aside(at)) {
        take_aside(sorter);
    } else if (ticks > 0) {
        const char *closing = find_in_paragraph(at + ticks, ticks == 1 ? "`" : "``");
        send(sorter, closing ? closing + strspn(closing, "`") : at + ticks, sorter->slides);
    } else {
        send(sorter, at + (*at == '\\' ? 2 : 1), sorter->slides);
    }
}

bool draft_of(struct draft *draft, const char *text)
{
    size_t sizes[2];
    *draft = (struct draft){0};
    for (const char *line = text; *line != '\0'; line = next_line(line))
        draft->line_count++;
    draft->taken = calloc((size_t)draft->line_count + 1, sizeof *draft->taken);
    struct sorter sorter = {.at = text,
                            .line = text,
                            .line_number = 1,
                            .slides = open_memstream(&draft->text, &sizes[0]),
                            .notes = open_memstream(&draft->notes, &sizes[1]),
                            .taken = draft->taken};
    bool ok = sorter.slides && sorter.notes && sorter.taken;
    while (ok && *sorter.at != '\0') {
        if (sorter.at > sorter.line || !take_line(&sorter))
            take_span(&sorter);
    }
    ok = close_stream(sorter.slides) && ok;
    return close_stream(sorter.notes) && ok;
}

void draft_free(struct draft *draft)
{
    for (int line = 1; draft->taken && line <= draft->line_count; line++)
        free(draft->taken[line].command);
    free(draft->taken);
    free(draft->text);
    free(draft->notes);
}
