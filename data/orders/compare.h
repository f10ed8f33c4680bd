/* Whether two orders mean the same, however the player, a client or the server has spelt them. */
#pragma once

#include "data/orders/words.h"

/* Whether the order has an @ before it, so that the server keeps it for the next week. */
bool order_is_kept(const char *order);

/* Whether they do the same this week. What follows PAUSE PAUSE in a ROUTE never counts. */
bool orders_do_the_same(const char *a, const char *b, const char *locale);

/* Whether they do the same in later weeks too. */
bool orders_agree(const char *a, const char *b, const char *locale);

/* Whether a later report can show `written` as `reported`. The server rotates a ROUTE. */
bool order_can_become(const char *written, const char *reported, const char *locale);
