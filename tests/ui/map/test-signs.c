/* What markers and lines tell the player. */
#include "tests/ui/map/images.h"
#include "tests/ui/map/scenes.h"
#include "ui/map/overview.h"

#define OPEN_SEA "....\n....\n...."

static const Coord middle = {1, 1, 0};

static Viewport view_of_middle(void)
{
    Viewport viewport = viewport_new(600, 300);
    viewport_centre_on(&viewport, middle);
    return viewport;
}

/* The pixels of that colour in the middle of a region. */
static int count_in_region(const Scene *scene, Coord at, Colour colour)
{
    Viewport viewport = view_of_middle();
    g_autoptr(Image) image = draw(scene, &viewport, 1);
    double side = 0.7 * viewport.hex_width;
    return count_colour(image, box_around(viewport_place(&viewport, at), side, side), colour);
}

/* How much red the marker of a serpent that was seen so many weeks ago adds to the sea. */
static int serpent_redness(int age)
{
    World *world = sketch_world(2, OPEN_SEA);
    sketch_monster(world, middle.x, middle.y, 7, "seaserpent");
    g_array_index(world->units, Unit, 0).turn = SKETCH_TURN - age;
    world_finish(world);
    g_autoptr(Scene) scene = scene_of(world);
    Viewport viewport = view_of_middle();
    g_autoptr(Image) image = draw(scene, &viewport, 1);
    Point centre = viewport_place(&viewport, middle);
    int green_of_sea = (int)(pixel_at(image, (Point){centre.x + 25, centre.y}) >> 8 & 0xff);
    int least_green = green_of_sea;
    for (int dx = -10; dx <= 10; dx++)
        least_green =
            MIN(least_green, (int)(pixel_at(image, (Point){centre.x + dx, centre.y}) >> 8 & 0xff));
    return green_of_sea - least_green;
}

static void test_sightings_fade_and_vanish(void)
{
    const int ages[] = {0, 2, SIGHTING_WEEKS, SIGHTING_WEEKS + 1, 100};
    for (size_t i = 1; i < G_N_ELEMENTS(ages); i++)
        g_assert_cmpint(serpent_redness(ages[i]), <, serpent_redness(ages[i - 1]));
    g_assert_cmpint(serpent_redness(100), ==, 0);
}

static Scene *scene_with_ship_of(Id faction)
{
    World *world = sketch_world(2, OPEN_SEA);
    sketch_ship(world, middle.x, middle.y, 10, "caravel");
    for (guint i = 0; faction && i < world->units->len; i++)
        g_array_index(world->units, Unit, i).faction = faction;
    world_finish(world);
    return scene_of(world);
}

/* How many pixels the scene differs by from the empty sea. */
static int ink_of(const Scene *scene)
{
    Viewport viewport = view_of_middle();
    g_autoptr(Scene) sea = scene_of(sketch_map(2, OPEN_SEA));
    g_autoptr(Image) empty = draw(sea, &viewport, 1);
    g_autoptr(Image) image = draw(scene, &viewport, 1);
    return count_differences(image, empty);
}

static void test_allies_are_a_faint_mark(void)
{
    g_autoptr(Scene) allied = scene_with_ship_of(SKETCH_ALLY);
    g_autoptr(Scene) ours = scene_with_ship_of(ID_NONE);
    g_assert_cmpint(count_in_region(allied, middle, palette_for(false)->ours), ==, 0);
    g_assert_cmpint(ink_of(allied), >, 10);
    g_assert_cmpint(ink_of(allied), <, ink_of(ours) / 3);
    scene_set_overlays(ours, OVERLAY_NO_BADGES);
    g_assert_cmpint(ink_of(ours), ==, 0);
}

static void test_minimap_shows_the_surroundings(void)
{
    g_autofree char *lane = g_strnfill(300, '.');
    g_autoptr(Scene) scene = scene_of(sketch_map(0, lane));
    Viewport viewport = view_of_middle();
    for (int x = 0; x < 300; x += 37) {
        viewport_centre_on(&viewport, (Coord){x, 0, 0});
        Box shown = overview_surroundings(scene->overview, &viewport);
        g_assert_true(box_holds(shown, viewport.centre));
        g_assert_cmpfloat(shown.right - shown.left, <, 100);
    }
    viewport_set_hex_width(&viewport, 2);
    Box all = overview_surroundings(scene->overview, &viewport);
    g_assert_cmpfloat(all.right - all.left, >, 299);
}

static Route *route_through_middle(void)
{
    const Direction east[] = {DIRECTION_E, DIRECTION_E, DIRECTION_E};
    return route_along(coord_step(middle, DIRECTION_W), east, G_N_ELEMENTS(east));
}

