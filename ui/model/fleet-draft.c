#include "ui/model/fleet-draft.h"

#include "ui/model/draft.h"
#include "ui/model/signals.h"

struct _LotseFleetDraft {
    GObject parent;
    LotseSession *session;
    LotsePlanBook *book;
    GCancellable *planning;
    bool awaits_book; /* without the saved plans, the fleet could not keep clear of them */
    FleetDraftState state;
};

G_DEFINE_FINAL_TYPE(LotseFleetDraft, lotse_fleet_draft, G_TYPE_OBJECT)

static guint changed_signal;

typedef struct {
    GPtrArray *requests, *statuses;
    FleetTerms terms;
    GPtrArray *obstacles; /* the worker adds one or NULL for each request, if the fleet fails */
} FleetOrder;

static void fleet_order_free(gpointer data)
{
    FleetOrder *order = data;
    g_ptr_array_unref(order->requests);
    g_ptr_array_unref(order->statuses);
    g_ptr_array_unref(order->obstacles);
    g_free(order);
}

static Member *member_at(LotseFleetDraft *self, guint index)
{
    return &g_array_index(self->state.members, Member, index);
}

static GPtrArray *copy_requests(LotseFleetDraft *self)
{
    GPtrArray *requests = request_array_new();
    for (guint i = 0; i < self->state.members->len; i++)
        g_ptr_array_add(requests, request_copy(member_at(self, i)->request));
    return requests;
}

static void set_outcome(LotseFleetDraft *self, GPtrArray *routes, const GError *error)
{
    FleetDraftState *state = &self->state;
    g_clear_pointer(&state->routes, g_ptr_array_unref);
    g_free(state->reason);
    state->routes = routes;
    state->reason = error ? g_strdup(error->message) : NULL;
    state->week = MIN(state->week, lotse_fleet_draft_count_weeks(self));
    g_signal_emit(self, changed_signal, 0);
}

static void plan_fleet(Job *job)
{
    const FleetOrder *order = job->input;
    job->result = plans_route_fleet(job->planner, order->statuses, order->requests, &order->terms,
                                    &job->error);
    if (job->result || order->requests->len > FLEET_MAX)
        return;
    for (guint i = 0; i < order->requests->len && !g_cancellable_is_cancelled(job->cancellable);
         i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(Route) alone =
            planner_route(job->planner, order->requests->pdata[i], NULL, &error);
        g_ptr_array_add(order->obstacles, alone ? NULL : g_strdup(error->message));
    }
}

static void take_routes(gpointer owner, Job *job)
{
    LotseFleetDraft *self = owner;
    const FleetOrder *order = job->input;
    self->state.busy = false;
    for (guint i = 0; i < order->obstacles->len; i++)
        member_at(self, i)->obstacle = g_steal_pointer(&order->obstacles->pdata[i]);
    set_outcome(self, g_steal_pointer(&job->result), job->error);
}

static void replan(LotseFleetDraft *self)
{
    static const JobKind kind = {plan_fleet, take_routes, fleet_order_free,
                                 (GDestroyNotify)g_ptr_array_unref};
    FleetDraftState *state = &self->state;
    jobs_supersede(&self->planning);
    state->saved = false;
    state->busy = state->members->len > 0;
    for (guint i = 0; i < state->members->len; i++) {
        state->busy &= member_at(self, i)->has_target;
        g_clear_pointer(&member_at(self, i)->obstacle, g_free);
    }
    if (state->busy && !self->awaits_book) {
        FleetOrder order = {copy_requests(self),
                            g_ptr_array_ref(lotse_plan_book_get_statuses(self->book)), state->terms,
                            g_ptr_array_new_with_free_func(g_free)};
        lotse_session_search(self->session, URGENCY_ACTIVE,
                             (Job){.kind = &kind,
                                   .owner = self,
                                   .cancellable = self->planning,
                                   .input = g_memdup2(&order, sizeof order)});
    }
    set_outcome(self, NULL, NULL);
}

static void disband(LotseFleetDraft *self)
{
    jobs_cancel(&self->planning);
    g_array_set_size(self->state.members, 0);
    self->state.terms = (FleetTerms){0};
    self->state.addressed = FLEET_DRAFT_EVERYONE;
    self->state.busy = false;
}

static void enlist(LotseFleetDraft *self, Request *request, bool has_target)
{
    Member member = {request, has_target, NULL};
    g_array_append_val(self->state.members, member);
}

void lotse_fleet_draft_gather(LotseFleetDraft *self, const GArray *units, const Request *model)
{
    const World *world = lotse_session_get_world(self->session);
    disband(self);
    for (guint i = 0; i < units->len; i++) {
        Id unit = g_array_index(units, Id, i);
        const PlanStatus *status = lotse_plan_book_find(self->book, unit);
        if (status && status->request) {
            enlist(self, request_copy(status->request), true);
        } else if (world_find_unit(world, unit)) {
            DraftState fresh = {.request = request_copy(model)};
            draft_state_clear(&fresh);
            draft_state_choose_unit(&fresh, unit);
            enlist(self, fresh.request, false);
        }
    }
    replan(self);
}

