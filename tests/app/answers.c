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
    GPtrArray *answers = g_ptr_array_new_with_free_func((GDestroyNotify)json_object_unref);
    g_auto(GStrv) lines = g_strsplit(g_strchomp(run.out), "\n", -1);
    for (char **line = lines; *line; line++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(JsonNode) node = json_from_string(*line, &error);
        g_assert_no_error(error);
        g_ptr_array_add(answers, json_node_dup_object(node));
    }
    return answers;
}

int answer_weeks(const GPtrArray *answers, guint index)
{
    g_assert_cmpuint(index, <, answers->len);
    return (int)json_object_get_int_member(g_ptr_array_index(answers, index), "weeks");
}
