/* The selection, and for the chosen traveller its shore and the ways in which it can leave. */
#include "engine/travel/step.h"
#include "ui/map/layers/layers.h"
#include "ui/map/markers.h"

#define FAR_MARKER_SIZE 22.0

static void put_shore(const Painter *painter, Point centre, Direction shore)
{
    double width = painter->viewport->hex_width;
    path_hex_side(painter->cr, centre, width, shore);
    cairo_set_line_cap(painter->cr, CAIRO_LINE_CAP_ROUND);
    stroke_with_rim(painter->cr, painter->palette->ours, CLAMP(width / 8, 5, 12),
                    painter->palette->halo, 1.25);
}

static void put_departures(const Painter *painter, Point centre, DirectionSet departures)
{
    double width = painter->viewport->hex_width;
    double size = CLAMP(width / 4.6, 10, 22);
    path_side_arrows(painter->cr, centre, departures, 0.55 * width + 0.6 * size, size, false);
    fill_with_rim(painter->cr, painter->palette->ours, painter->palette->halo, 1.25);
}

void layer_traveller(const Painter *painter, Labels *labels)
{
    const Scene *scene = painter->scene;
    for (guint i = 0; i < scene->selection->len; i++)
        painter_outline(painter, g_array_index(scene->selection, Coord, i), painter->palette->ours);

    const Traveller *traveller = scene->traveller;
    Point centre;
    if (!traveller || !painter_locate(painter, traveller->at, &centre))
        return;
    if (painter->viewport->detail < DETAIL_REGIONS) {
        /* All others are in groups. */
        labels_claim(labels, box_around(centre, FAR_MARKER_SIZE, FAR_MARKER_SIZE));
        marker_put(painter, traveller->mode == TRAVEL_SAILING ? MARKER_OUR_SHIP : MARKER_OUR_UNIT,
                   centre, FAR_MARKER_SIZE, 1);
        return;
    }
    painter_outline(painter, traveller->at, painter->palette->ours);
    if (traveller->shore != DIRECTION_NONE)
        put_shore(painter, centre, traveller->shore);
    put_departures(painter, centre, step_departures(scene->world, traveller));
}
