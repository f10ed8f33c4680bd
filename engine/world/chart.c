#include "engine/world/chart.h"

#include "engine/world/world-private.h"

enum {
    MAGIC_WEEKS_MAX = 12 /* as many as a pace counts */
};

static bool is_called_foe(const World *world, Id faction)
{
    gpointer friendship = g_hash_table_lookup(world->private->friends, GINT_TO_POINTER(faction));
    return GPOINTER_TO_UINT(friendship) == FRIENDSHIP_RULED;
}

Threat unit_threat(const World *world, const Unit *unit)
{
    Threat threat = unit->race && unit->race->hunts_ships               ? THREAT_SERPENT
                    : unit->faction == world->rules->monster_faction    ? THREAT_MONSTER
                    : unit->ship && is_called_foe(world, unit->faction) ? THREAT_FOE
                    : unit->guards                                      ? THREAT_GUARD
                                                                        : THREAT_NONE;
    return threat && !world_helps_us(world, unit->faction, unit->stance) ? threat : THREAT_NONE;
}

bool unit_is_danger(const World *world, const Unit *unit)
{
    return world->turn - unit->turn <= SIGHTING_WEEKS && unit_threat(world, unit) != THREAT_NONE;
}

static Tile plain_tile(const Region *region, const Terrain *terrain)
{
    unsigned traits = TRAIT_UNLIT;
    traits |= terrain->kind == TERRAIN_SEA ? TRAIT_SEA : 0U;
    traits |= terrain->kind == TERRAIN_LAND ? TRAIT_LAND : 0U;
    traits |= terrain->erupts ? TRAIT_ERUPTS : 0U;
    traits |= terrain->wrecks ? TRAIT_WRECKS : 0U;
    traits |= region->holy ? TRAIT_HOLY : 0U;
    traits |= region->nightmares ? TRAIT_NIGHTMARES : 0U;
    return (Tile){.x = region->at.x,
                  .y = region->at.y,
                  .traits = traits,
                  .terrain = terrain->index,
                  .magic_weeks = MIN(region->magic_roads, MAGIC_WEEKS_MAX)};
}

/* The turns at whose end the first pack ice thaws, and the last. */
typedef struct {
    int64_t first, last;
} Thaw;

/* The thaw that ends the pack ice of the report of `turn`. */
static Thaw thaw_after(const RuleSet *rules, int32_t turn)
{
    int64_t year = (int64_t)rules->n_months * rules->weeks_per_month;
    int64_t length = (int64_t)rules->thaw_months * rules->weeks_per_month;
    int64_t some_last =
        rules->first_turn + (int64_t)rules->thaw_month * rules->weeks_per_month + length;
    int64_t last = turn + ((some_last - turn) % year + year) % year;
    return (Thaw){last - length, last};
}

/* Ice goes after the week's movement, so that of the newest report bears for one week. An iceberg
 * rarely stays any longer. */
static Tile ice_tile(Chart *chart, const Region *region)
{
    const World *world = chart->world;
    Tile tile = plain_tile(region, region->terrain);
    bool is_fresh = region->turn >= world->turn && !region->remembered;
    if (region->terrain->drifts) {
        tile.traits |= is_fresh ? TRAIT_ICEBERG : TRAIT_MELTED;
        tile.traits &= is_fresh ? ~0U : ~(Traits)TRAIT_LAND;
        chart->ice_weeks = MAX(chart->ice_weeks, is_fresh);
        return tile;
    }
    Thaw thaw = thaw_after(world->rules, region->turn);
    int sea = g_bit_nth_lsf(terrains_of_kind(world->rules, TERRAIN_SEA), -1);
    if (thaw.last < world->turn && sea >= 0)
        return plain_tile(region, g_ptr_array_index(world->rules->terrains, sea));
    tile.traits |= TRAIT_PACK_ICE | (!is_fresh && thaw.first < world->turn ? TRAIT_MELTING : 0U);
    chart->thaw_begins = (int)MAX(thaw.first - world->turn, 0) + 1;
    chart->thaw_ends = (int)MAX(thaw.last - world->turn, 0) + 1;
    chart->ice_weeks = chart->thaw_ends;
    return tile;
}

