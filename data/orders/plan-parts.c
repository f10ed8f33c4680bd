#include "data/orders/plan-parts.h"

#include "data/orders/transport-orders.h"

GPtrArray *plan_parts(const World *world, const PlanStatus *status, ExportStyle style,
                      LaterWeeks later_weeks)
{
    if (status->plan->transport)
        return transport_orders_of(world, status, style, later_weeks);
    GPtrArray *parts = g_ptr_array_new_with_free_func((GDestroyNotify)planned_orders_free);
    const Unit *unit = world_find_unit(world, status->unit);
    if (!unit || !world_is_ours(world, unit))
        return parts;
    g_ptr_array_add(
        parts,
        planned_orders_new(unit, status->state == PLAN_ARRIVED ? PART_DONE : PART_LEAD, status));
    if (status->remaining)
        planned_orders_follow(parts->pdata[0], style, later_weeks, world->locale);
    return parts;
}
