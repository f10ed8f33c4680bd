#include "app/cli/meter.h"

#include <glib/gi18n.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#define WIPE_LINE "\r\033[K"

enum {
    PATIENCE = 300 * G_TIME_SPAN_MILLISECOND,
    REDRAW_AFTER = 100 * G_TIME_SPAN_MILLISECOND,
};

static struct {
    const char *title; /* NULL where nothing is to be shown */
    gint64 began, due;
    bool is_shown;
    Planner *planner;
} meter;

static volatile sig_atomic_t is_stopped;

static void ask_to_stop(int number)
{
    is_stopped = 1;
    signal(number, SIG_DFL);
}

/* A job that a script runs in the background ignores the key, and must go on doing so. */
static void set_handler(void (*handler)(int))
{
    if (signal(SIGINT, handler) == SIG_IGN)
        signal(SIGINT, SIG_IGN);
}

void meter_begin(const char *title)
{
    meter.title = g_log_writer_supports_color(STDERR_FILENO) ? title : NULL;
    meter.began = g_get_monotonic_time();
    meter.due = meter.began + PATIENCE;
    set_handler(ask_to_stop);
}

static bool interrupts_search(G_GNUC_UNUSED void *data)
{
    return !meter_advance(-1);
}

void meter_begin_search(Planner *planner)
{
    meter_begin(_("Searching…"));
    meter.planner = planner;
    planner_set_interrupt(planner, interrupts_search, NULL);
}

bool meter_advance(double done)
{
    gint64 now = meter.title ? g_get_monotonic_time() : 0;
    if (now >= meter.due) {
        if (done < 0)
            fprintf(stderr, WIPE_LINE "%s %.1f s", meter.title,
                    (double)(now - meter.began) / G_TIME_SPAN_SECOND);
        else
            fprintf(stderr, WIPE_LINE "%s %.0f%%", meter.title, 100 * done);
        meter.is_shown = true;
        meter.due = now + REDRAW_AFTER;
    }
    return !is_stopped;
}

bool meter_end(void)
{
    set_handler(SIG_DFL);
    if (meter.planner)
        planner_set_interrupt(g_steal_pointer(&meter.planner), NULL, NULL);
    if (meter.is_shown)
        fputs(WIPE_LINE, stderr);
    meter.is_shown = false;
    return !is_stopped;
}

void meter_exit_if_stopped(void)
{
    if (is_stopped)
        raise(SIGINT);
}
