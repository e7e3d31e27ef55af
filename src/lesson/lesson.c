/*
 * Splits a Markdown lesson into slides. The text is parsed twice. The first pass finds the headings
 * and the `hanoi` commands, and blanks the commands out. The second makes titles and captions of
 * what is left.
 */
#include "lesson/lesson.h"

#include "lesson/text.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

static const char out_of_memory[] = "out of memory; close some programs and try again";

/* The state of the reading, which goes through a copy of the file from top to bottom. */
struct parser {
    char *text; /* the copy, in which every line ends with a newline */
    char *line; /* the start of line `line_number` in it */
    int line_number;
    struct lesson *lesson;
    struct phrase *error;
};

/* Moves forward to a line, or to the end of the text, and returns its start. It never goes back. */
static char *go_to_line(struct parser *parser, int number)
{
    for (; parser->line_number < number && *parser->line != '\0'; parser->line_number++)
        parser->line = strchr(parser->line, '\n') + 1;
    return parser->line;
}

/*
 * If the line is a command, such as "hanoi 3" or "$ ./hanoi 3", returns its "hanoi". Otherwise
 * NULL.
 */
static char *command_in(char *line)
{
    line += strspn(line, " \t");
    if (line[0] == '$')
        line += 1 + strspn(line + 1, " \t");
    if (strncmp(line, "./", 2) == 0)
        line += 2;
    return strncmp(line, "hanoi", 5) == 0 && isspace((unsigned char)line[5]) ? line : NULL;
}

/*
 * If the present line is a command, gives it to the latest slide and blanks it out of the text.
 * Like the functions below, it returns false only for an error.
 */
static bool take_command(struct parser *parser)
{
    struct slide *slide = &parser->lesson->slides[parser->lesson->count - 1];
    const char *command = command_in(parser->line);
    if (!command)
        return true;
    if (slide->command) {
        return refuse(parser->error,
                      "line %d: this slide has its board from line %d; add a heading between them",
                      parser->line_number, slide->command_line);
    }
    const char *next = strchr(command, '\n') + 1;
    next += strspn(next, " \t");
    if (strncmp(next, "--", 2) == 0 && isalpha((unsigned char)next[2]))
        return refuse(parser->error, "line %d: a command is one line; join this to the last",
                      parser->line_number + 1);
    slide->command = strndup(command, strcspn(command, "\n"));
    slide->command_line = parser->line_number;
    memset(parser->line, ' ', strcspn(parser->line, "\n"));
    return slide->command || refuse(parser->error, out_of_memory);
}

/* Whether the line opens or closes a code block, with ``` or ~~~. */
static bool is_fence(const char *text)
{
    text += strspn(text, " \t>");
    return strncmp(text, "```", 3) == 0 || strncmp(text, "~~~", 3) == 0;
}

/* Takes the command from a code block, unless the block is marked as a language such as Python. */
static bool search_code_block(struct parser *parser, cmark_node *block)
{
    const struct keywords shells = {{"", "sh", "bash", "zsh", "shell", "console", "hanoi"}};
    const char *info = cmark_node_get_fence_info(block);
    const char *code = cmark_node_get_literal(block);
    const int first = cmark_node_get_start_line(block);
    const bool fenced = is_fence(go_to_line(parser, first)) && !is_fence(code);
    const bool for_shell =
        keywords_find(shells, phrase_of("%.*s", (int)strcspn(info, " "), info).text) >= 0;
    int line = fenced ? first + 1 : first;
    for (; (code = strchr(code, '\n')); code++, line++) {
        go_to_line(parser, line);
        if (for_shell && !take_command(parser))
            return false;
    }
    return !fenced || is_fence(go_to_line(parser, line)) ||
           refuse(parser->error, "line %d: this code block never ends; close it with ```", first);
}

/*
 * Markdown counts an indented line as part of a paragraph if no blank line is above it, so
 * paragraphs can hold commands too.
 */
static bool search_paragraph(struct parser *parser, cmark_node *paragraph)
{
    const int last = cmark_node_get_end_line(paragraph);
    for (int number = cmark_node_get_start_line(paragraph); number <= last; number++) {
        char *line = go_to_line(parser, number);
        const char *command = command_in(line);
        if (!command)
            continue;
        const bool is_marked = strchr(" \t$", line[0]);
        const char *word = command + 5 + strspn(command + 5, " \t");
        const bool has_arguments =
            is_digit(word[0]) || strncmp(word, "--", 2) == 0 || strncmp(word, "play ", 5) == 0;
        /* "hanoi 3" with no indent may be a command or prose, so the author is asked to choose. */
        if (!is_marked && has_arguments) {
            return refuse(parser->error,
                          "line %d: indent this command to set the board, or put it in "
                          "`backticks` to show it",
                          number);
        }
        if (is_marked && !take_command(parser))
            return false;
    }
    return true;
}

