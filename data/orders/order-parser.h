/* Reads the meaning of single orders. */
#pragma once

#include "data/orders/item-names.h"
#include "engine/turn/orders.h"

/* The orders that the game lacks, so that its server drops the line. Other games borrow a rule set,
 * so an order that the report shows counts as known whatever that says. Start from {world}. */
typedef struct {
    const World *world;
    GHashTable *reported; /* the set of the report's verbs; NULL until it is needed */
} DisabledOrders;

/* `verb` is from order_verb(). */
bool disabled_orders_include(DisabledOrders *disabled, const char *verb);
void disabled_orders_clear(DisabledOrders *disabled);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(DisabledOrders, disabled_orders_clear)

typedef struct {
    const World *world;
    DisabledOrders disabled;
    ItemNames *items;
    GHashTable *temps; /* temp_key() to the Id of the new unit */
    GByteArray *marks; /* scratch */

    /* Whose orders are being read, and where they go. */
    Id unit;
    RegionId region;
    TurnOrders *orders;
} OrderParser;

OrderParser order_parser_new(const World *world);
void order_parser_clear(OrderParser *parser);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OrderParser, order_parser_clear)

/* An alias counts only in its own region. */
static inline gint64 temp_key(RegionId region, Id alias)
{
    return (gint64)region << 32 | alias;
}

/* Adds what the order means, if it means anything for movement. MAKE TEMP is not read here. */
void order_parser_read(OrderParser *parser, const char *text, guint line);
