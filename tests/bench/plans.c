/* The weekly routine of a large faction. */
#include "data/plans/store.h"
#include "tests/bench/bench.h"

#define PLANS_ATLAS "plans.atlas"

enum {
    N_PLANS = 500,
    DISTANCE = 60,
};

static void make_plans(const Bench *bench)
{
    g_autoptr(GPtrArray) routes = NULL;
    g_autoptr(GPtrArray) requests = voyages_planned(bench, N_PLANS, DISTANCE, &routes);
    g_autoptr(GPtrArray) plans = plan_array_new();
    g_autoptr(Planner) planner = planner_new(bench->world);
    double start = cpu_seconds();
    for (guint i = 0; i < requests->len; i++) {
        g_autoptr(Route) route = planner_route(planner, g_ptr_array_index(requests, i), NULL, NULL);
        g_ptr_array_add(plans, plan_new(bench->world, g_ptr_array_index(requests, i), route));
    }
    print_figure(bench, "plan the ships", effort_since(start), "%u ships", plans->len);

    g_autoptr(GError) error = NULL;
    g_autoptr(Atlas) atlas = atlas_open(PLANS_ATLAS, &error);
    g_assert_no_error(error);
    start = cpu_seconds();
    plan_store_save(atlas, bench->world, plans, NULL, &error);
    g_assert_no_error(error);
    print_figure(bench, "save the plans", effort_since(start), NULL);
}

void bench_plans(Bench *bench)
{
    static const struct {
        const char *title, *arguments;
    } commands[] = {
        {"show how they stand", "plans " PLANS_ATLAS},
        {"export their orders", "orders " PLANS_ATLAS " -o orders.txt"},
        {"export into that file", "orders " PLANS_ATLAS " --style=weekly --into=orders.txt"},
        {"check that file", "check " PLANS_ATLAS " orders.txt"},
        {"draw a view as PNG", "map " PLANS_ATLAS " --centre=0,0 -o view.png"},
        {"draw a view as SVG", "map " PLANS_ATLAS " --centre=0,0 -o view.svg"},
        {"draw the whole map as PNG", "map " PLANS_ATLAS " -o map.png"},
        {"draw the whole map as SVG", "map " PLANS_ATLAS " -o map.svg"},
        {"import a turn that puts all off course", "import " PLANS_ATLAS " " NEXT_REPORT_FILE},
        {"repair them all", "plans " PLANS_ATLAS " --repair"},
    };
    run_cli("import " PLANS_ATLAS " " REPORT_FILE);
    make_plans(bench);
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        print_figure(bench, commands[i].title, run_cli("%s", commands[i].arguments), NULL);
}
