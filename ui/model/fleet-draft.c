#include "ui/model/fleet-draft.h"

#include "ui/model/draft.h"
#include "ui/model/signals.h"

enum {
    HISTORY_MAX = 50,
};

/* What the player has decided, as one step to undo. */
typedef struct {
    GArray *members;
    FleetTerms terms;
} Decisions;

struct _LotseFleetDraft {
    GObject parent;
    LotseSession *session;
    LotsePlanBook *book;
    GCancellable *planning;
    bool awaits_book; /* without the saved plans, the fleet could not keep clear of them */
    FleetDraftState state;
    GArray *past, *future; /* Decisions */
};

G_DEFINE_FINAL_TYPE(LotseFleetDraft, lotse_fleet_draft, G_TYPE_OBJECT)

static guint changed_signal;

typedef struct {
    GArray *members; /* a copy, in which the worker notes the obstacles */
    GPtrArray *statuses;
    Supplies *supplies;
    FleetTerms terms;
} FleetOrder;

static void fleet_order_free(gpointer data)
{
    FleetOrder *order = data;
    g_clear_pointer(&order->members, g_array_unref);
    g_ptr_array_unref(order->statuses);
    supplies_unref(order->supplies);
    g_free(order);
}

static void release_member(gpointer member)
{
    request_free(((Member *)member)->request);
    g_free(((Member *)member)->obstacle);
}

/* Without their obstacles and routes. `members` may be NULL. */
static GArray *copy_members(const GArray *members)
{
    GArray *copies = g_array_new(FALSE, FALSE, sizeof(Member));
    g_array_set_clear_func(copies, release_member);
    for (guint i = 0; members && i < members->len; i++) {
        const Member *member = &g_array_index(members, Member, i);
        Member copy = {request_copy(member->request), .has_target = member->has_target};
        g_array_append_val(copies, copy);
    }
    return copies;
}

static Member *member_at(LotseFleetDraft *self, guint index)
{
    return &g_array_index(self->state.members, Member, index);
}

static bool takes_part(const Member *member)
{
    return member->has_target && !member->obstacle;
}

/* The array borrows them. */
static GPtrArray *requests_taking_part(const GArray *members)
{
    GPtrArray *requests = g_ptr_array_new();
    for (guint i = 0; i < members->len; i++)
        if (takes_part(&g_array_index(members, Member, i)))
            g_ptr_array_add(requests, g_array_index(members, Member, i).request);
    return requests;
}

/* `routes`, unless NULL, has one for each member who takes part. */
static void set_outcome(LotseFleetDraft *self, GPtrArray *routes, const GError *error)
{
    FleetDraftState *state = &self->state;
    g_clear_pointer(&state->routes, g_ptr_array_unref);
    g_free(state->reason);
    state->routes = routes;
    for (guint i = 0, used = 0; i < state->members->len; i++)
        member_at(self, i)->route =
            routes && takes_part(member_at(self, i)) ? routes->pdata[used++] : NULL;
    state->reason = error ? g_strdup(error->message) : NULL;
    state->week = MIN(state->week, lotse_fleet_draft_count_weeks(self));
    g_signal_emit(self, changed_signal, 0);
}

static void note_obstacles(const Job *job, GArray *members)
{
    for (guint i = 0; i < members->len && !g_cancellable_is_cancelled(job->cancellable); i++) {
        Member *member = &g_array_index(members, Member, i);
        if (!member->has_target)
            continue;
        g_autoptr(GError) error = NULL;
        g_autoptr(Route) alone = planner_route(job->planner, member->request, NULL, &error);
        member->obstacle = alone ? NULL : g_strdup(error->message);
    }
}

static void route_fleet(Job *job)
{
    const FleetOrder *order = job->input;
    g_autoptr(GPtrArray) all = requests_taking_part(order->members);
    job->result = plans_route_fleet(job->planner, order->statuses, all, &order->terms, &job->error);
    if (job->result || all->len > FLEET_MAX)
        return;
    note_obstacles(job, order->members);
    g_autoptr(GPtrArray) rest = requests_taking_part(order->members);
    if (rest->len == 0 || rest->len == all->len)
        return;
    g_clear_error(&job->error);
    job->result =
        plans_route_fleet(job->planner, order->statuses, rest, &order->terms, &job->error);
}

