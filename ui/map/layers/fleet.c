/* Where all routes have their travellers after a given number of weeks, and where they end. */
#include "ui/map/layers/layers.h"
#include "ui/map/markers.h"

typedef struct {
    Coord at;
    bool sails;
} Position;

static Position position_after(const Route *route, int weeks)
{
    if (weeks == 0)
        return (Position){route->start, route->ship != ID_NONE};
    const Leg *leg = route_leg(route, route_weeks_done(route, (guint)weeks) - 1);
    return (Position){leg->end, route->ship != ID_NONE && !leg->marching};
}

static int compare_positions(gconstpointer a, gconstpointer b)
{
    const Position *one = a, *other = b;
    int order = coord_compare(one->at, other->at);
    return order != 0 ? order : other->sails - one->sails;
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
                            count > 1 ? number : NULL, painter->palette->ink, false,
                            (int)MAX(1.3 * units_marker_size(painter->viewport), 24));
    if (labels_claim_near(labels, &centre, badge.width, badge.height))
        badge_put(painter, &badge, centre);
}

static void add_routes(const Painter *painter, GArray *positions)
{
    const Scene *scene = painter->scene;
    for (RouteStyle style = 0; style < N_ROUTE_STYLES; style++) {
        for (guint i = 0; style != ROUTE_STYLE_HOVER && i < scene->routes[style]->len; i++) {
            const Route *route = g_ptr_array_index(scene->routes[style], i);
            Position position = position_after(route, scene->week);
            g_array_append_val(positions, position);
            painter_outline(painter, position_after(route, route_weeks(route)).at,
                            painter->palette->routes[style]);
        }
    }
}

/* A ship stands for those aboard. */
static void add_transport(const Transport *transport, int weeks, GArray *positions)
{
    weeks = MIN(weeks, transport->weeks);
    for (guint i = 0; i < transport->timelines->len; i++) {
        const Timeline *timeline = transport_timeline(transport, i);
        bool is_aboard = weeks > 0 && timeline->role == ROLE_PASSENGER &&
                         timeline_week(timeline, weeks - 1)->ship != ID_NONE;
        Position position = {timeline_place(timeline, weeks), timeline->role == ROLE_SHIP};
        if (timeline->role != ROLE_DEPOT && !is_aboard)
            g_array_append_val(positions, position);
    }
}

void layer_fleet(const Painter *painter, Labels *labels)
{
    const Scene *scene = painter->scene;
    if (scene->week < 0)
        return;
    g_autoptr(GArray) positions = g_array_new(FALSE, FALSE, sizeof(Position));
    if (scene->transport)
        add_transport(scene->transport, scene->week, positions);
    else
        add_routes(painter, positions);
    g_array_sort(positions, compare_positions);
    for (guint i = 0, count = 1; i < positions->len; i++, count++) {
        const Position *position = &g_array_index(positions, Position, i);
        if (i + 1 == positions->len || compare_positions(position, position + 1) != 0) {
            put_position(painter, labels, position, count);
            count = 0;
        }
    }
}
