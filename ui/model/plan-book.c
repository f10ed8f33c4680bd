#include "ui/model/plan-book.h"

#include "data/orders/standing.h"
#include "ui/model/plan-edit.h"
#include "ui/model/signals.h"

enum {
    /* Hundreds of results may come in a second, and each change redraws the map. */
    ANNOUNCE_DELAY_MS = 100,
};

struct _LotsePlanBook {
    GObject parent;
    LotseSession *session;
    GCancellable *this_world;
    Viewport viewport;
    guint announcer;

    GPtrArray *statuses, *standing;
    GStrv route_names;
    /* Each by unit. */
    GHashTable *status_of, *standing_of, *faster_of, *stale;

    bool saving;
    GPtrArray *unsaved; /* plans that wait for the running save, to go in one transaction */
    GPtrArray *removed;
};

G_DEFINE_FINAL_TYPE(LotsePlanBook, lotse_plan_book, G_TYPE_OBJECT)

static guint changed_signal, editing_signal, reviewed_signal, loaded_signal;

static gboolean announce(gpointer data)
{
    LotsePlanBook *self = data;
    g_clear_handle_id(&self->announcer, g_source_remove);
    g_signal_emit(self, changed_signal, 0);
    return G_SOURCE_REMOVE;
}

static void announce_soon(LotsePlanBook *self)
{
    if (!self->announcer)
        self->announcer = g_timeout_add(ANNOUNCE_DELAY_MS, announce, self);
}

static void set_statuses(LotsePlanBook *self, GPtrArray *statuses)
{
    g_hash_table_remove_all(self->status_of);
    g_ptr_array_unref(self->statuses);
    self->statuses = statuses;
    for (guint i = 0; i < statuses->len; i++) {
        PlanStatus *status = statuses->pdata[i];
        g_hash_table_insert(self->status_of, GINT_TO_POINTER(status->unit), status);
    }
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
}

static void seek_faster(Job *job)
{
    g_autoptr(Route) faster = plan_faster_route(job->planner, job->input);
    job->result = faster ? plan_describe_faster(job->input, faster) : NULL;
}

static void take_faster(gpointer owner, Job *job)
{
    LotsePlanBook *self = owner;
    const PlanStatus *then = job->input;
    const PlanStatus *now = lotse_plan_book_find(self, then->unit);
    if (!job->result || !now || !now->remaining ||
        route_arrival_turn(now->remaining) != route_arrival_turn(then->remaining))
        return;
    g_hash_table_insert(self->faster_of, GINT_TO_POINTER(then->unit),
                        g_steal_pointer(&job->result));
    announce_soon(self);
}

static void seek_faster_ways(LotsePlanBook *self)
{
    static const JobKind kind = {seek_faster, take_faster, (GDestroyNotify)plan_status_unref,
                                 g_free};
    for (guint i = 0; i < self->statuses->len; i++) {
        PlanStatus *status = self->statuses->pdata[i];
        if (status->state == PLAN_ON_COURSE)
            lotse_session_search(self->session, lotse_plan_book_urgency(self, status),
                                 (Job){.kind = &kind,
                                       .owner = self,
                                       .cancellable = self->this_world,
                                       .input = plan_status_ref(status)});
    }
}

static void apply_edit(Job *job)
{
    plan_edit_apply(job->input, job->atlas, job->planner, &job->error);
}

static void end_editing(LotsePlanBook *self, Id unit)
{
    g_hash_table_remove(self->stale, GINT_TO_POINTER(unit));
    g_hash_table_remove(self->faster_of, GINT_TO_POINTER(unit));
}

/* The job has no cancellable, since an edit must reach the atlas whatever is shown by then. */
static void take_edit(gpointer owner, Job *job)
{
    LotsePlanBook *self = owner;
    PlanEdit *edit = job->input;
    lotse_session_report_failure(self->session, job->error);
    if (job->world != lotse_session_get_world(self->session))
        return;

    for (guint i = 0; edit->plans && i < edit->plans->len; i++)
        end_editing(self, ((Plan *)edit->plans->pdata[i])->request->unit);
    for (guint i = 0; edit->units && i < edit->units->len; i++)
        end_editing(self, g_array_index(edit->units, Id, i));
    if (edit->statuses)
        set_statuses(self, g_steal_pointer(&edit->statuses));
    if (edit->route_names) {
        g_strfreev(self->route_names);
        self->route_names = g_steal_pointer(&edit->route_names);
    }
    if (edit->kind == PLAN_EDIT_SAVE) {
        self->saving = false;
        lotse_plan_book_flush(self);
    }
    if (g_hash_table_size(self->stale) > 0)
        announce_soon(self);
    else
        announce(self);
    g_signal_emit(self, reviewed_signal, 0);
    if (edit->kind == PLAN_EDIT_NONE) {
        seek_faster_ways(self);
        g_signal_emit(self, loaded_signal, 0);
    }
}

