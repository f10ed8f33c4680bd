/* Where each report shows ships, and who passed through its regions. It is kept apart from the
 * snapshots, so that a ship's past costs the same however large the map is. */
#pragma once

#include "data/atlas/atlas.h"
#include "data/report/report.h"
#include "engine/questions/logbook.h"

/* All that the reports show of the ship or unit, in the coordinates of `world`. It has no entries
 * if they show nothing. A unit is followed in the weeks in which a report lists its passage. */
Logbook *atlas_logbook(Atlas *atlas, const World *world, Wayfarer who, GError **error);

/* The Logbook of each ship that has been seen in the region, and of each ship and unit that has
 * passed through it: the latest first. The array frees them. */
GPtrArray *atlas_logbooks_at(Atlas *atlas, const World *world, Coord at, GError **error);

/* For the code in data/ only. */
void traffic_store(struct Transaction *transaction, int32_t number, const Report *report);