/* Marks the edges on which this region has a say, for both regions that share them. */
static void mark_edges(Chart *chart, RegionId id)
{
    const Region *region = world_region(chart->world, id);
    Tile *tile = &chart->tiles[id];
    tile->walls |= region->walls;
    tile->fire_walls |= region->fire_walls;
    for (Direction direction = 0; direction < DIRECTION_NONE; direction++) {
        RegionId next = chart->neighbours[id][direction];
        if (next == REGION_NONE)
            continue;
        DirectionSet out = direction_bit(direction);
        DirectionSet back = direction_bit(direction_opposite(direction));
        bool built = region->roads & out && world_region(chart->world, next)->roads & back;
        if (built || region->magic_roads) {
            tile->roads |= out;
            chart->tiles[next].roads |= back;
        }
        if (!built && region->magic_roads) {
            chart->magic_road_weeks = MAX(chart->magic_road_weeks, tile->magic_weeks);
            tile->magic_roads |= out;
            chart->tiles[next].magic_roads |= back;
        }
        if (region->walls & out)
            chart->tiles[next].walls |= back;
        if (region->fire_walls & out)
            chart->tiles[next].fire_walls |= back;
    }
}

static void mark_dangers(Chart *chart)
{
    const World *world = chart->world;
    for (guint i = 0; i < world->units->len; i++) {
        const Unit *unit = world_unit_at(world, i);
        if (!unit_is_danger(world, unit))
            continue;
        Tile *tile = &chart->tiles[unit->region];
        if (unit->guards)
            tile->traits |=
                TRAIT_GUARDED | (!unit->race || unit->race->flies ? TRAIT_GUARDED_ALOFT : 0U);
        if (unit->race && unit->race->hunts_ships)
            tile->traits |= TRAIT_SERPENT_SEEN;
        else if (unit->faction == world->rules->monster_faction)
            tile->traits |= TRAIT_MONSTER;
        else if (unit_threat(world, unit) == THREAT_FOE)
            tile->traits |= TRAIT_FOE;
    }
}

/* A place that no report need show. */
typedef struct {
    Coord at;
    RegionId region;
} Spot;

/* On a large map, following a link is much faster than a search. */
static Spot spot_beside(const Chart *chart, Spot spot, Direction direction)
{
    Coord at = coord_step(spot.at, direction);
    return (Spot){at, spot.region == REGION_NONE ? world_find_region(chart->world, at)
                                                 : chart->neighbours[spot.region][direction]};
}

static void light(Chart *chart, RegionId region)
{
    if (region != REGION_NONE && chart->tiles[region].traits & TRAIT_SEA)
        chart->tiles[region].traits &= (Traits)~TRAIT_UNLIT;
}

/* Goes out along each of the six spokes, and from there across the sector beside it. */
static void light_up(Chart *chart, const Building *lighthouse)
{
    int range = 0;
    for (int32_t size = lighthouse->size; size > 0; size /= 10)
        range++;
    light(chart, lighthouse->region);
    for (Direction out = 0; out < DIRECTION_NONE; out++) {
        Spot spoke = {chart_coord(chart, lighthouse->region), lighthouse->region};
        for (int away = 1; away <= range; away++) {
            Spot spot = spoke = spot_beside(chart, spoke, out);
            light(chart, spot.region);
            for (int further = away + 1; further <= range; further++) {
                spot = spot_beside(chart, spot, (out + 1) % N_DIRECTIONS);
                light(chart, spot.region);
            }
        }
    }
}

static void mark_buildings(Chart *chart)
{
    const World *world = chart->world;
    for (guint i = 0; i < world->buildings->len; i++) {
        const Building *building = world_building_at(world, i);
        /* Nobody pays the upkeep of a building that has no owner. */
        if (building->owner == ID_NONE && building->faction == ID_NONE)
            continue;
        if (building->role == TERM_HARBOUR && building->size >= world->rules->harbour_size &&
            world_helps_us(world, building->faction, building->stance)) {
            chart->tiles[building->region].traits |= building->unpaid ? 0U : TRAIT_HARBOUR;
            chart->tiles[building->region].moorings = true;
        }
        if (building->role == TERM_LIGHTHOUSE && building->size >= world->rules->lighthouse_size &&
            !building->unpaid)
            light_up(chart, building);
    }
}

