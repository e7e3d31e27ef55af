#include "export/picture.h"

#include "notation/positions.h"
#include "view/board.h"
#include "view/status.h"

#include <string.h>

enum { MARGIN = 20, COLUMN_WIDTH = 8, BASE_HEIGHT = 12, PEG_WIDTH = 10 };

static struct rect to_page(const struct picture *picture, struct rect cells)
{
    return (struct rect){.x = MARGIN + cells.x * COLUMN_WIDTH,
                         .y = MARGIN + cells.y * picture->row_height,
                         .width = cells.width * COLUMN_WIDTH,
                         .height = cells.height * picture->row_height};
}

static double floor_of(const struct picture *picture)
{
    return MARGIN + picture->geometry.floor * picture->row_height;
}

struct picture picture_of(const struct film *film, double text_size)
{
    const hanoi_puzzle *puzzle = &film->session->puzzle;
    const struct scene scene = scene_at_rest(puzzle, &puzzle->start);
    const int disks = puzzle->start.disks;

    /* A row for each disk, the pegs' tips and the flight: nothing ever needs folding. */
    struct picture picture = {
        .film = film,
        .geometry = geometry_fit(&scene, (PICTURE_WIDTH - 2 * MARGIN) / COLUMN_WIDTH, disks + 2, 1),
        .row_height = clamp(300 / (disks + 2), 11, 44),
        .text_size = text_size,
    };
    picture.height = floor_of(&picture) + BASE_HEIGHT + 3.5 * text_size + MARGIN;
    return picture;
}

struct rect picture_place_disk(const struct picture *picture, const struct scene *scene, int disk)
{
    const struct geometry *geometry = &picture->geometry;
    if (!(scene->flight.disks & disk_bit(disk)))
        return to_page(picture, geometry_resting_place(geometry, &scene->position, disk));
    struct plate plates[HANOI_MAX_DISKS];
    return to_page(picture, plates[geometry_plates(geometry, scene, plates) - 1].rect);
}

static struct label label_on_paper(const struct picture *picture, double x, double line,
                                   enum anchor anchor, struct phrase words)
{
    return (struct label){.words = words,
                          .x = x,
                          .baseline = floor_of(picture) + BASE_HEIGHT + line * picture->text_size,
                          .size = picture->text_size,
                          .anchor = anchor,
                          .rgb = TEXT_RGB,
                          .backdrop = PAPER_RGB};
}

static void draw_peg(const struct picture *picture, int peg, struct pen pen)
{
    const struct geometry *geometry = &picture->geometry;
    const double centre = MARGIN + (geometry_peg_column(geometry, peg) + 0.5) * COLUMN_WIDTH;
    const double top = MARGIN + (geometry->peg_top + 0.25) * picture->row_height;
    const struct rect rod = {centre - PEG_WIDTH / 2.0, top, PEG_WIDTH,
                             floor_of(picture) + BASE_HEIGHT - top};
    pen.box(pen.context, &(struct box){rod, PEG_WIDTH / 2.0, palette_rgb(COLOR_OF_WOOD)});

    struct label label =
        label_on_paper(picture, centre, 1.3, ANCHOR_MIDDLE, phrase_of("%c", peg_letter(peg)));
    pen.label(pen.context, &label);
    label.words = phrase_of("%s", peg_role(&picture->film->session->puzzle, peg));
    label.x += 0.55 * label.size;
    label.size = fmin(0.75 * label.size, 1.5 * geometry->spacing);
    label.anchor = ANCHOR_LEFT;
    label.rgb = MUTED_RGB;
    if (label.words.text[0] != '\0')
        pen.label(pen.context, &label);
}

void picture_draw_stand(const struct picture *picture, struct pen pen)
{
    for (int peg = 0; peg < picture->geometry.pegs; peg++)
        draw_peg(picture, peg, pen);
    const struct rect base = {MARGIN, floor_of(picture), PICTURE_WIDTH - 2 * MARGIN, BASE_HEIGHT};
    pen.box(pen.context, &(struct box){base, 4, palette_rgb(COLOR_OF_WOOD)});
}

void picture_draw_disk(const struct picture *picture, int disk, struct rect place, struct pen pen)
{
    const uint32_t rgb = palette_rgb(theme_hue(picture->film->theme, disk).plate);
    const double size = fmin(picture->text_size, 0.8 * place.height);
    pen.box(pen.context, &(struct box){place, place.height / 6, rgb});
    pen.label(pen.context, &(struct label){.words = phrase_of("%d", disk),
                                           .x = place.x + place.width / 2,
                                           .baseline = place.y + place.height / 2 + 0.36 * size,
                                           .size = size,
                                           .anchor = ANCHOR_MIDDLE,
                                           .rgb = TEXT_RGB,
                                           .backdrop = rgb});
}

void picture_draw_disks(const struct picture *picture, const struct scene *scene, struct pen pen)
{
    for (int disk = scene->position.disks; disk >= 1; disk--)
        picture_draw_disk(picture, disk, picture_place_disk(picture, scene, disk), pen);
}

void picture_draw_caption(const struct picture *picture, const struct frame *frame, struct pen pen)
{
    enum { COUNTER_WIDTH = 42 };
    const struct sentence said = status_sentence(frame, frame->news != NEWS_SOLVED);
    struct label counter =
        label_on_paper(picture, MARGIN, 3.3, ANCHOR_LEFT, status_counter(frame, COUNTER_WIDTH));
    struct label news =
        label_on_paper(picture, PICTURE_WIDTH - MARGIN, 3.3, ANCHOR_RIGHT,
                       phrase_of("%s%s%s", said.lead, said.subject.text, said.rest.text));

    /* A character is about 0.6 of the size wide. */
    const size_t characters = strlen(counter.words.text) + strlen("  next: disk 1 from A to C");
    counter.size = news.size =
        fmin(counter.size, (PICTURE_WIDTH - 2 * MARGIN) / (0.58 * (double)characters));
    pen.label(pen.context, &counter);
    pen.label(pen.context, &news);
}
