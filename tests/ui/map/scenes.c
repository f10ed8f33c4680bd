#include "tests/ui/map/scenes.h"

World *strait_world(void)
{
    World *world = sketch_world(2, "....fpHs....\n"
                                   "............\n"
                                   "...........p\n"
                                   "............\n"
                                   "..dhmgV..@.#");
    /* In a storm season it would hug the coast, rather than sail due east. */
    sketch_ship(world, 0, 2, STRAIT_CAPTAIN, "caravel")->calm_weeks = 10;
    sketch_unit(world, 5, 0, 20, "human");
    sketch_guard(world, 3, 4, 30);
    sketch_road(world, 4, 0, DIRECTION_E);
    sketch_region(world, 5, 0)->name = "<b>Tom & Jerry</text>";
    world_finish(world);
    return world;
}

Request *strait_request(void)
{
    Request *request = request_new();
    request->unit = STRAIT_CAPTAIN;
    request->to = (Coord){11, 2, 0};
    return request;
}

void scene_show_request(Scene *scene, const Request *request)
{
    g_autoptr(Planner) planner = planner_new(scene->world);
    g_autoptr(GError) error = NULL;
    g_autoptr(Route) route = planner_route(planner, request, NULL, &error);
    g_assert_no_error(error);
    scene_set_request(scene, request, true);
    scene_set_route(scene, ROUTE_STYLE_ACTIVE, route);
}

Route *route_along(Coord start, const Direction *directions, guint count)
{
    Route *route = route_new();
    route->start = start;
    Leg leg = {.n_steps = count, .end = start};
    for (guint i = 0; i < count; i++) {
        leg.end = coord_step(leg.end, directions[i]);
        RouteStep step = {directions[i], leg.end, false};
        g_array_append_val(route->steps, step);
        course_append(route->course, (uint8_t)directions[i], 1);
    }
    g_array_append_val(route->legs, leg);
    return route;
}
