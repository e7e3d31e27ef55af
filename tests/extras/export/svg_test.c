/* Parses the SVG with a real XML parser, and plays its animations. */
#include "extras/export/format.h"
#include "extras/export/picture.h"
#include "extras/export/places.h"
#include "support/shell.h"

#include <expat.h>

enum { MOST_BOARDS = 16, MOST_KEY_TIMES = 200 };

struct track {
    int key_count;
    double seconds[MOST_KEY_TIMES];
    struct place corners[MOST_KEY_TIMES]; /* the first is also the place when nothing animates */
    double width;
};

struct drawing {
    struct track tracks[MOST_BOARDS][HANOI_MAX_DISKS + 1];
    int board;
    double height;      /* of the page */
    struct track *open; /* the disk being read */
};

static const char *attribute(const char **attributes, const char *name)
{
    while (*attributes && strcmp(*attributes, name) != 0)
        attributes += 2;
    return *attributes ? attributes[1] : "";
}

static int count_items(const char *list)
{
    int count = 1;
    for (; *list != '\0'; list++)
        count += *list == ';';
    return count;
}

static const char *read_place(const char *text, struct place *place)
{
    char *rest = NULL;
    place->x = strtod(text, &rest);
    place->y = strtod(rest, &rest);
    return rest + 1;
}

/* A browser drops the whole animation if the three lists disagree or time runs backward. */
static void read_motion(struct track *track, const char **attributes)
{
    const double duration = strtod(attribute(attributes, "dur"), NULL);
    const char *values = attribute(attributes, "values");
    const char *times = attribute(attributes, "keyTimes");
    track->key_count = count_items(values);
    assert_in_range(track->key_count, 2, MOST_KEY_TIMES);
    assert_int_equal(count_items(times), track->key_count);
    if (strcmp(attribute(attributes, "calcMode"), "spline") == 0)
        assert_int_equal(count_items(attribute(attributes, "keySplines")), track->key_count - 1);
    for (int key = 0; key < track->key_count; key++) {
        char *rest = NULL;
        track->seconds[key] = strtod(times, &rest) * duration;
        times = rest + 1;
        values = read_place(values, &track->corners[key]);
        assert_true(key == 0 ? track->seconds[0] == 0
                             : track->seconds[key] > track->seconds[key - 1]);
    }
    assert_true(track->seconds[track->key_count - 1] == duration);
}

static void open_element(void *context, const char *name, const char **attributes)
{
    struct drawing *drawing = context;
    const char *class = attribute(attributes, "class");
    assert_string_not_equal(name, "script");
    struct place corner;
    if (strcmp(name, "svg") == 0) {
        drawing->height = strtod(strrchr(attribute(attributes, "viewBox"), ' '), NULL);
    } else if (strcmp(name, "g") == 0 && class[0] == '\0' &&
               attribute(attributes, "transform")[0] != '\0') {
        read_place(attribute(attributes, "transform") + strlen("translate("), &corner);
        assert_true(corner.y < drawing->height); /* each board of a sheet is on the page */
    } else if (strncmp(class, "disk-", 5) == 0) {
        const long disk = strtol(class + 5, NULL, 10);
        drawing->open = &drawing->tracks[drawing->board][disk];
        drawing->board += disk == 1;
        read_place(attribute(attributes, "transform") + strlen("translate("),
                   drawing->open->corners);
    } else if (strcmp(name, "rect") == 0 && drawing->open && drawing->open->width == 0) {
        drawing->open->width = strtod(attribute(attributes, "width"), NULL);
    } else if (strcmp(name, "animateTransform") == 0 && drawing->open) {
        read_motion(drawing->open, attributes);
    }
}

static struct drawing *export_and_parse(const struct film *film)
{
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    assert_true(svg_format.write(film, &(struct destination){.stream = stream}));
    assert_int_equal(fclose(stream), 0);

    struct drawing *drawing = allocate(1, sizeof *drawing);
    XML_Parser parser = XML_ParserCreate(NULL);
    XML_SetUserData(parser, drawing);
    XML_SetStartElementHandler(parser, open_element);
    assert_int_equal(XML_Parse(parser, text, (int)size, 1), XML_STATUS_OK);
    XML_ParserFree(parser);
    free(text);
    return drawing;
}

static void assert_board_shows(const struct track tracks[], double seconds,
                               const struct position *position)
{
    struct place places[HANOI_MAX_DISKS + 1] = {{0}};
    for (int disk = 1; disk <= position->disks; disk++) {
        const struct track *track = &tracks[disk];
        int key = 0;
        while (key + 1 < track->key_count && track->seconds[key + 1] <= seconds)
            key++;
        places[disk] =
            (struct place){(track->corners[key].x + track->width / 2) / 800, track->corners[key].y};
    }
    assert_places_show(places, position);
}

static void assert_follows_the_solver(const char *arguments, bool sheet)
{
    struct rig *rig = rig_start(arguments, 1, 1);
    const struct film film = film_of(rig, sheet);
    struct drawing *drawing = export_and_parse(&film);
    hanoi_cursor cursor;
    hanoi_move move;
    cursor_init(&cursor, &film.session->puzzle, HANOI_RECURSIVE);
    assert_int_equal(drawing->board, sheet ? cursor.length.low + 1 : 1);
    do {
        assert_board_shows(drawing->tracks[sheet ? cursor.index.low : 0],
                           1 + (double)cursor.index.low * film.interval + 0.001, &cursor.position);
    } while (hanoi_cursor_next(&cursor, &move));
    free(drawing);
    rig_free(rig);
}

