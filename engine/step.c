#include "engine/step.h"

static Step refuse(Refusal refusal)
{
    return (Step){.refusal = (uint8_t)refusal};
}

static bool in_set(TerrainSet set, const Tile *tile)
{
    return set >> tile->terrain & 1;
}

static bool faces(Direction shore, Direction direction)
{
    int turn = ((int)direction - (int)shore + N_DIRECTIONS) % N_DIRECTIONS;
    return shore == DIRECTION_NONE || turn <= 1 || turn == N_DIRECTIONS - 1;
}

/* sail() in the server. */
static Step sail(const Traveller *ship, const Tile *from, Direction shore, Direction direction,
                 const Tile *to)
{
    bool landing = !(to->traits & TRAIT_SEA);
    Step step = {.points = 1, .shore = DIRECTION_NONE, .ends_week = landing && !ship->airborne};
    if (ship->flies || ship->airborne)
        return step;

    if (!(from->traits & TRAIT_SEA)) {
        if (landing)
            return refuse(REFUSAL_OVER_LAND);
        if (!faces(shore, direction) && !(from->traits & TRAIT_HARBOUR))
            return refuse(REFUSAL_WRONG_SHORE);
    } else if (!landing) {
        if (ship->coastal && !(to->traits & TRAIT_SHELTERED))
            return refuse(REFUSAL_OPEN_SEA);
    } else if (!(to->traits & TRAIT_HARBOUR)) {
        if (!in_set(ship->coasts, to))
            return refuse(REFUSAL_NO_LANDING);
        if (!ship->shoreless)
            step.shore = (uint8_t)direction_opposite(direction);
    }
    return step;
}

/* cap_route() and travel_route() in the server. */
static Step walk(const Traveller *unit, const Tile *from, Direction direction, const Tile *to)
{
    Step step = {.points = step_points(unit, from, direction), .shore = DIRECTION_NONE};
    if (unit->flies)
        return step;

    if (to->traits & TRAIT_SEA)
        return unit->swims ? step : refuse(REFUSAL_CANNOT_SWIM);
    if (!(from->traits & TRAIT_SEA))
        return unit->walks ? step : refuse(REFUSAL_CANNOT_WALK);
    step.ends_week = unit->walks;
    return in_set(unit->coasts, to) ? step : refuse(REFUSAL_CANNOT_WALK);
}

Step step_take(const Traveller *traveller, const Tile *from, Direction shore, Direction direction,
               const Tile *to)
{
    if (!in_set(traveller->enters, to))
        return refuse(to->traits & TRAIT_LAND ? REFUSAL_COLD : REFUSAL_FORBIDDEN);
    if (G_UNLIKELY(to->traits & TRAIT_HOLY) && traveller->undead)
        return refuse(REFUSAL_HOLY_GROUND);
    if (from->walls & direction_bit(direction))
        return refuse(REFUSAL_WALL);
    if (traveller->mode == TRAVEL_SAILING)
        return sail(traveller, from, shore, direction, to);
    return walk(traveller, from, direction, to);
}

Step step_take_unaided(const Traveller *traveller, const Tile *from, Direction shore,
                       Direction direction, const Tile *to)
{
    Traveller unaided = *traveller;
    unaided.enters &= ~traveller->enters_by_spell;
    unaided.airborne = false;
    Tile plain = *from;
    plain.roads &= (DirectionSet)~from->magic_roads;
    return step_take(&unaided, &plain, shore, direction, to);
}

bool step_held_aboard(const Traveller *traveller, const Tile *start)
{
    bool guarded = traveller->flies ? start->guarded_aloft : start->traits & TRAIT_GUARDED;
    return traveller->aboard && guarded && !(start->traits & TRAIT_SEA);
}

DirectionSet step_departures(const World *world, const Traveller *traveller)
{
    const Chart *chart = world_chart(world, traveller->group);
    RegionId start = world_find_region(world, traveller->at);
    DirectionSet open = 0;
    for (Direction direction = 0; start != REGION_NONE && direction < DIRECTION_NONE; direction++) {
        RegionId to = chart->neighbours[start][direction];
        if (to != REGION_NONE && !step_take(traveller, &chart->tiles[start], traveller->shore,
                                            direction, &chart->tiles[to])
                                      .refusal)
            open |= direction_bit(direction);
    }
    return open;
}

bool step_can_enter(const World *world, const Traveller *traveller, RegionId region)
{
    const Chart *chart = world_chart(world, traveller->group);
    for (Direction side = 0; side < DIRECTION_NONE; side++) {
        RegionId from = chart->neighbours[region][side];
        if (from != REGION_NONE && in_set(traveller->enters, &chart->tiles[from]) &&
            !step_take(traveller, &chart->tiles[from], DIRECTION_NONE, direction_opposite(side),
                       &chart->tiles[region])
                 .refusal)
            return true;
    }
    return false;
}
