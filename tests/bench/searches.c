#include "tests/bench/bench.h"

enum {
    N_REQUESTS = 40,
    REACH_WEEKS = 4,
};

static void time_requests(const Bench *bench, Planner *planner, const GPtrArray *requests,
                          const char *what)
{
    double total = 0;
    double worst = 0;
    int64_t expanded = 0;
    guint found = 0;
    for (guint i = 0; i < requests->len; i++) {
        double start = cpu_seconds();
        g_autoptr(Route) route = planner_route(planner, g_ptr_array_index(requests, i), NULL, NULL);
        double seconds = cpu_seconds() - start;
        total += seconds;
        worst = MAX(worst, seconds);
        expanded += planner_stats(planner).expanded;
        found += route != NULL;
    }
    print_time(bench, what, total / requests->len,
               "worst %.4f G, %" G_GINT64_FORMAT " nodes, %u routes", worst / bench->g,
               expanded / requests->len, found);
}

static void time_heuristics(const Bench *bench, const GPtrArray *requests, const char *conditions)
{
    static const struct {
        const char *title;
        Heuristic heuristic;
        double weight;
    } ways[] = {
        {"no heuristic", HEURISTIC_NONE, 1},
        {"hex distance", HEURISTIC_HEX, 1},
        {"default, with its tables", HEURISTIC_DEFAULT, 1},
        {"default", HEURISTIC_DEFAULT, 1},
        {"default, weight 2", HEURISTIC_DEFAULT, 2},
    };
    g_autoptr(Planner) planner = planner_new(bench->world);
    for (size_t way = 0; way < G_N_ELEMENTS(ways); way++) {
        for (guint i = 0; i < requests->len; i++) {
            Request *request = g_ptr_array_index(requests, i);
            request->heuristic = ways[way].heuristic;
            request->weight = ways[way].weight;
        }
        g_autofree char *what = g_strdup_printf("%s: %s", conditions, ways[way].title);
        time_requests(bench, planner, requests, what);
    }
}

static void time_reach(const Bench *bench)
{
    g_autoptr(GPtrArray) requests = voyages_new(bench, N_REQUESTS, G_MAXINT);
    g_autoptr(Planner) planner = planner_new(bench->world);
    double start = cpu_seconds();
    for (guint i = 0; i < requests->len; i++)
        g_free(planner_reach(planner, g_ptr_array_index(requests, i), REACH_WEEKS, NULL));
    print_time(bench, "reach", (cpu_seconds() - start) / requests->len, "%d weeks", REACH_WEEKS);
}

void bench_searches(Bench *bench)
{
    static const struct {
        const char *title;
        Mode danger, others;
    } mixes[] = {
        {"no conditions", MODE_OFF, MODE_OFF},
        {"strict danger", MODE_STRICT, MODE_OFF},
        {"all preferred", MODE_PREFER, MODE_PREFER},
        {"all strict", MODE_STRICT, MODE_STRICT},
    };
    print_heading("Search: means over voyages across the whole map, possible or not");
    g_autoptr(GPtrArray) requests = voyages_new(bench, N_REQUESTS, G_MAXINT);
    for (size_t i = 0; i < G_N_ELEMENTS(mixes); i++) {
        for (guint j = 0; j < requests->len; j++) {
            Request *request = g_ptr_array_index(requests, j);
            for (int condition = 0; condition < conditions_count(); condition++)
                request->modes[condition] = mixes[i].others;
            request->modes[condition_find("danger")] = mixes[i].danger;
        }
        time_heuristics(bench, requests, mixes[i].title);
    }
    time_reach(bench);
}
