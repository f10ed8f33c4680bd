#include "ui/model/replanner.h"

#include "ui/model/signals.h"

#include <glib/gi18n.h>

enum {
    NO_CONDITION = -1,
};

struct _LotseReplanner {
    GObject parent;
    LotseSession *session;
    LotsePlanBook *book;
    GCancellable *cancellable;
    GHashTable *waiting; /* by unit, the Revision that is not done yet */
    guint n_left;
    GPtrArray *outcomes;
};

G_DEFINE_FINAL_TYPE(LotseReplanner, lotse_replanner, G_TYPE_OBJECT)

static guint finished_signal;

/* One plan, or the plans of one fleet. */
typedef struct {
    GPtrArray *all;     /* every PlanStatus */
    GPtrArray *members; /* those to work out again */
    GPtrArray *chosen;  /* those of them that the player asked for */
    int condition;      /* NO_CONDITION for a repair */
    Mode mode;
} Revision;

static void revision_free(gpointer data)
{
    Revision *revision = data;
    g_ptr_array_unref(revision->chosen);
    g_ptr_array_unref(revision->members);
    g_ptr_array_unref(revision->all);
    g_free(revision);
}

static void outcome_free(gpointer data)
{
    Outcome *outcome = data;
    g_clear_pointer(&outcome->plan, plan_unref);
    g_free(outcome->message);
    g_free(outcome);
}

static void add_outcome(GPtrArray *outcomes, const PlanStatus *before, Plan *after, char *message)
{
    Outcome *outcome = g_new(Outcome, 1);
    outcome->unit = before->unit;
    outcome->plan = after ? plan_ref(after) : NULL;
    outcome->message = message;
    g_ptr_array_add(outcomes, outcome);
}

static void repair(Job *job, const Revision *revision)
{
    g_autoptr(GPtrArray) repairs =
        plans_repair(job->planner, revision->all, revision->chosen->pdata[0]);
    for (guint i = 0; i < repairs->len; i++) {
        const Repair *done = repairs->pdata[i];
        add_outcome(job->result, done->before, done->after, g_strdup(done->message));
    }
}

static GPtrArray *plan_anew(Job *job, const Revision *revision, const GPtrArray *requests)
{
    const Plan *first = ((PlanStatus *)revision->members->pdata[0])->plan;
    if (first->fleet) {
        g_autoptr(GPtrArray) others = plans_routes_outside(revision->all, requests);
        g_autoptr(GPtrArray) routes =
            fleet_plan(job->planner, requests, &first->terms, others, &job->error);
        return routes ? plans_of_fleet(job->world, requests, routes, &first->terms) : NULL;
    }
    g_autoptr(Route) route = planner_route(job->planner, requests->pdata[0], NULL, &job->error);
    if (!route)
        return NULL;
    GPtrArray *plans = plan_array_new();
    g_ptr_array_add(plans, plan_new(job->world, requests->pdata[0], route));
    return plans;
}

static char *compare_arrivals(const Plan *before, const Plan *after)
{
    int32_t old = route_arrival_turn(before->route), new = route_arrival_turn(after->route);
    return old == new ? g_strdup_printf(_("It still arrives in turn %d."), new)
                      : g_strdup_printf(_("It arrives in turn %d instead of %d."), new, old);
}

static void change_condition(Job *job, const Revision *revision)
{
    g_autoptr(GPtrArray) requests = request_array_new();
    for (guint i = 0; i < revision->members->len; i++) {
        const PlanStatus *status = revision->members->pdata[i];
        Request *request = request_copy(status->request);
        if (g_ptr_array_find(revision->chosen, status, NULL))
            request->modes[revision->condition] = revision->mode;
        g_ptr_array_add(requests, request);
    }
    g_autoptr(GPtrArray) plans = plan_anew(job, revision, requests);
    for (guint i = 0; i < revision->members->len; i++) {
        const PlanStatus *before = revision->members->pdata[i];
        Plan *after = plans ? plans->pdata[i] : NULL;
        add_outcome(job->result, before, after,
                    after ? compare_arrivals(before->plan, after) : g_strdup(job->error->message));
    }
}

