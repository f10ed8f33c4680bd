#include "engine/world/unit.h"

const Race *unit_race(const World *world, const Unit *unit)
{
    return unit->race ? unit->race : world->rules->default_race;
}

const Ship *ship_commanded_by(const World *world, const Unit *unit)
{
    const Ship *ship = unit && unit->ship ? world_find_ship(world, unit->ship) : NULL;
    return ship && ship->captain == unit->id ? ship : NULL;
}

Amount unit_skill_entry(const World *world, const Unit *unit, Term skill)
{
    for (uint32_t i = 0; i < unit->skills.count; i++) {
        const Amount *level = &g_array_index(world->amounts, Amount, unit->skills.first + i);
        if (rules_term(world->rules, level->name) == skill)
            return *level;
    }
    return (Amount){0};
}

int unit_skill(const World *world, const Unit *unit, Term skill)
{
    return unit_skill_entry(world, unit, skill).count;
}

int64_t unit_weight(const World *world, const Unit *unit, bool *sure)
{
    if (unit->weight != UNREPORTED)
        return unit->weight;
    /* Reports show only some of what strangers and allies hold. */
    *sure = *sure && unit->race && world_is_ours(world, unit);
    int64_t weight = (int64_t)unit->people * unit_race(world, unit)->weight;
    for (uint32_t i = 0; i < unit->items.count; i++) {
        const Amount *held = &g_array_index(world->amounts, Amount, unit->items.first + i);
        const Item *item = rules_item(world->rules, held->name);
        if (item)
            weight += (int64_t)held->count * item->weight;
        else
            *sure = false;
    }
    return weight;
}

int64_t unit_animals(const World *world, const Unit *unit)
{
    int64_t animals = 0;
    for (uint32_t i = 0; i < unit->items.count; i++) {
        const Amount *held = &g_array_index(world->amounts, Amount, unit->items.first + i);
        const Item *item = rules_item(world->rules, held->name);
        animals += item && item->role == ITEM_ANIMAL ? MAX(held->count, 0) : 0;
    }
    return animals;
}

int64_t unit_holds(const World *world, const Unit *unit, const char *item)
{
    for (uint32_t i = 0; i < unit->items.count; i++) {
        const Amount *held = &g_array_index(world->amounts, Amount, unit->items.first + i);
        if (g_str_equal(held->name, item))
            return held->count;
    }
    return 0;
}
