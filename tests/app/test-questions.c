/* reach, threats and explore, on the grown faction. */
#include "tests/app/answers.h"

#include <string.h>

static char *grown_report(void)
{
    char *path = scratch_path("grown.cr");
    g_auto(CliRun) run = cli_run("example", "--grown", "-o", path, NULL);
    g_assert_cmpint(run.status, ==, 0);
    return path;
}

static void test_reach_agrees_with_route(void)
{
    g_autofree char *report = grown_report();
    g_autoptr(GPtrArray) all = answers_of(cli_run("reach", report, "--to=0,0", "--json", NULL), 0);
    g_autoptr(GString) batch = g_string_new(NULL);
    guint n_here = 0;
    for (guint i = 0; i < all->len; i++) {
        if (answer_weeks(all, i) == 0)
            n_here++;
        else
            g_string_append_printf(batch, "--unit %s --to=0,0\n",
                                   answer_text(all->pdata[i], "unit"));
    }
    g_autofree char *path = scratch_file("batch", batch->str);
    g_autoptr(GPtrArray) routes = answers_of(cli_run("route", report, "--batch", path, NULL), 0);
    g_assert_cmpuint(routes->len, >, 50);
    for (guint i = 0; i < routes->len; i++)
        g_assert_cmpint(answer_weeks(all, n_here + i), ==, answer_weeks(routes, i));

    g_autoptr(GPtrArray) roomy = answers_of(
        cli_run("reach", report, "--to=0,0", "--by=1203", "--room=1000", "--json", NULL), 0);
    g_assert_cmpuint(roomy->len, <, all->len);
    for (guint i = 0; i < roomy->len; i++) {
        g_assert_cmpint(json_integer_value(json_object_get(roomy->pdata[i], "arrival_turn")), <=,
                        1203);
        g_assert_cmpint(json_integer_value(json_object_get(roomy->pdata[i], "room")), >=, 100000);
    }
}

static void test_threats(void)
{
    g_autofree char *report = grown_report();
    g_autoptr(GPtrArray) strangers =
        answers_of(cli_run("threats", report, "--to=0,0", "--weeks=8", "--json", NULL), 1);
    g_autoptr(GPtrArray) all = answers_of(
        cli_run("threats", report, "--to=0,0", "--weeks=8", "--friends", "--json", NULL), 1);
    g_assert_cmpuint(all->len, >, strangers->len);
    for (guint i = 0; i < strangers->len; i++)
        g_assert_cmpstr(answer_text(strangers->pdata[i], "kind"), !=, "friend");
}

static void test_exploration_is_exported(void)
{
    g_autofree char *report = grown_report();
    g_autofree char *atlas = scratch_path("atlas");
    g_auto(CliRun) imported = cli_run("import", atlas, report, NULL);
    g_assert_cmpint(imported.status, ==, 0);
    g_autoptr(GPtrArray) ships =
        answers_of(cli_run("reach", atlas, "--to=0,0", "--ships", "--json", NULL), 0);
    const char *scout = answer_text(ships->pdata[0], "unit");
    g_autoptr(GPtrArray) voyage = answers_of(
        cli_run("explore", atlas, "--unit", scout, "--weeks=12", "--save", "--json", NULL), 0);
    g_assert_cmpuint(json_array_size(json_object_get(voyage->pdata[0], "shows")), >, 10);
    g_assert_true(json_is_null(json_object_get(voyage->pdata[0], "gamble")));
    g_autoptr(GPtrArray) plans = answers_of(cli_run("plans", atlas, "--json", NULL), 0);
    g_assert_cmpstr(answer_text(plans->pdata[0], "state"), ==, "on course");

    json_t *first = json_array_get(json_object_get(voyage->pdata[0], "legs"), 0);
    g_auto(CliRun) orders = cli_run("orders", atlas, "--style=weekly", NULL);
    assert_contains(orders.out, answer_text(first, "order"));
}

static void test_bad_input(void)
{
    static const char *const lines[][4] = {
        {"reach", "--by=1300", "--json", "Name a region, with --to"},
        {"reach", "--to=9999,0", "--json", "a region on the map"},
        {"reach", "--to=0,0", "--by=3", "--by cannot be"},
        {"threats", "--to=0,0", "--weeks=9", "from 1 to 8"},
        {"explore", "--unit=zzzz", "--json", "There is no unit zzzz"},
        {"explore", "--from=0,0", "--weeks=13", "from 1 to 12"},
    };
    g_autofree char *report = example_report();
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) {
        g_auto(CliRun) run = cli_run(lines[i][0], report, lines[i][1], lines[i][2], NULL);
        g_assert_cmpint(run.status, ==, 2);
        assert_contains(run.err, lines[i][3]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/reach/agrees-with-route", test_reach_agrees_with_route);
    g_test_add_func("/threats/friends", test_threats);
    g_test_add_func("/explore/is-exported", test_exploration_is_exported);
    g_test_add_func("/questions/bad-input", test_bad_input);
    return g_test_run();
}
