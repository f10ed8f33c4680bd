#include "engine/route/query.h"

#include "engine/route/party.h"

#include <glib/gi18n.h>
#include <string.h>

static RegionId locate(Query *query, Coord at, GError **error)
{
    RegionId region = query->uncharted ? uncharted_reach(query->uncharted, at)
                                       : world_find_region(query->world, at);
    if (region == REGION_NONE) {
        g_autofree char *place = coord_to_string(at);
        fail_bad_request(error, _("The region %s is not on the map."), place);
    }
    return region;
}

/* What lies where the traveller already is, or would then be, needs no step of its own. */
static void add_waypoint(Query *query, Waypoint waypoint, bool is_last)
{
    Waypoint *previous = query->n_waypoints > 0 ? &query->waypoints[query->n_waypoints - 1] : NULL;
    if (previous && previous->region == waypoint.region) {
        previous->halts = previous->halts || waypoint.halts;
        previous->is_target = previous->is_target || waypoint.is_target;
        previous->wait_weeks = is_last ? 0 : previous->wait_weeks + waypoint.wait_weeks;
        previous->stops_passed = waypoint.stops_passed;
    } else if (!previous && !is_last && waypoint.region == query->start) {
        query->start_wait_weeks += waypoint.wait_weeks;
        query->stops_passed = waypoint.stops_passed;
    } else {
        query->waypoints[query->n_waypoints++] = waypoint;
    }
}

static bool add_stop(Query *query, Stop stop, guint number, bool is_last, GError **error)
{
    Waypoint waypoint = {
        .region = locate(query, stop.at, error),
        .halts = stop.halts || stop.wait_weeks > 0,
        .wait_weeks = stop.wait_weeks,
        .stops_passed = number,
    };
    if (waypoint.region == REGION_NONE)
        return false;
    waypoint.at = chart_coord(query->chart, waypoint.region);
    add_waypoint(query, waypoint, is_last);
    return true;
}

static bool add_waypoints(Query *query, const Request *request, GError **error)
{
    guint n_stops = request->stops->len;
    for (guint i = request->stops_passed; i < n_stops; i++)
        if (!add_stop(query, g_array_index(request->stops, Stop, i), i + 1, false, error))
            return false;

    bool one_way = request->trip == TRIP_ONE_WAY;
    Waypoint target = {
        .region = REGION_NONE,
        .halts = true,
        .is_target = true,
        .wait_weeks = one_way ? 0 : request->target_wait_weeks,
        .stops_passed = one_way ? n_stops : n_stops + 1,
    };
    if (request->goal == GOAL_REGION) {
        target.region = query->target = locate(query, request->to, error);
        if (target.region == REGION_NONE)
            return false;
        target.at = chart_coord(query->chart, target.region);
    }
    if (one_way || request->stops_passed <= n_stops)
        add_waypoint(query, target, one_way);

    Coord home = request->has_home ? request->home : chart_coord(query->chart, query->start);
    return one_way || add_stop(query, (Stop){.at = home, .halts = true}, n_stops + 1, true, error);
}

static void add_avoided(Query *query, const Request *request)
{
    if (request->avoid->len > 0)
        query->avoided = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < request->avoid->len; i++) {
        /* A region that is not on the map is not entered anyway. */
        RegionId region = locate(query, g_array_index(request->avoid, Coord, i), NULL);
        if (region == REGION_NONE)
            continue;
        g_hash_table_add(query->avoided, GINT_TO_POINTER(region));
        query->avoided_sieve |= query_sieve_bit(region);
    }
}

static bool is_sound_wait(int weeks)
{
    return weeks >= 0 && weeks <= WAIT_WEEKS_MAX;
}

static bool check_limits(const Request *request, GError **error)
{
    bool sound = request->stops->len <= STOPS_MAX && is_sound_wait(request->target_wait_weeks) &&
                 is_sound_wait(request->home_wait_weeks) && request->start_wait_weeks >= 0;
    for (guint i = 0; i < request->stops->len; i++)
        sound = sound && is_sound_wait(g_array_index(request->stops, Stop, i).wait_weeks);
    if (!sound)
        fail_bad_request(error,
                         _("A route can have at most %d stops, and wait at most %d weeks at each."),
                         STOPS_MAX, WAIT_WEEKS_MAX);
    else if (request_marches(request) && request->trip != TRIP_ONE_WAY)
        fail_bad_request(error, _("A march cannot be part of a round trip or a loop."));
    else
        return true;
    return false;
}

static Query *resolve(const World *world, const Request *request, const Coord *start,
                      Chart *uncharted, GError **error)
{
    Party party;
    if (!check_limits(request, error) || !party_of_request(world, request, &party, error))
        return NULL;

    const Traveller *first = party.ashore ? &party.marchers : &party.first;
    g_autoptr(Query) query = g_new0(Query, 1);
    query->world = world;
    query->chart = world_chart(world);
    if (request->unknown_is_sea)
        query->chart = query->uncharted = uncharted_get(query->chart, first->at.plane, uncharted);
    query->movers[0] = (Mover){party.first, prices_new(request, &party.first)};
    query->movers[1] = (Mover){party.marchers, prices_new(request, &party.marchers)};
    query->marches = request_marches(request);
    query->starts_marching = party.ashore;
    query->unit = party.first.unit;
    query->shore = first->shore;
    query->start_wait_weeks = request->start_wait_weeks;
    query->stops_passed = request->stops_passed;
    query->goal = request->goal;
    query->returns_home = request->trip != TRIP_ONE_WAY;
    query->is_endless = request->trip == TRIP_LOOP;
    query->target = REGION_NONE;
    query->first_directions = ALL_DIRECTIONS;
    query->final_shore = ANY_SHORE;
    query->start = locate(query, start ? *start : first->at, error);
    if (query->start == REGION_NONE || !add_waypoints(query, request, error))
        return NULL;
    add_avoided(query, request);
    return g_steal_pointer(&query);
}

