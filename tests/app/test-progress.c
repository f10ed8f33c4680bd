/* The line of progress, and Ctrl+C. */
#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier): asks for posix_openpt() */

#include "tests/app/answers.h"

#include <fcntl.h>
#include <gio/gio.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/stat.h>

#define WIPE_LINE "\r\033[K"
#define VOYAGE "--unit=jw11 --to=18,-2"

/* Whoever runs the tests may ignore Ctrl+C, and a child would inherit that. */
static void heed_interrupts(G_GNUC_UNUSED gpointer data)
{
    signal(SIGINT, SIG_DFL);
}

/* Starts lotse-cli in the scratch folder, with both streams on `terminal` or else on pipes. */
static GSubprocess *start(const char *arguments, const char *terminal)
{
    g_autoptr(GSubprocessLauncher) launcher = g_subprocess_launcher_new(
        terminal ? 0 : G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE);
    if (terminal) {
        g_subprocess_launcher_take_stdout_fd(launcher, open(terminal, O_WRONLY | O_NOCTTY));
        g_subprocess_launcher_take_stderr_fd(launcher, open(terminal, O_WRONLY | O_NOCTTY));
    }
    g_autofree char *folder = scratch_path(".");
    g_subprocess_launcher_set_cwd(launcher, folder);
    g_subprocess_launcher_set_child_setup(launcher, heed_interrupts, NULL, NULL);
    g_autofree char *program = g_shell_quote(g_getenv("LOTSE_CLI"));
    g_autofree char *line = g_strjoin(" ", program, arguments, NULL);
    g_auto(GStrv) argv = NULL;
    g_assert_true(g_shell_parse_argv(line, NULL, &argv, NULL));
    GSubprocess *process = g_subprocess_launcher_spawnv(launcher, (const char **)argv, NULL);
    g_assert_nonnull(process);
    return process;
}

/* Takes the process over. Its status is minus the signal, if one has ended it. */
static CliRun finish(GSubprocess *process)
{
    CliRun run = {0};
    g_assert_true(g_subprocess_communicate_utf8(process, NULL, NULL, &run.out, &run.err, NULL));
    run.status = g_subprocess_get_if_exited(process) ? g_subprocess_get_exit_status(process)
                                                     : -g_subprocess_get_term_sig(process);
    g_object_unref(process);
    return run;
}

static char *output_of(const char *arguments)
{
    g_auto(CliRun) run = finish(start(arguments, NULL));
    g_assert_cmpint(run.status, ==, 0);
    return g_steal_pointer(&run.out);
}

static void make_atlas(void)
{
    g_free(example_report());
    g_free(output_of("import my.atlas example.cr"));
}

/* A file whose reader waits until it is fed. */
static char *make_pipe(const char *name)
{
    char *path = scratch_path(name);
    g_assert_no_errno(mkfifo(path, 0600));
    return path;
}

static void feed(const char *path, const char *text)
{
    FILE *file = fopen(path, "w");
    g_assert_nonnull(file);
    fputs(text, file);
    fclose(file);
}

/* Appends what the terminal shows, until that has `wanted` or, for NULL, nobody writes there. */
static void watch(int terminal, GString *screen, const char *wanted)
{
    char bytes[BUFSIZ];
    for (ssize_t n;
         !(wanted && strstr(screen->str, wanted)) && (n = read(terminal, bytes, sizeof bytes)) > 0;)
        g_string_append_len(screen, bytes, n);
}

static void test_line_gives_way_to_the_answer(void)
{
    make_atlas();
    g_autofree char *pipe = make_pipe("batch");
    int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    g_assert_no_errno(terminal);
    g_assert_no_errno(unlockpt(terminal));
    GSubprocess *process = start("route my.atlas --batch=batch", ptsname(terminal));
    g_autoptr(GString) screen = g_string_new(NULL);
    watch(terminal, screen, " s" WIPE_LINE "Working… ");
    feed(pipe, VOYAGE);
    watch(terminal, screen, NULL);
    g_auto(CliRun) run = finish(process);
    g_assert_cmpint(run.status, ==, 0);
    g_assert_true(g_regex_match_simple("^(\\r\\e\\[KWorking… [0-9.]+( s|%))+\\r\\e\\[K{.*}\\r\\n",
                                       screen->str, G_REGEX_RAW, 0));
    close(terminal);
}

