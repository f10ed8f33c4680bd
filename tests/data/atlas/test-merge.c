/* What several reports add up to. */
#include "tests/data/atlas/fixture.h"

#include "data/plans/store.h"

#define HOME "REGION 0 0|1;id|'Home';Name|'Ebene';Terrain|"
#define PORT "REGION 1 0|2;id|'Port';Name|'Berge';Terrain|"
#define SEA "REGION 2 0|3;id|'Ozean';Terrain|"
#define HARBOUR "BURG 30|'Hafen';Typ|25;Groesse|"
#define ROAD(direction) "GRENZE 1|'Straße';typ|" #direction ";richtung|100;prozent|"
#define UNIT(id, faction) "EINHEIT " #id "|" #faction ";Partei|1;Anzahl|'Menschen';Typ|"
#define SEEN(how) "'" #how "';visibility|"

static World *merged(const char *first, const char *second)
{
    g_autoptr(Atlas) atlas = atlas_of(first, second, NULL);
    return world_of(atlas, ID_NONE);
}

static void test_glimpse_erases_nothing(void)
{
    const char *visit = report_file(US, 1, PORT ROAD(5) HARBOUR UNIT(9, 666));
    const char *glimpses[] = {report_file(US, 2, PORT SEEN(neighbour)), client_file(US, 2, PORT),
                              report_file(US, 2, PORT SEEN(lighthouse) ROAD(5))};
    for (size_t i = 0; i < G_N_ELEMENTS(glimpses); i++) {
        g_autoptr(World) world = merged(visit, glimpses[i]);
        const Region *port = region_at(world, 1, 0);
        g_assert_cmpint(port->turn, ==, 2);
        g_assert_cmpuint(port->roads, ==, direction_bit(DIRECTION_W));
        g_assert_cmpuint(port->buildings.count, ==, 1);
        g_assert_cmpint(world_find_unit(world, 9)->turn, ==, 1);
    }
}

static void test_second_look_replaces(void)
{
    g_autoptr(World) world =
        merged(report_file(US, 2, PORT SEEN(travel) SEA SEEN(lighthouse)),
               report_file(US, 1, PORT ROAD(5) HARBOUR UNIT(8, 3) SEA UNIT(9, 666)));
    g_assert_cmpuint(region_at(world, 1, 0)->roads, ==, 0);
    g_assert_cmpuint(world->buildings->len, ==, 0);
    g_assert_cmpuint(world->units->len, ==, 0);
}

static void test_glimpsed_roads_add_up(void)
{
    g_autoptr(Atlas) atlas =
        atlas_of(report_file(US, 1, PORT SEEN(neighbour) ROAD(0)), report_file(US, 2, PORT ROAD(1)),
                 report_file(US, 3, PORT SEEN(neighbour) ROAD(2)),
                 report_file(US, 4, PORT SEEN(neighbour) ROAD(3)), NULL);
    g_autoptr(World) world = world_of(atlas, ID_NONE);
    g_assert_cmpuint(region_at(world, 1, 0)->roads, ==, 0xe);
}

static void test_each_unit_once(void)
{
    g_autoptr(World) world = merged(
        report_file(US, 1,
                    HOME SEA "SCHIFF 40|'Boot';Typ|5;Kapitaen|" UNIT(5, 1) UNIT(9, 666) UNIT(8, 3)),
        report_file(US, 2, HOME UNIT(6, 1) UNIT(9, 666)));
    g_assert_null(world_find_unit(world, 5));
    g_assert_null(world_find_ship(world, 40));
    g_assert_cmpuint(world->units->len, ==, 3);
    g_assert_cmpint(world_find_unit(world, 9)->region, ==, 0);
    g_assert_cmpint(world_find_unit(world, 8)->turn, ==, 1);
}

static void test_two_factions(void)
{
    g_autoptr(Atlas) atlas = atlas_of(
        report_file(US, 1, HOME HARBOUR "5;Besitzer|" UNIT(5, 1) "COMMANDS|'ARBEITE'|" UNIT(6, 2)),
        report_file(ALLY, 1,
                    "'en';locale|REGION 4 4|1;id|'Home';Name|'Ebene';Terrain|" HARBOUR
                    "5;Besitzer|" UNIT(5, 3) UNIT(6, 2) "COMMANDS|'WORK'|" UNIT(7, 1)),
        NULL);
    g_autoptr(World) ours = world_of(atlas, ID_NONE);
    g_assert_cmpuint(ours->units->len, ==, 3);
    g_assert_true(world_is_ours(ours, world_find_unit(ours, 5)));
    g_assert_cmpint(world_find_unit(ours, 6)->faction, ==, ALLY);
    g_assert_cmpint(world_find_unit(ours, 7)->faction, ==, ID_NONE);
    g_assert_cmpint(world_building_at(ours, 0)->faction, ==, US);
    g_assert_cmpuint(ours->orders->len, ==, 1);
    g_assert_true(world_find_faction(ours, ALLY)->has_report);

    g_autoptr(World) theirs = world_of(atlas, ALLY);
    g_assert_cmpstr(theirs->locale, ==, "en");
    g_assert_cmpstr(region_at(theirs, 4, 4)->name, ==, "Home");
    g_assert_cmpstr(theirs->orders->pdata[0], ==, "WORK");

    g_autoptr(GError) error = NULL;
    g_assert_null(atlas_load_world(atlas, 3, NULL, &error));
    g_assert_error(error, ATLAS_ERROR, ATLAS_ERROR_NOT_FOUND);
}

