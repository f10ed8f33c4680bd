/* Processes and files. */
#include "data/report/input.h"
#include "tests/bench/bench.h"

#include <glib/gstdio.h>
#include <sys/wait.h>

/* With 1, lotse-cli only says that there is no route, or a finding. */
enum {
    STATUS_REFUSED = 2
};

static Effort run_program(const char *program, const char *arguments, bool is_refused)
{
    g_autofree char *stopwatch = g_shell_quote(STOPWATCH_PATH);
    g_autofree char *quoted = g_shell_quote(program);
    g_autofree char *command = g_strjoin(" ", stopwatch, quoted, arguments, NULL);
    g_autofree char *reading = NULL;
    g_autofree char *complaints = NULL;
    g_autoptr(GError) error = NULL;
    int status = 0;
    if (!g_spawn_command_line_sync(command, &reading, &complaints, &status, &error))
        g_error("%s: %s", command, error->message);
    if (!WIFEXITED(status) || WEXITSTATUS(status) > STATUS_REFUSED ||
        (WEXITSTATUS(status) == STATUS_REFUSED) != is_refused)
        g_error("%s ended with %d\n%s", command, status, complaints);

    char *kilobytes = NULL;
    double seconds = g_ascii_strtod(reading, &kilobytes);
    return (Effort){seconds, g_ascii_strtod(kilobytes, NULL) * 1024 / 1e6};
}

Effort run_gzip(const char *path)
{
    g_autofree char *arguments = g_strconcat("-6 -c ", path, NULL);
    return run_program("gzip", arguments, false);
}

Effort run_cli(const char *arguments, ...)
{
    va_list values;
    va_start(values, arguments);
    g_autofree char *line = g_strdup_vprintf(arguments, values);
    va_end(values);
    return run_program(CLI_PATH, line, false);
}

Effort run_cli_refused(const char *arguments)
{
    return run_program(CLI_PATH, arguments, true);
}

void empty_folder(void)
{
    g_autoptr(GDir) folder = g_dir_open(".", 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));)
        g_remove(name);
}

double file_megabytes(const char *path)
{
    GStatBuf status = {0};
    g_assert_no_errno(g_stat(path, &status));
    return (double)status.st_size / 1e6;
}

World *load_world(const char *atlas_path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Atlas) atlas = atlas_open(atlas_path, &error);
    World *world = atlas ? atlas_load_world(atlas, ID_NONE, NULL, &error) : NULL;
    g_assert_no_error(error);
    return world;
}

void copy_report(const char *from, const char *to, int turns_later)
{
    g_autoptr(GString) text = g_string_new(NULL);
    Input *input = input_open(from, &(ReadOptions){0});
    input_next_member(input);
    size_t length = 0;
    for (const char *line; (line = input_next_line(input, &length));) {
        g_autofree char *copy = g_strndup(line, length);
        char *tag = NULL;
        gint64 number = g_ascii_strtoll(copy, &tag, 10);
        if (g_str_has_prefix(tag, ";Runde"))
            g_string_append_printf(text, "%" G_GINT64_FORMAT "%s\n", number + turns_later, tag);
        else
            g_string_append_printf(text, "%s\n", copy);
    }
    g_autoptr(GError) error = NULL;
    if (!input_close(input, &error) ||
        !g_file_set_contents(to, text->str, (gssize)text->len, &error))
        g_error("%s", error->message);
}
