#include "ui/model/plan-book.h"

#include "data/orders/standing.h"
#include "ui/model/signals.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE(LotsePlanBook, lotse_plan_book, G_TYPE_OBJECT)

static guint changed_signal, loaded_signal, saved_signal, removed_signal, replanned_signal;

/* One call of the book, with those arguments and results that it has. */
typedef struct Call Call;
struct Call {
    void (*run)(Call *call, GError **error);       /* on the worker */
    void (*done)(LotsePlanBook *self, Call *call); /* if it succeeded; may be NULL */
    Job *job;                                      /* from when it runs */
    Book *book;
    GHashTable *stale; /* units */
    GPtrArray *plans, *revisions;
    GArray *units;
    char *name;
    Replan replan;
    guint n_all; /* that are to be replanned */

    Review *review;
    GStrv route_names;
};

static void call_free(gpointer data)
{
    Call *call = data;
    g_clear_pointer(&call->stale, g_hash_table_unref);
    g_clear_pointer(&call->plans, g_ptr_array_unref);
    g_clear_pointer(&call->revisions, g_ptr_array_unref);
    g_clear_pointer(&call->units, g_array_unref);
    g_clear_pointer(&call->review, review_unref);
    g_strfreev(call->route_names);
    g_free(call->name);
    g_free(call);
}

/* Returns how many plans a repair would change. */
static int add_troubled_plans(LotsePlanBook *self)
{
    int n_repairable = 0;
    for (guint i = 0; i < self->review->statuses->len; i++) {
        const PlanStatus *status = self->review->statuses->pdata[i];
        gpointer unit = GINT_TO_POINTER(status->unit);
        bool can_repair = lotse_plan_book_can_repair(self, status);
        n_repairable += can_repair;
        if (plan_transport_hunger(status) ||
            prospect_needs_attention(review_prospect(self->review, status)))
            g_hash_table_insert(self->troubled, unit, GINT_TO_POINTER(SEVERITY_ERROR));
        else if (can_repair && !g_hash_table_contains(self->troubled, unit))
            g_hash_table_insert(self->troubled, unit, GINT_TO_POINTER(SEVERITY_WARNING));
    }
    return n_repairable;
}

static void announce(LotsePlanBook *self)
{
    g_hash_table_unref(self->troubled);
    self->troubled = g_hash_table_new(NULL, NULL);
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, self->checker->gravest);
    for (gpointer unit, finding; g_hash_table_iter_next(&iter, &unit, &finding);)
        g_hash_table_insert(self->troubled, unit, GINT_TO_POINTER(((Finding *)finding)->severity));
    int n_repairable = add_troubled_plans(self);
    g_object_set(self, "n-repairable", n_repairable, "n-troubled",
                 (int)g_hash_table_size(self->troubled), "busy", self->jobs.length > 0, NULL);
    g_signal_emit(self, changed_signal, 0);
}

static void run_call(Job *job)
{
    Call *call = job->input;
    Book *book = call->book;
    call->job = job;
    if (!book->review && !book_review(book, REVIEW_RECORD, &job->error))
        return;
    if (call->run)
        call->run(call, &job->error);
    call->review = review_ref(book->review);
    call->route_names = named_route_names(book->atlas, NULL);
}

static void take_call(gpointer owner, Job *job)
{
    LotsePlanBook *self = owner;
    Call *call = job->input;
    g_queue_remove(&self->jobs, job);
    if (call->book == self->book && call->review && call->route_names) {
        review_unref(self->review);
        g_strfreev(self->route_names);
        self->review = g_steal_pointer(&call->review);
        self->route_names = g_steal_pointer(&call->route_names);
    }
    announce(self);
    bool failed = lotse_session_report_failure(self->session, job->error);
    if (!failed && call->done)
        call->done(self, call);
}

static const JobKind loading = {run_call, take_call, call_free, .title = N_("Checking the plans…")};
static const JobKind editing = {run_call, take_call, call_free, .title = N_("Saving…"),
                                .stopping = STOP_ROLLS_BACK};
static const JobKind replanning = {run_call, take_call, call_free, .title = N_("Searching…"),
                                   .stopping = STOP_KEEPS};

