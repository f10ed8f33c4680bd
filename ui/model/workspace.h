/* The models of one window. Its parts share them, and the window owns them. */
#pragma once

#include "ui/model/checker.h"
#include "ui/model/fleet-draft.h"
#include "ui/model/importer.h"
#include "ui/model/navigator.h"
#include "ui/model/order-link.h"
#include "ui/model/roster.h"
#include "ui/model/settings.h"
#include "ui/model/signals.h"
#include "ui/model/transport-draft.h"

typedef struct {
    GKeyFile *settings;
    LotseSession *session;
    LotseImporter *importer;
    LotseDraft *draft;
    LotseNavigator *navigator;
    LotsePlanBook *book;
    LotseFleetDraft *fleet_draft;
    LotseTransportDraft *transport_draft;
    LotseOrderLink *link;
    LotseChecker *checker;
    char *last_kind; /* the stand-in that was chosen last, or NULL */
} Workspace;

/* `rules`, unless NULL, replaces the built-in rules. */
Workspace *workspace_new(RuleSet *rules);

/* Waits until all that the player has saved is in the atlas. */
void workspace_free(Workspace *workspace);

/* NULL until a report is open. */
static inline World *workspace_world(const Workspace *workspace)
{
    return workspace->session->loaded->world;
}

static inline const Request *workspace_request(const Workspace *workspace)
{
    return lotse_draft_get(workspace->draft)->request;
}

/* NULL until a report is open. */
static inline Supplies *workspace_supplies(const Workspace *workspace)
{
    return workspace->session->loaded->supplies;
}

/* The transport that still moves the unit, or NULL. */
PlanStatus *workspace_find_transport(const Workspace *workspace, Id unit);

/* Makes the draft the unit's plan if it has one of its own that goes on, or else a new route. */
void workspace_draft_unit(const Workspace *workspace, Id unit);

/* The unit of ours that a click on the place means, or ID_NONE. */
Id workspace_likeliest_traveller(const Workspace *workspace, Coord at);

/* Starts a new draft with that unit, or else with a stand-in. */
void workspace_draft_from(const Workspace *workspace, Coord at);

/* Gives the draft's journey to a stand-in, which new drafts then use wherever it suits. */
void workspace_switch_kind(Workspace *workspace, const char *kind);

/* Gives the draft's journey to another unit; a saved plan stays with its own. */
void workspace_switch_unit(const Workspace *workspace, Id unit);

/* Lets those aboard who are no sailors march on from the landing, or else a stand-in. */
void workspace_set_marching(const Workspace *workspace, bool marching);

/* Leaves only the conditions, in a step that can be undone. */
void workspace_clear_draft(const Workspace *workspace);
