#include "tests/bench/bench.h"

#include <stdio.h>
#include <time.h>

double cpu_seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

GHashTable *figures_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

static struct {
    char *title;
    double factor;
} steepest;

static void print_growth(const char *title, Effort effort, const Effort *smaller)
{
    double factor = effort.seconds / smaller->seconds;
    if (factor > steepest.factor) {
        g_free(steepest.title);
        steepest.title = g_strdup(title);
        steepest.factor = factor;
    }
    printf(" %5.1f× time", factor);
    if (effort.megabytes > 0)
        printf(" %4.1f× memory", effort.megabytes / smaller->megabytes);
}

void print_figure(const Bench *bench, const char *title, Effort effort, const char *remark, ...)
{
    printf("  %-44s %9.3f ms %8.4f G", title, 1000 * effort.seconds, effort.seconds / bench->g);
    if (effort.megabytes > 0)
        printf(" %4.0f MB", effort.megabytes);
    g_hash_table_insert(bench->figures, g_strdup(title), g_memdup2(&effort, sizeof effort));
    const Effort *smaller =
        bench->smaller_figures ? g_hash_table_lookup(bench->smaller_figures, title) : NULL;
    if (smaller)
        print_growth(title, effort, smaller);

    va_list arguments;
    va_start(arguments, remark);
    g_autofree char *text = remark ? g_strdup_vprintf(remark, arguments) : NULL;
    va_end(arguments);
    if (text)
        printf("  %s", text);
    putchar('\n');
    fflush(stdout);
}

void print_tenfold(const Bench *bench, guint size, const char *unit,
                   void (*run)(const Bench *bench, guint size, const void *data), const void *data)
{
    g_autoptr(GHashTable) smaller = figures_new();
    g_autoptr(GHashTable) larger = figures_new();
    Bench own = {bench->seed, bench->world, bench->g, smaller, NULL};
    printf(" %u %s\n", size, unit);
    run(&own, size, data);
    own.figures = larger;
    own.smaller_figures = smaller;
    printf(" %u %s\n", 10 * size, unit);
    run(&own, 10 * size, data);
}

void print_steepest(void)
{
    if (steepest.title)
        printf("\nThe steepest growth is %.1f×: %s.\n", steepest.factor, steepest.title);
}
