/* What pointing at the map means, which depends on the page that the sidebar shows. */
#include "ui/canvas/modifier.h"
#include "ui/widgets/window-private.h"

#include "ui/widgets/region-menu.h"
#include "ui/widgets/widget-helpers.h"

static bool edits_draft(LotseWindow *self)
{
    return window_shows_page(self, "route") || window_shows_page(self, "travellers");
}

static DraftState copy_draft(LotseWindow *self)
{
    const DraftState *state = lotse_draft_get(self->workspace->draft);
    return (DraftState){state->stage, .request = request_copy(state->request)};
}

/* Whether a click there would send the draft's traveller somewhere new. */
static bool is_new_target(LotseWindow *self, Coord at)
{
    const DraftState *state = lotse_draft_get(self->workspace->draft);
    const Traveller *traveller = self->workspace->navigator->traveller;
    const Request *request = state->request;
    if (!traveller || (coord_equal(at, traveller->at) && request->stops->len == 0))
        return false;
    return state->stage != DRAFT_COMPLETE || request->goal != GOAL_REGION ||
           !coord_equal(at, request->to);
}

/* Whether a click sends those who are selected in the list. */
static bool plans_selection(LotseWindow *self)
{
    return window_shows_page(self, "travellers") &&
           (lotse_roster_page_get_selection(self->roster)->len > 1 ||
            lotse_map_feed_get_subject(self->feed) == SUBJECT_TRANSPORT);
}

static void hovered(LotseWindow *self, const Coord *at)
{
    Request *request = NULL;
    if (at && edits_draft(self) && is_new_target(self, *at)) {
        DraftState clicked = copy_draft(self);
        draft_state_set_target(&clicked, *at);
        request = clicked.request;
    }
    bool picks = at && edits_draft(self) && !plans_selection(self) &&
                 lotse_draft_get(self->workspace->draft)->stage == DRAFT_EMPTY;
    lotse_map_pane_point_at(self->pane, at,
                            picks ? workspace_likeliest_traveller(self->workspace, *at) : ID_NONE);
    lotse_navigator_preview(self->workspace->navigator, request);
    lotse_transport_draft_preview(self->workspace->transport_draft,
                                  window_shows_page(self, "transport") ? at : NULL);
}

static void activate_at(LotseWindow *self, const char *action, Coord at)
{
    g_action_group_activate_action(G_ACTION_GROUP(self), action, place_to_variant(at));
}

static void picked(LotseWindow *self, const Coord *at, guint modifiers)
{
    bool started = lotse_draft_get(self->workspace->draft)->stage != DRAFT_EMPTY;
    lotse_region_page_show(self->region, *at);
    if (plans_selection(self))
        g_action_group_activate_action(G_ACTION_GROUP(self), "plan-selected", NULL);

    if (window_shows_page(self, "fleet"))
        activate_at(self, "send-fleet", *at);
    else if (window_shows_page(self, "transport"))
        activate_at(self, "send-transport", *at);
    else if (window_shows_page(self, "answer"))
        lotse_answer_page_move(self->answer, *at);
    else if (!edits_draft(self))
        lotse_map_feed_ring_place(self->feed, *at);
    else if (started && modifiers & PRIMARY_MASK)
        activate_at(self, "add-stop", *at);
    else if (is_new_target(self, *at))
        activate_at(self, "go-to", *at);
    else if (!started && world_find_region(workspace_world(self->workspace), *at) != REGION_NONE)
        activate_at(self, "start-at", *at);
}

static void side_picked(LotseWindow *self, int side)
{
    const Workspace *workspace = self->workspace;
    DirectionSet bit = direction_bit((Direction)side);
    if (lotse_map_feed_get_subject(self->feed) == SUBJECT_TRANSPORT) {
        window_show_page(self, "transport");
        lotse_transport_draft_begin(workspace->transport_draft)->conditions->land_from ^= bit;
        lotse_transport_draft_commit(workspace->transport_draft);
    } else {
        lotse_draft_begin(workspace->draft)->request->land_from ^= bit;
        lotse_draft_commit(workspace->draft);
    }
}

static void menu_requested(LotseWindow *self, const Coord *at, double x, double y)
{
    g_autoptr(GMenuModel) menu = region_menu_new(self->workspace, *at,
                                                 window_shows_page(self, "travellers")
                                                     ? SUBJECT_DRAFT
                                                     : lotse_map_feed_get_subject(self->feed));
    lotse_map_pane_show_menu(self->pane, menu, x, y);
}

