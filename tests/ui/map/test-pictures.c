#include "tests/support/outside.h"
#include "tests/ui/map/images.h"
#include "tests/ui/map/scenes.h"
#include "ui/map/picture.h"

#include <cairo.h>
#include <string.h>

static char *save_strait(const char *name, double scale)
{
    g_autoptr(Scene) scene = scene_of(strait_world());
    Viewport viewport = picture_whole_map(scene, 0);
    char *path = scratch_path(name);
    g_autoptr(GError) error = NULL;
    picture_save(scene, &viewport, scale, path, &error);
    g_assert_no_error(error);
    return path;
}

static int png_height(const char *path)
{
    cairo_surface_t *image = cairo_image_surface_create_from_png(path);
    g_assert_cmpint(cairo_surface_status(image), ==, CAIRO_STATUS_SUCCESS);
    int height = cairo_image_surface_get_height(image);
    cairo_surface_destroy(image);
    return height;
}

static void test_png_scales(void)
{
    g_autofree char *plain = save_strait("plain.png", 1);
    g_autofree char *sharp = save_strait("sharp.PNG", 2);
    g_assert_cmpint(png_height(sharp), ==, 2 * (gint64)png_height(plain));
}

static void test_svg_is_shapes_and_holds_no_markup_from_names(void)
{
    g_autofree char *path = save_strait("map.svg", 1);
    g_autofree char *svg = read_file(path);
    g_autoptr(GMarkupParseContext) parser =
        g_markup_parse_context_new(&(GMarkupParser){0}, 0, NULL, NULL);
    g_assert_true(g_markup_parse_context_parse(parser, svg, -1, NULL));
    g_assert_true(g_markup_parse_context_end_parse(parser, NULL));
    assert_contains(svg, "<path");
    g_assert_null(strstr(svg, "<b>"));
    g_assert_null(strstr(svg, "<image"));
}

static void test_whole_map_holds_routes_into_the_unknown(void)
{
    g_autoptr(Scene) scene = scene_of(sketch_map(2, ".."));
    Direction east[30];
    for (size_t i = 0; i < G_N_ELEMENTS(east); i++)
        east[i] = DIRECTION_E;
    g_autoptr(Route) route = route_along((Coord){0}, east, G_N_ELEMENTS(east));
    scene_set_route(scene, ROUTE_STYLE_SAVED, route);
    Viewport viewport = picture_whole_map(scene, 0);
    g_assert_true(box_holds(viewport_box(&viewport), hex_centre(route_leg(route, 0)->end)));
}

static char *write_example(int regions)
{
    char *path = scratch_path("example.cr");
    g_autofree char *size = g_strdup_printf("--regions=%d", regions);
    g_auto(CliRun) run = cli_run("example", size, "-o", path, NULL);
    g_assert_cmpint(run.status, ==, 0);
    return path;
}

static void test_command_refuses_bad_options(void)
{
    static const char *const cases[][2] = {
        {"--layer=rain", "rain"}, {"--size=12", "12"},         {"--size=99999x5", "16000"},
        {"--centre=x", "centre"}, {"--plane=7", "plane 7"},    {"--zoom=0", "zoom"},
        {"--scale=9", "scale"},   {"--output=a.jpg", "a.jpg"},
    };
    g_autofree char *report = write_example(300);
    g_autofree char *picture = scratch_path("map.png");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(CliRun) run = cli_run("map", report, "-o", picture, cases[i][0], NULL);
        g_assert_cmpint(run.status, ==, 2);
        assert_contains(run.err, cases[i][1]);
        g_assert_false(g_file_test(picture, G_FILE_TEST_EXISTS));
    }
}

static gsize svg_size(const char *atlas)
{
    g_autofree char *picture = scratch_path("map.svg");
    g_auto(CliRun) run = cli_run("map", atlas, "-o", picture, NULL);
    g_assert_cmpint(run.status, ==, 0);
    g_autofree char *svg = read_file(picture);
    return strlen(svg);
}

static void test_svg_holds_each_symbol_once(void)
{
    enum {
        N_REGIONS = 10000,
        BYTES_A_REGION = 400, /* shapes written out for each would take over 1000 */
    };
    g_autofree char *report = write_example(N_REGIONS);
    g_assert_cmpuint(svg_size(report) / N_REGIONS, <, BYTES_A_REGION);
}

static void test_command_draws_saved_plans(void)
{
    g_autofree char *report =
        scratch_file("report.cr", "VERSION 69\n1200;Runde\nPARTEI 1\n"
                                  "REGION 0 0\n\"Ebene\";Terrain\n"
                                  "EINHEIT 5\n1;Partei\n1;Anzahl\n\"Menschen\";Typ\n"
                                  "REGION 1 0\n\"Wald\";Terrain\n");
    g_autofree char *atlas = scratch_path("atlas");
    g_auto(CliRun) import = cli_run("import", atlas, report, NULL);
    g_assert_cmpint(import.status, ==, 0);
    gsize bare = svg_size(atlas);
    g_auto(CliRun) route = cli_run("route", atlas, "--unit=5", "--to=1,0", "--save", NULL);
    g_assert_cmpint(route.status, ==, 0);
    g_assert_cmpuint(svg_size(atlas), >, bare);
}

static int count_saved_colour(const char *atlas, const char *centre)
{
    g_autofree char *picture = scratch_path("map.png");
    g_auto(CliRun) run = cli_run("map", atlas, centre, "--size=200x200", "-o", picture, NULL);
    g_assert_cmpint(run.status, ==, 0);
    g_autoptr(Image) image = cairo_image_surface_create_from_png(picture);
    return count_colour(image, (Box){0, 0, 200, 200},
                        palette_for(false)->routes[ROUTE_STYLE_SAVED]);
}

/* The ship comes from an island that its passenger never sees. */
static void test_command_draws_all_ways_of_a_transport(void)
{
    g_autofree char *report = scratch_path("example.cr");
    g_autofree char *atlas = scratch_path("atlas");
    g_auto(CliRun) example = cli_run("example", "-o", report, NULL);
    g_assert_cmpint(example.status, ==, 0);
    g_auto(CliRun) import = cli_run("import", atlas, report, NULL);
    g_assert_cmpint(import.status, ==, 0);
    int bare = count_saved_colour(atlas, "--centre=-3,10");
    g_auto(CliRun) transport =
        cli_run("transport", atlas, "--units=kuho", "--to=7,2", "--carriers=pam0", "--save", NULL);
    g_assert_cmpint(transport.status, ==, 0);
    g_assert_cmpint(count_saved_colour(atlas, "--centre=-3,10"), >, bare);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/pictures/png-scales", test_png_scales);
    g_test_add_func("/pictures/svg", test_svg_is_shapes_and_holds_no_markup_from_names);
    g_test_add_func("/pictures/svg-holds-each-symbol-once", test_svg_holds_each_symbol_once);
    g_test_add_func("/pictures/routes-into-the-unknown",
                    test_whole_map_holds_routes_into_the_unknown);
    g_test_add_func("/pictures/command-refuses-bad-options", test_command_refuses_bad_options);
    g_test_add_func("/pictures/command-draws-saved-plans", test_command_draws_saved_plans);
    g_test_add_func("/pictures/command-draws-all-ways-of-a-transport",
                    test_command_draws_all_ways_of_a_transport);
    return g_test_run();
}
