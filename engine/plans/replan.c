#include "engine/plans/replan.h"

#include "engine/plans/progress.h"
#include "engine/plans/rejoin.h"
#include "engine/plans/transport-plan.h"
#include "engine/plans/transport-status.h"

#include <glib/gi18n.h>

/* One call of plans_replan(). */
typedef struct {
    Planner *planner;
    const Replan *replan;
    GHashTable *chosen; /* the units of Replan.units; NULL for all */
    GHashTable *routes; /* by unit, the Route that it will take, for fleets to keep clear of */
    GPtrArray *revisions;
    guint n_left;
    GHashTable *busy;  /* the units that no transport may take */
    GHashTable *taken; /* those of them that are in a transport of this round */
} Round;

static void revision_free(gpointer data)
{
    Revision *revision = data;
    g_clear_pointer(&revision->plan, plan_unref);
    g_free(revision->message);
    g_free(revision);
}

GPtrArray *revision_array_new(void)
{
    return g_ptr_array_new_with_free_func(revision_free);
}

void revisions_add(GPtrArray *revisions, Id unit, Plan *plan, char *message)
{
    Revision *revision = g_new(Revision, 1);
    revision->unit = unit;
    revision->plan = plan;
    revision->message = message;
    g_ptr_array_add(revisions, revision);
}

GPtrArray *revisions_plans(const GPtrArray *revisions)
{
    GPtrArray *plans = plan_array_new();
    for (guint i = 0; i < revisions->len; i++) {
        const Revision *revision = revisions->pdata[i];
        if (revision->plan)
            g_ptr_array_add(plans, plan_ref(revision->plan));
    }
    return plans;
}

static Route *faster_route(Planner *planner, const PlanStatus *status)
{
    const Route *old = status->remaining;
    if (!old || status->plan->fleet != 0 || !plan_is_routed(status))
        return NULL;
    g_autoptr(Route) fresh = planner_route(planner, status->request, NULL, NULL);
    if (!fresh)
        return NULL;
    bool faster = route_weeks(fresh) < route_weeks(old) && fresh->cost <= old->cost;
    bool safer = fresh->dangers < old->dangers && fresh->cost < old->cost;
    return faster || safer ? g_steal_pointer(&fresh) : NULL;
}

static char *describe_faster(const PlanStatus *status, const Route *faster)
{
    g_autofree char *summary = route_summary(faster);
    if (route_weeks(faster) >= route_weeks(status->remaining))
        return g_strdup_printf(_("There is danger ahead, and a way round it: %s."), summary);
    if (faster->lap_start >= 0)
        return g_strdup(_("A faster way has opened for the loop."));
    return g_strdup_printf(_("A faster way has opened: it arrives in turn %d instead of %d."),
                           route_arrival_turn(faster), route_arrival_turn(status->remaining));
}

char *plan_faster_way(Planner *planner, const PlanStatus *status)
{
    g_autoptr(Route) faster = faster_route(planner, status);
    return faster ? describe_faster(status, faster) : NULL;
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

FleetTerms plan_terms_ahead(const Plan *plan, const World *world)
{
    FleetTerms terms = plan->terms;
    const Route *route = plan->route;
    guint elapsed = (guint)MAX(0, world->turn - route->first_turn);
    for (guint done = 0; done < MIN(elapsed, route->legs->len); done++)
        if (coord_equal(route_place(route, done), terms.meeting) &&
            route_leg(route, done)->n_steps > 0)
            terms.has_meeting = false;
    return terms;
}

static GHashTable *routes_by_unit(const GPtrArray *statuses)
{
    GHashTable *routes = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)route_unref);
    for (guint i = 0; i < statuses->len; i++) {
        const PlanStatus *status = statuses->pdata[i];
        if (status->remaining)
            g_hash_table_insert(routes, GINT_TO_POINTER(status->unit),
                                route_ref(status->remaining));
    }
    return routes;
}

static GPtrArray *route_fleet(Planner *planner, GHashTable *routes, const GPtrArray *requests,
                              const FleetTerms *terms, GError **error)
{
    g_autoptr(GPtrArray) others = g_ptr_array_new();
    if (terms->max_per_region > 0) {
        g_autoptr(GHashTable) inside = g_hash_table_new(NULL, NULL);
        for (guint i = 0; i < requests->len; i++)
            g_hash_table_add(inside, GINT_TO_POINTER(((const Request *)requests->pdata[i])->unit));
        GHashTableIter iter;
        g_hash_table_iter_init(&iter, routes);
        for (gpointer unit, route; g_hash_table_iter_next(&iter, &unit, &route);)
            if (!g_hash_table_contains(inside, unit))
                g_ptr_array_add(others, route);
    }
    return fleet_plan(planner, requests, terms, others, error);
}

