#include "engine/world/derive.h"

#include "engine/world/world-private.h"

#define new_array(Type) g_array_new(FALSE, FALSE, sizeof(Type))

World *world_derive(World *base)
{
    World *world = g_atomic_rc_box_dup(sizeof *base, base);
    world->units = new_array(Unit);
    world->ships = new_array(Ship);
    world->buildings = g_array_ref(base->buildings);
    world->amounts = new_array(Amount);
    world->orders = g_ptr_array_new();
    world->passengers = new_array(Id);
    world->private = g_new(WorldPrivate, 1);
    *world->private = (WorldPrivate){
        .base = world_ref(base),
        .populations = g_hash_table_new_full(NULL, NULL, NULL, g_free),
        .strings = g_string_chunk_new(1 << 8),
        .units_by_id = g_hash_table_new(NULL, NULL),
        .ships_by_id = g_hash_table_new(NULL, NULL),
        .friends = base->private->friends,
        .wraps_by_beyond = base->private->wraps_by_beyond,
        .wrap_offsets = base->private->wrap_offsets,
    };
    return world;
}

static Population *population_in(World *world, RegionId id)
{
    gpointer region = (gpointer)world_region(world, id);
    Population *population = g_hash_table_lookup(world->private->populations, region);
    if (!population) {
        population = g_new0(Population, 1);
        g_hash_table_insert(world->private->populations, region, population);
    }
    return population;
}

static Span copy_span(GArray *to, GArray *from, Span span)
{
    Span copy = {to->len, span.count};
    if (span.count > 0)
        g_array_append_vals(to, from->data + (gsize)span.first * g_array_get_element_size(from),
                            span.count);
    return copy;
}

Unit *derived_add_unit(World *world, const World *from, const Unit *unit)
{
    Span *span = &population_in(world, unit->region)->units;
    if (span->count++ == 0)
        span->first = world->units->len;
    g_array_append_vals(world->units, unit, 1);
    Unit *copy = &g_array_index(world->units, Unit, world->units->len - 1);
    copy->items = copy->skills = copy->potions = copy->passengers = copy->orders = (Span){0};
    if (!from)
        return copy;
    copy->items = copy_span(world->amounts, from->amounts, unit->items);
    copy->skills = copy_span(world->amounts, from->amounts, unit->skills);
    copy->potions = copy_span(world->amounts, from->amounts, unit->potions);
    copy->passengers = copy_span(world->passengers, from->passengers, unit->passengers);
    copy->orders = (Span){world->orders->len, unit->orders.count};
    for (uint32_t i = 0; i < unit->orders.count; i++)
        g_ptr_array_add(world->orders, g_ptr_array_index(from->orders, unit->orders.first + i));
    return copy;
}

Ship *derived_add_ship(World *world, const Ship *ship)
{
    Span *span = &population_in(world, ship->region)->ships;
    if (span->count++ == 0)
        span->first = world->ships->len;
    g_array_append_vals(world->ships, ship, 1);
    return &g_array_index(world->ships, Ship, world->ships->len - 1);
}

void derived_set_owner(World *world, uint32_t building_index, const Unit *owner)
{
    if (world_building_at(world, building_index)->owner == (owner ? owner->id : ID_NONE))
        return;
    GArray *shared = world->private->base->buildings;
    if (world->buildings == shared) {
        world->buildings = g_array_copy(shared);
        g_array_unref(shared);
    }
    Building *building = &g_array_index(world->buildings, Building, building_index);
    building->owner = owner ? owner->id : ID_NONE;
    building->faction = owner ? owner->faction : ID_NONE;
}

void derived_finish(World *world)
{
    world_index_things(world);
}

World *world_excerpt(World *world, const GArray *regions,
                     bool (*keeps)(const Unit *unit, gconstpointer data), gconstpointer data)
{
    World *excerpt = world_derive(world);
    for (guint r = 0; r < regions->len; r++) {
        const Region *region = world_region(world, g_array_index(regions, RegionId, r));
        if (g_hash_table_contains(excerpt->private->populations, region))
            continue;
        Span units = world_units_in(world, region);
        for (uint32_t i = 0; i < units.count; i++)
            if (!keeps || keeps(world_unit_at(world, units.first + i), data))
                derived_add_unit(excerpt, world, world_unit_at(world, units.first + i));
        Span ships = world_ships_in(world, region);
        for (uint32_t i = 0; i < ships.count; i++)
            derived_add_ship(excerpt, world_ship_at(world, ships.first + i));
    }
    derived_finish(excerpt);
    return excerpt;
}
