/* What a test needs from outside its own process: files and the command line. */
#pragma once

#include <glib.h>

/* The path of a recorded case or report, or NULL after marking the test as skipped. Free it. */
char *shared_path(const char *relative);

/* A path in a folder of the running test's own, which is removed afterwards. Needs
 * G_TEST_OPTION_ISOLATE_DIRS in g_test_init(). Free it. */
char *scratch_path(const char *name);

/* Writes the text to scratch_path(name), and returns that path. */
char *scratch_file(const char *name, const char *text);

/* The text of a file that must be there. Free it. */
char *read_file(const char *path);

typedef struct {
    int status;
    char *out, *err;
} CliRun;

/* Runs lotse-cli with the arguments up to NULL. */
CliRun cli_run(const char *first, ...) G_GNUC_NULL_TERMINATED;
void cli_run_clear(CliRun *run);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CliRun, cli_run_clear)

#define assert_contains(text, part)                                                                \
    G_STMT_START                                                                                   \
    {                                                                                              \
        if (!strstr((text), (part)))                                                               \
            g_error("%s: “%s” lacks “%s”", G_STRLOC, (text), (part));                              \
    }                                                                                              \
    G_STMT_END
