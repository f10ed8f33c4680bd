#include "engine/turn/stage.h"

G_STATIC_ASSERT(ORDER_OTHER_LONG < 64);

static Actor *add_actor(Stage *stage, const Unit *unit)
{
    Actor *actor = &stage->cast[stage->actors->len];
    *actor = (Actor){
        .stage = stage,
        .unit = *unit,
        .is_ours = world_is_ours(stage->world, unit),
        .index = stage->actors->len,
        .member.data = actor,
        .end = stage->id,
    };
    if (actor->is_ours) {
        actor->fate.unit = unit->id;
        actor->fate.end_sure = true;
        actor->orders = turn_orders_of(stage->play->orders, unit->id);
    }
    for (guint i = 0; i < actor->orders.count; i++)
        if (!actor->orders.orders[i].deferred)
            actor->kinds |= kind_bit(actor->orders.orders[i].kind);
    stage->kinds |= actor->kinds;
    stage->has_strangers |= !actor->is_ours;
    g_ptr_array_add(stage->actors, actor);
    return actor;
}

static void add_reported(Stage *stage, const Unit *unit)
{
    Actor *actor = add_actor(stage, unit);
    bool aboard = unit->ship != ID_NONE;
    Shelter *shelter = stage_find_shelter(stage, aboard ? unit->ship : unit->building, aboard);
    if (!shelter)
        return;
    actor->shelter = shelter;
    g_queue_push_tail_link(&shelter->members, &actor->member);
    if (aboard)
        shelter->unseen_cargo -= ship_cargo_of(stage->world, &shelter->ship, unit);
    Id owner =
        aboard ? shelter->ship.captain : world_building_at(stage->world, shelter->index)->owner;
    if (owner == unit->id) {
        shelter->owner = actor;
        shelter->owner_unseen = false;
    }
}

/* Which new units get the last places hangs on the server's order of regions. */
static bool fits_unit_limit(Actor *actor)
{
    const Play *play = actor->stage->play;
    return play->wanted_units <= play->spare_units ||
           (play->spare_units > 0 && actor_likely_succeeds(actor));
}

static void make_temp(Actor *maker, const TurnOrder *order)
{
    Stage *stage = maker->stage;
    if (maker->fate.maker || !id_is_temp(order->target) ||
        world_find_unit(stage->world, order->target) ||
        g_hash_table_contains(stage->play->temps, GINT_TO_POINTER(order->target)))
        return;
    const Race *race = stage->world->race ? stage->world->race : maker->unit.race;
    Unit unit = {
        .race_name = race ? race->names.name : maker->unit.race_name,
        .race = race,
        .id = order->target,
        .faction = maker->unit.faction,
        .group = maker->unit.group,
        .region = stage->id,
        .turn = stage->world->turn,
        .flees = maker->unit.flees,
    };
    Actor *actor = add_actor(stage, &unit);
    actor->fate.maker = maker->unit.id;
    actor_load_goods(actor);
    if (!fits_unit_limit(actor)) {
        /* It stays in the forecast, as a unit that nobody finds and that gets no people. */
        actor->kinds &= ~(kind_bit(ORDER_MOVE) - 1);
        actor_note(maker, TURN_FAILURE, NULL, 0);
        return;
    }
    g_hash_table_insert(stage->play->temps, GINT_TO_POINTER(unit.id), actor);
    if (maker->shelter)
        actor_join(actor, maker->shelter);
}

guint count_new_units(OrderList orders)
{
    guint count = 0;
    for (guint i = 0; i < orders.count; i++)
        count += orders.orders[i].kind == ORDER_MAKE_TEMP;
    return count;
}

/* Room for the region's units and for all that they may create. */
static guint count_cast(const Play *play, Span units, bool *has_ours)
{
    guint count = units.count;
    for (uint32_t i = 0; i < units.count; i++) {
        const Unit *unit = world_unit_at(play->before, units.first + i);
        if (!world_is_ours(play->before, unit))
            continue;
        *has_ours = true;
        count += count_new_units(turn_orders_of(play->orders, unit->id));
    }
    return count;
}

static void add_shelters(Stage *stage)
{
    Span ships = world_ships_in(stage->world, stage->region);
    for (uint32_t i = 0; i < ships.count; i++)
        stage_add_ship(stage, world_ship_at(stage->world, ships.first + i));
    Span buildings = stage->region->buildings;
    for (uint32_t i = 0; stage->wares && i < buildings.count; i++) {
        Shelter *shelter = g_new0(Shelter, 1);
        shelter->index = buildings.first + i;
        shelter->end = stage->id;
        shelter->owner_unseen = world_building_at(stage->world, shelter->index)->owner != ID_NONE;
        g_ptr_array_add(stage->shelters, shelter);
        g_hash_table_insert(stage->play->buildings,
                            GINT_TO_POINTER(world_building_at(stage->world, shelter->index)->id),
                            shelter);
    }
}

