#include "ui/model/transport-draft.h"

#include "engine/plans/transport-plan.h"
#include "ui/model/signals.h"
#include "ui/model/transport-edits.h"
#include "ui/model/transport-job.h"

#include <glib/gi18n.h>

enum {
    HISTORY_MAX = 200,
    NO_PLAN = 0,
};

/* What the player has decided, as one step to undo. */
typedef struct {
    TransportRequest *request;
    bool has_target, edited;
} Decisions;

G_DEFINE_FINAL_TYPE(LotseTransportDraft, lotse_transport_draft, G_TYPE_OBJECT)

static guint changed_signal, previewed_signal;

static Decisions *present(LotseTransportDraft *self)
{
    return undo_present(&self->undo);
}

static void release_decisions(gpointer decisions)
{
    transport_request_free(((Decisions *)decisions)->request);
}

static void announce(LotseTransportDraft *self)
{
    g_signal_emit(self, changed_signal, 0);
}

static void set_outcome(LotseTransportDraft *self, Transport *transport, const char *reason)
{
    TransportDraftState *state = &self->state;
    Transport *kept = transport ? transport_ref(transport) : NULL;
    g_clear_pointer(&state->transport, transport_unref);
    g_free(state->reason);
    state->transport = kept;
    state->reason = g_strdup(reason);
    int weeks = kept ? kept->weeks : 0;
    g_object_set(self, "busy", FALSE, "weeks", weeks, "week", MIN(self->week, weeks), NULL);
    announce(self);
}

static void take_transport(gpointer owner, Job *job)
{
    Transport *transport = job->result;
    if (transport && transport->weeks == 0)
        set_outcome(owner, NULL, _("Everybody is there already."));
    else
        set_outcome(owner, transport, job->error ? job->error->message : NULL);
}

void lotse_transport_draft_commit(LotseTransportDraft *self)
{
    static const JobKind kind = {transport_job_work,        take_transport,
                                 transport_question_free,   (GDestroyNotify)transport_unref,
                                 .title = N_("Searching…"), .stopping = STOP_DISCARDS};
    TransportDraftState *state = &self->state;
    state->request = present(self)->request;
    state->has_target = present(self)->has_target || state->request->receiver != ID_NONE;
    state->edited = present(self)->edited;
    jobs_supersede(&self->planning);
    lotse_transport_draft_preview(self, NULL);

    bool repairs = !state->edited && state->status && plan_needs_repair(state->status);
    if (!state->edited && !repairs) {
        set_outcome(self, state->status ? state->status->transport : NULL, NULL);
    } else if (!state->has_target || !self->session->loaded->world) {
        set_outcome(self, NULL, NULL);
    } else {
        TransportQuestion question = {state->request, state->status, repairs};
        lotse_session_store(self->session, &kind, self, self->planning,
                            transport_question_copy(&question));
        g_object_set(self, "busy", TRUE, NULL);
        announce(self);
    }
}

static void set_status(LotseTransportDraft *self, PlanStatus *status)
{
    PlanStatus *kept = status ? plan_status_ref(status) : NULL;
    g_clear_pointer(&self->state.status, plan_status_unref);
    self->state.status = kept;
}

static void restart(LotseTransportDraft *self, Decisions first, PlanStatus *status)
{
    set_status(self, status);
    self->key = status ? plan_key(status->plan) : NO_PLAN;
    g_clear_pointer(&self->state.transport, transport_unref);
    g_clear_pointer(&self->state.reason, g_free);
    g_object_set(self, "week", 0, "weeks", 0, NULL);
    undo_restart(&self->undo, &first);
    lotse_transport_draft_commit(self);
}

void lotse_transport_draft_start(LotseTransportDraft *self, TransportRequest *request,
                                 bool has_target)
{
    restart(self, (Decisions){request, has_target, true}, NULL);
}

void lotse_transport_draft_open(LotseTransportDraft *self, PlanStatus *status)
{
    g_return_if_fail(status->plan->transport);
    const TransportRequest *request =
        status->cargo ? status->cargo : status->plan->transport->request;
    restart(self, (Decisions){transport_request_copy(request), true, false}, status);
}

TransportRequest *lotse_transport_draft_begin(LotseTransportDraft *self)
{
    Decisions next = {transport_request_copy(present(self)->request), present(self)->has_target,
                      true};
    undo_push(&self->undo, &next);
    return next.request;
}

/* A copy of the request with that target; NULL if goods would find nobody there. */
static TransportRequest *redirect(LotseTransportDraft *self, Coord to)
{
    Id receiver = ID_NONE;
    if (!transport_carries_people(self->state.request)) {
        receiver =
            transport_likeliest_depot(self->session->loaded->world, to, self->state.request->giver);
        if (receiver == ID_NONE)
            return NULL;
    }
    TransportRequest *request = transport_request_copy(self->state.request);
    request->to = to;
    request->receiver = receiver;
    /* These belonged to the old target. */
    request->landing.is_set = false;
    request->conditions->land_from = 0;
    g_array_set_size(request->crossed, 0);
    return request;
}

