#include "data/orders/typed-orders.h"

#include "data/orders/editor.h"
#include "data/orders/order-parser.h"

/* A unit's lines: those in the file if that names it, else those in the report. */
typedef struct {
    const World *world;
    const Unit *unit;
    const OrderFile *file;
    const UnitOrders *named;
    guint next;
} Lines;

static Lines lines_of(const World *world, const OrderFile *file, const Unit *unit)
{
    return (Lines){world, unit, file, file ? order_file_find_unit(file, unit->id) : NULL, 0};
}

static bool next_line(Lines *lines, Order *order)
{
    if (lines->next >= (lines->named ? lines->named->n_orders : lines->unit->orders.count))
        return false;
    guint index = lines->next++;
    if (lines->named) {
        *order = *order_file_order(lines->file, lines->named, index);
        return true;
    }
    *order =
        (Order){.text = g_ptr_array_index(lines->world->orders, lines->unit->orders.first + index)};
    order->keyword = order_keyword(order->text, lines->world->locale, &order->rest);
    return true;
}

typedef struct {
    OrderParser *parser;
    GHashTable *serials; /* alias to how many new units have it */
    GArray *temps;       /* Id: one for each MAKE TEMP; ID_NONE if it has no alias */
    guint next_temp;
} Reading;

/* Orders may name a new unit before the line that creates it. */
static void name_temps(Reading *reading, Lines lines)
{
    for (Order order; next_line(&lines, &order);) {
        if (order.keyword != KEYWORD_MAKE_TEMP)
            continue;
        Id alias = ID_NONE;
        order_next_id(&order.rest, &alias);
        gpointer key = GINT_TO_POINTER(alias);
        int32_t serial = GPOINTER_TO_INT(g_hash_table_lookup(reading->serials, key));
        g_hash_table_insert(reading->serials, key, GINT_TO_POINTER(serial + 1));
        Id id = id_of_temp(alias, serial);
        g_array_append_val(reading->temps, id);
        gint64 place = temp_key(lines.unit->region, alias);
        if (!g_hash_table_contains(reading->parser->temps, &place))
            g_hash_table_insert(reading->parser->temps, g_memdup2(&place, sizeof place),
                                GINT_TO_POINTER(id));
    }
}

/* Without `makes_temps`, their blocks are passed over. */
static void read_lines(Reading *reading, Lines lines, TurnOrders *orders, bool makes_temps)
{
    OrderParser *parser = reading->parser;
    Id maker = lines.unit->id;
    parser->orders = orders;
    parser->unit = maker;
    parser->region = lines.unit->region;
    turn_orders_name(orders, maker);
    for (Order order; next_line(&lines, &order);) {
        if (order.keyword == KEYWORD_END) {
            parser->unit = maker;
        } else if (order.keyword == KEYWORD_MAKE_TEMP) {
            parser->unit =
                makes_temps ? g_array_index(reading->temps, Id, reading->next_temp++) : ID_NONE;
            if (parser->unit != ID_NONE)
                turn_orders_add(orders, maker,
                                &(TurnOrder){ORDER_MAKE_TEMP, parser->unit, .text = order.text,
                                             .line = order.line});
        } else if (parser->unit != ID_NONE && order.keyword != KEYWORD_NONE) {
            order_parser_read(parser, order.text, order.line);
        }
    }
}

TurnOrders *typed_orders_read(const World *world, const OrderFile *file)
{
    g_auto(OrderParser) parser = order_parser_new(world);
    g_autoptr(GHashTable) serials = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) temps = g_array_new(FALSE, FALSE, sizeof(Id));
    Reading reading = {&parser, serials, temps, 0};
    for (guint i = 0; i < world->units->len; i++)
        if (world_is_ours(world, world_unit_at(world, i)))
            name_temps(&reading, lines_of(world, file, world_unit_at(world, i)));

    g_autoptr(TurnOrders) standing = turn_orders_new(NULL);
    TurnOrders *orders = turn_orders_new(standing);
    for (guint i = 0; i < world->units->len; i++) {
        const Unit *unit = world_unit_at(world, i);
        if (!world_is_ours(world, unit))
            continue;
        Lines lines = lines_of(world, file, unit);
        read_lines(&reading, lines_of(world, NULL, unit), standing, !lines.named);
        if (lines.named)
            read_lines(&reading, lines, orders, true);
    }
    return orders;
}

TurnOrders *typed_orders_of_work(const World *world, const Ledger *ledger)
{
    g_auto(OrderParser) parser = order_parser_new(world);
    parser.orders = turn_orders_new(NULL);
    for (guint i = 0; i < world->units->len; i++) {
        const Unit *unit = world_unit_at(world, i);
        const LedgerEntry *entry = ledger_find(ledger, unit->id);
        parser.unit = unit->id;
        parser.region = unit->region;
        for (guint k = 0; entry && k < entry->work->len; k++)
            order_parser_read(&parser, entry->work->pdata[k], 0);
    }
    return parser.orders;
}

Forecast *forecast_of_file(World *world, const OrderFile *file)
{
    g_autoptr(TurnOrders) orders = typed_orders_read(world, file);
    return forecast_new(world, orders);
}

Forecast *forecast_of_players_orders(World *world, const OrderFile *file)
{
    g_autoptr(OrderFile) unsigned_part = file ? order_file_without_signed(file, world) : NULL;
    return forecast_of_file(world, unsigned_part);
}