GPtrArray *plans_route_fleet(Planner *planner, const GPtrArray *statuses, const GPtrArray *requests,
                             const FleetTerms *terms, GError **error)
{
    g_autoptr(GHashTable) routes = routes_by_unit(statuses);
    return route_fleet(planner, routes, requests, terms, error);
}

static bool is_given_up(void *data)
{
    const Round *round = data;
    return round->replan->proceed && !round->replan->proceed(round->n_left, round->replan->data);
}

static bool is_chosen(const Round *round, const PlanStatus *status)
{
    return !round->chosen || plan_concerns(status, round->chosen);
}

static bool is_due(const Round *round, const PlanStatus *status)
{
    const Replan *replan = round->replan;
    const Plan *plan = status->plan;
    switch (replan->reason) {
    case REPLAN_CONDITION:
        return is_chosen(round, status) &&
               status->request->modes[replan->condition] != replan->mode;
    case REPLAN_WINDOW:
        return plan->terms.window > 0 && !plan_needs_repair(status) &&
               plan->route->first_turn < planner_world(round->planner)->turn;
    case REPLAN_REPAIR:
        break;
    }
    return plan_needs_repair(status);
}

static guint count_members(const Round *round, const GPtrArray *group,
                           bool (*holds)(const Round *round, const PlanStatus *status))
{
    guint count = 0;
    for (guint i = 0; i < group->len; i++)
        count += holds(round, group->pdata[i]);
    return count;
}

static Request *changed_request(const Round *round, const PlanStatus *status)
{
    Request *request = request_copy(status->request);
    if (round->replan->reason == REPLAN_CONDITION && is_chosen(round, status))
        request->modes[round->replan->condition] = round->replan->mode;
    return request;
}

/* Puts a new route in place of the old one. For a plan that nobody asked about, `revisions` is
 * NULL, and the route only stands in where it has none. */
static void revise(Round *round, const PlanStatus *status, Route *route, GPtrArray *revisions)
{
    const Plan *old = status->plan;
    g_autoptr(Plan) plan = plan_assemble(old, changed_request(round, status), route_ref(route));
    plan_divide_march(plan);
    plan->arrived_turn = 0;
    plan->terms = plan_terms_ahead(old, planner_world(round->planner));
    if (plan->terms.arrival_turn != route_arrival_turn(route))
        plan->terms.arrival_turn = 0;

    /* The search does not know the plan, and may have chosen a mover that is not the plan's. */
    g_autoptr(PlanStatus) proof = plan_assess(round->planner, plan);
    if (!proof->cause && (revisions || !status->remaining))
        g_hash_table_insert(round->routes, GINT_TO_POINTER(status->unit), route_ref(route));
    if (!revisions)
        return;
    if (proof->cause)
        revisions_add(revisions, status->unit, NULL, g_strdup(proof->cause));
    else
        revisions_add(revisions, status->unit, g_steal_pointer(&plan),
                      old->fleet == 0 && !is_due(round, status)
                          ? describe_faster(status, route)
                          : describe_arrival(old->route, route));
}

/* Each of these gives a Route for each member, or NULL; without an error, nothing is to change. */

static GPtrArray *route_alone(Round *round, const PlanStatus *status, GError **error)
{
    g_autoptr(Request) request = changed_request(round, status);
    g_autoptr(Route) fresh = is_due(round, status)
                                 ? planner_route(round->planner, request, NULL, error)
                                 : faster_route(round->planner, status);
    if (!fresh)
        return NULL;
    GPtrArray *routes = g_ptr_array_new_with_free_func((GDestroyNotify)route_unref);
    g_ptr_array_add(routes, rejoin_route(round->planner, status, request, fresh));
    return routes;
}

static GPtrArray *route_together(Round *round, const GPtrArray *members, GError **error)
{
    const PlanStatus *first = members->pdata[0];
    FleetTerms terms = plan_terms_ahead(first->plan, planner_world(round->planner));
    g_autoptr(GPtrArray) requests = request_array_new();
    for (guint i = 0; i < members->len; i++)
        g_ptr_array_add(requests, changed_request(round, members->pdata[i]));
    if (terms.arrival_turn != 0) {
        GPtrArray *routes = route_fleet(round->planner, round->routes, requests, &terms, NULL);
        if (routes)
            return routes;
        /* Late together is nearer to what was asked for than no plan. */
        terms.arrival_turn = 0;
    }
    return route_fleet(round->planner, round->routes, requests, &terms, error);
}

static void add_units(GHashTable *set, const GArray *units)
{
    for (guint i = 0; i < units->len; i++)
        g_hash_table_add(set, GINT_TO_POINTER(g_array_index(units, Id, i)));
}

