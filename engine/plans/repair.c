#include "engine/plans/repair.h"

#include "engine/plans/progress.h"
#include "engine/plans/rejoin.h"

#include <glib/gi18n.h>

/* A round of repairs. */
typedef struct {
    Planner *planner;
    const GPtrArray *statuses;
    GPtrArray *repairs;
    GPtrArray *present; /* the statuses, with the repairs so far */
} Workshop;

typedef bool (*FleetTest)(const World *world, const GPtrArray *members);

Route *plan_faster_route(Planner *planner, const PlanStatus *status)
{
    const Route *old = status->remaining;
    if (!old || status->plan->fleet != 0)
        return NULL;
    g_autoptr(Route) fresh = planner_route(planner, status->request, NULL, NULL);
    if (!fresh)
        return NULL;
    bool faster = route_weeks(fresh) < route_weeks(old) && fresh->cost <= old->cost;
    bool safer = fresh->dangers < old->dangers && fresh->cost < old->cost;
    return faster || safer ? g_steal_pointer(&fresh) : NULL;
}

char *plan_describe_faster(const PlanStatus *status, const Route *faster)
{
    g_autofree char *summary = route_summary(faster);
    if (route_weeks(faster) >= route_weeks(status->remaining))
        return g_strdup_printf(_("There is danger ahead, and a way round it: %s."), summary);
    if (faster->lap_start >= 0)
        return g_strdup(_("A faster way has opened for the loop."));
    return g_strdup_printf(_("A faster way has opened: it arrives in turn %d instead of %d."),
                           route_arrival_turn(faster), route_arrival_turn(status->remaining));
}

static char *describe_arrival(const Route *old, const Route *route)
{
    if (route->lap_start >= 0)
        return g_strdup_printf(_("It is back on its loop, and ends the lap in turn %d."),
                               route->first_turn +
                                   (route->lap_start > 0 ? route->lap_start : route_weeks(route)));
    if (route_arrival_turn(route) == route_arrival_turn(old))
        return g_strdup_printf(_("It still arrives in turn %d."), route_arrival_turn(route));
    return g_strdup_printf(_("It now arrives in turn %d instead of %d."), route_arrival_turn(route),
                           route_arrival_turn(old));
}

static void repair_free(gpointer data)
{
    Repair *repair = data;
    plan_status_unref(repair->before);
    g_clear_pointer(&repair->after, plan_unref);
    g_free(repair->message);
    g_free(repair);
}

static Workshop workshop_open(Planner *planner, const GPtrArray *statuses)
{
    GPtrArray *present = g_ptr_array_new_full(statuses->len, (GDestroyNotify)plan_status_unref);
    for (guint i = 0; i < statuses->len; i++)
        g_ptr_array_add(present, plan_status_ref(statuses->pdata[i]));
    return (Workshop){planner, statuses, g_ptr_array_new_with_free_func(repair_free), present};
}

static void workshop_close(Workshop *workshop)
{
    g_ptr_array_unref(workshop->repairs);
    g_ptr_array_unref(workshop->present);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Workshop, workshop_close)

/* Takes over `after` and `message`. */
static void add_repair(Workshop *workshop, PlanStatus *status, Plan *after, char *message)
{
    Repair *repair = g_new(Repair, 1);
    repair->before = plan_status_ref(status);
    repair->after = after;
    repair->message = message;
    g_ptr_array_add(workshop->repairs, repair);
}

/* Puts a new route in place of the old one. */
static void adopt_route(Workshop *workshop, PlanStatus *status, Route *route)
{
    const Plan *old = status->plan;
    g_autoptr(Plan) plan = plan_assemble(old, request_copy(status->request), route_ref(route));
    plan->arrived_turn = 0;

    /* The search does not know the plan, and may have chosen a mover that is not the plan's. */
    g_autoptr(PlanStatus) proof = plan_assess(workshop->planner, plan);
    if (proof->cause) {
        add_repair(workshop, status, NULL, g_strdup(proof->cause));
        return;
    }
    g_ptr_array_remove(workshop->present, status);
    g_ptr_array_add(workshop->present, g_steal_pointer(&proof));
    add_repair(workshop, status, g_steal_pointer(&plan),
               status->remaining && old->fleet == 0 ? plan_describe_faster(status, route)
                                                    : describe_arrival(old->route, route));
}

static void repair_alone(Workshop *workshop, PlanStatus *status)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Route) fresh = plan_needs_repair(status)
                                 ? planner_route(workshop->planner, status->request, NULL, &error)
                                 : plan_faster_route(workshop->planner, status);
    g_autoptr(Route) route = fresh ? rejoin_route(workshop->planner, status, fresh) : NULL;
    if (route)
        adopt_route(workshop, status, route);
    else if (error)
        add_repair(workshop, status, NULL, g_strdup(error->message));
}