static void test_no_line_without_a_terminal(void)
{
    make_atlas();
    g_autofree char *pipe = make_pipe("batch");
    GSubprocess *process = start("route my.atlas --batch=batch", NULL);
    g_usleep(G_USEC_PER_SEC / 2);
    feed(pipe, VOYAGE);
    g_auto(CliRun) run = finish(process);
    g_assert_cmpstr(run.err, ==, "");
    assert_contains(run.out, "\"legs\"");
}

/* The key finds it waiting for its reader, in the midst of an answer. */
static void test_stopped_batch_keeps_its_answers(void)
{
    enum {
        N_LINES = 2000
    };
    make_atlas();
    g_autoptr(GString) lines = g_string_new(NULL);
    for (int i = 0; i < N_LINES; i++)
        g_string_append(lines, VOYAGE "\n");
    g_free(scratch_file("batch", lines->str));
    GSubprocess *process = start("route my.atlas --save --batch=batch", NULL);
    g_assert_cmpint(g_input_stream_skip(g_subprocess_get_stdout_pipe(process), 1, NULL, NULL), ==,
                    1);
    g_usleep(G_USEC_PER_SEC / 4);
    g_subprocess_send_signal(process, SIGINT);
    g_usleep(G_USEC_PER_SEC / 10);
    g_auto(CliRun) run = finish(process);
    g_assert_cmpint(run.status, ==, -SIGINT);
    g_assert_cmpstr(run.err, ==, "");
    g_assert_true(g_str_has_suffix(run.out, "}\n"));
    g_auto(GStrv) answers = g_strsplit(run.out, "\n", -1);
    g_assert_cmpuint(g_strv_length(answers), <, N_LINES);
    g_autofree char *plans = output_of("plans my.atlas");
    assert_contains(plans, "jw11");
}

/* Ever later, until the export is done before the key comes. */
static void test_stopped_export_leaves_all_whole(void)
{
    static const char before[] = "ERESSEA Lots \"secret\"\nEINHEIT jw11\nARBEITE\nNAECHSTER\n";
    make_atlas();
    g_free(output_of("route my.atlas --save " VOYAGE));
    g_autofree char *plans = output_of("plans my.atlas");
    g_autofree char *folder = scratch_path(".");
    int status = -SIGINT;
    for (gulong delay = 1000; status == -SIGINT; delay += delay / 16) {
        g_autofree char *path = scratch_file("orders", before);
        GSubprocess *process = start("orders my.atlas --overrule=jw11 --into=orders", NULL);
        g_usleep(delay);
        g_subprocess_send_signal(process, SIGINT);
        g_auto(CliRun) run = finish(process);
        status = run.status;
        g_autofree char *after = read_file(path);
        if (status != -SIGINT || strcmp(after, before) != 0)
            g_assert_true(strstr(after, "ROUTE") && g_str_has_suffix(after, "NAECHSTER\n"));
        g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
        for (const char *name; (name = g_dir_read_name(files));)
            g_assert_true(!g_str_has_prefix(name, "orders") || strchr(name, '\0')[-1] == '~' ||
                          strcmp(name, "orders") == 0);
    }
    g_assert_cmpint(status, ==, 0);
    g_autofree char *plans_after = output_of("plans my.atlas");
    g_assert_cmpstr(plans_after, ==, plans);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/progress/line-gives-way-to-the-answer", test_line_gives_way_to_the_answer);
    g_test_add_func("/progress/no-line-without-a-terminal", test_no_line_without_a_terminal);
    g_test_add_func("/progress/stopped-batch-keeps-its-answers",
                    test_stopped_batch_keeps_its_answers);
    g_test_add_func("/progress/stopped-export-leaves-all-whole",
                    test_stopped_export_leaves_all_whole);
    return g_test_run();
}
