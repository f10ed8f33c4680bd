#include "data/atlas/atlas.h"
#include "data/generator/generator.h"
#include "data/generator/site.h"
#include "engine/travel/pace.h"
#include "engine/travel/traveller.h"
#include "engine/world/chart.h"
#include "tests/support/outside.h"

#include <string.h>

static char *save_report(GeneratorOptions options, const char *name)
{
    g_autoptr(GBytes) report = generator_write_report(&options);
    g_autofree char *text = g_strndup(g_bytes_get_data(report, NULL), g_bytes_get_size(report));
    return scratch_file(name, text);
}

/* Imports the reports, which must give no cause for a notice. */
static World *load_reports(const char *const *paths)
{
    g_autofree char *path = scratch_path("atlas");
    g_autoptr(GError) error = NULL;
    g_autoptr(Atlas) atlas = atlas_open_or_create(path, &error);
    g_assert_no_error(error);
    g_autoptr(GPtrArray) results = atlas_import(atlas, paths, NULL);
    for (guint i = 0; i < results->len; i++) {
        const ImportResult *result = g_ptr_array_index(results, i);
        g_assert_no_error(result->error);
        g_assert_cmpuint(result->notices->len, ==, 0);
    }
    return atlas_load_world(atlas, ID_NONE, NULL, NULL);
}

static void test_seed_decides_all(void)
{
    GeneratorOptions options = generator_example;
    g_autoptr(GBytes) first = generator_write_report(&options);
    g_autoptr(GBytes) again = generator_write_report(&options);
    options.seed++;
    g_autoptr(GBytes) other = generator_write_report(&options);
    g_assert_true(g_bytes_equal(first, again));
    g_assert_false(g_bytes_equal(first, other));
}

static void test_every_unit_can_move(void)
{
    for (uint32_t seed = 0; seed < 12; seed++) {
        int regions = GENERATOR_REGIONS_MIN + (int)(seed * seed * 60);
        g_autofree char *path = save_report((GeneratorOptions){seed, regions, 1000, 0}, "world.cr");
        g_autoptr(Atlas) atlas = atlas_open_source(path, NULL);
        g_autoptr(World) world = atlas_load_world(atlas, ID_NONE, NULL, NULL);
        g_assert_cmpint((int)world->regions->len, <=, regions);
        g_assert_cmpint((int)world->regions->len, >=, regions * 98 / 100);

        int travellers = 0;
        for (guint i = 0; i < world->units->len; i++) {
            const Unit *unit = world_unit_at(world, i);
            g_assert_true(world_find_unit(world, unit->id) == unit);
            if (!world_is_ours(world, unit) ||
                (unit->ship && world_find_ship(world, unit->ship)->captain != unit->id))
                continue;
            Traveller traveller = traveller_of_unit(world, unit, NULL);
            g_assert_cmpint(traveller.hindrance, ==, HINDRANCE_NONE);
            g_assert_cmpuint(traveller.assumptions, ==, 0);
            travellers++;
        }
        g_assert_cmpint(travellers, >, 2);
    }
}

static void test_example_has_something_of_everything(void)
{
    g_autofree char *path = save_report(generator_example, "example.cr");
    g_autoptr(World) world = load_reports((const char *[]){path, NULL});
    const Chart *chart = world_chart(world);
    unsigned traits = 0;
    unsigned roads = 0;
    for (int32_t i = 0; i < chart->n_tiles; i++) {
        traits |= chart->tiles[i].traits;
        roads |= chart->tiles[i].roads;
    }
    unsigned wanted = TRAIT_HARBOUR | TRAIT_GUARDED | TRAIT_MONSTER | TRAIT_SERPENT | TRAIT_ERUPTS |
                      TRAIT_WRECKS | TRAIT_OPEN_SEA;
    g_assert_cmphex(traits & wanted, ==, wanted);
    g_assert_cmphex(roads, !=, 0);
    g_assert_cmpuint(world->islands->len, >, 8);
}

static void test_turns_of_one_world_merge(void)
{
    GeneratorOptions next = generator_example;
    next.turn++;
    g_autofree char *first_path = save_report(generator_example, "first.cr");
    g_autofree char *next_path = save_report(next, "next.cr");
    g_autoptr(World) first = load_reports((const char *[]){first_path, NULL});
    g_autoptr(World) both = load_reports((const char *[]){next_path, NULL});
    g_assert_cmpint(both->turn, ==, next.turn);
    g_assert_cmpuint(both->regions->len, ==, first->regions->len);
    g_assert_cmpuint(both->ships->len, ==, first->ships->len);
}

