#include "engine/travel/food.h"

#include "engine/world/unit.h"

int64_t food_spare(const World *world, const Unit *unit)
{
    return MAX(0, unit_holds(world, unit, SILVER) - food_for(unit->people, FOOD_KEPT_WEEKS));
}
