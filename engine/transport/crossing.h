/* Where a ship best takes some units aboard, and where it sets them ashore. It asks three floods:
 * where the units can stand, where the ship can lie, and what remains from there for both. */
#pragma once

#include "engine/transport/gait.h"
#include "engine/transport/request.h"

enum {
    /* Units from so many regions or of so many gaits can meet a ship at one call. */
    APPROACHES_MAX = 16,
};

/* How the units of one region and gait get to a port. */
typedef struct {
    Flood *flood;
    Gait *gait;
    Cost delay; /* before their first step */
} Approach;

typedef struct {
    Gait *ship;
    Spot berth; /* where the ship is free, */
    Cost free;  /* and when */
    /* Those who board. With none, the ship sails straight on with those aboard. */
    const Approach *approaches[APPROACHES_MAX];
    guint n_approaches;
    Gait *onward; /* of all aboard, after the landing */
    bool is_pinned;
    /* Saves the ship's time rather than the passengers', since it has more trips to make. */
    bool is_short;
} CrossingTask;

/* All costs count from the start of the transport. */
typedef struct {
    Spot port, landing;
    Cost boards, lands;
    Cost arrives; /* COST_NEVER if there is no crossing */
} Crossing;

typedef struct Crossings Crossings;

/* `army` is where the passengers are, roughly, and `top_speed` the most steps that any ship or
 * passenger takes in a week. */
Crossings *crossings_new(const World *world, const TransportRequest *request, Coord army,
                         int32_t top_speed, bool has_airships);
void crossings_free(Crossings *crossings);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Crossings, crossings_free)

/* The approach for units of that gait from there, which `crossings` owns. */
const Approach *crossings_approach(Crossings *crossings, Gait *gait, RegionId start, bool is_held);

/* What it costs them to reach the region; COST_NEVER if that is more than `limit`. */
Cost approach_cost(const Approach *approach, RegionId region, Cost limit);

/* The crossing that arrives first, if it does so by `limit`. */
Crossing crossing_find(Crossings *crossings, const CrossingTask *task, Cost limit);

/* The fewest steps from any port that the approach reaches by `limit` to any landing. */
int32_t crossings_narrowest(Crossings *crossings, const Approach *approach, Cost limit);

/* Whether a guard there keeps such units from walking off in the week in which they leave. */
bool gait_is_held_aboard(const Gait *gait, RegionId region);
