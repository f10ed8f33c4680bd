#include "ui/model/scheduler.h"

#include "tests/support/sketch.h"

static LotseProgress *progress;
static LoadedAtlas *shown;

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
    static const JobKind kinds[] = {{work, done, g_free, .urgency = URGENCY_HOVER},
                                    {work, done, g_free, .urgency = URGENCY_ACTIVE},
                                    {work, done, g_free, .urgency = URGENCY_IN_VIEW},
                                    {work, done, g_free, .urgency = URGENCY_REST}};
    scheduler_submit(scheduler, (Job){&kinds[urgency - URGENCY_HOVER], log, cancellable,
                                      g_strdup(name), .shown = shown});
}

static void test_most_urgent_first(void)
{
    g_autoptr(GString) worked = g_string_new(NULL);
    g_autoptr(GString) handed_back = g_string_new(NULL);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    Log log = {.worked = worked, .done = handed_back};
    Scheduler *scheduler = scheduler_new(1, progress);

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

/* A job that waits to be told when to start its search. */
typedef struct {
    GAsyncQueue *begun, *may_search;
    int n_found, n_done, n_errors;
} Voyage;

enum {
    CAPTAIN = 1,
};

static bool finds_route(Planner *planner)
{
    g_autoptr(Request) request = request_new();
    request->unit = CAPTAIN;
    request->to = (Coord){11, 0, 0};
    g_autoptr(Route) route = planner_route(planner, request, NULL, NULL);
    return route != NULL;
}

static void search_when_told(Job *job)
{
    Voyage *voyage = job->input;
    g_async_queue_push(voyage->begun, voyage);
    g_async_queue_pop(voyage->may_search);
    voyage->n_found += finds_route(job->planner);
}

static void search_for_ever(Job *job)
{
    Voyage *voyage = job->input;
    g_async_queue_push(voyage->begun, voyage);
    while (finds_route(job->planner))
        continue;
}

static void count_done(G_GNUC_UNUSED gpointer owner, Job *job)
{
    ((Voyage *)job->input)->n_done++;
    ((Voyage *)job->input)->n_errors += job->error != NULL;
}

static void test_running_search_gives_up(void)
{
    static const JobKind when_told = {search_when_told, .done = count_done};
    static const JobKind for_ever = {search_for_ever, .done = count_done, .title = "Searching",
                                     .stopping = STOP_DISCARDS};
    g_autoptr(World) world = sketch_world(2, "............");
    sketch_ship(world, 0, 0, CAPTAIN, "caravel");
    world_finish(world);
    g_autoptr(GAsyncQueue) begun = g_async_queue_new();
    g_autoptr(GAsyncQueue) may_search = g_async_queue_new();
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    Voyage voyage = {begun, may_search, 0, 0, 0};
    Job job = {.kind = &when_told, .cancellable = cancellable, .input = &voyage, .shown = shown};
    shown->world = world;
    Scheduler *scheduler = scheduler_new(1, progress);

    scheduler_submit(scheduler, job);
    g_async_queue_pop(begun);
    g_cancellable_cancel(cancellable);
    g_async_queue_push(may_search, &voyage);

    /* The same planner serves the next job in full. */
    job.cancellable = NULL;
    scheduler_submit(scheduler, job);
    g_async_queue_pop(begun);
    g_assert_cmpint(voyage.n_found, ==, 0);
    g_async_queue_push(may_search, &voyage);
    while (!scheduler_is_idle(scheduler))
        g_main_context_iteration(NULL, TRUE);
    g_assert_cmpint(voyage.n_found, ==, 1);

    /* One that takes long is shown, and comes back with an error once the player stops it. */
    job.kind = &for_ever;
    scheduler_submit(scheduler, job);
    g_async_queue_pop(begun);
    while (!progress->shown)
        g_main_context_iteration(NULL, TRUE);
    g_assert_true(progress->can_stop);
    lotse_progress_stop(progress);
    while (!scheduler_is_idle(scheduler))
        g_main_context_iteration(NULL, TRUE);
    g_assert_false(progress->shown);
    g_assert_cmpint(voyage.n_errors, ==, 1);

    /* Closing waits neither for the running search nor for the one behind it. */
    scheduler_submit(scheduler, job);
    scheduler_submit(scheduler, job);
    g_async_queue_pop(begun);
    lotse_progress_close(progress);
    scheduler_abandon(scheduler);
    while (g_main_context_iteration(NULL, FALSE))
        continue;
    g_assert_cmpint(g_async_queue_length(begun), ==, 0);
    g_assert_cmpint(voyage.n_done, ==, 2);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    progress = g_object_new(LOTSE_TYPE_PROGRESS, NULL);
    shown = g_atomic_rc_box_new0(LoadedAtlas);
    g_test_add_func("/scheduler/most-urgent-first", test_most_urgent_first);
    g_test_add_func("/scheduler/running-search-gives-up", test_running_search_gives_up);
    return g_test_run();
}
