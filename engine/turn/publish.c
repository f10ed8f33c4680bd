/* Turns actors and shelters back into the records of a world. */
#include "engine/turn/stage.h"

#include "engine/travel/load.h"
#include "engine/world/derive.h"
#include "engine/world/unit.h"
#include "engine/world/world-builder.h"

static void add_skills(World *world, Unit *unit, const GArray *skills)
{
    for (guint i = 0; i < skills->len; i++) {
        const Training *skill = &g_array_index(skills, Training, i);
        if (skill->learned != 0)
            world_add_amount(world, &unit->skills, skill->name, skill->level)->learned =
                MAX(skill->learned, 0);
    }
}

/* An item that the rules lack may be named only by an order, which the world does not keep. */
static const char *lasting_name(World *world, const Ware *ware)
{
    return ware->item ? ware->name : world_keep_text(world, ware->name);
}

Unit *publish_unit(World *world, const Actor *actor, RegionId region)
{
    Unit model = actor->unit;
    model.region = region;
    model.passengers.count = 0;
    model.items.count = actor->holdings ? 0 : model.items.count;
    model.skills.count = actor->skills ? 0 : model.skills.count;
    model.potions.count = actor->potions ? 0 : model.potions.count;
    Unit *unit = derived_add_unit(world, actor->stage->world, &model);
    if (!unit->name)
        unit->name = world_keep_text(world, id_text(unit->id).text);
    if (actor->holdings && unit->weight != UNREPORTED)
        unit->weight = MAX(actor->unseen_weight + actor_weigh(actor), 0);

    for (guint i = 0; actor->holdings && i < actor->holdings->len; i++) {
        const Holding *held = &g_array_index(actor->holdings, Holding, i);
        if (held->count > 0)
            world_add_amount(world, &unit->items, lasting_name(world, held->ware),
                             (int32_t)held->count);
    }
    if (actor->skills)
        add_skills(world, unit, actor->skills);
    for (guint i = 0; actor->potions && i < actor->potions->len; i++) {
        const Amount *doses = &g_array_index(actor->potions, Amount, i);
        world_add_amount(world, &unit->potions, doses->name, doses->count);
    }
    return unit;
}

int64_t ship_cargo_of(const World *world, const Ship *ship, const Unit *unit)
{
    bool sure = true;
    int64_t weight = unit_weight(world, unit, &sure);
    int64_t bodies = (int64_t)unit->people * unit_race(world, unit)->weight;
    return ship->type ? weight_aboard(ship->type, weight, bodies).cargo : weight;
}

void publish_crew(Ship *ship, const Shelter *shelter)
{
    const Actor *captain = shelter_owner(shelter);
    if (shelter->owner_unseen)
        return;
    Id id = captain ? captain->unit.id : ID_NONE;
    /* The reported range holds only for the captain as he was. */
    if (id != shelter->ship.captain || (captain && captain->skills))
        ship->speed = UNREPORTED;
    ship->captain = id;
}

Ship *publish_ship(World *world, const Shelter *shelter, RegionId region)
{
    Ship model = shelter->ship;
    model.region = region;
    Ship *ship = derived_add_ship(world, &model);
    publish_crew(ship, shelter);
    if (ship->cargo == UNREPORTED)
        return ship;
    ship->cargo = shelter->unseen_cargo;
    for (const GList *link = shelter->members.head; link; link = link->next) {
        const Actor *member = link->data;
        const World *start = member->stage->play->start;
        ship->cargo += ship_cargo_of(start, ship, world_unit_at(start, member->published));
    }
    ship->cargo = MAX(ship->cargo, 0);
    return ship;
}

void publish_owners(World *world, const Stage *stage)
{
    for (guint i = 0; i < stage->shelters->len; i++) {
        const Shelter *shelter = g_ptr_array_index(stage->shelters, i);
        const Actor *owner = shelter_owner(shelter);
        if (!shelter->is_ship && !shelter->owner_unseen)
            derived_set_owner(world, shelter->index, owner ? &owner->unit : NULL);
    }
}
