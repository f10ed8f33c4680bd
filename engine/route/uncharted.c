#include "engine/route/uncharted.h"

#include "engine/world/world-private.h"

#include <string.h>

/* One ring outside everything known is enough to sail round it; the second keeps a ship out of
 * the reach of serpents on the edge. */
enum {
    MARGIN = 2
};

/* A square of places, with the region at each or REGION_NONE. */
enum {
    PATCH_SIDE = 16
};

typedef struct {
    Coord corner;
    RegionId regions[PATCH_SIDE][PATCH_SIDE]; /* by y and x */
} Patch;

typedef struct Uncharted {
    const Chart *known;
    GHashTable *patches; /* a set of those that have been asked about, by their corners */
    Patch *last_patch;
    int32_t size;
    uint8_t sea;
    Coord low, high; /* the box around all that is known or asked for */
} Uncharted;

static void widen_box(Uncharted *uncharted, Coord at)
{
    uncharted->low = (Coord){MIN(uncharted->low.x, at.x), MIN(uncharted->low.y, at.y), at.plane};
    uncharted->high = (Coord){MAX(uncharted->high.x, at.x), MAX(uncharted->high.y, at.y), at.plane};
}

static bool is_in_box(const Uncharted *uncharted, Coord at, int32_t margin)
{
    return at.x >= uncharted->low.x - margin && at.x <= uncharted->high.x + margin &&
           at.y >= uncharted->low.y - margin && at.y <= uncharted->high.y + margin;
}

static int64_t beyond_box(const Uncharted *uncharted, Coord at)
{
    return ABS((int64_t)at.x - CLAMP(at.x, uncharted->low.x, uncharted->high.x)) +
           ABS((int64_t)at.y - CLAMP(at.y, uncharted->low.y, uncharted->high.y));
}

/* The same place on this side of the seam, in a world that wraps. It may still lie outside the box,
 * on a side that has no seam. */
static inline Coord fold(const Chart *chart, Coord at)
{
    const GArray *offsets = chart->world->private->wrap_offsets;
    for (guint i = 0; i < offsets->len && !is_in_box(chart->uncharted, at, 0);) {
        Coord offset = g_array_index(offsets, Coord, i);
        Coord folded = {at.x + offset.x, at.y + offset.y, at.plane};
        bool is_nearer = offset.plane == at.plane &&
                         beyond_box(chart->uncharted, folded) < beyond_box(chart->uncharted, at);
        at = is_nearer ? folded : at;
        i = is_nearer ? 0 : i + 1;
    }
    return at;
}

static uint8_t plain_sea(const RuleSet *rules)
{
    for (guint i = 0; i < rules->terrains->len; i++) {
        const Terrain *terrain = g_ptr_array_index(rules->terrains, i);
        if (terrain->kind == TERRAIN_SEA && !terrain->wrecks)
            return terrain->index;
    }
    return 0;
}

static Chart *uncharted_new(const Chart *known, int32_t plane)
{
    Uncharted *uncharted = g_new(Uncharted, 1);
    *uncharted = (Uncharted){
        .known = known,
        .patches = g_hash_table_new_full(coord_key_hash, coord_key_equal, g_free, NULL),
        .size = known->n_tiles + UNCHARTED_REGIONS_MAX,
        .sea = plain_sea(known->world->rules),
        .low = {COORD_LIMIT, COORD_LIMIT, plane},
        .high = {-COORD_LIMIT, -COORD_LIMIT, plane},
    };
    RegionId end = world_plane_end(known->world, plane);
    for (RegionId id = world_plane_start(known->world, plane); id < end; id++)
        widen_box(uncharted, (Coord){known->tiles[id].x, known->tiles[id].y, plane});

    /* Pages that are never written cost no memory, so both arrays have their full size at once. */
    Chart *chart = g_rc_box_new(Chart);
    *chart = *known;
    chart->tiles = g_new(Tile, (gsize)uncharted->size);
    chart->neighbours = g_malloc_n((gsize)uncharted->size, sizeof *chart->neighbours);
    if (known->n_tiles > 0) {
        memcpy(chart->tiles, known->tiles, (gsize)known->n_tiles * sizeof(Tile));
        memcpy(chart->neighbours, known->neighbours,
               (gsize)known->n_tiles * sizeof *chart->neighbours);
    }
    chart->uncharted_plane = plane;
    chart->uncharted = uncharted;
    return chart;
}

