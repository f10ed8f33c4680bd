#include "engine/plans/upkeep.h"

#include "engine/plans/progress.h"
#include "engine/plans/replan.h"
#include "engine/plans/transport-plan.h"

static Plan *copy_plan(const Plan *plan)
{
    return plan_assemble(plan, request_copy(plan->request), route_ref(plan->route));
}

/* New units in different regions may have shared an alias. The plan's is the nearest. */
static Id choose_successor(const World *world, const Plan *plan, const GArray *ids)
{
    guint elapsed = (guint)MAX(world->turn - plan->route->first_turn, 0);
    Coord place = route_place(plan->route, route_weeks_done(plan->route, elapsed));
    Id nearest = g_array_index(ids, Id, 0);
    int32_t least = G_MAXINT32;
    for (guint i = 0; i < ids->len; i++) {
        const Unit *unit = world_find_unit(world, g_array_index(ids, Id, i));
        int32_t distance =
            unit ? world_distance(world, place, world_region(world, unit->region)->at) : least;
        if (distance < least) {
            least = distance;
            nearest = unit->id;
        }
    }
    return nearest;
}

/* An alias holds only in the turn for which the plan was made. */
static bool renumber(const World *world, const Plan *plan, GHashTable *new_ids, int32_t turn,
                     Id *id)
{
    if (id_is_temp(*id) && turn != plan->route->first_turn + 1)
        return false;
    Id former = id_is_temp(*id) ? id_of_temp(id_temp_alias(*id), 0) : *id;
    const GArray *ids = g_hash_table_lookup(new_ids, GINT_TO_POINTER(former));
    if (ids)
        *id = choose_successor(world, plan, ids);
    return ids != NULL;
}

/* Gives the plans that were made before `turn` the ids that their units took then. */
static void renumber_plans(GHashTable *updates, const World *world, const GPtrArray *statuses,
                           GHashTable *new_ids, int32_t turn)
{
    for (guint i = 0; i < statuses->len; i++) {
        Plan *old = ((const PlanStatus *)statuses->pdata[i])->plan;
        /* A transport finds its members by itself. */
        if (old->transport || MAX(old->route->first_turn, old->renumbered_turn) >= turn)
            continue;
        g_autoptr(Plan) plan = copy_plan(old);
        GArray *marchers = plan->request->marchers;
        bool changed = renumber(world, old, new_ids, turn, &plan->request->unit);
        for (guint n = 0; n < marchers->len; n++)
            changed |= renumber(world, old, new_ids, turn, &g_array_index(marchers, Id, n));
        plan->renumbered_turn = turn;
        if (changed)
            g_hash_table_insert(updates, old, g_steal_pointer(&plan));
    }
}

static void note_new_id(GHashTable *new_ids, const Event *event)
{
    GArray *ids = g_hash_table_lookup(new_ids, GINT_TO_POINTER(event->former));
    if (!ids) {
        ids = g_array_new(FALSE, FALSE, sizeof(Id));
        g_hash_table_insert(new_ids, GINT_TO_POINTER(event->former), ids);
    }
    g_array_append_val(ids, event->unit);
}

/* A turn at a time, since one unit may take the id that another gives up. */
static void follow_units(GHashTable *updates, const World *world, const GPtrArray *statuses)
{
    g_autoptr(GHashTable) new_ids =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref);
    for (guint i = 0; i < world->events->len && g_hash_table_size(updates) == 0; i++) {
        const Event *event = &g_array_index(world->events, Event, i);
        if (event->kind == EVENT_RENUMBERED)
            note_new_id(new_ids, event);
        bool ends_turn = i + 1 == world->events->len || event[1].turn != event->turn;
        if (ends_turn && g_hash_table_size(new_ids) > 0) {
            renumber_plans(updates, world, statuses, new_ids, event->turn);
            g_hash_table_remove_all(new_ids);
        }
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
