/* What the player has asked for: stops, avoided regions, the target and the sides to land from. */
#include "ui/map/layers/layers.h"
#include "ui/map/markers.h"

static void put_landing_sides(const Painter *painter, Point centre, DirectionSet sides)
{
    double width = painter->viewport->hex_width;
    double size = CLAMP(width / 4.5, 10, 24);
    path_side_arrows(painter->cr, centre, sides, MAX(width / 2, 14) + size / 5, size, true);
    fill_with_rim(painter->cr, painter->palette->halo, painter->palette->routes[ROUTE_STYLE_ACTIVE],
                  2);
}

static void put_marker(const Painter *painter, Labels *labels, Marker marker, Coord at)
{
    double size = MAX(0.85 * units_marker_size(painter->viewport), 14);
    Point centre;
    if (!painter_locate(painter, at, &centre))
        return;
    labels_claim(labels, box_around(centre, size, size));
    marker_put(painter, marker, centre, size, 1);
}

void layer_request(const Painter *painter, Labels *labels)
{
    const Request *request = painter->scene->request;
    if (!request)
        return;
    Point centre;
    for (guint i = 0; i < request->avoid->len; i++) {
        Coord at = g_array_index(request->avoid, Coord, i);
        if (painter_locate(painter, at, &centre)) {
            path_hex(painter->cr, centre, painter->viewport->hex_width);
            set_colour(painter->cr, painter->palette->danger, 0.25);
            cairo_fill(painter->cr);
        }
        put_marker(painter, labels, MARKER_AVOIDED, at);
    }
    if (painter->scene->has_target && request->goal == GOAL_REGION &&
        painter_locate(painter, request->to, &centre)) {
        painter_outline(painter, request->to, painter->palette->routes[ROUTE_STYLE_ACTIVE]);
        put_landing_sides(painter, centre, request->land_from);
    }
    for (guint i = 0; i < request->stops->len; i++) {
        const Stop *stop = &g_array_index(request->stops, Stop, i);
        put_marker(painter, labels, stop->halts ? MARKER_HALT : MARKER_WAYPOINT, stop->at);
    }
}
