/* The world that a played week leaves behind. */
#include "engine/turn/forecast.h"

#include "engine/turn/stage.h"
#include "engine/world/derive.h"

/* Those who come to a region stand behind those who were there. */
static int compare_actors(gconstpointer a, gconstpointer b)
{
    const Actor *first = *(Actor *const *)a;
    const Actor *second = *(Actor *const *)b;
    if (first->end != second->end)
        return first->end < second->end ? -1 : 1;
    return (first->arrival > second->arrival) - (first->arrival < second->arrival);
}

static int compare_ships(gconstpointer a, gconstpointer b)
{
    return (*(Shelter *const *)a)->end - (*(Shelter *const *)b)->end;
}

/* A potion's doses go as they are used, which is on the move. */
static void use_doses(World *world, const Unit *unit)
{
    for (uint32_t i = 0; i < unit->potions.count; i++) {
        Amount *doses = &g_array_index(world->amounts, Amount, unit->potions.first + i);
        doses->count = MAX(doses->count - unit->people, 0);
    }
}

static void add_unit(World *world, const Actor *actor)
{
    Unit *unit = publish_unit(world, actor, actor->end);
    unit->orders.count = 0;
    unit->turn += actor->is_ours;
    unit->guards &= !actor->arrival;
    unit->left_ship = unit->warmed = false;
    unit->haste.weeks = MAX(unit->haste.weeks - 1, 0);
    if (actor->traveller && actor->traveller->mode != TRAVEL_SAILING)
        use_doses(world, unit);
}

static void add_ship(World *world, const Shelter *shelter)
{
    Ship *ship = publish_ship(world, shelter, shelter->end);
    ship->shore = shelter->end_shore;
    const Actor *captain = shelter_owner(shelter);
    ship->turn += shelter->mover || (captain && captain->is_ours);
    /* The reported range counts a spell that now ends, and the skill that a terrain gives. */
    const Race *race = captain ? captain->unit.race : NULL;
    if (ship->calm_weeks == 1 ||
        (race && race->skill_bonus[captain->stage->region->terrain->index] !=
                     race->skill_bonus[world_region(world, shelter->end)->terrain->index]))
        ship->speed = UNREPORTED;
    ship->calm_weeks = MAX(ship->calm_weeks - 1, 0);
    ship->airborne = false;
}

/* Levels are shown with the bonus of the terrain in which the unit stands. */
static void shift_skills(World *world, const Actor *actor)
{
    const Unit *unit = world_unit_at(world, world->units->len - 1);
    if (!unit->race)
        return;
    const int8_t *bonus = unit->race->skill_bonus;
    int shift = bonus[world_region(world, actor->end)->terrain->index] -
                bonus[actor->stage->region->terrain->index];
    for (uint32_t i = 0; shift != 0 && i < unit->skills.count; i++) {
        Amount *level = &g_array_index(world->amounts, Amount, unit->skills.first + i);
        level->count = (int32_t)CLAMP((int64_t)level->count + shift, 0, G_MAXINT32);
    }
}

World *forecast_next_world(const Forecast *forecast)
{
    const Play *play = forecast->play;
    World *world = world_derive(forecast->before);
    world->turn += world->turn < G_MAXINT32;
    g_autoptr(GPtrArray) actors = g_ptr_array_new();
    g_autoptr(GPtrArray) ships = g_ptr_array_new();
    for (guint s = 0; s < play->stages->len; s++) {
        const Stage *stage = g_ptr_array_index(play->stages, s);
        for (guint i = 0; i < stage->actors->len; i++)
            if (!stage_actor(stage, i)->is_ours || stage_actor(stage, i)->unit.people > 0)
                g_ptr_array_add(actors, stage_actor(stage, i));
        for (guint i = 0; i < stage->shelters->len; i++) {
            Shelter *shelter = g_ptr_array_index(stage->shelters, i);
            if (shelter->is_ship && shelter->ship.count > 0)
                g_ptr_array_add(ships, shelter);
        }
        publish_owners(world, stage);
    }
    g_ptr_array_sort(actors, compare_actors);
    g_ptr_array_sort(ships, compare_ships);
    for (guint i = 0; i < actors->len; i++) {
        add_unit(world, g_ptr_array_index(actors, i));
        shift_skills(world, g_ptr_array_index(actors, i));
    }
    for (guint i = 0; i < ships->len; i++)
        add_ship(world, g_ptr_array_index(ships, i));
    derived_finish(world);
    return world;
}
