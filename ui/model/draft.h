/* The request that the player is editing, with undo and redo.
 *
 *   changed () */
#pragma once

#include "engine/route/request.h"
#include "engine/route/route.h"
#include "ui/model/undo.h"

#include <glib-object.h>

typedef enum {
    DRAFT_EMPTY,
    DRAFT_STARTED, /* it says who travels */
    DRAFT_COMPLETE,
} DraftStage;

typedef struct {
    DraftStage stage;
    Request *request;
    Route *saved; /* a plan's own route, which stands until the next edit; else NULL */
    bool repairs; /* until the next edit, it stands for what a repair makes of the unit's plan */
} DraftState;

#define LOTSE_TYPE_DRAFT (lotse_draft_get_type())
G_DECLARE_FINAL_TYPE(LotseDraft, lotse_draft, LOTSE, DRAFT, GObject)

struct _LotseDraft {
    GObject parent;
    UndoStack undo; /* of DraftState */
};

LotseDraft *lotse_draft_new(void);

const DraftState *lotse_draft_get(LotseDraft *self);

/* What is changed between these two calls is one step to undo. */
DraftState *lotse_draft_begin(LotseDraft *self);
void lotse_draft_commit(LotseDraft *self);

/* Empties the draft and its history. */
void lotse_draft_reset(LotseDraft *self);

/* Drops the saved routes, which another world may not allow, and emits `changed`. */
void lotse_draft_reconsider(LotseDraft *self);

/* Edits of a state. */

/* Keeps only the conditions. */
void draft_state_clear(DraftState *state);

/* Changes who travels, and keeps where to. */
void draft_state_choose_unit(DraftState *state, Id unit);
void draft_state_choose_kind(DraftState *state, const char *kind, Coord from);

void draft_state_set_target(DraftState *state, Coord to);

/* Does nothing if there are STOPS_MAX already. */
void draft_state_insert_stop(DraftState *state, guint index, Stop stop);
Stop draft_state_remove_stop(DraftState *state, guint index);

/* Takes the request over. `saved` may be NULL. */
void draft_state_load(DraftState *state, Request *request, Route *saved);

/* The index of the place in the array, or -1. */
int places_find(const GArray *places, Coord at);

/* Adds the place, or takes it out if it is there. */
void places_toggle(GArray *places, Coord at);

/* Returns whether it was there. */
bool ids_remove(GArray *ids, Id id);
