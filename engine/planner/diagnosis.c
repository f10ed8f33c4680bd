#include "engine/planner/diagnosis.h"

#include "engine/planner/trip.h"
#include "engine/route/error.h"
#include "engine/route/follow.h"

#include <glib/gi18n.h>

/* How many regions around a target to look through for a landing. */
enum {
    NEARBY_REGIONS = 2000
};

static int weeks_of(Solver *solver, const Request *request)
{
    g_autoptr(Route) route = trip_plan(solver, request, NULL, NULL, NULL);
    return route ? route_weeks(route) : 0;
}

/* The land nearest to `target` that the traveller could reach, going by the components. */
static RegionId nearest_landing(Solver *solver, const Query *query, RegionId target)
{
    const World *world = query->world;
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(RegionId));
    g_array_append_val(queue, target);
    g_hash_table_add(seen, GINT_TO_POINTER(target));
    for (guint i = 0; i < queue->len && i < NEARBY_REGIONS; i++) {
        RegionId region = g_array_index(queue, RegionId, i);
        Traits traits = query->chart->tiles[region].traits;
        if (region != target && traits & TRAIT_LAND && !(traits & TRAIT_AVOIDED) &&
            step_can_enter(world, &query->movers[0].traveller, region) &&
            solver_may_connect(solver, query, query->start, region))
            return region;
        for (Direction direction = 0; direction < DIRECTION_NONE; direction++) {
            RegionId next = world->neighbours[region][direction];
            if (next != REGION_NONE && g_hash_table_add(seen, GINT_TO_POINTER(next)))
                g_array_append_val(queue, next);
        }
    }
    return REGION_NONE;
}

/* A march ends the journey, so it leads past a closed stop only to a target that needs one too. */
static bool march_may_help(Solver *solver, const Query *query, const Waypoint *closed)
{
    RegionId target = query->target;
    return !query->marches && !query->returns_home && query->goal == GOAL_REGION &&
           (guint)target < query->world->regions->len &&
           query->chart->tiles[target].traits & TRAIT_LAND &&
           (closed->is_target || !solver_may_connect(solver, query, query->start, target));
}

/* Takes over `reason`, and adds the nearest landing if there is one. */
static char *with_landing(Solver *solver, const Query *query, const Waypoint *closed, char *reason,
                          Advice *advice)
{
    bool is_home = query->returns_home && closed == &query->waypoints[query->n_waypoints - 1];
    if (query->movers[0].traveller.mode != TRAVEL_SAILING || is_home ||
        (guint)closed->region >= query->world->regions->len)
        return reason;
    advice->march = march_may_help(solver, query, closed);
    RegionId landing = nearest_landing(solver, query, closed->region);
    if (landing == REGION_NONE)
        return reason;
    advice->has_landing = true;
    advice->stop = closed->is_target ? -1 : (int)closed->stops_passed - 1;
    advice->landing = chart_coord(query->chart, landing);
    g_autofree char *first = reason;
    g_autofree char *place = world_describe_place(query->world, advice->landing);
    g_autofree char *second = g_strdup_printf(_("The nearest landing is %s."), place);
    return g_strjoin(" ", first, second, NULL);
}

/* Why no step at all leads into the waypoint; NULL if one does. */
static char *why_closed(const Query *query, const Waypoint *waypoint)
{
    const Mover *mover = &query->movers[query->marches];
    Move telling = {.step.refusal = REFUSAL_OVER_LAND, .price = BARRED_BY_RULES};
    bool has_neighbour = false;
    for (Direction side = 0; side < DIRECTION_NONE; side++) {
        /* No later week allows more than the first. */
        Move move = query_move_into(query, mover, 0, waypoint->region, side);
        if (move.step.refusal == REFUSAL_UNKNOWN_REGION)
            continue;
        if (move.price >= 0 || move.price <= BARRED_BY_CONDITION)
            return NULL;
        /* A step that the game allows says more than one that it refuses for being over land. */
        if (telling.price == BARRED_BY_RULES && move.step.refusal != REFUSAL_OVER_LAND)
            telling = move;
        has_neighbour = true;
    }
    /* That a walker cannot come from the sea is no news; the lack of a way over land is. */
    if (!has_neighbour || telling.step.refusal == REFUSAL_CANNOT_WALK ||
        (query->marches && telling.price == BARRED_BY_RULES))
        return NULL;
    if (telling.price != BARRED_BY_RULES)
        return barred_describe(telling.price, query->world, waypoint->at);
    return refusal_describe(telling.step.refusal, query->world, &mover->traveller, waypoint->at);
}

