#include "data/orders/passengers.h"

#include "data/orders/standing.h"
#include "engine/world/derive.h"
#include "engine/world/world-builder.h"

/* The unit that the order names first, if that is in the same region as `unit`. */
static const Unit *named_neighbour(const World *world, const Unit *unit, const char *parameters)
{
    Id id = ID_NONE;
    const Unit *other = order_next_id(&parameters, &id) ? world_find_unit(world, id) : NULL;
    return other && other != unit && other->region == unit->region ? other : NULL;
}

static const Unit *carrier_of(const World *world, const OrderFile *file, const Unit *unit)
{
    const char *order = standing_long_order(world, file, unit);
    const char *rest = NULL;
    return order && order_keyword(order, world->locale, &rest) == KEYWORD_RIDE
               ? named_neighbour(world, unit, rest)
               : NULL;
}

GHashTable *passengers_find(const World *world, const OrderFile *file, GHashTable *except)
{
    GHashTable *riders = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref);
    for (guint i = 0; i < world->units->len; i++) {
        const Unit *unit = world_unit_at(world, i);
        const Unit *carrier = world_is_ours(world, unit) ? carrier_of(world, file, unit) : NULL;
        if (!carrier || (except && g_hash_table_contains(except, GINT_TO_POINTER(unit->id))))
            continue;
        GArray *ids = g_hash_table_lookup(riders, GINT_TO_POINTER(carrier->id));
        if (!ids) {
            ids = g_array_new(FALSE, FALSE, sizeof(Id));
            g_hash_table_insert(riders, GINT_TO_POINTER(carrier->id), ids);
        }
        g_array_append_val(ids, unit->id);
    }
    return riders;
}

void passengers_keep(PlannedOrders *planned, const World *world, GHashTable *riders,
                     const OrderFile *file)
{
    if (planned->part != PART_LEAD || planned->ship != ID_NONE)
        return;
    const GArray *ids = g_hash_table_lookup(riders, GINT_TO_POINTER(planned->unit->id));
    for (guint i = 0; ids && i < ids->len; i++)
        planned_orders_add(planned, KEYWORD_CARRY, true, id_text(g_array_index(ids, Id, i)).text,
                           world->locale);

    g_autoptr(GPtrArray) orders =
        order_file_own_orders(file, order_file_find_unit(file, planned->unit->id));
    for (guint i = 0; i < orders->len; i++) {
        const Order *order = orders->pdata[i];
        const Unit *guest = order->keyword == KEYWORD_CARRY
                                ? named_neighbour(world, planned->unit, order->rest)
                                : NULL;
        if (guest && !world_is_ours(world, guest))
            planned_orders_add(planned, KEYWORD_CARRY, true, id_text(guest->id).text,
                               world->locale);
    }
}

const Order *passengers_kept_order(const Evidence *carrier, Id rider)
{
    for (guint i = 0; i < carrier->reported->len; i++) {
        const Order *order = carrier->reported->pdata[i];
        const char *rest = order->rest;
        Id named = ID_NONE;
        if (order->keyword == KEYWORD_CARRY && order_next_id(&rest, &named) && named == rider &&
            order_is_lotses(carrier, order))
            return order;
    }
    return NULL;
}

/* The ids of the carrier's riders that the world does not list as its passengers. */
static GArray *find_uncounted(const World *world, const Unit *carrier, GHashTable *riders)
{
    const GArray *ids = g_hash_table_lookup(riders, GINT_TO_POINTER(carrier->id));
    if (!ids)
        return NULL;
    g_autoptr(GHashTable) counted = g_hash_table_new(NULL, NULL);
    for (uint32_t i = 0; i < carrier->passengers.count; i++)
        g_hash_table_add(counted, GINT_TO_POINTER(g_array_index(world->passengers, Id,
                                                                carrier->passengers.first + i)));
    GArray *uncounted = g_array_new(FALSE, FALSE, sizeof(Id));
    for (guint i = 0; i < ids->len; i++)
        if (!g_hash_table_contains(counted, GINT_TO_POINTER(g_array_index(ids, Id, i))))
            g_array_append_val(uncounted, g_array_index(ids, Id, i));
    return uncounted;
}

World *passengers_board(World *world, GHashTable *riders)
{
    if (g_hash_table_size(riders) == 0)
        return NULL;
    g_autoptr(World) laden = world_derive(world);
    bool differs = false;
    for (guint i = 0; i < world->units->len; i++) {
        Unit *unit = derived_add_unit(laden, world, world_unit_at(world, i));
        g_autoptr(GArray) uncounted = find_uncounted(world, world_unit_at(world, i), riders);
        for (guint k = 0; uncounted && k < uncounted->len; k++) {
            world_add_passenger(laden, unit, g_array_index(uncounted, Id, k));
            differs = true;
        }
    }
    for (guint i = 0; i < world->ships->len; i++)
        derived_add_ship(laden, world_ship_at(world, i));
    derived_finish(laden);
    return differs ? g_steal_pointer(&laden) : NULL;
}
