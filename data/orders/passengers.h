/* Keeps passengers with their carrier. The server repeats a passenger's RIDE every week, but the
 * carrier's CARRY only if it has an @. */
#pragma once

#include "data/orders/order-file.h"
#include "data/orders/planned-orders.h"

/* For each carrier's id, the ids (GArray) of our units beside it whose long order is to ride with
 * it: in `file`, which may be NULL, or else in the report. Units whose ids are in the set
 * `except` do not count. */
GHashTable *passengers_find(const World *world, const OrderFile *file, GHashTable *except);

/* Has a unit that leads by land carry its `riders`, from passengers_find(), and the units of other
 * factions that it is told to carry in `file`, which must name it. */
void passengers_keep(PlannedOrders *planned, const World *world, GHashTable *riders,
                     const OrderFile *file);
