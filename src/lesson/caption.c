#include "lesson/caption.h"

#include "notation/phrase.h"

#include <ctype.h>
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

static void type_all(struct typist *typist, const char *text)
{
    type(typist, text, strlen(text));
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
    type_all(typist, html);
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
    type_all(typist, mark.text);
    typist->after_mark = true;
}

static const char *text_of(cmark_node *node)
{
    const char *literal = cmark_node_get_literal(node);
    return literal ? literal : "";
}

/* To Markdown, 2*n*3 has an n in italics. After a letter or a digit, the stars are meant. */
static bool is_arithmetic(cmark_node *emphasis)
{
    const char *before = text_of(cmark_node_previous(emphasis));
    const unsigned char last = before[0] != '\0' ? (unsigned char)before[strlen(before) - 1] : ' ';
    return last <= '~' && (isalnum(last) || last == ')');
}

/* Nobody can click on a slide. */
static void type_address(struct typist *typist, cmark_node *link)
{
    const char *address = cmark_node_get_url(link);
    if (strcmp(address, text_of(cmark_node_first_child(link))) != 0 && strstr(address, "://")) {
        type_all(typist, " (");
        type_all(typist, address);
        type_all(typist, ")");
    }
}

static void visit(struct typist *typist, cmark_node *node, bool entering)
{
    const cmark_node_type kind = cmark_node_get_type(node);
    if (kind <= CMARK_NODE_LAST_BLOCK && entering)
        end_line(typist, typist->lists > 0 ? 1 : 2);
    if (kind == CMARK_NODE_LIST)
        typist->lists += entering ? 1 : -1;
    else if (kind == CMARK_NODE_ITEM && entering)
        type_mark(typist, node);
    else if (kind == CMARK_NODE_SOFTBREAK) /* a table's rows stay apart */
        type_all(typist, text_of(cmark_node_next(node))[0] == '|' ? "\n" : " ");
    else if (kind == CMARK_NODE_LINEBREAK)
        type_all(typist, "\n");
    else if ((kind == CMARK_NODE_EMPH || kind == CMARK_NODE_STRONG) && is_arithmetic(node))
        type_all(typist, kind == CMARK_NODE_EMPH ? "*" : "**");
    else if (kind == CMARK_NODE_LINK && !entering)
        type_address(typist, node);
    else if (kind == CMARK_NODE_HTML_BLOCK || kind == CMARK_NODE_HTML_INLINE)
        type_html(typist, text_of(node));
    else
        type_all(typist, text_of(node));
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
