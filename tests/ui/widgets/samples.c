#include "tests/ui/widgets/samples.h"

#include "tests/support/outside.h"

#include <string.h>

char *write_generated_report(const GeneratorOptions *options)
{
    g_autoptr(GBytes) report = generator_write_report(options);
    g_autofree char *text = g_strndup(g_bytes_get_data(report, NULL), g_bytes_get_size(report));
    g_autofree char *name = g_strdup_printf("%d.cr", options->turn);
    return scratch_file(name, text);
}

char *write_report(int32_t turn)
{
    GeneratorOptions options = generator_example;
    options.turn = turn;
    return write_generated_report(&options);
}

Plan *plan_voyage(Planner *planner, Id unit, int weeks)
{
    World *world = planner_world(planner);
    g_autoptr(Request) request = request_new();
    request->unit = unit;
    g_autofree uint8_t *reach = planner_reach(planner, request, weeks, NULL);
    const uint8_t *far = reach ? memchr(reach, weeks, world->regions->len) : NULL;
    if (!far)
        return NULL;
    request->to = world_region(world, (RegionId)(far - reach))->at;
    g_autoptr(Route) route = planner_route(planner, request, NULL, NULL);
    return plan_new(world, request, route);
}
