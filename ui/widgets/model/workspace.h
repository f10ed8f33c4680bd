/* The models of one window. Its parts share them, and the window owns them. */
#pragma once

#include "ui/widgets/model/importer.h"
#include "ui/widgets/model/muster.h"
#include "ui/widgets/model/navigator.h"
#include "ui/widgets/model/reviser.h"
#include "ui/widgets/model/roster.h"
#include "ui/widgets/model/settings.h"
#include "ui/widgets/model/signals.h"

typedef struct {
    GKeyFile *settings;
    LotseSession *session;
    LotseImporter *importer;
    LotseDraft *draft;
    LotseNavigator *navigator;
    LotsePlanBook *book;
    LotseReviser *reviser;
    LotseMuster *muster;
} Workspace;

/* `rules`, unless NULL, replaces the built-in rules. */
Workspace *workspace_new(RuleSet *rules);

/* Waits until all that the player has saved is in the atlas. */
void workspace_free(Workspace *workspace);

/* NULL until a report is open. */
static inline World *workspace_world(const Workspace *workspace)
{
    return lotse_session_get_world(workspace->session);
}

static inline const Request *workspace_request(const Workspace *workspace)
{
    return lotse_draft_get(workspace->draft)->request;
}

/* Makes the draft the unit's plan if it has one that goes on, or else a new route for it. */
void workspace_draft_unit(const Workspace *workspace, Id unit);

/* Starts a new draft with whoever is likeliest to set out from the place. */
void workspace_draft_from(const Workspace *workspace, Coord at);

/* Gives the draft's journey to another unit; a saved plan stays with its own. */
void workspace_switch_unit(const Workspace *workspace, Id unit);

/* Lets the draft's passengers march on from the landing, or a stand-in if there are none. */
void workspace_set_marching(const Workspace *workspace, bool marching);

/* Leaves only the conditions, in a step that can be undone. */
void workspace_clear_draft(const Workspace *workspace);
