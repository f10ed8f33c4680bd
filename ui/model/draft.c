#include "ui/model/draft.h"

#include "ui/model/signals.h"

enum {
    HISTORY_MAX = 200,
};

G_DEFINE_FINAL_TYPE(LotseDraft, lotse_draft, G_TYPE_OBJECT)

static guint changed_signal;

static void release_state(gpointer data)
{
    DraftState *state = data;
    g_clear_pointer(&state->request, request_free);
    g_clear_pointer(&state->saved, route_unref);
}

const DraftState *lotse_draft_get(LotseDraft *self)
{
    return undo_present(&self->undo);
}

DraftState *lotse_draft_begin(LotseDraft *self)
{
    const DraftState *present = lotse_draft_get(self);
    undo_push(&self->undo,
              &(DraftState){present->stage, request_copy(present->request), NULL, false});
    return undo_present(&self->undo);
}

void lotse_draft_commit(LotseDraft *self)
{
    g_signal_emit(self, changed_signal, 0);
}

void lotse_draft_reset(LotseDraft *self)
{
    undo_restart(&self->undo, &(DraftState){DRAFT_EMPTY, request_new(), NULL, false});
    lotse_draft_commit(self);
}

void lotse_draft_reconsider(LotseDraft *self)
{
    for (guint i = 0; i < self->undo.steps->len; i++)
        g_clear_pointer(&g_array_index(self->undo.steps, DraftState, i).saved, route_unref);
    lotse_draft_commit(self);
}

void draft_state_clear(DraftState *state)
{
    Request *fresh = request_new();
    for (int i = 0; i < CONDITIONS_MAX; i++) {
        fresh->modes[i] = state->request->modes[i];
        fresh->prices[i] = state->request->prices[i];
    }
    release_state(state);
    *state = (DraftState){DRAFT_EMPTY, fresh, NULL, false};
}

static void forget_traveller(DraftState *state)
{
    Request *request = state->request;
    request->unit = ID_NONE;
    request->adjustments = (Adjustments){0};
    g_clear_pointer(&request->kind, g_free);
    g_clear_pointer(&request->march_kind, g_free);
    g_array_set_size(request->marchers, 0);
    request->stops_passed = 0;
    request->start_wait_weeks = 0;
    request->has_home = false;
    state->stage = MAX(state->stage, DRAFT_STARTED);
}

void draft_state_choose_unit(DraftState *state, Id unit)
{
    forget_traveller(state);
    state->request->unit = unit;
}

void draft_state_choose_kind(DraftState *state, const char *kind, Coord from)
{
    forget_traveller(state);
    state->request->kind = g_strdup(kind);
    state->request->from = from;
}

void draft_state_set_target(DraftState *state, Coord to)
{
    state->stage = DRAFT_COMPLETE;
    state->request->goal = GOAL_REGION;
    state->request->to = to;
    state->request->land_from = 0; /* those were sides of the old target */
    state->request->stops_passed = MIN(state->request->stops_passed, state->request->stops->len);
    state->request->start_wait_weeks = 0;
}

void draft_state_insert_stop(DraftState *state, guint index, Stop stop)
{
    Request *request = state->request;
    if (request->stops->len == STOPS_MAX)
        return;
    index = MIN(index, request->stops->len);
    g_array_insert_val(request->stops, index, stop);
    request->stops_passed += index < request->stops_passed;
}

Stop draft_state_remove_stop(DraftState *state, guint index)
{
    Request *request = state->request;
    Stop stop = g_array_index(request->stops, Stop, index);
    g_array_remove_index(request->stops, index);
    request->stops_passed -= index < request->stops_passed;
    return stop;
}

void draft_state_load(DraftState *state, Request *request, Route *saved)
{
    release_state(state);
    *state = (DraftState){DRAFT_COMPLETE, request, saved ? route_ref(saved) : NULL, false};
}

int places_find(const GArray *places, Coord at)
{
    for (guint i = 0; i < places->len; i++)
        if (coord_equal(g_array_index(places, Coord, i), at))
            return (int)i;
    return -1;
}

void places_toggle(GArray *places, Coord at)
{
    int index = places_find(places, at);
    if (index < 0)
        g_array_append_val(places, at);
    else
        g_array_remove_index(places, (guint)index);
}

bool ids_remove(GArray *ids, Id id)
{
    guint before = ids->len;
    for (guint i = before; i-- > 0;)
        if (g_array_index(ids, Id, i) == id)
            g_array_remove_index(ids, i);
    return ids->len < before;
}

static void lotse_draft_finalize(GObject *object)
{
    g_array_unref(LOTSE_DRAFT(object)->undo.steps);
    G_OBJECT_CLASS(lotse_draft_parent_class)->finalize(object);
}

static void lotse_draft_class_init(LotseDraftClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = lotse_draft_finalize;
    changed_signal = signal_new(klass, "changed");
}

static void lotse_draft_init(LotseDraft *self)
{
    self->undo = (UndoStack){g_array_new(FALSE, FALSE, sizeof(DraftState)), HISTORY_MAX,
                             (void (*)(gpointer))lotse_draft_commit, .owner = self};
    g_array_set_clear_func(self->undo.steps, release_state);
    lotse_draft_reset(self);
}

LotseDraft *lotse_draft_new(void)
{
    return g_object_new(LOTSE_TYPE_DRAFT, NULL);
}
