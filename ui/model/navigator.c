#include "ui/model/navigator.h"

#include "engine/planner/offers.h"
#include "ui/map/scene.h"
#include "ui/model/signals.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE(LotseNavigator, lotse_navigator, G_TYPE_OBJECT)

static guint answered_signal, reached_signal, previewed_signal;

static void answer_free(gpointer data)
{
    Answer *answer = data;
    g_clear_pointer(&answer->route, route_unref);
    g_free(answer->reason);
    g_free(answer);
}

static void appraisal_free(gpointer data)
{
    Appraisal *appraisal = data;
    g_clear_pointer(&appraisal->fastest, route_unref);
    g_clear_pointer(&appraisal->safest, route_unref);
    g_free(appraisal);
}

static void look_ahead(const Job *job)
{
    const Request *request = job->input;
    Answer *answer = job->result;
    answer->prospect =
        answer->route ? prospect_of_route(job->shown->supplies, answer->route, request->marchers)
                      : (Prospect){0};
}

/* Hover and click both come here, so they cannot differ. */
static void find_preview(Job *job)
{
    const Request *request = job->input;
    g_autoptr(GError) error = NULL;
    Answer *answer = job->result = g_new0(Answer, 1);
    answer->advice.condition = -1;
    answer->route = planner_route(job->planner, request, &answer->advice, &error);
    answer->reason = error ? g_strdup(error->message) : NULL;
    look_ahead(job);
}

static void find_answer(Job *job)
{
    const Request *request = job->input;
    find_preview(job);
    Answer *answer = job->result;
    if (!answer->route)
        advice_confirm(job->planner, request, &answer->advice);
}

/* The plain answer gives the advice, and the repair itself the route. */
static void find_repair(Job *job)
{
    const Request *request = job->input;
    const Review *review = job->shown->book->review;
    find_answer(job);
    Answer *answer = job->result;
    if (!review)
        return;
    g_autoptr(GArray) units = g_array_new(FALSE, FALSE, sizeof(Id));
    g_array_append_val(units, request->unit);
    g_autoptr(GPtrArray) revisions = plans_replan(
        job->planner, review->statuses, &(Replan){.reason = REPLAN_REPAIR, .units = units});
    for (guint i = 0; i < revisions->len; i++) {
        const Revision *revision = revisions->pdata[i];
        if (revision->unit != request->unit)
            continue;
        g_clear_pointer(&answer->route, route_unref);
        g_free(answer->reason);
        answer->route = revision->plan ? route_ref(revision->plan->route) : NULL;
        answer->reason = revision->plan ? NULL : g_strdup(revision->message);
        look_ahead(job);
    }
}

static void ask(LotseNavigator *self, const JobKind *kind, gpointer input)
{
    lotse_session_search(self->session, kind, self, self->answering, input);
}

typedef struct {
    Request *request;
    Route *route;
    bool saved;
} Choice;

static void choice_free(gpointer data)
{
    Choice *choice = data;
    request_free(choice->request);
    route_unref(choice->route);
    g_free(choice);
}

bool routes_agree(const Route *a, const Route *b)
{
    return a->course->len == b->course->len &&
           memcmp(a->course->data, b->course->data, a->course->len) == 0;
}

static bool is_safer(const Route *route, const Route *other)
{
    return route->dangers < other->dangers || route->storm_chance < other->storm_chance;
}

static void appraise(Job *job)
{
    const Choice *choice = job->input;
    Appraisal *appraisal = job->result = g_new0(Appraisal, 1);
    /* A kept route may be slow for other causes, such as a fleet or a way that has opened since. */
    g_autoptr(Route) best = choice->saved ? planner_route(job->planner, choice->request, NULL, NULL)
                                          : route_ref(choice->route);
    if (best)
        planner_condition_costs(job->planner, choice->request, best, appraisal->condition_weeks);
    if (g_cancellable_is_cancelled(job->cancellable))
        return;

    g_autoptr(Request) in_haste = request_fastest(choice->request);
    g_autoptr(Request) with_care = request_safest(choice->request);
    g_autoptr(Route) fastest = planner_route(job->planner, in_haste, NULL, NULL);
    g_autoptr(Route) safest = fastest ? planner_route(job->planner, with_care, NULL, NULL) : NULL;
    if (safest && is_safer(safest, fastest)) {
        appraisal->fastest = g_steal_pointer(&fastest);
        appraisal->safest = g_steal_pointer(&safest);
    }
}

