#include "engine/travel/pace.h"

#include "engine/travel/load.h"
#include "engine/travel/pace-land.h"
#include "engine/travel/pace-sea.h"
#include "engine/world/unit.h"

#include <glib/gi18n.h>
#include <string.h>

static const Names on_foot = {"foot", "foot", N_("On foot")};
static const Names on_horseback = {"rider", "rider", N_("Riding")};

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
        .at = world_region(world, unit->region)->at,
        .shore = DIRECTION_NONE,
    };
    const Ship *ship = ship_under_command(world, unit, adjustments);
    if (ship)
        pace_at_sea(world, unit, ship, adjustments, &traveller);
    else
        pace_on_land(world, unit, adjustments, &traveller);
    /* Both have worked out a second week, which for most is like the first. */
    if (traveller.steady_week == 1 && !traveller.airborne && !traveller.enters_by_spell &&
        memcmp(traveller.points[0], traveller.points[1], N_FOOTINGS) == 0) {
        traveller.steady_week = 0;
        memset(traveller.points[1], 0, N_FOOTINGS);
    }
    traveller_find_most_points(&traveller);
    return traveller;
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

static Traveller walker_of_weight(const World *world, const Unit *unit, int64_t weight)
{
    Adjustments adjustments = {.leave_ship = true, .has_load = true, .load = weight};
    return traveller_of_unit(world, unit, &adjustments);
}

/* Asks the pace itself, which knows every kind of animal, cart, belt and potion. */
Load unit_load(const World *world, const Unit *unit)
{
    bool sure = true;
    int64_t weight = unit_weight(world, unit, &sure);
    Traveller now = walker_of_weight(world, unit, weight);
    int64_t bears = weight;
    /* Only a power of two halves down to the last hundredth. */
    int64_t stride = now.most_points > 0;
    while (stride > 0 && stride <= weight / 2)
        stride *= 2;
    for (bool grows = true; stride > 0; stride = grows ? stride * 2 : stride / 2) {
        Traveller laden = walker_of_weight(world, unit, bears + stride);
        if (traveller_moves_alike(&now, &laden))
            bears += stride;
        else
            grows = false;
    }
    return (Load){{weight, 0}, {bears, 0}, {bears, 0}};
}
