#include "ui/widgets/window-private.h"

#include "engine/world/shorten.h"
#include "ui/widgets/actions/actions.h"
#include "ui/widgets/column.h"
#include "ui/widgets/dialogs/dialogs.h"
#include "ui/widgets/search-popover.h"
#include "ui/widgets/shortcuts.h"
#include "ui/widgets/sidebar/fleet-page.h"
#include "ui/widgets/sidebar/route-page.h"
#include "ui/widgets/sidebar/transport-page.h"
#include "ui/widgets/widget-helpers.h"

#include <glib/gi18n.h>

enum {
    USUAL_WIDTH = 1280,
    USUAL_HEIGHT = 700, /* leaves room for a panel on a screen of 1366×768 */
    USUAL_SIDEBAR = 380,
    SIZE_MAX_REMEMBERED = 16000,
    TOAST_SECONDS = 4,
};

G_DEFINE_FINAL_TYPE(LotseWindow, lotse_window, ADW_TYPE_APPLICATION_WINDOW)

bool window_shows_page(LotseWindow *self, const char *name)
{
    const char *shown = gtk_stack_get_visible_child_name(self->sidebar);
    if (g_str_equal(shown, "pages"))
        shown = adw_view_stack_get_visible_child_name(self->pages);
    return g_strcmp0(shown, name) == 0;
}

void window_show_page(LotseWindow *self, const char *name)
{
    bool is_tab = adw_view_stack_get_child_by_name(self->pages, name) != NULL;
    if (is_tab)
        adw_view_stack_set_visible_child_name(self->pages, name);
    gtk_stack_set_visible_child_name(self->sidebar, is_tab ? "pages" : name);
    gtk_widget_set_visible(GTK_WIDGET(self->sidebar), TRUE);
}

bool window_offers_draft(LotseWindow *self)
{
    bool previews = self->from_list && window_shows_page(self, "travellers");
    return lotse_map_feed_get_subject(self->feed) == SUBJECT_DRAFT && !previews &&
           lotse_navigator_has_new_plan(self->workspace->navigator);
}

bool window_offers_fleet(LotseWindow *self)
{
    const FleetDraftState *fleet = &self->workspace->fleet_draft->state;
    return window_shows_page(self, "fleet") && fleet->routes && !fleet->saved;
}

/* The transport whose row alone is selected in the list, or NULL. */
static PlanStatus *selected_transport(LotseWindow *self)
{
    const GArray *units = lotse_roster_page_get_selection(self->roster);
    return units->len == 1 ? workspace_find_transport(self->workspace, g_array_index(units, Id, 0))
                           : NULL;
}

static void choose_subject(LotseWindow *self)
{
    PlanStatus *listed = window_shows_page(self, "travellers") ? selected_transport(self) : NULL;
    const TransportDraftState *state = &self->workspace->transport_draft->state;
    if (listed && (state->status != listed || state->edited))
        lotse_transport_draft_open(self->workspace->transport_draft, listed);
    lotse_map_feed_set_subject(self->feed, listed || window_shows_page(self, "transport")
                                               ? SUBJECT_TRANSPORT
                                           : window_shows_page(self, "fleet")  ? SUBJECT_FLEET
                                           : window_shows_page(self, "answer") ? SUBJECT_ANSWER
                                           : window_shows_page(self, "check")  ? SUBJECT_ORDERS
                                                                               : SUBJECT_DRAFT);
}

static void page_changed(LotseWindow *self)
{
    choose_subject(self);
    if (!window_shows_page(self, "region") && !window_shows_page(self, "answer") &&
        !window_shows_page(self, "transport"))
        lotse_map_feed_ring_units(self->feed, lotse_roster_page_get_selection(self->roster));
    actions_update(self);
}

void window_fleet_draft(LotseWindow *self, const GArray *units)
{
    lotse_fleet_draft_gather(self->workspace->fleet_draft, units,
                             workspace_request(self->workspace));
    window_show_page(self, "fleet");
}

void window_reveal_draft(LotseWindow *self)
{
    LotseNavigator *navigator = self->workspace->navigator;
    const Traveller *traveller = navigator->traveller;
    self->revealing = navigator->busy;
    if (lotse_navigator_get_route(navigator)) {
        lotse_map_view_show_route(self->map, lotse_navigator_get_route(navigator));
    } else if (traveller && !self->revealing) {
        Viewport viewport = *lotse_map_view_get_viewport(self->map);
        viewport_reveal(&viewport, traveller->at);
        lotse_map_view_set_viewport(self->map, &viewport);
    }
}

