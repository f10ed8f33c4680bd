/* What the window does in answer to the player, without the widgets. */
#include "tests/bench/bench.h"
#include "ui/map/frames.h"
#include "ui/map/overview.h"
#include "ui/model/finder.h"

enum {
    WIDTH = 1600,
    HEIGHT = 1000,
    N_SHIPS = 40,
};

static void time_first_frame(const Bench *bench)
{
    double start = cpu_seconds();
    g_autoptr(World) world = load_world(ATLAS_FILE);
    g_autoptr(Scene) scene = scene_new();
    scene_set_world(scene, world);
    Viewport viewport = viewport_new(WIDTH, HEIGHT);
    Coord home = {0};
    overview_find_home(scene->overview, &home);
    viewport_centre_on(&viewport, home);
    g_autoptr(Frames) frames = frames_new();
    cairo_surface_destroy(frames_draw(frames, scene, &viewport, 1));
    print_figure(bench, "open the atlas and draw the first frame", effort_since(start), NULL);
}

static void time_reach(const Bench *bench)
{
    g_autoptr(GPtrArray) requests = voyages_new(bench, N_SHIPS, G_MAXINT);
    g_autoptr(Planner) planner = planner_new(bench->world);
    double start = cpu_seconds();
    planner_prepare(planner);
    print_figure(bench, "build the tables", effort_since(start), "in the background");

    start = cpu_seconds();
    for (guint i = 0; i < requests->len; i++)
        g_free(planner_reach(planner, g_ptr_array_index(requests, i), REACH_WEEKS, NULL));
    print_figure(bench, "find a ship's reach", (Effort){(cpu_seconds() - start) / requests->len, 0},
                 "%d weeks", REACH_WEEKS);
}

static void time_finder(const Bench *bench, const char *title, const char *text)
{
    double start = cpu_seconds();
    g_autoptr(GArray) finds = finder_search(bench->world, text, 0);
    print_figure(bench, title, effort_since(start), "%u finds", finds->len);
}

void bench_window(Bench *bench)
{
    time_first_frame(bench);
    time_reach(bench);
    time_finder(bench, "search for a common part of names", "or");
    time_finder(bench, "search for a name that is not there", "Atlantis");
}
