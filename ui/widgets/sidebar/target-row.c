#include "ui/widgets/sidebar/target-row.h"

#include "ui/widgets/widget-helpers.h"

#include <glib/gi18n.h>

struct _LotseTargetRow {
    GtkListBoxRow parent;
    GtkLabel *title, *detail;
    GtkMenuButton *targets, *options;
    GtkCheckButton *one_way, *round_trip, *loop, *march;
    GtkSpinButton *target_wait, *home_wait;
    GtkGrid *sides_grid;

    Workspace *workspace;
    GtkCheckButton *sides[N_DIRECTIONS];
    GCancellable *trying;
    bool refreshing;
};

G_DEFINE_FINAL_TYPE(LotseTargetRow, lotse_target_row, GTK_TYPE_LIST_BOX_ROW)

static const char *const goal_titles[] = {
    [GOAL_HARBOUR] = N_("Nearest Harbour"),
    [GOAL_LANDING] = N_("Nearest Landing"),
    [GOAL_FRONTIER] = N_("Nearest Unexplored Edge"),
};

/* One action for each goal, so that each can be disabled. */
static const char *const goal_actions[] = {
    [GOAL_HARBOUR] = "target.harbour",
    [GOAL_LANDING] = "target.landing",
    [GOAL_FRONTIER] = "target.frontier",
};

static void seek(GtkWidget *widget, const char *action, G_GNUC_UNUSED GVariant *target)
{
    for (int goal = GOAL_HARBOUR; goal <= GOAL_FRONTIER; goal++)
        if (g_str_equal(action, goal_actions[goal]))
            gtk_widget_activate_action(widget, "win.seek", "i", goal);
}

static void try_goals(Job *job)
{
    Request *request = job->input;
    bool *reached = job->result = g_new0(bool, G_N_ELEMENTS(goal_actions));
    draft_state_set_target(&(DraftState){.request = request}, request->to);
    for (int goal = GOAL_HARBOUR; goal <= GOAL_FRONTIER; goal++) {
        request->goal = (Goal)goal;
        g_autoptr(Route) route = planner_route(job->planner, request, NULL, NULL);
        reached[goal] = route != NULL;
    }
}

static void take_goals(gpointer owner, Job *job)
{
    const bool *reached = job->result;
    for (int goal = GOAL_HARBOUR; goal <= GOAL_FRONTIER; goal++)
        gtk_widget_action_set_enabled(owner, goal_actions[goal], reached[goal]);
}

/* Leaves only those goals enabled to which a route leads. */
static void confirm_goals(LotseTargetRow *self)
{
    static const JobKind kind = {try_goals, take_goals, (GDestroyNotify)request_free, g_free,
                                 .urgency = URGENCY_ACTIVE};
    lotse_session_search(self->workspace->session, &kind, self, jobs_supersede(&self->trying),
                         request_copy(workspace_request(self->workspace)));
}

