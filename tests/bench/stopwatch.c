/* Runs a command, discards its output, and prints its CPU seconds and its peak memory in kilobytes.
 * It is a program of its own because a child's peak is never less than its parent's. */
#include <glib.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>

static double seconds_of(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec / G_USEC_PER_SEC;
}

int main(int argc, char **argv)
{
    g_assert_cmpint(argc, >, 1);
    g_autoptr(GError) error = NULL;
    int status = 0;
    g_spawn_sync(NULL, argv + 1, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL,
                 NULL, NULL, &status, &error);
    g_assert_no_error(error);

    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    printf("%f %ld\n", seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime), usage.ru_maxrss);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}
