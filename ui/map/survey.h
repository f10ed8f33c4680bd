/* What the map must know of a world as a whole. Immutable and reference-counted. */
#pragma once

#include "engine/world.h"
#include "ui/map/geometry.h"

typedef struct {
    const char *name;
    Point centre;
    Point south_cape;
    int32_t plane;
    int regions;
} Island;

/* A region, or several, with travellers of ours or with a danger. */
typedef struct {
    Point centre;
    int32_t plane;
    int ships, units, dangers;
} Post;

typedef struct Survey {
    World *world;
    GArray *islands;     /* Island, the largest first */
    GArray *posts;       /* Post, one a region, and ours apart from the dangers */
    GPtrArray *terrains; /* each Terrain that occurs, in the rule set's order */
} Survey;

Survey *survey_new(World *world);
Survey *survey_ref(Survey *survey);
void survey_unref(Survey *survey);

/* The posts of a plane, added up in squares of that many hex widths. Free with g_array_unref(). */
GArray *survey_group_posts(const Survey *survey, int32_t plane, double square);

/* What the regions of a plane cover; a small box round the origin if it has none. */
Box survey_bounds(const Survey *survey, int32_t plane);

/* Where our travellers are thickest; without any, where the land is. */
Coord survey_home(const Survey *survey);
