#include "tests/ui/map/scenes.h"
#include "ui/map/tracks.h"
#include "ui/map/ways.h"

static Curve curve_at(const Track *track, guint stride, double lane_width)
{
    return track_curve(track, &g_array_index(track->strides, Stride, stride), lane_width);
}

static GPtrArray *lay_out(GPtrArray *routes, RouteStyle style)
{
    g_autoptr(Scene) scene = scene_new();
    scene_set_routes(scene, style, routes);
    g_ptr_array_set_free_func(routes, (GDestroyNotify)route_unref);
    g_ptr_array_unref(routes);
    return tracks_lay_out(scene);
}

/* Many routes wander about one spot, with every kind of bend and the widest lanes. */
static void test_curves_stay_in_the_regions_entered(void)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(3);
    GPtrArray *routes = g_ptr_array_new();
    for (int i = 0; i < 200; i++) {
        Direction steps[12];
        for (size_t j = 0; j < G_N_ELEMENTS(steps); j++)
            steps[j] = (Direction)g_rand_int_range(dice, 0, N_DIRECTIONS);
        g_ptr_array_add(routes, route_along((Coord){0}, steps, G_N_ELEMENTS(steps)));
    }
    g_autoptr(GPtrArray) tracks = lay_out(routes, ROUTE_STYLE_ACTIVE);
    for (guint i = 0; i < tracks->len; i++) {
        const Track *track = g_ptr_array_index(tracks, i);
        Coord from = track->route->start;
        for (guint step = 0; step < track->strides->len; step++) {
            Coord to = route_step(track->route, step)->to;
            Curve curve = curve_at(track, step, 1);
            for (int sample = 0; sample <= 50; sample++) {
                Coord at = hex_at(curve_point(&curve, sample / 50.0), 0);
                g_assert_true(coord_equal(at, from) || coord_equal(at, to));
            }
            if (step > 0)
                g_assert_cmpfloat(
                    point_distance(curve_at(track, step - 1, 1).points[3], curve.points[0]), <,
                    1e-9);
            from = to;
        }
    }
}

/* Halfway, a Catmull-Rom curve is at (9 (p1 + p2) - p0 - p3) / 16. */
static void test_curve_is_catmull_rom_with_doubled_ends(void)
{
    g_autoptr(Route) route = route_along((Coord){0}, (Direction[]){DIRECTION_E, DIRECTION_NE}, 2);
    g_autoptr(Track) track = track_new(route, ROUTE_STYLE_ACTIVE);
    Curve curve = curve_at(track, 0, 0.1);
    g_assert_cmpfloat(
        point_distance(curve_point(&curve, 0.5), (Point){7.5 / 16, HEX_ROW_HEIGHT / 16}), <, 1e-9);
    g_assert_cmpfloat(point_distance(curve_point(&curve, 1), (Point){1, 0}), <, 1e-9);
}

/* Of two routes to the east and one that meets them. */
static void assert_lanes(RouteStyle style, const double expected[3])
{
    const Direction east[] = {DIRECTION_E, DIRECTION_E, DIRECTION_E};
    const Direction west[] = {DIRECTION_W, DIRECTION_W, DIRECTION_W};
    GPtrArray *routes = g_ptr_array_new();
    g_ptr_array_add(routes, route_along((Coord){0}, east, 3));
    g_ptr_array_add(routes, route_along((Coord){0}, east, 3));
    g_ptr_array_add(routes, route_along((Coord){3, 0, 0}, west, 3));
    g_autoptr(GPtrArray) tracks = lay_out(routes, style);
    g_assert_cmpuint(tracks->len, ==, 3);
    for (guint i = 0; i < 3; i++)
        g_assert_cmpfloat_with_epsilon(curve_at(tracks->pdata[i], 1, 0.1).points[0].y, expected[i],
                                       1e-6);
}

static void test_one_way_is_one_line(void)
{
    assert_lanes(ROUTE_STYLE_SAVED, (double[]){0, 0, 0});
    assert_lanes(ROUTE_STYLE_ACTIVE, (double[]){0.05, 0.05, -0.05});
}

static void test_seam_is_not_drawn_across_the_map(void)
{
    g_autoptr(Route) route = route_along((Coord){50, 0, 0}, (Direction[]){DIRECTION_E}, 1);
    g_array_index(route->steps, RouteStep, 0).to.x = -50;
    g_autoptr(Track) track = track_new(route, ROUTE_STYLE_ACTIVE);
    g_assert_cmpuint(track->stretches->len, ==, 2);
    g_assert_cmpfloat(curve_at(track, 0, 0).points[3].x, ==, 51);
    g_assert_cmpfloat(curve_at(track, 1, 0).points[0].x, ==, -51);
    g_assert_cmpfloat(curve_at(track, 1, 0).points[3].x, ==, -50);
}

static void test_only_the_unknown_part_is_a_gamble(void)
{
    g_autoptr(Route) route =
        route_along((Coord){0}, (Direction[]){DIRECTION_E, DIRECTION_E, DIRECTION_E}, 3);
    g_array_index(route->steps, RouteStep, 1).uncharted = true;
    g_autoptr(Track) track = track_new(route, ROUTE_STYLE_ACTIVE);
    g_assert_cmpuint(track->stretches->len, ==, 3);
    for (guint i = 0; i < 3; i++)
        g_assert_cmpint(g_array_index(track->stretches, Stretch, i).gamble, ==, i == 1);
}

static void test_distinct_ways(void)
{
    const Direction east[] = {DIRECTION_E}, west[] = {DIRECTION_W};
    g_autoptr(Route) first = route_along((Coord){0}, east, 1);
    g_autoptr(Route) same = route_along((Coord){0}, east, 1);
    g_autoptr(Route) back = route_along((Coord){0}, west, 1);
    g_autoptr(Route) beside = route_along((Coord){0, 1, 0}, east, 1);
    Route *all[] = {first, same, back, first, beside};
    Route *distinct[] = {first, back, beside};
    for (guint most = 1; most <= G_N_ELEMENTS(all); most++) {
        g_autoptr(GPtrArray) routes = g_ptr_array_new();
        for (size_t i = 0; i < G_N_ELEMENTS(all); i++)
            g_ptr_array_add(routes, all[i]);
        ways_keep_distinct(routes, most);
        g_assert_cmpuint(routes->len, ==, MIN(most, G_N_ELEMENTS(distinct)));
        for (guint i = 0; i < routes->len; i++)
            g_assert_true(routes->pdata[i] == distinct[i]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/tracks/curves-stay-in-the-regions-entered",
                    test_curves_stay_in_the_regions_entered);
    g_test_add_func("/tracks/catmull-rom", test_curve_is_catmull_rom_with_doubled_ends);
    g_test_add_func("/tracks/one-way-is-one-line", test_one_way_is_one_line);
    g_test_add_func("/tracks/distinct-ways", test_distinct_ways);
    g_test_add_func("/tracks/seam", test_seam_is_not_drawn_across_the_map);
    g_test_add_func("/tracks/gamble", test_only_the_unknown_part_is_a_gamble);
    return g_test_run();
}