static void mark_rulings(Chart *chart)
{
    const World *world = chart->world;
    for (guint i = 0; i < world->rulings->len; i++) {
        const Ruling *ruling = &g_array_index(world->rulings, Ruling, i);
        RegionId id = world_find_region(world, ruling->at);
        if (id == REGION_NONE)
            continue;
        if (ruling->kind == RULING_HARBOUR_USABLE && chart->tiles[id].traits & TRAIT_LAND)
            tile_set_harbour(&chart->tiles[id], true);
        if (ruling->kind == RULING_HARBOUR_CLOSED)
            tile_set_harbour(&chart->tiles[id], false);
        if (ruling->kind == RULING_AVOID)
            chart->tiles[id].traits |= TRAIT_AVOIDED;
    }
}

Traits chart_surroundings(const Chart *chart, RegionId region)
{
    Traits own = chart->tiles[region].traits;
    unsigned around = 0;
    unsigned traits = 0;
    for (Direction direction = 0; direction < DIRECTION_NONE; direction++) {
        RegionId next = chart->neighbours[region][direction];
        if (next == REGION_NONE) {
            traits |= TRAIT_FRONTIER;
            continue;
        }
        const Tile *tile = &chart->tiles[next];
        around |= tile->traits;
        /* A terrain that the rules lack might be a kind of sea. */
        if (!(tile->traits & (TRAIT_SEA | TRAIT_MELTED)) && tile->terrain != 0)
            traits |= TRAIT_SHELTERED;
    }
    if (own & TRAIT_SEA && !(around & TRAIT_LAND))
        traits |= TRAIT_OPEN_SEA;
    if (own & TRAIT_SEA && (own | around) & TRAIT_SERPENT_SEEN)
        traits |= TRAIT_SERPENT;
    return (Traits)traits;
}

static Chart *chart_new(const World *world)
{
    Chart *chart = g_new(Chart, 1);
    *chart = (Chart){
        .world = world,
        .tiles = g_new(Tile, world->regions->len),
        .neighbours = world->neighbours,
        .n_tiles = (int32_t)world->regions->len,
    };
    /* Regions are large, so they are read once. */
    g_autoptr(GArray) edged = g_array_new(FALSE, FALSE, sizeof(RegionId));
    for (RegionId id = 0; id < chart->n_tiles; id++) {
        const Region *region = world_region(world, id);
        bool is_ice = region->terrain->drifts || region->terrain->thaws;
        chart->tiles[id] = is_ice ? ice_tile(chart, region) : plain_tile(region, region->terrain);
        if (region->roads || region->walls || region->fire_walls || region->magic_roads)
            g_array_append_val(edged, id);
    }
    for (guint i = 0; i < edged->len; i++)
        mark_edges(chart, g_array_index(edged, RegionId, i));
    mark_dangers(chart);
    mark_buildings(chart);
    mark_rulings(chart);
    for (RegionId id = 0; id < chart->n_tiles; id++)
        chart->tiles[id].traits |= chart_surroundings(chart, id);
    return chart;
}

static void chart_free(gpointer data)
{
    Chart *chart = data;
    g_free(chart->tiles);
    g_free(chart);
}

const Chart *world_chart(const World *world)
{
    for (; world->private->base; world = world->private->base)
        if (world->private->chart)
            return world->private->chart;
    WorldPrivate *private = world->private;
    g_mutex_lock(&private->chart_lock);
    if (!private->chart) {
        private->chart = chart_new(world);
        private->chart_free = chart_free;
    }
    g_mutex_unlock(&private->chart_lock);
    return private->chart;
}

Chart *world_fork_chart(World *derived)
{
    Chart *chart = g_memdup2(world_chart(derived), sizeof *chart);
    chart->tiles = g_memdup2(chart->tiles, (gsize)chart->n_tiles * sizeof(Tile));
    derived->private->chart = chart;
    derived->private->chart_free = chart_free;
    return chart;
}

Coord chart_coord(const Chart *chart, RegionId region)
{
    if ((guint)region < chart->world->regions->len)
        return world_region(chart->world, region)->at;
    return (Coord){chart->tiles[region].x, chart->tiles[region].y, chart->uncharted_plane};
}
