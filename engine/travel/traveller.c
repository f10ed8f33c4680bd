#include "engine/travel/traveller.h"

#include "engine/world/unit.h"

#include <string.h>

static uint8_t most_points_in(const Traveller *traveller, int week)
{
    uint8_t most = 0;
    for (Footing footing = 0; footing < N_FOOTINGS; footing++)
        most = MAX(most, traveller->points[week][footing]);
    return most;
}

void traveller_find_most_points(Traveller *traveller)
{
    traveller->most_points = traveller->most_steady_points =
        most_points_in(traveller, traveller->steady_week);
    for (int week = 0; week < traveller->steady_week; week++)
        traveller->most_points = MAX(traveller->most_points, most_points_in(traveller, week));
    traveller->lucky_points = MAX(traveller->lucky_points, traveller->most_points);
}

void traveller_set_points(Traveller *traveller, int points)
{
    traveller->steady_week = traveller->lucky_points = 0;
    memset(traveller->points[0], pace_points(points), N_FOOTINGS);
    traveller_find_most_points(traveller);
}

void traveller_open_terrains(Traveller *traveller, const World *world, const Unit *unit,
                             bool lifted)
{
    const Race *race = unit_race(world, unit);
    traveller->enters = 0;
    for (guint i = 0; i < world->rules->terrains->len; i++) {
        const Terrain *terrain = g_ptr_array_index(world->rules->terrains, i);
        bool freezes = race->shuns_cold && terrain->arctic;
        if (terrain->kind == TERRAIN_FORBIDDEN || (freezes && !unit->warmed && !lifted))
            continue;
        traveller->enters |= 1U << i;
        if (freezes) {
            traveller->enters_by_spell |= 1U << i;
            traveller->assumptions |= ASSUMED_SPELL;
        }
    }
}

bool traveller_moves_alike(const Traveller *a, const Traveller *b)
{
    return (a->mode == TRAVEL_SAILING) == (b->mode == TRAVEL_SAILING) && a->enters == b->enters &&
           a->coasts == b->coasts && a->flies == b->flies && a->swims == b->swims &&
           a->walks == b->walks && a->coastal == b->coastal && a->shoreless == b->shoreless &&
           a->airborne == b->airborne && a->undead == b->undead &&
           a->enters_by_spell == b->enters_by_spell && a->steady_week == b->steady_week &&
           memcmp(a->points, b->points, sizeof a->points) == 0;
}

bool traveller_never_speeds_up(const Traveller *traveller)
{
    for (int week = 0; week < traveller->steady_week; week++)
        for (Footing footing = 0; footing < N_FOOTINGS; footing++)
            if (traveller->points[week + 1][footing] > traveller->points[week][footing])
                return false;
    return traveller->road_points <= traveller->step_points;
}

void traveller_narrow_ways(Traveller *party, const Traveller *other)
{
    /* Whoever flies can do all that the others can. */
    party->coasts = party->flies   ? other->coasts
                    : other->flies ? party->coasts
                                   : party->coasts & other->coasts;
    party->swims = (party->swims || party->flies) && (other->swims || other->flies);
    party->walks = (party->walks || party->flies) && (other->walks || other->flies);
    party->shoreless = (party->shoreless || party->flies) && (other->shoreless || other->flies);
    party->flies = party->flies && other->flies;
    party->airborne = party->airborne && other->airborne;
    party->enters &= other->enters;
    party->enters_by_spell |= other->enters_by_spell;
    party->coastal |= other->coastal;
    party->undead |= other->undead;
    party->assumptions |= other->assumptions;
}

void traveller_join(Traveller *party, const Traveller *other)
{
    Traveller alone = *party;
    party->steady_week = MAX(alone.steady_week, other->steady_week);
    for (int week = 0; week <= party->steady_week; week++)
        for (Footing footing = 0; footing < N_FOOTINGS; footing++)
            party->points[week][footing] = (uint8_t)MIN(traveller_points(&alone, week, footing),
                                                        traveller_points(other, week, footing));
    party->lucky_points = MIN(alone.lucky_points, other->lucky_points);
    traveller_find_most_points(party);

    traveller_narrow_ways(party, other);
    party->luxuries |= other->luxuries;
    party->hunted |= other->hunted;
    party->aboard |= other->aboard;
    party->must_leave |= other->must_leave;
    party->holds_post |= other->holds_post;
    party->storm_percent = MAX(alone.storm_percent, other->storm_percent);
    party->calm_until = MIN(alone.calm_until, other->calm_until);
    party->storm_overloads |= other->storm_overloads;
    party->recovers =
        (alone.recovers || !alone.hindrance) && (other->recovers || !other->hindrance);
    if (!party->hindrance)
        party->hindrance = other->hindrance;
}

int traveller_first_points(const World *world, const Traveller *traveller)
{
    RegionId start = world_find_region(world, traveller->at);
    if (traveller->hindrance || start == REGION_NONE)
        return traveller->hindrance ? 0 : traveller_points(traveller, 0, 0);
    const Region *region = world_region(world, start);
    return traveller_points(traveller, 0, footing_of(region->terrain->index, region->nightmares));
}

bool adjustments_any(const Adjustments *adjustments)
{
    return adjustments->ready || adjustments->range > 0 || adjustments->has_load ||
           adjustments->has_horses || adjustments->ship != ID_NONE;
}