static void follow_answer(LotseWindow *self)
{
    if (self->revealing)
        window_reveal_draft(self);
    actions_update(self);
}

static void forget_toast(LotseWindow *self, AdwToast *toast)
{
    if (toast == self->toast)
        self->toast = NULL;
}

static void show_toast(LotseWindow *self, const Toast *content)
{
    g_autofree char *shown = shorten(content->message, SHOWN_TEXT_MAX);
    g_autofree char *markup = g_markup_escape_text(shown, -1);
    if (self->toast)
        adw_toast_dismiss(self->toast);
    AdwToast *toast = g_object_new(ADW_TYPE_TOAST, "title", markup, "button-label", content->button,
                                   "action-name", content->action, NULL);
    if (!content->button)
        adw_toast_set_timeout(toast, TOAST_SECONDS);
    self->toast = toast;
    signal_listen(toast, "dismissed", forget_toast, self);
    adw_toast_overlay_add_toast(self->toasts, toast);
}

void window_tell(LotseWindow *self, const char *message)
{
    show_toast(self, &(Toast){.message = message});
}

static void show_failure(LotseWindow *self, const char *message)
{
    dialog_ask(GTK_WIDGET(self), &(Question){.heading = _("That Did Not Work"), .body = message});
}

static void search_opened(LotseWindow *self)
{
    self->seeks_target = false;
}

static bool fleet_wants_target(LotseWindow *self)
{
    const FleetDraftState *fleet = &self->workspace->fleet_draft->state;
    bool wanted = fleet->addressed != FLEET_DRAFT_EVERYONE;
    for (guint i = 0; i < fleet->members->len; i++) {
        const Member *member = &g_array_index(fleet->members, Member, i);
        wanted |= !member->has_target || (!member->route && !self->workspace->fleet_draft->busy);
    }
    return wanted && window_shows_page(self, "fleet");
}

static void follow_find(LotseWindow *self, const Find *find)
{
    GActionGroup *actions = G_ACTION_GROUP(self);
    bool lacks_target = lotse_draft_get(self->workspace->draft)->stage == DRAFT_STARTED &&
                        lotse_map_feed_get_subject(self->feed) == SUBJECT_DRAFT;
    lotse_map_view_show_place(self->map, find->at);
    lotse_region_page_show(self->region, find->at);
    if (fleet_wants_target(self)) {
        g_action_group_activate_action(actions, "send-fleet", place_to_variant(find->at));
    } else if (window_shows_page(self, "transport")) {
        window_send_transport(self, find);
    } else if (find->unit != ID_NONE && !self->seeks_target) {
        g_action_group_activate_action(actions, "plan-unit", g_variant_new_int32(find->unit));
    } else if (lacks_target || self->seeks_target) {
        g_action_group_activate_action(actions, "go-to", place_to_variant(find->at));
        window_reveal_draft(self);
    }
    lotse_map_feed_ring_place(self->feed, find->at);
    gtk_widget_grab_focus(GTK_WIDGET(self->map));
}

/* The unit whose row alone is selected, unless that stands for a transport; else NULL. */
static const Unit *selected_traveller(LotseWindow *self)
{
    const GArray *units = lotse_roster_page_get_selection(self->roster);
    const World *world = workspace_world(self->workspace);
    return world && units->len == 1 && !selected_transport(self)
               ? world_find_unit(world, g_array_index(units, Id, 0))
               : NULL;
}

/* One selected traveller is the draft's; several, or a transport, leave it empty. */
static void follow_selection(LotseWindow *self)
{
    const GArray *units = lotse_roster_page_get_selection(self->roster);
    const Unit *unit = selected_traveller(self);
    choose_subject(self);
    if (unit && unit->id != workspace_request(self->workspace)->unit) {
        workspace_draft_unit(self->workspace, unit->id);
        window_reveal_draft(self);
    } else if (!unit && units->len > 0) {
        workspace_clear_draft(self->workspace);
    }
    self->from_list = unit != NULL;
    if (selected_transport(self))
        window_reveal_transport(self);
    else
        lotse_map_feed_ring_units(self->feed, units);
    actions_update(self);
}

