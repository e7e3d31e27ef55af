/*
 * Asks the Markdown parser which lines of a lesson are code, headings or rules. Our own marks are
 * then looked for only where the parser will agree that they are marks.
 */
#include "extras/lesson/text.h"

#include <stdlib.h>
#include <string.h>

/*
 * Marks and tags are taken out before the slides are parsed, so here they must not take in the
 * lines around them. "<?x?>" is a block that ends on its own line, and in a code block it does no
 * harm.
 */
static char *copy_without_marks(const char *text)
{
    struct text_stream copy;
    text_begin(&copy);
    for (const char *line = text, *end = text; *line != '\0'; line = end) {
        const char *words = skip_spaces(line);
        const char *closing = is_indented(line) ? NULL : closing_of_raw_html(words);
        const bool is_mark = is_just(line, "???") || is_just(line, ". . .") ||
                             is_colon_fence(line) || is_only_tags(line);
        end = next_line(closing ? closing : line); /* The parser reads raw HTML as we do. */
        if ((is_mark || *words == '<') && !is_indented(line) && !closing)
            fprintf(copy.file, "%*s%s\n", (int)(words - line), "", is_mark ? "<?x?>" : "text");
        else
            fwrite(line, 1, (size_t)(end - line), copy.file);
    }
    return text_finish(&copy);
}

static void note_code(struct outline_line lines[], cmark_node *block)
{
    struct outline_line *first = &lines[cmark_node_get_start_line(block)];
    const bool fenced = is_fenced(block);
    int count = fenced;
    for (const char *code = cmark_node_get_literal(block); *code != '\0'; code = next_line(code))
        count++;
    /* The block's last line is its closing fence, unless something else brought it to an end. */
    const char *last = first[count].text + strspn(first[count].text, " \t>");
    count += fenced && (starts_with(last, "```") || starts_with(last, "~~~"));
    for (int i = 0; i < count; i++)
        first[i].kind = fenced ? LINE_FENCED : LINE_INDENTED;
    first->fenced_lines = fenced ? count : 0;
    first->is_for_shell = is_shell_language(cmark_node_get_fence_info(block));
}

static bool is_underline(const char *line)
{
    line = skip_spaces(line);
    return (*line == '=' || *line == '-') &&
           is_blank(line + strspn(line, *line == '=' ? "=" : "-"));
}

/*
 * Markdown makes a heading of any paragraph with dashes under it. Among notes, that would put a
 * note on the screen, so only its last line counts, and only over "=" or four dashes. Three are a
 * rule.
 */
static void note_heading(struct outline_line *line, cmark_node *heading)
{
    if (cmark_node_get_end_line(heading) == cmark_node_get_start_line(heading)) {
        line->kind = LINE_HEADING;
        line->level = cmark_node_get_heading_level(heading);
        return;
    }
    while (line[1].text[0] != '\0' && !is_underline(line[1].text))
        line++;
    const char *underline = skip_spaces(line[1].text);
    if (*underline == '=' || starts_with(underline, "----"))
        line->kind = LINE_UNDERLINED;
    else if (starts_with(underline, "---"))
        line[1].kind = LINE_RULE;
}

static void note_block(struct outline_line lines[], cmark_node *block, bool is_outermost)
{
    const cmark_node_type kind = cmark_node_get_type(block);
    if (kind == CMARK_NODE_CODE_BLOCK)
        note_code(lines, block);
    else if (kind == CMARK_NODE_HEADING && is_outermost)
        note_heading(&lines[cmark_node_get_start_line(block)], block);
    else if (kind == CMARK_NODE_THEMATIC_BREAK && is_outermost)
        lines[cmark_node_get_start_line(block)].kind = LINE_RULE;
}

struct outline_line *outline_lines(const char *text, int line_count)
{
    struct outline_line *lines = allocate((size_t)line_count + 2, sizeof *lines);
    lines[1].text = text;
    for (int number = 1; number <= line_count; number++)
        lines[number + 1].text = next_line(lines[number].text);
    char *copy = copy_without_marks(text);
    cmark_node *document = cmark_parse_document(copy, strlen(copy), CMARK_OPT_DEFAULT);
    cmark_iter *walk = cmark_iter_new(document);
    while (cmark_iter_next(walk) != CMARK_EVENT_DONE) {
        cmark_node *node = cmark_iter_get_node(walk);
        if (cmark_iter_get_event_type(walk) == CMARK_EVENT_ENTER)
            note_block(lines, node, cmark_node_parent(node) == document);
    }
    cmark_iter_free(walk);
    cmark_node_free(document);
    free(copy);
    return lines;
}

bool is_only_definitions(const char *text, const char *end)
{
    cmark_node *document = cmark_parse_document(text, (size_t)(end - text), CMARK_OPT_FOOTNOTES);
    const bool shows_nothing = !cmark_node_first_child(document);
    cmark_node_free(document);
    return shows_nothing;
}
