#include "ui/map/presence.h"

static void note_other(Presence *presence, const World *world, const Unit *unit)
{
    int32_t age = world->turn - unit->turn;
    Threat threat = unit_threat(world, unit);
    if (threat != THREAT_NONE) {
        if (age < presence->threat_age ||
            (age == presence->threat_age && threat > presence->threat)) {
            presence->threat = threat;
            presence->threat_age = age;
        }
        return;
    }
    presence->others_age = MIN(presence->others_age, age);
    if (world_is_friend(world, unit->faction))
        *(unit->ship ? &presence->allied_ships : &presence->allied_units) = true;
    else
        *(unit->ship ? &presence->strange_ships : &presence->strange_units) = true;
}

Presence presence_in(const World *world, const Region *region)
{
    Presence presence = {.threat_age = G_MAXINT32, .others_age = G_MAXINT32};
    Span units = world_units_in(world, region);
    for (uint32_t i = 0; i < units.count; i++) {
        const Unit *unit = world_unit_at(world, units.first + i);
        if (!world_is_ours(world, unit)) {
            note_other(&presence, world, unit);
            continue;
        }
        const Ship *ship = unit->ship ? world_find_ship(world, unit->ship) : NULL;
        const Unit *captain = ship ? world_find_unit(world, ship->captain) : NULL;
        presence.our_ships += captain == unit;
        presence.our_units += !captain || !world_is_ours(world, captain);
    }
    for (uint32_t i = 0; i < region->buildings.count; i++) {
        Term role = world_building_at(world, region->buildings.first + i)->role;
        presence.harbour |= role == TERM_HARBOUR;
        presence.lighthouse |= role == TERM_LIGHTHOUSE;
    }
    return presence;
}