static void follow_draft(LotseWindow *self)
{
    const GArray *units = lotse_roster_page_get_selection(self->roster);
    const DraftState *state = lotse_draft_get(self->workspace->draft);
    const Unit *unit = selected_traveller(self);
    bool agrees = unit ? state->request->unit == unit->id : state->stage == DRAFT_EMPTY;
    if (units->len > 0 && !agrees)
        lotse_roster_page_select(self->roster, NULL);
    actions_update(self);
}

static void follow_book(LotseWindow *self)
{
    choose_subject(self);
    actions_update(self);
}

static void fill_tab(LotseWindow *self, const char *name, GtkWidget *page)
{
    adw_bin_set_child(ADW_BIN(adw_view_stack_get_child_by_name(self->pages, name)),
                      lotse_column_new(page));
}

static void add_parts(LotseWindow *self)
{
    Workspace *workspace = self->workspace;
    self->pane = lotse_map_pane_new(workspace);
    self->map = lotse_map_pane_get_view(self->pane);
    self->feed = lotse_map_feed_new(workspace, self->map);
    self->roster = LOTSE_ROSTER_PAGE(lotse_roster_page_new(workspace));
    self->region = LOTSE_REGION_PAGE(lotse_region_page_new(workspace));
    self->answer = lotse_answer_page_new(workspace, self->feed, self->map);
    adw_toast_overlay_set_child(self->toasts, GTK_WIDGET(self->pane));
    fill_tab(self, "route", lotse_route_page_new(workspace));
    fill_tab(self, "travellers", GTK_WIDGET(self->roster));
    fill_tab(self, "region", GTK_WIDGET(self->region));
    gtk_stack_add_named(self->sidebar, lotse_column_new(lotse_fleet_page_new(workspace)), "fleet");
    gtk_stack_add_named(self->sidebar, lotse_column_new(lotse_transport_page_new(workspace)),
                        "transport");
    gtk_stack_add_named(self->sidebar, lotse_column_new(lotse_check_page_new(workspace)), "check");
    gtk_stack_add_named(self->sidebar, lotse_column_new(GTK_WIDGET(self->answer)), "answer");

    GtkWidget *search = lotse_search_popover_new(workspace, self->map);
    gtk_menu_button_set_popover(self->search, search);
    signal_listen(search, "show", search_opened, self);
    signal_listen(search, "found", follow_find, self);
    widget_name_controls(GTK_WIDGET(self));
}

static void connect_parts(LotseWindow *self)
{
    Workspace *workspace = self->workspace;
    signal_listen(self->sidebar, "notify::visible-child", page_changed, self);
    signal_listen(self->pages, "notify::visible-child", page_changed, self);
    signal_listen(self->roster, "selection-changed", follow_selection, self);
    signal_listen(workspace->session, "told", show_toast, self);
    signal_listen(workspace->session, "failed", show_failure, self);
    signal_listen(workspace->draft, "changed", follow_draft, self);
    signal_listen(workspace->navigator, "answered", follow_answer, self);
    signal_listen(workspace->book, "changed", follow_book, self);
    property_follow(workspace->book, "n-troubled", self->travellers_tab, "needs-attention");
    signal_listen(workspace->fleet_draft, "changed", actions_update, self);
    window_connect_pointing(self);
    window_connect_atlas(self);
    window_connect_transport(self);
    window_connect_orders(self);
    plan_actions_connect(self);
}

static void restore_settings(LotseWindow *self)
{
    GKeyFile *settings = self->workspace->settings;
    int style = settings_number(settings, "style", ADW_COLOR_SCHEME_DEFAULT,
                                ADW_COLOR_SCHEME_FORCE_DARK, ADW_COLOR_SCHEME_DEFAULT);
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(), (AdwColorScheme)style);
    gtk_window_set_default_size(
        GTK_WINDOW(self), settings_number(settings, "width", 1, SIZE_MAX_REMEMBERED, USUAL_WIDTH),
        settings_number(settings, "height", 1, SIZE_MAX_REMEMBERED, USUAL_HEIGHT));
    gtk_paned_set_position(
        self->paned, settings_number(settings, "sidebar", 1, SIZE_MAX_REMEMBERED, USUAL_SIDEBAR));
    if (settings_number(settings, "maximized", 0, 1, 0))
        gtk_window_maximize(GTK_WINDOW(self));
}

