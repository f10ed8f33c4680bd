/* Every form of GIVE but GIVE CONTROL. Each returns whether it did anything. A taker of NULL is the
 * peasants, or a stranger whom the report does not show. */
#include "engine/turn/stage.h"

enum {
    CONVOY_LEAST_RANGE = 3
};

static int64_t wanted(const TurnOrder *order, const Actor *taker, int64_t all)
{
    if (order->quantity == QUANTITY_EACH)
        return taker ? (int64_t)order->count * taker->unit.people : 0;
    return order->quantity == QUANTITY_ALL ? all : order->count;
}

static bool give_ware(Actor *giver, Actor *taker, Ware *ware, int64_t count)
{
    if (ware->item && ware->item->cursed && !(taker && taker->is_ours))
        return false;
    int64_t given = actor_spend_unreserved(giver, ware, count);
    if (taker)
        actor_gain(taker, ware, given, true);
    return given > 0;
}

static bool give_goods(Actor *giver, Actor *taker, const TurnOrder *order)
{
    if (order->name) {
        Ware *ware = stage_ware(giver->stage, order->name);
        Holding held = actor_holding(giver, ware);
        return give_ware(giver, taker, ware, wanted(order, taker, held.count - held.reserved));
    }
    bool given = false;
    for (guint i = 0; i < giver->holdings->len; i++) {
        Holding held = g_array_index(giver->holdings, Holding, i);
        if (order->kind == ORDER_GIVE)
            given |= give_ware(giver, taker, held.ware, held.count - held.reserved);
        else if (held.ware->item && held.ware->item->role == ITEM_HERB)
            given |= give_ware(giver, taker, held.ware, held.count);
    }
    return given;
}

static bool takes_people(const Actor *taker, const Actor *giver)
{
    bool alike = taker->unit.race == giver->unit.race && taker->unit.hero == giver->unit.hero;
    return !giver->unit.hungry && (taker->unit.people == 0 || alike) &&
           actor_level(taker, TERM_MAGIC) == 0 && !actor_has_cursed_item(taker);
}

static bool give_people(Actor *giver, Actor *taker, const TurnOrder *order)
{
    int32_t count = (int32_t)MIN(wanted(order, taker, giver->unit.people), giver->unit.people);
    if (count <= 0 || actor_level(giver, TERM_MAGIC) > 0 || (taker && !takes_people(taker, giver)))
        return false;
    if (taker)
        actor_take_people(taker, giver, count);
    else
        actor_set_people(giver, giver->unit.people - count);
    return true;
}

static bool is_enchanted(const Ship *ship)
{
    return ship->calm_weeks > 0 || ship->airborne || ship->sun_sail;
}

/* A convoy of no ships, which has no number until the next report. */
static Shelter *new_convoy(Stage *stage, const Ship *model)
{
    Ship ship = *model;
    do
        ship.id = id_of_temp(1, stage->play->n_new_ships++);
    while (ship.id != ID_NONE && world_find_ship(stage->world, ship.id));
    ship.captain = ID_NONE;
    ship.count = 0;
    ship.size = MIN(ship.size, 0);
    ship.capacity = MIN(ship.capacity, 0);
    ship.cargo = MIN(ship.cargo, 0);
    return stage_add_ship(stage, &ship);
}

static void move_share(int64_t *from, int64_t *to, int32_t count, int32_t of)
{
    if (*from == UNREPORTED || *to == UNREPORTED) {
        *from = *to = UNREPORTED;
        return;
    }
    int64_t share = *from / of * count + *from % of * count / of;
    *from -= share;
    *to += share;
}

static void move_ships(Shelter *source, Shelter *target, int32_t count)
{
    Ship *from = &source->ship;
    Ship *to = &target->ship;
    int64_t sizes[] = {from->size, to->size};
    move_share(&sizes[0], &sizes[1], count, from->count);
    move_share(&from->capacity, &to->capacity, count, from->count);
    from->size = (int32_t)sizes[0];
    to->size = (int32_t)MIN(sizes[1], G_MAXINT32);

    int64_t total = MIN((int64_t)to->count + count, G_MAXINT32);
    int64_t damage =
        (int64_t)to->damage_percent * to->count + (int64_t)from->damage_percent * count;
    if (from->damage_percent != to->damage_percent)
        to->speed = UNREPORTED;
    to->damage_percent = (int32_t)MIN((damage + total - 1) / total, 100);
    to->count = (int32_t)total;
    from->count -= count;
    if (from->shore != DIRECTION_NONE)
        to->shore = target->end_shore = from->shore;
}

