/* Where a report lands in the atlas, and when it is turned away. */
#include "data/atlas/frame.h"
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

/* A square of a world that wraps, as the server shows it to a faction whose 0,0 lies at `origin`.
 */
static const char *wrapping_report(Id faction, int size, int origin, int first, int last)
{
    g_autoptr(GString) body = g_string_new(NULL);
    int low = -((size - 1) / 2);
    for (int row = first; row <= last; row++) {
        for (int column = first; column <= last; column++) {
            int id = 1 + column % size + 100 * (row % size);
            int x = (column - origin - low + size) % size + low;
            int y = (row - origin - low + size) % size + low;
            if (x == (size - 1) / 2)
                g_string_append_printf(body, "REGION %d %d|%d;id|'wrap';visibility|", x - size, y,
                                       id);
            if (y == (size - 1) / 2)
                g_string_append_printf(body, "REGION %d %d|%d;id|'wrap';visibility|", x, y - size,
                                       id);
            g_string_append_printf(body, "REGION %d %d|%d;id|'Ebene';Terrain|", x, y, id);
        }
    }
    return report_file(faction, 1, body->str);
}

static void assert_torus(const World *world, int size)
{
    g_assert_cmpint(world->regions->len, ==, (gint64)size * size);
    g_assert_cmpint(world_region(world, size * size - 1)->at.x, ==, size / 2);
    for (RegionId start = 0; start < size * size; start++) {
        for (Direction direction = 0; direction < DIRECTION_NONE; direction++) {
            RegionId at = start;
            for (int step = 1; step <= size; step++) {
                at = world->neighbours[at][direction];
                g_assert_true(at != REGION_NONE && (at == start) == (step == size));
            }
        }
    }
}

static void test_worlds_that_wrap(void)
{
    for (int size = 7; size <= 8; size++) {
        g_autoptr(Atlas) atlas = atlas_of(wrapping_report(US, size, 0, 0, 1),
                                          wrapping_report(ALLY, size, 3, 0, size - 1), NULL);
        g_autoptr(World) ours = world_of(atlas, ID_NONE);
        g_autoptr(World) theirs = world_of(atlas, ALLY);
        assert_torus(ours, size);
        assert_torus(theirs, size);

        g_autofree char *path = scratch_path("map.cr");
        g_assert_true(atlas_export(atlas, ID_NONE, MAP_ALONE, path, NULL));
        g_autoptr(World) exported = world_of_file(path);
        assert_torus(exported, size);
    }
}

/* What was noted while the seam was unknown follows its region. */
static void test_seam_found_later(void)
{
    g_autoptr(Atlas) atlas =
        atlas_of(wrapping_report(US, 9, 0, 0, 3), wrapping_report(ALLY, 9, 4, 3, 6), NULL);
    g_autoptr(World) before = world_of(atlas, ID_NONE);
    g_assert_true(
        atlas_set_ruling(atlas, before, &(Ruling){.kind = RULING_AVOID, .at = {6, 6, 0}}, NULL));
    import(atlas, wrapping_report(3, 9, 0, 0, 8));
    g_autoptr(World) after = world_of(atlas, ID_NONE);
    assert_torus(after, 9);
    g_assert_cmpint(g_array_index(after->rulings, Ruling, 0).at.x, ==, -3);
    Frame frame = frame_of_world(after);
    g_assert_cmpint(frame_from_atlas(&frame, (Coord){6, 5, 0}).y, ==, -4);
}

static void test_negative_planes(void)
{
    g_autoptr(World) world = world_of_file(report_file(
        US, 1, "'Us';Parteiname|" PLAIN("1 0 -1", "") PLAIN("2 0 -2", "") PLAIN("0 0 1", "")));
    g_assert_cmpuint(world->regions->len, ==, 3);
    g_assert_cmpint(world_find_region(world, (Coord){1, 0, -1}), ==, 1);
    g_assert_cmpstr(world_find_faction(world, US)->name, ==, "Us");
}

/* Each faction knows only its neighbours, and the files come in no order. */
static void test_many_factions_at_once(void)
{
    const char *paths[41] = {NULL};
    g_autoptr(Atlas) one_by_one = atlas_of(NULL);
    for (int i = 0; i < 40; i++) {
        g_autofree char *body = g_strdup_printf(PLAIN("0 0", "%d;id|EINHEIT %d|%d;Partei|1;Anzahl")
                                                    PLAIN("1 0", "%d;id"),
                                                i + 1, i + 1, i + 1, i + 2);
        paths[i * 7 % 40] = report_file(i + 1, 1, body);
        import(one_by_one, paths[i * 7 % 40]);
    }
    g_autoptr(Atlas) atlas = atlas_of(NULL);
    g_assert_cmpuint(count_failures(atlas, paths, NULL), ==, 0);
    assert_same_atlas(atlas, one_by_one);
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
    g_test_add_func("/align/worlds-that-wrap", test_worlds_that_wrap);
    g_test_add_func("/align/seam-found-later", test_seam_found_later);
    g_test_add_func("/align/negative-planes", test_negative_planes);
    g_test_add_func("/align/many-factions-at-once", test_many_factions_at_once);
    return g_test_run();
}
