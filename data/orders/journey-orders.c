/* What one plan asks of its units; see planned_orders_of(). */
#include "data/orders/planned-orders.h"
#include "data/orders/transport-orders.h"
#include "engine/travel/pace.h"

static bool must_leave(const World *world, const Unit *unit, const Leg *leg)
{
    if (!leg->marching || leg->n_steps == 0 || !leg->needs_leave)
        return leg->needs_leave;
    /* The leg speaks for all marchers, and most can simply walk off. */
    Adjustments on_foot = {.leave_ship = true};
    return traveller_of_unit(world, unit, &on_foot).must_leave;
}

static void plan_first_week(PlannedOrders *planned, const World *world, ExportStyle style,
                            LaterWeeks later_weeks)
{
    const Route *route = planned->status->remaining;
    planned_orders_move(planned, route, style, later_weeks, world->locale);
    if (must_leave(world, planned->unit, route_leg(route, 0)))
        planned_orders_add(planned, KEYWORD_LEAVE, false, NULL, world->locale);
}

static void add_part(GPtrArray *parts, const World *world, Id id, Part part,
                     const PlanStatus *status)
{
    const Unit *unit = world_find_unit(world, id);
    bool listed = false;
    for (guint i = 0; i < parts->len; i++)
        listed |= ((const PlannedOrders *)parts->pdata[i])->unit == unit;
    if (!listed && unit && world_is_ours(world, unit))
        g_ptr_array_add(parts, planned_orders_new(unit, part, status));
}

GPtrArray *planned_orders_of(const World *world, const PlanStatus *status, ExportStyle style,
                             LaterWeeks later_weeks)
{
    if (status->plan->transport)
        return transport_orders_of(world, status, style, later_weeks);
    GPtrArray *parts = g_ptr_array_new_with_free_func((GDestroyNotify)planned_orders_free);
    const GArray *marchers = status->plan->request->marchers;
    Part lead = status->state == PLAN_ARRIVED ? PART_DONE : PART_LEAD;
    add_part(parts, world, status->unit, lead, status);
    for (guint i = 0; i < marchers->len; i++)
        add_part(parts, world, g_array_index(marchers, Id, i),
                 status->landed || lead == PART_DONE ? lead : PART_STAY, status);
    const Ship *ship = status->landed ? world_find_ship(world, status->plan->ship) : NULL;
    if (ship)
        add_part(parts, world, ship->captain, PART_DONE, status);

    for (guint i = 0; status->remaining && i < parts->len; i++) {
        PlannedOrders *planned = parts->pdata[i];
        if (planned->part == PART_LEAD)
            plan_first_week(planned, world, style, later_weeks);
    }
    return parts;
}
