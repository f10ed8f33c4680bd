#include "engine/plans/crew.h"

#include "engine/world/unit.h"

int64_t crew_levels_of(const World *world, const Ship *ship, const Unit *unit)
{
    int skill = unit_skill(world, unit, TERM_SAILING);
    return ship->type && skill >= ship->type->sailor_skill ? (int64_t)skill * unit->people : 0;
}

CrewLevels crew_levels(const World *world, const Ship *ship)
{
    int64_t aboard = 0;
    for (const Unit *unit = ship_first_aboard(ship); unit; unit = ship_next_aboard(ship, unit))
        aboard += crew_levels_of(world, ship, unit);
    int64_t needed = (int64_t)ship->type->crew_skill * ship->count;
    return (CrewLevels){(int)MIN(aboard, G_MAXINT), (int)MIN(needed, G_MAXINT)};
}
