/* The parts of a world that only the engine sees. */
#pragma once

#include "engine/world/world.h"

typedef enum {
    FRIENDSHIP_HELPS = 1 << 0,
    FRIENDSHIP_RULED = 1 << 1, /* the player has said so, or the opposite */
} Friendship;

typedef struct {
    Span units, ships;
} Population;

typedef struct WorldPrivate {
    /* Only in a derived world, which owns no more than its strings and the tables by id. */
    World *base;
    GHashTable *populations; /* Region to Population */

    GStringChunk *strings;
    GPtrArray *kept_bytes;
    GHashTable *terrains_by_name; /* the unknown ones */
    GHashTable *units_by_id, *ships_by_id;
    GHashTable *friends;         /* faction Id to Friendship */
    GHashTable *wraps_by_beyond; /* Coord to Wrap */
    GArray *wrap_offsets;        /* Coord: the shifts under which the map repeats */

    GMutex chart_lock;
    gpointer chart; /* built on first use; a derived world has one only if it differs */
    GDestroyNotify chart_free;
} WorldPrivate;

/* Fills the tables by id, and links the units aboard each ship. */
void world_index_things(World *world);
