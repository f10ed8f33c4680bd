/* Where all routes have their travellers after a given number of weeks. */
#include "ui/map/layers/layers.h"
#include "ui/map/markers.h"

typedef struct {
    Coord at;
    RouteStyle style;
    bool sails;
} Position;

static Position position_after(const Route *route, RouteStyle style, int weeks)
{
    if (weeks == 0)
        return (Position){route->start, style, route->ship != ID_NONE};
    int week = weeks - 1;
    int n_weeks = route_weeks(route);
    if (week >= n_weeks)
        week = route->lap_start < 0
                   ? n_weeks - 1
                   : route->lap_start + (week - n_weeks) % (n_weeks - route->lap_start);
    const Leg *leg = route_leg(route, (guint)week);
    return (Position){leg->end, style, route->ship != ID_NONE && !leg->marching};
}

static int compare_positions(gconstpointer a, gconstpointer b)
{
    return coord_compare(((const Position *)a)->at, ((const Position *)b)->at);
}

static void put_position(const Painter *painter, Labels *labels, const Position *position,
                         guint count)
{
    Point centre;
    if (!painter_locate(painter, position->at, &centre))
        return;
    char number[16];
    g_snprintf(number, sizeof number, "%u", count);
    Badge badge = badge_new(painter, position->sails ? GLYPH_SHIP : GLYPH_PERSON,
                            count > 1 ? number : NULL, painter->palette->routes[position->style],
                            true, (int)MAX(1.2 * units_marker_size(painter->viewport), 22));
    if (labels_claim_near(labels, &centre, badge.width, badge.height))
        badge_put(painter, &badge, centre);
}

void layer_fleet(const Painter *painter, Labels *labels)
{
    const Scene *scene = painter->scene;
    if (scene->week < 0)
        return;
    g_autoptr(GArray) positions = g_array_new(FALSE, FALSE, sizeof(Position));
    for (RouteStyle style = 0; style < N_ROUTE_STYLES; style++) {
        for (guint i = 0; style != ROUTE_STYLE_HOVER && i < scene->routes[style]->len; i++) {
            Position position = position_after(scene->routes[style]->pdata[i], style, scene->week);
            g_array_append_val(positions, position);
        }
    }
    g_array_sort(positions, compare_positions);
    for (guint i = 0, count = 1; i < positions->len; i++, count++) {
        const Position *position = &g_array_index(positions, Position, i);
        if (i + 1 == positions->len || !coord_equal(position[1].at, position->at)) {
            put_position(painter, labels, position, count);
            count = 0;
        }
    }
}
