#include "data/orders/passengers.h"

#include "data/orders/standing.h"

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
        if (!carrier || g_hash_table_contains(except, GINT_TO_POINTER(unit->id)))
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
    const PlanStatus *status = planned->status;
    if (planned->part != PART_LEAD || (status->plan->ship != ID_NONE && !status->landed))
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
