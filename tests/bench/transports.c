#include "engine/transport/planning.h"
#include "engine/travel/pace.h"
#include "engine/world/unit.h"
#include "tests/bench/bench.h"

enum {
    N_UNITS = 50,
    N_SHIPS = 20,
    N_TARGETS = 10,
    /* No unit weighs more and no ship takes less, or the answer would be a quick refusal. */
    LOAD = 100000,
};

static int32_t remoteness(const World *world, Id unit)
{
    return coord_distance(world_region(world, world_find_unit(world, unit)->region)->at,
                          (Coord){0});
}

static int compare_remoteness(gconstpointer a, gconstpointer b, gpointer world)
{
    return remoteness(world, *(const Id *)a) - remoteness(world, *(const Id *)b);
}

static bool can_serve(const World *world, const Unit *unit, const Ship *ship)
{
    bool sure;
    return traveller_of_unit(world, unit, &(Adjustments){0}).hindrance == HINDRANCE_NONE &&
           (ship ? ship->captain == unit->id && ship->type->cargo >= LOAD
                 : unit_weight(world, unit, &sure) <= LOAD);
}

/* Of our land units and our captains, those nearest to the origin. */
static TransportRequest *gather_army(const World *world)
{
    TransportRequest *request = transport_request_new();
    for (guint i = 0; i < world->units->len; i++) {
        const Unit *unit = world_unit_at(world, i);
        const Ship *ship = world_find_ship(world, unit->ship);
        if (world_is_ours(world, unit) && world_region(world, unit->region)->at.plane == 0 &&
            can_serve(world, unit, ship))
            g_array_append_val(ship ? request->carriers : request->units, unit->id);
    }
    g_array_sort_with_data(request->units, compare_remoteness, (gpointer)world);
    g_array_sort_with_data(request->carriers, compare_remoteness, (gpointer)world);
    g_array_set_size(request->units, MIN(request->units->len, N_UNITS));
    g_array_set_size(request->carriers, MIN(request->carriers->len, N_SHIPS));
    return request;
}

void bench_transports(Bench *bench)
{
    g_autoptr(Planner) planner = planner_new(bench->world);
    g_autoptr(TransportRequest) request = gather_army(bench->world);
    g_autoptr(GPtrArray) voyages = voyages_new(bench, N_TARGETS, G_MAXINT);
    Effort slowest = {0};
    int n_found = 0;
    for (guint i = 0; i < voyages->len; i++) {
        request->to = ((const Request *)voyages->pdata[i])->to;
        double start = cpu_seconds();
        g_autoptr(Transport) transport = transport_plan(planner, request, NULL, NULL);
        Effort effort = effort_since(start);
        slowest = effort.seconds > slowest.seconds ? effort : slowest;
        n_found += transport != NULL;
    }
    print_figure(bench, "slowest army", slowest, "%u units, %u ships; %d of %u targets have a way",
                 request->units->len, request->carriers->len, n_found, voyages->len);
}