void window_save_settings(LotseWindow *self)
{
    GKeyFile *settings = self->workspace->settings;
    int width = 0, height = 0;
    gtk_window_get_default_size(GTK_WINDOW(self), &width, &height);
    settings_set_number(settings, "style",
                        (int)adw_style_manager_get_color_scheme(adw_style_manager_get_default()));
    settings_set_number(settings, "width", width);
    settings_set_number(settings, "height", height);
    settings_set_number(settings, "sidebar", gtk_paned_get_position(self->paned));
    settings_set_number(settings, "maximized", gtk_window_is_maximized(GTK_WINDOW(self)));
    if (self->shown_atlas)
        settings_remember_view(settings, self->shown_atlas, lotse_map_view_get_viewport(self->map));

    g_autoptr(GError) error = NULL;
    if (!settings_save(settings, &error))
        window_tell(self, error->message);
}

static gboolean lotse_window_close_request(GtkWindow *window)
{
    window_save_settings(LOTSE_WINDOW(window));
    return GTK_WINDOW_CLASS(lotse_window_parent_class)->close_request(window);
}

static void lotse_window_dispose(GObject *object)
{
    LotseWindow *self = LOTSE_WINDOW(object);
    if (self->workspace) {
        actions_uninstall(self);
        /* Widgets that are taken apart still emit signals. */
        g_signal_handlers_disconnect_by_data(self->sidebar, self);
        g_signal_handlers_disconnect_by_data(self->pages, self);
        g_signal_handlers_disconnect_by_data(self->map, self);
        g_signal_handlers_disconnect_by_data(self->map, self->pane);
    }
    g_clear_object(&self->feed);
    g_clear_pointer(&self->workspace, workspace_free);
    g_clear_pointer(&self->shown_atlas, g_free);
    G_OBJECT_CLASS(lotse_window_parent_class)->dispose(object);
}

static void lotse_window_class_init(LotseWindowClass *klass)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = lotse_window_dispose;
    GTK_WINDOW_CLASS(klass)->close_request = lotse_window_close_request;
    g_type_ensure(LOTSE_TYPE_COLUMN);
    gtk_widget_class_set_template_from_resource(widget, WIDGETS_RESOURCE("window.ui"));
    gtk_widget_class_bind_template_child(widget, LotseWindow, title);
    gtk_widget_class_bind_template_child(widget, LotseWindow, search);
    gtk_widget_class_bind_template_child(widget, LotseWindow, atlases_menu);
    gtk_widget_class_bind_template_child(widget, LotseWindow, factions_menu);
    gtk_widget_class_bind_template_child(widget, LotseWindow, editing_buttons);
    gtk_widget_class_bind_template_child(widget, LotseWindow, orders_button);
    gtk_widget_class_bind_template_child(widget, LotseWindow, orders_icon);
    gtk_widget_class_bind_template_child(widget, LotseWindow, orders_name);
    gtk_widget_class_bind_template_child(widget, LotseWindow, progress_box);
    gtk_widget_class_bind_template_child(widget, LotseWindow, progress_stop);
    gtk_widget_class_bind_template_child(widget, LotseWindow, progress);
    gtk_widget_class_bind_template_child(widget, LotseWindow, progress_text);
    gtk_widget_class_bind_template_child(widget, LotseWindow, toasts);
    gtk_widget_class_bind_template_child(widget, LotseWindow, content);
    gtk_widget_class_bind_template_child(widget, LotseWindow, paned);
    gtk_widget_class_bind_template_child(widget, LotseWindow, sidebar);
    gtk_widget_class_bind_template_child(widget, LotseWindow, pages);
    gtk_widget_class_bind_template_child(widget, LotseWindow, travellers_tab);
}

static void lotse_window_init(LotseWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    shortcuts_install(GTK_WINDOW(self));
    widget_accept_files(GTK_WIDGET(self), "win.open");
}

LotseWindow *lotse_window_new(GtkApplication *application, RuleSet *rules)
{
    widgets_set_up();
    LotseWindow *self = g_object_new(LOTSE_TYPE_WINDOW, "application", application, NULL);
    self->workspace = workspace_new(rules);
    add_parts(self);
    actions_install(self);
    connect_parts(self);
    restore_settings(self);
    return self;
}

void lotse_window_resume(LotseWindow *self)
{
    lotse_importer_resume(self->workspace->importer);
}

void lotse_window_open(LotseWindow *self, GFile **files, int n_files)
{
    g_autoptr(GListStore) list = g_list_store_new(G_TYPE_FILE);
    g_list_store_splice(list, 0, 0, (gpointer *)files, (guint)n_files);
    widget_hand_over_files(GTK_WIDGET(self), "win.open", G_LIST_MODEL(list));
}
