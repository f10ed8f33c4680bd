#include "engine/world/world-private.h"

#include "engine/world/shorten.h"

static void clear_derived(World *world)
{
    WorldPrivate *private = world->private;
    GArray *arrays[] = {world->units, world->ships, world->buildings, world->amounts,
                        world->passengers};
    for (size_t i = 0; i < G_N_ELEMENTS(arrays); i++)
        g_array_unref(arrays[i]);
    g_ptr_array_unref(world->orders);
    g_hash_table_unref(private->units_by_id);
    g_hash_table_unref(private->ships_by_id);
    g_hash_table_unref(private->populations);
    g_string_chunk_free(private->strings);
    g_clear_pointer(&private->chart, private->chart_free);
    world_unref(private->base);
    g_free(private);
}

static void world_clear(gpointer data)
{
    World *world = data;
    if (world->private->base) {
        clear_derived(world);
        return;
    }
    WorldPrivate *private = world->private;
    GHashTable *tables[] = {private->terrains_by_name, private->units_by_id, private->ships_by_id,
                            private->friends, private->wraps_by_beyond};
    GArray *arrays[] = {world->regions, world->units,         world->ships,    world->buildings,
                        world->amounts, world->passengers,    world->factions, world->alliances,
                        world->events,  world->marks,         world->rulings,  world->wraps,
                        world->origins, private->wrap_offsets};
    GPtrArray *lists[] = {world->orders, world->islands, world->unknown_terrains,
                          private->kept_bytes};
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++)
        g_hash_table_unref(tables[i]);
    g_clear_pointer(&private->chart, private->chart_free);
    for (size_t i = 0; i < G_N_ELEMENTS(arrays); i++)
        g_array_unref(arrays[i]);
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
        g_ptr_array_unref(lists[i]);
    g_string_chunk_free(private->strings);
    g_mutex_clear(&private->chart_lock);
    g_free(private);
    g_free(world->neighbours);
    rules_unref(world->rules);
}

World *world_ref(World *world)
{
    return g_atomic_rc_box_acquire(world);
}

void world_unref(World *world)
{
    g_atomic_rc_box_release_full(world, world_clear);
}

static Population population_of(const World *world, const Region *region)
{
    if (!world->private->base)
        return (Population){region->reported_units, region->reported_ships};
    const Population *population = g_hash_table_lookup(world->private->populations, region);
    return population ? *population : (Population){0};
}

Span world_units_in(const World *world, const Region *region)
{
    return population_of(world, region).units;
}

Span world_ships_in(const World *world, const Region *region)
{
    return population_of(world, region).ships;
}

/* A forecast takes units off their ships after they have been linked. */
static const Unit *still_aboard(const Ship *ship, const Unit *unit)
{
    while (unit && unit->ship != ship->id)
        unit = unit->next_aboard;
    return unit;
}

const Unit *ship_first_aboard(const Ship *ship)
{
    return ship ? still_aboard(ship, ship->aboard) : NULL;
}

const Unit *ship_next_aboard(const Ship *ship, const Unit *unit)
{
    return still_aboard(ship, unit->next_aboard);
}

static int compare_addresses(gconstpointer a, gconstpointer b)
{
    const char *first = *(const char *const *)a, *second = *(const char *const *)b;
    return (first > second) - (first < second);
}

void things_put_in_order(GPtrArray *things)
{
    g_ptr_array_sort(things, compare_addresses);
    guint n_kept = 0;
    for (guint i = 0; i < things->len; i++)
        if (n_kept == 0 || things->pdata[i] != things->pdata[n_kept - 1])
            things->pdata[n_kept++] = things->pdata[i];
    g_ptr_array_set_size(things, (gint)n_kept);
}