static void revise(Job *job)
{
    const Revision *revision = job->input;
    job->result = g_ptr_array_new_with_free_func(outcome_free);
    if (revision->condition == NO_CONDITION)
        repair(job, revision);
    else
        change_condition(job, revision);
}

/* Returns whether all members were still waiting for this revision. */
static bool release_members(LotseReplanner *self, const Revision *revision)
{
    guint n_waiting = 0;
    for (guint i = 0; i < revision->members->len; i++) {
        Id unit = ((PlanStatus *)revision->members->pdata[i])->unit;
        if (g_hash_table_lookup(self->waiting, GINT_TO_POINTER(unit)) != revision)
            continue;
        g_hash_table_remove(self->waiting, GINT_TO_POINTER(unit));
        lotse_plan_book_set_stale(self->book, unit, false);
        n_waiting++;
    }
    return n_waiting == revision->members->len;
}

static void save_outcomes(LotseReplanner *self, GPtrArray *outcomes)
{
    g_autoptr(GPtrArray) plans = g_ptr_array_new();
    for (guint i = 0; i < outcomes->len; i++) {
        Plan *plan = ((Outcome *)outcomes->pdata[i])->plan;
        if (plan)
            g_ptr_array_add(plans, plan);
    }
    lotse_plan_book_save(self->book, plans);
    g_ptr_array_extend_and_steal(self->outcomes, outcomes);
}

static void take_outcomes(gpointer owner, Job *job)
{
    LotseReplanner *self = owner;
    if (release_members(self, job->input))
        save_outcomes(self, g_steal_pointer(&job->result));
    if (--self->n_left == 0)
        lotse_replanner_cancel(self);
}

/* What the player does to a plan in the meantime stands. */
static void yield_to_edit(LotseReplanner *self, const Id *unit)
{
    g_hash_table_remove(self->waiting, GINT_TO_POINTER(*unit));
}

static GPtrArray *fleet_of(const GPtrArray *statuses, PlanStatus *status)
{
    GPtrArray *members = g_ptr_array_new();
    if (!status->plan->fleet)
        g_ptr_array_add(members, status);
    for (guint i = 0; status->plan->fleet && i < statuses->len; i++) {
        PlanStatus *other = statuses->pdata[i];
        if (other->plan->fleet == status->plan->fleet && other->request)
            g_ptr_array_add(members, other);
    }
    return members;
}

static bool any_is_stale(LotseReplanner *self, const GPtrArray *statuses)
{
    for (guint i = 0; i < statuses->len; i++)
        if (lotse_plan_book_is_stale(self->book, ((PlanStatus *)statuses->pdata[i])->unit))
            return true;
    return false;
}

static void submit(LotseReplanner *self, PlanStatus *status, GHashTable *chosen, Revision wish)
{
    static const JobKind kind = {revise, take_outcomes, revision_free,
                                 (GDestroyNotify)g_ptr_array_unref};
    GPtrArray *all = lotse_plan_book_get_statuses(self->book);
    g_autoptr(GPtrArray) members = fleet_of(all, status);
    if (any_is_stale(self, members))
        return;
    Revision *revision = g_memdup2(&wish, sizeof wish);
    revision->all = g_ptr_array_ref(all);
    revision->members = g_ptr_array_ref(members);
    revision->chosen = g_ptr_array_new();
    for (guint i = 0; i < members->len; i++) {
        PlanStatus *member = members->pdata[i];
        if (g_hash_table_contains(chosen, member))
            g_ptr_array_add(revision->chosen, member);
        g_hash_table_insert(self->waiting, GINT_TO_POINTER(member->unit), revision);
        lotse_plan_book_set_stale(self->book, member->unit, true);
    }
    self->n_left++;
    lotse_session_search(
        self->session, lotse_plan_book_urgency(self->book, status),
        (Job){.kind = &kind, .owner = self, .cancellable = self->cancellable, .input = revision});
}

