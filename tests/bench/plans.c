#include "data/plans/store.h"
#include "tests/bench/bench.h"

enum {
    N_PLANS = 500,
    DISTANCE = 60,
};

/* The next report has every ship where it was, so that every plan is off course. */
static void time_repair(const Bench *bench, const GPtrArray *plans)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Atlas) atlas = atlas_open_source(bench->next_report_path, &error);
    g_autoptr(World) world = atlas ? atlas_load_world(atlas, ID_NONE, NULL, &error) : NULL;
    g_assert_no_error(error);

    double start = cpu_seconds();
    g_autoptr(Planner) planner = planner_new(world);
    g_autoptr(GPtrArray) statuses = plans_assess(planner, plans);
    g_autoptr(GPtrArray) repairs = plans_repair(planner, statuses, NULL);
    print_time(bench, "repair them a turn later", cpu_seconds() - start, "%u repairs",
               repairs->len);
}

void bench_plans(Bench *bench)
{
    print_heading("Plans");
    g_autoptr(GPtrArray) routes = NULL;
    g_autoptr(GPtrArray) requests = voyages_planned(bench, N_PLANS, DISTANCE, &routes);
    g_autoptr(GPtrArray) plans = plan_array_new();
    g_autoptr(Planner) planner = planner_new(bench->world);
    double start = cpu_seconds();
    for (guint i = 0; i < requests->len; i++) {
        g_autoptr(Route) route = planner_route(planner, g_ptr_array_index(requests, i), NULL, NULL);
        g_ptr_array_add(plans, plan_new(bench->world, g_ptr_array_index(requests, i), route));
    }
    print_time(bench, "plan", cpu_seconds() - start, "%u ships", plans->len);

    g_autoptr(GError) error = NULL;
    g_autoptr(Atlas) atlas = atlas_open(bench->atlas_path, &error);
    g_assert_no_error(error);
    start = cpu_seconds();
    plan_store_save(atlas, bench->world, plans, &error);
    g_assert_no_error(error);
    print_since(bench, "save them", start);

    start = cpu_seconds();
    g_autoptr(GPtrArray) statuses = plan_store_review(atlas, planner, &error);
    g_assert_no_error(error);
    print_since(bench, "load and review them", start);
    time_repair(bench, plans);
}