static void take_appraisal(gpointer owner, Job *job)
{
    LotseNavigator *self = owner;
    self->appraisal = g_steal_pointer(&job->result);
    g_signal_emit(self, answered_signal, 0);
}

static void set_answer(LotseNavigator *self, Answer *answer)
{
    static const JobKind appraising = {appraise, take_appraisal, choice_free, appraisal_free,
                                       .urgency = URGENCY_IN_VIEW};
    g_clear_pointer(&self->answer, answer_free);
    g_clear_pointer(&self->appraisal, appraisal_free);
    self->answer = answer;
    g_object_set(self, "busy", FALSE, NULL);
    if (answer && answer->route) {
        const DraftState *state = lotse_draft_get(self->draft);
        Choice choice = {request_copy(state->request), route_ref(answer->route),
                         state->saved || state->repairs};
        ask(self, &appraising, g_memdup2(&choice, sizeof choice));
    }
    g_signal_emit(self, answered_signal, 0);
}

static void take_answer(gpointer owner, Job *job)
{
    Answer stopped = {.advice.condition = -1,
                      .reason = job->error ? g_strdup(job->error->message) : NULL};
    set_answer(owner,
               job->error ? g_memdup2(&stopped, sizeof stopped) : g_steal_pointer(&job->result));
}

static void find_reach(Job *job)
{
    job->result = planner_reach(job->planner, job->input, REACH_WEEKS, NULL);
}

static void set_reach(LotseNavigator *self, uint8_t *reach)
{
    g_free(self->reach);
    self->reach = reach;
    g_signal_emit(self, reached_signal, 0);
}

static void take_reach(gpointer owner, Job *job)
{
    set_reach(owner, g_steal_pointer(&job->result));
}

static void follow_draft(LotseNavigator *self)
{
    static const JobKind answering = {find_answer,
                                      take_answer,
                                      (GDestroyNotify)request_free,
                                      answer_free,
                                      .title = N_("Searching…"),
                                      .stopping = STOP_DISCARDS};
    static const JobKind repairing = {find_repair,
                                      take_answer,
                                      (GDestroyNotify)request_free,
                                      answer_free,
                                      .title = N_("Searching…"),
                                      .stopping = STOP_DISCARDS};
    static const JobKind reaching = {find_reach, take_reach, (GDestroyNotify)request_free, g_free,
                                     .urgency = URGENCY_ACTIVE};
    const DraftState *state = lotse_draft_get(self->draft);
    const World *world = self->session->loaded->world;
    jobs_supersede(&self->answering);
    lotse_navigator_preview(self, NULL);
    bool has_traveller = world && state->stage != DRAFT_EMPTY &&
                         request_traveller(world, state->request, &self->found, NULL);
    self->traveller = has_traveller ? &self->found : NULL;

    /* The shading helps to choose a target, and would only distract from the route. */
    set_reach(self, NULL);
    if (has_traveller && state->stage == DRAFT_STARTED)
        ask(self, &reaching, request_copy(state->request));

    if (!world || state->stage != DRAFT_COMPLETE) {
        set_answer(self, NULL);
    } else if (state->saved) {
        Answer saved = {.route = route_ref(state->saved)};
        set_answer(self, g_memdup2(&saved, sizeof saved));
    } else {
        g_object_set(self, "busy", TRUE, NULL);
        if (state->repairs)
            lotse_session_store(self->session, &repairing, self, self->answering,
                                request_copy(state->request));
        else
            ask(self, &answering, request_copy(state->request));
        g_signal_emit(self, answered_signal, 0);
    }
}

static void prepare(Job *job)
{
    planner_prepare(job->planner);
}

