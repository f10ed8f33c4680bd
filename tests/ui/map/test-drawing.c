#include "tests/ui/map/images.h"
#include "tests/ui/map/scenes.h"
#include "ui/map/frames.h"
#include "ui/map/overview.h"

static Viewport view_of_strait(double hex_width)
{
    Viewport viewport = viewport_new(640, 320);
    viewport_centre_on(&viewport, (Coord){5, 2, 0});
    viewport_set_hex_width(&viewport, hex_width);
    return viewport;
}

static void test_region_has_its_colour_at_every_zoom(void)
{
    g_autoptr(Scene) scene = scene_of(sketch_map(2, ".....\n.....\n.....\n....."));
    Colour sea = world_region(scene->world, 0)->terrain->colour;
    for (int step = 0; step < 14; step++) {
        Viewport viewport = viewport_new(200, 200);
        viewport_centre_on(&viewport, (Coord){2, 2, 0});
        viewport_zoom(&viewport, 4.0 / (1 << step / 2) / (1 + step % 2 * 0.4), (Point){100, 100});
        g_autoptr(Image) image = draw(scene, &viewport, 1 + step % 2);
        double middle = cairo_image_surface_get_width(image) / 2.0;
        g_assert_cmphex(pixel_at(image, (Point){middle, middle}), ==, sea);
    }
}

static void test_old_and_unknown_look_different(void)
{
    World *world = sketch_world(2, "...");
    sketch_region(world, 1, 0)->turn = SKETCH_TURN - 1;
    sketch_region(world, 2, 0)->turn = SKETCH_TURN - 200;
    world_finish(world);
    g_autoptr(Scene) scene = scene_of(world);
    Viewport viewport = viewport_new(600, 200);
    g_autoptr(Image) image = draw(scene, &viewport, 1);
    /* The sea pales from west to east, and beyond it lies bare paper. */
    for (int x = 0; x < 3; x++)
        g_assert_cmphex(pixel_at(image, viewport_place(&viewport, (Coord){x, 0, 0})), <,
                        pixel_at(image, viewport_place(&viewport, (Coord){x + 1, 0, 0})));
}

static void test_panning_leaves_no_trace(void)
{
    g_autoptr(Scene) scene = scene_of(strait_world());
    g_autoptr(Request) request = strait_request();
    scene_show_request(scene, request);
    g_autoptr(GRand) dice = g_rand_new_with_seed(4);
    const double hex_widths[] = {0.4, 2.3, 7.7, 13.1, 31.3, 71.9};
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(hex_widths); i++) {
        int scale = 1 + (int)i % 2;
        Viewport viewport = view_of_strait(hex_widths[i / 2]);
        g_autoptr(Frames) frames = frames_new();
        /* The whole map comes into view strip by strip. */
        viewport_pan(&viewport, 480, -200);
        for (int step = 0; step < 24; step++) {
            cairo_surface_destroy(frames_draw(frames, scene, &viewport, scale));
            double dx = g_rand_double_range(dice, -50, 10);
            viewport_pan(&viewport, dx, g_rand_double_range(dice, -10, 26));
        }
        g_autoptr(Image) panned = frames_draw(frames, scene, &viewport, scale);
        g_autoptr(Image) fresh = draw(scene, &viewport, scale);
        g_assert_cmpint(count_differences(panned, fresh), <, 12);
    }
}

static void assert_change_shows(Frames *frames, const Scene *scene, Image **before)
{
    Viewport viewport = view_of_strait(48);
    Image *after = frames_draw(frames, scene, &viewport, 1);
    if (*before)
        g_assert_cmpint(count_differences(*before, after), >, 100);
    g_autoptr(Scene) copy = scene_copy(scene);
    g_autoptr(Image) fresh = draw(copy, &viewport, 1);
    g_assert_cmpint(count_differences(after, fresh), ==, 0);
    cairo_surface_destroy(*before);
    *before = after;
}

static void test_every_change_shows_in_the_next_frame(void)
{
    g_autoptr(Scene) scene = scene_of(strait_world());
    g_autoptr(Request) request = strait_request();
    g_autoptr(Planner) planner = planner_new(scene->world);
    g_autoptr(GArray) trace = g_array_new(FALSE, FALSE, sizeof(TraceEvent));
    g_autoptr(Route) route = planner_trace(planner, request, trace, NULL);
    g_autofree uint8_t *reach = planner_reach(planner, request, 9, NULL);
    Traveller traveller;
    g_assert_true(request_traveller(scene->world, request, &traveller, NULL));

    g_autoptr(Frames) frames = frames_new();
    g_autoptr(Image) image = NULL;
    assert_change_shows(frames, scene, &image);
    scene_set_traveller(scene, &traveller);
    assert_change_shows(frames, scene, &image);
    scene_set_reach(scene, reach);
    assert_change_shows(frames, scene, &image);
    scene_set_request(scene, request, true);
    assert_change_shows(frames, scene, &image);
    for (RouteStyle style = 0; style < N_ROUTE_STYLES; style++) {
        scene_set_route(scene, style, route);
        assert_change_shows(frames, scene, &image);
    }
    scene_set_week(scene, 0);
    assert_change_shows(frames, scene, &image);
    scene_set_overlays(scene, OVERLAY_DANGER);
    assert_change_shows(frames, scene, &image);
    scene_set_overlays(scene, OVERLAY_STORMS);
    assert_change_shows(frames, scene, &image);
    scene_set_trace(scene, trace, trace->len);
    assert_change_shows(frames, scene, &image);
    scene_set_trace(scene, trace, 1);
    assert_change_shows(frames, scene, &image);
    scene_set_dark(scene, true);
    assert_change_shows(frames, scene, &image);
}

static void test_far_islands_both_show(void)
{
    World *world = sketch_world(2, "f");
    const Terrain *forest = sketch_region(world, 0, 0)->terrain;
    const Coord far = {60000, 60000, 0};
    world_add_region(world, far, forest);
    world_finish(world);
    g_autoptr(Scene) scene = scene_of(world);
    Viewport viewport = viewport_new(400, 400);
    viewport_fit(&viewport, box_grow(overview_bounds(scene->overview, 0), 5000), HEX_WIDTH_USUAL);
    g_autoptr(Image) image = draw(scene, &viewport, 1);
    Colour land = colour_tint(forest->colour, palette_for(false)->far_land);
    g_assert_cmpint(count_colour(image, (Box){0, 0, 200, 400}, land), >, 0);
    g_assert_cmpint(count_colour(image, (Box){200, 0, 400, 400}, land), >, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/drawing/colour-at-every-zoom", test_region_has_its_colour_at_every_zoom);
    g_test_add_func("/drawing/old-and-unknown-look-different", test_old_and_unknown_look_different);
    g_test_add_func("/drawing/panning-leaves-no-trace", test_panning_leaves_no_trace);
    g_test_add_func("/drawing/every-change-shows", test_every_change_shows_in_the_next_frame);
    g_test_add_func("/drawing/far-islands-both-show", test_far_islands_both_show);
    return g_test_run();
}
