/* The game's rules for one step. Search, simulation, order check and fleets all ask here.
 * They are inline because the search spends most of its time in them. */
#pragma once

#include "engine/travel/traveller.h"
#include "engine/world/chart.h"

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

static inline Step step_refused(Refusal refusal)
{
    return (Step){.refusal = (uint8_t)refusal};
}

static inline bool tile_is_of(TerrainSet set, const Tile *tile)
{
    return set >> tile->terrain & 1;
}

static inline bool shore_faces(Direction shore, Direction direction)
{
    int turn = ((int)direction - (int)shore + N_DIRECTIONS) % N_DIRECTIONS;
    return shore == DIRECTION_NONE || turn <= 1 || turn == N_DIRECTIONS - 1;
}

/* sail() in the server. */
static inline Step step_sail(const Traveller *ship, const Tile *from, Direction shore,
                             Direction direction, const Tile *to)
{
    bool landing = !(to->traits & TRAIT_SEA);
    Step step = {.points = 1, .shore = DIRECTION_NONE, .ends_week = landing && !ship->airborne};
    if (ship->flies || ship->airborne)
        return step;

    if (!(from->traits & TRAIT_SEA)) {
        if (landing)
            return step_refused(REFUSAL_OVER_LAND);
        if (!shore_faces(shore, direction) && !(from->traits & TRAIT_HARBOUR))
            return step_refused(REFUSAL_WRONG_SHORE);
    } else if (!landing) {
        if (ship->coastal && !(to->traits & TRAIT_SHELTERED))
            return step_refused(REFUSAL_OPEN_SEA);
    } else if (!(to->traits & TRAIT_HARBOUR)) {
        if (!tile_is_of(ship->coasts, to))
            return step_refused(REFUSAL_NO_LANDING);
        if (!ship->shoreless && !to->moorings)
            step.shore = (uint8_t)direction_opposite(direction);
    }
    return step;
}

/* cap_route() and travel_route() in the server. */
static inline Step step_walk(const Traveller *unit, const Tile *from, Direction direction,
                             const Tile *to)
{
    Step step = {.points = step_points(unit, from, direction), .shore = DIRECTION_NONE};
    if (unit->flies)
        return step;

    if (to->traits & TRAIT_SEA)
        return unit->swims ? step : step_refused(REFUSAL_CANNOT_SWIM);
    if (!(from->traits & TRAIT_SEA))
        return unit->walks ? step : step_refused(REFUSAL_CANNOT_WALK);
    step.ends_week = unit->walks;
    return tile_is_of(unit->coasts, to) ? step : step_refused(REFUSAL_CANNOT_WALK);
}

/* The step from `from`, lying on `shore`, to its neighbour `to` in `direction`, while every spell
 * that the report shows holds. No later week allows more. */
static inline Step step_take(const Traveller *traveller, const Tile *from, Direction shore,
                             Direction direction, const Tile *to)
{
    if (!tile_is_of(traveller->enters, to))
        return step_refused(to->traits & TRAIT_LAND ? REFUSAL_COLD : REFUSAL_FORBIDDEN);
    if (G_UNLIKELY(to->traits & TRAIT_HOLY) && traveller->undead)
        return step_refused(REFUSAL_HOLY_GROUND);
    if (from->walls & direction_bit(direction))
        return step_refused(REFUSAL_WALL);
    if (traveller->mode == TRAVEL_SAILING)
        return step_sail(traveller, from, shore, direction, to);
    return step_walk(traveller, from, direction, to);
}

/* The same in a later week, with the spells that are sure to last so long. */
Step step_take_later(const Traveller *traveller, int week, const Tile *from, Direction shore,
                     Direction direction, const Tile *to);

/* The step in week `week`, from 0. */
static inline Step step_in_week(const Traveller *traveller, int week, const Tile *from,
                                Direction shore, Direction direction, const Tile *to)
{
    if (G_UNLIKELY(traveller->enters_by_spell | traveller->airborne | from->magic_roads) &&
        week > 0)
        return step_take_later(traveller, week, from, shore, direction, to);
    return step_take(traveller, from, shore, direction, to);
}

/* Whether the server would go on after a step that ends the week: a swimmer that has come ashore
 * walks no further, but may take to the sea again. Routes make no use of that. */
static inline bool step_may_follow(const Traveller *traveller)
{
    return traveller->swims;
}

/* Whether the traveller is a ship that has landed there, and can only put out to sea. */
static inline bool step_is_ashore(const Traveller *traveller, const Tile *tile)
{
    return traveller->mode == TRAVEL_SAILING && !traveller->flies && !(tile->traits & TRAIT_SEA);
}

/* Whether a maelstrom can harm the traveller. */
static inline bool step_fears_wrecks(const Traveller *traveller)
{
    return traveller->mode == TRAVEL_SAILING && !traveller->flies;
}

/* The trait of the regions whose guard can stop the traveller on its way; none for a ship. */
static inline Traits step_stopped_by(const Traveller *traveller)
{
    if (traveller->mode == TRAVEL_SAILING)
        return 0;
    return traveller->flies ? TRAIT_GUARDED_ALOFT : TRAIT_GUARDED;
}

/* Whether a guard in `start` keeps the traveller from walking off its ship this week. */
bool step_held_aboard(const Traveller *traveller, const Tile *start);

/* The directions in which the traveller can set out from where it is. */
DirectionSet step_departures(const World *world, const Traveller *traveller);

/* Whether the traveller could enter the region from some neighbour, harbours counted. */
bool step_can_enter(const World *world, const Traveller *traveller, RegionId region);

/* A sentence for the player about a step that was refused on the way into `to`. Free it. */
char *refusal_describe(Refusal refusal, const World *world, const Traveller *traveller, Coord to);