static bool would_change(LotseReplanner *self, const PlanStatus *status, const Revision *revision)
{
    if (revision->condition == NO_CONDITION)
        return lotse_plan_book_can_repair(self->book, status);
    return status->request && status->request->modes[revision->condition] != revision->mode;
}

static void revise_plans(LotseReplanner *self, const GArray *units, Revision revision)
{
    const GPtrArray *statuses = lotse_plan_book_get_statuses(self->book);
    g_autoptr(GHashTable) chosen = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) named = g_hash_table_new(NULL, NULL);
    for (guint i = 0; units && i < units->len; i++)
        g_hash_table_add(named, GINT_TO_POINTER(g_array_index(units, Id, i)));
    for (guint i = 0; i < statuses->len; i++) {
        PlanStatus *status = statuses->pdata[i];
        if ((!units || g_hash_table_contains(named, GINT_TO_POINTER(status->unit))) &&
            would_change(self, status, &revision))
            g_hash_table_add(chosen, status);
    }
    for (guint i = 0; i < statuses->len; i++) {
        PlanStatus *status = statuses->pdata[i];
        if (g_hash_table_contains(chosen, status) &&
            !lotse_plan_book_is_stale(self->book, status->unit))
            submit(self, status, chosen, revision);
    }
    if (self->n_left == 0)
        lotse_session_tell(self->session, (Toast){.message = _("No plan needed changing")});
}

void lotse_replanner_repair(LotseReplanner *self, const GArray *units)
{
    revise_plans(self, units, (Revision){.condition = NO_CONDITION});
}

void lotse_replanner_set_condition(LotseReplanner *self, const GArray *units, int condition,
                                   Mode mode)
{
    revise_plans(self, units, (Revision){.condition = condition, .mode = mode});
}

guint lotse_replanner_count_left(LotseReplanner *self)
{
    return self->n_left;
}

static void mark_waiting(LotseReplanner *self, bool stale)
{
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, self->waiting);
    for (gpointer unit; g_hash_table_iter_next(&iter, &unit, NULL);)
        lotse_plan_book_set_stale(self->book, GPOINTER_TO_INT(unit), stale);
}

static void drop_work(LotseReplanner *self)
{
    jobs_supersede(&self->cancellable);
    self->n_left = 0;
    mark_waiting(self, false);
    g_hash_table_remove_all(self->waiting);
    g_ptr_array_unref(self->outcomes);
    self->outcomes = g_ptr_array_new_with_free_func(outcome_free);
}

void lotse_replanner_cancel(LotseReplanner *self)
{
    g_autoptr(GPtrArray) outcomes = g_ptr_array_ref(self->outcomes);
    drop_work(self);
    if (outcomes->len > 0)
        g_signal_emit(self, finished_signal, 0, outcomes);
}

/* Within a turn the work goes on, since the book assesses what it saves in the newest world. */
static void follow_world(LotseReplanner *self, const WorldChange *change)
{
    if (*change == WORLD_AMENDED)
        mark_waiting(self, true);
    else
        drop_work(self);
}

static void lotse_replanner_finalize(GObject *object)
{
    LotseReplanner *self = LOTSE_REPLANNER(object);
    jobs_cancel(&self->cancellable);
    g_hash_table_unref(self->waiting);
    g_ptr_array_unref(self->outcomes);
    G_OBJECT_CLASS(lotse_replanner_parent_class)->finalize(object);
}

static void lotse_replanner_class_init(LotseReplannerClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = lotse_replanner_finalize;
    finished_signal = signal_new_with_pointer(klass, "finished");
}

static void lotse_replanner_init(LotseReplanner *self)
{
    self->cancellable = g_cancellable_new();
    self->waiting = g_hash_table_new(NULL, NULL);
    self->outcomes = g_ptr_array_new_with_free_func(outcome_free);
}

LotseReplanner *lotse_replanner_new(LotseSession *session, LotsePlanBook *book)
{
    LotseReplanner *self = g_object_new(LOTSE_TYPE_REPLANNER, NULL);
    self->session = session;
    self->book = book;
    signal_listen(session, "world-changed", follow_world, self);
    signal_listen(book, "editing", yield_to_edit, self);
    return self;
}
