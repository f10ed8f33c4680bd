/* Fills a world. Between world_new() and world_finish(), and only then, its fields and plain
 * arrays (factions, alliances, events, islands, marks, rulings, wraps, origins) may be written.
 * No text is copied: it must be static, or come from world_keep_text() or world_keep_bytes(). */
#pragma once

#include "engine/world/world.h"

World *world_new(RuleSet *rules);

/* Returns a copy that lives as long as the world; NULL for NULL. */
const char *world_keep_text(World *world, const char *text);

/* Holds a reference for as long as the world lives, so that text can point into `bytes`. */
void world_keep_bytes(World *world, GBytes *bytes);

/* The rules' terrain of that name, or else a forbidden one that bears the name. */
const Terrain *world_intern_terrain(World *world, const char *name);

/* Each returns a record with neutral values for the caller to complete, valid until the next of
 * its kind is added. Regions come once each, fastest in the order of coord_compare(). Units, ships
 * and buildings belong to the region added last. All take the world's turn as theirs. */
Region *world_add_region(World *world, Coord at, const Terrain *terrain);
Unit *world_add_unit(World *world, Id id);
Ship *world_add_ship(World *world, Id id);
Building *world_add_building(World *world, Id id);

/* Each extends a span of the unit added last. Complete one span before starting the next. */
Amount *world_add_amount(World *world, Span *span, const char *name, int32_t count);
void world_add_order(World *world, Unit *unit, const char *order);
void world_add_passenger(World *world, Unit *unit, Id passenger);

/* Links the regions and indexes the rest. From here on the world is read-only. */
void world_finish(World *world);
