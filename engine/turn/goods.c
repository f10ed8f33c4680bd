/* What units hold, the pool of what they have not reserved, USE, RESERVE and CLAIM. */
#include "engine/turn/stage.h"

#include "engine/travel/food.h"
#include "engine/world/unit.h"

enum {
    DOSES_A_POTION = 10
};

Ware *stage_ware(Stage *stage, const char *name)
{
    const Item *item = rules_item(stage->world->rules, name);
    name = item ? item->names.name : name;
    Ware *ware = g_hash_table_lookup(stage->wares, name);
    if (!ware) {
        ware = g_new(Ware, 1);
        *ware = (Ware){.name = name, .item = item};
        g_hash_table_insert(stage->wares, (gpointer)name, ware);
    }
    return ware;
}

Ware *stage_money(Stage *stage)
{
    return stage_ware(stage, SILVER);
}

static Holding *find_holding(const Actor *actor, const Ware *ware)
{
    for (guint i = 0; i < actor->holdings->len; i++)
        if (g_array_index(actor->holdings, Holding, i).ware == ware)
            return &g_array_index(actor->holdings, Holding, i);
    return NULL;
}

Holding actor_holding(const Actor *actor, const Ware *ware)
{
    const Holding *holding = find_holding(actor, ware);
    return holding ? *holding : (Holding){0};
}

static int64_t unreserved_in(Holding holding)
{
    return MAX(holding.count - holding.reserved, 0);
}

/* Every change goes through here, which keeps the pool's sum. */
static void set_holding(Actor *actor, Ware *ware, int64_t count, int64_t reserved)
{
    Holding *holding = find_holding(actor, ware);
    if (!holding) {
        g_array_append_vals(actor->holdings, &(Holding){.ware = ware}, 1);
        holding = &g_array_index(actor->holdings, Holding, actor->holdings->len - 1);
    }
    int64_t before = unreserved_in(*holding);
    holding->count = MIN(count, G_MAXINT32);
    holding->reserved = reserved;
    int64_t more = actor->is_ours ? unreserved_in(*holding) - before : 0;
    ware->unreserved += more;
    if (more > 0)
        ware->first_holder = MIN(ware->first_holder, actor->index);
}

void actor_load_goods(Actor *actor)
{
    const World *world = actor->stage->world;
    Span items = actor->unit.items;
    actor->holdings = g_array_sized_new(FALSE, FALSE, sizeof(Holding), items.count);
    for (uint32_t i = 0; i < items.count; i++) {
        const Amount *held = &g_array_index(world->amounts, Amount, items.first + i);
        Ware *ware = stage_ware(actor->stage, held->name);
        set_holding(actor, ware, actor_holding(actor, ware).count + MAX(held->count, 0), 0);
    }
    actor->unseen_weight = actor->unit.weight - actor_weigh(actor);
}

void actor_gain(Actor *actor, Ware *ware, int64_t count, bool reserved)
{
    if (count == 0)
        return;
    Holding held = actor_holding(actor, ware);
    set_holding(actor, ware, held.count + count, held.reserved + (reserved ? count : 0));
    actor->unweighable |= !ware->item;
    actor_note(actor, TURN_GOODS, ware->name, count);
}

/* For an actor that has none unreserved itself. */
static int64_t take_from_pool(Stage *stage, Ware *ware, int64_t count)
{
    int64_t taken = 0;
    while (taken < count && ware->unreserved > 0) {
        Actor *holder = stage_actor(stage, ware->first_holder);
        int64_t spare = holder->is_ours ? unreserved_in(actor_holding(holder, ware)) : 0;
        int64_t share = MIN(spare, count - taken);
        actor_gain(holder, ware, -share, false);
        taken += share;
        ware->first_holder += share == spare;
    }
    return taken;
}

int64_t actor_can_spend(const Actor *actor, const Ware *ware)
{
    Holding held = actor_holding(actor, ware);
    return held.count + ware->unreserved - unreserved_in(held);
}

static int64_t spend(Actor *actor, Ware *ware, int64_t count, int64_t own)
{
    own = CLAMP(count, 0, own);
    actor_gain(actor, ware, -own, false);
    return own + take_from_pool(actor->stage, ware, count - own);
}

