/* What a search knows of each region: f at the top left, g and h below, and the way back. */
#include "ui/map/layers/layers.h"
#include "ui/map/stamp.h"
#include "ui/map/text.h"

/* In screen points: narrower regions have no room for numbers. */
#define NUMBERS_WIDTH_MIN 46.0

static void draw_arrow(cairo_t *cr, const Stamp *stamp, const Palette *palette)
{
    cairo_rotate(cr, hex_side_angle(stamp->variant));
    set_colour(cr, palette->ink, 1);
    cairo_move_to(cr, -0.4 * stamp->size, 0);
    cairo_line_to(cr, 0.2 * stamp->size, 0);
    cairo_set_line_width(cr, MAX(stamp->size / 14, 1));
    cairo_stroke(cr);
    path_arrowhead(cr, (Point){0.25 * stamp->size, 0}, 0, 0.45 * stamp->size);
    cairo_fill(cr);
}

/* In weeks, flush with the side of the region that `corner` points to. */
static void put_cost(const Painter *painter, Point centre, Point corner, Face face, Cost cost)
{
    double width = painter->viewport->hex_width;
    char number[16];
    g_snprintf(number, sizeof number, "%.3g", (double)cost / COST_WEEK);
    TextStyle style = {face, (int)CLAMP(width / 6, 9, 18), .colour = painter->palette->ink};
    Text *text = text_lay_out(painter, style, number);
    text_put(painter, text,
             (Point){centre.x + corner.x * (0.35 * width - text_width(text) / 2),
                     centre.y + corner.y * 0.21 * width});
}

void layer_trace(const Painter *painter)
{
    if (!painter->scene->trace || painter->viewport->detail < DETAIL_REGIONS)
        return;
    bool numbers = painter->viewport->hex_width >= NUMBERS_WIDTH_MIN;
    double size = painter->viewport->hex_width * (numbers ? 0.28 : 0.5);
    for (RegionWalk walk = painter_walk(painter); region_walk_next(&walk);) {
        const TraceEvent *event = g_hash_table_lookup(painter->scene->traced, &walk.region->at);
        if (event && event->parent != DIRECTION_NONE) {
            Stamp stamp = {draw_arrow, size, 0.55 * size, .variant = event->parent};
            stamp_put(painter, &stamp, walk.centre);
        }
        if (event && numbers) {
            put_cost(painter, walk.centre, (Point){-1, -1}, FACE_BOLD, event->g + event->h);
            put_cost(painter, walk.centre, (Point){-1, 1}, FACE_PLAIN, event->g);
            put_cost(painter, walk.centre, (Point){1, 1}, FACE_PLAIN, event->h);
        }
    }
}