/* The job has no cancellable, since an edit must reach the atlas whatever is shown by then. */
static void schedule(LotsePlanBook *self, const JobKind *kind, Call call)
{
    call.book = self->book;
    g_queue_push_tail(&self->jobs, lotse_session_store(self->session, kind, self, NULL,
                                                       g_memdup2(&call, sizeof call)));
    announce(self);
}

static void save(Call *call, GError **error)
{
    book_save(call->book, call->plans, error);
}

static void saved(LotsePlanBook *self, Call *call)
{
    g_signal_emit(self, saved_signal, 0, call->plans);
}

static void kept(LotsePlanBook *self, Call *call)
{
    guint n = call->plans->len;
    g_autofree char *message = g_strdup_printf(ngettext("%u plan kept", "%u plans kept", n), n);
    saved(self, call);
    lotse_session_tell(self->session, (Toast){.message = message});
}

static Call saving(GPtrArray *plans, void (*done)(LotsePlanBook *self, Call *call))
{
    Call call = {save, done, .stale = g_hash_table_new(NULL, NULL), .plans = plan_array_new()};
    for (guint i = 0; i < plans->len; i++) {
        Plan *plan = plans->pdata[i];
        g_hash_table_add(call.stale, GINT_TO_POINTER(plan->request->unit));
        g_ptr_array_add(call.plans, plan_ref(plan));
    }
    return call;
}

void lotse_plan_book_save(LotsePlanBook *self, GPtrArray *plans)
{
    schedule(self, &editing, saving(plans, saved));
}

void lotse_plan_book_keep(LotsePlanBook *self, GPtrArray *plans)
{
    schedule(self, &editing, saving(plans, kept));
}

static void remove_plans(Call *call, GError **error)
{
    call->plans = book_remove(call->book, call->units, error);
}

static void removed(LotsePlanBook *self, Call *call)
{
    if (!self->book || call->book->atlas != self->book->atlas ||
        call->book->world->faction != self->book->world->faction)
        return;
    g_clear_pointer(&self->removed, g_ptr_array_unref);
    self->removed = g_ptr_array_ref(call->plans);
    g_signal_emit(self, removed_signal, 0, call->plans);
}

void lotse_plan_book_remove(LotsePlanBook *self, GArray *units)
{
    schedule(
        self, &editing,
        (Call){remove_plans, removed, .stale = id_set_new(units), .units = g_array_copy(units)});
}

static void restored(LotsePlanBook *self, Call *call)
{
    g_clear_pointer(&self->removed, g_ptr_array_unref);
    saved(self, call);
}

void lotse_plan_book_restore(LotsePlanBook *self)
{
    if (self->removed)
        schedule(self, &editing, saving(self->removed, restored));
}

static void adopt(Call *call, GError **error)
{
    call->revisions = book_adopt(call->book, call->units, error);
}

static void adopted(LotsePlanBook *self, Call *call)
{
    g_autoptr(GPtrArray) plans = revisions_plans(call->revisions);
    guint n = plans->len;
    g_autofree char *message =
        g_strdup_printf(ngettext("%u ROUTE adopted", "%u ROUTEs adopted", n), n);
    if (n == call->revisions->len)
        lotse_session_tell(self->session, (Toast){.message = message});
    else if (call->book == self->book)
        g_signal_emit(self, replanned_signal, 0, call->revisions);
}

void lotse_plan_book_adopt(LotsePlanBook *self, GArray *units)
{
    schedule(self, &editing, (Call){adopt, adopted, .units = g_array_copy(units)});
}

static bool note_progress(guint n_left, gpointer data)
{
    Call *call = data;
    call->n_all = MAX(call->n_all, n_left);
    job_report(
        call->job, 1 - (double)n_left / MAX(call->n_all, 1),
        g_strdup_printf(ngettext("Replanning, %u to go", "Replanning, %u to go", n_left), n_left));
    return !g_cancellable_is_cancelled(call->job->stop);
}

static void replan_plans(Call *call, GError **error)
{
    call->replan.units = call->units;
    call->replan.proceed = note_progress;
    call->replan.data = call;
    call->revisions = book_replan(call->book, &call->replan, error);
}

