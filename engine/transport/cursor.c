#include "engine/transport/cursor.h"

#include <glib/gi18n.h>

Cursor cursor_new(Timeline *timeline, const Traveller *traveller, RegionId start)
{
    return (Cursor){timeline, traveller, {start, traveller->shore}, 0, traveller->must_leave};
}

void cursor_act(Cursor *cursor, ActionKind kind, Id other, Lot lot)
{
    timeline_add_action(cursor->timeline, (Action){cursor->week, kind, other, lot});
}

void cursor_leave(Cursor *cursor)
{
    if (cursor->must_leave)
        cursor_act(cursor, ACTION_LEAVE, ID_NONE, (Lot){0});
    cursor->must_leave = false;
}

bool cursor_move(Cursor *cursor, Gait *gait, Spot to, bool delivers, GError **error)
{
    if (to.region == cursor->spot.region &&
        ((int)to.shore == ANY_SHORE || to.shore == cursor->spot.shore))
        return true;
    Stretch stretch = {cursor->spot, to.region, (int)to.shore, cursor->week, delivers};
    Route *route = gait_route(gait, cursor->traveller, stretch);
    if (!route) {
        const Query *query = gait_query(gait);
        g_autofree char *place =
            world_describe_place(query->world, chart_coord(query->chart, to.region));
        return fail_no_route(error, _("The unit %s finds no way to %s."),
                             id_text(cursor->traveller->unit).text, place);
    }
    cursor_leave(cursor);
    route->unit = cursor->timeline->unit;
    g_ptr_array_add(cursor->timeline->routes, route);
    cursor->week += route_weeks(route);
    cursor->spot = (Spot){to.region, route_leg(route, route->legs->len - 1)->shore};
    return true;
}
