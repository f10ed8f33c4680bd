#include "engine/plans/upkeep.h"

#include "engine/plans/replan.h"

static Plan *copy_plan(const Plan *plan)
{
    return plan_assemble(plan, request_copy(plan->request), route_ref(plan->route));
}

/* The plan with what must outlast this turn's report, or NULL if there is nothing to note. */
static Plan *note_changes(const World *world, GHashTable *plan_of_key, const PlanStatus *status)
{
    Plan *plan = NULL;
    Id ship = status->state == PLAN_LOST ? plan_renumbered_ship(status->plan, world) : ID_NONE;
    if (ship != ID_NONE && !g_hash_table_contains(plan_of_key, GINT_TO_POINTER(-ship))) {
        plan = copy_plan(status->plan);
        plan->ship = ship;
        plan->request->adjustments.ship = ID_NONE;
    } else if (status->state == PLAN_ARRIVED && status->plan->arrived_turn == 0) {
        plan = copy_plan(status->plan);
        plan->arrived_turn = world->turn;
    }
    return plan;
}

GHashTable *plans_upkeep(Planner *planner, const GPtrArray *statuses)
{
    g_autoptr(GHashTable) plan_of_key = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < statuses->len; i++) {
        Plan *plan = ((const PlanStatus *)statuses->pdata[i])->plan;
        g_hash_table_insert(plan_of_key, GINT_TO_POINTER(plan_key(plan)), plan);
    }
    GHashTable *updates = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)plan_unref);
    for (guint i = 0; i < statuses->len; i++) {
        const PlanStatus *status = statuses->pdata[i];
        Plan *plan = note_changes(planner_world(planner), plan_of_key, status);
        if (plan)
            g_hash_table_insert(updates, status->plan, plan);
    }
    g_autoptr(GPtrArray) revisions =
        plans_replan(planner, statuses, &(Replan){.reason = REPLAN_WINDOW});
    g_autoptr(GPtrArray) moved = revisions_plans(revisions);
    for (guint i = 0; i < moved->len; i++) {
        Plan *plan = moved->pdata[i];
        Plan *old = g_hash_table_lookup(plan_of_key, GINT_TO_POINTER(plan_key(plan)));
        if (old)
            g_hash_table_insert(updates, old, plan_ref(plan));
    }
    return updates;
}
