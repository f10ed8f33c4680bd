#include "ui/model/workspace.h"

#include "engine/travel/choice.h"
#include "engine/travel/pace.h"

Workspace *workspace_new(RuleSet *rules)
{
    Workspace *workspace = g_new0(Workspace, 1);
    workspace->settings = settings_load();
    workspace->session = lotse_session_new(rules);
    workspace->importer = lotse_importer_new(workspace->session, workspace->settings);
    workspace->draft = lotse_draft_new();
    /* Before the book, so that no plan is shown as it would be without the linked orders. */
    workspace->link = lotse_order_link_new(workspace->session, workspace->settings);
    workspace->checker = lotse_checker_new(workspace->session);
    /* The book hears of a new world before those who use it. */
    workspace->book = lotse_plan_book_new(workspace->session, workspace->checker);
    workspace->navigator =
        lotse_navigator_new(workspace->session, workspace->draft, workspace->book);
    workspace->fleet_draft = lotse_fleet_draft_new(workspace->session, workspace->book);
    workspace->transport_draft = lotse_transport_draft_new(workspace->session, workspace->book);
    return workspace;
}

void workspace_free(Workspace *workspace)
{
    lotse_session_close(workspace->session);

    g_object_unref(workspace->checker);
    g_object_unref(workspace->transport_draft);
    g_object_unref(workspace->fleet_draft);
    g_object_unref(workspace->navigator);
    g_object_unref(workspace->book);
    g_object_unref(workspace->link);
    g_object_unref(workspace->draft);
    g_object_unref(workspace->importer);
    g_object_unref(workspace->session);
    g_key_file_unref(workspace->settings);
    g_free(workspace->last_kind);
    g_free(workspace);
}

PlanStatus *workspace_find_transport(const Workspace *workspace, Id unit)
{
    PlanStatus *status = lotse_plan_book_find(workspace->book, unit);
    return status && status->plan->transport && status->request ? status : NULL;
}

void workspace_draft_unit(const Workspace *workspace, Id unit)
{
    const PlanStatus *status = lotse_plan_book_find(workspace->book, unit);
    DraftState *state = lotse_draft_begin(workspace->draft);
    if (status && status->request && plan_is_routed(status) && status->unit == unit) {
        bool repairs = lotse_plan_book_can_repair(workspace->book, status);
        draft_state_load(state, request_copy(status->request), repairs ? NULL : status->remaining);
        state->repairs = repairs;
    } else {
        draft_state_clear(state);
        draft_state_choose_unit(state, unit);
    }
    lotse_draft_commit(workspace->draft);
}

/* A ship comes before a unit ashore, then one that can move, then one that has nothing to do. */
static int likelihood(const Workspace *workspace, Id id)
{
    const World *world = workspace_world(workspace);
    const Unit *unit = world_find_unit(world, id);
    const PlanStatus *status = lotse_plan_book_find(workspace->book, id);
    bool sails = ship_commanded_by(world, unit) != NULL;
    bool can_move = traveller_of_unit(world, unit, NULL).hindrance == HINDRANCE_NONE;
    bool idle = !status || !status->request;
    return 4 * sails + 2 * can_move + idle;
}

Id workspace_likeliest_traveller(const Workspace *workspace, Coord at)
{
    g_autoptr(GArray) units = roster_at(workspace_world(workspace), at, true);
    Id likeliest = ID_NONE;
    int most = -1;
    for (guint i = 0; i < units->len; i++) {
        int chance = likelihood(workspace, g_array_index(units, Id, i));
        if (chance > most) {
            most = chance;
            likeliest = g_array_index(units, Id, i);
        }
    }
    return likeliest;
}

void workspace_draft_from(const Workspace *workspace, Coord at)
{
    const World *world = workspace_world(workspace);
    Id unit = workspace_likeliest_traveller(workspace, at);
    if (unit != ID_NONE) {
        workspace_draft_unit(workspace, unit);
        return;
    }
    DraftState *state = lotse_draft_begin(workspace->draft);
    draft_state_clear(state);
    const char *seen = traveller_kind_seen(world, at);
    draft_state_choose_kind(
        state, seen ? seen : traveller_suitable_kind(world, at, workspace->last_kind), at);
    lotse_draft_commit(workspace->draft);
}

void workspace_switch_kind(Workspace *workspace, const char *kind)
{
    Coord at = workspace->navigator->traveller->at;
    g_free(workspace->last_kind);
    workspace->last_kind = g_strdup(kind);
    draft_state_choose_kind(lotse_draft_begin(workspace->draft), kind, at);
    lotse_draft_commit(workspace->draft);
}

void workspace_switch_unit(const Workspace *workspace, Id unit)
{
    const DraftState *state = lotse_draft_get(workspace->draft);
    if (state->stage != DRAFT_COMPLETE || state->saved || state->repairs) {
        workspace_draft_unit(workspace, unit);
        return;
    }
    draft_state_choose_unit(lotse_draft_begin(workspace->draft), unit);
    lotse_draft_commit(workspace->draft);
}

void workspace_set_marching(const Workspace *workspace, bool marching)
{
    Request *request = lotse_draft_begin(workspace->draft)->request;
    g_array_set_size(request->marchers, 0);
    g_free(request->march_kind);
    request->march_kind = marching ? g_strdup("foot") : NULL;
    if (marching)
        traveller_choose_marchers(workspace_world(workspace), workspace->navigator->traveller,
                                  request->marchers);
    lotse_draft_commit(workspace->draft);
}

void workspace_clear_draft(const Workspace *workspace)
{
    if (lotse_draft_get(workspace->draft)->stage == DRAFT_EMPTY)
        return;
    draft_state_clear(lotse_draft_begin(workspace->draft));
    lotse_draft_commit(workspace->draft);
}