static void replan_transport(Round *round, const PlanStatus *status)
{
    round->n_left--;
    if (!is_chosen(round, status) || !is_due(round, status))
        return;
    /* Its own members are free for it, unless this round has given them to another transport. */
    for (guint i = 0; i < status->members->len; i++) {
        gpointer member = GINT_TO_POINTER(g_array_index(status->members, Id, i));
        if (!g_hash_table_contains(round->taken, member))
            g_hash_table_remove(round->busy, member);
    }
    g_autoptr(Request) conditions = changed_request(round, status);
    g_autoptr(GError) error = NULL;
    g_autoptr(Plan) plan =
        transport_replan(round->planner, status, conditions, round->busy, &error);
    add_units(round->busy, status->members);
    if (plan) {
        g_autoptr(GArray) travellers = plan_travellers(plan);
        add_units(round->busy, travellers);
        add_units(round->taken, travellers);
    }
    if (!is_given_up(round))
        revisions_add(round->revisions, status->unit, plan ? plan_ref(plan) : NULL,
                      plan ? describe_arrival(status->plan->route, plan->route)
                           : g_strdup(error->message));
}

static void replan_group(Round *round, const GPtrArray *group)
{
    const PlanStatus *first = group->pdata[0];
    if (!plan_is_routed(first)) {
        replan_transport(round, first);
        return;
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) routes = first->plan->fleet != 0 ? route_together(round, group, &error)
                                                          : route_alone(round, first, &error);
    if (is_given_up(round))
        return;
    GPtrArray *revisions = count_members(round, group, is_chosen) > 0 ? round->revisions : NULL;
    for (guint i = 0; i < group->len; i++) {
        const PlanStatus *status = group->pdata[i];
        if (routes)
            revise(round, status, routes->pdata[i], revisions);
        else if (error && revisions)
            revisions_add(revisions, status->unit, NULL, g_strdup(error->message));
    }
    round->n_left -= group->len;
}

/* The statuses of those who are on their way, an array for each that is planned as one. Fleets come
 * last, since they keep clear of everybody else. */
static GPtrArray *form_groups(const GPtrArray *statuses)
{
    GPtrArray *groups = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    GPtrArray *fleets = g_ptr_array_new();
    g_autoptr(GHashTable) members_of = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < statuses->len; i++) {
        PlanStatus *status = statuses->pdata[i];
        gpointer fleet = GUINT_TO_POINTER(plan_is_routed(status) ? status->plan->fleet : 0);
        if (!status->request)
            continue;
        GPtrArray *group = fleet ? g_hash_table_lookup(members_of, fleet) : NULL;
        if (!group) {
            group = g_ptr_array_sized_new(1);
            g_ptr_array_add(fleet ? fleets : groups, group);
            g_hash_table_insert(members_of, fleet, group);
        }
        g_ptr_array_add(group, status);
    }
    g_ptr_array_extend_and_steal(groups, fleets);
    return groups;
}

/* The groups to plan again, last first. A repair of a fleet that keeps apart brings with it all
 * that a repair of everything would do before, so that both give the fleet the same routes. */
static GPtrArray *find_work(Round *round, const GPtrArray *groups)
{
    GPtrArray *work = g_ptr_array_new();
    bool repairs = round->replan->reason == REPLAN_REPAIR;
    bool is_obstacle = false;
    for (guint i = groups->len; i-- > 0;) {
        GPtrArray *group = groups->pdata[i];
        const Plan *plan = ((const PlanStatus *)group->pdata[0])->plan;
        /* A fleet that needs repair waits for the player. */
        guint needed = round->replan->reason == REPLAN_WINDOW ? group->len : 1;
        bool due = count_members(round, group, is_due) >= needed;
        bool chosen = count_members(round, group, is_chosen) > 0;
        if (chosen ? due || (repairs && plan->fleet == 0) : due && is_obstacle) {
            g_ptr_array_add(work, group);
            round->n_left += group->len;
            is_obstacle |= repairs && plan->terms.max_per_region > 0;
        }
    }
    return work;
}

GPtrArray *plans_replan(Planner *planner, const GPtrArray *statuses, const Replan *replan)
{
    g_autoptr(GHashTable) chosen = replan->units ? id_set_new(replan->units) : NULL;
    g_autoptr(GHashTable) routes = routes_by_unit(statuses);
    g_autoptr(GHashTable) busy = plans_busy_units(statuses, replan->routed, NULL);
    g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
    Round round = {planner, replan, chosen, routes, revision_array_new(), 0, busy, taken};
    g_autoptr(GPtrArray) groups = form_groups(statuses);
    g_autoptr(GPtrArray) work = find_work(&round, groups);
    if (replan->proceed)
        planner_set_interrupt(planner, is_given_up, &round);
    for (guint i = work->len; i-- > 0 && !is_given_up(&round);)
        replan_group(&round, work->pdata[i]);
    if (replan->proceed)
        planner_set_interrupt(planner, NULL, NULL);
    return round.revisions;
}
