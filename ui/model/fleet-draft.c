#include "ui/model/fleet-draft.h"

#include "ui/model/draft.h"
#include "ui/model/signals.h"

#include <glib/gi18n.h>

enum {
    HISTORY_MAX = 51,
};

/* What the player has decided, as one step to undo. */
typedef struct {
    GArray *members;
    FleetTerms terms;
} Decisions;

G_DEFINE_FINAL_TYPE(LotseFleetDraft, lotse_fleet_draft, G_TYPE_OBJECT)

static guint changed_signal;

typedef struct {
    GArray *members; /* a copy, in which the worker notes the obstacles */
    GPtrArray *statuses;
    FleetTerms terms;
} FleetOrder;

static void fleet_order_free(gpointer data)
{
    FleetOrder *order = data;
    g_clear_pointer(&order->members, g_array_unref);
    g_ptr_array_unref(order->statuses);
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

static void announce(LotseFleetDraft *self)
{
    g_signal_emit(self, changed_signal, 0);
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
    int weeks = 0;
    for (guint i = 0; routes && i < routes->len; i++)
        weeks = MAX(weeks, route_weeks(routes->pdata[i]));
    g_object_set(self, "busy", self->planning != NULL, "weeks", weeks, "week",
                 MIN(self->week, weeks), NULL);
    announce(self);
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
    g_autoptr(Lookahead) lookahead = lookahead_of_fleet(job->shown->supplies, requests, routes);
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
    g_clear_object(&self->planning);
    if (!g_cancellable_is_cancelled(job->stop)) {
        g_array_unref(self->state.members);
        self->state.members = g_steal_pointer(&order->members);
    }
    set_outcome(self, g_steal_pointer(&job->result), job->error);
}

static void replan(LotseFleetDraft *self)
{
    static const JobKind kind = {plan_fleet,
                                 take_routes,
                                 fleet_order_free,
                                 (GDestroyNotify)g_ptr_array_unref,
                                 .title = N_("Searching…"),
                                 .stopping = STOP_DISCARDS};
    FleetDraftState *state = &self->state;
    jobs_cancel(&self->planning);
    state->saved = false;
    for (guint i = 0; i < state->members->len; i++) {
        if (!self->planning && member_at(self, i)->has_target)
            self->planning = g_cancellable_new();
        g_clear_pointer(&member_at(self, i)->obstacle, g_free);
    }
    if (self->planning && !self->awaits_book) {
        FleetOrder order = {copy_members(state->members),
                            g_ptr_array_ref(self->book->review->statuses), state->terms};
        lotse_session_search(self->session, &kind, self, self->planning,
                             g_memdup2(&order, sizeof order));
    }
    set_outcome(self, NULL, NULL);
}

static void release_decisions(gpointer decisions)
{
    g_array_unref(((Decisions *)decisions)->members);
}

static Decisions copy_decisions(LotseFleetDraft *self)
{
    return (Decisions){copy_members(self->state.members), self->state.terms};
}

static void forget_steps(LotseFleetDraft *self)
{
    Decisions first = copy_decisions(self);
    undo_restart(&self->undo, &first);
}

static void finish_step(LotseFleetDraft *self)
{
    Decisions next = copy_decisions(self);
    undo_push(&self->undo, &next);
    replan(self);
}

static void take_up_step(gpointer owner)
{
    LotseFleetDraft *self = owner;
    const Decisions *decisions = undo_present(&self->undo);
    g_array_unref(self->state.members);
    self->state.members = copy_members(decisions->members);
    self->state.terms = decisions->terms;
    self->state.addressed = FLEET_DRAFT_EVERYONE;
    replan(self);
}

static void disband(LotseFleetDraft *self)
{
    jobs_cancel(&self->planning);
    g_array_set_size(self->state.members, 0);
    self->state.terms = (FleetTerms){0};
    self->state.addressed = FLEET_DRAFT_EVERYONE;
    forget_steps(self);
}

static void enlist(LotseFleetDraft *self, Request *request, bool has_target)
{
    Member member = {request, .has_target = has_target};
    g_array_append_val(self->state.members, member);
}

void lotse_fleet_draft_gather(LotseFleetDraft *self, const GArray *units, const Request *model)
{
    const World *world = self->session->loaded->world;
    disband(self);
    for (guint i = 0; i < units->len; i++) {
        Id unit = g_array_index(units, Id, i);
        const PlanStatus *status = lotse_plan_book_find(self->book, unit);
        if (status && status->request && plan_is_routed(status) && status->unit == unit) {
            enlist(self, request_copy(status->request), true);
        } else if (world_find_unit(world, unit)) {
            DraftState fresh = {.request = request_copy(model)};
            draft_state_clear(&fresh);
            draft_state_choose_unit(&fresh, unit);
            enlist(self, fresh.request, false);
        }
    }
    forget_steps(self);
    replan(self);
}

void lotse_fleet_draft_load(LotseFleetDraft *self, const Plan *plan)
{
    const GPtrArray *statuses = self->book->review->statuses;
    g_autoptr(GPtrArray) routes = g_ptr_array_new_with_free_func((GDestroyNotify)route_unref);
    disband(self);
    self->state.terms = plan_terms_ahead(plan, self->session->loaded->world);
    for (guint i = 0; i < statuses->len; i++) {
        const PlanStatus *status = statuses->pdata[i];
        if (status->plan->fleet != plan->fleet || !status->request)
            continue;
        enlist(self, request_copy(status->request), true);
        if (status->remaining)
            g_ptr_array_add(routes, route_ref(status->remaining));
    }
    forget_steps(self);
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
    finish_step(self);
}

void lotse_fleet_draft_dismiss_hindered(LotseFleetDraft *self)
{
    for (guint i = self->state.members->len; i-- > 0;)
        if (member_at(self, i)->obstacle)
            g_array_remove_index(self->state.members, i);
    self->state.addressed = FLEET_DRAFT_EVERYONE;
    finish_step(self);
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
    announce(self);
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
    finish_step(self);
}

void lotse_fleet_draft_set_terms(LotseFleetDraft *self, const FleetTerms *terms)
{
    self->state.terms = *terms;
    finish_step(self);
}

void lotse_fleet_draft_change_conditions(LotseFleetDraft *self, const Request *before,
                                         const Request *after)
{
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
    finish_step(self);
}

bool lotse_fleet_draft_sails(LotseFleetDraft *self)
{
    const World *world = self->session->loaded->world;
    for (guint i = 0; i < self->state.members->len; i++) {
        const Unit *unit = world_find_unit(world, member_at(self, i)->request->unit);
        if (!unit || !unit->ship)
            return false;
    }
    return true;
}

GPtrArray *lotse_fleet_draft_make_plans(LotseFleetDraft *self)
{
    g_autoptr(GPtrArray) requests = requests_taking_part(self->state.members);
    return plans_of_fleet(self->session->loaded->world, requests, self->state.routes,
                          &self->state.terms);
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
    g_array_unref(self->undo.steps);
    G_OBJECT_CLASS(lotse_fleet_draft_parent_class)->finalize(object);
}

static void lotse_fleet_draft_class_init(LotseFleetDraftClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = lotse_fleet_draft_finalize;
    property_new(klass, "busy", LotseFleetDraft, busy);
    property_new(klass, "weeks", LotseFleetDraft, weeks);
    property_new(klass, "week", LotseFleetDraft, week);
    changed_signal = signal_new(klass, "changed");
}

static void lotse_fleet_draft_init(LotseFleetDraft *self)
{
    self->undo = (UndoStack){g_array_new(FALSE, FALSE, sizeof(Decisions)), HISTORY_MAX,
                             take_up_step, .owner = self};
    g_array_set_clear_func(self->undo.steps, release_decisions);
    self->state.members = copy_members(NULL);
    g_signal_connect(self, "notify::week", G_CALLBACK(announce), NULL);
    disband(self);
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
