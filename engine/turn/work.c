/* What is paid, learned, made, traded and earned before movement. Lotse has no economy, so all but
 * the fees are bounds that are sure to be wide enough. */
#include "engine/turn/stage.h"

#include "engine/world/world-builder.h"

enum {
    WAGE_MAX = 20,
    EARNINGS_A_LEVEL_MAX = 50,
    TRADES_A_LEVEL = 10,
    PRICE_FACTOR_MAX = 25,
    /* A workshop adds a level, and potions and a sawmill each double what comes out. */
    OUTPUT_FACTOR_MAX = 4,
    MATERIAL_A_LEVEL_MAX = 2,
};

static void pay_upkeep(Stage *stage)
{
    for (guint i = 0; i < stage->shelters->len; i++) {
        const Shelter *shelter = g_ptr_array_index(stage->shelters, i);
        Actor *owner = shelter->is_ship ? NULL : shelter_owner(shelter);
        if (!owner || !owner->is_ours)
            continue;
        const Building *building = world_building_at(stage->world, shelter->index);
        const Fee *fee = rules_fee(stage->world->rules, building->type_name);
        int64_t silver = fee ? (int64_t)fee->silver * (fee->grows ? building->size : 1) : 0;
        stage_set_cause(stage, owner, NULL);
        if (actor_can_spend(owner, stage_money(stage)) >= silver)
            actor_spend(owner, stage_money(stage), silver);
    }
}

static void gain_level(Actor *actor, const char *name)
{
    GArray *skills = actor_skills(actor);
    for (guint i = 0; i < skills->len; i++) {
        Training *skill = &g_array_index(skills, Training, i);
        if (g_str_equal(skill->name, name)) {
            skill->level++;
            skill->learned += skill->learned != UNREPORTED;
            return;
        }
    }
    const char *kept = world_keep_text(actor->stage->play->start, name);
    g_array_append_vals(skills, &(Training){kept, 1, 1, 0}, 1);
}

static void learn(Actor *actor, const char *skill)
{
    Stage *stage = actor->stage;
    const Fee *fee = rules_fee(stage->world->rules, skill);
    if (fee) {
        /* The level that counts is the one without bonuses, which is at most a little higher. */
        int64_t next = !fee->grows ? 0 : actor_level(actor, TERM_MAGIC) + 1;
        if (fee->grows && actor_lean(actor) == LEAN_LIGHT)
            next += 2;
        int64_t silver = fee->silver * (1 + next * (next + 1) / 2);
        actor_spend(actor, stage_money(stage), MIN(silver, G_MAXINT32) * actor->unit.people);
    }
    if (actor_ship(actor) && rules_term(stage->world->rules, skill) == TERM_SAILING &&
        actor_lean(actor) == LEAN_LIGHT)
        gain_level(actor, skill);
}

static int64_t effort_of(const Actor *actor)
{
    return (int64_t)actor->unit.people * (actor_level(actor, TERM_NONE) + 1);
}

static void use_up_materials(Actor *actor)
{
    const GPtrArray *items = actor->stage->world->rules->items;
    for (guint i = 0; i < items->len; i++) {
        const Item *item = g_ptr_array_index(items, i);
        Ware *ware = item->role == ITEM_MATERIAL
                         ? g_hash_table_lookup(actor->stage->wares, item->names.name)
                         : NULL;
        if (ware)
            actor_spend(actor, ware, effort_of(actor) * MATERIAL_A_LEVEL_MAX);
    }
}

static void make(Actor *actor, const TurnOrder *order)
{
    const Item *item = rules_item(actor->stage->world->rules, order->name);
    bool is_won = item && (item->role == ITEM_MATERIAL || item->role == ITEM_ANIMAL);
    if (is_won || (item && item->weight == 0) || actor_lean(actor) != LEAN_LIGHT)
        return;
    use_up_materials(actor);
    Ship *ship =
        order->kind == ORDER_BUILD_SHIP && actor_ship(actor) ? &actor->shelter->ship : NULL;
    if (!ship || !ship->type || ship->size == UNREPORTED)
        return;
    int64_t whole = MIN((int64_t)ship->type->size * ship->count, G_MAXINT32);
    if (ship->size + effort_of(actor) >= whole) {
        ship->size = (int32_t)whole;
        ship->damage_percent = 0;
        ship->capacity = ship->speed = UNREPORTED;
    }
}

