#include "engine/world/world-builder.h"

#include "engine/world/events.h"
#include "engine/world/world-private.h"

#define new_array(Type) g_array_new(FALSE, FALSE, sizeof(Type))

/* A real world has two periods at most; a file that claims more is cut off here. */
enum {
    WRAP_OFFSETS_MAX = 64
};

static WorldPrivate *private_new(void)
{
    WorldPrivate *private = g_new0(WorldPrivate, 1);
    private->strings = g_string_chunk_new(1 << 16);
    private->kept_bytes = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    private->terrains_by_name = g_hash_table_new(g_str_hash, g_str_equal);
    private->units_by_id = g_hash_table_new(NULL, NULL);
    private->ships_by_id = g_hash_table_new(NULL, NULL);
    private->friends = g_hash_table_new(NULL, NULL);
    private->wraps_by_beyond = g_hash_table_new(coord_key_hash, coord_key_equal);
    private->wrap_offsets = new_array(Coord);
    g_mutex_init(&private->chart_lock);
    return private;
}

World *world_new(RuleSet *rules)
{
    World *world = g_atomic_rc_box_new0(World);
    *world = (World){
        .rules = rules_ref(rules),
        .locale = "de",
        .regions = new_array(Region),
        .units = new_array(Unit),
        .ships = new_array(Ship),
        .buildings = new_array(Building),
        .amounts = new_array(Amount),
        .orders = g_ptr_array_new(),
        .passengers = new_array(Id),
        .factions = new_array(Faction),
        .alliances = new_array(Alliance),
        .events = new_array(Event),
        .islands = g_ptr_array_new(),
        .marks = new_array(Mark),
        .rulings = new_array(Ruling),
        .wraps = new_array(Wrap),
        .origins = new_array(Coord),
        .unknown_terrains = g_ptr_array_new_with_free_func(g_free),
        .private = private_new(),
    };
    return world;
}

const char *world_keep_text(World *world, const char *text)
{
    return text ? g_string_chunk_insert(world->private->strings, text) : NULL;
}

void world_keep_bytes(World *world, GBytes *bytes)
{
    g_ptr_array_add(world->private->kept_bytes, g_bytes_ref(bytes));
}

const Terrain *world_intern_terrain(World *world, const char *name)
{
    const Terrain *known = rules_terrain(world->rules, name);
    if (!known)
        known = g_hash_table_lookup(world->private->terrains_by_name, name);
    if (known)
        return known;

    const char *kept = world_keep_text(world, name);
    Terrain *terrain = g_memdup2(g_ptr_array_index(world->rules->terrains, 0), sizeof(Terrain));
    terrain->names = (Names){kept, kept, kept};
    g_ptr_array_add(world->unknown_terrains, terrain);
    g_hash_table_insert(world->private->terrains_by_name, (gpointer)kept, terrain);
    return terrain;
}

/* Appends a record to `array`, and makes `span` end with it. */
static gpointer append(GArray *array, Span *span, gconstpointer record)
{
    if (span && span->count++ == 0)
        span->first = array->len;
    g_array_append_vals(array, record, 1);
    return array->data + (gsize)(array->len - 1) * g_array_get_element_size(array);
}

static Region *last_region(World *world)
{
    return &g_array_index(world->regions, Region, world->regions->len - 1);
}

Region *world_add_region(World *world, Coord at, const Terrain *terrain)
{
    Region region = {.terrain = terrain,
                     .at = at,
                     .turn = world->turn,
                     .island = UNREPORTED,
                     .recruits = UNREPORTED};
    return append(world->regions, NULL, &region);
}

Unit *world_add_unit(World *world, Id id)
{
    Unit unit = {.id = id, .weight = UNREPORTED, .turn = world->turn, .people = 1};
    return append(world->units, &last_region(world)->reported_units, &unit);
}

Ship *world_add_ship(World *world, Id id)
{
    Ship ship = {
        .id = id,
        .cargo = UNREPORTED,
        .capacity = UNREPORTED,
        .turn = world->turn,
        .count = 1,
        .size = UNREPORTED,
        .speed = UNREPORTED,
        .shore = DIRECTION_NONE,
    };
    return append(world->ships, &last_region(world)->reported_ships, &ship);
}

Building *world_add_building(World *world, Id id)
{
    Building building = {.id = id, .turn = world->turn};
    return append(world->buildings, &last_region(world)->buildings, &building);
}

Amount *world_add_amount(World *world, Span *span, const char *name, int32_t count)
{
    return append(world->amounts, span, &(Amount){.name = name, .count = count});
}

void world_add_order(World *world, Unit *unit, const char *order)
{
    if (unit->orders.count++ == 0)
        unit->orders.first = world->orders->len;
    g_ptr_array_add(world->orders, (gpointer)order);
}

void world_add_passenger(World *world, Unit *unit, Id passenger)
{
    append(world->passengers, &unit->passengers, &passenger);
}

static int compare_regions(gconstpointer a, gconstpointer b)
{
    return coord_compare(((const Region *)a)->at, ((const Region *)b)->at);
}

static void sort_regions(World *world)
{
    for (RegionId id = 1; (guint)id < world->regions->len; id++) {
        if (compare_regions(world_region(world, id - 1), world_region(world, id)) > 0) {
            g_array_sort(world->regions, compare_regions);
            return;
        }
    }
}

