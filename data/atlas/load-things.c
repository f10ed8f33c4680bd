#include "data/atlas/load-things.h"

#include "data/orders/words.h"
#include "engine/world/world-builder.h"

enum {
    DAYS_A_WEEK = 30 /* of study */
};

enum {
    FIGHTING_FLEES = 5
};

static int32_t figure_or(const Thing *thing, Figure figure, int32_t otherwise)
{
    int64_t number = thing->figures[figure];
    return number < 0 ? otherwise : (int32_t)MIN(number, G_MAXINT32);
}

static const char *text_or_empty(const char *text)
{
    return text ? text : "";
}

static void load_building(const Loader *loader, const Thing *thing, int32_t turn)
{
    Building *building = world_add_building(loader->world, thing->id);
    building->name = text_or_empty(thing->name);
    building->type_name = text_or_empty(thing->type);
    Term role = rules_term(loader->world->rules, thing->type);
    building->role = role == TERM_HARBOUR || role == TERM_LIGHTHOUSE ? role : TERM_NONE;
    building->owner = figure_or(thing, FIGURE_OWNER, ID_NONE);
    building->faction = thing->faction;
    building->turn = turn;
    building->size = figure_or(thing, FIGURE_SIZE, 0);
    gpointer failed = NULL;
    building->unpaid =
        g_hash_table_lookup_extended(loader->unpaid, GINT_TO_POINTER(thing->id), NULL, &failed) &&
        GPOINTER_TO_INT(failed) >= turn;
}

Spell spell_seen(const World *world, const char *sentence, int32_t turn)
{
    Spell spell = rules_spell(world->rules, sentence);
    spell.weeks = (int32_t)CLAMP((int64_t)spell.weeks + turn - world->turn, 0, spell.weeks);
    return spell;
}

static void load_ship(const Loader *loader, const Thing *thing, int32_t turn)
{
    const RuleSet *rules = loader->world->rules;
    Ship *ship = world_add_ship(loader->world, thing->id);
    ship->name = text_or_empty(thing->name);
    ship->type_name = text_or_empty(thing->type);
    ship->type = rules_ship_type(rules, thing->type);
    ship->cargo = thing->figures[FIGURE_CARGO];
    ship->capacity = thing->figures[FIGURE_CAPACITY];
    ship->captain = figure_or(thing, FIGURE_OWNER, ID_NONE);
    ship->turn = turn;
    ship->count = MAX(figure_or(thing, FIGURE_COUNT, 1), 1);
    ship->size = figure_or(thing, FIGURE_SIZE, UNREPORTED);
    ship->speed = figure_or(thing, FIGURE_SPEED, UNREPORTED);
    ship->damage_percent = MIN(figure_or(thing, FIGURE_DAMAGE, 0), 100);
    ship->shore = (Direction)MIN(figure_or(thing, FIGURE_SHORE, N_DIRECTIONS), N_DIRECTIONS);

    Cursor details = thing->details;
    for (Detail detail; unpack_detail(&details, &detail);) {
        if (detail.kind != DETAIL_EFFECT)
            continue;
        Spell spell = spell_seen(loader->world, detail.text, turn);
        ship->airborne |= spell.kind == SPELL_AIRSHIP && spell.weeks > 0;
        ship->sun_sail |= spell.kind == SPELL_SUN_SAIL;
        if (spell.kind == SPELL_CALM)
            ship->calm_weeks = spell.weeks;
    }
}

/* A potion's effect is its number of doses and its name. A spell's may start with a number too. */
static void load_effect(World *world, Unit *unit, const char *effect)
{
    Spell spell = spell_seen(world, effect, unit->turn);
    char *name = NULL;
    guint64 doses = g_ascii_isdigit(*effect) ? g_ascii_strtoull(effect, &name, 10) : 0;
    if (spell.kind == SPELL_WARMTH)
        unit->warmed = spell.weeks > 0;
    else if (spell.kind == SPELL_HASTE)
        unit->haste = spell;
    else if (spell.kind == SPELL_SKILL)
        unit->lent_skills = true;
    else if (name && *name == ' ')
        world_add_amount(world, &unit->potions, name + 1, (int32_t)MIN(doses, G_MAXINT32));
}

/* The server reports the days that it takes to reach the learned level: 30, 90, 180 and so on for
 * each person. Any other number, as clients write them, tells nothing. */
static int32_t level_after(int32_t days, int32_t people)
{
    int64_t left = days;
    int32_t level = 0;
    while (left > 0 && people > 0)
        left -= (int64_t)DAYS_A_WEEK * people * ++level;
    return left == 0 ? level : 0;
}

