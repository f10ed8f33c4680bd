/* Reports of the real server and of real clients. */
#include "tests/data/atlas/fixture.h"

static const char *campaign(const char *name)
{
    g_autofree char *relative = g_build_filename("cases", "campaign", name, NULL);
    return recorded_file(relative);
}

static void test_every_report_opens(void)
{
    const char *folder = recorded_file("reports");
    if (!folder)
        return;
    g_auto(GStrv) paths = atlas_find_reports(folder, NULL);
    g_assert_nonnull(paths[0]);
    for (char **path = paths; *path; path++) {
        g_autoptr(World) world = world_of_file(*path);
        g_assert_cmpuint(world->regions->len, >, 0);
        g_assert_cmpuint(world->unknown_terrains->len, ==, 0);
    }
}

static void assert_is_merged_campaign(Atlas *atlas)
{
    g_autoptr(World) world = world_of(atlas, ID_NONE);
    g_autofree char *table = read_file(campaign("merged.tsv"));
    g_auto(GStrv) rows = g_strsplit(g_strchomp(table), "\n", -1);
    g_assert_cmpuint(world->regions->len, ==, g_strv_length(rows) - 1);
    for (RegionId id = 0; (guint)id < world->regions->len; id++) {
        const Region *region = world_region(world, id);
        g_autofree char *row = g_strdup_printf("%d\t%d\t%s\t%d", region->at.x, region->at.y,
                                               region->terrain->names.name, region->turn);
        g_assert_true(g_strv_contains((const char *const *)rows, row));
    }
}

static void test_campaign_in_every_order(void)
{
    if (!campaign("merged.tsv"))
        return;
    const char *files[] = {campaign("1216-lots.cr"), campaign("1217-lots.cr"),
                           campaign("1218-lots.cr"), campaign("1217-frnd.cr")};
    g_autoptr(Atlas) expected = atlas_of(files[0], files[1], files[2], files[3], NULL);
    assert_is_merged_campaign(expected);
    for (int digits = 0; digits < 3 << 6; digits++) {
        int a = digits >> 6, b = digits >> 4 & 3, c = digits >> 2 & 3, d = digits & 3;
        if ((1 << a | 1 << b | 1 << c | 1 << d) != 0xf)
            continue;
        g_autoptr(Atlas) atlas = atlas_of(files[a], files[b], files[c], files[d], files[b], NULL);
        assert_same_atlas(expected, atlas);
    }
}

static void test_ally_without_ids(void)
{
    if (!campaign("1217-frnd.cr"))
        return;
    g_autofree char *text = read_file(campaign("1217-frnd.cr"));
    g_autoptr(GString) stripped = g_string_new(text);
    g_assert_cmpuint(g_string_replace(stripped, ";id\n", ";ignored\n", 0), >, 0);
    g_autoptr(Atlas) atlas =
        atlas_of(campaign("1218-lots.cr"), file_of(stripped->str, stripped->len),
                 campaign("1216-lots.cr"), campaign("1217-lots.cr"), NULL);
    assert_is_merged_campaign(atlas);
}

static void test_magellans_merge(void)
{
    if (!campaign("magellan-merged.cr"))
        return;
    g_autoptr(Atlas) atlas = atlas_of(campaign("1216-lots.cr"), campaign("1217-lots.cr"),
                                      campaign("1218-lots.cr"), NULL);
    g_autoptr(World) ours = world_of(atlas, ID_NONE);
    g_autoptr(World) magellans = world_of_file(campaign("magellan-merged.cr"));
    g_assert_cmpuint(ours->regions->len, ==, magellans->regions->len);
    for (RegionId id = 0; (guint)id < ours->regions->len; id++) {
        g_assert_true(coord_equal(world_region(ours, id)->at, world_region(magellans, id)->at));
        g_assert_true(world_region(ours, id)->terrain == world_region(magellans, id)->terrain);
    }
}

static void test_live_turns(void)
{
    if (!recorded_file("reports"))
        return;
    g_autoptr(Atlas) wiki = atlas_of(
        recorded_file("reports/wiki-1103.cr"), recorded_file("reports/wiki-1100.cr"),
        recorded_file("reports/wiki-1102.cr"), recorded_file("reports/wiki-1101.cr"), NULL);
    g_autoptr(World) voyage = world_of(wiki, ID_NONE);
    g_assert_cmpint(voyage->turn, ==, 1103);
    g_assert_cmpuint(voyage->regions->len, ==, 40);

    g_autoptr(Atlas) pair = atlas_of(recorded_file("reports/magellan-550-bsp.cr"),
                                     recorded_file("reports/magellan-550-expl.cr"), NULL);
    g_autoptr(World) shared = world_of(pair, ID_NONE);
    g_assert_cmpuint(shared->regions->len, ==, 7);
    g_assert_cmpuint(shared->units->len, ==, 2);
}

static void test_another_world_of_the_same_faction(void)
{
    if (!campaign("1216-lots.cr"))
        return;
    g_autoptr(Atlas) atlas = atlas_of(campaign("1216-lots.cr"), NULL);
    assert_refused(atlas, recorded_file("cases/e2-de/report.cr"), NULL, ATLAS_ERROR,
                   ATLAS_ERROR_OTHER_WORLD, "another world");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/recorded/every-report-opens", test_every_report_opens);
    g_test_add_func("/recorded/campaign-in-every-order", test_campaign_in_every_order);
    g_test_add_func("/recorded/ally-without-ids", test_ally_without_ids);
    g_test_add_func("/recorded/magellans-merge", test_magellans_merge);
    g_test_add_func("/recorded/live-turns", test_live_turns);
    g_test_add_func("/recorded/another-world", test_another_world_of_the_same_faction);
    return g_test_run();
}
