/* Letters as pen strokes, which stay smooth at any size and need no font on the machine. */
#ifndef EXPORT_FONT_H
#define EXPORT_FONT_H

/* The font's units: capitals run from y = 0 down to the baseline. */
enum { FONT_BASELINE = 14, FONT_SIZE = 22, FONT_GAP = 4, FONT_MOST_STROKES = 64 };

struct point {
    double x;
    double y;
};

struct stroke {
    struct point from;
    struct point to;
};

/* It has the characters that pictures use. Any other is a space. */
int font_width(char character);

/* Returns the number of strokes. */
int font_strokes(char character, struct stroke strokes[FONT_MOST_STROKES]);

#endif