static void plan_fleet(Job *job)
{
    route_fleet(job);
    const FleetOrder *order = job->input;
    const GPtrArray *routes = job->result;
    if (!routes)
        return;
    g_autoptr(GPtrArray) requests = requests_taking_part(order->members);
    g_autoptr(GArray) journeys = g_array_new(FALSE, FALSE, sizeof(Journey));
    for (guint i = 0; i < routes->len; i++) {
        const Request *request = requests->pdata[i];
        Journey journey = {request->unit, routes->pdata[i], request->marchers, true};
        g_array_append_val(journeys, journey);
    }
    g_autoptr(Lookahead) lookahead = lookahead_new(order->supplies, journeys);
    for (guint i = 0; i < order->members->len; i++) {
        Member *member = &g_array_index(order->members, Member, i);
        const Prospect *prospect = lookahead_find(lookahead, member->request->unit);
        member->prospect = prospect ? *prospect : (Prospect){0};
    }
}

static void take_routes(gpointer owner, Job *job)
{
    LotseFleetDraft *self = owner;
    FleetOrder *order = job->input;
    self->state.busy = false;
    g_array_unref(self->state.members);
    self->state.members = g_steal_pointer(&order->members);
    set_outcome(self, g_steal_pointer(&job->result), job->error);
}

static void replan(LotseFleetDraft *self)
{
    static const JobKind kind = {plan_fleet, take_routes, fleet_order_free,
                                 (GDestroyNotify)g_ptr_array_unref};
    FleetDraftState *state = &self->state;
    jobs_supersede(&self->planning);
    state->saved = state->busy = false;
    for (guint i = 0; i < state->members->len; i++) {
        state->busy |= member_at(self, i)->has_target;
        g_clear_pointer(&member_at(self, i)->obstacle, g_free);
    }
    if (state->busy && !self->awaits_book) {
        FleetOrder order = {
            copy_members(state->members), g_ptr_array_ref(lotse_plan_book_get_statuses(self->book)),
            supplies_ref(lotse_session_get_loaded(self->session)->supplies), state->terms};
        lotse_session_search(self->session, URGENCY_ACTIVE,
                             (Job){.kind = &kind,
                                   .owner = self,
                                   .cancellable = self->planning,
                                   .input = g_memdup2(&order, sizeof order)});
    }
    set_outcome(self, NULL, NULL);
}

static void release_decisions(gpointer decisions)
{
    g_array_unref(((Decisions *)decisions)->members);
}

static void remember(LotseFleetDraft *self, GArray *history)
{
    if (history->len == HISTORY_MAX)
        g_array_remove_index(history, 0);
    Decisions present = {copy_members(self->state.members), self->state.terms};
    g_array_append_val(history, present);
}

static void begin_step(LotseFleetDraft *self)
{
    remember(self, self->past);
    g_array_set_size(self->future, 0);
}

static void go_through_history(LotseFleetDraft *self, GArray *from, GArray *to)
{
    g_return_if_fail(from->len > 0);
    remember(self, to);
    const Decisions *decisions = &g_array_index(from, Decisions, from->len - 1);
    g_array_unref(self->state.members);
    self->state.members = copy_members(decisions->members);
    self->state.terms = decisions->terms;
    self->state.addressed = FLEET_DRAFT_EVERYONE;
    g_array_set_size(from, from->len - 1);
    replan(self);
}

bool lotse_fleet_draft_can_undo(LotseFleetDraft *self)
{
    return self->past->len > 0;
}

bool lotse_fleet_draft_can_redo(LotseFleetDraft *self)
{
    return self->future->len > 0;
}

void lotse_fleet_draft_undo(LotseFleetDraft *self)
{
    go_through_history(self, self->past, self->future);
}

void lotse_fleet_draft_redo(LotseFleetDraft *self)
{
    go_through_history(self, self->future, self->past);
}

