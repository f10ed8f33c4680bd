/* What is paid, learned, made, traded and earned before movement. Lotse has no economy, so all but
 * the fees are bounds that are sure to be wide enough. */
#include "engine/turn/stage.h"

#include "engine/turn/amounts.h"
#include "engine/world/world-builder.h"

enum {
    WAGE_MAX = 20,
    EARNINGS_A_LEVEL_MAX = 50,
    TRADES_A_LEVEL = 10,
    PRICE_FACTOR_MAX = 25,
    PEASANTS_A_RECRUIT = 40,
    PEASANTS_A_LOT = 100,
    ACADEMY_SIZE = 25,
    ACADEMY_FEE = 50, /* at least */
    /* A workshop adds a level, and potions and a sawmill each double what comes out. */
    OUTPUT_FACTOR_MAX = 4,
    MATERIAL_A_LEVEL_MAX = 2,
};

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

static bool is_in_academy(const Actor *actor)
{
    const World *world = actor->stage->world;
    const Shelter *shelter = actor->shelter;
    if (!shelter || !shelter->maintained)
        return false;
    const Building *building = world_building_at(world, shelter->index);
    if (rules_term(world->rules, building->type_name) != TERM_ACADEMY ||
        building->size < ACADEMY_SIZE)
        return false;
    int64_t people = 0;
    for (const GList *link = &actor->member; link && people <= ACADEMY_SIZE; link = link->prev)
        people += ((const Actor *)link->data)->unit.people;
    return people <= ACADEMY_SIZE;
}

/* For one student. */
static int64_t tuition(Actor *actor, const char *skill)
{
    /* The level that counts is the one without bonuses, which is at most a little higher. */
    return study_fee(actor->stage->world->rules, skill,
                     actor_level(actor, TERM_MAGIC) + (actor_lean(actor) == LEAN_LIGHT ? 2 : 0));
}

/* A unit that cannot pay for all pays for one; an academy charges for as many as it can. */
static void pay_tuition(Actor *actor, const char *skill)
{
    int64_t each = tuition(actor, skill);
    int64_t board = is_in_academy(actor) ? MAX(each, ACADEMY_FEE) : 0;
    if (each + board == 0)
        return;
    Ware *money = stage_money(actor->stage);
    int64_t means = actor_can_spend(actor, money);
    int64_t people = actor->unit.people;
    int64_t boarders = board > 0 ? MIN(people, means / board) : 0;
    actor_spend(actor, money, (means < each * people ? each : each * people) + board * boarders);
}

static void learn(Actor *actor, const char *skill)
{
    Stage *stage = actor->stage;
    pay_tuition(actor, skill);
    if (skill && actor_ship(actor) && rules_term(stage->world->rules, skill) == TERM_SAILING &&
        actor_lean(actor) == LEAN_LIGHT)
        gain_level(actor, skill);
}

static int64_t effort_of(const Actor *actor)
{
    return (int64_t)actor->unit.people * (actor_level(actor, TERM_NONE) + 1);
}

/* Without any skill, a unit makes nothing, even in a workshop. */
static int64_t craft_of(const Actor *actor)
{
    return actor_level(actor, TERM_NONE) > 0 ? effort_of(actor) : 0;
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
    if (is_won || craft_of(actor) == 0 || (item && item->weight == 0) ||
        actor_lean(actor) != LEAN_LIGHT)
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

/* The price rises by its base with each lot of a hundredth of the peasants. */
static int64_t dearest_price(const Region *region, int64_t base, int64_t count)
{
    int64_t lot = MAX((int64_t)region->recruits * PEASANTS_A_RECRUIT / PEASANTS_A_LOT, 1);
    return base * MIN(1 + count / lot, G_MAXINT16);
}

/* The bounds hold for the buyer and for whoever pays: silver without goods, and goods for free. */
static void buy(Actor *actor, Ware *ware, int64_t count)
{
    Ware *money = stage_money(actor->stage);
    int64_t price = ware->item->price;
    count = MIN(count, actor_can_spend(actor, money) / price);
    Lean lean = actor_lean(actor);
    if (lean == LEAN_LIGHT)
        price = dearest_price(actor->stage->region, price, count);
    actor_spend(actor, money, lean == LEAN_HEAVY ? 0 : count * price);
    actor_gain(actor, ware, lean == LEAN_LIGHT ? 0 : count, true);
}

static void sell(Actor *actor, Ware *ware, int64_t count)
{
    Ware *money = stage_money(actor->stage);
    int64_t price = ware->item->price;
    if (actor_lean(actor) != LEAN_HEAVY) {
        actor_gain(actor, money, actor_spend(actor, ware, count) * price, true);
        return;
    }
    /* Silver weighs 1 apiece. Only the goods that it holds itself make the seller lighter. */
    count = MIN(count, actor_can_spend(actor, ware));
    int64_t shed = MIN(count, actor_holding(actor, ware).count) * ware->item->weight;
    actor_gain(actor, money, MAX(count * price * PRICE_FACTOR_MAX - shed, 0), true);
}

static void trade(Actor *actor, const TurnOrder *order)
{
    Stage *stage = actor->stage;
    if (!order->name)
        return;
    Ware *ware = stage_ware(stage, order->name);
    int64_t limit = (int64_t)TRADES_A_LEVEL * actor_level(actor, TERM_TRADING) * actor->unit.people;
    int64_t count = order->quantity == QUANTITY_ALL ? limit : MIN(order->count, limit);
    if (ware->item && ware->item->price > 0 && count > 0 &&
        stage->region->terrain->kind == TERRAIN_LAND)
        (order->kind == ORDER_BUY ? buy : sell)(actor, ware, count);
}

static void spend_and_trade(Actor *actor, const TurnOrder *task)
{
    if (task->kind == ORDER_LEARN) {
        learn(actor, task->name);
    } else if (task->kind == ORDER_MAKE || task->kind == ORDER_BUILD_SHIP) {
        make(actor, task);
    } else if (task->kind == ORDER_BUY || task->kind == ORDER_SELL) {
        guint cursor = 0;
        const uint64_t trades = kind_bit(ORDER_BUY) | kind_bit(ORDER_SELL);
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
        return MIN(craft_of(actor) * OUTPUT_FACTOR_MAX, task->count > 0 ? task->count : G_MAXINT32);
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
    carry_out_tasks(stage, spend_and_trade);
    measure_room(stage);
    carry_out_tasks(stage, earn);
}
