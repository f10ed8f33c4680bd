#include "ui/map/viewport.h"

#include <math.h>

static void test_point_lies_in_nearest_region(void)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    for (int i = 0; i < 20000; i++) {
        Point point = {g_rand_double_range(dice, -60000, 60000), g_rand_double_range(dice, -9, 9)};
        Coord at = hex_at(point, 0);
        for (Direction side = 0; side < DIRECTION_NONE; side++)
            g_assert_cmpfloat(point_distance(point, hex_centre(at)), <=,
                              point_distance(point, hex_centre(coord_step(at, side))));
    }
}

static void test_north_east_is_up_and_right(void)
{
    Viewport viewport = viewport_new(800, 600);
    viewport_set_hex_width(&viewport, 100);
    Point place = viewport_place(&viewport, coord_step((Coord){0}, DIRECTION_NE));
    g_assert_cmpfloat_with_epsilon(place.x, 450, 1e-9);
    g_assert_cmpfloat_with_epsilon(place.y, 300 - 86.6, 0.01);
}

static void test_zoom_holds_its_anchor(void)
{
    Viewport viewport = viewport_new(800, 600);
    viewport_centre_on(&viewport, (Coord){-30000, 12, 0});
    Point anchor = {700, 45};
    Point held = viewport_to_map(&viewport, anchor);
    for (int i = 0; i < 60; i++) {
        viewport_zoom(&viewport, i < 20 ? 0.7 : 1.5, anchor);
        g_assert_cmpfloat(point_distance(viewport_to_screen(&viewport, held), anchor), <, 1e-4);
    }
    g_assert_cmpfloat(viewport.hex_width, ==, HEX_WIDTH_MAX);
}

static void test_detail_does_not_flicker(void)
{
    Viewport viewport = viewport_new(800, 600);
    viewport_set_hex_width(&viewport, 1);
    int changes = 0;
    while (viewport.hex_width < HEX_WIDTH_MAX) {
        Detail before = viewport.detail;
        double width = viewport.hex_width * 1.01;
        viewport_set_hex_width(&viewport, width);
        if (viewport.detail == before)
            continue;
        changes++;
        viewport_set_hex_width(&viewport, width * 0.92);
        g_assert_cmpint(viewport.detail, ==, before + 1);
    }
    g_assert_cmpint(changes, ==, DETAIL_NAMES);
    viewport_set_hex_width(&viewport, 1);
    g_assert_cmpint(viewport.detail, ==, DETAIL_WORLD);
}

static void test_fit_shows_all(void)
{
    Viewport viewport = viewport_new(800, 600);
    viewport_fit(&viewport, (Box){-1, -1, 60000, 20}, HEX_WIDTH_USUAL);
    Box shown = viewport_box(&viewport);
    g_assert_cmpfloat_with_epsilon(shown.left, -1, 1e-6);
    g_assert_cmpfloat_with_epsilon(shown.right, 60000, 1e-6);

    viewport_fit(&viewport, (Box){0, 0, 1, 1}, 50);
    g_assert_cmpfloat(viewport.hex_width, ==, 50);
}

static void test_reveal_pans_only_if_needed(void)
{
    Viewport viewport = viewport_new(800, 600);
    viewport_reveal(&viewport, (Coord){1, 1, 0});
    g_assert_cmpfloat(point_distance(viewport.centre, (Point){0, 0}), ==, 0);
    viewport_reveal(&viewport, (Coord){8, 0, 0});
    g_assert_cmpfloat_with_epsilon(viewport_place(&viewport, (Coord){8, 0, 0}).x,
                                   800 - 1.5 * HEX_WIDTH_USUAL, 1e-6);
    viewport_reveal(&viewport, (Coord){140, 0, 0});
    g_assert_cmpfloat_with_epsilon(viewport_place(&viewport, (Coord){140, 0, 0}).x, 400, 1e-6);
}

static void test_sides(void)
{
    Viewport viewport = viewport_new(800, 600);
    Coord at = {2, -1, 0};
    for (Direction side = 0; side < DIRECTION_NONE; side++) {
        const double shares[] = {0.1, 0.45, 0.55};
        for (size_t i = 0; i < G_N_ELEMENTS(shares); i++) {
            Point point = point_move(viewport_place(&viewport, at), hex_side(side),
                                     shares[i] * viewport.hex_width);
            g_assert_cmpint(viewport_side_at(&viewport, at, point), ==,
                            i == 1 ? side : DIRECTION_NONE);
        }
    }
}

static void test_damaged_settings_give_a_view(void)
{
    Viewport viewport = viewport_new(800, 600);
    viewport.centre = (Point){NAN, 1e300};
    viewport_set_hex_width(&viewport, NAN);
    viewport_pan(&viewport, 0, 0);
    Coord at = viewport_coord_at(&viewport, (Point){0, 0});
    g_assert_cmpint(MAX(ABS(at.x), ABS(at.y)), <=, COORD_LIMIT);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/viewport/point-lies-in-nearest-region", test_point_lies_in_nearest_region);
    g_test_add_func("/viewport/north-east-is-up-and-right", test_north_east_is_up_and_right);
    g_test_add_func("/viewport/zoom-holds-its-anchor", test_zoom_holds_its_anchor);
    g_test_add_func("/viewport/detail-does-not-flicker", test_detail_does_not_flicker);
    g_test_add_func("/viewport/fit-shows-all", test_fit_shows_all);
    g_test_add_func("/viewport/reveal-pans-only-if-needed", test_reveal_pans_only_if_needed);
    g_test_add_func("/viewport/sides", test_sides);
    g_test_add_func("/viewport/damaged-settings-give-a-view", test_damaged_settings_give_a_view);
    return g_test_run();
}