static void load_unit(const Loader *loader, const Thing *thing, int32_t turn)
{
    World *world = loader->world;
    Unit *unit = world_add_unit(world, thing->id);
    unit->name = text_or_empty(thing->name);
    unit->race_name = text_or_empty(thing->type);
    unit->race = rules_race(world->rules, thing->type);
    unit->weight = thing->figures[FIGURE_WEIGHT];
    unit->faction = thing->faction;
    unit->ship = figure_or(thing, FIGURE_SHIP, ID_NONE);
    unit->building = figure_or(thing, FIGURE_BUILDING, ID_NONE);
    unit->turn = turn;
    unit->people = figure_or(thing, FIGURE_COUNT, 1);
    unit->guards = thing->figures[FIGURE_GUARDS] > 0;
    unit->hero = thing->figures[FIGURE_HERO] > 0;
    unit->flees = thing->figures[FIGURE_FIGHTING] == FIGHTING_FLEES;
    bool is_ours = world_is_ours(world, unit);
    unit->group = figure_or(thing, FIGURE_GROUP, ID_NONE);
    unit->hungry = thing->figures[FIGURE_HUNGER] > 0;
    unit->lent_skills = thing->figures[FIGURE_MAGIC] > 0;
    unit->astral_haste = is_ours && loader->mages_have_haste && thing->figures[FIGURE_MAGIC] > 0;

    Cursor details = thing->details;
    for (Detail detail; unpack_detail(&details, &detail);) {
        if (detail.kind == DETAIL_ITEM)
            world_add_amount(world, &unit->items, detail.text, detail.number);
        else if (detail.kind == DETAIL_SKILL)
            world_add_amount(world, &unit->skills, detail.text, detail.number)->learned =
                level_after(detail.extra, unit->people);
        else if (detail.kind == DETAIL_EFFECT)
            load_effect(world, unit, detail.text);
        else if (detail.kind == DETAIL_ORDER && is_ours)
            world_add_order(world, unit, detail.text);
    }
}

static Unit *unit_in(World *world, const Region *region, uint32_t index)
{
    return &g_array_index(world->units, Unit, region->reported_units.first + index);
}

/* The rest of the unit's next order with that keyword, from order `*next` on; or NULL. */
static const char *next_order(const World *world, const Unit *unit, Keyword keyword, uint32_t *next)
{
    const char *rest = NULL;
    while (*next < unit->orders.count)
        if (order_keyword(g_ptr_array_index(world->orders, unit->orders.first + (*next)++),
                          world->locale, &rest) == keyword)
            return rest;
    return NULL;
}

/* Maps the Id of each unit that wants a lift to that of its carrier. We cannot see the orders of
 * other factions, so their units go with whoever offers, which ID_NONE stands for. */
static GHashTable *find_riders(World *world, const Region *region)
{
    GHashTable *carriers = g_hash_table_new(NULL, NULL);
    for (uint32_t i = 0; i < region->reported_units.count; i++) {
        const Unit *unit = unit_in(world, region, i);
        uint32_t next = 0;
        const char *rest = next_order(world, unit, KEYWORD_RIDE, &next);
        Id carrier = ID_NONE;
        if (!world_is_ours(world, unit) || (rest && order_next_id(&rest, &carrier)))
            g_hash_table_insert(carriers, GINT_TO_POINTER(unit->id), GINT_TO_POINTER(carrier));
    }
    return carriers;
}

/* It takes both: the carrier's order to carry, and the passenger's to ride. */
static void load_passengers(World *world, const Region *region)
{
    g_autoptr(GHashTable) carriers = NULL;
    for (uint32_t i = 0; region->reported_units.count > 1 && i < region->reported_units.count;
         i++) {
        Unit *unit = unit_in(world, region, i);
        uint32_t next = 0;
        for (const char *rest = NULL; (rest = next_order(world, unit, KEYWORD_CARRY, &next));) {
            if (!carriers)
                carriers = find_riders(world, region);
            for (Id passenger = ID_NONE; order_next_id(&rest, &passenger);) {
                gpointer key = GINT_TO_POINTER(passenger);
                gpointer wanted = NULL;
                if (passenger == unit->id ||
                    !g_hash_table_lookup_extended(carriers, key, NULL, &wanted) ||
                    (wanted && wanted != GINT_TO_POINTER(unit->id)))
                    continue;
                g_hash_table_remove(carriers, key);
                world_add_passenger(world, unit, passenger);
            }
        }
    }
}

/* The buildings may be from an ally's report, to which our own owner appears in its disguise. */
static void reclaim_harbour(World *world, const Region *region)
{
    for (uint32_t b = 0; b < region->buildings.count; b++) {
        Building *harbour = &g_array_index(world->buildings, Building, region->buildings.first + b);
        if (harbour->role != TERM_HARBOUR)
            continue;
        for (uint32_t i = 0; i < region->reported_units.count; i++) {
            const Unit *unit = unit_in(world, region, i);
            if (unit->id == harbour->owner && world_is_ours(world, unit))
                harbour->faction = unit->faction;
        }
        return;
    }
}

void load_things(const Loader *loader, const Scene *scene, const Region *region)
{
    Thing thing;
    for (Cursor buildings = scene_body(scene, LAYER_BUILDINGS); unpack_thing(&buildings, &thing);)
        load_building(loader, &thing, scene->layers[LAYER_BUILDINGS].turn);
    Visitors visitors = {.layers = scene->packed};
    while (view_next_visitor(loader->view, scene, &visitors, &thing))
        (thing.kind == THING_SHIP ? load_ship : load_unit)(loader, &thing,
                                                           visitors.sighting.layer.turn);
    load_passengers(loader->world, region);
    reclaim_harbour(loader->world, region);
}
