#include "data/plans/what-if.h"

#include "data/orders/standing.h"
#include "engine/plans/track.h"

static Plan *adopt(Planner *planner, const UnitForecast *fate)
{
    const Unit *unit = world_find_unit(planner_world(planner), fate->unit);
    return unit ? standing_route_adopt(planner, unit, fate->move->text, NULL) : NULL;
}

static GArray *find_pauses(const World *world, const UnitForecast *fate)
{
    GArray *places = g_array_new(FALSE, FALSE, sizeof(Coord));
    g_autoptr(GByteArray) marks = turn_order_course(fate->move);
    g_auto(Track) track = track_order(world, fate->traveller, marks, true);
    for (guint week = 0; track.route && week < track.route->legs->len; week++)
        if (track.paused->data[week])
            g_array_append_vals(places, &route_leg(track.route, week)->end, 1);
    return places;
}

static void weigh_route(Gains *gains, Planner *planner, const UnitForecast *fate)
{
    g_autoptr(Plan) real = adopt(planner, fate);
    g_autoptr(Plan) supposed = real ? NULL : adopt(gains_supposed_planner(gains), fate);
    if (!real && !supposed)
        return;
    g_autoptr(GArray) pauses = find_pauses(planner_world(planner), fate);
    gains_weigh_route(gains, real ? real : supposed, real != NULL, pauses);
}

Gains *what_if(Planner *planner, const Review *review, const Forecast *forecast,
               GArray *suppositions)
{
    Gains *gains = gains_new(planner, suppositions);
    g_autoptr(GHashTable) routed = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < forecast->units->len; i++) {
        const UnitForecast *fate = &g_array_index(forecast->units, UnitForecast, i);
        if (!fate->move)
            continue;
        g_hash_table_add(routed, GINT_TO_POINTER(fate->unit));
        const PlanStatus *status = review_find(review, fate->unit);
        if (fate->move->kind == ORDER_ROUTE && fate->traveller && (!status || !status->request))
            weigh_route(gains, planner, fate);
    }
    gains_weigh_plans(gains, review->statuses, routed);
    gains_finish(gains);
    return gains;
}
