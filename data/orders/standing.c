#include "data/orders/standing.h"

#include "data/orders/movement.h"
#include "engine/plans/adopt.h"
#include "engine/plans/track.h"
#include "engine/travel/pace.h"

#include <glib/gi18n.h>
#include <string.h>

const char *standing_long_order(const World *world, const OrderFile *file, const Unit *unit)
{
    const UnitOrders *named = file ? order_file_find_unit(file, unit->id) : NULL;
    if (named) {
        const Order *order = order_file_long_order(file, named);
        return order ? order->text : NULL;
    }
    bool in_temp = false;
    for (uint32_t i = 0; i < unit->orders.count; i++) {
        const char *order = g_ptr_array_index(world->orders, unit->orders.first + i);
        Keyword keyword = order_keyword(order, world->locale, NULL);
        in_temp = keyword == KEYWORD_MAKE_TEMP || (in_temp && keyword != KEYWORD_END);
        if (!in_temp && keyword_is_long(keyword))
            return order;
    }
    return NULL;
}

/* The marks of an order, and its keyword if that takes a step; else KEYWORD_NONE. */
static Keyword read_order(const World *world, const char *order, GByteArray *marks)
{
    Keyword keyword = order ? order_keyword(order, world->locale, NULL) : KEYWORD_NONE;
    if (keyword_is_movement(keyword))
        movement_parse(order, world->locale, marks, NULL, NULL);
    return marks->len > 0 && marks->data[0] != COURSE_WEEK_END ? keyword : KEYWORD_NONE;
}

bool standing_order_moves(const World *world, const OrderFile *file, const Unit *unit)
{
    g_autoptr(GByteArray) marks = g_byte_array_new();
    return read_order(world, standing_long_order(world, file, unit), marks) != KEYWORD_NONE;
}

bool standing_has_route(const World *world, const Unit *unit)
{
    const char *order = standing_long_order(world, NULL, unit);
    return order && order_keyword(order, world->locale, NULL) == KEYWORD_ROUTE;
}

Route *standing_route_of(const World *world, const Unit *unit, const char *order)
{
    g_autoptr(GByteArray) marks = g_byte_array_new();
    if (read_order(world, order, marks) != KEYWORD_ROUTE)
        return NULL;
    Traveller traveller = traveller_of_unit(world, unit, NULL);
    g_auto(Track) track = track_order(world, &traveller, marks, true);
    return g_steal_pointer(&track.route);
}

/* NULL unless the order is a ROUTE that nothing stops. */
static Route *follow_route(const World *world, const Unit *unit, const char *order)
{
    g_autoptr(GByteArray) marks = g_byte_array_new();
    if (order_keyword(order, world->locale, NULL) != KEYWORD_ROUTE ||
        !movement_parse(order, world->locale, marks, NULL, NULL))
        return NULL;
    Traveller traveller = traveller_of_unit(world, unit, NULL);
    g_auto(Track) track = track_order(world, &traveller, marks, true);
    return track.refusal == REFUSAL_NONE ? g_steal_pointer(&track.route) : NULL;
}

bool standing_routes_agree(const World *world, const Unit *unit, const char *a, const char *b)
{
    g_autoptr(Route) first = follow_route(world, unit, a);
    g_autoptr(Route) second = first ? follow_route(world, unit, b) : NULL;
    return second && first->lap_start == second->lap_start &&
           first->course->len == second->course->len &&
           memcmp(first->course->data, second->course->data, first->course->len) == 0;
}

GPtrArray *standing_routes(const World *world)
{
    GPtrArray *routes = g_ptr_array_new_with_free_func((GDestroyNotify)route_unref);
    for (guint i = 0; i < world->units->len; i++) {
        const Unit *unit = world_unit_at(world, i);
        Route *route = world_is_ours(world, unit)
                           ? standing_route_of(world, unit, standing_long_order(world, NULL, unit))
                           : NULL;
        if (route)
            g_ptr_array_add(routes, route);
    }
    return routes;
}

GPtrArray *standing_routes_after(const Forecast *forecast)
{
    const World *world = forecast->start;
    GPtrArray *routes = g_ptr_array_new_with_free_func((GDestroyNotify)route_unref);
    for (guint i = 0; i < forecast->units->len; i++) {
        const UnitForecast *fate = &g_array_index(forecast->units, UnitForecast, i);
        const Unit *unit = world_find_unit(world, fate->unit);
        Route *route = unit && fate->long_order
                           ? standing_route_of(world, unit, fate->long_order->text)
                           : NULL;
        if (route)
            g_ptr_array_add(routes, route);
    }
    return routes;
}

Plan *standing_route_adopt(Planner *planner, const Unit *unit, const char *order, GError **error)
{
    const World *world = planner_world(planner);
    g_autoptr(GByteArray) marks = g_byte_array_new();
    if (world_is_ours(world, unit) && read_order(world, order, marks) == KEYWORD_ROUTE)
        return plan_adopt(planner, unit, marks, error);
    fail_no_route(error, _("The report shows no ROUTE that moves unit %s."),
                  id_text(unit->id).text);
    return NULL;
}
