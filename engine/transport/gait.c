#include "engine/transport/gait.h"

#include "engine/route/follow.h"
#include "engine/search/solver.h"
#include "engine/transport/request.h"

struct Gaits {
    Planner *planner;
    const Request *conditions;
    Coord target;
    GPtrArray *all; /* Gait */
};

struct Gait {
    Gaits *gaits;
    bool sheltered;
    Query *query;
    uint8_t *shores; /* by RegionId: what shores_of() has found, or 0 */
    Flood *to_target;
    GHashTable *floods;  /* stretch_key() to Flood */
    GHashTable *courses; /* stretch_key() to GByteArray */
};

static void gait_free(gpointer data)
{
    Gait *gait = data;
    g_clear_pointer(&gait->to_target, flood_free);
    g_hash_table_unref(gait->floods);
    g_hash_table_unref(gait->courses);
    query_free(gait->query);
    g_free(gait->shores);
    g_free(gait);
}

Gaits *gaits_new(Planner *planner, const Request *conditions, Coord target)
{
    Gaits *gaits = g_new(Gaits, 1);
    *gaits = (Gaits){planner, conditions, target, g_ptr_array_new_with_free_func(gait_free)};
    return gaits;
}

void gaits_free(Gaits *gaits)
{
    g_ptr_array_unref(gaits->all);
    g_free(gaits);
}

static Request *request_for(const Gaits *gaits, const Traveller *who, Coord to, bool sheltered,
                            bool delivers)
{
    Request *request = request_new();
    request->unit = who->unit;
    request->to = to;
    request_take_conditions(request, gaits->conditions);
    if (!delivers || who->mode != TRAVEL_SAILING)
        request->land_from = 0;
    if (sheltered)
        request->modes[condition_find("storms")] = MODE_STRICT;
    return request;
}

/* Leaving a ship or a post is an action of the timeline, so routes know nothing of it. */
static Query *query_for(const Gaits *gaits, const Request *request, const Traveller *who)
{
    Query *query = query_new(planner_world(gaits->planner), request, NULL);
    Mover *mover = &query->movers[0];
    *mover = (Mover){*who, prices_new(request, who)};
    mover->traveller.aboard = mover->traveller.must_leave = mover->traveller.holds_post = false;
    return query;
}

static bool suits(const Gait *gait, const Traveller *traveller, bool sheltered)
{
    const Traveller *own = gait_traveller(gait);
    return gait->sheltered == sheltered && own->hunted == traveller->hunted &&
           own->hindrance == traveller->hindrance &&
           !own->storm_percent == !traveller->storm_percent &&
           traveller_moves_alike(own, traveller);
}

Gait *gait_of(Gaits *gaits, const Traveller *traveller, bool sheltered)
{
    for (guint i = 0; i < gaits->all->len; i++)
        if (suits(g_ptr_array_index(gaits->all, i), traveller, sheltered))
            return g_ptr_array_index(gaits->all, i);

    g_autoptr(Request) request = request_for(gaits, traveller, gaits->target, sheltered, true);
    GDestroyNotify free_key = (GDestroyNotify)g_bytes_unref;
    Gait *gait = g_new(Gait, 1);
    *gait = (Gait){
        .gaits = gaits,
        .sheltered = sheltered,
        .query = query_for(gaits, request, traveller),
        .floods = g_hash_table_new_full(g_bytes_hash, g_bytes_equal, free_key,
                                        (GDestroyNotify)flood_free),
        .courses = g_hash_table_new_full(g_bytes_hash, g_bytes_equal, free_key,
                                         (GDestroyNotify)g_byte_array_unref),
    };
    gait->query->ignores_storms = true;
    g_ptr_array_add(gaits->all, gait);
    return gait;
}

Gait *gait_of_both(Gait *a, Gait *b)
{
    if (a == b)
        return a;
    Traveller both = *gait_traveller(a);
    traveller_join(&both, gait_traveller(b));
    return gait_of(a->gaits, &both, false);
}

const Query *gait_query(const Gait *gait)
{
    return gait->query;
}

const Traveller *gait_traveller(const Gait *gait)
{
    return &gait->query->movers[0].traveller;
}

Price gait_rest_price(const Gait *gait, RegionId region)
{
    const Query *query = gait->query;
    return region == query->target ? 0 : query_rest(query, &query->movers[0], region, 0, true);
}

