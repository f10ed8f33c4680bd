#include "engine/travel/food.h"

#include "engine/world/unit.h"

int64_t food_spare(const World *world, const Unit *unit)
{
    return MAX(0, unit_holds(world, unit, SILVER) - food_of_unit(world, unit) * FOOD_KEPT_WEEKS);
}

int64_t food_of_unit(const World *world, const Unit *unit)
{
    return (int64_t)unit->people * unit_race(world, unit)->food;
}
