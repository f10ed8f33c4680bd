#include "tests/bench/bench.h"

static GArray *list_captains(const World *world)
{
    GArray *captains = g_array_new(FALSE, FALSE, sizeof(const Unit *));
    for (guint i = 0; i < world->ships->len; i++) {
        const Unit *captain = world_find_unit(world, world_ship_at(world, i)->captain);
        if (captain && world_is_ours(world, captain))
            g_array_append_val(captains, captain);
    }
    return captains;
}

Coord pick_land(const World *world, Coord from, int distance, GRand *dice)
{
    for (;;) {
        const Region *region =
            world_region(world, g_rand_int_range(dice, 0, (gint32)world->regions->len));
        int32_t away = coord_distance(from, region->at);
        if (region->terrain->kind == TERRAIN_LAND && away > 0 && away <= distance)
            return region->at;
    }
}

GPtrArray *voyages_new(const Bench *bench, guint count, int distance)
{
    const World *world = bench->world;
    g_autoptr(GArray) captains = list_captains(world);
    g_autoptr(GRand) dice = g_rand_new_with_seed(bench->seed);
    GPtrArray *requests = request_array_new();
    for (guint i = 0; i < count && captains->len; i++) {
        /* Shuffled as it goes, so that a few come from all over the map. */
        guint turn = i % captains->len;
        const Unit **next = &g_array_index(captains, const Unit *, turn);
        const Unit **other = next + g_rand_int_range(dice, 0, (gint32)(captains->len - turn));
        const Unit *captain = *other;
        *other = *next;
        *next = captain;

        Request *request = request_new();
        request->unit = captain->id;
        request->to = pick_land(world, world_region(world, captain->region)->at, distance, dice);
        g_ptr_array_add(requests, request);
    }
    return requests;
}

GPtrArray *voyages_far(const Bench *bench, guint count)
{
    enum {
        PICKS = 20
    };
    const World *world = bench->world;
    GPtrArray *requests = voyages_new(bench, count, G_MAXINT);
    g_autoptr(GRand) dice = g_rand_new_with_seed(bench->seed);
    for (guint i = 0; i < requests->len; i++) {
        Request *request = g_ptr_array_index(requests, i);
        Coord from = world_region(world, world_find_unit(world, request->unit)->region)->at;
        for (int pick = 0; pick < PICKS; pick++) {
            Coord other = pick_land(world, from, G_MAXINT, dice);
            if (coord_distance(from, other) > coord_distance(from, request->to))
                request->to = other;
        }
    }
    return requests;
}

GPtrArray *voyages_planned(const Bench *bench, guint count, int distance, GPtrArray **routes)
{
    enum {
        TRIES = 8
    };
    g_autoptr(GPtrArray) candidates = voyages_new(bench, TRIES * count, distance);
    g_autoptr(GHashTable) busy = g_hash_table_new(NULL, NULL);
    g_autoptr(Planner) planner = planner_new(bench->world);
    GPtrArray *requests = request_array_new();
    *routes = g_ptr_array_new_with_free_func((GDestroyNotify)route_unref);
    for (guint i = 0; i < candidates->len && requests->len < count; i++) {
        const Request *request = g_ptr_array_index(candidates, i);
        gpointer unit = GINT_TO_POINTER(request->unit);
        Route *route =
            g_hash_table_contains(busy, unit) ? NULL : planner_route(planner, request, NULL, NULL);
        if (route) {
            g_hash_table_add(busy, unit);
            g_ptr_array_add(requests, request_copy(request));
            g_ptr_array_add(*routes, route);
        }
    }
    return requests;
}
