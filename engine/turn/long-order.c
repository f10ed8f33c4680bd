/* Which long order a unit carries out, and what cancels it: battles, FOLLOW and spells. */
#include "engine/turn/stage.h"

static void choose_long_order(Actor *actor, const TurnOrder *order)
{
    UnitForecast *fate = &actor->fate;
    if (!fate->long_order)
        actor->task = fate->long_order = order;
    if (!fate->move && (turn_order_has_marks(order) || order->kind == ORDER_RIDE)) {
        fate->move = order;
        if (order != fate->long_order)
            actor_obstruct(actor, OBSTACLE_LONG_ORDER, fate->long_order);
    }
}

void stage_choose_long_orders(Stage *stage)
{
    stage_carry_out(stage, ~(kind_bit(ORDER_MOVE) - 1), choose_long_order);
}

static void hold(Actor *actor, Obstacle obstacle, const TurnOrder *order)
{
    actor->held = true;
    actor->task = NULL;
    actor_obstruct(actor, obstacle, order);
}

/* A battle at sea, or under our own or a friend's guard, leaves time for a long order. */
static bool battles_are_short(const Stage *stage)
{
    for (guint i = 0; i < stage->actors->len; i++) {
        const Unit *unit = &stage_actor(stage, i)->unit;
        if (unit->guards && world_helps_us(stage->world, unit->faction, unit->stance))
            return true;
    }
    return stage->region->terrain->kind == TERRAIN_SEA;
}

/* At the bounds, the attacker gets away unhurt or is wiped out. One that flees cannot attack. */
void stage_fight(Stage *stage)
{
    if (!(stage->kinds & kind_bit(ORDER_ATTACK)))
        return;
    bool is_short = battles_are_short(stage);
    for (guint i = 0; i < stage->actors->len; i++) {
        Actor *actor = stage_actor(stage, i);
        guint cursor = 0;
        const TurnOrder *order = NULL;
        const Actor *foe = NULL;
        while ((!foe || foe->is_ours) &&
               (order = actor_next_order(actor, kind_bit(ORDER_ATTACK), &cursor)))
            foe = stage_find(stage, order->target);
        if (!order || actor->unit.flees || actor->unit.people == 0)
            continue;
        if (!actor_hardly_succeeds(actor) && !is_short)
            hold(actor, OBSTACLE_BATTLE, order);
        if (!actor_likely_succeeds(actor))
            actor_set_people(actor, 0);
    }
}

static Actor *find_leader(Actor *actor, const TurnOrder *order)
{
    if (actor_is_captain(actor) != (order->kind == ORDER_FOLLOW_SHIP))
        return NULL;
    if (order->kind == ORDER_FOLLOW_UNIT)
        return order->target == actor->unit.id ? NULL : stage_find(actor->stage, order->target);
    const Shelter *ship = stage_find_shelter(actor->stage, order->target, true);
    return ship ? shelter_owner(ship) : NULL;
}

static bool seems_to_move(const Actor *actor)
{
    const uint64_t follows = kind_bit(ORDER_FOLLOW_UNIT) | kind_bit(ORDER_FOLLOW_SHIP);
    return (actor->task && actor->task == actor->fate.move) || actor->kinds & follows;
}

/* A captain's FOLLOW UNIT fails, but the server looks no further for a ship to sail after. */
static bool follows_unit_first(const Actor *captain, const TurnOrder *chase)
{
    for (const TurnOrder *order = captain->orders.orders; order < chase; order++)
        if (order->kind == ORDER_FOLLOW_UNIT && !order->deferred)
            return true;
    return false;
}

static void follow(Actor *actor, const TurnOrder *order)
{
    Actor *leader = actor->held || actor->chase ? NULL : find_leader(actor, order);
    if (!leader)
        return;
    if (!leader->is_ours)
        actor->fate.end_sure = false;
    if (leader->is_ours ? !seems_to_move(leader) : actor_likely_succeeds(actor))
        return;
    actor->follows = true;
    actor->task = NULL;
    actor_obstruct(actor, OBSTACLE_FOLLOWING, order);
    if (leader == actor || (order->kind == ORDER_FOLLOW_SHIP && follows_unit_first(actor, order)))
        return;
    actor->chase = order;
    actor->next_follower = leader->first_follower;
    leader->first_follower = actor;
}

void stage_follow(Stage *stage)
{
    stage_carry_out(stage, kind_bit(ORDER_FOLLOW_UNIT) | kind_bit(ORDER_FOLLOW_SHIP), follow);
}

/* In whatever place the order stands, and even if the spell is unknown. */
static void cast(Actor *actor, const TurnOrder *order)
{
    if (!actor->follows)
        hold(actor, OBSTACLE_SPELL, order);
}

void stage_cast(Stage *stage)
{
    stage_carry_out(stage, kind_bit(ORDER_CAST), cast);
}
