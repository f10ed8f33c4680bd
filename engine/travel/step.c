#include "engine/travel/step.h"

Step step_take_later(const Traveller *traveller, int week, const Tile *from, Direction shore,
                     Direction direction, const Tile *to)
{
    Traveller unaided = *traveller;
    unaided.enters &= ~traveller->enters_by_spell;
    unaided.airborne = false;
    Tile plain = *from;
    if (week >= MAX(from->magic_weeks, to->magic_weeks))
        plain.roads &= (DirectionSet)~from->magic_roads;
    return step_take(&unaided, &plain, shore, direction, to);
}

bool step_held_aboard(const Traveller *traveller, const Tile *start)
{
    return traveller->aboard && start->traits & step_stopped_by(traveller) &&
           !(start->traits & TRAIT_SEA);
}

DirectionSet step_departures(const World *world, const Traveller *traveller)
{
    const Chart *chart = world_chart(world);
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

/* It can stand in a region that it could not enter, as an insect does whose spell has lapsed. */
static bool may_be_in(const Chart *chart, const Traveller *traveller, RegionId region)
{
    return tile_is_of(traveller->enters, &chart->tiles[region]) ||
           coord_equal(chart_coord(chart, region), traveller->at);
}

bool step_can_enter(const World *world, const Traveller *traveller, RegionId region)
{
    const Chart *chart = world_chart(world);
    for (Direction side = 0; side < DIRECTION_NONE; side++) {
        RegionId from = chart->neighbours[region][side];
        if (from != REGION_NONE && may_be_in(chart, traveller, from) &&
            !step_take(traveller, &chart->tiles[from], DIRECTION_NONE, direction_opposite(side),
                       &chart->tiles[region])
                 .refusal)
            return true;
    }
    return false;
}
