/* A request resolved against a world: who moves, through which regions, at what prices.
 * Searching, following and straightening all take their moves from here. */
#pragma once

#include "engine/route/prices.h"
#include "engine/route/reservations.h"
#include "engine/route/uncharted.h"
#include "engine/travel/storm.h"
#include "engine/travel/week.h"

enum {
    /* The stops, the target and the way home. */
    WAYPOINTS_MAX = STOPS_MAX + 2,
    /* Stands for any week after all spells have lapsed, where the backward search asks. */
    WEEK_FAR_AHEAD = 1 << 20,
    ANY_SHORE = DIRECTION_NONE + 1,
    ALL_DIRECTIONS = (1 << N_DIRECTIONS) - 1,
};

typedef struct {
    RegionId region; /* REGION_NONE for the nearest region that meets the goal */
    Coord at;
    bool halts;
    bool is_target;
    int wait_weeks;
    guint stops_passed; /* once it lies behind */
} Waypoint;

typedef struct {
    Traveller traveller;
    Prices prices;
} Mover;

typedef struct {
    const World *world;
    const Chart *chart;
    Chart *uncharted; /* the same chart, where it grows */

    Mover movers[2]; /* by Position.marching */
    bool marches;
    bool starts_marching; /* the passengers are already ashore */
    Id unit;

    RegionId start;
    Direction shore;
    int start_wait_weeks;
    guint stops_passed; /* before the first waypoint */

    Goal goal;
    bool returns_home;
    bool is_endless; /* a loop, which can count on no ice */
    RegionId target;
    /* The last ends the route; none lies where the one before does. */
    Waypoint waypoints[WAYPOINTS_MAX];
    int n_waypoints;
    GHashTable *avoided;    /* of RegionId, or NULL */
    uint64_t avoided_sieve; /* their query_sieve_bit()s, which spare most lookups */

    /* For loops and fleets to narrow. */
    DirectionSet first_directions;
    int final_shore;     /* a Direction, or ANY_SHORE */
    int first_week;      /* the week of the whole journey in which this part starts */
    int exact_weeks;     /* the route takes just so many, unless 0 */
    int most_weeks;      /* or at most so many, unless 0 */
    bool under_way;      /* the start counts as any other region for keeping apart */
    bool needs_shelter;  /* some week before the last ends safely ashore */
    bool ignores_storms; /* of ways that cost the same, any will do */
    const Reservations *reservations;
} Query;

/* Fails with PLANNER_ERROR_BAD_REQUEST. */
Query *query_new(const World *world, const Request *request, GError **error);
/* The same, as if the traveller were at `start`, unless that is NULL. */
Query *query_new_at(const World *world, const Request *request, const Coord *start, GError **error);
/* As query_new(), but shares `uncharted`, unless that is NULL or does not suit the request. */
Query *query_new_on(const World *world, const Request *request, Chart *uncharted, GError **error);
void query_free(Query *query);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Query, query_free)

/* Whether the query's waypoints are the last ones of `longer`, or all of them. */
bool query_ends_like(const Query *query, const Query *longer);

/* Whether the two differ in nothing that matters once they have left their starts. */
bool query_same_way(const Query *a, const Query *b);

/* The region's neighbours, with the unknown ones added if the query takes them for sea. */
static inline const RegionId *query_neighbours(const Query *query, RegionId region)
{
    if (G_UNLIKELY(query->uncharted))
        uncharted_surround(query->uncharted, region);
    return query->chart->neighbours[region];
}

/* Above every RegionId that its chart has or may gain. */
static inline int32_t query_most_regions(const Query *query)
{
    return query->chart->n_tiles + (query->uncharted ? UNCHARTED_REGIONS_MAX : 0);
}

/* Whether the region is of the kind that the goal asks for. */
bool query_meets_goal(const Query *query, RegionId region);

/* Whether the step enters such a region in the way that the goal asks for. */
bool query_enters_goal(const Query *query, RegionId from, RegionId to);

/* Whether the step enters the target, for the conditions that spare it. Where the nearest of a kind
 * is sought, that is known only if no other waypoint comes before or after. */
static inline bool query_enters_target(const Query *query, RegionId from, RegionId to)
{
    return to == query->target || (G_UNLIKELY(query->goal != GOAL_REGION) &&
                                   query->n_waypoints == 1 && query_enters_goal(query, from, to));
}

