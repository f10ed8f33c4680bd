#include "engine/fleet/fleet.h"

#include "engine/fleet/berths.h"
#include "engine/fleet/blame.h"
#include "engine/fleet/methods.h"
#include "engine/planner/diagnosis.h"
#include "engine/route/follow.h"

#include <glib/gi18n.h>

enum {
    /* A later arrival cannot help where the target itself is too crowded, so the search for one
     * ends after so many weeks in which no more members found a route, or after one if it has
     * taken so many nodes. */
    FRUITLESS_WEEKS = 4,
    PATIENT_NODES = 800000,
    FLEET_WEEKS_MAX = 1000,
};

static bool check_terms(const GPtrArray *requests, const FleetTerms *terms, GError **error)
{
    if (requests->len > FLEET_MAX)
        return fail_bad_request(error, _("A fleet can have at most %d members."), FLEET_MAX);
    if (terms->sail_together && terms->max_per_region > 0 &&
        (guint)terms->max_per_region < requests->len)
        return fail_bad_request(error, _("A fleet cannot both travel together and keep apart."));

    g_autoptr(GHashTable) units = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < requests->len; i++) {
        const Request *request = g_ptr_array_index(requests, i);
        if (request->trip == TRIP_LOOP)
            return fail_bad_request(error,
                                    _("A loop never arrives, so it cannot be part of a fleet."));
        if (request->unit != ID_NONE && !g_hash_table_add(units, GINT_TO_POINTER(request->unit)))
            return fail_bad_request(error, _("The unit %s is in the fleet twice."),
                                    id_text(request->unit).text);
    }
    return true;
}

static bool are_twins(const Query *a, const Query *b)
{
    return a->start == b->start && a->shore == b->shore &&
           a->start_wait_weeks == b->start_wait_weeks &&
           a->movers[0].traveller.aboard == b->movers[0].traveller.aboard && query_same_way(a, b);
}

static bool enlist(Fleet *fleet, const Request *request, GError **error)
{
    FleetMember *member = &fleet->members[fleet->n_members++];
    member->request = request;
    /* A chart of its own for each would take megabytes a member. */
    Chart *uncharted = NULL;
    for (const FleetMember *other = fleet->members; other < member; other++)
        uncharted = other->query->uncharted ? other->query->uncharted : uncharted;
    member->query = query_new_on(fleet->solver->world, request, uncharted, error);
    if (member->query) {
        member->alone = fleet_route_alone(fleet, fleet->ways, request, member->query);
        if (!member->alone)
            member->alone = route_or_diagnosis(fleet->solver, request, NULL, NULL, error);
    }
    if (!member->query || !member->alone) {
        g_autofree char *place = coord_to_string(request->from);
        g_prefix_error(error,
                       "%s: ", request->unit != ID_NONE ? id_text(request->unit).text : place);
        return false;
    }
    /* A search around the others needs its nodes for finding any way that costs least. */
    member->query->ignores_storms = true;
    while (&fleet->members[member->twin] != member &&
           !are_twins(fleet->members[member->twin].query, member->query))
        member->twin++;
    return true;
}

static void fleet_clear(Fleet *fleet)
{
    ways_free(fleet->ways);
    for (guint i = 0; i < fleet->n_members; i++) {
        FleetMember *member = &fleet->members[i];
        query_free(member->query);
        g_clear_pointer(&member->alone, route_unref);
        g_clear_pointer(&member->route, route_unref);
    }
    g_free(fleet->members);
    g_ptr_array_unref(fleet->queue);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Fleet, fleet_clear)

static bool plan_by_method(Fleet *fleet, GError **error)
{
    if (fleet->terms->sail_together)
        return fleet_sail_together(fleet, error);
    if (fleet->terms->method == FLEET_LOCAL_REPAIR)
        return fleet_repair_locally(fleet, error);
    return fleet_take_turns(fleet, error);
}

/* A turn that the player has set outweighs a member's preferences. */
static bool check_turn(const Fleet *fleet, int32_t turn, GError **error)
{
    g_autoptr(Route) latest = NULL;
    for (guint i = 0; i < fleet->n_members; i++) {
        if (route_arrival_turn(fleet->members[i].alone) <= turn)
            continue;
        g_autoptr(Request) hasty = request_without_preferences(fleet->members[i].request);
        g_autoptr(Route) route = route_or_diagnosis(fleet->solver, hasty, NULL, NULL, NULL);
        if (route && route_arrival_turn(route) > (latest ? route_arrival_turn(latest) : turn)) {
            g_clear_pointer(&latest, route_unref);
            latest = g_steal_pointer(&route);
        }
    }
    if (!latest)
        return true;
    g_autofree char *name = fleet_name(fleet, latest);
    return fail_no_route(error, _("%s cannot arrive before turn %d."), name,
                         route_arrival_turn(latest));
}

