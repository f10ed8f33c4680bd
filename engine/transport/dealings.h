/* The player's own orders in a rehearsal: standing gifts and reservations, and work that pays. */
#pragma once

#include "engine/transport/transport.h"
#include "engine/turn/forecast.h"

typedef struct Dealings Dealings;

/* For one rehearsal, from its first week on. */
Dealings *dealings_new(Transport *transport);
void dealings_free(Dealings *dealings);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Dealings, dealings_free)

/* Gives each unit of the world its standing orders. They come before the transport's own, which is
 * the worse case for that. */
void dealings_add_orders(const Dealings *dealings, const World *world, int week,
                         TurnOrders *orders);

/* Notes in the timelines' `week` what they and the wages have changed. */
void dealings_record(Dealings *dealings, const Forecast *forecast, int week);

/* The weight of the wages that the timeline's units may hold in the week last recorded. */
int64_t dealings_wages(const Dealings *dealings, const Timeline *timeline);

/* A sentence on the standing order that has made the timeline heavier or, if `item` is not NULL,
 * that keeps or takes this from it. NULL if there is none. Free with g_free(). */
char *dealings_blame(const Dealings *dealings, const World *world, const Timeline *timeline,
                     const char *item);
