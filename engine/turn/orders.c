#include "engine/turn/orders.h"

struct TurnOrders {
    TurnOrders *standing;
    GHashTable *lists; /* unit Id to a GArray of TurnOrder */
    GStringChunk *strings;
};

TurnOrders *turn_orders_new(TurnOrders *standing)
{
    TurnOrders *orders = g_atomic_rc_box_new(TurnOrders);
    *orders = (TurnOrders){
        .standing = standing ? turn_orders_ref(standing) : NULL,
        .lists = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref),
        .strings = g_string_chunk_new(1 << 10),
    };
    return orders;
}

TurnOrders *turn_orders_ref(TurnOrders *orders)
{
    return g_atomic_rc_box_acquire(orders);
}

static void turn_orders_clear(gpointer data)
{
    TurnOrders *orders = data;
    g_clear_pointer(&orders->standing, turn_orders_unref);
    g_hash_table_unref(orders->lists);
    g_string_chunk_free(orders->strings);
}

void turn_orders_unref(TurnOrders *orders)
{
    g_atomic_rc_box_release_full(orders, turn_orders_clear);
}

static GArray *list_of(const TurnOrders *orders, Id unit)
{
    return g_hash_table_lookup(orders->lists, GINT_TO_POINTER(unit));
}

void turn_orders_name(TurnOrders *orders, Id unit)
{
    g_hash_table_insert(orders->lists, GINT_TO_POINTER(unit),
                        g_array_new(FALSE, FALSE, sizeof(TurnOrder)));
}

static const char *keep_text(TurnOrders *orders, const char *text)
{
    return text ? g_string_chunk_insert(orders->strings, text) : NULL;
}

void turn_orders_add(TurnOrders *orders, Id unit, const TurnOrder *order)
{
    TurnOrder copy = *order;
    copy.name = keep_text(orders, order->name);
    copy.text = keep_text(orders, order->text);
    if (order->n_marks > 0)
        copy.marks = (const guint8 *)g_string_chunk_insert_len(
            orders->strings, (const char *)order->marks, order->n_marks);
    if (!list_of(orders, unit))
        turn_orders_name(orders, unit);
    g_array_append_val(list_of(orders, unit), copy);
}

static OrderList order_list(const GArray *list)
{
    return list ? (OrderList){(const TurnOrder *)list->data, list->len} : (OrderList){0};
}

OrderList turn_orders_of(const TurnOrders *orders, Id unit)
{
    const GArray *list = NULL;
    for (; orders && !list; orders = orders->standing)
        list = list_of(orders, unit);
    return order_list(list);
}

OrderList turn_orders_replaced(const TurnOrders *orders, Id unit)
{
    bool named = false;
    for (; orders->standing; orders = orders->standing)
        named = named || list_of(orders, unit);
    return order_list(named ? list_of(orders, unit) : NULL);
}

GByteArray *turn_order_course(const TurnOrder *order)
{
    return g_byte_array_append(g_byte_array_new(), order->marks, order->n_marks);
}
