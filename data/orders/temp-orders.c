#include "data/orders/temp-orders.h"

#include "data/orders/authorship.h"
#include "data/orders/compare.h"

const Order *temp_orders_find(const OrderFile *file, Id maker, Id unit)
{
    const UnitOrders *listing = file ? order_file_find_unit(file, maker) : NULL;
    for (guint i = 0; listing && i < listing->n_orders; i++) {
        const Order *order = order_file_order(file, listing, i);
        const char *rest = order->rest;
        Id alias = ID_NONE;
        if (order->keyword == KEYWORD_MAKE_TEMP && order_next_id(&rest, &alias) &&
            id_temp_alias(id_of_temp(alias, 0)) == id_temp_alias(unit))
            return order;
    }
    return NULL;
}

static GPtrArray *lines_of_block(const OrderFile *file, Id maker, const Order *head)
{
    const UnitOrders *listing = order_file_find_unit(file, maker);
    const Order *last = order_file_order(file, listing, listing->n_orders - 1);
    GPtrArray *lines = g_ptr_array_new();
    for (const Order *order = head + 1;
         order <= last && order->keyword != KEYWORD_END && order->keyword != KEYWORD_MAKE_TEMP;
         order++)
        g_ptr_array_add(lines, (Order *)order);
    return lines;
}

static void note_replaced(LedgerEntry *entry, const char *text, const char *locale)
{
    if (orders_include(entry->replaced, text, locale))
        return;
    g_ptr_array_add(entry->replaced, g_strdup(text));
    if (keyword_is_work(order_keyword(text, locale, NULL)))
        g_ptr_array_add(entry->work, g_strdup(text));
}

static void write_signed(Editor *editor, const Order *head, LedgerEntry *entry, const char *text)
{
    editor_insert_signed(editor, head, text);
    g_ptr_array_add(entry->written, g_strdup(text));
}

LedgerEntry *temp_orders_write(Editor *editor, Id maker, const PlannedOrders *planned,
                               const LedgerEntry *old, int32_t turn)
{
    const OrderFile *file = editor_file(editor);
    const Order *head = temp_orders_find(file, maker, planned->unit->id);
    g_autoptr(GPtrArray) lines = lines_of_block(file, maker, head);
    LedgerEntry *entry = ledger_entry_new(planned->unit->id);
    entry->turn = turn;
    const char *move = planned->long_order;
    bool had_move = false, keeps_long_order = false;
    for (guint i = 0; i < lines->len; i++) {
        const Order *order = lines->pdata[i];
        bool is_long = keyword_is_long(order->keyword);
        bool hinders = move ? is_long && !orders_agree(order->text, move, file->locale)
                            : planned_orders_bind(planned) && order_travels(order);
        if (order_is_signed(order) || hinders)
            editor_remove(editor, order);
        if (order_is_signed(order))
            had_move |= is_long;
        else if (hinders)
            note_replaced(entry, order->text, file->locale);
        else
            keeps_long_order |= is_long;
    }

    for (guint i = 0; i < planned->short_orders->len; i++)
        write_signed(editor, head, entry, planned->short_orders->pdata[i]);
    if (move && !keeps_long_order)
        write_signed(editor, head, entry, move);
    for (guint i = 0; old && had_move && !keeps_long_order && i < old->replaced->len; i++) {
        if (move)
            note_replaced(entry, old->replaced->pdata[i], file->locale);
        else
            editor_insert_after(editor, head, old->replaced->pdata[i]);
    }
    return entry;
}
