#include "engine/fleet/member.h"

#include <glib/gi18n.h>

enum {
    /* A later arrival cannot help where the target itself is too crowded, so the search for one
     * ends after so many weeks in which no more members found a route. */
    FRUITLESS_WEEKS = 4,
    FLEET_WEEKS_MAX = 1000,
};

static bool refuse(GError **error, const char *message)
{
    g_set_error_literal(error, PLANNER_ERROR, PLANNER_ERROR_BAD_REQUEST, message);
    return false;
}

static bool check_terms(const GPtrArray *requests, const FleetTerms *terms, GError **error)
{
    if (requests->len > FLEET_MAX) {
        g_set_error(error, PLANNER_ERROR, PLANNER_ERROR_BAD_REQUEST,
                    _("A fleet can have at most %d members."), FLEET_MAX);
        return false;
    }
    if (terms->sail_together && terms->max_per_region > 0 &&
        (guint)terms->max_per_region < requests->len)
        return refuse(error, _("A fleet cannot both travel together and keep apart."));

    g_autoptr(GHashTable) units = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < requests->len; i++) {
        const Request *request = g_ptr_array_index(requests, i);
        if (request->trip == TRIP_LOOP)
            return refuse(error, _("A loop never arrives, so it cannot be part of a fleet."));
        if (request->unit != ID_NONE && !g_hash_table_add(units, GINT_TO_POINTER(request->unit))) {
            g_set_error(error, PLANNER_ERROR, PLANNER_ERROR_BAD_REQUEST,
                        _("The unit %s is in the fleet twice."), id_text(request->unit).text);
            return false;
        }
    }
    return true;
}

static bool enlist(Planner *planner, const Request *request, Member *member, GError **error)
{
    member->request = request;
    member->alone = planner_answer(planner, request, NULL, NULL, error);
    if (!member->alone) {
        g_autofree char *place = coord_to_string(request->from);
        g_prefix_error(error,
                       "%s: ", request->unit != ID_NONE ? id_text(request->unit).text : place);
        return false;
    }
    member->query = query_new(planner->world, request, error);
    return member->query != NULL;
}

static void fleet_clear(Fleet *fleet)
{
    for (guint i = 0; i < fleet->n_members; i++) {
        Member *member = &fleet->members[i];
        if (member->owns_distance) {
            fleet->planner->stats.expanded += distance_expanded(member->distance);
            distance_free(member->distance);
        }
        query_free(member->query);
        g_clear_pointer(&member->alone, route_unref);
        g_clear_pointer(&member->route, route_unref);
    }
    g_free(fleet->members);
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

static const Route *slowest_alone(const Fleet *fleet)
{
    const Route *slowest = fleet->members[0].alone;
    for (guint i = 1; i < fleet->n_members; i++)
        if (route_weeks(fleet->members[i].alone) > route_weeks(slowest))
            slowest = fleet->members[i].alone;
    return slowest;
}

static bool arrive_in_turn(Fleet *fleet, int32_t turn, GError **error)
{
    const Route *slowest = slowest_alone(fleet);
    if (turn < route_arrival_turn(slowest)) {
        g_autofree char *name = fleet_name(fleet, slowest);
        g_set_error(error, PLANNER_ERROR, PLANNER_ERROR_NO_ROUTE,
                    _("%s cannot arrive before turn %d."), name, route_arrival_turn(slowest));
        return false;
    }
    if (turn - slowest->first_turn > FLEET_WEEKS_MAX) {
        g_set_error(error, PLANNER_ERROR, PLANNER_ERROR_BAD_REQUEST,
                    _("A fleet plans at most %d weeks ahead."), FLEET_WEEKS_MAX);
        return false;
    }
    fleet->weeks = turn - slowest->first_turn;
    return plan_by_method(fleet, error);
}

static bool arrive_earliest(Fleet *fleet, GError **error)
{
    fleet->weeks = route_weeks(slowest_alone(fleet));
    g_autoptr(GError) first_failure = NULL;
    for (int fruitless = 0; fruitless < FRUITLESS_WEEKS; fleet->weeks++) {
        guint placed = fleet->most_placed;
        if (plan_by_method(fleet, first_failure ? NULL : &first_failure))
            return true;
        fruitless = fleet->most_placed > placed ? 0 : fruitless + 1;
    }
    g_propagate_error(error, g_steal_pointer(&first_failure));
    return false;
}

GPtrArray *fleet_plan(Planner *planner, const GPtrArray *requests, const FleetTerms *terms,
                      const GPtrArray *others, GError **error)
{
    planner_begin(planner);
    if (!check_terms(requests, terms, error))
        return NULL;
    g_auto(Fleet) fleet = {.planner = planner,
                           .terms = terms,
                           .others = others,
                           .members = g_new0(Member, requests->len)};
    while (fleet.n_members < requests->len) {
        guint index = fleet.n_members++;
        if (!enlist(planner, g_ptr_array_index(requests, index), &fleet.members[index], error))
            return NULL;
    }

    bool planned = fleet.n_members == 0;
    if (!planned && terms->arrive_together && terms->arrival_turn > 0)
        planned = arrive_in_turn(&fleet, terms->arrival_turn, error);
    else if (!planned && terms->arrive_together && !terms->sail_together)
        planned = arrive_earliest(&fleet, error);
    else if (!planned)
        planned = plan_by_method(&fleet, error);
    if (!planned)
        return NULL;

    GPtrArray *routes = g_ptr_array_new_with_free_func((GDestroyNotify)route_unref);
    for (guint i = 0; i < fleet.n_members; i++)
        g_ptr_array_add(routes, route_ref(fleet.members[i].route));
    return routes;
}
