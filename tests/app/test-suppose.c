/* suppose and history, on a strip of land with a ship and a walker. */
#include "tests/app/answers.h"

#include <stdbool.h>
#include <string.h>

#define REGION(place, terrain) "REGION " place "\n\"" terrain "\";Terrain\n"
#define UNIT(id) "EINHEIT " id "\n\"Unit\";Name\n1;Partei\n5;Anzahl\n\"Menschen\";Typ\n"

static const char *const report_parts[] = {
    "VERSION 69\n\"UTF-8\";charset\n\"Eressea\";Spiel\n2;Zeitalter\n1200;Runde\n",
    "PARTEI 1\n\"de\";locale\n\"Menschen\";Typ\n",
    REGION("0 0", "Ebene") "SCHIFF 361\n\"Gull\";Name\n\"Langboot\";Typ\n50;Groesse\n10;Kapitaen\n",
    UNIT("10") "361;Schiff\nCOMMANDS\n\"ROUTE O O PAUSE W W PAUSE\"\nTALENTE\n450 2;Segeln\n",
    REGION("1 0", "Ozean") "DURCHSCHIFFUNG\n\"Gull (a1)\"\n",
    REGION("2 0", "Berge"),
    REGION("0 5", "Ebene"),
    REGION("1 5", "Ebene") UNIT("11") "COMMANDS\n\"ROUTE O PAUSE W W PAUSE O\"\n",
    REGION("2 5", "Ebene"),
    NULL,
};

static char *strip_atlas(void)
{
    g_autofree char *text = g_strjoinv("", (char **)report_parts);
    g_autofree char *report = scratch_file("strip.cr", text);
    char *atlas = scratch_path("strip.atlas");
    g_auto(CliRun) run = cli_run("import", atlas, report, NULL);
    g_assert_cmpint(run.status, ==, 0);
    return atlas;
}

static void assert_gain(const char *atlas, const char *option, bool saved, int before, int after)
{
    g_autoptr(GPtrArray) gains = answers_of(cli_run("suppose", atlas, option, "--json", NULL), 0);
    g_assert_cmpuint(gains->len, ==, 1);
    g_assert_cmpint(json_is_true(json_object_get(gains->pdata[0], "saved")), ==, saved);
    g_assert_cmpint(json_integer_value(json_object_get(gains->pdata[0], "before")), ==, before);
    g_assert_cmpint(json_integer_value(json_object_get(gains->pdata[0], "after")), ==, after);
}

static void test_routes_and_plans_gain(void)
{
    g_autofree char *atlas = strip_atlas();
    assert_gain(atlas, "--harbour=2,0", false, 0, 2);
    assert_gain(atlas, "--road=1,5", false, 4, 2);
    g_auto(CliRun) adopted = cli_run("plans", atlas, "--adopt", "--unit=b", NULL);
    g_assert_cmpint(adopted.status, ==, 0);
    assert_gain(atlas, "--road=1,5", true, 4, 2);
    g_auto(CliRun) useless = cli_run("suppose", atlas, "--road=0,5", NULL);
    g_assert_cmpint(useless.status, ==, 1);
}

static GBytes *bytes_of(const char *path)
{
    char *bytes = NULL;
    gsize size = 0;
    g_assert_true(g_file_get_contents(path, &bytes, &size, NULL));
    return g_bytes_new_take(bytes, size);
}

static void test_atlas_stays(void)
{
    g_autofree char *atlas = strip_atlas();
    g_autoptr(GBytes) before = bytes_of(atlas);
    assert_gain(atlas, "--harbour=2,0", false, 0, 2);
    g_autoptr(GBytes) after = bytes_of(atlas);
    g_assert_true(g_bytes_equal(before, after));
    g_auto(CliRun) route = cli_run("route", atlas, "--unit=a", "--to=2,0", NULL);
    g_assert_cmpint(route.status, ==, 1);
}

static void test_history(void)
{
    g_autofree char *atlas = strip_atlas();
    g_auto(CliRun) ship = cli_run("history", atlas, "--unit=a", NULL);
    assert_contains(ship.out, "Gull (a1)\n  Turn 1200: From Ocean (1,0) to Plain (0,0)");
    g_autoptr(GPtrArray) visits =
        answers_of(cli_run("history", atlas, "--at=1,0", "--json", NULL), 0);
    g_assert_cmpstr(answer_text(visits->pdata[0], "ship"), ==, "a1");
    g_auto(CliRun) unseen = cli_run("history", atlas, "--ship=zz", NULL);
    g_assert_cmpint(unseen.status, ==, 1);
}

static void test_bad_input(void)
{
    static const char *const cases[][3] = {
        {"suppose", "--harbour=1,0", "Only land"},
        {"suppose", "--road=2,0", "No land beside"},
        {"suppose", "--road=9,9", "9,9"},
        {"suppose", "--json", "--harbour"},
        {"history", "--ship=a!", "a!"},
        {"history", "--json", "--ship"},
    };
    g_autofree char *atlas = strip_atlas();
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(CliRun) run = cli_run(cases[i][0], atlas, cases[i][1], NULL);
        g_assert_cmpint(run.status, ==, 2);
        assert_contains(run.err, cases[i][2]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/suppose/routes-and-plans-gain", test_routes_and_plans_gain);
    g_test_add_func("/suppose/atlas-stays", test_atlas_stays);
    g_test_add_func("/history/ship-and-place", test_history);
    g_test_add_func("/suppose/bad-input", test_bad_input);
    return g_test_run();
}
