/* What becomes of buildings and ships before anybody works: DESTROY, and upkeep. */
#include "engine/turn/stage.h"

#include "engine/turn/amounts.h"

enum {
    PERCENT = 100
};

static const Building *building_of(const Stage *stage, const Shelter *shelter)
{
    return world_building_at(stage->world, shelter->index);
}

static void clear_out(Shelter *shelter)
{
    while (shelter->members.tail)
        actor_leave(shelter->members.tail->data);
}

/* The order counts in percent of a ship, and in points of a building's size. */
static void destroy(Actor *actor, const TurnOrder *order)
{
    Stage *stage = actor->stage;
    Shelter *shelter = actor->shelter;
    if (order != actor->task || !shelter || shelter_owner(shelter) != actor ||
        stage->region->terrain->kind == TERRAIN_SEA)
        return;
    Ship *ship = &shelter->ship;
    int64_t whole = ship->type ? (int64_t)ship->type->size * ship->count : 0;
    int64_t size = !shelter->is_ship             ? building_of(stage, shelter)->size
                   : whole > 0 && ship->size > 0 ? (int64_t)ship->size * PERCENT / whole
                                                 : PERCENT;
    if (order->count == 0 || order->count >= size) {
        clear_out(shelter);
        ship->count = 0;
        shelter->end = REGION_NONE;
    } else if (ship->size > 0) {
        ship->size -= (int32_t)(whole * order->count / PERCENT);
    }
}

void stage_destroy(Stage *stage)
{
    stage_carry_out(stage, kind_bit(ORDER_DESTROY), destroy);
}

void stage_remove_empty_convoys(Stage *stage)
{
    for (guint i = 0; i < stage->shelters->len; i++) {
        Shelter *shelter = g_ptr_array_index(stage->shelters, i);
        if (shelter->is_ship && shelter->ship.count == 0)
            clear_out(shelter);
    }
}

/* Who rules the region: the owner of its largest castle. Castles need no upkeep. */
static Actor *find_lord(const Stage *stage)
{
    const Shelter *seat = NULL;
    for (guint i = 0; i < stage->shelters->len; i++) {
        const Shelter *shelter = g_ptr_array_index(stage->shelters, i);
        if (!shelter->is_ship && shelter->end == stage->id &&
            !rules_fee(stage->world->rules, building_of(stage, shelter)->type_name) &&
            (!seat || building_of(stage, shelter)->size > building_of(stage, seat)->size))
            seat = shelter;
    }
    return seat ? shelter_owner(seat) : NULL;
}

/* The server heeds the order only for the building that the unit is in, and then pays for none. */
static bool withholds_upkeep(Actor *owner)
{
    guint cursor = 0;
    for (const TurnOrder *order;
         (order = actor_next_order(owner, kind_bit(ORDER_WITHHOLD_UPKEEP), &cursor));)
        if (order->target == ID_NONE || order->target == owner->unit.building)
            return true;
    return false;
}

/* All of it or nothing. */
static bool pay(Actor *owner, const Fee *fee, int32_t size)
{
    Stage *stage = owner->stage;
    int64_t silver = upkeep_silver(fee, size);
    Ware *goods = fee->goods ? stage_ware(stage, fee->goods) : NULL;
    if (actor_can_spend(owner, stage_money(stage)) < silver ||
        (goods && actor_can_spend(owner, goods) < fee->count))
        return false;
    stage_set_cause(stage, owner, NULL);
    actor_spend(owner, stage_money(stage), silver);
    if (goods)
        actor_spend(owner, goods, fee->count);
    return true;
}

void stage_pay_upkeep(Stage *stage)
{
    Actor *lord = find_lord(stage);
    for (guint i = 0; i < stage->shelters->len; i++) {
        Shelter *shelter = g_ptr_array_index(stage->shelters, i);
        const Building *building = shelter->is_ship ? NULL : building_of(stage, shelter);
        const Fee *fee = building ? rules_fee(stage->world->rules, building->type_name) : NULL;
        if (!fee || shelter->end != stage->id)
            continue;
        Actor *owner = shelter_owner(shelter);
        if (!owner && fee->falls_to_lord && !shelter->owner_unseen)
            owner = lord;
        shelter->maintained = owner && owner->is_ours
                                  ? !withholds_upkeep(owner) && pay(owner, fee, building->size)
                                  : owner || shelter->owner_unseen;
    }
}
