#include "export/graphics.h"

#include <cairo-pdf.h>
#include <pango/pangocairo.h>
#include <stdlib.h>

struct drawing {
    cairo_t *cairo;
    PangoLayout *layout;
    bool lacked_a_font;
};

static cairo_status_t write_bytes(void *stream, const unsigned char *bytes, unsigned count)
{
    return fwrite(bytes, 1, count, stream) == count ? CAIRO_STATUS_SUCCESS
                                                    : CAIRO_STATUS_WRITE_ERROR;
}

static bool close_drawing(struct drawing *drawing)
{
    cairo_surface_t *surface = cairo_get_target(drawing->cairo);
    const bool drew = cairo_status(drawing->cairo) == CAIRO_STATUS_SUCCESS;
    cairo_surface_finish(surface);
    const bool wrote = cairo_surface_status(surface) == CAIRO_STATUS_SUCCESS;
    g_object_unref(drawing->layout);
    cairo_destroy(drawing->cairo);
    free(drawing);
    return drew && wrote;
}

/* Takes the surface over. */
static struct drawing *open_on(cairo_surface_t *surface, double scale)
{
    const bool usable = cairo_surface_status(surface) == CAIRO_STATUS_SUCCESS;
    struct drawing *drawing = usable ? calloc(1, sizeof *drawing) : NULL;
    if (drawing) {
        drawing->cairo = cairo_create(surface);
        drawing->layout = pango_cairo_create_layout(drawing->cairo);
        cairo_scale(drawing->cairo, scale, scale);

        /* Text keeps its proportions at any scale, and has no coloured fringes. */
        PangoContext *context = pango_layout_get_context(drawing->layout);
        cairo_font_options_t *options = cairo_font_options_create();
        cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
        cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
        cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
        pango_cairo_context_set_font_options(context, options);
        pango_context_set_round_glyph_positions(context, false);
        cairo_font_options_destroy(options);
    }
    cairo_surface_destroy(surface);
    return drawing;
}

static struct drawing *open_pixels(int width, int height, double scale)
{
    return open_on(cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height), scale);
}

static struct drawing *open_pdf(FILE *stream, double width, double height)
{
    return open_on(cairo_pdf_surface_create_for_stream(write_bytes, stream, width, height), 1);
}

static void choose_color(cairo_t *cairo, uint32_t rgb)
{
    cairo_set_source_rgb(cairo, (rgb >> 16) / 255.0, (rgb >> 8 & 0xFF) / 255.0,
                         (rgb & 0xFF) / 255.0);
}

static void draw_box(void *context, const struct box *box)
{
    cairo_t *cairo = ((struct drawing *)context)->cairo;
    const struct rect rect = box->rect;
    const double radius = fmin(box->radius, fmin(rect.width, rect.height) / 2);
    choose_color(cairo, box->rgb);
    if (radius == 0)
        cairo_rectangle(cairo, rect.x, rect.y, rect.width, rect.height);
    for (int corner = 0; radius > 0 && corner < 4; corner++) { /* clockwise from the bottom right */
        const double x = corner == 0 || corner == 3 ? rect.width - radius : radius;
        const double y = corner < 2 ? rect.height - radius : radius;
        cairo_arc(cairo, rect.x + x, rect.y + y, radius, corner * G_PI_2, (corner + 1) * G_PI_2);
    }
    cairo_fill(cairo);
}

static void draw_label(void *context, const struct label *label)
{
    struct drawing *drawing = context;
    PangoFontDescription *font = pango_font_description_new();
    pango_font_description_set_family_static(font, label->width > 0 ? "Monospace"
                                                                    : "Helvetica,Arial,Sans");
    pango_font_description_set_weight(font, label->light ? PANGO_WEIGHT_NORMAL : PANGO_WEIGHT_BOLD);
    pango_font_description_set_absolute_size(font, label->size * PANGO_SCALE);
    pango_layout_set_font_description(drawing->layout, font);
    pango_font_description_free(font);
    pango_layout_set_text(drawing->layout, label->words.text, -1);
    drawing->lacked_a_font |= pango_layout_get_unknown_glyphs_count(drawing->layout) > 0;

    int units = 0;
    pango_layout_get_size(drawing->layout, &units, NULL);
    const double width = pango_units_to_double(units);
    cairo_save(drawing->cairo);
    choose_color(drawing->cairo, label->rgb);
    cairo_move_to(drawing->cairo, label->x - width * (int)label->anchor / 2, label->baseline);
    if (label->width > 0 && width > label->width)
        cairo_scale(drawing->cairo, label->width / width, 1);
    pango_cairo_show_layout_line(drawing->cairo,
                                 pango_layout_get_line_readonly(drawing->layout, 0));
    cairo_new_path(drawing->cairo);
    cairo_restore(drawing->cairo);
}

static void begin_group(void *context, struct group group)
{
    cairo_t *cairo = ((struct drawing *)context)->cairo;
    cairo_save(cairo);
    cairo_translate(cairo, group.x, group.y);
    cairo_scale(cairo, group.scale, group.scale);
}

static void end_group(void *context)
{
    cairo_restore(((struct drawing *)context)->cairo);
}

static struct pen pen_of(struct drawing *drawing)
{
    return (struct pen){draw_box, draw_label, begin_group, end_group, drawing};
}

static const uint32_t *pixels_of(struct drawing *drawing)
{
    cairo_surface_t *surface = cairo_get_target(drawing->cairo);
    cairo_surface_flush(surface);
    return (const void *)cairo_image_surface_get_data(surface);
}

static bool write_png(struct drawing *drawing, FILE *stream)
{
    return cairo_surface_write_to_png_stream(cairo_get_target(drawing->cairo), write_bytes,
                                             stream) == CAIRO_STATUS_SUCCESS;
}

static void turn_page(struct drawing *drawing)
{
    cairo_show_page(drawing->cairo);
}

static bool lacked_a_font(const struct drawing *drawing)
{
    return drawing->lacked_a_font;
}

const struct graphics module_graphics = {
    .open_pixels = open_pixels,
    .open_pdf = open_pdf,
    .pen = pen_of,
    .pixels = pixels_of,
    .write_png = write_png,
    .turn_page = turn_page,
    .lacked_a_font = lacked_a_font,
    .close = close_drawing,
};