static void follow_world(LotseNavigator *self, const WorldChange *change)
{
    static const JobKind preparing = {.work = prepare};
    if (world_change_keeps_turn(*change))
        lotse_draft_reconsider(self->draft);
    else
        lotse_draft_reset(self->draft);
    if (self->session->loaded->world)
        lotse_session_search(self->session, &preparing, NULL, NULL, NULL);
}

static void set_preview(LotseNavigator *self, Answer *preview)
{
    g_clear_pointer(&self->preview, answer_free);
    self->preview = preview;
    g_signal_emit(self, previewed_signal, 0);
}

static void take_preview(gpointer owner, Job *job)
{
    LotseNavigator *self = owner;
    g_clear_object(&self->previewing);
    if (self->next_preview)
        lotse_navigator_preview(self, g_steal_pointer(&self->next_preview));
    set_preview(self, g_steal_pointer(&job->result));
}

void lotse_navigator_preview(LotseNavigator *self, Request *request)
{
    static const JobKind kind = {find_preview, take_preview, (GDestroyNotify)request_free,
                                 answer_free, .urgency = URGENCY_HOVER};
    g_clear_pointer(&self->next_preview, request_free);
    if (!request) {
        jobs_cancel(&self->previewing);
        if (self->preview)
            set_preview(self, NULL);
    } else if (self->previewing) {
        self->next_preview = request;
    } else {
        self->previewing = g_cancellable_new();
        lotse_session_search(self->session, &kind, self, self->previewing, request);
    }
}

Route *lotse_navigator_get_route(LotseNavigator *self)
{
    return self->answer && !self->busy ? self->answer->route : NULL;
}

const Prospect *lotse_navigator_get_prospect(LotseNavigator *self)
{
    const DraftState *state = lotse_draft_get(self->draft);
    if (!self->answer || !self->answer->route)
        return NULL;
    return state->saved ? lotse_plan_book_find_prospect(self->book, state->request->unit)
                        : &self->answer->prospect;
}

bool lotse_navigator_has_new_plan(LotseNavigator *self)
{
    const DraftState *state = lotse_draft_get(self->draft);
    const PlanStatus *status = lotse_plan_book_find(self->book, state->request->unit);
    bool repairs = state->repairs && status && lotse_plan_book_can_repair(self->book, status);
    return lotse_navigator_get_route(self) && !state->saved && !repairs &&
           plan_check_request(self->session->loaded->world, state->request, NULL);
}

Plan *lotse_navigator_make_plan(LotseNavigator *self)
{
    g_return_val_if_fail(lotse_navigator_has_new_plan(self), NULL);
    return plan_new(self->session->loaded->world, lotse_draft_get(self->draft)->request,
                    self->answer->route);
}

static void lotse_navigator_finalize(GObject *object)
{
    LotseNavigator *self = LOTSE_NAVIGATOR(object);
    jobs_cancel(&self->answering);
    jobs_cancel(&self->previewing);
    g_clear_pointer(&self->answer, answer_free);
    g_clear_pointer(&self->preview, answer_free);
    g_clear_pointer(&self->appraisal, appraisal_free);
    g_clear_pointer(&self->next_preview, request_free);
    g_free(self->reach);
    G_OBJECT_CLASS(lotse_navigator_parent_class)->finalize(object);
}

static void lotse_navigator_class_init(LotseNavigatorClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = lotse_navigator_finalize;
    property_new(klass, "busy", LotseNavigator, busy);
    property_new(klass, "comparing", LotseNavigator, comparing);
    answered_signal = signal_new(klass, "answered");
    reached_signal = signal_new(klass, "reached");
    previewed_signal = signal_new(klass, "previewed");
}

static void lotse_navigator_init(G_GNUC_UNUSED LotseNavigator *self)
{
}

LotseNavigator *lotse_navigator_new(LotseSession *session, LotseDraft *draft, LotsePlanBook *book)
{
    LotseNavigator *self = g_object_new(LOTSE_TYPE_NAVIGATOR, NULL);
    self->session = session;
    self->draft = draft;
    self->book = book;
    signal_listen(draft, "changed", follow_draft, self);
    signal_listen(session, "world-changed", follow_world, self);
    return self;
}
