/* The number of each week where it ends, with waits and warning signs. */
#include "ui/map/layers/layers.h"
#include "ui/map/markers.h"

/* Weeks that end in one place, one after the other. */
typedef struct {
    guint first, last;
    unsigned warnings;
} Stay;

static Stay stay_ending_in(const Route *route, guint last)
{
    Stay stay = {last, last, route_leg(route, last)->warnings};
    while (stay.first > 0 && route_leg(route, stay.first)->n_steps == 0)
        stay.warnings |= route_leg(route, --stay.first)->warnings;
    return stay;
}

/* Weeks count from this turn, so a transport's later routes go on counting, and the past weeks of a
 * plan that is off course have no number. A chosen track of the past counts from its start. */
static int first_number(const Scene *scene, const Route *route, RouteStyle style)
{
    int ahead = route->first_turn - scene->world->turn;
    return 1 + (style == ROUTE_STYLE_ATTENTION ? ahead : MAX(ahead, 0));
}

static Badge stay_badge(const Painter *painter, const Route *route, RouteStyle style, Stay stay)
{
    bool arrives = stay.last + 1 == route->legs->len;
    bool waits = route_leg(route, stay.last)->n_steps == 0;
    double height = MAX(units_marker_size(painter->viewport), 18);
    height =
        route_style_is_strong(style) ? MIN(height, 28) + (arrives ? 3 : 0) : MIN(0.8 * height, 20);

    guint first_week = (guint)MAX(first_number(painter->scene, route, style) + (int)stay.first, 1);
    guint last_week = (guint)(first_number(painter->scene, route, style) + (int)stay.last);
    char text[32];
    if (first_week == last_week)
        g_snprintf(text, sizeof text, "%u", last_week);
    else
        g_snprintf(text, sizeof text, "%u–%u", first_week, last_week);
    bool hollow = style != ROUTE_STYLE_ACTIVE && !arrives;
    return badge_new(painter, waits ? GLYPH_PAUSE : GLYPH_NONE, text,
                     painter->palette->routes[style], hollow, (int)height);
}

static void put_stay(const Painter *painter, Labels *labels, const Route *route, RouteStyle style,
                     Stay stay)
{
    const Viewport *viewport = painter->viewport;
    Coord at = route_leg(route, stay.last)->end;
    Point centre;
    if (!painter_locate(painter, at, &centre))
        return;
    bool strong = route_style_is_strong(style);
    bool near = viewport->detail >= DETAIL_REGIONS;
    Badge badge = stay_badge(painter, route, style, stay);
    RegionId region = world_find_region(painter->scene->world, at);
    if (near && region != REGION_NONE && units_cover_middle(painter, region))
        centre.y -= 0.45 * (units_marker_size(viewport) + badge.height);

    bool grave = stay.warnings & (WARNINGS_OF_DANGER | WARNING_STORM_OVERLOAD | WARNING_FIRE_WALL);
    bool has_sign =
        grave || (strong && style != ROUTE_STYLE_HOVER && near && stay.warnings & WARNING_OPEN_SEA);
    double sign_size = has_sign ? (grave ? 0.85 : 0.7) * badge.height : 0;
    double width = badge.width + 0.7 * sign_size;
    centre.x += 0.35 * sign_size;
    bool may_move = strong && (near || stay.last + 1 == route->legs->len);
    if (may_move ? !labels_claim_near(labels, &centre, width, badge.height)
                 : !labels_claim(labels, box_around(centre, width + 4, badge.height + 4)))
        return;

    badge_put(painter, &badge, (Point){centre.x - 0.35 * sign_size, centre.y});
    if (has_sign)
        marker_put(painter, grave ? MARKER_WARNING : MARKER_STORM,
                   (Point){centre.x + width / 2 - 0.4 * sign_size, centre.y - 0.3 * badge.height},
                   sign_size, 1);
}

/* Whether the active route has this week's number in the same place already. */
static bool repeats_active_route(const Scene *scene, const Route *route, guint week)
{
    const GPtrArray *active = scene->routes[ROUTE_STYLE_ACTIVE];
    const Route *other = active->len ? g_ptr_array_index(active, 0) : NULL;
    return other && week < other->legs->len &&
           coord_equal(route_leg(other, week)->end, route_leg(route, week)->end);
}

/* The ways of a transport cross and join. Its meeting places have their own numbers, and the weeks
 * of its marches would bury those of its voyages. */
static bool clutters_transport(const Transport *transport, const Route *route, guint week)
{
    Coord at = route_leg(route, week)->end;
    for (guint i = 0; i < transport->meetings->len; i++)
        if (coord_equal(g_array_index(transport->meetings, MeetingPlace, i).at, at))
            return true;
    bool sails = transport_timeline(transport, 0)->role == ROLE_SHIP;
    return sails && route->ship == ID_NONE;
}

void layer_weeks(const Painter *painter, Labels *labels, RouteStyle style)
{
    const Scene *scene = painter->scene;
    bool strong = route_style_is_strong(style);
    /* With travellers marked for one week, the numbers of all weeks are in the way. */
    if (scene->week != WEEK_NONE || !scene_shows_style(scene, style))
        return;
    /* Those of the others would be mistaken for the chosen traveller's. */
    if (!strong && (scene_has_focus(scene) || painter->viewport->detail < DETAIL_REGIONS))
        return;
    /* The many ways of a transport under the pointer would stack their numbers. */
    if (style == ROUTE_STYLE_HOVER && scene->routes[style]->len > 1)
        return;
    for (guint i = 0; i < scene->routes[style]->len; i++) {
        const Route *route = g_ptr_array_index(scene->routes[style], i);
        if (!strong && route->lap_start >= 0)
            continue;
        /* Backwards, since the arrival matters most where there is no room for all. */
        for (guint end = route->legs->len; end > 0;) {
            Stay stay = stay_ending_in(route, end - 1);
            bool is_wanted =
                style != ROUTE_STYLE_ACTIVE
                    ? !repeats_active_route(scene, route, stay.last)
                    : !scene->transport || !clutters_transport(scene->transport, route, stay.last);
            if (is_wanted && first_number(scene, route, style) + (int)stay.last > 0)
                put_stay(painter, labels, route, style, stay);
            end = stay.first;
        }
    }
}