bool lotse_transport_draft_set_target(LotseTransportDraft *self, Coord to)
{
    TransportRequest *request = redirect(self, to);
    if (!request)
        return false;
    undo_push(&self->undo, &(Decisions){request, true, true});
    lotse_transport_draft_commit(self);
    return true;
}

static void take_preview(gpointer owner, Job *job)
{
    LotseTransportDraft *self = owner;
    Transport *transport = job->result;
    self->preview = transport && transport->weeks > 0 ? transport_ref(transport) : NULL;
    self->preview_reason = job->error ? g_strdup(job->error->message) : NULL;
    g_signal_emit(self, previewed_signal, 0);
}

static void drop_preview(LotseTransportDraft *self)
{
    jobs_cancel(&self->previewing);
    g_clear_pointer(&self->preview, transport_unref);
    g_clear_pointer(&self->preview_reason, g_free);
}

void lotse_transport_draft_preview(LotseTransportDraft *self, const Coord *to)
{
    static const JobKind kind = {transport_job_work, take_preview, transport_question_free,
                                 .free_result = (GDestroyNotify)transport_unref};
    bool was_shown = self->preview || self->preview_reason;
    drop_preview(self);
    if (was_shown)
        g_signal_emit(self, previewed_signal, 0);
    const TransportDraftState *state = &self->state;
    bool is_new = to && !(state->has_target && coord_equal(*to, state->request->to));
    g_autoptr(TransportRequest) request = is_new ? redirect(self, *to) : NULL;
    if (request)
        lotse_session_store(
            self->session, &kind, self, jobs_supersede(&self->previewing),
            transport_question_copy(&(TransportQuestion){request, state->status, false}));
}

bool lotse_transport_draft_has_new_plan(LotseTransportDraft *self)
{
    return self->state.transport && self->state.edited && !self->busy;
}

Plan *lotse_transport_draft_make_plan(LotseTransportDraft *self)
{
    g_return_val_if_fail(lotse_transport_draft_has_new_plan(self), NULL);
    const TransportDraftState *state = &self->state;
    return plan_of_transport(self->session->loaded->world, state->transport,
                             state->status ? state->status->plan : NULL);
}

bool lotse_transport_draft_has_orders(LotseTransportDraft *self)
{
    const TransportDraftState *state = &self->state;
    return state->edited ? lotse_transport_draft_has_new_plan(self)
                         : state->status && state->status->transport;
}

static PlanStatus *find_opened(LotseTransportDraft *self)
{
    const GPtrArray *statuses = self->book->review->statuses;
    for (guint i = 0; self->key != NO_PLAN && i < statuses->len; i++)
        if (plan_key(((PlanStatus *)statuses->pdata[i])->plan) == self->key)
            return statuses->pdata[i];
    return NULL;
}

static void follow_book(LotseTransportDraft *self)
{
    PlanStatus *status = find_opened(self);
    if (status == self->state.status)
        return;
    if (status && !self->state.edited) {
        lotse_transport_draft_open(self, status);
    } else {
        set_status(self, status);
        lotse_transport_draft_commit(self);
    }
}

static void follow_world(LotseTransportDraft *self, const WorldChange *change)
{
    if (world_change_keeps_turn(*change))
        lotse_transport_draft_commit(self);
    else
        lotse_transport_draft_start(self, transport_request_new(), false);
}

static void lotse_transport_draft_finalize(GObject *object)
{
    LotseTransportDraft *self = LOTSE_TRANSPORT_DRAFT(object);
    jobs_cancel(&self->planning);
    drop_preview(self);
    set_status(self, NULL);
    g_clear_pointer(&self->state.transport, transport_unref);
    g_free(self->state.reason);
    g_array_unref(self->undo.steps);
    G_OBJECT_CLASS(lotse_transport_draft_parent_class)->finalize(object);
}

static void lotse_transport_draft_class_init(LotseTransportDraftClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = lotse_transport_draft_finalize;
    property_new(klass, "busy", LotseTransportDraft, busy);
    property_new(klass, "weeks", LotseTransportDraft, weeks);
    property_new(klass, "week", LotseTransportDraft, week);
    changed_signal = signal_new(klass, "changed");
    previewed_signal = signal_new(klass, "previewed");
}

static void lotse_transport_draft_init(LotseTransportDraft *self)
{
    self->undo = (UndoStack){g_array_new(FALSE, FALSE, sizeof(Decisions)), HISTORY_MAX,
                             (void (*)(gpointer))lotse_transport_draft_commit, .owner = self};
    g_array_set_clear_func(self->undo.steps, release_decisions);
    g_signal_connect(self, "notify::week", G_CALLBACK(announce), NULL);
    lotse_transport_draft_start(self, transport_request_new(), false);
}

LotseTransportDraft *lotse_transport_draft_new(LotseSession *session, LotsePlanBook *book)
{
    LotseTransportDraft *self = g_object_new(LOTSE_TYPE_TRANSPORT_DRAFT, NULL);
    self->session = session;
    self->book = book;
    signal_listen(session, "world-changed", follow_world, self);
    signal_listen(book, "changed", follow_book, self);
    return self;
}
