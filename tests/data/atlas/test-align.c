/* Where a report lands in the atlas, and when it is turned away. */
#include "tests/data/atlas/fixture.h"

#define PLAIN(place, tags) "REGION " place "|'Ebene';Terrain|" tags "|"
#define MIST(place, id) "REGION " place " 1|'Nebel';Terrain|" #id ";id|"

static void assert_last_origin(Atlas *atlas, int32_t x, int32_t y)
{
    g_autoptr(GPtrArray) reports = atlas_list_reports(atlas, NULL);
    const AtlasReport *last = g_ptr_array_index(reports, reports->len - 1);
    g_assert_cmpint(last->origin.x, ==, x);
    g_assert_cmpint(last->origin.y, ==, y);
}

static guint count_failures(Atlas *atlas, const char *const *paths, const Coord *offset)
{
    g_autoptr(GPtrArray) results = atlas_import(atlas, paths, &(ImportOptions){.offset = offset});
    guint failures = 0;
    for (guint i = 0; i < results->len; i++)
        failures += ((ImportResult *)results->pdata[i])->error != NULL;
    return failures;
}

static void test_moved_origin(void)
{
    g_autoptr(Atlas) atlas =
        atlas_of(report_file(US, 1, PLAIN("0 0", "1;id") PLAIN("1 0", "2;id")),
                 report_file(US, 2, PLAIN("0 0", "2;id") PLAIN("1 0", "3;id|'New';Name")), NULL);
    assert_last_origin(atlas, 1, 0);
    /* With nothing in common, a report counts as those nearest in time do. */
    import(atlas, report_file(US, 3, PLAIN("50 0", "4;id|'Far';Name")));
    g_autoptr(World) world = world_of(atlas, US);
    g_assert_cmpstr(region_at(world, 2, 0)->name, ==, "New");
    g_assert_cmpstr(region_at(world, 51, 0)->name, ==, "Far");
}

static void test_by_names(void)
{
    g_autoptr(Atlas) atlas =
        atlas_of(report_file(US, 1,
                             PLAIN("0 0", "'Twin';Name") PLAIN("1 0", "")
                                 PLAIN("9 0", "'Twin';Name") "REGION 10 0|'Ozean';Terrain|"),
                 NULL);
    assert_refused(atlas, report_file(ALLY, 2, PLAIN("3 3", "'Twin';Name")), NULL, ATLAS_ERROR,
                   ATLAS_ERROR_UNALIGNED, "more than one place");
    import(atlas, report_file(ALLY, 2, PLAIN("3 3", "'Twin';Name") "REGION 4 3|'Ozean';Terrain|"));
    assert_last_origin(atlas, 6, -3);
    /* Where both places fit, the faction's usual origin decides. */
    import(atlas, report_file(ALLY, 3, PLAIN("3 3", "'Twin';Name")));
    assert_last_origin(atlas, 6, -3);
}

static void test_offset(void)
{
    g_autoptr(Atlas) atlas = atlas_of(report_file(US, 1, PLAIN("0 0", "1;id")), NULL);
    const char *apart = report_file(ALLY, 2, PLAIN("1 0", "2;id"));
    assert_refused(atlas, apart, NULL, ATLAS_ERROR, ATLAS_ERROR_UNALIGNED, "needs an offset");
    assert_refused(atlas, apart, &(Coord){COORD_LIMIT, 0, 0}, ATLAS_ERROR, ATLAS_ERROR_UNALIGNED,
                   "Coordinates");
    g_assert_cmpuint(count_failures(atlas, (const char *[]){apart, NULL}, &(Coord){7, -2, 0}), ==,
                     0);
    assert_last_origin(atlas, 7, -2);

    assert_refused(atlas, apart, &(Coord){8, 8, 0}, ATLAS_ERROR, ATLAS_ERROR_UNALIGNED, "7,-2");
    assert_refused(atlas, report_file(3, 3, PLAIN("2 2", "1;id")), &(Coord){8, 8, 0}, ATLAS_ERROR,
                   ATLAS_ERROR_UNALIGNED, "-2,-2");
}