void world_index_things(World *world)
{
    for (guint i = 0; i < world->ships->len; i++) {
        Ship *ship = &g_array_index(world->ships, Ship, i);
        ship->aboard = NULL;
        g_hash_table_insert(world->private->ships_by_id, GINT_TO_POINTER(ship->id), ship);
    }
    for (guint i = 0; i < world->units->len; i++) {
        Unit *unit = &g_array_index(world->units, Unit, i);
        g_hash_table_insert(world->private->units_by_id, GINT_TO_POINTER(unit->id), unit);
    }
    for (guint i = world->units->len; i-- > 0;) {
        Unit *unit = &g_array_index(world->units, Unit, i);
        Ship *ship = unit->ship ? (Ship *)world_find_ship(world, unit->ship) : NULL;
        unit->next_aboard = NULL;
        if (ship && ship->region == unit->region) {
            unit->next_aboard = ship->aboard;
            ship->aboard = unit;
        }
    }
}

RegionId world_lower_bound(const World *world, Coord at)
{
    RegionId low = 0;
    RegionId high = (RegionId)world->regions->len;
    while (low < high) {
        RegionId middle = low + (high - low) / 2;
        if (coord_compare(world_region(world, middle)->at, at) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

RegionId world_plane_start(const World *world, int32_t plane)
{
    return world_lower_bound(world, (Coord){G_MININT32, G_MININT32, plane});
}

RegionId world_plane_end(const World *world, int32_t plane)
{
    return world_lower_bound(world, (Coord){G_MAXINT32, G_MAXINT32, plane});
}

static RegionId find_exactly(const World *world, Coord at)
{
    RegionId region = world_lower_bound(world, at);
    bool found =
        (guint)region < world->regions->len && coord_equal(world_region(world, region)->at, at);
    return found ? region : REGION_NONE;
}

RegionId world_find_region(const World *world, Coord at)
{
    RegionId region = find_exactly(world, at);
    if (region != REGION_NONE)
        return region;
    const Wrap *wrap = g_hash_table_lookup(world->private->wraps_by_beyond, &at);
    return wrap ? find_exactly(world, wrap->real) : REGION_NONE;
}

const Unit *world_find_unit(const World *world, Id id)
{
    return g_hash_table_lookup(world->private->units_by_id, GINT_TO_POINTER(id));
}

const Ship *world_find_ship(const World *world, Id id)
{
    return g_hash_table_lookup(world->private->ships_by_id, GINT_TO_POINTER(id));
}

const Faction *world_find_faction(const World *world, Id id)
{
    for (guint i = 0; i < world->factions->len; i++)
        if (g_array_index(world->factions, Faction, i).id == id)
            return &g_array_index(world->factions, Faction, i);
    return NULL;
}

bool world_is_ours(const World *world, const Unit *unit)
{
    return unit->faction != ID_NONE && unit->faction == world->faction;
}

bool world_is_friend(const World *world, Id faction)
{
    return world_helps_us(world, faction, STANCE_UNTOLD);
}

bool world_helps_us(const World *world, Id faction, Stance own)
{
    if (faction == ID_NONE || faction == world->faction)
        return faction != ID_NONE;
    Friendship friendship =
        GPOINTER_TO_UINT(g_hash_table_lookup(world->private->friends, GINT_TO_POINTER(faction)));
    if (own != STANCE_UNTOLD && !(friendship & FRIENDSHIP_RULED))
        return own == STANCE_HELPS;
    return friendship & FRIENDSHIP_HELPS;
}

int32_t world_distance(const World *world, Coord a, Coord b)
{
    const GArray *offsets = world->private->wrap_offsets;
    int32_t least = coord_distance(a, b);
    for (guint i = 0; i < offsets->len; i++) {
        Coord offset = g_array_index(offsets, Coord, i);
        if (offset.plane == a.plane)
            least = MIN(least, hex_length(a.x - b.x + offset.x, a.y - b.y + offset.y));
    }
    return least;
}

char *world_describe_place(const World *world, Coord at)
{
    g_autofree char *place = coord_to_string(at);
    RegionId id = world_find_region(world, at);
    if (id == REGION_NONE)
        return g_strdup_printf("(%s)", place);
    const Region *region = world_region(world, id);
    g_autofree char *name =
        shorten(region->name ? region->name : region->terrain->names.title, SHOWN_NAME_MAX);
    return g_strdup_printf("%s (%s)", name, place);
}
