#include "view/look.h"

#include "core/position.h"

enum color_depth look_depth(const struct look *look)
{
    return look->theme->colorless ? COLORS_NONE : look->depth;
}

enum charset look_charset(const struct look *look)
{
    return look->style == STYLE_ASCII ? CHARSET_ASCII : look->charset;
}

static struct ink text_in(const struct look *look, int of_256, int of_8, bool bold)
{
    const int colors[] = {[COLORS_NONE] = COLOR_OF_TEXT, [COLORS_8] = of_8, [COLORS_256] = of_256};
    struct ink ink = ink_of(colors[look_depth(look)], COLOR_OF_PAPER);
    ink.bold = bold;
    return ink;
}

struct ink ink_plain(void)
{
    return ink_of(COLOR_OF_TEXT, COLOR_OF_PAPER);
}

struct ink ink_strong(void)
{
    struct ink ink = ink_plain();
    ink.bold = true;
    return ink;
}

struct ink ink_muted(const struct look *look)
{
    struct ink ink = text_in(look, 244, COLOR_OF_TEXT, false);
    ink.dim = look_depth(look) != COLORS_256;
    return ink;
}

struct ink ink_accent(const struct look *look)
{
    return text_in(look, 33, CYAN, true);
}

struct ink ink_success(const struct look *look)
{
    return text_in(look, 34, GREEN, true);
}

struct ink ink_warning(const struct look *look)
{
    return text_in(look, 197, RED, true);
}

struct ink ink_wood(const struct look *look)
{
    return text_in(look, COLOR_OF_WOOD, COLOR_OF_TEXT, false);
}

struct ink ink_disk(const struct look *look, int disk)
{
    const struct hue hue = theme_hue(look->theme, disk);
    return text_in(look, hue.text, hue.basic, true);
}

struct ink ink_plate(const struct look *look, int disk)
{
    if (look_depth(look) == COLORS_NONE || disk == NO_DISK)
        return ink_of(COLOR_OF_PAPER, COLOR_OF_TEXT);
    const struct hue hue = theme_hue(look->theme, disk);
    if (look_depth(look) == COLORS_8)
        return ink_of(hue.basic == RED || hue.basic == MAGENTA ? WHITE : BLACK, hue.basic);
    struct ink ink = ink_of(COLOR_OF_NUMBERS, hue.plate);
    ink.bold = true;
    return ink;
}

struct ink ink_marked(const struct look *look, int disk)
{
    return look->plain_text ? ink_plain() : ink_plate(look, disk);
}
