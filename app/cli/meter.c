#include "app/cli/meter.h"

#include "app/platform/platform.h"

#include <glib/gi18n.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define WIPE_LINE "\r\033[K"

enum {
    PATIENCE = 300 * G_TIME_SPAN_MILLISECOND,
    REDRAW_AFTER = 100 * G_TIME_SPAN_MILLISECOND,
};

/* A thread of its own draws the line, so no work has to remember to. */
static struct {
    GThread *drawer; /* NULL without a terminal */
    bool answers_on_terminal;

    GMutex lock; /* of what follows, and of both streams */
    GCond finished;
    bool is_finished, is_shown;
    gint64 began, due;
    double done; /* below 0 while unknown */
} meter;

static volatile sig_atomic_t is_stopped;

static void show(const char *line)
{
    fprintf(stderr, WIPE_LINE "%s", line);
    fflush(stderr);
    meter.is_shown = *line != '\0';
}

static gpointer keep_drawing(G_GNUC_UNUSED gpointer data)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&meter.lock);
    while (!meter.is_finished) {
        gint64 now = g_get_monotonic_time();
        if (now >= meter.due) {
            g_autofree char *line =
                meter.done < 0 ? g_strdup_printf("%s %.1f s", _("Working…"),
                                                 (double)(now - meter.began) / G_TIME_SPAN_SECOND)
                               : g_strdup_printf("%s %.0f%%", _("Working…"), 100 * meter.done);
            show(line);
            meter.due = now + REDRAW_AFTER;
        }
        g_cond_wait_until(&meter.finished, &meter.lock, meter.due);
    }
    if (meter.is_shown)
        show("");
    return NULL;
}

static void write_to(FILE *stream, const void *bytes, size_t size)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&meter.lock);
    bool is_seen = stream == stderr || meter.answers_on_terminal;
    /* A pipe may lead to the terminal too, so there the line stays only if it has more to tell. */
    bool displaces_line = meter.drawer && (is_seen || meter.done < 0);
    if (displaces_line && meter.is_shown)
        show("");
    fwrite(bytes, 1, size, stream);
    if (is_seen && memchr(bytes, '\n', size))
        fflush(stream);
    if (displaces_line)
        meter.due = g_get_monotonic_time() + PATIENCE;
}

static void print_answer(const char *text)
{
    write_to(stdout, text, strlen(text));
}

static void print_message(const char *text)
{
    write_to(stderr, text, strlen(text));
}

void meter_print_bytes(GBytes *bytes)
{
    if (g_bytes_get_size(bytes) > 0)
        write_to(stdout, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

void meter_start(void)
{
    g_set_print_handler(print_answer);
    g_set_printerr_handler(print_message);
    meter.answers_on_terminal = isatty(STDOUT_FILENO);
    meter.began = g_get_monotonic_time();
    meter.due = meter.began + PATIENCE;
    meter.done = -1;
    if (g_log_writer_supports_color(STDERR_FILENO))
        meter.drawer = g_thread_new("meter", keep_drawing, NULL);
}

void meter_finish(void)
{
    g_mutex_lock(&meter.lock);
    meter.is_finished = true;
    g_cond_signal(&meter.finished);
    g_mutex_unlock(&meter.lock);
    g_clear_pointer(&meter.drawer, g_thread_join);
}

static void ask_to_stop(G_GNUC_UNUSED int number)
{
    is_stopped = 1;
}

void meter_hold_stop(void)
{
    platform_catch_interrupt(ask_to_stop);
}

bool meter_advance(double done)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&meter.lock);
    meter.done = done;
    return !is_stopped;
}

void meter_exit_if_stopped(void)
{
    if (!is_stopped)
        return;
    fflush(stderr);
    raise(SIGINT);
}
