/* The transport that the player is putting together, kept planned in the background, with undo and
 * redo.
 *
 *   changed ()
 *   previewed ()    the preview has changed */
#pragma once

#include "ui/model/plan-book.h"
#include "ui/model/undo.h"

typedef struct {
    TransportRequest *request;
    bool has_target;
    /* Always rehearsed, and of at least one week. While busy, it answers the request as it was. */
    Transport *transport;
    char *reason;       /* why there is none; NULL while there is nothing to plan */
    PlanStatus *status; /* of the saved plan that was opened, or NULL */
    bool edited;        /* it is not, or no longer, just that plan */
} TransportDraftState;

#define LOTSE_TYPE_TRANSPORT_DRAFT (lotse_transport_draft_get_type())
G_DECLARE_FINAL_TYPE(LotseTransportDraft, lotse_transport_draft, LOTSE, TRANSPORT_DRAFT, GObject)

struct _LotseTransportDraft {
    GObject parent;
    /* Properties. */
    bool busy;
    int weeks; /* of the transport; 0 without one */
    int week;  /* the one that the map shows, from 1; 0 for the whole */

    TransportDraftState state;
    UndoStack undo;
    Transport *preview;   /* or NULL */
    char *preview_reason; /* why there is none, or NULL */

    /*< private >*/
    LotseSession *session;
    LotsePlanBook *book;
    GCancellable *planning, *previewing;
    int key; /* the plan_key() of the plan that was opened, which outlasts its statuses */
};

/* Both must outlive the draft. */
LotseTransportDraft *lotse_transport_draft_new(LotseSession *session, LotsePlanBook *book);

/* Each starts anew: with a request, which it takes over, or with a saved transport. One that needs
 * repair is shown as the repair would make it. */
void lotse_transport_draft_start(LotseTransportDraft *self, TransportRequest *request,
                                 bool has_target);
void lotse_transport_draft_open(LotseTransportDraft *self, PlanStatus *status);

/* What is changed between these two calls is one step to undo. */
TransportRequest *lotse_transport_draft_begin(LotseTransportDraft *self);
void lotse_transport_draft_commit(LotseTransportDraft *self);

/* Sends the people there, or the goods to the likeliest of our units there. Returns false, and
 * changes nothing, if goods would find nobody. */
bool lotse_transport_draft_set_target(LotseTransportDraft *self, Coord to);

/* Plans what that would give, for a target that the player only points at. NULL ends that. */
void lotse_transport_draft_preview(LotseTransportDraft *self, const Coord *to);

/* Whether a transport answers the request as it is now, and is neither a saved plan nor its repair.
 * Its plan then takes the place of the one that was opened. */
bool lotse_transport_draft_has_new_plan(LotseTransportDraft *self);
Plan *lotse_transport_draft_make_plan(LotseTransportDraft *self);

/* Whether the transport is such a new one, or a saved one on course. */
bool lotse_transport_draft_has_orders(LotseTransportDraft *self);
