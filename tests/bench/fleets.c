/* Many ships that get in each other's way, planned by each method. */
#include "engine/fleet/fleet.h"
#include "tests/bench/bench.h"

enum {
    N_SHIPS = 100,
    WINDOW_WEEKS = 4,
    N_FEW = 50,
    N_MANY = 10 * N_FEW,
    SLOW_RANGE = 2,
};

static Coord harbour_near_origin(const World *world)
{
    const Chart *chart = world_chart(world);
    Coord nearest = {COORD_LIMIT, 0, 0};
    for (RegionId id = 0; id < (RegionId)world->regions->len; id++) {
        Coord at = world_region(world, id)->at;
        if (chart->tiles[id].traits & TRAIT_HARBOUR &&
            hex_length(at.x, at.y) < hex_length(nearest.x, nearest.y))
            nearest = at;
    }
    return nearest;
}

static int compare_distances(gconstpointer a, gconstpointer b, gpointer world)
{
    const Request *const *requests[] = {a, b};
    int32_t distances[2];
    for (int i = 0; i < 2; i++) {
        const Unit *captain = world_find_unit(world, (*requests[i])->unit);
        distances[i] = coord_distance(world_region(world, captain->region)->at, (*requests[i])->to);
    }
    return distances[0] - distances[1];
}

/* The ships nearest to one harbour, all bound for it, so that they get in each other's way. */
static GPtrArray *gather_fleet(const Bench *bench, guint size)
{
    g_autoptr(GPtrArray) candidates = voyages_new(bench, bench->world->ships->len, G_MAXINT);
    Coord harbour = harbour_near_origin(bench->world);
    for (guint i = 0; i < candidates->len; i++)
        ((Request *)g_ptr_array_index(candidates, i))->to = harbour;
    g_ptr_array_sort_with_data(candidates, compare_distances, bench->world);

    g_autoptr(Planner) planner = planner_new(bench->world);
    g_autoptr(GHashTable) enlisted = g_hash_table_new(NULL, NULL);
    GPtrArray *fleet = request_array_new();
    for (guint i = 0; i < candidates->len && fleet->len < size; i++) {
        const Request *request = g_ptr_array_index(candidates, i);
        g_autoptr(Route) route = planner_route(planner, request, NULL, NULL);
        if (route && g_hash_table_add(enlisted, GINT_TO_POINTER(request->unit)))
            g_ptr_array_add(fleet, request_copy(request));
    }
    return fleet;
}

static void time_fleet(const Bench *bench, const GPtrArray *fleet, const char *what,
                       FleetTerms terms)
{
    g_autoptr(Planner) planner = planner_new(bench->world);
    g_autoptr(GError) error = NULL;
    double start = cpu_seconds();
    g_autoptr(GPtrArray) routes = fleet_plan(planner, fleet, &terms, NULL, &error);
    Effort effort = effort_since(start);
    if (!routes) {
        print_figure(bench, what, effort, "failed: %s", error->message);
        return;
    }
    int weeks = 0;
    for (guint i = 0; i < routes->len; i++)
        weeks += route_weeks(g_ptr_array_index(routes, i));
    print_figure(bench, what, effort, "%" G_GINT64_FORMAT " nodes, %d weeks for %u ships",
                 planner_stats(planner).expanded, weeks, routes->len);
}

void bench_fleets(Bench *bench)
{
    g_autoptr(GPtrArray) fleet = gather_fleet(bench, N_SHIPS);
    time_fleet(bench, fleet, "each alone, not kept apart", (FleetTerms){0});
    time_fleet(bench, fleet, "local repair", (FleetTerms){1, .method = FLEET_LOCAL_REPAIR});
    time_fleet(bench, fleet, "cooperative", (FleetTerms){1, .method = FLEET_COOPERATIVE});
    time_fleet(bench, fleet, "hierarchical", (FleetTerms){1, .method = FLEET_HIERARCHICAL});
    time_fleet(bench, fleet, "windowed", (FleetTerms){1, .window = WINDOW_WEEKS});
}

static void time_large_fleet(const Bench *bench, guint size, G_GNUC_UNUSED const void *data)
{
    g_autoptr(GPtrArray) many = gather_fleet(bench, N_MANY);
    g_autoptr(GPtrArray) fleet = g_ptr_array_new();
    for (guint i = 0; i < many->len; i += N_MANY / size)
        g_ptr_array_add(fleet, many->pdata[i]);
    time_fleet(bench, fleet, "one ship to a region", (FleetTerms){.max_per_region = 1});
    time_fleet(bench, fleet, "arriving together", (FleetTerms){.arrive_together = true});
    time_fleet(bench, fleet, "sailing together", (FleetTerms){.sail_together = true});
    for (guint i = 0; i < fleet->len; i++)
        ((Request *)fleet->pdata[i])->adjustments.range = SLOW_RANGE;
    time_fleet(bench, fleet, "refusing a crowd that is to arrive together",
               (FleetTerms){.max_per_region = 1, .arrive_together = true});
}

void bench_large_fleets(Bench *bench)
{
    print_tenfold(bench, N_FEW, "ships", time_large_fleet, NULL);
}
