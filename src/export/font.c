#include "export/font.h"

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>

/*
 * "M x y" moves the pen, and "L x y" draws a line. "A x y rx ry start end" draws a line to, and
 * then along, an arc about (x, y), in degrees clockwise from the right; "O" is the same with no
 * line.
 */
static const struct {
    int width;
    const char *path;
} glyphs[128] = {
    ['0'] = {8, "O4 5 4 5 180 360 A4 9 4 5 0 180 L0 5"},
    ['1'] = {8, "M1 2.5 L4.5 0 L4.5 14 M1 14 L8 14"},
    ['2'] = {8, "O4 3.8 3.8 3.8 195 395 L0 14 L8 14"},
    ['3'] = {8, "O3.8 3.3 3.6 3.3 205 450 A3.8 10.3 4.2 3.7 270 515"},
    ['4'] = {8, "M6.2 14 L6.2 0 L-0.3 10 L8.6 10"},
    ['5'] = {8, "M7.3 0 L1.3 0 A3.7 9.6 4.3 4.4 228 510"},
    ['6'] = {8, "O4 9.7 4 4.3 0 360 O6 8.5 6 8.5 172 275"},
    ['7'] = {8, "M0 0 L8 0 L2.8 14"},
    ['8'] = {8, "O4 3.3 3.5 3.3 0 360 O4 10.3 4 3.7 0 360"},
    ['9'] = {8, "O4 4.3 4 4.3 0 360 O2 5.5 6 8.5 -8 95"},
    ['A'] = {11, "M0 14 L5.5 0 L11 14 M1.8 9.8 L9.2 9.8"},
    ['B'] = {9, "M0 6.6 A5 3.3 3.3 3.3 90 -90 L0 0 L0 14 A5.3 10.3 3.7 3.7 90 -90"},
    ['C'] = {11, "O6.4 7 6.4 7 48 312"},
    ['D'] = {10, "M0 0 A4 7 6 7 -90 90 L0 14 L0 0"},
    ['E'] = {8, "M8 0 L0 0 L0 14 L8 14 M0 6.8 L7 6.8"},
    ['F'] = {8, "M8 0 L0 0 L0 14 M0 6.8 L7 6.8"},
    ['G'] = {11, "O6.4 7 6.4 7 312 42 L11.1 7.5 L7 7.5"},
    ['H'] = {10, "M0 0 L0 14 M10 0 L10 14 M0 6.8 L10 6.8"},
    ['M'] = {12, "M0 14 L0 0 L6 11 L12 0 L12 14"},
    ['S'] = {9, "O4.5 3.4 4 3.4 330 100 A4.5 10.5 4.4 3.5 -80 155"},
    ['a'] = {8, "O4 9 4 5 0 360 M8 4 L8 14"},
    ['d'] = {8, "O4 9 4 5 0 360 M8 -0.5 L8 14"},
    ['e'] = {8, "M0 8.8 A4.2 9 4.2 5 358 45"},
    ['f'] = {5, "M1.8 14 A4.6 2.5 2.8 3 180 285 M-0.5 4.5 L5 4.5"},
    ['g'] = {8, "O4 9 4 5 0 360 M8 4 A4 14.5 4 3.8 0 145"},
    ['i'] = {0, "M0 4.5 L0 14 M0 0 L0 0.3"},
    ['k'] = {7, "M0 -0.5 L0 14 M6.5 4.2 L0 10.2 M2.6 8.2 L7 14"},
    ['l'] = {0, "M0 -0.5 L0 14"},
    ['m'] = {13, "M0 4 L0 14 O3.2 7.4 3.2 3.4 180 360 L6.5 14 O9.7 7.4 3.3 3.4 180 360 L13 14"},
    ['n'] = {8, "M0 4 L0 14 O4 7.8 4 3.8 180 360 L8 14"},
    ['o'] = {9, "O4.5 9 4.5 5 0 360"},
    ['r'] = {4, "M0 4 L0 14 O4 8.5 4 4.4 180 280"},
    ['s'] = {7, "O3.5 6.5 3.1 2.5 330 100 A3.5 11.4 3.4 2.6 -80 155"},
    ['t'] = {5, "M1.6 1.2 A4.2 11.4 2.6 2.6 180 72 M-0.5 4.5 L5 4.5"},
    ['v'] = {8, "M0 4 L4 14 L8 4"},
    ['x'] = {8, "M0 4 L8 14 M8 4 L0 14"},
    [','] = {0, "M0.3 13.3 L-0.7 16.3"},
    ['.'] = {0, "M0 13.6 L0 14"},
    [':'] = {0, "M0 5.6 L0 6 M0 13.6 L0 14"},
};

struct tracer {
    const char *path;
    struct point pen;
    struct stroke *strokes;
    int count;
};

static struct point read_pair(struct tracer *tracer)
{
    char *rest = NULL;
    const double x = strtod(tracer->path, &rest);
    const double y = strtod(rest, &rest);
    tracer->path = rest;
    return (struct point){x, y};
}

static void go_to(struct tracer *tracer, struct point point, bool draws)
{
    if (draws && tracer->count < FONT_MOST_STROKES)
        tracer->strokes[tracer->count++] = (struct stroke){tracer->pen, point};
    tracer->pen = point;
}

static void trace_arc(struct tracer *tracer, bool joined)
{
    const double degrees_per_stroke = 15;
    const struct point centre = read_pair(tracer);
    const struct point radius = read_pair(tracer);
    const struct point angles = read_pair(tracer);
    const int steps = (int)ceil(fabs(angles.y - angles.x) / degrees_per_stroke);
    for (int step = 0; step <= steps; step++) {
        const double angle = (angles.x + (angles.y - angles.x) * step / steps) * M_PI / 180;
        go_to(tracer,
              (struct point){centre.x + radius.x * cos(angle), centre.y + radius.y * sin(angle)},
              joined || step > 0);
    }
}

int font_width(char character)
{
    const int space = 3;
    return glyphs[character & 0x7F].path ? glyphs[character & 0x7F].width : space;
}

int font_strokes(char character, struct stroke strokes[FONT_MOST_STROKES])
{
    struct tracer tracer = {.path = glyphs[character & 0x7F].path, .strokes = strokes};
    while (tracer.path && *tracer.path != '\0') {
        const char command = *tracer.path++;
        if (command == 'M' || command == 'L')
            go_to(&tracer, read_pair(&tracer), command == 'L');
        else if (command == 'A' || command == 'O')
            trace_arc(&tracer, command == 'A');
    }
    return tracer.count;
}