/* A comment that is never closed would silently swallow all the slides after it. */
static bool check_comment(struct parser *parser, cmark_node *block)
{
    const char *comment = strstr(cmark_node_get_literal(block), "<!--");
    return !comment || strstr(comment, "-->") ||
           refuse(parser->error, "line %d: this comment never ends; close it with -->",
                  cmark_node_get_start_line(block));
}

static bool search_block(struct parser *parser, cmark_node *block)
{
    bool ok = true;
    cmark_iter *walk = cmark_iter_new(block);
    while (ok && cmark_iter_next(walk) != CMARK_EVENT_DONE) {
        cmark_node *node = cmark_iter_get_node(walk);
        const bool entering = cmark_iter_get_event_type(walk) == CMARK_EVENT_ENTER;
        if (cmark_node_get_type(node) == CMARK_NODE_CODE_BLOCK)
            ok = search_code_block(parser, node);
        else if (cmark_node_get_type(node) == CMARK_NODE_PARAGRAPH && entering)
            ok = search_paragraph(parser, node);
        else if (cmark_node_get_type(node) == CMARK_NODE_HTML_BLOCK)
            ok = check_comment(parser, node);
    }
    cmark_iter_free(walk);
    return ok;
}

static bool is_heading(cmark_node *node)
{
    return cmark_node_get_type(node) == CMARK_NODE_HEADING;
}

static cmark_node *next_heading(cmark_node *node)
{
    while (node && !is_heading(node))
        node = cmark_node_next(node);
    return node;
}

/* The first pass. It makes a slide for each heading, and slide 0 for the text before the first. */
static bool find_commands(struct parser *parser)
{
    struct lesson *lesson = parser->lesson;
    cmark_node *document = cmark_parse_document(parser->text, strlen(parser->text), 0);
    bool ok = next_heading(cmark_node_first_child(document)) ||
              refuse(parser->error, "it has no slides; start each with a heading, as in '# Title'");
    lesson->count = 1;
    for (cmark_node *block = cmark_node_first_child(document); block && ok;
         block = cmark_node_next(block)) {
        if (!is_heading(block))
            ok = search_block(parser, block);
        else if (lesson->count <= MOST_SLIDES)
            lesson->slides[lesson->count++].heading_line = cmark_node_get_start_line(block);
        else
            ok = refuse(parser->error, "line %d: a lesson has at most %d slides; split it",
                        cmark_node_get_start_line(block), MOST_SLIDES);
    }
    cmark_node_free(document);
    return ok;
}

/* The second pass. It gives each slide its title and caption. */
static bool find_text(struct parser *parser)
{
    struct lesson *lesson = parser->lesson;
    cmark_node *document = cmark_parse_document(parser->text, strlen(parser->text), 0);
    cmark_node *block = cmark_node_first_child(document);
    bool ok = true;
    for (int i = 0; i < lesson->count && ok; i++) {
        struct slide *slide = &lesson->slides[i];
        const int end = i + 1 < lesson->count ? slide[1].heading_line : INT_MAX;
        const bool titled = block && i > 0 && is_heading(block);
        cmark_node *body = titled ? cmark_node_next(block) : block;
        slide->title = caption_of(block, body);
        for (block = body; block && cmark_node_get_start_line(block) < end;)
            block = cmark_node_next(block);
        slide->caption = caption_of(body, block);
        ok = (slide->title && slide->caption) || refuse(parser->error, out_of_memory);
    }
    cmark_node_free(document);
    return ok;
}

static void slide_free(struct slide *slide)
{
    free(slide->title);
    free(slide->caption);
    free(slide->command);
}

/* Removes slide 0 if nothing came before the first heading. */
static void drop_empty_opening(struct lesson *lesson)
{
    if (lesson->slides[0].command || lesson->slides[0].caption[0] != '\0')
        return;
    slide_free(&lesson->slides[0]);
    lesson->count--;
    memmove(lesson->slides, lesson->slides + 1, (size_t)lesson->count * sizeof *lesson->slides);
}

bool lesson_read(struct lesson *lesson, const char *bytes, size_t size, struct phrase *error)
{
    if (size > MOST_LESSON_BYTES)
        return refuse(error, "a lesson has at most %d KiB; split it", MOST_LESSON_BYTES / 1024);
    lesson->source = malloc(2 * size + 2);
    if (!lesson->source)
        return refuse(error, out_of_memory);
    if (!clean_text(lesson->source, bytes, size, error))
        return false;
    char *copy = strdup(lesson->source);
    if (!copy)
        return refuse(error, out_of_memory);

    struct parser parser = {copy, copy, 1, lesson, error};
    blank_front_matter(copy);
    const bool ok = find_commands(&parser) && find_text(&parser);
    if (ok)
        drop_empty_opening(lesson);
    free(copy);
    return ok;
}

void lesson_free(struct lesson *lesson)
{
    for (int i = 0; i < lesson->count; i++)
        slide_free(&lesson->slides[i]);
    free(lesson->source);
}
