/* Turns parsed Markdown into the plain text of a slide's title or caption. */
#include "lesson/text.h"

#include "notation/phrase.h"

#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { MOST_LEVELS = 8, TAB_WIDTH = 4 };

/* Newlines and spaces are held back until more text follows, so that none trail at an end. */
struct text_writer {
    FILE *stream;
    bool has_begun;           /* some text has been written */
    int newlines;             /* newlines held back: at most 2, which make a blank line */
    int spaces;               /* spaces held back */
    int list_depth;           /* how many nested lists the text is inside */
    int numbers[MOST_LEVELS]; /* the number of the next item in each of those lists */
    bool after_bullet;        /* a "- " or "1. " was just written, so its line must not end yet */
};

/* Makes sure that at least `count` newlines come before the next text. */
static void end_line(struct text_writer *writer, int count)
{
    if (writer->after_bullet)
        return;
    writer->newlines = max(writer->newlines, count);
    writer->spaces = 0;
}

static void write_bytes(struct text_writer *writer, const char *text, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        if (text[i] == '\n') {
            end_line(writer, min(writer->newlines + 1, 2));
        } else if (text[i] == ' ' || text[i] == '\t') {
            writer->spaces += text[i] == ' ' ? 1 : TAB_WIDTH;
        } else {
            fprintf(writer->stream, "%.*s%*s%c", writer->has_begun ? writer->newlines : 0, "\n\n",
                    writer->spaces, "", text[i]);
            writer->newlines = writer->spaces = 0;
            writer->has_begun = true;
            writer->after_bullet = false;
        }
    }
}

static void write_string(struct text_writer *writer, const char *text)
{
    write_bytes(writer, text, strlen(text));
}

/* Leaves out HTML comments. Other HTML is shown, since it may well be "<stdio.h>". */
static void write_html(struct text_writer *writer, const char *html)
{
    for (const char *comment = strstr(html, "<!--"); comment; comment = strstr(html, "<!--")) {
        const char *end = strstr(comment, "-->");
        if (!end)
            break;
        write_bytes(writer, html, (size_t)(comment - html));
        html = end + strlen("-->");
    }
    write_string(writer, html);
}

/* Starts a list item on a new line, with "- " or its number. */
static void write_bullet(struct text_writer *writer, cmark_node *item)
{
    cmark_node *list = cmark_node_parent(item);
    const int level = min(writer->list_depth, MOST_LEVELS) - 1;
    if (item == cmark_node_first_child(list))
        writer->numbers[level] = cmark_node_get_list_start(list);
    const struct phrase bullet = cmark_node_get_list_type(list) == CMARK_ORDERED_LIST
                                     ? phrase_of("%*s%d. ", 2 * level, "", writer->numbers[level]++)
                                     : phrase_of("%*s- ", 2 * level, "");
    writer->after_bullet = false;
    end_line(writer, 1);
    write_string(writer, bullet.text);
    writer->after_bullet = true;
}

static const char *text_of(cmark_node *node)
{
    const char *literal = cmark_node_get_literal(node);
    return literal ? literal : "";
}

/*
 * Markdown reads 2*n*3 as an n in italics. After a letter, a digit or ")", the stars mean "times".
 */
static bool is_arithmetic(cmark_node *emphasis)
{
    const char *before = text_of(cmark_node_previous(emphasis));
    const unsigned char last = before[0] != '\0' ? (unsigned char)before[strlen(before) - 1] : ' ';
    return last <= '~' && (isalnum(last) || last == ')');
}

/* Nobody can click on a slide, so a link's web address is shown after its text. */
static void write_address(struct text_writer *writer, cmark_node *link)
{
    const char *address = cmark_node_get_url(link);
    if (strcmp(address, text_of(cmark_node_first_child(link))) != 0 && strstr(address, "://")) {
        write_string(writer, " (");
        write_string(writer, address);
        write_string(writer, ")");
    }
}

/* cmark visits a node that can have children twice: on entering it and on leaving it. */
static void visit(struct text_writer *writer, cmark_node *node, bool entering)
{
    const cmark_node_type kind = cmark_node_get_type(node);
    if (kind <= CMARK_NODE_LAST_BLOCK && entering)
        end_line(writer, writer->list_depth > 0 ? 1 : 2);
    if (kind == CMARK_NODE_LIST)
        writer->list_depth += entering ? 1 : -1;
    else if (kind == CMARK_NODE_ITEM && entering)
        write_bullet(writer, node);
    else if (kind == CMARK_NODE_SOFTBREAK) /* lines are joined, except the rows of a table */
        write_string(writer, text_of(cmark_node_next(node))[0] == '|' ? "\n" : " ");
    else if (kind == CMARK_NODE_LINEBREAK)
        write_string(writer, "\n");
    else if ((kind == CMARK_NODE_EMPH || kind == CMARK_NODE_STRONG) && is_arithmetic(node))
        write_string(writer, kind == CMARK_NODE_EMPH ? "*" : "**");
    else if (kind == CMARK_NODE_LINK && !entering)
        write_address(writer, node);
    else if (kind == CMARK_NODE_HTML_BLOCK || kind == CMARK_NODE_HTML_INLINE)
        write_html(writer, text_of(node));
    else
        write_string(writer, text_of(node));
}

char *caption_of(cmark_node *first, const cmark_node *end)
{
    char *text = NULL;
    size_t size = 0;
    struct text_writer writer = {.stream = open_memstream(&text, &size)};
    if (!writer.stream)
        return NULL;
    for (cmark_node *node = first; node != end; node = cmark_node_next(node)) {
        cmark_iter *walk = cmark_iter_new(node);
        while (cmark_iter_next(walk) != CMARK_EVENT_DONE)
            visit(&writer, cmark_iter_get_node(walk),
                  cmark_iter_get_event_type(walk) == CMARK_EVENT_ENTER);
        cmark_iter_free(walk);
    }
    fclose(writer.stream);
    return text;
}