/* A bit for each shore, no shore included, on which a step into the region ends, with spells or
 * without. One more bit is always set. */
static uint8_t shores_of(const Query *query, RegionId region)
{
    uint8_t shores = 1 << ANY_SHORE;
    for (int week = 0; week <= WEEK_FAR_AHEAD; week += WEEK_FAR_AHEAD) {
        for (Direction side = 0; side < DIRECTION_NONE; side++) {
            Move move = query_move_into(query, &query->movers[0], week, region, side);
            if (move.price >= 0)
                shores |= (uint8_t)(1 << move.step.shore);
        }
    }
    return shores;
}

bool gait_may_get_to(Gait *gait, Spot berth, Spot spot)
{
    if (!gait->shores)
        gait->shores = g_new0(uint8_t, (gsize)gait->query->chart->n_tiles);
    if (!gait->shores[spot.region])
        gait->shores[spot.region] = shores_of(gait->query, spot.region);
    return gait->shores[spot.region] & 1 << spot.shore ||
           (spot.region == berth.region && spot.shore == berth.shore);
}

/* Weeks after the last spell are all alike. On land, a magic road may make the first one differ. */
static GBytes *stretch_key(const Gait *gait, Stretch stretch)
{
    const Traveller *traveller = gait_traveller(gait);
    int steady = MAX(traveller->steady_week, gait->query->chart->magic_road_weeks);
    steady = MAX(steady, gait->query->chart->ice_weeks);
    int32_t key[] = {stretch.from.region, (int32_t)stretch.from.shore, stretch.to,
                     stretch.shore,       MIN(stretch.week, steady),   stretch.delivers};
    return g_bytes_new(key, sizeof key);
}

Flood *gait_flood_from(Gait *gait, Spot start, int week, Focus focus)
{
    g_autoptr(GBytes) key = stretch_key(gait, (Stretch){.from = start, .week = week});
    Flood *flood = g_hash_table_lookup(gait->floods, key);
    if (!flood) {
        flood = flood_new_forward(gait->query, start, week, focus);
        g_hash_table_insert(gait->floods, g_bytes_ref(key), flood);
    }
    return flood;
}

Flood *gait_flood_to_target(Gait *gait, Focus focus)
{
    if (!gait->to_target) {
        gait->to_target = flood_new_backward(gait->query, focus);
        flood_add_goal(gait->to_target, gait->query->target, 0);
    }
    return gait->to_target;
}

static Request *stretch_request(const Gait *gait, const Traveller *who, Stretch stretch)
{
    Coord to = chart_coord(gait->query->chart, stretch.to);
    return request_for(gait->gaits, who, to, gait->sheltered, stretch.delivers);
}

static Query *stretch_query(const Gait *gait, const Request *request, const Traveller *who,
                            Stretch stretch)
{
    Query *query = query_for(gait->gaits, request, who);
    query->start = stretch.from.region;
    query->shore = stretch.from.shore;
    query->final_shore = stretch.shore;
    query->first_week = stretch.week;
    query->movers[0].traveller.at = chart_coord(query->chart, query->start);
    query->movers[0].traveller.shore = query->shore;
    return query;
}

Route *gait_follow(Gait *gait, const Traveller *who, Stretch stretch, const GByteArray *course,
                   GError **error)
{
    g_autoptr(Request) request = stretch_request(gait, who, stretch);
    g_autoptr(Query) query = stretch_query(gait, request, who, stretch);
    Route *route = route_of_course(query, course, error);
    if (route) {
        route->unit = who->unit;
        route->first_turn = query->world->turn + stretch.week;
    }
    return route;
}

Route *gait_route(Gait *gait, const Traveller *who, Stretch stretch)
{
    g_autoptr(GBytes) key = stretch_key(gait, stretch);
    GByteArray *course = g_hash_table_lookup(gait->courses, key);
    if (!course) {
        course = g_byte_array_new();
        g_hash_table_insert(gait->courses, g_bytes_ref(key), course);
        g_autoptr(Request) request = stretch_request(gait, who, stretch);
        g_autoptr(Query) query = stretch_query(gait, request, who, stretch);
        solver_solve(planner_solver(gait->gaits->planner), query, request, NULL, course);
    }
    return course->len > 0 ? gait_follow(gait, who, stretch, course, NULL) : NULL;
}