static void apply_drag(DraftState *state, const MapDrag *drag)
{
    GArray *stops = state->request->stops;
    if (drag->grip == MAP_GRIP_TARGET)
        draft_state_set_target(state, drag->at);
    else if (drag->grip == MAP_GRIP_ROUTE)
        draft_state_insert_stop(state, drag->index, (Stop){.at = drag->at});
    else if (drag->index < stops->len)
        g_array_index(stops, Stop, drag->index).at = drag->at;
}

static void dragged(LotseWindow *self, const MapDrag *drag)
{
    if (window_shows_page(self, "transport") && drag->grip == MAP_GRIP_TARGET &&
        drag->phase == MAP_DRAG_DROPPED)
        activate_at(self, "send-transport", drag->at);
    if (lotse_draft_get(self->workspace->draft)->stage == DRAFT_EMPTY ||
        lotse_map_feed_get_subject(self->feed) != SUBJECT_DRAFT)
        return;
    lotse_map_pane_point_at(self->pane, drag->phase == MAP_DRAG_MOVED ? &drag->at : NULL, ID_NONE);
    if (drag->phase == MAP_DRAG_DROPPED) {
        apply_drag(lotse_draft_begin(self->workspace->draft), drag);
        lotse_draft_commit(self->workspace->draft);
        window_show_page(self, "route");
    } else if (drag->phase == MAP_DRAG_MOVED &&
               lotse_draft_get(self->workspace->draft)->stage == DRAFT_COMPLETE) {
        DraftState dropped = copy_draft(self);
        apply_drag(&dropped, drag);
        lotse_navigator_preview(self->workspace->navigator, dropped.request);
    } else {
        lotse_navigator_preview(self->workspace->navigator, NULL);
    }
}

static void band_selected(LotseWindow *self, const GArray *places)
{
    const World *world = workspace_world(self->workspace);
    g_autoptr(GArray) captains = g_array_new(FALSE, FALSE, sizeof(Id));
    g_autoptr(GArray) ashore = g_array_new(FALSE, FALSE, sizeof(Id));
    for (guint i = 0; i < places->len; i++) {
        g_autoptr(GArray) units = roster_at(world, g_array_index(places, Coord, i), true);
        for (guint j = 0; j < units->len; j++) {
            const Unit *unit = world_find_unit(world, g_array_index(units, Id, j));
            g_array_append_vals(unit->ship ? captains : ashore, &unit->id, 1);
        }
    }
    lotse_roster_page_select(self->roster,
                             g_array_append_vals(captains, ashore->data, ashore->len));
    window_show_page(self, "travellers");
}

/* After a frame, GTK makes up a motion from the pointer's present state. If the release of a quick
 * tap is still on its way by then, that motion shows no button held, and cancels the click. */
static gboolean drop_premature_motion(LotseWindow *self, GdkEvent *event)
{
    GdkEventType type = gdk_event_get_event_type(event);
    bool shows_held = gdk_event_get_modifier_state(event) & GDK_BUTTON1_MASK;
    if (type == GDK_MOTION_NOTIFY && gdk_event_get_time(event) == GDK_CURRENT_TIME)
        return self->button_held;
    if (type == GDK_BUTTON_PRESS || type == GDK_BUTTON_RELEASE || type == GDK_MOTION_NOTIFY)
        self->button_held = type == GDK_BUTTON_PRESS || (type == GDK_MOTION_NOTIFY && shows_held);
    return FALSE;
}

void window_connect_pointing(LotseWindow *self)
{
    GtkEventController *filter = gtk_event_controller_legacy_new();
    gtk_event_controller_set_propagation_phase(filter, GTK_PHASE_CAPTURE);
    signal_listen(filter, "event", drop_premature_motion, self);
    gtk_widget_add_controller(GTK_WIDGET(self), filter);

    signal_listen(self->map, "hovered", hovered, self);
    signal_listen(self->map, "picked", picked, self);
    signal_listen(self->map, "side-picked", side_picked, self);
    signal_listen(self->map, "menu-requested", menu_requested, self);
    signal_listen(self->map, "dragged", dragged, self);
    signal_listen(self->map, "band-selected", band_selected, self);
}
