#include "lesson/caption.h"

#include "notation/phrase.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { MOST_LEVELS = 8, TAB_WIDTH = 4 };

/* Line ends and spaces are held back until text follows, so that nothing ends in them. */
struct typist {
    FILE *stream;
    bool has_begun;
    int line_ends;
    int spaces;
    int lists;                /* that are open */
    int numbers[MOST_LEVELS]; /* of each one's next item */
    bool after_mark;          /* an item's text goes on its mark's line */
};

static void end_line(struct typist *typist, int count)
{
    if (typist->after_mark)
        return;
    typist->line_ends = max(typist->line_ends, count);
    typist->spaces = 0;
}

static void type(struct typist *typist, const char *text, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        if (text[i] == '\n') {
            end_line(typist, min(typist->line_ends + 1, 2));
        } else if (text[i] == ' ' || text[i] == '\t') {
            typist->spaces += text[i] == ' ' ? 1 : TAB_WIDTH;
        } else {
            fprintf(typist->stream, "%.*s%*s%c", typist->has_begun ? typist->line_ends : 0, "\n\n",
                    typist->spaces, "", text[i]);
            typist->line_ends = typist->spaces = 0;
            typist->has_begun = true;
            typist->after_mark = false;
        }
    }
}

/* A comment is the author's own. Other HTML is shown, since it may well be <stdio.h>. */
static void type_html(struct typist *typist, const char *html)
{
    for (const char *comment = strstr(html, "<!--"); comment; comment = strstr(html, "<!--")) {
        const char *end = strstr(comment, "-->");
        if (!end)
            break;
        type(typist, html, (size_t)(comment - html));
        html = end + strlen("-->");
    }
    type(typist, html, strlen(html));
}

static void type_mark(struct typist *typist, cmark_node *item)
{
    cmark_node *list = cmark_node_parent(item);
    const int level = min(typist->lists, MOST_LEVELS) - 1;
    if (item == cmark_node_first_child(list))
        typist->numbers[level] = cmark_node_get_list_start(list);
    const struct phrase mark = cmark_node_get_list_type(list) == CMARK_ORDERED_LIST
                                   ? phrase_of("%*s%d. ", 2 * level, "", typist->numbers[level]++)
                                   : phrase_of("%*s- ", 2 * level, "");
    typist->after_mark = false;
    end_line(typist, 1);
    type(typist, mark.text, strlen(mark.text));
    typist->after_mark = true;
}

static void visit(struct typist *typist, cmark_node *node, bool entering)
{
    const cmark_node_type kind = cmark_node_get_type(node);
    const char *literal = cmark_node_get_literal(node);
    if (kind <= CMARK_NODE_LAST_BLOCK && entering)
        end_line(typist, typist->lists > 0 ? 1 : 2);
    if (kind == CMARK_NODE_LIST)
        typist->lists += entering ? 1 : -1;
    else if (kind == CMARK_NODE_ITEM && entering)
        type_mark(typist, node);
    else if (kind == CMARK_NODE_SOFTBREAK || kind == CMARK_NODE_LINEBREAK)
        type(typist, kind == CMARK_NODE_SOFTBREAK ? " " : "\n", 1);
    else if (kind == CMARK_NODE_HTML_BLOCK || kind == CMARK_NODE_HTML_INLINE)
        type_html(typist, literal);
    else if (literal)
        type(typist, literal, strlen(literal));
}

char *caption_of(cmark_node *first, const cmark_node *end)
{
    char *text = NULL;
    size_t size = 0;
    struct typist typist = {.stream = open_memstream(&text, &size)};
    if (!typist.stream)
        return NULL;
    for (cmark_node *node = first; node != end; node = cmark_node_next(node)) {
        cmark_iter *walk = cmark_iter_new(node);
        while (cmark_iter_next(walk) != CMARK_EVENT_DONE)
            visit(&typist, cmark_iter_get_node(walk),
                  cmark_iter_get_event_type(walk) == CMARK_EVENT_ENTER);
        cmark_iter_free(walk);
    }
    fclose(typist.stream);
    return text;
}
