#include "data/orders/influence.h"

struct Influences {
    const World *world;
    GHashTable *units, *ships; /* Id to Influence */
};

static Influence look_up(GHashTable *table, Id id)
{
    const Influence *influence = g_hash_table_lookup(table, GINT_TO_POINTER(id));
    return influence ? *influence : (Influence){INFLUENCE_NONE, NULL};
}

static void record(GHashTable *table, Id id, InfluenceKind kind, const Order *order)
{
    Influence influence = {kind, order};
    if (id != ID_NONE && kind > look_up(table, id).kind)
        g_hash_table_insert(table, GINT_TO_POINTER(id), g_memdup2(&influence, sizeof influence));
}

/* The next word that says what is given or entered, or PARAMETER_OTHER. */
static Parameter find_parameter(const char **cursor, const char *locale)
{
    Word word;
    while (order_next_word(cursor, &word))
        if (word_parameter(&word, locale) != PARAMETER_OTHER)
            return word_parameter(&word, locale);
    return PARAMETER_OTHER;
}

static void record_gift(Influences *influences, const Unit *giver, const Order *order)
{
    const World *world = influences->world;
    const char *cursor = order->rest;
    Word word;
    Id id = ID_NONE;
    order_next_word(&cursor, &word);
    bool to_temp = word_parameter(&word, world->locale) == PARAMETER_TEMP;
    const Unit *taker = !to_temp && id_parse(word.text, &id) ? world_find_unit(world, id) : NULL;
    if (to_temp)
        order_next_word(&cursor, &word);

    Parameter what = find_parameter(&cursor, world->locale);
    if (what == PARAMETER_CONTROL || what == PARAMETER_SHIP || what == PARAMETER_UNIT) {
        record(influences->units, giver->id, INFLUENCE_ROLE, order);
        record(influences->units, id, INFLUENCE_ROLE, order);
        return;
    }
    /* Wages change hands every week, and weigh next to nothing. */
    InfluenceKind gained = what == PARAMETER_SILVER ? INFLUENCE_RELIEF : INFLUENCE_LOAD;
    InfluenceKind lost = what == PARAMETER_PEOPLE ? INFLUENCE_LOAD : INFLUENCE_RELIEF;
    record(influences->units, giver->id, lost, order);
    record(influences->units, id, gained, order);
    if (what == PARAMETER_PEOPLE || !taker || taker->ship != giver->ship) {
        record(influences->ships, giver->ship, lost, order);
        record(influences->ships, taker ? taker->ship : ID_NONE, gained, order);
    }
}

static void record_entry(Influences *influences, const Unit *unit, const Order *order)
{
    const char *cursor = order->rest;
    Id ship = ID_NONE;
    if (find_parameter(&cursor, influences->world->locale) == PARAMETER_SHIP)
        order_next_id(&cursor, &ship);
    if (!order->of_temp && ship == unit->ship)
        return;
    record(influences->ships, ship, INFLUENCE_LOAD, order);
    if (!order->of_temp) {
        record(influences->units, unit->id, INFLUENCE_ROLE, order);
        record(influences->ships, unit->ship, INFLUENCE_RELIEF, order);
    }
}

/* When a captain leaves, somebody else aboard takes command. */
static void record_leaving(Influences *influences, const Unit *unit, const Order *order)
{
    const World *world = influences->world;
    const Ship *ship = world_find_ship(world, unit->ship);
    record(influences->ships, unit->ship, INFLUENCE_RELIEF, order);
    if (!ship || ship->captain != unit->id)
        return;
    Span units = world_region(world, unit->region)->units;
    for (uint32_t i = 0; i < units.count; i++) {
        const Unit *other = world_unit_at(world, units.first + i);
        if (other->ship == ship->id && other != unit)
            record(influences->units, other->id, INFLUENCE_SUCCESSION, order);
    }
}

/* The traveller's load already counts the passengers that the report shows. */
static void record_carrying(Influences *influences, const Unit *unit, const Order *order)
{
    const char *cursor = order->rest;
    Id passenger = ID_NONE;
    bool counted = !order_next_id(&cursor, &passenger);
    for (uint32_t i = 0; i < unit->passengers.count; i++)
        counted |= g_array_index(influences->world->passengers, Id, unit->passengers.first + i) ==
                   passenger;
    if (!counted)
        record(influences->units, unit->id, INFLUENCE_LOAD, order);
}

static void record_order(Influences *influences, const Unit *unit, const Order *order)
{
    if (order->of_temp && order->keyword != KEYWORD_ENTER)
        return;
    const Ship *ship = world_find_ship(influences->world, unit->ship);
    switch (order->keyword) {
    case KEYWORD_ENTER:
        record_entry(influences, unit, order);
        break;
    case KEYWORD_GIVE:
        record_gift(influences, unit, order);
        break;
    case KEYWORD_LEAVE:
        record_leaving(influences, unit, order);
        break;
    case KEYWORD_CARRY:
        record_carrying(influences, unit, order);
        break;
    case KEYWORD_MAKE:
    case KEYWORD_RECRUIT:
        record(influences->units, unit->id, INFLUENCE_RELIEF, order);
        record(influences->ships, unit->ship, INFLUENCE_RELIEF, order);
        break;
    default:
        /* Walkers are gone before the ship sails. */
        if (keyword_is_movement(order->keyword) && ship && ship->captain != unit->id)
            record(influences->ships, ship->id, INFLUENCE_RELIEF, order);
    }
}

Influences *influences_find(const World *world, const OrderFile *file)
{
    Influences *influences = g_new(Influences, 1);
    *influences = (Influences){world, g_hash_table_new_full(NULL, NULL, NULL, g_free),
                               g_hash_table_new_full(NULL, NULL, NULL, g_free)};
    for (guint i = 0; i < file->units->len; i++) {
        const UnitOrders *orders = &g_array_index(file->units, UnitOrders, i);
        const Unit *unit = world_find_unit(world, orders->id);
        for (guint k = 0; unit && k < orders->n_orders; k++)
            record_order(influences, unit, order_file_order(file, orders, k));
    }
    return influences;
}

void influences_free(Influences *influences)
{
    g_hash_table_unref(influences->units);
    g_hash_table_unref(influences->ships);
    g_free(influences);
}

Influence influence_on(const Influences *influences, const Unit *unit, bool sails)
{
    Influence own = look_up(influences->units, unit->id);
    return !sails || own.kind == INFLUENCE_ROLE ? own : look_up(influences->ships, unit->ship);
}
