#include "ui/widgets/actions/actions.h"

#include "ui/model/transport-edits.h"

static const WindowAction *const tables[] = {atlas_actions, route_actions, plan_actions,
                                             transport_actions, view_actions};

static void activated(GSimpleAction *action, GVariant *target, LotseWindow *self)
{
    const WindowAction *entry = g_object_get_data(G_OBJECT(action), "entry");
    if (entry->run)
        entry->run(self);
    else
        entry->run_with(self, target);
}

static void add_property(LotseWindow *self, const char *name, gpointer object, const char *property)
{
    g_autoptr(GPropertyAction) action = g_property_action_new(name, object, property);
    g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(action));
}

void actions_uninstall(LotseWindow *self)
{
    g_auto(GStrv) names = g_action_group_list_actions(G_ACTION_GROUP(self));
    for (char **name = names; *name; name++)
        g_action_map_remove_action(G_ACTION_MAP(self), *name);
}

void actions_install(LotseWindow *self)
{
    for (guint i = 0; i < G_N_ELEMENTS(tables); i++) {
        for (const WindowAction *entry = tables[i]; entry->name; entry++) {
            g_autoptr(GSimpleAction) action =
                g_simple_action_new(entry->name, entry->type ? G_VARIANT_TYPE(entry->type) : NULL);
            g_object_set_data(G_OBJECT(action), "entry", (gpointer)entry);
            g_signal_connect_object(action, "activate", G_CALLBACK(activated), self, 0);
            g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(action));
        }
    }
    add_property(self, "faction", self->workspace->session, "faction");
    add_property(self, "style", adw_style_manager_get_default(), "color-scheme");
    add_property(self, "toggle-sidebar", self->sidebar, "visible");
    actions_update(self);
}

static void assess_selection(LotseWindow *self, bool met[N_NEEDS])
{
    LotsePlanBook *book = self->workspace->book;
    const GArray *units = lotse_roster_page_get_selection(self->roster);
    met[NEEDS_SELECTION] = units->len > 0;
    for (guint i = 0; i < units->len; i++) {
        Id unit = g_array_index(units, Id, i);
        met[NEEDS_SELECTED_PASSENGER] |= transport_can_take(workspace_world(self->workspace), unit);
        if (lotse_plan_book_find(book, unit))
            met[NEEDS_SELECTED_PLAN] = true;
        else if (lotse_plan_book_find_standing(book, unit))
            met[NEEDS_SELECTED_ROUTE] = true;
    }
}

static GSimpleAction *action_named(LotseWindow *self, const char *name)
{
    return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), name));
}

UndoStack *actions_undo_stack(LotseWindow *self)
{
    if (window_shows_page(self, "fleet"))
        return &self->workspace->fleet_draft->undo;
    if (window_shows_page(self, "transport"))
        return &self->workspace->transport_draft->undo;
    return lotse_map_feed_get_subject(self->feed) == SUBJECT_DRAFT ? &self->workspace->draft->undo
                                                                   : NULL;
}

void actions_update(LotseWindow *self)
{
    const Workspace *workspace = self->workspace;
    const World *world = workspace_world(workspace);
    const DraftState *draft = lotse_draft_get(workspace->draft);
    bool drafting = lotse_map_feed_get_subject(self->feed) == SUBJECT_DRAFT;
    LotseFleetDraft *fleet = window_shows_page(self, "fleet") ? workspace->fleet_draft : NULL;
    const UndoStack *undo = actions_undo_stack(self);
    bool has_route = drafting && lotse_navigator_get_route(workspace->navigator);
    bool has_traveller = workspace->navigator->traveller != NULL;
    bool new_plans =
        window_offers_draft(self) || window_offers_fleet(self) || window_offers_transport(self);

    bool met[N_NEEDS] = {
        [NEEDS_NOTHING] = true,
        [NEEDS_ATLAS] = workspace->session->loaded->atlas != NULL,
        [NEEDS_WORLD] = world != NULL,
        [NEEDS_FACTION] = world && world->faction != ID_NONE,
        [NEEDS_UNDO] = undo && undo_can_move(undo, UNDO),
        [NEEDS_REDO] = undo && undo_can_move(undo, REDO),
        [NEEDS_TRAVELLER] = has_traveller,
        [NEEDS_JOURNEY] = has_traveller || window_shows_page(self, "transport"),
        [NEEDS_UNIT] = has_traveller && draft->request->unit != ID_NONE,
        [NEEDS_TARGET] = drafting && has_traveller && draft->stage == DRAFT_COMPLETE,
        [NEEDS_ROUTE] = has_route,
        [NEEDS_ORDERS] = has_route || (fleet && fleet->state.routes) ||
                         (window_shows_page(self, "transport") &&
                          lotse_transport_draft_has_orders(workspace->transport_draft)),
        [NEEDS_NEW_PLANS] = new_plans,
        [NEEDS_ANY_PLAN] = new_plans || workspace->book->review->statuses->len > 0,
        [NEEDS_REPAIRABLE] = workspace->book->n_repairable > 0,
    };
    assess_selection(self, met);

    for (guint i = 0; i < G_N_ELEMENTS(tables); i++)
        for (const WindowAction *entry = tables[i]; entry->name; entry++)
            g_simple_action_set_enabled(action_named(self, entry->name), met[entry->need]);
}