Query *query_new(const World *world, const Request *request, GError **error)
{
    return resolve(world, request, NULL, NULL, error);
}

Query *query_new_at(const World *world, const Request *request, const Coord *start, GError **error)
{
    return resolve(world, request, start, NULL, error);
}

Query *query_new_on(const World *world, const Request *request, Chart *uncharted, GError **error)
{
    return resolve(world, request, NULL, uncharted, error);
}

void query_free(Query *query)
{
    if (!query)
        return;
    g_clear_pointer(&query->uncharted, uncharted_unref);
    g_clear_pointer(&query->avoided, g_hash_table_unref);
    g_free(query);
}

static bool avoid_the_same(GHashTable *a, GHashTable *b)
{
    if (!a || !b || g_hash_table_size(a) != g_hash_table_size(b))
        return a == b;
    GHashTableIter iter;
    gpointer region;
    for (g_hash_table_iter_init(&iter, a); g_hash_table_iter_next(&iter, &region, NULL);)
        if (!g_hash_table_contains(b, region))
            return false;
    return true;
}

bool query_ends_like(const Query *query, const Query *longer)
{
    int skipped = longer->n_waypoints - query->n_waypoints;
    for (int i = 0; i < query->n_waypoints && skipped >= 0; i++) {
        const Waypoint *one = &query->waypoints[i];
        const Waypoint *other = &longer->waypoints[skipped + i];
        if (!coord_equal(one->at, other->at) || one->halts != other->halts ||
            one->is_target != other->is_target || one->wait_weeks != other->wait_weeks)
            return false;
    }
    return skipped >= 0;
}

bool query_same_way(const Query *a, const Query *b)
{
    if (a->chart != b->chart || a->target != b->target || a->goal != b->goal || a->marches ||
        b->marches || a->n_waypoints != b->n_waypoints || a->final_shore != b->final_shore ||
        !prices_equal(&a->movers[0].prices, &b->movers[0].prices) ||
        !traveller_moves_alike(&a->movers[0].traveller, &b->movers[0].traveller))
        return false;
    /* The nearest of a kind is never the start. */
    if (a->goal != GOAL_REGION && a->start != b->start)
        return false;
    return query_ends_like(a, b) && avoid_the_same(a->avoided, b->avoided);
}

Move query_move_into(const Query *query, const Mover *mover, int week, RegionId region,
                     Direction side)
{
    Week from = {week, query_neighbours(query, region)[side], DIRECTION_NONE, 0};
    if (from.region == REGION_NONE)
        return (Move){step_refused(REFUSAL_UNKNOWN_REGION), BARRED_BY_RULES, false};
    return query_move(query, mover, &from, direction_opposite(side));
}

int query_storm_risk(const Query *query, const Mover *mover, const Week *week)
{
    const Tile *tile = &query->chart->tiles[week->region];
    if (!(tile->traits & STORM_LEAVING))
        return 0;
    int range = traveller_points(&mover->traveller, week->number, tile_footing(tile));
    return storm_risk(query->world->rules, &mover->traveller, range,
                      query->world->turn + week->number);
}

Price query_doom(const Query *query, const Mover *mover, RegionId region, int week)
{
    const Traveller *traveller = &mover->traveller;
    Traits traits = query_traits(query, region, week + 1);
    if (traveller->mode != TRAVEL_SAILING)
        return traits & TRAIT_MELTED && !traveller->flies ? BARRED_BY_ICE : 0;
    bool drifts =
        traits & TRAIT_SEA &&
        traveller_points(traveller, week + 1, tile_footing(&query->chart->tiles[region])) == 0;
    return drifts ? BARRED_BY_CREW : 0;
}

Price query_rest(const Query *query, const Mover *mover, RegionId region, int week, bool departed)
{
    if (query->reservations && departed && !query_is_target(query, region) &&
        reservations_blocker(query->reservations, chart_coord(query->chart, region), week))
        return BARRED_BY_FLEET;
    Price doom = query_doom(query, mover, region, week);
    Traits traits = query_traits(query, region, week + 1);
    if (doom < 0 || !(traits & mover->prices.resting))
        return doom;
    return prices_rest(&mover->prices, traits, query_paid_entry(query, region, week, departed));
}

bool query_meets_goal(const Query *query, RegionId region)
{
    Traits traits = region == query->start ? 0 : query->chart->tiles[region].traits;
    switch (query->goal) {
    case GOAL_HARBOUR:
        return traits & TRAIT_HARBOUR;
    case GOAL_LANDING:
        return traits & TRAIT_LAND;
    case GOAL_FRONTIER:
        return traits & TRAIT_FRONTIER && !(traits & TRAIT_UNCHARTED);
    case GOAL_REGION:
        break;
    }
    return false;
}

bool query_enters_goal(const Query *query, RegionId from, RegionId to)
{
    return query_meets_goal(query, to) &&
           (query->goal != GOAL_LANDING || query->chart->tiles[from].traits & TRAIT_SEA);
}

bool query_is_shelter(const Query *query, const Mover *mover, RegionId region)
{
    Traits traits = chart_traits(query->chart, region, G_MAXINT);
    for (int i = 0; i < conditions_count(); i++)
        if (traits & condition_at(i)->breaches(&mover->traveller, 0).resting)
            return false;
    return traits & TRAIT_LAND;
}
