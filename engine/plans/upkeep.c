#include "engine/plans/upkeep.h"

#include "engine/plans/replan.h"
#include "engine/plans/transport-plan.h"
#include "engine/world/events.h"

static Plan *copy_plan(const Plan *plan)
{
    return plan_assemble(plan, request_copy(plan->request), route_ref(plan->route));
}

static bool renumber(const World *world, const Plan *plan, Id *id)
{
    const Route *route = plan->route;
    guint elapsed = (guint)MAX(world->turn - route->first_turn, 0);
    Coord place = route_place(route, route_weeks_done(route, elapsed));
    Id former = *id;
    *id = world_present_id(world, former, MAX(route->first_turn, plan->renumbered_turn), &place);
    return *id != former;
}

/* A transport finds its members by itself. */
static void follow_units(GHashTable *updates, const World *world, const GPtrArray *statuses)
{
    for (guint i = 0; i < statuses->len; i++) {
        Plan *old = ((const PlanStatus *)statuses->pdata[i])->plan;
        if (old->transport)
            continue;
        g_autoptr(Plan) plan = copy_plan(old);
        GArray *marchers = plan->request->marchers;
        bool changed = renumber(world, old, &plan->request->unit);
        for (guint n = 0; n < marchers->len; n++)
            changed |= renumber(world, old, &g_array_index(marchers, Id, n));
        plan->renumbered_turn = world->turn;
        if (changed)
            g_hash_table_insert(updates, old, g_steal_pointer(&plan));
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
            plan = copy_plan(status->plan);
            plan->ship = ship;
            plan->request->adjustments.ship = ID_NONE;
        } else if (status->state == PLAN_ARRIVED && status->plan->arrived_turn == 0 &&
                   world->turn != 0) {
            plan = copy_plan(status->plan);
            plan->arrived_turn = world->turn;
        } else if (status->transport && status->plan->transport->first_turn < world->turn) {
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