void lotse_fleet_draft_load(LotseFleetDraft *self, const Plan *plan)
{
    const GPtrArray *statuses = lotse_plan_book_get_statuses(self->book);
    g_autoptr(GPtrArray) routes = g_ptr_array_new_with_free_func((GDestroyNotify)route_unref);
    disband(self);
    self->state.terms = plan_terms_ahead(plan, lotse_session_get_world(self->session));
    for (guint i = 0; i < statuses->len; i++) {
        const PlanStatus *status = statuses->pdata[i];
        if (status->plan->fleet != plan->fleet || !status->request)
            continue;
        enlist(self, request_copy(status->request), true);
        if (status->remaining)
            g_ptr_array_add(routes, route_ref(status->remaining));
    }
    self->state.saved = routes->len == self->state.members->len;
    if (self->state.saved)
        set_outcome(self, g_steal_pointer(&routes), NULL);
    else
        replan(self);
}

void lotse_fleet_draft_dismiss(LotseFleetDraft *self, guint member)
{
    g_return_if_fail(member < self->state.members->len);
    g_array_remove_index(self->state.members, member);
    self->state.addressed = FLEET_DRAFT_EVERYONE;
    replan(self);
}

void lotse_fleet_draft_dismiss_hindered(LotseFleetDraft *self)
{
    for (guint i = self->state.members->len; i-- > 0;)
        if (member_at(self, i)->obstacle)
            g_array_remove_index(self->state.members, i);
    self->state.addressed = FLEET_DRAFT_EVERYONE;
    replan(self);
}

guint lotse_fleet_draft_count_hindered(LotseFleetDraft *self)
{
    guint count = 0;
    for (guint i = 0; i < self->state.members->len; i++)
        count += member_at(self, i)->obstacle != NULL;
    return count;
}

void lotse_fleet_draft_address(LotseFleetDraft *self, int member)
{
    self->state.addressed = member;
    g_signal_emit(self, changed_signal, 0);
}

void lotse_fleet_draft_set_target(LotseFleetDraft *self, Coord to)
{
    int addressed = self->state.addressed;
    for (guint i = 0; i < self->state.members->len; i++) {
        if (addressed != FLEET_DRAFT_EVERYONE && addressed != (int)i)
            continue;
        Member *member = member_at(self, i);
        /* The stops were on the way to the old target. */
        g_array_set_size(member->request->stops, 0);
        member->request->trip = TRIP_ONE_WAY;
        draft_state_set_target(&(DraftState){.request = member->request}, to);
        member->has_target = true;
    }
    self->state.addressed = FLEET_DRAFT_EVERYONE;
    replan(self);
}

void lotse_fleet_draft_set_terms(LotseFleetDraft *self, const FleetTerms *terms)
{
    self->state.terms = *terms;
    replan(self);
}

void lotse_fleet_draft_set_week(LotseFleetDraft *self, int week)
{
    self->state.week = week;
    g_signal_emit(self, changed_signal, 0);
}

GPtrArray *lotse_fleet_draft_make_plans(LotseFleetDraft *self)
{
    g_autoptr(GPtrArray) requests = copy_requests(self);
    return plans_of_fleet(lotse_session_get_world(self->session), requests, self->state.routes,
                          &self->state.terms);
}

const FleetDraftState *lotse_fleet_draft_get(LotseFleetDraft *self)
{
    return &self->state;
}

int lotse_fleet_draft_count_weeks(LotseFleetDraft *self)
{
    const GPtrArray *routes = self->state.routes;
    int weeks = 0;
    for (guint i = 0; routes && i < routes->len; i++)
        weeks = MAX(weeks, route_weeks(routes->pdata[i]));
    return weeks;
}

static void follow_world(LotseFleetDraft *self, const WorldChange *change)
{
    if (*change != WORLD_AMENDED)
        disband(self);
    self->awaits_book = true;
    replan(self);
}

static void follow_book(LotseFleetDraft *self)
{
    self->awaits_book = false;
    replan(self);
}

static void release_member(gpointer member)
{
    request_free(((Member *)member)->request);
    g_free(((Member *)member)->obstacle);
}

static void lotse_fleet_draft_finalize(GObject *object)
{
    LotseFleetDraft *self = LOTSE_FLEET_DRAFT(object);
    jobs_cancel(&self->planning);
    g_array_unref(self->state.members);
    g_clear_pointer(&self->state.routes, g_ptr_array_unref);
    g_free(self->state.reason);
    G_OBJECT_CLASS(lotse_fleet_draft_parent_class)->finalize(object);
}

static void lotse_fleet_draft_class_init(LotseFleetDraftClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = lotse_fleet_draft_finalize;
    changed_signal = signal_new(klass, "changed");
}

static void lotse_fleet_draft_init(LotseFleetDraft *self)
{
    self->state.members = g_array_new(FALSE, FALSE, sizeof(Member));
    g_array_set_clear_func(self->state.members, release_member);
    self->state.addressed = FLEET_DRAFT_EVERYONE;
}

LotseFleetDraft *lotse_fleet_draft_new(LotseSession *session, LotsePlanBook *book)
{
    LotseFleetDraft *self = g_object_new(LOTSE_TYPE_FLEET_DRAFT, NULL);
    self->session = session;
    self->book = book;
    signal_listen(session, "world-changed", follow_world, self);
    signal_listen(book, "loaded", follow_book, self);
    return self;
}
