#include "ui/widgets/model/workspace.h"

Workspace *workspace_new(RuleSet *rules)
{
    Workspace *workspace = g_new(Workspace, 1);
    workspace->settings = settings_load();
    workspace->session = lotse_session_new(rules);
    workspace->importer = lotse_importer_new(workspace->session, workspace->settings);
    workspace->draft = lotse_draft_new();
    workspace->navigator = lotse_navigator_new(workspace->session, workspace->draft);
    workspace->book = lotse_plan_book_new(workspace->session);
    workspace->reviser = lotse_reviser_new(workspace->session, workspace->book);
    workspace->muster = lotse_muster_new(workspace->session, workspace->book);
    return workspace;
}

void workspace_free(Workspace *workspace)
{
    /* Each of these cancels its searches, so that closing need not wait for them. */
    g_object_unref(workspace->muster);
    g_object_unref(workspace->reviser);
    g_object_unref(workspace->navigator);
    lotse_plan_book_stop(workspace->book);
    lotse_importer_cancel(workspace->importer);
    lotse_session_close(workspace->session);

    g_object_unref(workspace->book);
    g_object_unref(workspace->draft);
    g_object_unref(workspace->importer);
    g_object_unref(workspace->session);
    g_key_file_unref(workspace->settings);
    g_free(workspace);
}

void workspace_draft_unit(const Workspace *workspace, Id unit)
{
    const PlanStatus *status = lotse_plan_book_find(workspace->book, unit);
    DraftState *state = lotse_draft_begin(workspace->draft);
    if (status && status->request) {
        draft_state_load(state, request_copy(status->request), status->remaining);
    } else {
        draft_state_clear(state);
        draft_state_choose_unit(state, unit);
    }
    lotse_draft_commit(workspace->draft);
}

/* Of those who are there, one who can move comes before one who cannot. */
static Id likeliest_traveller(const World *world, Coord at)
{
    g_autoptr(GArray) units = roster_at(world, at, true);
    for (guint i = 0; i < units->len; i++) {
        const Unit *unit = world_find_unit(world, g_array_index(units, Id, i));
        if (traveller_of_unit(world, unit, NULL).hindrance == HINDRANCE_NONE)
            return unit->id;
    }
    return units->len > 0 ? g_array_index(units, Id, 0) : ID_NONE;
}

void workspace_draft_from(const Workspace *workspace, Coord at)
{
    const World *world = workspace_world(workspace);
    Id unit = likeliest_traveller(world, at);
    if (unit != ID_NONE) {
        workspace_draft_unit(workspace, unit);
        return;
    }
    DraftState *state = lotse_draft_begin(workspace->draft);
    draft_state_clear(state);
    draft_state_choose_kind(state, roster_usual_kind(world, at), at);
    lotse_draft_commit(workspace->draft);
}

void workspace_switch_unit(const Workspace *workspace, Id unit)
{
    const DraftState *state = lotse_draft_get(workspace->draft);
    if (state->stage != DRAFT_COMPLETE || state->saved) {
        workspace_draft_unit(workspace, unit);
        return;
    }
    draft_state_choose_unit(lotse_draft_begin(workspace->draft), unit);
    lotse_draft_commit(workspace->draft);
}

void workspace_set_marching(const Workspace *workspace, bool marching)
{
    g_autoptr(GArray) passengers = roster_passengers(
        workspace_world(workspace), lotse_navigator_get_traveller(workspace->navigator));
    Request *request = lotse_draft_begin(workspace->draft)->request;
    g_array_set_size(request->marchers, 0);
    g_clear_pointer(&request->march_kind, g_free);
    if (marching && passengers->len > 0)
        g_array_append_vals(request->marchers, passengers->data, passengers->len);
    else if (marching)
        request->march_kind = g_strdup("foot");
    lotse_draft_commit(workspace->draft);
}

void workspace_clear_draft(const Workspace *workspace)
{
    if (lotse_draft_get(workspace->draft)->stage == DRAFT_EMPTY)
        return;
    draft_state_clear(lotse_draft_begin(workspace->draft));
    lotse_draft_commit(workspace->draft);
}
