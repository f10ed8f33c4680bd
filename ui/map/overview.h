/* What the map must know of a world as a whole. Immutable and reference-counted. */
#pragma once

#include "engine/world/world.h"
#include "ui/map/presence.h"
#include "ui/map/viewport.h"

typedef struct {
    const char *name;
    Point centre;
    Point south_cape, north_cape;
    Point offshore[2]; /* where its name can stand beside it, the better place first */
    int n_offshore;
    int32_t plane;
    int regions;
} Island;

typedef enum {
    POST_SHIPS, /* ours */
    POST_UNITS, /* ours, and not aboard */
    POST_DANGERS,
    N_POST_KINDS,
} PostKind;

/* All of one kind in a region, or in several. */
typedef struct {
    Point centre;
    int32_t plane;
    PostKind kind;
    int count;
} Post;

typedef struct Overview {
    World *world;
    GArray *islands;       /* Island, the largest first */
    GArray *posts;         /* Post, region by region */
    GPtrArray *terrains;   /* each Terrain that occurs, in the rule set's order */
    GHashTable *presences; /* RegionId to Presence, where there are units or buildings */
} Overview;

/* Takes long on a large world. */
Overview *overview_new(World *world);
Overview *overview_ref(Overview *overview);
void overview_unref(Overview *overview);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Overview, overview_unref)

/* The posts of a plane, added up in squares of that many hex widths. Free with g_array_unref(). */
GArray *overview_group_posts(const Overview *overview, int32_t plane, double square);

/* As presence_in(), at once however many units the region holds. */
Presence overview_presence(const Overview *overview, RegionId region);

bool overview_has_plane(const Overview *overview, int32_t plane);

/* What the regions of a plane cover; a small box round the origin if it has none. */
Box overview_bounds(const Overview *overview, int32_t plane);

/* What a minimap shows: the known part of the land round the view. It stays the same while the
 * view moves a little. */
Box overview_surroundings(const Overview *overview, const Viewport *viewport);

/* The ordinary world, or another plane if no report shows that. */
int32_t overview_main_plane(const Overview *overview);

/* Where in the main plane our travellers are thickest. False if there are none. */
bool overview_find_home(const Overview *overview, Coord *home);