static void replanned(LotsePlanBook *self, Call *call)
{
    if (call->book != self->book)
        return;
    for (guint i = 0; call->units && i < call->units->len; i++) {
        Id unit = g_array_index(call->units, Id, i);
        if (!review_find(self->review, unit))
            revisions_add(call->revisions, unit, NULL, g_strdup(_("It has no plan.")));
    }
    if (call->revisions->len > 0)
        g_signal_emit(self, replanned_signal, 0, call->revisions);
    else if (!g_cancellable_is_cancelled(call->job->stop))
        lotse_session_tell(self->session, (Toast){.message = _("No plan needed changing")});
}

void lotse_plan_book_replan(LotsePlanBook *self, Replan replan)
{
    Call call = {replan_plans, replanned, .replan = replan};
    call.units = replan.units ? g_array_copy((GArray *)replan.units) : NULL;
    call.stale = replan.units ? id_set_new(replan.units) : g_hash_table_new(NULL, NULL);
    for (guint i = 0; !replan.units && i < self->review->statuses->len; i++) {
        const PlanStatus *status = self->review->statuses->pdata[i];
        if (replan.reason != REPLAN_REPAIR || lotse_plan_book_can_repair(self, status))
            g_hash_table_add(call.stale, GINT_TO_POINTER(status->unit));
    }
    schedule(self, &replanning, call);
}

static void stop_replanning(LotsePlanBook *self)
{
    for (GList *link = self->jobs.head; link; link = link->next)
        if (((Job *)link->data)->kind == &replanning)
            g_cancellable_cancel(((Job *)link->data)->stop);
}

static void name_route(Call *call, GError **error)
{
    const Plan *plan = call->plans->pdata[0];
    named_route_save(call->book->atlas, call->book->world, call->name, plan->request, plan->route,
                     error);
}

void lotse_plan_book_name_route(LotsePlanBook *self, const char *name, const Request *request,
                                Route *route)
{
    GPtrArray *plans = plan_array_new();
    g_ptr_array_add(plans, plan_assemble(NULL, request_copy(request), route_ref(route)));
    schedule(self, &editing, (Call){name_route, .name = g_strdup(name), .plans = plans});
}

static void forget_route(Call *call, GError **error)
{
    named_route_remove(call->book->atlas, call->name, error);
}

void lotse_plan_book_forget_route(LotsePlanBook *self, const char *name)
{
    schedule(self, &editing, (Call){forget_route, .name = g_strdup(name)});
}

static void seek_faster_ways(Job *job)
{
    const GPtrArray *statuses = job->input;
    job->result = g_hash_table_new_full(NULL, NULL, (GDestroyNotify)plan_status_unref, g_free);
    for (guint i = 0; i < statuses->len && !g_cancellable_is_cancelled(job->cancellable); i++) {
        char *news = plan_faster_way(job->planner, statuses->pdata[i]);
        if (news)
            g_hash_table_insert(job->result, plan_status_ref(statuses->pdata[i]), news);
    }
}

static void take_faster_ways(gpointer owner, Job *job)
{
    LotsePlanBook *self = owner;
    g_hash_table_unref(self->faster_of);
    self->faster_of = g_steal_pointer(&job->result);
    announce(self);
}

static void loaded(LotsePlanBook *self, Call *call)
{
    static const JobKind kind = {seek_faster_ways, take_faster_ways,
                                 (GDestroyNotify)g_ptr_array_unref,
                                 (GDestroyNotify)g_hash_table_unref, .urgency = URGENCY_REST};
    if (call->book != self->book)
        return;
    lotse_session_search(self->session, &kind, self, self->this_world,
                         g_ptr_array_ref(self->review->statuses));
    self->is_loaded = true;
    g_signal_emit(self, loaded_signal, 0);
}

static void find_standing(Job *job)
{
    const LoadedAtlas *shown = job->shown;
    job->result = shown->book->orders ? standing_routes_after(shown->supplies->forecast)
                                      : standing_routes(shown->world);
}

static void set_standing(LotsePlanBook *self, GPtrArray *routes)
{
    g_hash_table_remove_all(self->standing_of);
    g_ptr_array_unref(self->standing);
    self->standing = routes;
    for (guint i = 0; i < routes->len; i++) {
        Route *route = routes->pdata[i];
        g_hash_table_insert(self->standing_of, GINT_TO_POINTER(route->unit), route);
    }
    announce(self);
}

static void take_standing(gpointer owner, Job *job)
{
    set_standing(owner, g_steal_pointer(&job->result));
}