Stage *stage_new(Play *play, RegionId region)
{
    const World *world = play->before;
    Span units = world_units_in(world, world_region(world, region));
    bool has_ours = false;
    guint size = count_cast(play, units, &has_ours);
    Stage *stage = g_new(Stage, 1);
    *stage = (Stage){
        .play = play,
        .world = world,
        .id = region,
        .region = world_region(world, region),
        .cast = g_new(Actor, size),
        .actors = g_ptr_array_sized_new(size),
        .shelters = g_ptr_array_new_with_free_func(g_free),
        .wares = has_ours ? g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free) : NULL,
    };
    add_shelters(stage);
    for (uint32_t i = 0; i < units.count; i++)
        add_reported(stage, world_unit_at(world, units.first + i));
    for (guint i = 0; i < stage->actors->len; i++)
        if (stage_actor(stage, i)->is_ours)
            actor_load_goods(stage_actor(stage, i));
    stage_carry_out(stage, kind_bit(ORDER_MAKE_TEMP), make_temp);
    return stage;
}

void stage_free(Stage *stage)
{
    for (guint i = 0; i < stage->actors->len; i++) {
        Actor *actor = stage_actor(stage, i);
        g_clear_pointer(&actor->holdings, g_array_unref);
        g_clear_pointer(&actor->skills, g_array_unref);
        g_clear_pointer(&actor->potions, g_array_unref);
        g_free(actor->traveller);
    }
    g_clear_pointer(&stage->wares, g_hash_table_unref);
    g_ptr_array_unref(stage->actors);
    g_ptr_array_unref(stage->shelters);
    g_free(stage->cast);
    g_free(stage);
}

Actor *stage_find(const Stage *stage, Id unit)
{
    const Unit *known = world_find_unit(stage->world, unit);
    if (known && known->region == stage->id) {
        uint32_t first = world_units_in(stage->world, stage->region).first;
        return &stage->cast[known - world_unit_at(stage->world, first)];
    }
    Actor *actor = g_hash_table_lookup(stage->play->temps, GINT_TO_POINTER(unit));
    return actor && actor->stage == stage ? actor : NULL;
}

void stage_set_cause(Stage *stage, Actor *acting, const TurnOrder *order)
{
    stage->acting = acting;
    stage->order = order;
}

const TurnOrder *actor_next_order(Actor *actor, uint64_t kinds, guint *cursor)
{
    while (actor->kinds & kinds && *cursor < actor->orders.count) {
        const TurnOrder *order = &actor->orders.orders[(*cursor)++];
        if (kinds & kind_bit(order->kind) && !order->deferred) {
            stage_set_cause(actor->stage, actor, order);
            return order;
        }
    }
    return NULL;
}

void stage_carry_out(Stage *stage, uint64_t kinds, void (*act)(Actor *, const TurnOrder *))
{
    for (guint i = 0; stage->kinds & kinds && i < stage->actors->len; i++) {
        Actor *actor = stage_actor(stage, i);
        guint cursor = 0;
        for (const TurnOrder *order; (order = actor_next_order(actor, kinds, &cursor));)
            act(actor, order);
    }
}

void actor_note(Actor *actor, TurnChangeKind kind, const char *name, int64_t amount)
{
    const Stage *stage = actor->stage;
    if (!stage->play->changes || !actor->fate.unit)
        return;
    TurnChange change = {kind,
                         actor->unit.id,
                         stage->acting->unit.id,
                         stage->order,
                         name,
                         amount,
                         !stage->order && stage->acting->unit.people > 0};
    g_array_append_val(stage->play->changes, change);
    actor->fate.changes.count++;
}

/* A wage is the least of all doubts, and must not hide another. */
static void blame(const TurnOrder **doubt, const TurnOrder *order)
{
    if (order && (!*doubt || (*doubt)->kind == ORDER_WORK))
        *doubt = order;
}

static void note_doubt(Actor *actor)
{
    Stage *stage = actor->stage;
    blame(&actor->fate.doubt, stage->order);
    blame(&stage->doubt, stage->order);
    if (actor->shelter)
        blame(&actor->shelter->doubt, stage->order);
}

Lean actor_lean(Actor *actor)
{
    note_doubt(actor);
    actor->stage->amounts_open = true;
    return actor->stage->play->outlook.lean;
}

bool actor_likely_succeeds(Actor *actor)
{
    note_doubt(actor);
    actor->stage->others_matter = true;
    return !actor->stage->play->outlook.thwarted;
}

bool actor_hardly_succeeds(Actor *actor)
{
    bool is_bound = actor_lean(actor) != LEAN_NONE;
    return actor_likely_succeeds(actor) && is_bound;
}

void actor_obstruct(Actor *actor, Obstacle obstacle, const TurnOrder *order)
{
    if (!actor->fate.move || actor->fate.obstacle)
        return;
    actor->fate.obstacle = obstacle;
    actor->fate.obstacle_order = order;
}