/* Those of the fleet that are still on their way. */
static GPtrArray *members_of(const Workshop *workshop, guint32 fleet)
{
    GPtrArray *members = g_ptr_array_new();
    for (guint i = 0; i < workshop->statuses->len; i++) {
        PlanStatus *status = workshop->statuses->pdata[i];
        if (status->plan->fleet == fleet && status->request)
            g_ptr_array_add(members, status);
    }
    return members;
}

/* Whether the route had left the place of gathering behind by this turn. */
static bool has_met(const World *world, const Route *route, Coord meeting)
{
    guint elapsed = (guint)MAX(0, world->turn - route->first_turn);
    for (guint done = 0; done < MIN(elapsed, route->legs->len); done++)
        if (coord_equal(progress_place(route, done), meeting) &&
            route_leg(route, done)->n_steps > 0)
            return true;
    return false;
}

static void repair_fleet(Workshop *workshop, const GPtrArray *members)
{
    const Plan *first = ((const PlanStatus *)members->pdata[0])->plan;
    FleetTerms terms = first->terms;
    if (terms.has_meeting && has_met(planner_world(workshop->planner), first->route, terms.meeting))
        terms.has_meeting = false;

    g_autoptr(GPtrArray) requests = g_ptr_array_new();
    for (guint i = 0; i < members->len; i++)
        g_ptr_array_add(requests, ((const PlanStatus *)members->pdata[i])->request);
    g_autoptr(GPtrArray) others = plans_routes_outside(workshop->present, requests);
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) routes = fleet_plan(workshop->planner, requests, &terms, others, &error);
    if (!routes && terms.arrival_turn != 0) {
        /* Late together is nearer to what was asked for than no plan. */
        terms.arrival_turn = 0;
        routes = fleet_plan(workshop->planner, requests, &terms, others, NULL);
    }

    guint first_repair = workshop->repairs->len;
    for (guint i = 0; i < members->len; i++) {
        if (routes)
            adopt_route(workshop, members->pdata[i], routes->pdata[i]);
        else
            add_repair(workshop, members->pdata[i], NULL, g_strdup(error->message));
        Repair *repair = workshop->repairs->pdata[first_repair + i];
        if (repair->after)
            repair->after->terms = terms;
    }
}

static bool any_needs_repair(const World *world G_GNUC_UNUSED, const GPtrArray *members)
{
    for (guint i = 0; i < members->len; i++)
        if (plan_needs_repair(members->pdata[i]))
            return true;
    return false;
}

static bool window_is_due(const World *world, const GPtrArray *members)
{
    const Plan *first = ((const PlanStatus *)members->pdata[0])->plan;
    return first->terms.window > 0 && first->route->first_turn < world->turn &&
           !any_needs_repair(world, members);
}

static void repair_fleets(Workshop *workshop, const PlanStatus *only, FleetTest is_due)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < workshop->statuses->len; i++) {
        const PlanStatus *status = workshop->statuses->pdata[i];
        guint32 fleet = status->plan->fleet;
        if (fleet == 0 || !status->request || (only && only->plan->fleet != fleet) ||
            !g_hash_table_add(seen, GUINT_TO_POINTER(fleet)))
            continue;
        g_autoptr(GPtrArray) members = members_of(workshop, fleet);
        if (is_due(planner_world(workshop->planner), members))
            repair_fleet(workshop, members);
    }
}

GPtrArray *plans_repair(Planner *planner, const GPtrArray *statuses, const PlanStatus *only)
{
    g_auto(Workshop) workshop = workshop_open(planner, statuses);
    /* Fleets come last, since they keep clear of everybody else. */
    for (guint i = 0; i < statuses->len; i++) {
        PlanStatus *status = statuses->pdata[i];
        if (status->plan->fleet == 0 && (!only || only == status))
            repair_alone(&workshop, status);
    }
    repair_fleets(&workshop, only, any_needs_repair);
    return g_ptr_array_ref(workshop.repairs);
}

GPtrArray *plans_move_windows(Planner *planner, const GPtrArray *statuses)
{
    g_auto(Workshop) workshop = workshop_open(planner, statuses);
    repair_fleets(&workshop, NULL, window_is_due);
    return g_ptr_array_ref(workshop.repairs);
}

GPtrArray *repairs_plans(const GPtrArray *repairs)
{
    GPtrArray *plans = plan_array_new();
    for (guint i = 0; i < repairs->len; i++) {
        const Repair *repair = repairs->pdata[i];
        if (repair->after)
            g_ptr_array_add(plans, plan_ref(repair->after));
    }
    return plans;
}
