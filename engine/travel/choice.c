#include "engine/travel/choice.h"

#include "engine/world/unit.h"

bool world_is_coast(const World *world, RegionId region)
{
    bool sea_beside = false;
    for (int side = 0; side < N_DIRECTIONS; side++) {
        RegionId beside = world->neighbours[region][side];
        sea_beside |=
            beside != REGION_NONE && world_region(world, beside)->terrain->kind == TERRAIN_SEA;
    }
    return sea_beside && world_region(world, region)->terrain->kind == TERRAIN_LAND;
}

const char *traveller_kind_seen(const World *world, Coord at)
{
    RegionId region = world_find_region(world, at);
    Span ships =
        region == REGION_NONE ? (Span){0} : world_ships_in(world, world_region(world, region));
    for (uint32_t i = 0; i < ships.count; i++)
        if (world_ship_at(world, ships.first + i)->type)
            return world_ship_at(world, ships.first + i)->type->names.key;
    return NULL;
}

const char *traveller_suitable_kind(const World *world, Coord at, const char *wished)
{
    RegionId region = world_find_region(world, at);
    if (region == REGION_NONE)
        return "foot";
    bool at_sea = world_region(world, region)->terrain->kind == TERRAIN_SEA;
    Traveller traveller;
    if (wished && traveller_of_kind(world, wished, at, &traveller) &&
        (world_is_coast(world, region) || at_sea == (traveller.mode == TRAVEL_SAILING)))
        return wished;
    if (!at_sea)
        return "foot";
    if (traveller_kind_seen(world, at))
        return traveller_kind_seen(world, at);

    const ShipType *usual = NULL;
    /* The seagoing type that carries the most for its crew is what traders build. */
    for (guint i = 0; i < world->rules->ship_types->len; i++) {
        const ShipType *type = world->rules->ship_types->pdata[i];
        if (!type->coastal && !type->flies &&
            (!usual || type->cargo * usual->crew_skill > usual->cargo * type->crew_skill))
            usual = type;
    }
    return usual ? usual->names.key : "foot";
}

GArray *traveller_passengers(const World *world, const Traveller *traveller)
{
    GArray *units = g_array_new(FALSE, FALSE, sizeof(Id));
    const Ship *ship = traveller->ship ? world_find_ship(world, traveller->ship) : NULL;
    for (const Unit *unit = ship_first_aboard(ship); unit; unit = ship_next_aboard(ship, unit)) {
        if (unit->id != traveller->unit && world_is_ours(world, unit))
            g_array_append_vals(units, &unit->id, 1);
    }
    return units;
}

void traveller_choose_marchers(const World *world, const Traveller *traveller, GArray *marchers)
{
    g_autoptr(GArray) passengers = traveller_passengers(world, traveller);
    for (guint i = 0; i < passengers->len; i++) {
        const Unit *unit = world_find_unit(world, g_array_index(passengers, Id, i));
        if (unit_skill(world, unit, TERM_SAILING) <= 0)
            g_array_append_vals(marchers, &unit->id, 1);
    }
}