static void disband(LotseFleetDraft *self)
{
    jobs_cancel(&self->planning);
    g_array_set_size(self->past, 0);
    g_array_set_size(self->future, 0);
    g_array_set_size(self->state.members, 0);
    self->state.terms = (FleetTerms){0};
    self->state.addressed = FLEET_DRAFT_EVERYONE;
    self->state.busy = false;
}

static void enlist(LotseFleetDraft *self, Request *request, bool has_target)
{
    Member member = {request, .has_target = has_target};
    g_array_append_val(self->state.members, member);
}

void lotse_fleet_draft_gather(LotseFleetDraft *self, const GArray *units, const Request *model)
{
    const World *world = lotse_session_get_world(self->session);
    disband(self);
    for (guint i = 0; i < units->len; i++) {
        Id unit = g_array_index(units, Id, i);
        const PlanStatus *status = lotse_plan_book_find(self->book, unit);
        if (status && status->request && !status->plan->transport) {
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
    begin_step(self);
    g_array_remove_index(self->state.members, member);
    self->state.addressed = FLEET_DRAFT_EVERYONE;
    replan(self);
}

void lotse_fleet_draft_dismiss_hindered(LotseFleetDraft *self)
{
    begin_step(self);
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
    begin_step(self);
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
    begin_step(self);
    self->state.terms = *terms;
    replan(self);
}

void lotse_fleet_draft_change_conditions(LotseFleetDraft *self, const Request *before,
                                         const Request *after)
{
    begin_step(self);
    for (guint i = 0; i < self->state.members->len; i++) {
        Request *request = member_at(self, i)->request;
        for (int j = 0; j < conditions_count(); j++) {
            if (after->modes[j] != before->modes[j])
                request->modes[j] = after->modes[j];
            if (after->prices[j] != before->prices[j])
                request->prices[j] = after->prices[j];
        }
        if (after->unknown_is_sea != before->unknown_is_sea)
            request->unknown_is_sea = after->unknown_is_sea;
    }
    replan(self);
}

bool lotse_fleet_draft_sails(LotseFleetDraft *self)
{
    const World *world = lotse_session_get_world(self->session);
    for (guint i = 0; i < self->state.members->len; i++) {
        const Unit *unit = world_find_unit(world, member_at(self, i)->request->unit);
        if (!unit || !unit->ship)
            return false;
    }
    return true;
}

void lotse_fleet_draft_set_week(LotseFleetDraft *self, int week)
{
    self->state.week = week;
    g_signal_emit(self, changed_signal, 0);
}

GPtrArray *lotse_fleet_draft_make_plans(LotseFleetDraft *self)
{
    g_autoptr(GPtrArray) requests = requests_taking_part(self->state.members);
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
    if (!world_change_keeps_turn(*change))
        disband(self);
    self->awaits_book = true;
    replan(self);
}

static void follow_book(LotseFleetDraft *self)
{
    self->awaits_book = false;
    replan(self);
}

static void lotse_fleet_draft_finalize(GObject *object)
{
    LotseFleetDraft *self = LOTSE_FLEET_DRAFT(object);
    jobs_cancel(&self->planning);
    g_array_unref(self->state.members);
    g_clear_pointer(&self->state.routes, g_ptr_array_unref);
    g_free(self->state.reason);
    g_array_unref(self->past);
    g_array_unref(self->future);
    G_OBJECT_CLASS(lotse_fleet_draft_parent_class)->finalize(object);
}

static void lotse_fleet_draft_class_init(LotseFleetDraftClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = lotse_fleet_draft_finalize;
    changed_signal = signal_new(klass, "changed");
}

static void lotse_fleet_draft_init(LotseFleetDraft *self)
{
    self->past = g_array_new(FALSE, FALSE, sizeof(Decisions));
    self->future = g_array_new(FALSE, FALSE, sizeof(Decisions));
    g_array_set_clear_func(self->past, release_decisions);
    g_array_set_clear_func(self->future, release_decisions);
    self->state.members = copy_members(NULL);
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
