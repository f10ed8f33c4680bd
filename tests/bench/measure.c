#include "tests/bench/bench.h"

#include <stdio.h>
#include <time.h>

double cpu_seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

void print_heading(const char *title)
{
    printf("\n%s\n", title);
}

void print_time(const Bench *bench, const char *what, double seconds, const char *remark, ...)
{
    printf("  %-46s %10.3f ms %9.4f G  ", what, 1000 * seconds, seconds / bench->g);
    va_list arguments;
    va_start(arguments, remark);
    g_autofree char *text = g_strdup_vprintf(remark, arguments);
    va_end(arguments);
    puts(text);
    fflush(stdout);
}

void print_since(const Bench *bench, const char *what, double start)
{
    print_time(bench, what, cpu_seconds() - start, "%s", "");
}