static void test_newer_ally_leaves_our_units(void)
{
    g_autoptr(World) world = merged(report_file(US, 1, HOME UNIT(5, 1) UNIT(9, 666)),
                                    report_file(ALLY, 2, HOME UNIT(6, 2) PORT UNIT(5, 1)));
    g_assert_cmpint(world->turn, ==, 1);
    g_assert_cmpuint(world->units->len, ==, 2);
    g_assert_cmpint(world_find_unit(world, 5)->region, ==, 0);
    g_assert_null(world_find_unit(world, 9));
}

static void test_whole_report_mends_a_cut(void)
{
    const char *earlier = report_file(US, 1, HOME PORT HARBOUR);
    const char *cut = report_file(US, 2, HOME UNIT(5, 1) PORT);
    const char *whole = report_file(US, 2, HOME UNIT(5, 1) PORT SEEN(neighbour));
    g_autoptr(Atlas) expected = atlas_of(earlier, whole, NULL);
    g_autoptr(Atlas) mended = atlas_of(earlier, cut, whole, NULL);
    g_autoptr(Atlas) unspoilt = atlas_of(earlier, whole, cut, NULL);
    assert_same_atlas(expected, mended);
    assert_same_atlas(expected, unspoilt);

    g_autoptr(Atlas) only_cut = atlas_of(earlier, cut, NULL);
    g_assert_true(atlas_remove_report(mended, 3, NULL));
    assert_same_atlas(only_cut, mended);
}

static void add_random_region(GString *body, GRand *dice, int x, int shift, int *next_unit)
{
    static const char *const terrains[] = {"Ozean", "Ebene", "Berge"};
    static const char *const sights[] = {"", SEEN(neighbour), SEEN(lighthouse), SEEN(travel)};
    g_string_append_printf(body, "REGION %d 0|%d;id|'%s';Terrain|%s", x + shift, x + 1,
                           terrains[g_rand_int_range(dice, 0, 3)],
                           sights[g_rand_int_range(dice, 0, 4)]);
    if (g_rand_boolean(dice))
        g_string_append_printf(body, "GRENZE 1|'road';typ|%d;richtung|100;prozent|",
                               g_rand_int_range(dice, 0, 6));
    if (g_rand_boolean(dice))
        g_string_append_printf(body, "BURG %d|'Hafen';Typ|%d;Groesse|", x + 1,
                               g_rand_int_range(dice, 1, 26));
    while (g_rand_boolean(dice))
        g_string_append_printf(body, "EINHEIT %d|%d;Partei|1;Anzahl|",
                               *next_unit += g_rand_int_range(dice, 1, 3),
                               g_rand_int_range(dice, 1, 5));
}

/* Turns collide often. All reports share the first region, so that they can be aligned. */
static const char *random_report(GRand *dice, Id faction)
{
    g_autoptr(GString) body = g_string_new(NULL);
    int next_unit = 0;
    for (int x = 0; x < 12; x++)
        if (x == 0 || g_rand_boolean(dice))
            add_random_region(body, dice, x, 5 * faction, &next_unit);
    return (g_rand_int_range(dice, 0, 4) == 0 ? client_file : report_file)(
        faction, g_rand_int_range(dice, 1, 4), body->str);
}

static void test_any_order_and_removal(void)
{
    enum {
        N_REPORTS = 7
    };
    for (guint32 seed = 1; seed <= 12; seed++) {
        g_autoptr(GRand) dice = g_rand_new_with_seed(seed);
        const char *paths[N_REPORTS] = {random_report(dice, US)};
        for (int i = 1; i < N_REPORTS; i++)
            paths[i] = random_report(dice, g_rand_int_range(dice, 1, 4));
        int removed = g_rand_int_range(dice, 1, N_REPORTS);

        g_autoptr(Atlas) forwards = atlas_of(paths[0], NULL);
        g_autoptr(Atlas) backwards = atlas_of(paths[0], NULL);
        g_autoptr(Atlas) without = atlas_of(paths[0], NULL);
        for (int i = 1; i < N_REPORTS; i++) {
            import(forwards, paths[i]);
            import(backwards, paths[N_REPORTS - i]);
            import(backwards, paths[g_rand_int_range(dice, 0, N_REPORTS)]);
            import(without, paths[i == removed ? 0 : i]);
        }
        assert_same_atlas(forwards, backwards);
        g_assert_true(atlas_remove_report(forwards, removed + 1, NULL));
        assert_same_atlas(forwards, without);
    }
}