/* NULL unless it is the shore on which a ship lies that keeps it from the waypoint. */
static char *wrong_shore(Solver *solver, const Query *query, const Waypoint *waypoint,
                         Advice *advice)
{
    const Traveller *ship = &query->movers[0].traveller;
    if (query->shore == DIRECTION_NONE || query->uncharted)
        return NULL;
    if (step_departures(query->world, ship) == 0)
        return g_strdup_printf(_("The ship lies on the %s shore, and no known sea lies before it."),
                               direction_title(query->shore));
    Query afloat = *query;
    afloat.shore = DIRECTION_NONE;
    if (waypoint->region == REGION_NONE ||
        solver_may_connect(solver, query, query->start, waypoint->region) ||
        !solver_may_connect(solver, &afloat, query->start, waypoint->region))
        return NULL;
    char *reason = refusal_describe(REFUSAL_WRONG_SHORE, query->world, ship, waypoint->at);
    return with_landing(solver, query, waypoint, reason, advice);
}

static char *no_known_way(Solver *solver, const Query *query, const Waypoint *waypoint,
                          Advice *advice)
{
    bool sails = query->movers[0].traveller.mode == TRAVEL_SAILING;
    advice->unknown = sails && !query->uncharted && waypoint->region != REGION_NONE;
    char *shore = wrong_shore(solver, query, waypoint, advice);
    if (shore)
        return shore;
    if (waypoint->region == REGION_NONE)
        return g_strdup(query->goal == GOAL_HARBOUR
                            ? _("No harbour that we can use is within reach.")
                        : query->goal == GOAL_LANDING ? _("No landing is within reach.")
                                                      : _("No edge of the map is within reach."));
    g_autofree char *place = world_describe_place(query->world, waypoint->at);
    char *reason = g_strdup_printf(query->marches ? _("No known way leads to %s by sea and land.")
                                   : sails ? _("No known way that this ship can sail leads to %s.")
                                           : _("No known way over land leads to %s."),
                                   place);
    bool apart = !solver_may_connect(solver, query, query->start, waypoint->region);
    return apart ? with_landing(solver, query, waypoint, reason, advice) : reason;
}

static bool is_soon_stranded(const World *world, const Traveller *traveller)
{
    int sea = g_bit_nth_lsf(terrains_of_kind(world->rules, TERRAIN_SEA), -1);
    if (traveller->mode == TRAVEL_SAILING && sea >= 0)
        return traveller_points(traveller, PACE_WEEKS, sea) == 0;
    return traveller->most_steady_points == 0;
}

/* The causes that show without a search; NULL if there is none. */
static char *plain_cause(Solver *solver, const Query *query, Advice *advice)
{
    const Traveller *traveller = &query->movers[0].traveller;
    if (traveller->hindrance) {
        advice->march = traveller->hindrance == HINDRANCE_AT_SEA;
        advice->hindered = traveller->hindrance != HINDRANCE_UNKNOWN_TYPE &&
                           traveller->hindrance != HINDRANCE_IMMOBILE && !advice->march;
        return g_strdup(hindrance_text(traveller->hindrance));
    }
    if (query->marches && query->movers[1].traveller.most_points == 0)
        return g_strdup(_("Those who are to march have too heavy a load or too many horses."));

    RegionId from = query->start;
    for (int i = 0; i < query->n_waypoints && query->waypoints[i].region != REGION_NONE; i++) {
        const Waypoint *waypoint = &query->waypoints[i];
        if (waypoint->at.plane != traveller->at.plane)
            return g_strdup(_("No movement order leads from one plane to another."));
        char *closed = why_closed(query, waypoint);
        if (closed)
            return with_landing(solver, query, waypoint, closed, advice);
        if (!solver_may_connect(solver, query, from, waypoint->region))
            return no_known_way(solver, query, waypoint, advice);
        from = waypoint->region;
    }
    advice->hindered = is_soon_stranded(query->world, traveller);
    if (advice->hindered)
        return g_strdup(
            _("It can set out from here, but it lacks the skill or strength to go on."));
    return NULL;
}

