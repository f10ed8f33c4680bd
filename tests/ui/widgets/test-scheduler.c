#include "ui/widgets/model/scheduler.h"

typedef struct {
    GMutex gate;
    GString *worked, *done;
} Log;

static void work(Job *job)
{
    Log *log = job->owner;
    g_mutex_lock(&log->gate);
    g_string_append(log->worked, job->input);
    g_mutex_unlock(&log->gate);
}

static void done(gpointer owner, Job *job)
{
    g_string_append(((Log *)owner)->done, job->input);
}

static void submit(Scheduler *scheduler, Log *log, Urgency urgency, const char *name,
                   GCancellable *cancellable)
{
    static const JobKind kind = {work, done, g_free, NULL};
    scheduler_submit(
        scheduler, urgency,
        &(Job){.kind = &kind, .owner = log, .cancellable = cancellable, .input = g_strdup(name)});
}

static void test_most_urgent_first(void)
{
    g_autoptr(GString) worked = g_string_new(NULL);
    g_autoptr(GString) handed_back = g_string_new(NULL);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    Log log = {.worked = worked, .done = handed_back};
    Scheduler *scheduler = scheduler_new(1);

    /* The first job waits at the gate while the others queue up behind it. */
    g_mutex_lock(&log.gate);
    submit(scheduler, &log, URGENCY_HOVER, "", NULL);
    submit(scheduler, &log, URGENCY_REST, "r", NULL);
    submit(scheduler, &log, URGENCY_IN_VIEW, "v", NULL);
    submit(scheduler, &log, URGENCY_ACTIVE, "x", cancellable);
    submit(scheduler, &log, URGENCY_IN_VIEW, "w", NULL);
    submit(scheduler, &log, URGENCY_ACTIVE, "a", NULL);
    submit(scheduler, &log, URGENCY_HOVER, "h", NULL);
    g_cancellable_cancel(cancellable);
    g_mutex_unlock(&log.gate);

    while (!scheduler_is_idle(scheduler))
        g_main_context_iteration(NULL, TRUE);
    g_assert_cmpstr(worked->str, ==, "havwr");
    g_assert_cmpstr(handed_back->str, ==, "havwr");

    /* What is being saved when the window closes is still saved. */
    submit(scheduler, &log, URGENCY_REST, "s", NULL);
    scheduler_free(scheduler);
    while (g_main_context_iteration(NULL, FALSE))
        continue;
    g_assert_cmpstr(worked->str, ==, "havwrs");
    g_assert_cmpstr(handed_back->str, ==, "havwr");
    g_mutex_clear(&log.gate);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/scheduler/most-urgent-first", test_most_urgent_first);
    return g_test_run();
}