static void test_batch(void)
{
    const char *paths[] = {
        report_file(US, 1, PLAIN("0 0", "1;id")),
        report_file(ALLY, 2, PLAIN("0 0", "2;id|'Linked';Name")),
        report_file(3, 2, PLAIN("0 0", "3;id|'Apart';Name")),
        report_file(US, 2, PLAIN("0 0", "1;id") PLAIN("1 0", "2;id")),
        NULL,
    };
    g_autoptr(Atlas) atlas = atlas_of(NULL);
    g_assert_cmpuint(count_failures(atlas, paths, NULL), ==, 1);
    g_assert_cmpuint(count_failures(atlas, paths, &(Coord){20, 0, 0}), ==, 0);
    g_autoptr(World) world = world_of(atlas, ID_NONE);
    g_assert_cmpuint(world->regions->len, ==, 3);
    g_assert_cmpstr(region_at(world, 20, 0)->name, ==, "Apart");
}

static void test_other_world(void)
{
    g_autoptr(Atlas) atlas = atlas_of(report_file(US, 1, PLAIN("0 0", "1;id")), NULL);
    assert_refused(atlas, report_file(US, 2, PLAIN("0 0", "2;id")), NULL, ATLAS_ERROR,
                   ATLAS_ERROR_OTHER_WORLD, "another world");
    assert_refused(atlas, report_file(ALLY, 2, PLAIN("0 0", "2;id")), &(Coord){0}, ATLAS_ERROR,
                   ATLAS_ERROR_OTHER_WORLD, "another world");
    assert_refused(atlas, text_file("VERSION 69|'Deveron';Spiel|" PLAIN("0 0", "1;id")), NULL,
                   ATLAS_ERROR, ATLAS_ERROR_OTHER_WORLD, "Deveron");
    assert_refused(atlas, text_file("VERSION 69|3;Zeitalter|" PLAIN("0 0", "1;id")), NULL,
                   ATLAS_ERROR, ATLAS_ERROR_OTHER_WORLD, "other rules");
    import(atlas, text_file("VERSION 69|'eressea';Spiel|" PLAIN("0 0", "1;id")));
}

static void test_astral_plane(void)
{
    const char *start = report_file(US, 1, PLAIN("0 0", "1;id"));
    const char *allied = report_file(ALLY, 2, PLAIN("5 5", "1;id") MIST("0 0", 11) MIST("1 0", 12));
    const char *first_visit = report_file(US, 2, PLAIN("0 0", "1;id") MIST("7 0", 10));
    const char *link = report_file(US, 3, PLAIN("0 0", "1;id") MIST("7 0", 10) MIST("8 0", 11));

    g_autoptr(Atlas) atlas = atlas_of(start, allied, first_visit, NULL);
    g_autoptr(World) unlinked = world_of(atlas, ID_NONE);
    g_assert_cmpuint(unlinked->regions->len, ==, 2);
    g_assert_cmpint(world_find_region(unlinked, (Coord){7, 0, 1}), !=, REGION_NONE);

    import(atlas, link);
    g_autoptr(World) linked = world_of(atlas, ID_NONE);
    g_assert_cmpuint(linked->regions->len, ==, 4);
    g_assert_cmpint(world_find_region(linked, (Coord){9, 0, 1}), !=, REGION_NONE);

    g_autoptr(Atlas) ally_waits = atlas_of(start, first_visit, allied, link, NULL);
    assert_same_atlas(atlas, ally_waits);
    g_autoptr(Atlas) other_order = atlas_of(start, allied, link, first_visit, NULL);
    assert_same_atlas(atlas, other_order);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/align/moved-origin", test_moved_origin);
    g_test_add_func("/align/by-names", test_by_names);
    g_test_add_func("/align/offset", test_offset);
    g_test_add_func("/align/batch", test_batch);
    g_test_add_func("/align/other-world", test_other_world);
    g_test_add_func("/align/astral-plane", test_astral_plane);
    return g_test_run();
}
