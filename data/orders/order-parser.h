/* Reads the meaning of single orders. For typed-orders.c. */
#pragma once

#include "data/orders/item-names.h"
#include "engine/turn/orders.h"

typedef struct {
    const World *world;
    ItemNames *items;
    GHashTable *temps; /* temp_key() to the Id of the new unit */
    GByteArray *marks; /* scratch */

    /* Whose orders are being read, and where they go. */
    Id unit;
    RegionId region;
    TurnOrders *orders;
} OrderParser;

/* An alias counts only in its own region. */
static inline gint64 temp_key(RegionId region, Id alias)
{
    return (gint64)region << 32 | alias;
}

/* Adds what the order means, if it means anything for movement. MAKE TEMP is not read here. */
void order_parser_read(OrderParser *parser, const char *text, guint line);
