#include "tests/bench/bench.h"

static World *open_world(const Bench *bench)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Atlas) atlas = atlas_open(bench->atlas_path, &error);
    World *world = atlas ? atlas_load_world(atlas, ID_NONE, NULL, &error) : NULL;
    g_assert_no_error(error);
    return world;
}

static void import(const Bench *bench, const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Atlas) atlas = atlas_open_or_create(bench->atlas_path, &error);
    g_assert_no_error(error);
    g_autoptr(GPtrArray) results = atlas_import(atlas, (const char *[]){path, NULL}, NULL);
    g_assert_no_error(((ImportResult *)g_ptr_array_index(results, 0))->error);
}

static void remove_newest_report(const Bench *bench)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Atlas) atlas = atlas_open(bench->atlas_path, &error);
    g_autoptr(GPtrArray) reports = atlas ? atlas_list_reports(atlas, &error) : NULL;
    if (reports)
        atlas_remove_report(
            atlas, ((AtlasReport *)g_ptr_array_index(reports, reports->len - 1))->number, &error);
    g_assert_no_error(error);
}

void bench_atlas(Bench *bench)
{
    print_heading("Atlas");
    double start = cpu_seconds();
    import(bench, bench->report_path);
    print_since(bench, "import into a new atlas", start);

    start = cpu_seconds();
    bench->world = open_world(bench);
    double opening = cpu_seconds() - start;
    print_time(bench, "reopen", opening, "%u regions, %u units, %u ships",
               bench->world->regions->len, bench->world->units->len, bench->world->ships->len);

    g_autoptr(GPtrArray) requests = voyages_new(bench, 1, G_MAXINT);
    start = cpu_seconds() - opening;
    g_autoptr(Planner) planner = planner_new(bench->world);
    g_autoptr(Route) route = planner_route(planner, g_ptr_array_index(requests, 0), NULL, NULL);
    print_since(bench, "reopen and answer one request", start);

    start = cpu_seconds();
    import(bench, bench->next_report_path);
    print_since(bench, "merge the next turn", start);

    start = cpu_seconds();
    remove_newest_report(bench);
    print_since(bench, "remove that report", start);
}
