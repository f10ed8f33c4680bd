#include "tests/ui/map/images.h"
#include "tests/ui/map/scenes.h"
#include "ui/map/overview.h"
#include "ui/map/pointing.h"

static Scene *scene_with_stop(void)
{
    g_autoptr(World) world = strait_world();
    g_autoptr(Request) request = strait_request();
    g_array_append_vals(request->stops, &(Stop){.at = {5, 2, 0}}, 1);
    Scene *scene = scene_new();
    scene_set_world(scene, world);
    scene_show_request(scene, request);
    return scene;
}

static void test_grips(void)
{
    static const struct {
        Coord at;
        bool found;
        MapGrip grip;
        guint index;
    } cases[] = {
        {{2, 2, 0}, true, MAP_GRIP_ROUTE, 0},  {{5, 2, 0}, true, MAP_GRIP_STOP, 0},
        {{7, 2, 0}, true, MAP_GRIP_ROUTE, 1},  {{11, 2, 0}, true, MAP_GRIP_TARGET, 1},
        {{7, 3, 0}, false, MAP_GRIP_ROUTE, 0},
    };
    g_autoptr(Scene) scene = scene_with_stop();
    Viewport viewport = viewport_new(800, 600);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        MapGrip grip;
        guint index;
        Point point = viewport_place(&viewport, cases[i].at);
        g_assert_cmpint(pointing_grip(scene, &viewport, point, &grip, &index), ==, cases[i].found);
        if (cases[i].found) {
            g_assert_cmpint(grip, ==, cases[i].grip);
            g_assert_cmpuint(index, ==, cases[i].index);
        }
    }
}

static void test_sides_need_a_near_view(void)
{
    g_autoptr(Scene) scene = scene_with_stop();
    Viewport viewport = viewport_new(800, 600);
    Point rim = point_move(hex_centre(scene->request->to), hex_side(DIRECTION_SW), 0.42);
    g_assert_cmpint(pointing_side(scene, &viewport, viewport_to_screen(&viewport, rim)), ==,
                    DIRECTION_SW);
    viewport_set_hex_width(&viewport, 10);
    g_assert_cmpint(pointing_side(scene, &viewport, viewport_to_screen(&viewport, rim)), ==,
                    DIRECTION_NONE);
}

static void test_band_holds_only_our_units(void)
{
    g_autoptr(Scene) scene = scene_with_stop();
    Viewport viewport = viewport_new(800, 600);
    Point ship = viewport_place(&viewport, (Coord){0, 2, 0});
    /* Over the stranger's guard too, but not as far south as the walker. */
    g_autoptr(GArray) places = pointing_band(scene, &viewport, (Box){0, -900, 2000, ship.y + 5});
    g_assert_cmpuint(places->len, ==, 1);
    g_assert_true(coord_equal(g_array_index(places, Coord, 0), (Coord){0, 2, 0}));
}

static void test_band_names_a_place_once(void)
{
    World *world = sketch_world(2, "p.");
    sketch_ship(world, 0, 0, 10, "caravel");
    sketch_unit(world, 0, 0, 20, "human");
    world_finish(world);
    g_autoptr(Scene) scene = scene_of(world);
    Viewport viewport = viewport_new(800, 600);
    g_autoptr(GArray) places = pointing_band(scene, &viewport, (Box){0, 0, 800, 600});
    g_assert_cmpuint(places->len, ==, 1);
}

static void test_groups_count_each_traveller_once(void)
{
    g_autoptr(Scene) scene = scene_with_stop();
    g_autoptr(GArray) groups = overview_group_posts(scene->overview, 0, 64);
    g_assert_cmpuint(groups->len, ==, N_POST_KINDS);
    int counts[N_POST_KINDS] = {0};
    for (guint i = 0; i < groups->len; i++)
        counts[g_array_index(groups, Post, i).kind] += g_array_index(groups, Post, i).count;
    for (PostKind kind = 0; kind < N_POST_KINDS; kind++)
        g_assert_cmpint(counts[kind], ==, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/pointing/grips", test_grips);
    g_test_add_func("/pointing/sides-need-a-near-view", test_sides_need_a_near_view);
    g_test_add_func("/pointing/band-holds-only-our-units", test_band_holds_only_our_units);
    g_test_add_func("/pointing/band-names-a-place-once", test_band_names_a_place_once);
    g_test_add_func("/pointing/groups-count-each-traveller-once",
                    test_groups_count_each_traveller_once);
    return g_test_run();
}
