#include "engine/plans/upkeep.h"

#include "engine/plans/replan.h"
#include "engine/plans/transport-plan.h"
#include "engine/world/events.h"

/* A transport finds its members by itself. */
static void follow_units(GHashTable *updates, const World *world, const GPtrArray *statuses)
{
    for (guint i = 0; i < statuses->len; i++) {
        Plan *old = ((const PlanStatus *)statuses->pdata[i])->plan;
        const Route *route = old->route;
        guint elapsed = (guint)MAX(world->turn - route->first_turn, 0);
        Coord place = route_place(route, route_weeks_done(route, elapsed));
        Id unit = world_present_id(world, old->request->unit,
                                   MAX(route->first_turn, old->renumbered_turn), &place);
        if (old->transport || unit == old->request->unit)
            continue;
        Plan *plan = plan_copy(old);
        plan->request->unit = unit;
        plan->renumbered_turn = world->turn;
        g_hash_table_insert(updates, old, plan);
    }
}

/* Notes what must outlast this turn's report: an arrival, the new id of a ship, or how far a
 * transport has got. */
static void note_changes(GHashTable *updates, const World *world, const GPtrArray *statuses,
                         GHashTable *plan_of_key)
{
    for (guint i = 0; i < statuses->len; i++) {
        const PlanStatus *status = statuses->pdata[i];
        Plan *plan = NULL;
        Id ship = status->state == PLAN_LOST ? plan_renumbered_ship(status->plan, world) : ID_NONE;
        if (ship != ID_NONE && !g_hash_table_contains(plan_of_key, GINT_TO_POINTER(-ship))) {
            plan = plan_copy(status->plan);
            plan->ship = ship;
            plan->request->adjustments.ship = ID_NONE;
            plan_divide_march(plan);
        } else if (status->state == PLAN_ARRIVED && status->plan->arrived_turn == 0 &&
                   world->turn != 0) {
            plan = plan_copy(status->plan);
            plan->arrived_turn = world->turn;
        } else if (status->transport && !plan_is_routed(status) &&
                   status->plan->transport->first_turn < world->turn) {
            plan = plan_of_transport(world, status->transport, status->plan);
        }
        if (plan)
            g_hash_table_insert(updates, status->plan, plan);
    }
}

static void move_windows(GHashTable *updates, Planner *planner, const GPtrArray *statuses,
                         GHashTable *plan_of_key)
{
    g_autoptr(GPtrArray) revisions =
        plans_replan(planner, statuses, &(Replan){.reason = REPLAN_WINDOW});
    g_autoptr(GPtrArray) moved = revisions_plans(revisions);
    for (guint i = 0; i < moved->len; i++) {
        Plan *plan = moved->pdata[i];
        Plan *old = g_hash_table_lookup(plan_of_key, GINT_TO_POINTER(plan_key(plan)));
        if (old)
            g_hash_table_insert(updates, old, plan_ref(plan));
    }
}

GHashTable *plans_upkeep(Planner *planner, const GPtrArray *statuses)
{
    g_autoptr(GHashTable) plan_of_key = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < statuses->len; i++) {
        Plan *plan = ((const PlanStatus *)statuses->pdata[i])->plan;
        g_hash_table_insert(plan_of_key, GINT_TO_POINTER(plan_key(plan)), plan);
    }
    GHashTable *updates = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)plan_unref);
    follow_units(updates, planner_world(planner), statuses);
    if (g_hash_table_size(updates) == 0)
        note_changes(updates, planner_world(planner), statuses, plan_of_key);
    if (g_hash_table_size(updates) == 0)
        move_windows(updates, planner, statuses, plan_of_key);
    return updates;
}
