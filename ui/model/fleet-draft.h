/* The fleet that the player is putting together, kept planned in the background. Members
 * without a target or a way there are left out of the planning.
 *
 *   changed () */
#pragma once

#include "ui/model/plan-book.h"
#include "ui/model/undo.h"

enum {
    FLEET_DRAFT_EVERYONE = -1,
};

typedef struct {
    Request *request;
    bool has_target;
    char *obstacle;    /* why it has no route even alone, or NULL */
    Route *route;      /* one of FleetDraftState.routes, or NULL */
    Prospect prospect; /* all zero unless the route is newly planned */
} Member;

typedef struct {
    GArray *members; /* Member */
    FleetTerms terms;
    int addressed;     /* the member who gets the next target, or FLEET_DRAFT_EVERYONE */
    GPtrArray *routes; /* those of the members who have one; NULL while there are none */
    char *reason;      /* why there are none; NULL while busy or short of a target */
    bool saved;        /* the routes are those of saved plans */
} FleetDraftState;

#define LOTSE_TYPE_FLEET_DRAFT (lotse_fleet_draft_get_type())
G_DECLARE_FINAL_TYPE(LotseFleetDraft, lotse_fleet_draft, LOTSE, FLEET_DRAFT, GObject)

struct _LotseFleetDraft {
    GObject parent;
    /* Properties. */
    bool busy;
    int weeks; /* until the last member arrives; 0 without routes */
    int week;  /* the one that the map shows */

    FleetDraftState state;
    UndoStack undo; /* each change of members, targets, terms or conditions is one step */

    /*< private >*/
    LotseSession *session;
    LotsePlanBook *book;
    GCancellable *planning;
    bool awaits_book; /* without the saved plans, the fleet could not keep clear of them */
};

/* Both must outlive the draft. */
LotseFleetDraft *lotse_fleet_draft_new(LotseSession *session, LotsePlanBook *book);

/* Starts anew with these units. One with a plan keeps its target and conditions; the others take
 * the conditions of `model`. */
void lotse_fleet_draft_gather(LotseFleetDraft *self, const GArray *units, const Request *model);

/* Starts anew with the saved fleet to which this plan belongs. */
void lotse_fleet_draft_load(LotseFleetDraft *self, const Plan *plan);

void lotse_fleet_draft_dismiss(LotseFleetDraft *self, guint member);
/* Dismisses all who have an obstacle. */
void lotse_fleet_draft_dismiss_hindered(LotseFleetDraft *self);
guint lotse_fleet_draft_count_hindered(LotseFleetDraft *self);
void lotse_fleet_draft_address(LotseFleetDraft *self, int member);
void lotse_fleet_draft_set_target(LotseFleetDraft *self, Coord to);
void lotse_fleet_draft_set_terms(LotseFleetDraft *self, const FleetTerms *terms);
/* Gives every member those conditions in which `after` differs from `before`. */
void lotse_fleet_draft_change_conditions(LotseFleetDraft *self, const Request *before,
                                         const Request *after);

/* Whether every member is aboard a ship. */
bool lotse_fleet_draft_sails(LotseFleetDraft *self);

/* The routes as plans; see plans_of_fleet(). */
GPtrArray *lotse_fleet_draft_make_plans(LotseFleetDraft *self);
