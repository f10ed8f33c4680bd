/* Requests as players and scripts type them. */
#include "tests/app/answers.h"

#include <string.h>

static GPtrArray *answer_batch(const char *lines)
{
    g_autofree char *report = example_report();
    g_autofree char *batch = scratch_file("batch.txt", lines);
    return answers_of(cli_run("route", report, "--batch", batch, NULL), 0);
}

static const char *text_of(const GPtrArray *answers, guint index, const char *member)
{
    return answer_text(g_ptr_array_index(answers, index), member);
}

static void test_batch_answers_every_line(void)
{
    g_autoptr(GPtrArray) answers = answer_batch("\xef\xbb\xbf--unit jw11 --to=18,-2\r\n"
                                                "# no request\r\n\r\n"
                                                "--unit jw11 --to=0,-1\r\n"
                                                "--unit jw11 --colour=red\r\n"
                                                "  --unit=JW11   --to \"18, -2\" --coast strict");
    g_assert_cmpuint(answers->len, ==, 4);
    g_assert_cmpint(answer_weeks(answers, 0), ==, 4);
    assert_contains(text_of(answers, 1, "reason"), "The nearest landing is Corovik (0,0).");
    assert_contains(text_of(answers, 2, "error"), "--colour");
    g_assert_cmpint(answer_weeks(answers, 3), ==, 7);
}

static void test_options_reach_the_search(void)
{
    static const struct {
        const char *options;
        int weeks;
    } cases[] = {
        {"--from=4,0 --as=caravel --to=14,0", 2},
        {"--from=4,0 --as=caravel --to=14,0 --range=2", 5},
        {"--from=4,0 --as=caravel --to=14,0 --avoid=9,0", 3},
        {"--from=4,0 --as=caravel --to=14,0 --via=6,0", 2},
        {"--from=4,0 --as=caravel --to=14,0 --via=6,0:0", 3},
        {"--from=4,0 --as=caravel --to=14,0 --via=6,0:2", 5},
        {"--from=4,0 --as=caravel --to=14,0 --trip=round --wait=3", 7},
        {"--from=4,0 --as=caravel --to=14,0 --land-from=E", 3},
        {"--from=4,0 --as=caravel --to=14,0 --land-from=E --landing=prefer --price=landing=0.5", 2},
        {"--from=4,0 --as=foot --to=14,0", 0},
        {"--unit jw11 --to=18,-2 --load=9999999", 0},
        {"--unit jw11 --to=18,-2 --load=9999999 --ready", 4},
        {"--unit jw11 --to=45,0 --unknown=sea", 10},
        {"--unit jw11 --to=3,17 --storms=strict", 6},
        {"--unit jw11 --to=0,0 --leave-ship", 1},
        {"--unit Lyir --to=3,17 --captain-of=kx9w", 5},
        {"--unit Lq63 --to=26,-7 --horses=2", 0},
        {"--unit 47ro --to=landing", 1},
        {"--from=4,0 --as=caravel --to=25,-4 --march-as=rider", 5},
    };
    g_autoptr(GString) lines = g_string_new(NULL);
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
        g_string_append_printf(lines, "%s\n", cases[i].options);
    g_autoptr(GPtrArray) answers = answer_batch(lines->str);
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_test_message("%s", cases[i].options);
        g_assert_null(json_object_get(g_ptr_array_index(answers, i), "error"));
        g_assert_cmpint(answer_weeks(answers, i), ==, cases[i].weeks);
    }
}

static void test_bad_input_names_the_value(void)
{
    static const char *const cases[][3] = {
        {"--unit=zzzz", "--to=18,-2", "zzzz"},
        {"--unit=jw11", "--to=900,900", "900,900"},
        {"--unit=jw11", "--to=north", "north"},
        {"--unit=jw11", "--to=99999999999,0", "99999999999"},
        {"--unit=jw11", "--coast=strict", "--to"},
        {"--as=caravel", "--to=18,-2", "--from"},
    };
    g_autofree char *report = example_report();
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(CliRun) run = cli_run("route", report, cases[i][0], cases[i][1], NULL);
        g_assert_cmpint(run.status, ==, 2);
        g_assert_cmpstr(run.out, ==, "");
        assert_contains(run.err, cases[i][2]);
    }
}

static void test_weight_reports_its_bound(void)
{
    g_autoptr(GPtrArray) answers =
        answer_batch("--unit jw11 --to=3,17\n--unit jw11 --to=3,17 --weight=1.5\n");
    g_assert_null(json_object_get(g_ptr_array_index(answers, 0), "bound"));
    g_assert_cmpfloat(json_real_value(json_object_get(answers->pdata[1], "bound")), ==, 1.5);
    g_assert_cmpint(answer_weeks(answers, 1), <=, answer_weeks(answers, 0) * 3 / 2);
}

static void test_simulating_the_first_week_ends_there(void)
{
    g_autofree char *report = example_report();
    g_autoptr(GPtrArray) routes =
        answers_of(cli_run("route", report, "--unit=jw11", "--to=3,17", "--json", NULL), 0);
    json_t *leg = json_array_get(json_object_get(g_ptr_array_index(routes, 0), "legs"), 0);
    const char *orders[] = {answer_text(leg, "order"), text_of(routes, 0, "route_order")};
    for (size_t i = 0; i < G_N_ELEMENTS(orders); i++) {
        g_autoptr(GPtrArray) weeks = answers_of(
            cli_run("simulate", report, "--unit=jw11", "--order", orders[i], "--json", NULL), 0);
        g_assert_true(json_equal(json_object_get(g_ptr_array_index(weeks, 0), "end"),
                                 json_object_get(leg, "end")));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/requests/batch-answers-every-line", test_batch_answers_every_line);
    g_test_add_func("/requests/options-reach-the-search", test_options_reach_the_search);
    g_test_add_func("/requests/bad-input-names-the-value", test_bad_input_names_the_value);
    g_test_add_func("/requests/weight-reports-its-bound", test_weight_reports_its_bound);
    g_test_add_func("/requests/simulating-the-first-week-ends-there",
                    test_simulating_the_first_week_ends_there);
    return g_test_run();
}
