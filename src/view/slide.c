#include "view/slide.h"

#include "notation/phrase.h"
#include "notation/utf8.h"

enum { GAP = 2, LONGEST_LINE = 72 };

static struct phrase slide_number_text(const struct slide_view *slide)
{
    return slide->count > 0 ? phrase_of("Slide %d of %d", slide->number, slide->count)
                            : phrase_of("%s", "");
}

/* Leaves room on the right for the slide's number. Returns how many rows the title needs. */
static int draw_title(struct area area, struct ink ink, const struct slide_view *slide)
{
    const int room = max(1, area.width - utf8_count(slide_number_text(slide).text) - GAP);
    return max(1, prose_draw(area_part(area, 0, 0, room, area.height), ink, slide->title).height);
}

/* An area with no rows draws nothing, so this only measures the text. */
static struct size measure(const char *text, int width)
{
    return prose_draw((struct area){.width = width}, ink_plain(), text);
}

int slide_rows(const struct slide_view *slide, int width)
{
    return draw_title((struct area){.width = width}, ink_plain(), slide) +
           measure(slide->caption, width).height;
}

/* A slide with no board has its text a little above the middle, in short lines. */
static struct area place_text(struct area area, const char *text)
{
    const struct size size = measure(text, min(area.width, LONGEST_LINE));
    if (size.height > area.height)
        return area;
    return area_part(area, (area.width - size.width) / 2, (area.height - size.height) * 2 / 5,
                     size.width, size.height);
}

void slide_draw(struct area area, const struct look *look, const struct slide_view *slide)
{
    struct ink title_ink = ink_accent(look);
    title_ink.bold = true;
    const struct area below = area_below(area, draw_title(area, title_ink, slide));
    prose_draw(slide->is_text ? place_text(below, slide->caption) : below, ink_plain(),
               slide->caption);
    if (slide_rows(slide, area.width) > area.height) {
        const struct area last = area_below(area, area.height - 1);
        area_clear(last);
        area_wrap(last, ink_warning(look), "… cut: enlarge the window to read on");
    }
    area_print_right(area, 0, ink_muted(look), slide_number_text(slide).text);
}