static void trade(Actor *actor, const TurnOrder *order)
{
    Stage *stage = actor->stage;
    if (!order->name)
        return;
    Ware *ware = stage_ware(stage, order->name);
    int64_t limit = (int64_t)TRADES_A_LEVEL * actor_level(actor, TERM_TRADING) * actor->unit.people;
    int64_t count = order->quantity == QUANTITY_ALL ? limit : MIN(order->count, limit);
    if (!ware->item || ware->item->price <= 0 || count <= 0 ||
        stage->region->terrain->kind != TERRAIN_LAND)
        return;
    Ware *money = stage_money(stage);
    int64_t price = ware->item->price;
    Lean lean = actor_lean(actor);
    if (order->kind == ORDER_BUY) {
        count = lean == LEAN_LIGHT ? 0 : MIN(count, actor_can_spend(actor, money) / price);
        actor_spend(actor, money, count * price);
        actor_gain(actor, ware, count, true);
    } else if (lean != LEAN_HEAVY) {
        actor_gain(actor, money, actor_spend(actor, ware, count) * price, true);
    } else if (price * PRICE_FACTOR_MAX > ware->item->weight) {
        /* At the best price, the silver is heavier than what it pays for. */
        count = MIN(count, actor_can_spend(actor, ware));
        actor_gain(actor, money, count * (price * PRICE_FACTOR_MAX - ware->item->weight), true);
    }
}

static void spend_and_trade(Actor *actor, const TurnOrder *task)
{
    if (task->kind == ORDER_LEARN && task->name) {
        learn(actor, task->name);
    } else if (task->kind == ORDER_MAKE || task->kind == ORDER_BUILD_SHIP) {
        make(actor, task);
    } else if (task->kind == ORDER_BUY || task->kind == ORDER_SELL) {
        guint cursor = 0;
        const uint32_t trades = kind_bit(ORDER_BUY) | kind_bit(ORDER_SELL);
        for (const TurnOrder *order; (order = actor_next_order(actor, trades, &cursor));)
            trade(actor, order);
    }
}

/* Whether a heavier unit could keep a ship from sailing. Most regions have earnings and no other
 * open amount, so it pays to spare them the runs at the bounds. */
static bool may_overload(const Actor *actor, int64_t more)
{
    const Shelter *shelter = actor_ship(actor);
    if (!shelter)
        return actor->kinds & kind_bit(ORDER_ENTER_SHIP);
    /* Everybody aboard may earn, and none has more than an equal share of the room. */
    return shelter->room / shelter->members.length < more;
}

static void measure_room(Stage *stage)
{
    for (guint i = 0; i < stage->shelters->len; i++) {
        Shelter *shelter = g_ptr_array_index(stage->shelters, i);
        if (!shelter->is_ship || shelter->ship.cargo == UNREPORTED)
            continue;
        shelter->room = shelter->ship.capacity - shelter->unseen_cargo;
        for (const GList *link = shelter->members.head; link; link = link->next) {
            const Actor *member = link->data;
            Unit unit = member->unit;
            if (member->holdings && unit.weight != UNREPORTED)
                unit.weight = member->unseen_weight + actor_weigh(member);
            shelter->room -= ship_cargo_of(stage->world, &shelter->ship, &unit);
        }
    }
}

static int64_t most_yield(const Actor *actor, const TurnOrder *task)
{
    if (task->kind == ORDER_MAKE && task->name)
        return MIN(effort_of(actor) * OUTPUT_FACTOR_MAX,
                   task->count > 0 ? task->count : G_MAXINT32);
    if (actor->stage->region->terrain->kind != TERRAIN_LAND)
        return 0;
    if (task->kind == ORDER_WORK)
        return MIN((int64_t)actor->unit.people * WAGE_MAX, G_MAXINT32);
    return task->kind == ORDER_EARN ? MIN(effort_of(actor) * EARNINGS_A_LEVEL_MAX, G_MAXINT32) : 0;
}

static void earn(Actor *actor, const TurnOrder *task)
{
    Stage *stage = actor->stage;
    int64_t most = most_yield(actor, task);
    if (most == 0)
        return;
    Ware *ware = task->kind == ORDER_MAKE ? stage_ware(stage, task->name) : stage_money(stage);
    int64_t weight = ware->item ? most * ware->item->weight : 0;
    if (stage->play->outlook.lean == LEAN_NONE && !may_overload(actor, weight)) {
        actor->most_earned = weight;
        actor->fate.doubt = actor->fate.doubt ? actor->fate.doubt : task;
    } else if (actor_lean(actor) == LEAN_HEAVY) {
        actor_gain(actor, ware, most, true);
    }
}

static void carry_out_tasks(Stage *stage, void (*act)(Actor *, const TurnOrder *))
{
    for (guint i = 0; i < stage->actors->len; i++) {
        Actor *actor = stage_actor(stage, i);
        stage_set_cause(stage, actor, actor->task);
        if (actor->task)
            act(actor, actor->task);
    }
}

void stage_work(Stage *stage)
{
    pay_upkeep(stage);
    carry_out_tasks(stage, spend_and_trade);
    measure_room(stage);
    carry_out_tasks(stage, earn);
}
