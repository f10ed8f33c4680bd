/* The parts of a world that only the engine sees. */
#pragma once

#include "engine/world/world.h"

typedef enum {
    FRIENDSHIP_HELPS = 1 << 0,
    FRIENDSHIP_RULED = 1 << 1, /* the player has said so, or the opposite */
} Friendship;

typedef struct WorldPrivate {
    GStringChunk *strings;
    GPtrArray *kept_bytes;
    GHashTable *terrains_by_name; /* the unknown ones */
    GHashTable *units_by_id, *ships_by_id;
    GHashTable *friends;         /* faction Id to Friendship */
    GHashTable *wraps_by_beyond; /* Coord to Wrap */
    GArray *wrap_offsets;        /* Coord: the shifts under which the map repeats */

    GMutex charts_lock;
    GHashTable *charts; /* group Id to Chart, each built on first use */
} WorldPrivate;