static inline uint64_t query_sieve_bit(RegionId region)
{
    return (uint64_t)1 << ((uint32_t)region % 64);
}

static inline bool query_avoids(const Query *query, RegionId region)
{
    return query->avoided_sieve & query_sieve_bit(region) &&
           g_hash_table_contains(query->avoided, GINT_TO_POINTER(region));
}

static inline bool query_minds_storms(const Query *query, const Mover *mover)
{
    return !query->ignores_storms && mover->traveller.storm_percent > 0;
}

/* The region's traits once so many weeks are over. */
static inline Traits query_traits(const Query *query, RegionId region, int weeks)
{
    /* The backward search needs a bound for every week, and ice is at its best now. */
    if (weeks >= WEEK_FAR_AHEAD)
        weeks -= WEEK_FAR_AHEAD;
    return chart_traits(query->chart, region, query->is_endless ? G_MAXINT : weeks);
}

/* The traits that the next step of that week meets in `to`. */
static inline Traits query_step_traits(const Query *query, int week, RegionId from,
                                       Direction direction, RegionId to)
{
    bool burns = query->chart->tiles[from].fire_walls & direction_bit(direction);
    return query_traits(query, to, week) | (burns ? TRAIT_BEHIND_FIRE : 0U);
}

typedef struct {
    Step step;
    Price price;
    bool is_exposed; /* to a storm that the query minds */
} Move;

/* week_step() with its price. */
static inline Move query_move(const Query *query, const Mover *mover, const Week *week,
                              Direction direction)
{
    RegionId to = query->chart->neighbours[week->region][direction];
    if (to == REGION_NONE)
        to = query_neighbours(query, week->region)[direction];
    Move move = {week_step(week, query->chart, &mover->traveller, direction), BARRED_BY_RULES,
                 false};
    if (move.step.refusal)
        return move;
    const Tile *here = &query->chart->tiles[week->region];
    const Tile *there = &query->chart->tiles[to];
    move.is_exposed = query_minds_storms(query, mover) && storm_can_strike(here, there);
    Traits met = query_step_traits(query, week->number, week->region, direction, to);
    if (met & TRAIT_WRECKS && step_fears_wrecks(&mover->traveller))
        move.price = BARRED_BY_WRECKS;
    else if (met & TRAIT_MELTED && !mover->traveller.flies)
        move.price = BARRED_BY_ICE;
    else if (met & TRAIT_AVOIDED || query_avoids(query, to))
        move.price = BARRED_BY_AVOID;
    else if (met & mover->prices.entering)
        move.price = prices_step(&mover->prices, here->traits, met,
                                 query_enters_target(query, week->region, to));
    else
        move.price = 0;
    return move;
}

/* The move into a region from its neighbour on that side, on no shore, in week `week`. */
Move query_move_into(const Query *query, const Mover *mover, int week, RegionId region,
                     Direction side);

/* storm_risk() for the next step of that week. */
int query_storm_risk(const Query *query, const Mover *mover, const Week *week);

/* Whether the region is the target, or where a round trip ends. */
static inline bool query_is_target(const Query *query, RegionId region)
{
    return region == query->target || region == query->waypoints[query->n_waypoints - 1].region;
}

/* Whether the step into the region where that week ends was subject to the conditions in full. */
static inline bool query_paid_entry(const Query *query, RegionId region, int week, bool departed)
{
    return region != query->target && (departed || week > 0);
}

/* Why the traveller would be lost if that week ended in the region, or else 0. */
Price query_doom(const Query *query, const Mover *mover, RegionId region, int week);

/* The price of ending the week with that number in the region, if it is not the last. */
Price query_rest(const Query *query, const Mover *mover, RegionId region, int week, bool departed);

/* The points of week `week` of the query, from 0, if it starts in the region. */
static inline uint8_t query_points(const Query *query, const Mover *mover, RegionId region,
                                   int week)
{
    return week_begin(query->chart, &mover->traveller, query->first_week + week, region,
                      DIRECTION_NONE)
        .left;
}

/* Whether the step enters the waypoint of that stage. */
static inline bool query_enters(const Query *query, int stage, RegionId from, RegionId to)
{
    RegionId wanted = query->waypoints[stage].region;
    return wanted == to || (wanted == REGION_NONE && query_enters_goal(query, from, to));
}

/* Land on which no condition, set or not, objects to this traveller's resting. */
bool query_is_shelter(const Query *query, const Mover *mover, RegionId region);
