/* The commands that work on an atlas, each as a whole process. */
#include "data/generator/generator.h"
#include "engine/world/id.h"
#include "tests/bench/bench.h"

#include <glib/gstdio.h>

#define NEW_ATLAS "new.atlas"
#define FLEET_FILE "fleet.txt"

enum {
    N_ROUNDS = 3,
    VOYAGE_DISTANCE = 60,
    N_FAR_VOYAGES = 40,
};

static char *options_of(const Request *request)
{
    IdText unit = id_text(request->unit);
    return g_strdup_printf("--unit=%s --to=%d,%d", unit.text, request->to.x, request->to.y);
}

/* The command for the far voyage that takes the longest search when all conditions are preferred.
 */
static char *hardest_route(const Bench *bench)
{
    g_autoptr(GPtrArray) requests = voyages_far(bench, N_FAR_VOYAGES);
    g_autoptr(Planner) planner = planner_new(bench->world);
    const Request *hardest = NULL;
    int64_t most = -1;
    for (guint i = 0; i < requests->len; i++) {
        Request *request = g_ptr_array_index(requests, i);
        for (int condition = 0; condition < conditions_count(); condition++)
            request->modes[condition] = MODE_PREFER;
        g_autoptr(Route) route = planner_route(planner, request, NULL, NULL);
        if (route && planner_stats(planner).expanded > most) {
            most = planner_stats(planner).expanded;
            hardest = request;
        }
    }
    g_assert_nonnull(hardest);
    GString *command = g_string_new("route " NEW_ATLAS " ");
    g_autofree char *options = options_of(hardest);
    g_string_append(command, options);
    for (int condition = 0; condition < conditions_count(); condition++)
        g_string_append_printf(command, " --%s=prefer", condition_at(condition)->key);
    return g_string_free(command, FALSE);
}

void bench_commands(Bench *bench)
{
    g_autoptr(GPtrArray) routes = NULL;
    g_autoptr(GPtrArray) requests = voyages_planned(bench, 1, VOYAGE_DISTANCE, &routes);
    g_assert_cmpuint(requests->len, ==, 1);
    const Request *request = g_ptr_array_index(requests, 0);
    IdText unit = id_text(request->unit);
    g_autofree char *voyage = options_of(request);
    g_assert_true(g_file_set_contents(FLEET_FILE, voyage, -1, NULL));
    g_autofree char *route = g_strdup_printf("route " NEW_ATLAS " %s", voyage);
    g_autofree char *far_route = hardest_route(bench);
    g_autofree char *simulate =
        g_strdup_printf("simulate " NEW_ATLAS " --unit=%s --order='NACH O'", unit.text);
    g_autofree char *example = g_strdup_printf(
        "example --seed=%u --regions=%u -o example.cr", bench->seed,
        CLAMP(bench->world->regions->len, GENERATOR_REGIONS_MIN, GENERATOR_REGIONS_MAX));

    const struct {
        const char *title, *arguments;
    } commands[] = {
        {"import into a new atlas", "import " NEW_ATLAS " " REPORT_FILE},
        {"open it and answer one request", route},
        {"the same across the map, all preferred", far_route},
        {"open it and plan a fleet of one", "fleet " NEW_ATLAS " --batch=" FLEET_FILE},
        {"simulate an order", simulate},
        {"list the reports", "reports " NEW_ATLAS},
        {"count what is there", "info " NEW_ATLAS},
        {"list the regions", "regions " NEW_ATLAS},
        {"list our units", "units " NEW_ATLAS},
        {"check the orders in the report", "check " NEW_ATLAS},
        {"overrule the reports", "overrule " NEW_ATLAS " --avoid=0,0"},
        {"export the map", "export " NEW_ATLAS " -o exported.cr"},
        {"merge the next turn", "import " NEW_ATLAS " " NEXT_REPORT_FILE},
        {"remove that report", "remove " NEW_ATLAS " " NEXT_REPORT_FILE},
        {"make up a world of that size", example},
    };
    Effort least[G_N_ELEMENTS(commands)];
    for (int round = 0; round < N_ROUNDS; round++) {
        for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
            least[i] = effort_least(run_cli("%s", commands[i].arguments),
                                    round ? least[i] : EFFORT_ENDLESS);
        g_assert_no_errno(g_remove(NEW_ATLAS));
    }
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        print_figure(bench, commands[i].title, least[i], NULL);
}
