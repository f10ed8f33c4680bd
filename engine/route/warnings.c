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

static bool charges_fees(const World *world, RegionId region)
{
    Span buildings =
        (guint)region < world->regions->len ? world_region(world, region)->buildings : (Span){0};
    for (uint32_t i = 0; i < buildings.count; i++) {
        const Building *building = world_building_at(world, buildings.first + i);
        if (building->role == TERM_HARBOUR && building->size >= world->rules->harbour_size &&
            building->owner != ID_NONE &&
            !world_helps_us(world, building->faction, building->stance))
            return true;
    }
    return false;
}

/* What the condition "danger" objects to, whether or not it is set. */
static Breaches dangers_to(const Traveller *traveller)
{
    return condition_at(condition_find("danger"))->breaches(traveller, 0);
}

static unsigned warnings_of(Traits dangers)
{
    return (dangers & TRAIT_SERPENT ? WARNING_SERPENT : 0U) |
           (dangers & TRAIT_MONSTER ? WARNING_MONSTER : 0U) |
           (dangers & (TRAIT_GUARDED | TRAIT_GUARDED_ALOFT) ? WARNING_GUARD : 0U) |
           (dangers & TRAIT_FOE ? WARNING_FOE : 0U) |
           (dangers & TRAIT_ERUPTS ? WARNING_VOLCANO : 0U) |
           (dangers & TRAIT_BEHIND_FIRE ? WARNING_FIRE_WALL : 0U) |
           (dangers & TRAIT_MELTING ? WARNING_ICE : 0U);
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
    Breaches dangers = dangers_to(traveller);
    Traits met = query_step_traits(query, query->first_week + week, from, direction, to);
    leg->warnings |= warnings_of(met & dangers.entering);
    route->dangers += __builtin_popcount(
        breaches_of_step(&dangers, here->traits, met, query_enters_target(query, from, to)));
    if (traveller->luxuries && !traveller->flies && charges_fees(query->world, to))
        leg->warnings |= WARNING_HARBOUR_FEE;
    if (relies_on_ally(query, mover, from, shore, direction))
        leg->warnings |= WARNING_ALLIED_HARBOUR;
}

void warnings_note_rest(const Query *query, const Mover *mover, Route *route, Leg *leg,
                        RegionId region, bool arrived)
{
    int week = query->first_week + route_weeks(route);
    Breaches dangers = dangers_to(&mover->traveller);
    Traits traits = query_traits(query, region, week + 1);
    leg->warnings |= warnings_of(traits & dangers.resting);
    bool has_paid = query_paid_entry(query, region, week, leg->n_steps > 0);
    route->dangers += !arrived && breaches_of_rest(&dangers, traits, has_paid);
}