static void follow_world(LotsePlanBook *self, const WorldChange *change)
{
    static const JobKind kind = {find_standing, take_standing, NULL,
                                 (GDestroyNotify)g_ptr_array_unref, .urgency = URGENCY_IN_VIEW};
    const LoadedAtlas *shown = self->session->loaded;
    jobs_supersede(&self->this_world);
    self->is_loaded = false;
    g_hash_table_remove_all(self->faster_of);
    if (!world_change_keeps_turn(*change))
        stop_replanning(self);
    if (*change == WORLD_REPLACED)
        g_clear_pointer(&self->removed, g_ptr_array_unref);
    self->book = shown->book;
    /* Until they are assessed anew, no plan may pass for sound. */
    review_unref(self->review);
    self->review = review_new_empty();
    set_standing(self, g_ptr_array_new());
    if (!self->book)
        return;

    schedule(self, &loading, (Call){.done = loaded});
    lotse_session_search(self->session, &kind, self, self->this_world, NULL);
}

PlanStatus *lotse_plan_book_find(LotsePlanBook *self, Id unit)
{
    return review_find(self->review, unit);
}

Route *lotse_plan_book_find_standing(LotsePlanBook *self, Id unit)
{
    return g_hash_table_lookup(self->standing_of, GINT_TO_POINTER(unit));
}

const Prospect *lotse_plan_book_find_prospect(LotsePlanBook *self, Id unit)
{
    const PlanStatus *status = review_find(self->review, unit);
    return status ? review_prospect(self->review, status) : NULL;
}

const char *lotse_plan_book_find_faster(LotsePlanBook *self, Id unit)
{
    return g_hash_table_lookup(self->faster_of, review_find(self->review, unit));
}

bool lotse_plan_book_can_repair(LotsePlanBook *self, const PlanStatus *status)
{
    return (plan_needs_repair(status) || g_hash_table_contains(self->faster_of, status)) &&
           !lotse_plan_book_is_stale(self, status->unit);
}

bool lotse_plan_book_is_stale(LotsePlanBook *self, Id unit)
{
    for (GList *link = self->jobs.head; link; link = link->next) {
        const Call *call = ((Job *)link->data)->input;
        if (call->stale && g_hash_table_contains(call->stale, GINT_TO_POINTER(unit)))
            return true;
    }
    return false;
}

static void lotse_plan_book_finalize(GObject *object)
{
    LotsePlanBook *self = LOTSE_PLAN_BOOK(object);
    jobs_cancel(&self->this_world);
    g_clear_pointer(&self->removed, g_ptr_array_unref);
    g_queue_clear(&self->jobs);
    g_hash_table_unref(self->troubled);
    review_unref(self->review);
    g_ptr_array_unref(self->standing);
    g_strfreev(self->route_names);
    g_hash_table_unref(self->standing_of);
    g_hash_table_unref(self->faster_of);
    G_OBJECT_CLASS(lotse_plan_book_parent_class)->finalize(object);
}

static void lotse_plan_book_class_init(LotsePlanBookClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = lotse_plan_book_finalize;
    property_new(klass, "n-repairable", LotsePlanBook, n_repairable);
    property_new(klass, "n-troubled", LotsePlanBook, n_troubled);
    property_new(klass, "busy", LotsePlanBook, busy);
    changed_signal = signal_new(klass, "changed");
    loaded_signal = signal_new(klass, "loaded");
    saved_signal = signal_new_with_pointer(klass, "saved");
    removed_signal = signal_new_with_pointer(klass, "removed");
    replanned_signal = signal_new_with_pointer(klass, "replanned");
}

static void lotse_plan_book_init(LotsePlanBook *self)
{
    self->review = review_new_empty();
    self->standing = g_ptr_array_new();
    self->troubled = g_hash_table_new(NULL, NULL);
    self->route_names = g_new0(char *, 1);
    self->standing_of = g_hash_table_new(NULL, NULL);
    self->faster_of = g_hash_table_new(NULL, NULL);
}

LotsePlanBook *lotse_plan_book_new(LotseSession *session, LotseChecker *checker)
{
    LotsePlanBook *self = g_object_new(LOTSE_TYPE_PLAN_BOOK, NULL);
    self->session = session;
    self->checker = checker;
    signal_listen(checker, "changed", announce, self);
    signal_listen(session, "world-changed", follow_world, self);
    return self;
}