static void build_targets_menu(GtkMenuButton *button, gpointer data)
{
    LotseTargetRow *self = data;
    g_autoptr(GMenu) menu = g_menu_new();
    GMenu *nearest = menu_add_section(menu, NULL);
    for (int goal = GOAL_HARBOUR; goal <= GOAL_FRONTIER; goal++)
        menu_add(nearest, _(goal_titles[goal]), goal_actions[goal], NULL);
    confirm_goals(self);
    menu_add(nearest, _("Search by Name…"), "win.search-target", NULL);

    char **names = self->workspace->book->route_names;
    if (names[0]) {
        GMenu *named = menu_add_section(menu, _("Named Routes"));
        GMenu *forget = menu_add_submenu(menu, _("Delete a Named Route"));
        for (; *names; names++) {
            menu_add_name(named, *names, "win.use-named-route", g_variant_new_string(*names));
            menu_add_name(forget, *names, "win.forget-named-route", g_variant_new_string(*names));
        }
    }
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static const char *describe_trip(const Request *request)
{
    if (request->trip != TRIP_ONE_WAY)
        return request->trip == TRIP_LOOP ? _("Repeating loop") : _("Round trip");
    if (request_marches(request))
        return _("Sail, then march");
    return request->goal == GOAL_REGION ? NULL : _(goal_titles[request->goal]);
}

static char *describe_target(LotseTargetRow *self, const DraftState *state)
{
    const World *world = workspace_world(self->workspace);
    const Route *route = lotse_navigator_get_route(self->workspace->navigator);
    if (state->stage != DRAFT_COMPLETE)
        return g_strdup(_("Click a target on the map"));
    if (state->request->goal == GOAL_REGION)
        return world_describe_place(world, state->request->to);
    return route && state->request->trip == TRIP_ONE_WAY
               ? world_describe_place(world, route_end(route))
               : g_strdup(_(goal_titles[state->request->goal]));
}

static void refresh(LotseTargetRow *self)
{
    const DraftState *state = lotse_draft_get(self->workspace->draft);
    const Request *request = state->request;
    const Traveller *traveller = self->workspace->navigator->traveller;
    if (!traveller)
        return;
    g_autofree char *title = describe_target(self, state);
    label_show_text(self->title, title);
    label_show_text(self->detail, describe_trip(request));
    gtk_widget_set_visible(GTK_WIDGET(self->options), state->stage == DRAFT_COMPLETE);

    self->refreshing = true;
    GtkCheckButton *trips[] = {self->one_way, self->round_trip, self->loop};
    gtk_check_button_set_active(trips[request->trip], TRUE);
    gtk_check_button_set_active(self->march, request_marches(request));
    gtk_widget_set_visible(GTK_WIDGET(self->march), traveller->mode == TRAVEL_SAILING);
    gtk_spin_button_set_value(self->target_wait, request->target_wait_weeks);
    gtk_spin_button_set_value(self->home_wait, request->home_wait_weeks);
    gtk_widget_set_sensitive(GTK_WIDGET(self->target_wait), request->trip != TRIP_ONE_WAY);
    gtk_widget_set_sensitive(GTK_WIDGET(self->home_wait), request->trip == TRIP_LOOP);
    for (Direction side = 0; side < (Direction)N_DIRECTIONS; side++)
        gtk_check_button_set_active(self->sides[side], request->land_from & direction_bit(side));
    self->refreshing = false;
}

static void options_changed(LotseTargetRow *self)
{
    if (self->refreshing)
        return;
    Request *request = lotse_draft_begin(self->workspace->draft)->request;
    request->trip = gtk_check_button_get_active(self->loop)         ? TRIP_LOOP
                    : gtk_check_button_get_active(self->round_trip) ? TRIP_ROUND
                                                                    : TRIP_ONE_WAY;
    request->target_wait_weeks =
        request->trip != TRIP_ONE_WAY ? gtk_spin_button_get_value_as_int(self->target_wait) : 0;
    request->home_wait_weeks =
        request->trip == TRIP_LOOP ? gtk_spin_button_get_value_as_int(self->home_wait) : 0;
    if (request->trip == TRIP_ONE_WAY)
        request->stops_passed = MIN(request->stops_passed, request->stops->len);
    request->land_from = 0;
    for (Direction side = 0; side < (Direction)N_DIRECTIONS; side++)
        if (gtk_check_button_get_active(self->sides[side]))
            request->land_from |= direction_bit(side);
    lotse_draft_commit(self->workspace->draft);
}

static void trip_toggled(LotseTargetRow *self, GtkCheckButton *button)
{
    if (gtk_check_button_get_active(button))
        options_changed(self);
}

static void march_toggled(LotseTargetRow *self)
{
    if (!self->refreshing)
        workspace_set_marching(self->workspace, gtk_check_button_get_active(self->march));
}

static void lotse_target_row_dispose(GObject *object)
{
    jobs_cancel(&LOTSE_TARGET_ROW(object)->trying);
    G_OBJECT_CLASS(lotse_target_row_parent_class)->dispose(object);
}

static void lotse_target_row_class_init(LotseTargetRowClass *klass)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = lotse_target_row_dispose;
    for (int goal = GOAL_HARBOUR; goal <= GOAL_FRONTIER; goal++)
        gtk_widget_class_install_action(widget, goal_actions[goal], NULL, seek);
    gtk_widget_class_set_template_from_resource(widget, WIDGETS_RESOURCE("sidebar/target-row.ui"));
    gtk_widget_class_bind_template_child(widget, LotseTargetRow, title);
    gtk_widget_class_bind_template_child(widget, LotseTargetRow, detail);
    gtk_widget_class_bind_template_child(widget, LotseTargetRow, targets);
    gtk_widget_class_bind_template_child(widget, LotseTargetRow, options);
    gtk_widget_class_bind_template_child(widget, LotseTargetRow, one_way);
    gtk_widget_class_bind_template_child(widget, LotseTargetRow, round_trip);
    gtk_widget_class_bind_template_child(widget, LotseTargetRow, loop);
    gtk_widget_class_bind_template_child(widget, LotseTargetRow, march);
    gtk_widget_class_bind_template_child(widget, LotseTargetRow, target_wait);
    gtk_widget_class_bind_template_child(widget, LotseTargetRow, home_wait);
    gtk_widget_class_bind_template_child(widget, LotseTargetRow, sides_grid);
    gtk_widget_class_bind_template_callback(widget, options_changed);
    gtk_widget_class_bind_template_callback(widget, trip_toggled);
    gtk_widget_class_bind_template_callback(widget, march_toggled);
}

static void lotse_target_row_init(LotseTargetRow *self)
{
    /* Two columns, laid out as the sides of a region are. */
    static const Direction sides[] = {DIRECTION_NW, DIRECTION_NE, DIRECTION_W,
                                      DIRECTION_E,  DIRECTION_SW, DIRECTION_SE};
    self->refreshing = true;
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_spin_button_set_range(self->target_wait, 0, WAIT_WEEKS_MAX);
    gtk_spin_button_set_range(self->home_wait, 0, WAIT_WEEKS_MAX);
    gtk_menu_button_set_create_popup_func(self->targets, build_targets_menu, self, NULL);
    for (int i = 0; i < N_DIRECTIONS; i++) {
        GtkWidget *button = gtk_check_button_new_with_label(direction_title(sides[i]));
        self->sides[sides[i]] = GTK_CHECK_BUTTON(button);
        signal_listen(button, "toggled", options_changed, self);
        gtk_grid_attach(self->sides_grid, button, i % 2, i / 2, 1, 1);
    }
}

GtkWidget *lotse_target_row_new(Workspace *workspace)
{
    LotseTargetRow *self = g_object_new(LOTSE_TYPE_TARGET_ROW, NULL);
    self->workspace = workspace;
    signal_listen(workspace->navigator, "answered", refresh, self);
    return GTK_WIDGET(self);
}
