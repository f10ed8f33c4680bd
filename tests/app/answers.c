#include "tests/app/answers.h"

char *example_report(void)
{
    char *path = scratch_path("example.cr");
    g_auto(CliRun) run = cli_run("example", "-o", path, NULL);
    g_assert_cmpint(run.status, ==, 0);
    return path;
}

GPtrArray *answers_of(CliRun outcome, int status)
{
    g_auto(CliRun) run = outcome;
    g_test_message("%s", run.err);
    g_assert_cmpint(run.status, ==, status);
    GPtrArray *answers = g_ptr_array_new_with_free_func((GDestroyNotify)json_decref);
    g_auto(GStrv) lines = g_strsplit(g_strchomp(run.out), "\n", -1);
    for (char **line = lines; *line; line++) {
        json_t *answer = json_loads(*line, JSON_REJECT_DUPLICATES, NULL);
        g_assert_true(json_is_object(answer));
        g_ptr_array_add(answers, answer);
    }
    return answers;
}

const char *answer_text(const json_t *object, const char *member)
{
    return json_string_value(json_object_get(object, member));
}

int answer_weeks(const GPtrArray *answers, guint index)
{
    g_assert_cmpuint(index, <, answers->len);
    return (int)json_integer_value(json_object_get(answers->pdata[index], "weeks"));
}
