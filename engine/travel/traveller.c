#include "engine/travel/traveller.h"

#include "engine/travel/pace.h"

#include <glib/gi18n.h>
#include <string.h>

static const Names on_foot = {"foot", "foot", N_("On foot")};
static const Names on_horseback = {"rider", "rider", N_("Riding")};

static uint8_t most_points_in(const Traveller *traveller, int week)
{
    uint8_t most = 0;
    for (int terrain = 0; terrain < TERRAINS_MAX; terrain++)
        most = MAX(most, traveller->points[week][terrain]);
    return most;
}

static void find_most_points(Traveller *traveller)
{
    traveller->most_points = traveller->most_steady_points =
        most_points_in(traveller, traveller->steady_week);
    for (int week = 0; week < traveller->steady_week; week++)
        traveller->most_points = MAX(traveller->most_points, most_points_in(traveller, week));
}

static const Ship *ship_under_command(const World *world, const Unit *unit,
                                      const Adjustments *adjustments)
{
    if (adjustments->leave_ship)
        return NULL;
    const Ship *ship = world_find_ship(world, adjustments->ship ? adjustments->ship : unit->ship);
    bool commands = ship && (adjustments->ship || ship->captain == unit->id);
    return commands && ship->region == unit->region ? ship : NULL;
}

Traveller traveller_of_unit(const World *world, const Unit *unit, const Adjustments *adjustments)
{
    static const Adjustments none;
    if (!adjustments)
        adjustments = &none;
    Traveller traveller = {
        .unit = unit->id,
        .group = world_is_ours(world, unit) ? unit->group : ID_NONE,
        .at = world_region(world, unit->region)->at,
        .shore = DIRECTION_NONE,
    };
    const Ship *ship = ship_under_command(world, unit, adjustments);
    if (ship)
        pace_at_sea(world, unit, ship, adjustments, &traveller);
    else
        pace_on_land(world, unit, adjustments, &traveller);
    if (traveller.steady_week == 0 && (traveller.airborne || traveller.enters_by_spell)) {
        /* The pace stays, but the second week is not like the first. */
        traveller.steady_week = 1;
        memcpy(traveller.points[1], traveller.points[0], TERRAINS_MAX);
    }
    find_most_points(&traveller);
    return traveller;
}

void traveller_set_points(Traveller *traveller, int points)
{
    traveller->steady_week = 0;
    memset(traveller->points[0], pace_points(points), TERRAINS_MAX);
    find_most_points(traveller);
}

bool traveller_of_kind(const World *world, const char *kind, Coord at, Traveller *traveller)
{
    const RuleSet *rules = world->rules;
    const ShipType *type = rules_ship_type(rules, kind);
    bool rides = strcmp(kind, on_horseback.key) == 0;
    *traveller = (Traveller){.at = at, .shore = DIRECTION_NONE};
    if (type) {
        pace_take_ship_type(rules, type, traveller);
        traveller_set_points(traveller, type->range);
    } else if (rides || strcmp(kind, on_foot.key) == 0) {
        traveller->mode = rides ? TRAVEL_RIDING : TRAVEL_WALKING;
        traveller_set_points(traveller, rides ? rules->riding_points : rules->walking_points);
        traveller->step_points = (uint8_t)rules->step_points;
        traveller->road_points = (uint8_t)rules->road_points;
        traveller->enters =
            terrains_of_kind(rules, TERRAIN_SEA) | terrains_of_kind(rules, TERRAIN_LAND);
        traveller->walks = true;
    } else {
        return false;
    }
    return true;
}

GArray *traveller_kinds(const RuleSet *rules)
{
    GArray *kinds = g_array_new(FALSE, FALSE, sizeof(Names));
    for (guint i = 0; i < rules->ship_types->len; i++)
        g_array_append_vals(kinds, g_ptr_array_index(rules->ship_types, i), 1);
    Names foot = {on_foot.key, on_foot.name, _(on_foot.title)};
    Names rider = {on_horseback.key, on_horseback.name, _(on_horseback.title)};
    g_array_append_val(kinds, foot);
    g_array_append_val(kinds, rider);
    return kinds;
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
        for (int terrain = 0; terrain < TERRAINS_MAX; terrain++)
            if (traveller->points[week + 1][terrain] > traveller->points[week][terrain])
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
        for (int terrain = 0; terrain < TERRAINS_MAX; terrain++)
            party->points[week][terrain] = (uint8_t)MIN(traveller_points(&alone, week, terrain),
                                                        traveller_points(other, week, terrain));
    find_most_points(party);

    traveller_narrow_ways(party, other);
    party->hunted |= other->hunted;
    party->aboard |= other->aboard;
    party->must_leave |= other->must_leave;
    party->holds_post |= other->holds_post;
    party->storm_percent = MAX(alone.storm_percent, other->storm_percent);
    party->calm_until = MIN(alone.calm_until, other->calm_until);
    party->storm_overloads |= other->storm_overloads;
    if (!party->hindrance)
        party->hindrance = other->hindrance;
}

int traveller_first_points(const World *world, const Traveller *traveller)
{
    RegionId start = world_find_region(world, traveller->at);
    if (traveller->hindrance)
        return 0;
    return traveller_points(traveller, 0,
                            start == REGION_NONE ? 0 : world_region(world, start)->terrain->index);
}

bool adjustments_any(const Adjustments *adjustments)
{
    return adjustments->ready || adjustments->range > 0 || adjustments->has_load ||
           adjustments->has_horses || adjustments->ship != ID_NONE;
}