static void assert_shuttle_returns(const World *world, const Unit *captain)
{
    Traveller traveller = traveller_of_unit(world, captain, NULL);
    g_assert_cmpint(traveller.hindrance, ==, HINDRANCE_NONE);
    g_auto(GStrv) words = g_strsplit(world->orders->pdata[captain->orders.first], " ", -1);
    RegionId region = captain->region;
    for (guint i = 1; words[i]; i++) {
        bool ashore = world_region(world, region)->terrain->kind == TERRAIN_LAND;
        for (int side = 0; side < N_DIRECTIONS; side++)
            if (g_str_equal(words[i], direction_words[side]))
                region = world->neighbours[region][side];
        g_assert_true(ashore || !g_str_equal(words[i], "PAUSE"));
    }
    g_assert_cmpint(region, ==, captain->region);
}

static void test_grown_faction(void)
{
    for (int growth = 1; growth <= 3; growth++) {
        GeneratorOptions options = {(uint32_t)growth + 4, 1600, 1201, growth};
        g_autofree char *path = save_report(options, "grown.cr");
        g_autoptr(Atlas) atlas = atlas_open_source(path, NULL);
        g_autoptr(World) world = atlas_load_world(atlas, ID_NONE, NULL, NULL);
        int ours = 0, shuttles = 0, farthest = 0;
        for (guint i = 0; i < world->units->len; i++) {
            const Unit *unit = world_unit_at(world, i);
            if (!world_is_ours(world, unit))
                continue;
            ours++;
            farthest =
                MAX(farthest, coord_distance(world_region(world, unit->region)->at, (Coord){0}));
            if (g_str_has_prefix(world->orders->pdata[unit->orders.first], "ROUTE")) {
                assert_shuttle_returns(world, unit);
                shuttles++;
            }
        }
        g_assert_cmpint(ABS(ours / growth - 400), <, 20);
        g_assert_cmpint(ABS((int)world->units->len / growth - 3700), <, 100);
        g_assert_cmpint(ABS((int)world->ships->len / growth - 76), <, 4);
        g_assert_cmpint(shuttles, ==, (gint64)24 * growth);
        g_assert_cmpint(farthest, >=, 138);
    }
}

/* The two questions that need more than the present state of a report. */
static void test_grown_faction_has_answers(void)
{
    g_autofree char *path = scratch_path("grown.cr");
    g_auto(CliRun) made = cli_run("example", "--grown", "-o", path, NULL);
    g_assert_cmpint(made.status, ==, 0);
    static const char *const questions[][3] = {
        {"history", "--at=-1,4", "Turn 1201: From Ocean (0,4) to Oslin (-1,3)"},
        {"history", "--unit=24kw", "Turn 1201: From Belra (-3,4) to Pelanby (-2,4)"},
        {"suppose", "--harbour=-10,9", "Gains 2 weeks a lap: 4 instead of 6"},
        {"suppose", "--road=-3,4", "Gains 2 weeks a lap: 2 instead of 4"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(questions); i++) {
        g_auto(CliRun) run = cli_run(questions[i][0], path, questions[i][1], NULL);
        assert_contains(run.out, questions[i][2]);
    }
}

static void test_command(void)
{
    g_auto(CliRun) run = cli_run("example", "--regions=200", "--turn=77", NULL);
    g_assert_cmpint(run.status, ==, 0);
    assert_contains(run.out, "\n77;Runde\n");

    g_auto(CliRun) refused = cli_run("example", "--regions=1000001", NULL);
    g_assert_cmpint(refused.status, ==, 2);
    assert_contains(refused.err, "--regions");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/generator/seed-decides-all", test_seed_decides_all);
    g_test_add_func("/generator/every-unit-can-move", test_every_unit_can_move);
    g_test_add_func("/generator/example-has-everything", test_example_has_something_of_everything);
    g_test_add_func("/generator/turns-of-one-world-merge", test_turns_of_one_world_merge);
    g_test_add_func("/generator/grown-faction", test_grown_faction);
    g_test_add_func("/generator/grown-faction-has-answers", test_grown_faction_has_answers);
    g_test_add_func("/generator/command", test_command);
    return g_test_run();
}