static bool is_restrictive(const Request *request, int condition, const Traveller *traveller)
{
    Breaches breaches = condition_at(condition)->breaches(traveller, request->land_from);
    return request->modes[condition] == MODE_STRICT &&
           (breaches.entering || breaches.resting || breaches.arriving);
}

static int compare_risks(gconstpointer a, gconstpointer b)
{
    return condition_at(*(const int *)a)->safe_price - condition_at(*(const int *)b)->safe_price;
}

/* The conditions' indices, those first whose breach is no risk in itself. */
static GArray *conditions_by_risk(void)
{
    GArray *order = g_array_new(FALSE, FALSE, sizeof(int));
    for (int i = 0; i < conditions_count(); i++)
        g_array_append_val(order, i);
    g_array_sort(order, compare_risks);
    return order;
}

/* Lifts the player's restrictions, one by one and then all. NULL if they are not the cause. */
static char *restrictive_cause(Solver *solver, const Request *request, const Query *query,
                               Advice *advice)
{
    g_autoptr(Request) free_request = request_without_preferences(request);
    g_autoptr(GArray) order = conditions_by_risk();
    int n_strict = 0;
    for (guint rank = 0; rank < order->len; rank++) {
        int i = g_array_index(order, int, rank);
        free_request->modes[i] = MODE_OFF;
        if (!is_restrictive(request, i, &query->movers[0].traveller))
            continue;
        n_strict++;
        g_autoptr(Request) without = request_without_preferences(request);
        without->modes[i] = MODE_OFF;
        int weeks = weeks_of(solver, without);
        if (weeks == 0)
            continue;
        advice->condition = i;
        return g_strdup_printf(
            ngettext("The strict condition “%s” rules it out; without it, %d week.",
                     "The strict condition “%s” rules it out; without it, %d weeks.",
                     (gulong)weeks),
            _(condition_at(i)->title), weeks);
    }

    g_array_set_size(free_request->avoid, 0);
    int free_weeks = request->avoid->len > 0 || n_strict > 1 ? weeks_of(solver, free_request) : 0;
    if (free_weeks == 0)
        return NULL;
    if (n_strict == 0)
        return g_strdup_printf(ngettext("The regions to avoid bar the way; without them, %d week.",
                                        "The regions to avoid bar the way; without them, %d weeks.",
                                        (gulong)free_weeks),
                               free_weeks);
    return g_strdup_printf(
        ngettext("Strict conditions and regions to avoid rule it out; without any, %d week.",
                 "Strict conditions and regions to avoid rule it out; without any, %d weeks.",
                 (gulong)free_weeks),
        free_weeks);
}

static char *diagnose(Solver *solver, const Request *request, Advice *advice)
{
    g_autoptr(Query) query = query_new(solver->world, request, NULL);
    char *reason = plain_cause(solver, query, advice);
    if (!reason)
        reason = restrictive_cause(solver, request, query, advice);
    if (reason)
        return reason;

    int last = query->n_waypoints - (query->returns_home && query->n_waypoints > 1 ? 2 : 1);
    reason = no_known_way(solver, query, &query->waypoints[last], advice);
    if (query->chart->thaw_ends == 0 ||
        query->movers[query->marches].traveller.mode == TRAVEL_SAILING)
        return reason;
    g_autofree char *first = reason;
    return g_strdup_printf(_("%s Pack ice is gone after turn %d."), first,
                           solver->world->turn + query->chart->thaw_ends - 1);
}

Route *route_or_diagnosis(Solver *solver, const Request *request, GArray *trace, Advice *advice,
                          GError **error)
{
    bool explains = advice || error;
    Advice unwanted;
    advice = advice ? advice : &unwanted;
    *advice = (Advice){.condition = -1};

    SearchResult result;
    GError *fault = NULL;
    Route *route = trip_plan(solver, request, trace, &result, &fault);
    if (fault) {
        g_propagate_error(error, fault);
    } else if (result == SEARCH_GAVE_UP) {
        fail_no_route(error, _("The way is too long to search. Plan it in parts."));
    } else if (!route && explains) {
        g_autofree char *reason = diagnose(solver, request, advice);
        fail_no_route(error, "%s", reason);
    }
    return route;
}
