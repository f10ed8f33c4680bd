/* RECRUIT and PROMOTE. Where peasants or silver run short, the server serves the units in random
 * order. */
#include "engine/turn/stage.h"

typedef struct {
    Actor *actor;
    const TurnOrder *order;
    const Race *race;
    const Fee *fee;
    int64_t count;
} Hiring;

static bool is_winter(const World *world)
{
    const RuleSet *rules = world->rules;
    int month = rules_month(rules, (int64_t)world->turn + 1);
    return month >= rules->winter_first && month <= rules->winter_last;
}

static bool is_too_cold(const Stage *stage, const Race *race)
{
    const Terrain *terrain = stage->region->terrain;
    return race->shuns_cold &&
           (terrain->arctic || (!terrain->hot && !stage->warmed && is_winter(stage->world)));
}

static bool may_recruit(Actor *actor, const Race *race)
{
    const Stage *stage = actor->stage;
    if (stage->region->terrain->kind != TERRAIN_LAND || actor->unit.hero ||
        actor_level(actor, TERM_MAGIC) > 0 || is_too_cold(stage, race))
        return false;
    bool guarded =
        stage->has_strangers && world_chart(stage->world)->tiles[stage->id].traits & TRAIT_GUARDED;
    bool foreign = stage->world->race && race != stage->world->race;
    return !(guarded || foreign) || actor_hardly_succeeds(actor);
}

static void apply(Actor *actor, GArray *hirings)
{
    Stage *stage = actor->stage;
    const RuleSet *rules = stage->world->rules;
    guint cursor = 0;
    const TurnOrder *order = actor_next_order(actor, kind_bit(ORDER_RECRUIT), &cursor);
    if (!order)
        return;
    const Race *chosen = actor->unit.people == 0 ? rules_race(rules, order->name) : NULL;
    Hiring hiring = {actor, order, chosen ? chosen : actor->unit.race, NULL, order->count};
    hiring.fee = hiring.race ? rules_fee(rules, hiring.race->names.name) : NULL;
    if (!hiring.fee || hiring.fee->silver <= 0 || !may_recruit(actor, hiring.race))
        return;
    int64_t affordable = actor_can_spend(actor, stage_money(stage)) / hiring.fee->silver;
    hiring.count = MIN(hiring.count, affordable);
    if (hiring.count > 0)
        g_array_append_val(hirings, hiring);
}

static guint count_factions(const Stage *stage)
{
    g_autoptr(GHashTable) factions = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < stage->actors->len; i++) {
        const Unit *unit = &stage_actor(stage, i)->unit;
        /* Each unit that hides its faction may have one of its own. */
        g_hash_table_add(factions, GINT_TO_POINTER(unit->faction ? unit->faction : -unit->id));
    }
    return g_hash_table_size(factions);
}

static Hiring *hiring_at(GArray *hirings, guint index)
{
    return &g_array_index(hirings, Hiring, index);
}

/* What all of them ask for, and what there is. */
typedef struct {
    int64_t people, places, safe_places;
    int64_t pool_wanted, pool;
} Demand;

static int64_t wanted_from_pool(const Hiring *hiring, const Ware *money)
{
    Holding own = actor_holding(hiring->actor, money);
    return MAX(hiring->count * hiring->fee->silver - MIN(own.count, own.reserved), 0);
}

static Demand demand_of(Stage *stage, GArray *hirings)
{
    const Ware *money = stage_money(stage);
    Demand demand = {.places = G_MAXINT32, .pool = money->unreserved};
    for (guint i = 0; i < hirings->len; i++) {
        demand.people += hiring_at(hirings, i)->count;
        demand.pool_wanted += wanted_from_pool(hiring_at(hirings, i), money);
    }
    if (stage->region->recruits != UNREPORTED) {
        demand.places = (int64_t)stage->region->recruits * hiring_at(hirings, 0)->fee->per_peasant;
        demand.safe_places = demand.places / count_factions(stage);
    }
    return demand;
}

/* What it gets if it is served first, or last. */
static int64_t bound_of(const Hiring *hiring, const Demand *demand, bool last)
{
    if (!last)
        return MIN(hiring->count, demand->places);
    int64_t lacking = MIN(MAX(demand->pool_wanted - demand->pool, 0),
                          wanted_from_pool(hiring, stage_money(hiring->actor->stage)));
    int64_t unpaid = (lacking + hiring->fee->silver - 1) / hiring->fee->silver;
    return MAX(hiring->count - MAX(unpaid, demand->people - demand->safe_places), 0);
}

/* Sets each count to a bound, unless this is the main run, which serves them in list order. */
static void settle_shortage(Stage *stage, GArray *hirings, const Demand *demand)
{
    for (guint i = 0; i < hirings->len; i++) {
        Hiring *hiring = hiring_at(hirings, i);
        stage_set_cause(stage, hiring->actor, hiring->order);
        int64_t least = bound_of(hiring, demand, true);
        int64_t most = bound_of(hiring, demand, false);
        if (least < most)
            actor_lean(hiring->actor);
        /* Even with enough for all, the order decides who in the pool pays. */
        bool is_open = least < most || (hirings->len > 1 && demand->pool_wanted > 0);
        hiring->count = !is_open || actor_likely_succeeds(hiring->actor) ? most : least;
    }
}

void stage_recruit(Stage *stage)
{
    if (!(stage->kinds & kind_bit(ORDER_RECRUIT)))
        return;
    g_autoptr(GArray) hirings = g_array_new(FALSE, FALSE, sizeof(Hiring));
    for (guint i = 0; i < stage->actors->len; i++)
        apply(stage_actor(stage, i), hirings);
    if (hirings->len == 0)
        return;
    Demand demand = demand_of(stage, hirings);
    settle_shortage(stage, hirings, &demand);

    Outlook outlook = stage->play->outlook;
    Ware *money = stage_money(stage);
    for (guint i = 0; i < hirings->len; i++) {
        const Hiring *hiring = hiring_at(hirings, outlook.thwarted ? hirings->len - 1 - i : i);
        Actor *actor = hiring->actor;
        int64_t count = hiring->count;
        if (outlook.lean == LEAN_NONE)
            count =
                MIN(count, MIN(demand.places, actor_can_spend(actor, money) / hiring->fee->silver));
        demand.places -= count;
        stage_set_cause(stage, actor, hiring->order);
        actor_spend(actor, money, count * hiring->fee->silver);
        actor->unit.race = hiring->race;
        actor->unit.race_name = hiring->race->names.name;
        actor_take_people(actor, NULL, (int32_t)count);
    }
}

/* A hero costs a silver for each person in the faction, which may have all the heroes it can. */
static void promote(Actor *actor, const TurnOrder *order G_GNUC_UNUSED)
{
    Ware *money = stage_money(actor->stage);
    int64_t cost = MIN(actor->stage->play->people, G_MAXINT32) * actor->unit.people;
    if (actor->unit.hero || actor_can_spend(actor, money) < cost || !actor_likely_succeeds(actor))
        return;
    actor_spend(actor, money, cost);
    actor->unit.hero = true;
}

void stage_promote(Stage *stage)
{
    stage_carry_out(stage, kind_bit(ORDER_PROMOTE), promote);
}