static void hand_over_ships(Shelter *source, Shelter *target, int32_t count)
{
    move_ships(source, target, count);
    for (Actor *member;
         source->ship.count == 0 && (member = g_queue_peek_head(&source->members));) {
        actor_leave(member);
        actor_join(member, target);
    }
}

static bool can_merge(const Ship *from, const Ship *to)
{
    return from->type == to->type && !is_enchanted(to) &&
           (from->shore == to->shore || from->shore == DIRECTION_NONE ||
            to->shore == DIRECTION_NONE);
}

static bool abandon_ships(Stage *stage, Shelter *own, int32_t count)
{
    bool all = count == own->ship.count;
    if (all && stage->region->terrain->kind == TERRAIN_SEA)
        return false;
    move_ships(own, new_convoy(stage, &own->ship), count);
    return true;
}

static bool give_ships(Actor *giver, Actor *taker, const TurnOrder *order)
{
    Shelter *own = actor_ship(giver);
    if (!actor_is_captain(giver) || !own->ship.type || own->ship.type->range < CONVOY_LEAST_RANGE ||
        is_enchanted(&own->ship) || order->count <= 0 || own->ship.count == 0)
        return false;
    int32_t count = MIN(order->count, own->ship.count);
    if (!taker)
        return abandon_ships(giver->stage, own, count);

    Shelter *theirs = actor_ship(taker);
    if (theirs && theirs != own) {
        if (!actor_is_captain(taker) || !can_merge(&own->ship, &theirs->ship))
            return false;
        hand_over_ships(own, theirs, count);
        return true;
    }
    actor_leave(taker);
    if (!theirs && count == own->ship.count) {
        actor_join(taker, own);
        own->owner = taker;
        actor_note(taker, TURN_COMMAND, NULL, own->ship.id);
    } else {
        actor_join(taker, new_convoy(giver->stage, &own->ship));
        hand_over_ships(own, taker->shelter, count);
    }
    return true;
}

/* It loses its orders, even if the taker is one of us. */
static bool give_unit(Actor *giver, const Actor *taker, const TurnOrder *order)
{
    if (!taker || giver->unit.people == 0 || giver->unit.hero || giver->unit.hungry ||
        actor_has_cursed_item(giver))
        return false;
    if (!taker->is_ours)
        actor_reserve_all(giver);
    giver->is_ours = taker->is_ours;
    giver->unit.faction = taker->unit.faction;
    giver->kinds = 0;
    giver->task = NULL;
    actor_obstruct(giver, OBSTACLE_GIVEN_AWAY, order);
    return true;
}

/* Whether somebody takes the gift. A TEMP that we do not create may be a stranger's. */
static bool is_taken(Actor *giver, const Actor *taker, const TurnOrder *order)
{
    Id target = order->target;
    if (taker ? taker->is_ours : target == ID_NONE)
        return taker != giver;
    bool of_people = order->kind == ORDER_GIVE_PEOPLE || order->kind == ORDER_GIVE_UNIT;
    if (order->kind == ORDER_GIVE_SHIPS || (of_people && giver->stage->world->rules->people_stay))
        return false;
    if (taker)
        return actor_likely_succeeds(giver);
    return id_is_temp(target) && giver->stage->has_strangers && actor_hardly_succeeds(giver);
}

static void give(Actor *giver, const TurnOrder *order)
{
    Actor *taker = stage_find(giver->stage, order->target);
    if (taker && !taker->holdings)
        actor_load_goods(taker);
    bool given = is_taken(giver, taker, order);
    if (given && order->kind == ORDER_GIVE_PEOPLE)
        given = give_people(giver, taker, order);
    else if (given && order->kind == ORDER_GIVE_SHIPS)
        given = give_ships(giver, taker, order);
    else if (given && order->kind == ORDER_GIVE_UNIT)
        given = give_unit(giver, taker, order);
    else if (given)
        given = give_goods(giver, taker, order);
    if (!given)
        actor_note(giver, TURN_FAILURE, NULL, 0);
}

void stage_give(Stage *stage)
{
    const uint64_t gifts = kind_bit(ORDER_GIVE) | kind_bit(ORDER_GIVE_HERBS) |
                           kind_bit(ORDER_GIVE_PEOPLE) | kind_bit(ORDER_GIVE_SHIPS);
    for (guint i = 0; i < stage->actors->len; i++) {
        Actor *giver = stage_actor(stage, i);
        if (giver->unit.people == 0)
            continue;
        guint cursor = 0;
        const TurnOrder *order = NULL;
        while ((order = actor_next_order(giver, gifts, &cursor)))
            give(giver, order);
        cursor = 0;
        if ((order = actor_next_order(giver, kind_bit(ORDER_GIVE_UNIT), &cursor)))
            give(giver, order);
    }
}
