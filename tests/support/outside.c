#include "tests/support/outside.h"

#include <gio/gio.h>

char *shared_path(const char *relative)
{
    const char *shared = g_getenv("LOTSE_SHARED");
    g_autofree char *path = shared ? g_build_filename(shared, relative, NULL) : NULL;
    if (path && g_file_test(path, G_FILE_TEST_EXISTS))
        return g_steal_pointer(&path);
    g_test_skip("the recorded cases are absent");
    return NULL;
}

char *scratch_path(const char *name)
{
    g_assert_cmpint(g_mkdir_with_parents(g_get_user_cache_dir(), 0700), ==, 0);
    return g_canonicalize_filename(name, g_get_user_cache_dir());
}

char *scratch_file(const char *name, const char *text)
{
    char *path = scratch_path(name);
    g_assert_true(g_file_set_contents(path, text, -1, NULL));
    return path;
}

char *read_file(const char *path)
{
    char *text = NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    return text;
}

CliRun cli_run(const char *first, ...)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, g_getenv("LOTSE_CLI"));
    va_list arguments;
    va_start(arguments, first);
    for (const char *argument = first; argument; argument = va_arg(arguments, const char *))
        g_strv_builder_add(builder, argument);
    va_end(arguments);
    g_auto(GStrv) argv = g_strv_builder_end(builder);

    g_autoptr(GError) error = NULL;
    g_autoptr(GSubprocess) process =
        g_subprocess_newv((const char *const *)argv,
                          G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE, &error);
    g_assert_no_error(error);
    CliRun run = {0};
    g_subprocess_communicate_utf8(process, NULL, NULL, &run.out, &run.err, &error);
    g_assert_no_error(error);
    if (!g_subprocess_get_if_exited(process))
        g_error("lotse-cli %s crashed: %s", first, run.err);
    run.status = g_subprocess_get_exit_status(process);
    return run;
}

void cli_run_clear(CliRun *run)
{
    g_free(run->out);
    g_free(run->err);
}