static void place_contents(World *world, RegionId id)
{
    const Region *region = world_region(world, id);
    for (uint32_t i = 0; i < region->reported_units.count; i++)
        g_array_index(world->units, Unit, region->reported_units.first + i).region = id;
    for (uint32_t i = 0; i < region->reported_ships.count; i++)
        g_array_index(world->ships, Ship, region->reported_ships.first + i).region = id;
    for (uint32_t i = 0; i < region->buildings.count; i++)
        g_array_index(world->buildings, Building, region->buildings.first + i).region = id;
}

/* A step keeps the sort order, so one cursor that only moves on finds each neighbour. */
static void link_neighbours(World *world, Direction direction)
{
    RegionId count = (RegionId)world->regions->len;
    RegionId cursor = 0;
    for (RegionId id = 0; id < count; id++) {
        Coord wanted = coord_step(world_region(world, id)->at, direction);
        int order = -1;
        while (cursor < count &&
               (order = coord_compare(world_region(world, cursor)->at, wanted)) < 0)
            cursor++;
        if (order == 0) {
            world->neighbours[id][direction] = cursor;
            world->neighbours[cursor][direction_opposite(direction)] = id;
        }
    }
}

static void add_wrap_offset(GArray *offsets, Coord offset)
{
    for (guint i = 0; i < offsets->len; i++)
        if (coord_equal(g_array_index(offsets, Coord, i), offset))
            return;
    if ((offset.x != 0 || offset.y != 0) && offsets->len < WRAP_OFFSETS_MAX)
        g_array_append_val(offsets, offset);
}

static void link_wrap(World *world, const Wrap *wrap)
{
    RegionId real = world_find_region(world, wrap->real);
    if (real == REGION_NONE || world_find_region(world, wrap->beyond) != REGION_NONE)
        return;
    for (Direction side = 0; side < DIRECTION_NONE; side++) {
        Coord beside = coord_step(wrap->beyond, side);
        RegionId edge = world_find_region(world, beside);
        if (edge == REGION_NONE || world->neighbours[real][side] != REGION_NONE ||
            world->neighbours[edge][direction_opposite(side)] != REGION_NONE)
            continue;
        world->neighbours[real][side] = edge;
        world->neighbours[edge][direction_opposite(side)] = real;
    }
    Coord offset = {wrap->beyond.x - wrap->real.x, wrap->beyond.y - wrap->real.y, wrap->real.plane};
    add_wrap_offset(world->private->wrap_offsets, offset);
    add_wrap_offset(world->private->wrap_offsets, (Coord){-offset.x, -offset.y, offset.plane});
}

static void link_wraps(World *world)
{
    for (guint i = 0; i < world->wraps->len; i++)
        link_wrap(world, &g_array_index(world->wraps, Wrap, i));
    for (guint i = 0; i < world->wraps->len; i++) {
        Wrap *wrap = &g_array_index(world->wraps, Wrap, i);
        g_hash_table_insert(world->private->wraps_by_beyond, &wrap->beyond, wrap);
    }

    /* A way can cross both seams. */
    GArray *offsets = world->private->wrap_offsets;
    guint seen = offsets->len;
    for (guint i = 0; i < seen; i++) {
        for (guint j = 0; j < i; j++) {
            Coord a = g_array_index(offsets, Coord, i);
            Coord b = g_array_index(offsets, Coord, j);
            if (a.plane == b.plane)
                add_wrap_offset(offsets, (Coord){a.x + b.x, a.y + b.y, a.plane});
        }
    }
}

static void set_friendship(World *world, Id faction, bool helps, Friendship ruled)
{
    g_hash_table_insert(world->private->friends, GINT_TO_POINTER(faction),
                        GUINT_TO_POINTER(ruled | (helps ? FRIENDSHIP_HELPS : 0)));
}

/* What reports tell beats what we assume, and the player beats both. */
static void index_friends(World *world)
{
    for (guint i = 0; i < world->alliances->len; i++) {
        const Alliance *alliance = &g_array_index(world->alliances, Alliance, i);
        if (alliance->status & HELP_GUARD)
            set_friendship(world, alliance->faction, true, 0);
    }
    for (guint i = 0; i < world->factions->len; i++) {
        const Faction *faction = &g_array_index(world->factions, Faction, i);
        if (faction->stance != STANCE_UNTOLD)
            set_friendship(world, faction->id, faction->stance == STANCE_HELPS, 0);
    }
    for (guint i = 0; i < world->rulings->len; i++) {
        const Ruling *ruling = &g_array_index(world->rulings, Ruling, i);
        if (ruling_is_about_faction(ruling->kind))
            set_friendship(world, ruling->faction, ruling->kind == RULING_FRIEND, FRIENDSHIP_RULED);
    }
}

void world_finish(World *world)
{
    sort_regions(world);
    world->neighbours = g_malloc_n(world->regions->len, sizeof *world->neighbours);
    for (RegionId id = 0; (guint)id < world->regions->len; id++) {
        place_contents(world, id);
        for (Direction direction = 0; direction < DIRECTION_NONE; direction++)
            world->neighbours[id][direction] = REGION_NONE;
    }
    for (Direction direction = DIRECTION_NW; direction <= DIRECTION_E; direction++)
        link_neighbours(world, direction);
    link_wraps(world);
    world_index_things(world);
    index_friends(world);
    world_sort_events(world);
}
