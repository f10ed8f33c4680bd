/* All ships of a world on their way to one port. */
#include "tests/app/answers.h"

#include <string.h>

/* Writes a request for each ship that can reach the port. Returns their weeks when alone. */
static int write_fleet(const char *report, const char *port, const char *batch)
{
    g_autoptr(GPtrArray) units = answers_of(cli_run("units", report, "--json", NULL), 0);
    g_autoptr(GString) all = g_string_new(NULL);
    for (guint i = 0; i < units->len; i++) {
        json_t *unit = g_ptr_array_index(units, i);
        if (g_str_equal(answer_text(unit, "travels"), "sailing"))
            g_string_append_printf(all, "--unit %s --to=%s\n", answer_text(unit, "unit"), port);
    }
    g_assert_true(g_file_set_contents(batch, all->str, -1, NULL));
    g_autoptr(GPtrArray) alone = answers_of(cli_run("route", report, "--batch", batch, NULL), 0);

    g_auto(GStrv) lines = g_strsplit(all->str, "\n", -1);
    g_autoptr(GString) able = g_string_new(NULL);
    int weeks = 0;
    for (guint i = 0; i < alone->len; i++) {
        weeks += answer_weeks(alone, i);
        if (answer_weeks(alone, i) > 0)
            g_string_append_printf(able, "%s\n", lines[i]);
    }
    g_assert_true(g_file_set_contents(batch, able->str, -1, NULL));
    return weeks;
}

/* Adds the route's week's ends to `taken`, and asserts that they were free. */
static void take_places(json_t *route, GHashTable *taken)
{
    json_t *legs = json_object_get(route, "legs");
    gboolean left = FALSE;
    for (guint week = 0; week + 1 < json_array_size(legs); week++) {
        json_t *leg = json_array_get(legs, week);
        g_autofree char *end = json_dumps(json_object_get(leg, "end"), 0);
        left = left || answer_text(leg, "order");
        if (left)
            g_assert_true(g_hash_table_add(taken, g_strdup_printf("%u %s", week, end)));
    }
}

static void assert_apart(const char *report, const char *port, int extra_percent)
{
    g_autofree char *batch = scratch_path("fleet.txt");
    int alone = write_fleet(report, port, batch);
    g_autoptr(GPtrArray) fleet =
        answers_of(cli_run("fleet", report, "--batch", batch, "--max-per-region=1", NULL), 0);
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    int apart = 0;
    for (guint i = 0; i < fleet->len; i++) {
        apart += answer_weeks(fleet, i);
        take_places(g_ptr_array_index(fleet, i), taken);
    }
    g_assert_cmpuint(fleet->len, >, 20);
    g_assert_cmpint(apart, <=, alone + alone * extra_percent / 100);
}

static void test_example_keeps_apart(void)
{
    g_autofree char *report = example_report();
    assert_apart(report, "18,-2", 10);
}

static void test_recorded_worlds_keep_apart(void)
{
    static const struct {
        const char *report, *port;
        int extra_percent;
    } cases[] = {
        {"cases/e2-de/report.cr", "12,12", 10},
        {"cases/e3-de/report.cr", "-6,-7", 10},
        {"cases/e2-en-insects/report.cr", "1,-14", 10},
        /* So few regions lie within a week of this port that the queue alone costs a quarter. */
        {"cases/e2-en-insects/report.cr", "1,4", 40},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *report = shared_path(cases[i].report);
        if (!report)
            return;
        assert_apart(report, cases[i].port, cases[i].extra_percent);
    }
}

static void test_one_bad_line_refuses_the_fleet(void)
{
    g_autofree char *report = example_report();
    g_autofree char *batch = scratch_file("fleet.txt", "--unit jw11 --to=3,17\n--unit 7h2p\n");
    g_auto(CliRun) run = cli_run("fleet", report, "--batch", batch, NULL);
    g_assert_cmpint(run.status, ==, 2);
    assert_contains(run.err, "7h2p");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/fleets/example-keeps-apart", test_example_keeps_apart);
    g_test_add_func("/fleets/recorded-worlds-keep-apart", test_recorded_worlds_keep_apart);
    g_test_add_func("/fleets/one-bad-line-refuses-the-fleet", test_one_bad_line_refuses_the_fleet);
    return g_test_run();
}