TEST(an_animation_has_the_disks_where_the_solver_does)
{
    assert_follows_the_solver("5", false);
    assert_follows_the_solver("7 --pegs 5 --speed 0.1", false);
    assert_follows_the_solver("3 --rules adjacent --speed 20", false);
}

TEST(a_sheet_has_every_step)
{
    assert_follows_the_solver("4", true);
}

TEST(a_still_shows_one_position_and_does_not_move)
{
    struct rig *rig = rig_start("4 --at 7 --limit 0", 1, 1);
    const struct film film = film_of(rig, false);
    struct drawing *drawing = export_and_parse(&film);
    assert_board_shows(drawing->tracks[0], 0, &(struct position){4, 3, {0x8, 0x7, 0}});
    assert_int_equal(drawing->tracks[0][1].key_count, 0);
    free(drawing);
    rig_free(rig);
}

TEST(code_in_a_panel_stays_text)
{
    assert_prints("hanoi export 2 --solver iterative --panel code -o a.svg", 0, "");
    const struct output file = shell("cat a.svg");
    assert_contains(file.text, " &#60;");
    assert_prints("python3 -c 'import xml.dom.minidom as m; m.parse(\"a.svg\")'", 0, "");
}

/*
 * What each glyph looks like, in three rows of three. The outer marks are near the cell's edges,
 * and the middle ones on its centre lines. A half block ends on such a line, so either will do
 * there: ?.
 */
static const struct {
    uint32_t glyph;
    const char *look;
} glyph_looks[] = {
    {U'─', "... ### ..."}, {U'│', ".#. .#. .#."}, {U'┃', ".#. .#. .#."}, {U'┼', ".#. ### .#."},
    {U'┌', "... .## .#."}, {U'┐', "... ##. .#."}, {U'└', ".#. .## ..."}, {U'┘', ".#. ##. ..."},
    {U'├', ".#. .## .#."}, {U'┤', ".#. ##. .#."}, {U'┬', "... ### .#."}, {U'┴', ".#. ### ..."},
    {U'▀', "### ??? ..."}, {U'▄', "... ??? ###"}, {U'▌', "#?. #?. #?."}, {U'▐', ".?# .?# .?#"},
    {U'█', "### ### ###"},
};

/* Marks the points that a box covers, in the first cell of a snapshot, which is 10 by 20. */
static void mark_box(void *context, const struct box *box)
{
    char *look = context;
    const struct rect rect = box->rect;
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++) {
            const double x = 0.5 + 4.5 * column;
            const double y = 0.5 + 9.5 * row;
            if (x >= rect.x && x <= rect.x + rect.width && y >= rect.y && y <= rect.y + rect.height)
                look[4 * row + column] = '#';
        }
    }
}

static void ignore_label(void *context, const struct label *label)
{
    (void)context, (void)label;
}

static void ignore_begin(void *context, struct group group)
{
    (void)context, (void)group;
}

static void ignore_end(void *context)
{
    (void)context;
}

/* A glyph that is not in the table must be left to the font, and so draws no box. */
TEST(every_line_and_block_has_the_shape_of_its_glyph)
{
    for (uint32_t glyph = U'─'; glyph <= U'▟'; glyph++) {
        struct cell cell = {.glyph = glyph, .ink = ink_of(COLOR_OF_TEXT, COLOR_OF_PAPER)};
        char look[] = "... ... ...";
        const char *expected = "... ... ...";
        snapshot_draw(&(struct canvas){.width = 1, .height = 1, .cells = &cell},
                      (struct pen){mark_box, ignore_label, ignore_begin, ignore_end, look});
        for (int i = 0; i < LENGTH(glyph_looks); i++) {
            if (glyph_looks[i].glyph == glyph)
                expected = glyph_looks[i].look;
        }
        for (int i = 0; look[i] != '\0'; i++) {
            if (expected[i] != '?' && look[i] != expected[i])
                fail_msg("U+%04X is drawn as %s, not %s", (unsigned)glyph, look, expected);
        }
    }
}

TEST(a_sheet_holds_all_of_ten_disks_and_not_a_move_more)
{
    assert_prints("hanoi export 10 --sheet -o a.svg", 0, "");
    assert_refuses("hanoi export 11 --sheet --limit 1024 -o a.svg", 2, "past a sheet's limit");
}

TEST(an_extension_may_be_in_capitals)
{
    assert_prints("hanoi export 2 -o a.svg && hanoi export 2 -o b.SVG && cmp a.svg b.SVG", 0, "");
}

RUN_TESTS(cmocka_unit_test(every_line_and_block_has_the_shape_of_its_glyph),
          test_in_folder(an_animation_has_the_disks_where_the_solver_does),
          test_in_folder(a_sheet_has_every_step),
          test_in_folder(a_still_shows_one_position_and_does_not_move),
          test_in_folder(code_in_a_panel_stays_text),
          test_in_folder(a_sheet_holds_all_of_ten_disks_and_not_a_move_more),
          test_in_folder(an_extension_may_be_in_capitals))
