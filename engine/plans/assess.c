/* Follows a plan into a later report; see plan_assess(). */
#include "engine/plans/route-status.h"
#include "engine/plans/transport-status.h"

PlanStatus *plan_assess(Planner *planner, Plan *plan)
{
    PlanStatus *status = plan_status_new(plan, planner_world(planner));
    if (plan->transport)
        transport_assess(planner, status);
    else
        route_assess(planner, status);
    return status;
}

GPtrArray *plans_assess(Planner *planner, const GPtrArray *plans)
{
    GPtrArray *statuses = g_ptr_array_new_full(plans->len, (GDestroyNotify)plan_status_unref);
    for (guint i = 0; i < plans->len; i++)
        g_ptr_array_add(statuses, plan_assess(planner, plans->pdata[i]));
    return statuses;
}