Chart *uncharted_get(const Chart *known, int32_t plane, Chart *at_hand)
{
    if (at_hand && at_hand->uncharted->known == known && at_hand->uncharted_plane == plane)
        return g_rc_box_acquire(at_hand);
    return uncharted_new(known, plane);
}

static void uncharted_clear(gpointer data)
{
    Chart *chart = data;
    g_hash_table_unref(chart->uncharted->patches);
    g_free(chart->uncharted);
    g_free(chart->tiles);
    g_free(chart->neighbours);
}

void uncharted_unref(Chart *chart)
{
    g_rc_box_release_full(chart, uncharted_clear);
}

static Patch *patch_new(const World *world, Coord corner)
{
    Patch *patch = g_new(Patch, 1);
    patch->corner = corner;
    for (int y = 0; y < PATCH_SIDE; y++) {
        Coord at = {corner.x, corner.y + y, corner.plane};
        RegionId next = world_lower_bound(world, at);
        for (int x = 0; x < PATCH_SIDE; x++, at.x++) {
            bool is_known =
                (guint)next < world->regions->len && coord_equal(world_region(world, next)->at, at);
            patch->regions[y][x] = is_known                ? next++
                                   : world->wraps->len > 0 ? world_find_region(world, at)
                                                           : REGION_NONE;
        }
    }
    return patch;
}

static inline RegionId *slot_at(const Chart *chart, Coord at)
{
    Uncharted *uncharted = chart->uncharted;
    Coord corner = {at.x & -PATCH_SIDE, at.y & -PATCH_SIDE, at.plane};
    Patch *patch = uncharted->last_patch;
    if (!patch || !coord_equal(patch->corner, corner))
        patch = g_hash_table_lookup(uncharted->patches, &corner);
    if (!patch) {
        patch = patch_new(chart->world, corner);
        g_hash_table_add(uncharted->patches, patch);
    }
    uncharted->last_patch = patch;
    return &patch->regions[at.y - corner.y][at.x - corner.x];
}

static RegionId add(Chart *chart, Coord at)
{
    if (at.plane != chart->uncharted_plane || uncharted_is_full(chart))
        return REGION_NONE;
    RegionId id = chart->n_tiles++;
    Tile *tile = &chart->tiles[id];
    *tile = (Tile){.x = at.x,
                   .y = at.y,
                   .traits = TRAIT_SEA | TRAIT_UNLIT | TRAIT_UNCHARTED,
                   .terrain = chart->uncharted->sea};
    for (Direction direction = 0; direction < DIRECTION_NONE; direction++) {
        Direction back = direction_opposite(direction);
        RegionId next = *slot_at(chart, fold(chart, coord_step(at, direction)));
        if (next != REGION_NONE && chart->neighbours[next][back] != REGION_NONE)
            next = REGION_NONE;
        chart->neighbours[id][direction] = next;
        if (next == REGION_NONE)
            continue;
        chart->neighbours[next][back] = id;
        if (chart->tiles[next].walls & direction_bit(back))
            tile->walls |= direction_bit(direction);
    }
    tile->traits |= chart_surroundings(chart, id);
    *slot_at(chart, at) = id;
    return id;
}

RegionId uncharted_reach(Chart *chart, Coord at)
{
    at = fold(chart, at);
    RegionId id = *slot_at(chart, at);
    if (id != REGION_NONE)
        return id;
    widen_box(chart->uncharted, at);
    return add(chart, at);
}

void uncharted_surround(Chart *chart, RegionId region)
{
    /* Beyond the edge of a world that wraps lies its other side, and no more sea. */
    int32_t margin = chart->world->wraps->len > 0 ? 0 : MARGIN;
    for (Direction direction = 0; direction < DIRECTION_NONE; direction++) {
        if (chart->neighbours[region][direction] != REGION_NONE)
            continue;
        Coord at = fold(chart, coord_step(chart_coord(chart, region), direction));
        if (is_in_box(chart->uncharted, at, margin) && *slot_at(chart, at) == REGION_NONE)
            add(chart, at);
    }
}

bool uncharted_is_full(const Chart *chart)
{
    return chart->n_tiles == chart->uncharted->size;
}
