/* A derived world has units and ships of its own on the map of another world, whose regions, charts
 * and factions it shares. It costs only as much as its units, however large the map is. */
#pragma once

#include "engine/world/world.h"

/* Starts a world without units and ships. It keeps `base` alive, so it may use its texts.
 * world_add_amount(), world_add_order() and world_add_passenger() work on it too. */
World *world_derive(World *base);

/* Each adds a copy to the region that it names, and returns that, valid until the next of its kind
 * is added. A region's units come one after the other, and so do its ships. The unit's spans are
 * copied from `from`, unless that is NULL. */
Unit *derived_add_unit(World *world, const World *from, const Unit *unit);
Ship *derived_add_ship(World *world, const Ship *ship);

void derived_set_owner(World *world, uint32_t building_index, const Unit *owner);

/* Indexes the units and ships. */
void derived_finish(World *world);

/* Only what is in `regions` (RegionId, in any order, repeats allowed), and of the units only those
 * for which `keeps` is true. `keeps` may be NULL. */
World *world_excerpt(World *world, const GArray *regions,
                     bool (*keeps)(const Unit *unit, gconstpointer data), gconstpointer data);
