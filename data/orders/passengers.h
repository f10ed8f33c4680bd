/* Keeps passengers with their carrier. The server repeats a passenger's RIDE every week, but the
 * carrier's CARRY only if it has an @. */
#pragma once

#include "data/orders/authorship.h"

/* For each carrier's id, the ids (GArray) of our units beside it whose long order is to ride with
 * it: in `file`, which may be NULL, or else in the report. Units whose ids are in the set
 * `except`, which may be NULL, do not count. */
GHashTable *passengers_find(const World *world, const OrderFile *file, GHashTable *except);

/* Has a unit that leads by land carry its `riders`, from passengers_find(), and the units of other
 * factions that it is told to carry in `file`, which must name it. */
void passengers_keep(PlannedOrders *planned, const World *world, GHashTable *riders,
                     const OrderFile *file);

/* The CARRY for `rider` that the carrier has in the report from an earlier export, or NULL. */
const Order *passengers_kept_order(const Evidence *carrier, Id rider);

/* The world in which all `riders` weigh on their carriers; NULL if they do so already. */
World *passengers_board(World *world, GHashTable *riders);
