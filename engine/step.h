/* The game's rules for one step. Search, simulation, order check and fleets all ask here. */
#pragma once

#include "engine/chart.h"
#include "engine/traveller.h"

typedef enum {
    REFUSAL_NONE,
    REFUSAL_UNKNOWN_REGION, /* no report shows it, so what happens cannot be told */
    REFUSAL_FORBIDDEN,
    REFUSAL_COLD,
    REFUSAL_HOLY_GROUND,
    REFUSAL_WALL,
    REFUSAL_OVER_LAND,
    REFUSAL_WRONG_SHORE,
    REFUSAL_OPEN_SEA,
    REFUSAL_NO_LANDING,
    REFUSAL_CANNOT_SWIM,
    REFUSAL_CANNOT_WALK,
    REFUSAL_GUARD,    /* a guard holds a unit that walks off a ship */
    REFUSAL_HINDERED, /* see Traveller.hindrance */
} Refusal;

typedef struct {
    uint8_t refusal; /* a Refusal; unless it is REFUSAL_NONE, the rest means nothing */
    uint8_t points;
    uint8_t shore;  /* a Direction: where a ship lies afterwards */
    bool ends_week; /* see also step_may_follow() */
} Step;

/* What a step would cost, if it is not refused. */
static inline uint8_t step_points(const Traveller *traveller, const Tile *from, Direction direction)
{
    return from->roads & direction_bit(direction) ? traveller->road_points : traveller->step_points;
}

/* The step from `from`, lying on `shore`, to its neighbour `to` in `direction`, while every spell
 * that the report shows holds. No later week allows more. */
Step step_take(const Traveller *traveller, const Tile *from, Direction shore, Direction direction,
               const Tile *to);

/* The same, once the spells that are sure only for the coming week have lapsed. */
Step step_take_unaided(const Traveller *traveller, const Tile *from, Direction shore,
                       Direction direction, const Tile *to);

/* The step in week `week`, from 0. */
static inline Step step_in_week(const Traveller *traveller, int week, const Tile *from,
                                Direction shore, Direction direction, const Tile *to)
{
    if (G_UNLIKELY(traveller->enters_by_spell | traveller->airborne | from->magic_roads) &&
        week > 0)
        return step_take_unaided(traveller, from, shore, direction, to);
    return step_take(traveller, from, shore, direction, to);
}

/* Whether the server would go on after a step that ends the week: a swimmer that has come ashore
 * walks no further, but may take to the sea again. Routes make no use of that. */
static inline bool step_may_follow(const Traveller *traveller)
{
    return traveller->swims;
}

/* Whether a maelstrom can harm the traveller. */
static inline bool step_fears_wrecks(const Traveller *traveller)
{
    return traveller->mode == TRAVEL_SAILING && !traveller->flies;
}

/* Whether a guard in `start` keeps the traveller from walking off its ship this week. */
bool step_held_aboard(const Traveller *traveller, const Tile *start);

/* The directions in which the traveller can set out from where it is. */
DirectionSet step_departures(const World *world, const Traveller *traveller);

/* Whether the traveller could enter the region from some neighbour, harbours counted. */
bool step_can_enter(const World *world, const Traveller *traveller, RegionId region);

/* A sentence for the player about a step that was refused on the way into `to`. Free it. */
char *refusal_describe(Refusal refusal, const World *world, const Traveller *traveller, Coord to);