static void store_edit(LotsePlanBook *self, PlanEdit edit)
{
    static const JobKind kind = {apply_edit, take_edit, (GDestroyNotify)plan_edit_free, NULL};
    lotse_session_store(
        self->session, (Job){.kind = &kind, .owner = self, .input = g_memdup2(&edit, sizeof edit)});
}

void lotse_plan_book_flush(LotsePlanBook *self)
{
    if (self->unsaved->len == 0)
        return;
    self->saving = true;
    store_edit(self, (PlanEdit){.kind = PLAN_EDIT_SAVE, .plans = self->unsaved});
    self->unsaved = plan_array_new();
}

/* No edit may overtake an earlier save. */
static void submit_edit(LotsePlanBook *self, PlanEdit edit)
{
    lotse_plan_book_flush(self);
    store_edit(self, edit);
}

static void begin_editing(LotsePlanBook *self, Id unit)
{
    g_signal_emit(self, editing_signal, 0, &unit);
    lotse_plan_book_set_stale(self, unit, true);
}

void lotse_plan_book_save(LotsePlanBook *self, GPtrArray *plans)
{
    for (guint i = 0; i < plans->len; i++) {
        Plan *plan = plans->pdata[i];
        begin_editing(self, plan->request->unit);
        g_ptr_array_add(self->unsaved, plan_ref(plan));
    }
    if (!self->saving)
        lotse_plan_book_flush(self);
}

guint lotse_plan_book_remove(LotsePlanBook *self, GArray *units)
{
    GPtrArray *plans = plan_array_new();
    for (guint i = 0; i < units->len; i++) {
        const PlanStatus *status = lotse_plan_book_find(self, g_array_index(units, Id, i));
        if (status) {
            begin_editing(self, status->unit);
            g_ptr_array_add(plans, plan_ref(status->plan));
        }
    }
    g_clear_pointer(&self->removed, g_ptr_array_unref);
    self->removed = g_ptr_array_ref(plans);
    submit_edit(self,
                (PlanEdit){.kind = PLAN_EDIT_REMOVE, .plans = plans, .units = g_array_copy(units)});
    return plans->len;
}

void lotse_plan_book_restore(LotsePlanBook *self)
{
    g_autoptr(GPtrArray) removed = g_steal_pointer(&self->removed);
    if (removed)
        lotse_plan_book_save(self, removed);
}

void lotse_plan_book_adopt(LotsePlanBook *self, GArray *units)
{
    submit_edit(self, (PlanEdit){.kind = PLAN_EDIT_ADOPT, .units = g_array_copy(units)});
}

void lotse_plan_book_name_route(LotsePlanBook *self, const char *name, const Request *request,
                                Route *route)
{
    submit_edit(self, (PlanEdit){.kind = PLAN_EDIT_NAME_ROUTE,
                                 .name = g_strdup(name),
                                 .request = request_copy(request),
                                 .route = route_ref(route)});
}

void lotse_plan_book_forget_route(LotsePlanBook *self, const char *name)
{
    submit_edit(self, (PlanEdit){.kind = PLAN_EDIT_FORGET_ROUTE, .name = g_strdup(name)});
}

static void find_standing(Job *job)
{
    job->result = standing_routes(job->world);
}

static void take_standing(gpointer owner, Job *job)
{
    set_standing(owner, g_steal_pointer(&job->result));
    announce(owner);
}

static void follow_world(LotsePlanBook *self, const WorldChange *change)
{
    static const JobKind kind = {find_standing, take_standing, NULL,
                                 (GDestroyNotify)g_ptr_array_unref};
    jobs_supersede(&self->this_world);
    g_hash_table_remove_all(self->faster_of);
    g_hash_table_remove_all(self->stale);
    self->saving = false;
    if (*change == WORLD_REPLACED)
        g_clear_pointer(&self->removed, g_ptr_array_unref);
    /* Until they are assessed anew, no plan may pass for sound. */
    set_statuses(self, g_ptr_array_new());
    set_standing(self, g_ptr_array_new());
    announce(self);
    if (!lotse_session_get_world(self->session))
        return;

    submit_edit(self, (PlanEdit){.kind = PLAN_EDIT_NONE});
    lotse_session_search(self->session, URGENCY_IN_VIEW,
                         (Job){.kind = &kind, .owner = self, .cancellable = self->this_world});
}

