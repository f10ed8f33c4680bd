#include "ui/model/scheduler.h"

struct Scheduler {
    GMutex lock;
    GCond wake;
    GQueue waiting[N_URGENCIES]; /* GTask, whose data is a Ticket */
    bool closing;
    int abandoned; /* atomic */
    GPtrArray *threads;
    guint n_open; /* jobs not yet handed back; only the main thread touches it */
};

typedef struct {
    Job job;
    Scheduler *scheduler; /* a reference, since a ticket may come back after closing */
} Ticket;

static void ticket_free(Ticket *ticket)
{
    Job *job = &ticket->job;
    if (job->input && job->kind->free_input)
        job->kind->free_input(job->input);
    if (job->result && job->kind->free_result)
        job->kind->free_result(job->result);
    g_clear_error(&job->error);
    g_clear_object(&job->cancellable);
    g_clear_pointer(&job->atlas, atlas_unref);
    g_clear_pointer(&job->world, world_unref);
    g_rc_box_release(ticket->scheduler);
    g_free(ticket);
}

static bool is_unwanted(void *data)
{
    const Ticket *ticket = data;
    return g_atomic_int_get(&ticket->scheduler->abandoned) ||
           g_cancellable_is_cancelled(ticket->job.cancellable);
}

static void hand_back(G_GNUC_UNUSED GObject *source, G_GNUC_UNUSED GAsyncResult *result,
                      gpointer data)
{
    Ticket *ticket = data;
    Job *job = &ticket->job;
    if (!ticket->scheduler->closing && !is_unwanted(ticket))
        job->kind->done(job->owner, job);
    ticket->scheduler->n_open--;
    ticket_free(ticket);
}

/* Waits for a task; NULL once the scheduler is closing and none is left. */
static GTask *take_most_urgent(Scheduler *scheduler)
{
    GTask *task = NULL;
    g_mutex_lock(&scheduler->lock);
    for (;;) {
        for (int urgency = 0; urgency < N_URGENCIES && !task; urgency++)
            task = g_queue_pop_head(&scheduler->waiting[urgency]);
        if (task || scheduler->closing)
            break;
        g_cond_wait(&scheduler->wake, &scheduler->lock);
    }
    g_mutex_unlock(&scheduler->lock);
    return task;
}

/* `planner` is the thread's own, and is kept for the next job. */
static void work_on(Ticket *ticket, Planner **planner)
{
    Job *job = &ticket->job;
    if (job->world) {
        if (*planner && planner_world(*planner) != job->world)
            g_clear_pointer(planner, planner_free);
        if (!*planner)
            *planner = planner_new(job->world);
        planner_set_interrupt(*planner, is_unwanted, ticket);
        job->planner = *planner;
    }
    job->kind->work(job);
    job->planner = NULL;
}

static gpointer work_through(gpointer scheduler)
{
    g_autoptr(Planner) planner = NULL;
    for (GTask *task; (task = take_most_urgent(scheduler)); g_object_unref(task)) {
        Ticket *ticket = g_task_get_task_data(task);
        if (!is_unwanted(ticket))
            work_on(ticket, &planner);
        g_task_return_boolean(task, TRUE);
    }
    return NULL;
}

Scheduler *scheduler_new(guint n_threads)
{
    Scheduler *scheduler = g_rc_box_new0(Scheduler);
    g_mutex_init(&scheduler->lock);
    g_cond_init(&scheduler->wake);
    scheduler->threads = g_ptr_array_new();
    for (guint i = 0; i < n_threads; i++)
        g_ptr_array_add(scheduler->threads, g_thread_new("worker", work_through, scheduler));
    return scheduler;
}

void scheduler_free(Scheduler *scheduler)
{
    g_mutex_lock(&scheduler->lock);
    scheduler->closing = true;
    g_cond_broadcast(&scheduler->wake);
    g_mutex_unlock(&scheduler->lock);

    for (guint i = 0; i < scheduler->threads->len; i++)
        g_thread_join(scheduler->threads->pdata[i]);
    g_ptr_array_unref(scheduler->threads);
    g_cond_clear(&scheduler->wake);
    g_mutex_clear(&scheduler->lock);
    g_rc_box_release(scheduler);
}

void scheduler_abandon(Scheduler *scheduler)
{
    g_atomic_int_set(&scheduler->abandoned, TRUE);
    scheduler_free(scheduler);
}

void scheduler_submit(Scheduler *scheduler, Urgency urgency, const Job *job)
{
    Ticket *ticket = g_new(Ticket, 1);
    *ticket = (Ticket){*job, g_rc_box_acquire(scheduler)};
    if (job->cancellable)
        g_object_ref(job->cancellable);
    if (job->atlas)
        atlas_ref(job->atlas);
    if (job->world)
        world_ref(job->world);

    GTask *task = g_task_new(NULL, NULL, hand_back, ticket);
    g_task_set_task_data(task, ticket, NULL);
    /* Background results wait for the frame to be drawn; the others are what it should show. */
    g_task_set_priority(task,
                        urgency <= URGENCY_ACTIVE ? G_PRIORITY_DEFAULT : G_PRIORITY_DEFAULT_IDLE);
    scheduler->n_open++;

    g_mutex_lock(&scheduler->lock);
    g_queue_push_tail(&scheduler->waiting[urgency], task);
    g_cond_signal(&scheduler->wake);
    g_mutex_unlock(&scheduler->lock);
}

bool scheduler_is_idle(const Scheduler *scheduler)
{
    return scheduler->n_open == 0;
}

void jobs_cancel(GCancellable **slot)
{
    g_cancellable_cancel(*slot);
    g_clear_object(slot);
}

GCancellable *jobs_supersede(GCancellable **slot)
{
    jobs_cancel(slot);
    return *slot = g_cancellable_new();
}
