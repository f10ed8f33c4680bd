#include "ui/canvas/recording.h"

typedef struct {
    World *world;
    Request *request;
} Job;

static void job_free(gpointer data)
{
    Job *job = data;
    world_unref(job->world);
    request_free(job->request);
    g_free(job);
}

void recording_free(Recording *recording)
{
    g_array_unref(recording->trace);
    g_array_unref(recording->steps);
    g_clear_pointer(&recording->route, route_unref);
    g_free(recording);
}

static bool is_cancelled(void *cancellable)
{
    return g_cancellable_is_cancelled(cancellable);
}

static void record(GTask *task, gpointer source G_GNUC_UNUSED, gpointer data,
                   GCancellable *cancellable)
{
    const Job *job = data;
    g_autoptr(Planner) planner = planner_new(job->world);
    planner_set_interrupt(planner, is_cancelled, cancellable);
    Recording *recording = g_new(Recording, 1);
    recording->trace = g_array_new(FALSE, FALSE, sizeof(TraceEvent));
    recording->steps = g_array_new(FALSE, FALSE, sizeof(guint));
    recording->route = planner_trace(planner, job->request, recording->trace, NULL);
    recording->expanded = planner_stats(planner).expanded;
    for (guint i = 0; i <= recording->trace->len; i++)
        if (i == recording->trace->len || g_array_index(recording->trace, TraceEvent, i).closed)
            g_array_append_val(recording->steps, i);
    g_task_return_pointer(task, recording, (GDestroyNotify)recording_free);
}

void recording_make_async(World *world, const Request *request, GCancellable *cancellable,
                          GAsyncReadyCallback callback, gpointer data)
{
    g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, data);
    Job job = {world_ref(world), request_copy(request)};
    g_task_set_task_data(task, g_memdup2(&job, sizeof job), job_free);
    g_task_run_in_thread(task, record);
}

Recording *recording_make_finish(GAsyncResult *result)
{
    return g_task_propagate_pointer(G_TASK(result), NULL);
}
