#include "ui/model/checker.h"

#include "data/orders/typed-orders.h"
#include "ui/model/signals.h"

G_DEFINE_FINAL_TYPE(LotseChecker, lotse_checker, G_TYPE_OBJECT)

static guint changed_signal;

static void set_check(LotseChecker *self, OrderCheck *check)
{
    OrderCheck *old = self->check;
    self->check = check;
    g_hash_table_remove_all(self->gravest);
    for (guint i = 0; check && i < check->findings->len; i++) {
        Finding *finding = &g_array_index(check->findings, Finding, i);
        const Finding *rival = lotse_checker_find(self, finding->unit);
        if (finding->unit != ID_NONE && (!rival || finding->severity < rival->severity))
            g_hash_table_insert(self->gravest, GINT_TO_POINTER(finding->unit), finding);
    }
    g_signal_emit(self, changed_signal, 0);
    g_clear_pointer(&old, order_check_free);
}

/* A finding's target is offered for planning, so only those stay to which a route leads. */
static void confirm_targets(const Job *job, OrderCheck *check)
{
    g_autoptr(Request) request = request_new();
    for (guint i = 0; i < check->findings->len; i++) {
        Finding *finding = &g_array_index(check->findings, Finding, i);
        if (!finding->has_target || g_cancellable_is_cancelled(job->cancellable))
            continue;
        request->unit = finding->unit;
        request->to = finding->target;
        g_autoptr(Route) route = planner_route(job->planner, request, NULL, NULL);
        finding->has_target = route != NULL;
    }
}

/* The book's forecast of a file leaves out what Lotse has written there, which needs checking too.
 */
static void run_check(Job *job)
{
    const LoadedAtlas *shown = job->shown;
    OrderFile *file = shown->book->orders;
    g_autoptr(Forecast) forecast = file ? forecast_of_file(shown->book->reported, file)
                                        : forecast_ref(shown->supplies->forecast);
    job->result = order_check_forecast(forecast, file);
    confirm_targets(job, job->result);
}

static void take_check(gpointer owner, Job *job)
{
    LotseChecker *self = owner;
    g_clear_object(&self->checking);
    set_check(self, g_steal_pointer(&job->result));
}

static void follow_world(LotseChecker *self, const WorldChange *change)
{
    static const JobKind kind = {run_check, take_check, NULL, (GDestroyNotify)order_check_free,
                                 .urgency = URGENCY_ACTIVE};
    const LoadedAtlas *shown = self->session->loaded;
    jobs_cancel(&self->checking);
    if (!world_change_keeps_turn(*change))
        set_check(self, NULL);
    if (shown->world && shown->world->faction != ID_NONE)
        lotse_session_search(self->session, &kind, self, jobs_supersede(&self->checking), NULL);
}

const Finding *lotse_checker_find(LotseChecker *self, Id unit)
{
    return g_hash_table_lookup(self->gravest, GINT_TO_POINTER(unit));
}

static void lotse_checker_finalize(GObject *object)
{
    LotseChecker *self = LOTSE_CHECKER(object);
    jobs_cancel(&self->checking);
    g_clear_pointer(&self->check, order_check_free);
    g_hash_table_unref(self->gravest);
    G_OBJECT_CLASS(lotse_checker_parent_class)->finalize(object);
}

static void lotse_checker_class_init(LotseCheckerClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = lotse_checker_finalize;
    changed_signal = signal_new(klass, "changed");
}

static void lotse_checker_init(LotseChecker *self)
{
    self->gravest = g_hash_table_new(NULL, NULL);
}

LotseChecker *lotse_checker_new(LotseSession *session)
{
    LotseChecker *self = g_object_new(LOTSE_TYPE_CHECKER, NULL);
    self->session = session;
    signal_listen(session, "world-changed", follow_world, self);
    return self;
}
