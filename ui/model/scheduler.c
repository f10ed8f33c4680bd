#include "ui/model/scheduler.h"

#include <glib/gi18n.h>

struct Scheduler {
    GThreadPool *pool;     /* of GTask, whose data is a Ticket */
    GAsyncQueue *planners; /* those not in use, the last used first */
    int abandoned;         /* atomic */
    /* Only the main thread touches these. */
    LotseProgress *progress;
    bool closing;
    uint64_t n_submitted, n_finished;
};

typedef struct {
    Job job;
    Scheduler *scheduler; /* a reference, since a ticket may come back after closing */
    uint64_t number;
} Ticket;

static void discard_outcome(Job *job)
{
    if (job->kind->free_result)
        g_clear_pointer(&job->result, job->kind->free_result);
    g_clear_error(&job->error);
}

static void ticket_free(Ticket *ticket)
{
    Job *job = &ticket->job;
    if (job->input && job->kind->free_input)
        job->kind->free_input(job->input);
    discard_outcome(job);
    g_clear_object(&job->cancellable);
    g_object_unref(job->stop);
    g_free(job->news);
    loaded_atlas_unref(job->shown);
    g_rc_box_release(ticket->scheduler);
    g_free(ticket);
}

static bool is_unwanted(const Ticket *ticket)
{
    return g_atomic_int_get(&ticket->scheduler->abandoned) ||
           g_cancellable_is_cancelled(ticket->job.cancellable);
}

static bool is_discarded(const Job *job)
{
    return job->kind->stopping == STOP_DISCARDS && g_cancellable_is_cancelled(job->stop);
}

static bool gives_up(void *data)
{
    const Ticket *ticket = data;
    return is_unwanted(ticket) || is_discarded(&ticket->job);
}

static void hand_back(G_GNUC_UNUSED GObject *source, G_GNUC_UNUSED GAsyncResult *result,
                      gpointer data)
{
    Ticket *ticket = data;
    Job *job = &ticket->job;
    if (!ticket->scheduler->closing)
        lotse_progress_remove(ticket->scheduler->progress, job);
    if (is_discarded(job)) {
        discard_outcome(job);
        job->error = g_error_new_literal(G_IO_ERROR, G_IO_ERROR_CANCELLED, _("Cancelled"));
    }
    if (job->kind->done && !ticket->scheduler->closing && !is_unwanted(ticket))
        job->kind->done(job->owner, job);
    ticket->scheduler->n_finished++;
    ticket_free(ticket);
}

static int compare_turns(gconstpointer first, gconstpointer second, G_GNUC_UNUSED gpointer data)
{
    const Ticket *a = g_task_get_task_data((GTask *)first);
    const Ticket *b = g_task_get_task_data((GTask *)second);
    if (a->job.kind->urgency != b->job.kind->urgency)
        return a->job.kind->urgency < b->job.kind->urgency ? -1 : 1;
    return a->number < b->number ? -1 : 1;
}

static Planner *borrow_planner(Ticket *ticket)
{
    Planner *planner = g_async_queue_try_pop(ticket->scheduler->planners);
    if (planner && planner_world(planner) != ticket->job.world)
        g_clear_pointer(&planner, planner_free);
    if (!planner)
        planner = planner_new(ticket->job.world);
    planner_set_interrupt(planner, gives_up, ticket);
    return planner;
}

static void work_on(gpointer data, G_GNUC_UNUSED gpointer pool_data)
{
    g_autoptr(GTask) task = data;
    Ticket *ticket = g_task_get_task_data(task);
    Job *job = &ticket->job;
    if (!gives_up(ticket)) {
        job->planner = job->world ? borrow_planner(ticket) : NULL;
        GCancellable *current = job->kind->stopping == STOP_ROLLS_BACK ? job->stop : NULL;
        if (current)
            g_cancellable_push_current(current);
        job->kind->work(job);
        if (current)
            g_cancellable_pop_current(current);
        if (job->planner)
            g_async_queue_push_front(ticket->scheduler->planners, g_steal_pointer(&job->planner));
    }
    g_task_return_boolean(task, TRUE);
}

Scheduler *scheduler_new(guint n_threads, LotseProgress *progress)
{
    Scheduler *scheduler = g_rc_box_new0(Scheduler);
    scheduler->progress = progress;
    scheduler->planners = g_async_queue_new_full((GDestroyNotify)planner_free);
    scheduler->pool = g_thread_pool_new(work_on, NULL, (int)n_threads, FALSE, NULL);
    g_thread_pool_set_sort_function(scheduler->pool, compare_turns, NULL);
    return scheduler;
}

void scheduler_free(Scheduler *scheduler)
{
    scheduler->closing = true;
    g_thread_pool_free(scheduler->pool, FALSE, TRUE);
    g_async_queue_unref(scheduler->planners);
    g_rc_box_release(scheduler);
}

void scheduler_abandon(Scheduler *scheduler)
{
    g_atomic_int_set(&scheduler->abandoned, TRUE);
    scheduler_free(scheduler);
}

Job *scheduler_submit(Scheduler *scheduler, Job job)
{
    if (job.cancellable)
        g_object_ref(job.cancellable);
    job.world = loaded_atlas_ref(job.shown)->world;
    job.stop = g_cancellable_new();
    Ticket *ticket = g_new(Ticket, 1);
    *ticket = (Ticket){job, g_rc_box_acquire(scheduler), scheduler->n_submitted++};
    lotse_progress_add(scheduler->progress, &ticket->job);

    GTask *task = g_task_new(NULL, NULL, hand_back, ticket);
    g_task_set_task_data(task, ticket, NULL);
    /* Background results wait for the frame to be drawn; the others are what it should show. */
    g_task_set_priority(task, job.kind->urgency <= URGENCY_ACTIVE ? G_PRIORITY_DEFAULT
                                                                  : G_PRIORITY_DEFAULT_IDLE);
    g_thread_pool_push(scheduler->pool, task, NULL);
    return &ticket->job;
}

bool scheduler_is_idle(const Scheduler *scheduler)
{
    return scheduler->n_finished == scheduler->n_submitted;
}