static void test_past_weeks_have_no_number(void)
{
    g_autoptr(Scene) scene = scene_of(sketch_map(2, OPEN_SEA));
    g_autoptr(Route) coming = route_through_middle();
    g_autoptr(Route) past = route_through_middle();
    coming->first_turn = scene->world->turn;
    past->first_turn = scene->world->turn - route_weeks(past);
    scene_set_route(scene, ROUTE_STYLE_ATTENTION, coming);
    int with_numbers = ink_of(scene);
    scene_set_route(scene, ROUTE_STYLE_ATTENTION, past);
    g_assert_cmpint(ink_of(scene), <, with_numbers - 100);
}

static void test_other_routes_recede(void)
{
    g_autoptr(Scene) scene = scene_of(sketch_map(2, OPEN_SEA));
    g_autoptr(Route) route = route_through_middle();
    g_autoptr(Route) far = route_along((Coord){50, 0, 0}, (Direction[]){DIRECTION_E}, 1);
    scene_set_route(scene, ROUTE_STYLE_SAVED, route);
    int alone = ink_of(scene);
    scene_set_route(scene, ROUTE_STYLE_ACTIVE, far);
    g_assert_cmpint(ink_of(scene), >, 0);
    g_assert_cmpint(ink_of(scene), <, alone / 2);
    g_assert_cmpint(count_in_region(scene, route_end(route), palette_for(false)->on_marker), <, 20);
    scene_set_overlays(scene, OVERLAY_NO_OTHER_PLANS);
    g_assert_cmpint(ink_of(scene), ==, 0);
}

static int ink_of_route(bool uncharted)
{
    g_autoptr(Scene) scene = scene_of(sketch_map(2, OPEN_SEA));
    g_autoptr(Route) route = route_through_middle();
    for (guint i = 0; i < route->steps->len; i++)
        g_array_index(route->steps, RouteStep, i).uncharted = uncharted;
    scene_set_route(scene, ROUTE_STYLE_ACTIVE, route);
    return count_in_region(scene, middle, palette_for(false)->routes[ROUTE_STYLE_ACTIVE]);
}

static void test_gambles_are_dashed(void)
{
    g_assert_cmpint(ink_of_route(true), >, 0);
    g_assert_cmpint(ink_of_route(true), <, ink_of_route(false) * 4 / 5);
}

/* The route goes east, and its sixth step comes in again at the western edge. */
static void test_line_breaks_only_at_the_seam(void)
{
    Direction east[10];
    for (size_t i = 0; i < G_N_ELEMENTS(east); i++)
        east[i] = DIRECTION_E;
    g_autoptr(Route) route = route_along((Coord){25, 0, 0}, east, G_N_ELEMENTS(east));
    for (guint i = 5; i < route->steps->len; i++)
        g_array_index(route->steps, RouteStep, i).to.x -= 62;
    g_autoptr(Scene) scene = scene_of(sketch_map(2, OPEN_SEA));
    scene_set_route(scene, ROUTE_STYLE_ACTIVE, route);
    Colour ink = palette_for(false)->routes[ROUTE_STYLE_ACTIVE];
    const double hex_widths[] = {3, 20};
    for (size_t i = 0; i < G_N_ELEMENTS(hex_widths); i++) {
        Viewport viewport = viewport_new(1400, 100);
        viewport_set_hex_width(&viewport, hex_widths[i]);
        g_autoptr(Image) image = draw(scene, &viewport, 1);
        for (int x = -29; x <= 27; x++) {
            Box place = box_around(viewport_place(&viewport, (Coord){x, 0, 0}), 3, 6);
            if (x < -27 || x > 25)
                g_assert_cmpint(count_colour(image, place, ink), >, 0);
            else if (ABS(x) < 15)
                g_assert_cmpint(count_colour(image, place, ink), ==, 0);
        }
    }
}

static void test_week_moves_the_markers(void)
{
    g_autoptr(Scene) scene = scene_of(sketch_map(2, OPEN_SEA));
    g_autoptr(Route) route = route_through_middle();
    scene_set_route(scene, ROUTE_STYLE_ACTIVE, route);
    Colour ink = palette_for(false)->ink;
    /* Whoever has arrived stays. */
    for (int week = 0; week <= 2; week++) {
        scene_set_week(scene, week);
        g_assert_cmpint(count_in_region(scene, route->start, ink) > 0, ==, week == 0);
        g_assert_cmpint(count_in_region(scene, route_leg(route, 0)->end, ink) > 0, ==, week > 0);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/signs/sightings-fade-and-vanish", test_sightings_fade_and_vanish);
    g_test_add_func("/signs/allies-are-a-faint-mark", test_allies_are_a_faint_mark);
    g_test_add_func("/signs/minimap-shows-the-surroundings", test_minimap_shows_the_surroundings);
    g_test_add_func("/signs/past-weeks", test_past_weeks_have_no_number);
    g_test_add_func("/signs/other-routes-recede", test_other_routes_recede);
    g_test_add_func("/signs/gambles-are-dashed", test_gambles_are_dashed);
    g_test_add_func("/signs/line-breaks-only-at-the-seam", test_line_breaks_only_at_the_seam);
    g_test_add_func("/signs/week-moves-the-markers", test_week_moves_the_markers);
    return g_test_run();
}