GPtrArray *lotse_plan_book_get_statuses(LotsePlanBook *self)
{
    return self->statuses;
}

GPtrArray *lotse_plan_book_get_standing(LotsePlanBook *self)
{
    return self->standing;
}

const char *const *lotse_plan_book_get_route_names(LotsePlanBook *self)
{
    return (const char *const *)self->route_names;
}

PlanStatus *lotse_plan_book_find(LotsePlanBook *self, Id unit)
{
    return g_hash_table_lookup(self->status_of, GINT_TO_POINTER(unit));
}

Route *lotse_plan_book_find_standing(LotsePlanBook *self, Id unit)
{
    return g_hash_table_lookup(self->standing_of, GINT_TO_POINTER(unit));
}

const char *lotse_plan_book_find_faster(LotsePlanBook *self, Id unit)
{
    return g_hash_table_lookup(self->faster_of, GINT_TO_POINTER(unit));
}

bool lotse_plan_book_can_repair(LotsePlanBook *self, const PlanStatus *status)
{
    return !lotse_plan_book_is_stale(self, status->unit) &&
           (plan_needs_repair(status) || lotse_plan_book_find_faster(self, status->unit));
}

guint lotse_plan_book_count_repairable(LotsePlanBook *self)
{
    guint count = 0;
    for (guint i = 0; i < self->statuses->len; i++)
        count += lotse_plan_book_can_repair(self, self->statuses->pdata[i]);
    return count;
}

bool lotse_plan_book_is_stale(LotsePlanBook *self, Id unit)
{
    return g_hash_table_contains(self->stale, GINT_TO_POINTER(unit));
}

void lotse_plan_book_set_stale(LotsePlanBook *self, Id unit, bool stale)
{
    if (stale)
        g_hash_table_add(self->stale, GINT_TO_POINTER(unit));
    else
        g_hash_table_remove(self->stale, GINT_TO_POINTER(unit));
    announce_soon(self);
}

void lotse_plan_book_set_viewport(LotsePlanBook *self, const Viewport *viewport)
{
    self->viewport = *viewport;
}

Urgency lotse_plan_book_urgency(LotsePlanBook *self, const PlanStatus *status)
{
    const Viewport *view = &self->viewport;
    Point point = viewport_place(view, status->at);
    bool in_view = status->at.plane == view->plane && point.x >= 0 && point.x < view->width &&
                   point.y >= 0 && point.y < view->height;
    return in_view ? URGENCY_IN_VIEW : URGENCY_REST;
}

static void lotse_plan_book_finalize(GObject *object)
{
    LotsePlanBook *self = LOTSE_PLAN_BOOK(object);
    jobs_cancel(&self->this_world);
    g_clear_handle_id(&self->announcer, g_source_remove);
    g_clear_pointer(&self->removed, g_ptr_array_unref);
    g_ptr_array_unref(self->unsaved);
    g_ptr_array_unref(self->statuses);
    g_ptr_array_unref(self->standing);
    g_strfreev(self->route_names);
    g_hash_table_unref(self->status_of);
    g_hash_table_unref(self->standing_of);
    g_hash_table_unref(self->faster_of);
    g_hash_table_unref(self->stale);
    G_OBJECT_CLASS(lotse_plan_book_parent_class)->finalize(object);
}

static void lotse_plan_book_class_init(LotsePlanBookClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = lotse_plan_book_finalize;
    changed_signal = signal_new(klass, "changed");
    editing_signal = signal_new_with_pointer(klass, "editing");
    reviewed_signal = signal_new(klass, "reviewed");
    loaded_signal = signal_new(klass, "loaded");
}

static void lotse_plan_book_init(LotsePlanBook *self)
{
    self->viewport = viewport_new(0, 0);
    self->statuses = g_ptr_array_new();
    self->standing = g_ptr_array_new();
    self->unsaved = plan_array_new();
    self->route_names = g_new0(char *, 1);
    self->status_of = g_hash_table_new(NULL, NULL);
    self->standing_of = g_hash_table_new(NULL, NULL);
    self->faster_of = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    self->stale = g_hash_table_new(NULL, NULL);
}

LotsePlanBook *lotse_plan_book_new(LotseSession *session)
{
    LotsePlanBook *self = g_object_new(LOTSE_TYPE_PLAN_BOOK, NULL);
    self->session = session;
    signal_listen(session, "world-leaving", lotse_plan_book_flush, self);
    signal_listen(session, "world-changed", follow_world, self);
    return self;
}
