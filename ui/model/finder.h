/* Finds regions, islands, bookmarks, ships and units by name, id or coordinates. */
#pragma once

#include "engine/world/world.h"

enum {
    FINDS_MAX = 30,
};

typedef struct {
    char *title, *detail;
    Coord at;
    Id unit; /* one of ours that the find stands for, or ID_NONE */
} Find;

/* At most FINDS_MAX of Find, the closest matches first; with no text, the bookmarks. Coordinates
 * without a plane are taken to lie in `plane`. For a worker. */
GArray *finder_search(const World *world, const char *text, int32_t plane);

/* The text without case, accents and outer spaces. Free with g_free(). */
char *finder_fold(const char *text);

/* Whether `name` holds `folded`, which came from finder_fold(). */
bool finder_matches(const char *name, const char *folded);
