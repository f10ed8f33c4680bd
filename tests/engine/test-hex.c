#include "tests/engine/journeys.h"

static void test_coordinates_as_typed(void)
{
    const char *const same[] = {"-3,4", " -3 , 4 ", "(-3,4)", "(-3, +4)", "-3,4,0"};
    Coord at;
    for (size_t i = 0; i < G_N_ELEMENTS(same); i++) {
        g_assert_true(coord_parse(same[i], &at));
        g_assert_true(coord_equal(at, AT(-3, 4)));
    }
    const char *const bad[] = {"",         "3", "3,", "a,b", "1,2,3,4", "1.5,2", "99999999999,0",
                               "1000001,0"};
    for (size_t i = 0; i < G_N_ELEMENTS(bad); i++)
        g_assert_false(coord_parse(bad[i], &at));
}

static void test_ids(void)
{
    Id id = ID_NONE;
    g_assert_cmpstr(id_text(21 * 36 + 10).text, ==, "La");
    g_assert_true(id_parse("la", &id));
    g_assert_cmpint(id, ==, 21 * 36 + 10);
    g_assert_true(id_parse(id_text(G_MAXINT32).text, &id));
    g_assert_cmpint(id, ==, G_MAXINT32);
    g_assert_false(id_parse("0", &id));
    g_assert_false(id_parse("zzzzzzz", &id));
    g_assert_false(id_parse("-1", &id));
}

static void test_neighbours_match_coordinates(void)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    g_autoptr(World) world = random_world(dice, 2, 20);
    for (RegionId id = 0; (guint)id < world->regions->len; id++)
        for (Direction direction = 0; direction < DIRECTION_NONE; direction++)
            g_assert_cmpint(
                world->neighbours[id][direction], ==,
                world_find_region(world, coord_step(world_region(world, id)->at, direction)));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/hex/coordinates-as-typed", test_coordinates_as_typed);
    g_test_add_func("/hex/ids", test_ids);
    g_test_add_func("/hex/neighbours-match-coordinates", test_neighbours_match_coordinates);
    return g_test_run();
}