static bool arrive_in_turn(Fleet *fleet, int32_t turn, GError **error)
{
    fleet->weeks = turn - fleet->solver->world->turn;
    if (fleet->weeks > FLEET_WEEKS_MAX)
        return fail_bad_request(error, _("A fleet plans at most %d weeks ahead."), FLEET_WEEKS_MAX);
    return check_turn(fleet, turn, error) && berths_assign(fleet, error) &&
           plan_by_method(fleet, error);
}

static bool arrive_earliest(Fleet *fleet, GError **error)
{
    fleet->weeks = route_weeks(fleet_slowest(fleet)->alone);
    if (!berths_assign(fleet, error))
        return false;
    g_autoptr(GError) first_failure = NULL;
    int64_t patience = fleet->solver->expanded + PATIENT_NODES;
    for (int fruitless = 0; fruitless < (fleet->solver->expanded < patience ? FRUITLESS_WEEKS : 1);
         fleet->weeks++) {
        guint placed = fleet->most_placed;
        if (plan_by_method(fleet, first_failure ? NULL : &first_failure))
            return true;
        fruitless = fleet->most_placed > placed ? 0 : fruitless + 1;
    }
    g_propagate_error(error, g_steal_pointer(&first_failure));
    return false;
}

static bool plan_by_terms(Fleet *fleet, GError **error)
{
    const FleetTerms *terms = fleet->terms;
    if (terms->arrive_together && terms->arrival_turn > 0)
        return arrive_in_turn(fleet, terms->arrival_turn, error);
    if (terms->arrive_together && !terms->sail_together)
        return arrive_earliest(fleet, error);
    return plan_by_method(fleet, error);
}

/* NULL unless the traveller lies in its target, with no stop ahead. */
static Query *query_if_arrived(const World *world, const Request *request)
{
    g_autoptr(Request) on_the_map = request_copy(request);
    on_the_map->unknown_is_sea = false;
    g_autoptr(Query) query = query_new(world, on_the_map, NULL);
    bool arrived = query && query->n_waypoints == 1 && query->start == query->waypoints[0].region;
    return arrived ? g_steal_pointer(&query) : NULL;
}

/* It waits for the others if they are to arrive together, and else for the week that any route has.
 */
static Route *route_of_staying(const Fleet *fleet, const Query *query)
{
    bool together = fleet->terms->arrive_together || fleet->terms->sail_together;
    g_autoptr(GByteArray) course = g_byte_array_new();
    course_append(course, COURSE_WEEK_END,
                  together && fleet->n_members > 0 ? route_weeks(fleet->members[0].route) : 1);
    return route_of_course(query, course, NULL);
}

GPtrArray *fleet_plan(Planner *planner, const GPtrArray *requests, const FleetTerms *terms,
                      const GPtrArray *others, GError **error)
{
    Solver *solver = planner_solver(planner);
    solver_begin(solver);
    if (!check_terms(requests, terms, error))
        return NULL;
    g_auto(Fleet) fleet = {.solver = solver,
                           .terms = terms,
                           .others = others,
                           .ways = ways_new(solver),
                           .queue = g_ptr_array_new(),
                           .members = g_new0(FleetMember, requests->len)};
    g_autoptr(GPtrArray) arrived = g_ptr_array_new_with_free_func((GDestroyNotify)query_free);
    for (guint i = 0; i < requests->len; i++) {
        const Request *request = g_ptr_array_index(requests, i);
        g_ptr_array_add(arrived, query_if_arrived(solver->world, request));
        if (!g_ptr_array_index(arrived, i) && !enlist(&fleet, request, error))
            return NULL;
    }
    if (fleet.n_members > 0 && !plan_by_terms(&fleet, error))
        return NULL;

    GPtrArray *routes = g_ptr_array_new_with_free_func((GDestroyNotify)route_unref);
    const FleetMember *member = fleet.members;
    for (guint i = 0; i < requests->len; i++) {
        const Query *query = g_ptr_array_index(arrived, i);
        g_ptr_array_add(routes,
                        query ? route_of_staying(&fleet, query) : route_ref(member++->route));
    }
    return routes;
}
