#include "engine/route/warnings.h"

#include "engine/travel/storm.h"

static bool has_own_harbour(const World *world, RegionId region)
{
    Span buildings = world_region(world, region)->buildings;
    for (uint32_t i = 0; i < buildings.count; i++) {
        const Building *building = world_building_at(world, buildings.first + i);
        if (building->role == TERM_HARBOUR && building->faction == world->faction)
            return true;
    }
    return false;
}

/* Whether the step counts on a harbour that is not ours: to land, to leave, or to lie on no shore.
 */
static bool relies_on_ally(const Query *query, const Mover *mover, RegionId from, Direction shore,
                           Direction direction)
{
    RegionId to = query->chart->neighbours[from][direction];
    Tile here = query->chart->tiles[from];
    Tile there = query->chart->tiles[to];
    if (here.moorings && !has_own_harbour(query->world, from))
        tile_set_harbour(&here, false);
    if (there.moorings && !has_own_harbour(query->world, to))
        tile_set_harbour(&there, false);
    Step step = step_take(&mover->traveller, &here, shore, direction, &there);
    bool sails_on = to != query->waypoints[query->n_waypoints - 1].region;
    return step.refusal ||
           (sails_on && step.shore != DIRECTION_NONE && query->chart->tiles[to].moorings);
}

static double either(double one, double other)
{
    return 1 - (1 - one) * (1 - other);
}

void warnings_note_step(const Query *query, const Mover *mover, Route *route, Leg *leg, int week,
                        RegionId from, Direction shore, Direction direction)
{
    const Traveller *traveller = &mover->traveller;
    RegionId to = query->chart->neighbours[from][direction];
    const Tile *here = &query->chart->tiles[from];
    const Tile *there = &query->chart->tiles[to];

    double chance =
        storm_chance(query->world->rules, traveller, query_points(query, mover, from, week),
                     route->first_turn + route_weeks(route), here, there);
    if (chance > 0) {
        leg->storm_chance = either(leg->storm_chance, chance);
        route->storm_chance = either(route->storm_chance, chance);
        leg->warnings |=
            WARNING_OPEN_SEA | (traveller->storm_overloads ? WARNING_STORM_OVERLOAD : 0U);
    }
    if (there->traits & TRAIT_OPEN_SEA)
        route->open_sea_steps++;
    if (there->traits & TRAIT_UNCHARTED)
        leg->warnings |= WARNING_GAMBLE;
    if (here->magic_roads & direction_bit(direction) && traveller->mode != TRAVEL_SAILING)
        route->assumptions |= ASSUMED_SPELL;
    if (here->fire_walls & direction_bit(direction))
        leg->warnings |= WARNING_FIRE_WALL;
    if (traveller->mode != TRAVEL_SAILING && there->traits & TRAIT_GUARDED) {
        leg->warnings |= WARNING_GUARD;
        route->dangers += !query_enters_target(query, from, to);
    }
    if (relies_on_ally(query, mover, from, shore, direction))
        leg->warnings |= WARNING_ALLIED_HARBOUR;
}

void warnings_note_rest(const Query *query, const Mover *mover, Route *route, Leg *leg,
                        RegionId region, bool arrived)
{
    Traits traits = query->chart->tiles[region].traits;
    unsigned warnings = (traits & TRAIT_SERPENT && mover->traveller.hunted ? WARNING_SERPENT : 0U) |
                        (traits & TRAIT_MONSTER ? WARNING_MONSTER : 0U) |
                        (traits & TRAIT_GUARDED ? WARNING_GUARD : 0U) |
                        (traits & TRAIT_ERUPTS ? WARNING_VOLCANO : 0U);
    leg->warnings |= warnings;
    route->dangers += warnings != 0 && !arrived;
}
