/* Takes a lesson through the steps of text.h, and splits what is left of it into slides. */
#include "extras/lesson/text.h"

#include <cmark-gfm-core-extensions.h>
#include <stdlib.h>
#include <string.h>

static cmark_node *parse_with_tables(const char *text)
{
    cmark_gfm_core_extensions_ensure_registered();
    cmark_parser *parser = cmark_parser_new(CMARK_OPT_FOOTNOTES);
    cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension("table"));
    cmark_parser_feed(parser, text, strlen(text));
    cmark_node *document = cmark_parser_finish(parser);
    cmark_parser_free(parser);
    return document;
}

static bool is_heading(cmark_node *block)
{
    return cmark_node_get_type(block) == CMARK_NODE_HEADING;
}

/* Returns the first heading or rule from this block on, or NULL. */
static cmark_node *find_break(cmark_node *block)
{
    while (block && !is_heading(block) && cmark_node_get_type(block) != CMARK_NODE_THEMATIC_BREAK)
        block = cmark_node_next(block);
    return block;
}

/* Reads so many lines from *notes, and returns them with no more than one blank line together. */
static char *gather_notes(const char **notes, int line_count)
{
    struct text_stream text;
    FILE *stream = text_begin(&text);
    for (bool after_blank = false; line_count-- > 0; *notes = next_line(*notes)) {
        if (!is_blank(*notes))
            fprintf(stream, "%s%.*s\n", after_blank && ftell(stream) > 0 ? "\n" : "",
                    (int)strcspn(*notes, "\n"), *notes);
        after_blank = is_blank(*notes);
    }
    return text_finish(&text);
}

static bool find_board(struct slide *slide, struct draft *draft, int end_line, struct phrase *error)
{
    for (int line = slide->first_line; line < end_line; line++) {
        if (!draft->taken[line].command)
            continue;
        if (slide->command)
            return refuse(error,
                          "line %d: this slide has its board from line %d; add a heading or a "
                          "rule between them",
                          line, slide->command_line);
        slide->command = draft->taken[line].command;
        slide->command_line = line;
        draft->taken[line].command = NULL;
    }
    return true;
}

static void slide_free(struct slide *slide)
{
    free(slide->title);
    free(slide->caption.text);
    free(slide->caption.formats);
    free(slide->notes);
    free(slide->command);
}

static bool is_empty(const struct slide *slide)
{
    return !slide->command && slide->caption.text[0] == '\0' && slide->notes[0] == '\0';
}

/* There is a slide for each heading or rule, and one before the first, unless nothing is on it. */
static bool make_slides(struct lesson *lesson, struct draft *draft, cmark_node *document,
                        struct phrase *error)
{
    const char *notes = draft->notes;
    cmark_node *opening = NULL;
    int first_line = 1;
    do {
        cmark_node *first = opening ? cmark_node_next(opening) : cmark_node_first_child(document);
        cmark_node *end = find_break(first);
        const int end_line = end ? cmark_node_get_start_line(end) : draft->line_count + 1;
        struct slide *slide = &lesson->slides[lesson->count++];
        *slide =
            (struct slide){.title = is_heading(opening) ? title_of(opening) : text_of("%s", ""),
                           .notes = gather_notes(&notes, end_line - first_line),
                           .first_line = first_line};
        if (!find_board(slide, draft, end_line, error))
            return false;
        write_caption(slide, draft, first, end);
        if (!is_heading(opening) && is_empty(slide))
            slide_free(&lesson->slides[--lesson->count]);
        if (lesson->count > MOST_SLIDES)
            return refuse(error, "line %d: a lesson has at most %d slides; split it", first_line,
                          MOST_SLIDES);
        opening = end;
        first_line = max(first_line, end_line);
    } while (opening);
    /* A file with no heading, rule, board or pause is most likely not a lesson at all. */
    const struct slide *only = lesson->slides;
    return (lesson->count > 0 && (find_break(cmark_node_first_child(document)) || only->command ||
                                  only->part_count > 1)) ||
           refuse(error, "it has no slides; start each with a heading, as in '# Title'");
}

static bool split_into_slides(struct lesson *lesson, struct draft *draft, struct phrase *error)
{
    cmark_node *document = parse_with_tables(draft->text);
    draft->footnotes = first_footnote(document);
    size_t most = 1;
    for (cmark_node *block = find_break(cmark_node_first_child(document)); block;
         block = find_break(cmark_node_next(block)))
        most++;
    lesson->slides = allocate(most, sizeof *lesson->slides);
    const bool ok = make_slides(lesson, draft, document, error);
    cmark_node_free(document);
    return ok;
}

bool lesson_read(struct lesson *lesson, const char *bytes, size_t size, struct phrase *error)
{
    if (size > MOST_LESSON_BYTES)
        return refuse(error, "a lesson has at most %d KiB; split it", MOST_LESSON_BYTES / 1024);
    lesson->source = allocate(2 * size + 2, 1);
    if (!clean_text(lesson->source, bytes, size, error))
        return false;
    char *copy = text_of("%s", lesson->source);
    struct draft draft;
    blank_front_matter(copy);
    draft_of(&draft, copy);
    const bool ok = take_commands(&draft, error) && split_into_slides(lesson, &draft, error);
    draft_free(&draft);
    free(copy);
    return ok;
}

void lesson_free(struct lesson *lesson)
{
    for (int i = 0; i < lesson->count; i++)
        slide_free(&lesson->slides[i]);
    free(lesson->slides);
    free(lesson->source);
}