static void test_rulings_and_bookmarks(void)
{
    const char *allied = report_file(ALLY, 1, "REGION 4 4|1;id|'Ebene';Terrain|");
    g_autoptr(Atlas) atlas = atlas_of(client_file(US, 1, HOME "1;bookmark|" PORT), allied, NULL);
    g_autoptr(World) us = world_of(atlas, US);
    g_autoptr(World) ally = world_of(atlas, ALLY);
    g_assert_true(atlas_set_ruling(atlas, us, &(Ruling){RULING_FOE, .faction = 3}, NULL));
    g_assert_true(atlas_set_ruling(atlas, us, &(Ruling){RULING_FRIEND, .faction = 3}, NULL));
    g_assert_true(atlas_set_ruling(atlas, us, &(Ruling){RULING_AVOID, .at = {1, 0, 0}}, NULL));
    g_assert_true(atlas_set_bookmark(atlas, us, (Coord){0, 0, 0}, NULL, NULL));
    g_assert_true(atlas_set_bookmark(atlas, ally, (Coord){5, 4, 0}, "Robert'); --", NULL));

    g_autoptr(World) ours = world_of(atlas, ID_NONE);
    g_assert_cmpuint(ours->rulings->len, ==, 2);
    g_assert_true(world_is_friend(ours, 3));
    g_assert_cmpuint(ours->marks->len, ==, 1);
    g_assert_cmpint(g_array_index(ours->marks, Mark, 0).at.x, ==, 1);

    /* Without the first report, the ally's sets the faction and the origin. */
    g_assert_true(atlas_remove_report(atlas, 1, NULL));
    g_autoptr(World) theirs = world_of(atlas, ID_NONE);
    g_assert_cmpint(theirs->faction, ==, ALLY);
    g_assert_cmpuint(theirs->rulings->len, ==, 1);
    Ruling avoid = g_array_index(theirs->rulings, Ruling, 0);
    g_assert_true(coord_equal(avoid.at, (Coord){5, 4, 0}));

    g_assert_true(atlas_clear_ruling(atlas, theirs, &avoid, NULL));
    g_autoptr(World) cleared = world_of(atlas, ID_NONE);
    g_assert_cmpuint(cleared->rulings->len, ==, 0);
}

/* The window may still show the old world while another program moves the faction's origin. */
static void test_places_keep_the_origin_of_their_world(void)
{
    g_autoptr(Atlas) atlas = atlas_of(
        report_file(US, 1, HOME PORT), report_file(ALLY, 1, "REGION 4 4|1;id|'Ebene';Terrain|"),
        report_file(ALLY, 2, "REGION 7 7|1;id|'Ebene';Terrain|"), NULL);
    g_autoptr(World) old = world_of(atlas, ALLY);
    g_assert_true(atlas_remove_report(atlas, 3, NULL));
    g_assert_true(atlas_set_ruling(atlas, old, &(Ruling){RULING_AVOID, .at = {8, 7, 0}}, NULL));
    g_assert_true(atlas_set_bookmark(atlas, old, (Coord){8, 7, 0}, "port", NULL));
    g_autoptr(Request) request = request_new();
    request->to = (Coord){8, 7, 0};
    g_autoptr(Route) route = route_new();
    g_array_append_val(route->legs, ((Leg){.end = request->to}));
    g_assert_true(named_route_save(atlas, old, "port", request, route, NULL));

    g_autoptr(World) new = world_of(atlas, ALLY);
    g_autoptr(Request) loaded = named_route_load(atlas, new, "port", 1, NULL);
    const Coord port = {5, 4, 0};
    g_assert_true(coord_equal(g_array_index(new->rulings, Ruling, 0).at, port));
    g_assert_true(coord_equal(g_array_index(new->marks, Mark, 0).at, port));
    g_assert_true(coord_equal(loaded->to, port));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/merge/glimpse-erases-nothing", test_glimpse_erases_nothing);
    g_test_add_func("/merge/second-look-replaces", test_second_look_replaces);
    g_test_add_func("/merge/glimpsed-roads-add-up", test_glimpsed_roads_add_up);
    g_test_add_func("/merge/each-unit-once", test_each_unit_once);
    g_test_add_func("/merge/two-factions", test_two_factions);
    g_test_add_func("/merge/newer-ally-leaves-our-units", test_newer_ally_leaves_our_units);
    g_test_add_func("/merge/whole-report-mends-a-cut", test_whole_report_mends_a_cut);
    g_test_add_func("/merge/any-order-and-removal", test_any_order_and_removal);
    g_test_add_func("/merge/rulings-and-bookmarks", test_rulings_and_bookmarks);
    g_test_add_func("/merge/places-keep-the-origin-of-their-world",
                    test_places_keep_the_origin_of_their_world);
    return g_test_run();
}