int64_t actor_spend(Actor *actor, Ware *ware, int64_t count)
{
    return spend(actor, ware, count, actor_holding(actor, ware).count);
}

int64_t actor_spend_unreserved(Actor *actor, Ware *ware, int64_t count)
{
    return spend(actor, ware, count, unreserved_in(actor_holding(actor, ware)));
}

void actor_reserve_all(Actor *actor)
{
    for (guint i = 0; i < actor->holdings->len; i++) {
        Holding held = g_array_index(actor->holdings, Holding, i);
        set_holding(actor, held.ware, held.count, held.count);
    }
}

bool actor_has_animals(const Actor *actor)
{
    for (guint i = 0; i < actor->holdings->len; i++) {
        const Holding *held = &g_array_index(actor->holdings, Holding, i);
        if (held->count > 0 && held->ware->item && held->ware->item->role == ITEM_ANIMAL)
            return true;
    }
    return false;
}

bool actor_has_cursed_item(const Actor *actor)
{
    for (guint i = 0; i < actor->holdings->len; i++) {
        const Holding *held = &g_array_index(actor->holdings, Holding, i);
        if (held->count > 0 && held->ware->item && held->ware->item->cursed)
            return true;
    }
    return false;
}

int64_t actor_weigh(const Actor *actor)
{
    int64_t weight =
        (int64_t)actor->unit.people * unit_race(actor->stage->world, &actor->unit)->weight;
    int64_t small_goods = 0;
    int64_t room_in_bags = 0;
    for (guint i = 0; i < actor->holdings->len; i++) {
        const Holding *held = &g_array_index(actor->holdings, Holding, i);
        const Item *item = held->ware->item;
        if (!item)
            continue;
        weight += held->count * item->weight;
        small_goods += item->bulky ? 0 : held->count * item->weight;
        room_in_bags += item->role == ITEM_BAG ? held->count * item->capacity : 0;
    }
    return weight - MIN(small_goods, room_in_bags);
}

static void use(Actor *actor, const TurnOrder *order)
{
    Ware *ware = stage_ware(actor->stage, order->name);
    ItemRole role = ware->item ? ware->item->role : ITEM_CARGO;
    if (role == ITEM_WARMTH_POTION)
        actor->stage->warmed |= actor_spend(actor, ware, 1) > 0;
    else if (role == ITEM_SPEED_POTION || role == ITEM_STRENGTH_POTION)
        actor_add_doses(actor, ware->name, actor_spend(actor, ware, order->count) * DOSES_A_POTION);
}

void stage_use_potions(Stage *stage)
{
    stage_carry_out(stage, kind_bit(ORDER_USE), use);
}

static void reserve(Actor *actor, const TurnOrder *order, bool from_pool)
{
    if (actor->unit.people == 0)
        return;
    Ware *ware = stage_ware(actor->stage, order->name);
    Holding held = actor_holding(actor, ware);
    int64_t wanted = order->quantity == QUANTITY_ALL    ? held.count
                     : order->quantity == QUANTITY_EACH ? (int64_t)order->count * actor->unit.people
                                                        : order->count;
    set_holding(actor, ware, held.count, MAX(held.reserved, MIN(wanted, held.count)));
    if (from_pool)
        actor_gain(actor, ware, take_from_pool(actor->stage, ware, wanted - held.count), true);
}

static void reserve_own(Actor *actor, const TurnOrder *order)
{
    reserve(actor, order, false);
}

static void reserve_pooled(Actor *actor, const TurnOrder *order)
{
    reserve(actor, order, true);
}

void stage_reserve(Stage *stage)
{
    stage_carry_out(stage, kind_bit(ORDER_RESERVE), reserve_own);
    stage_carry_out(stage, kind_bit(ORDER_RESERVE), reserve_pooled);
}

/* The atlas does not keep what the faction has yet to claim. */
static void claim(Actor *actor, const TurnOrder *order)
{
    if (actor_likely_succeeds(actor))
        actor_gain(actor, stage_ware(actor->stage, order->name), order->count, false);
}

void stage_claim(Stage *stage)
{
    stage_carry_out(stage, kind_bit(ORDER_CLAIM), claim);
}
