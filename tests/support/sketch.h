/* Small worlds for tests, drawn as text. */
#pragma once

#include "engine/world/world-builder.h"

enum {
    SKETCH_TURN = 1200,
    SKETCH_STORMS = 80,   /* in every month, so that no ship holds back for a calmer one */
    SKETCH_FACTION = 100, /* ours */
    SKETCH_ALLY = 200,
    SKETCH_STRANGER = 300,
};

/* An unfinished world under the rules of that age. `rows` is the map: character x of line y is the
 * region x,y, so the next line lies to the north-east and north-west.
 *   .  ocean      p  plain     f  forest   s  swamp     d  desert   h  highland
 *   m  mountains  g  glacier   V  active volcano        @  maelstrom
 *   #  firewall   H  mountains with our harbour         (space)  unknown
 * Add what the test needs, then call world_finish(). */
World *sketch_world(int age, const char *rows);

/* The same, finished, with nothing added. */
World *sketch_map(int age, const char *rows);

/* Gives it the storms that the game has in each month. */
void sketch_seasons(World *world, int age);

Region *sketch_region(World *world, int x, int y);

/* Each is valid until the next of its kind is added. Add all of one region's units, ships or
 * buildings before another's. */

/* One person of ours with nothing to carry. `race` is a key or a name from the rule set. */
Unit *sketch_unit(World *world, int x, int y, Id id, const char *race);

/* An empty ship, with a captain `id` who just suffices for it and a crew `id + 1`. */
Ship *sketch_ship(World *world, int x, int y, Id id, const char *type);

Building *sketch_building(World *world, int x, int y, Term role, int size, Id faction);

/* Both halves of the road from x,y in that direction. */
void sketch_road(World *world, int x, int y, Direction direction);

void sketch_guard(World *world, int x, int y, Id id);
void sketch_monster(World *world, int x, int y, Id id, const char *race);
