#include "tests/ui/widgets/driver.h"

#include "engine/travel/pace.h"
#include "ui/widgets/dialogs/dialogs.h"
#include "ui/widgets/questions/question-menu.h"
#include "ui/widgets/widget-helpers.h"

enum {
    PATIENCE_SECONDS = 120,
    WAKE_MS = 50,
};

static GtkApplication *application;

static gboolean keep_waking(G_GNUC_UNUSED gpointer data)
{
    return G_SOURCE_CONTINUE;
}

static void find_content_types(void)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (const char *const *folder = g_get_system_data_dirs(); *folder; folder++) {
        g_autofree char *mime = g_build_filename(*folder, "mime", NULL);
        g_strv_builder_add(builder, mime);
    }
    g_auto(GStrv) folders = g_strv_builder_end(builder);
    g_content_type_set_mime_dirs((const char *const *)folders);
}

void driver_init(int *argc, char ***argv)
{
    /* The tests get folders of their own, so GTK must find its own files first. */
    adw_init();
    find_content_types();
    g_settings_schema_source_get_default();
    gtk_icon_theme_has_icon(gtk_icon_theme_get_for_display(gdk_display_get_default()), "go-home");
    g_test_init(argc, argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, "gtk-cursor-blink",
                 FALSE, NULL);
    application = GTK_APPLICATION(adw_application_new(NULL, G_APPLICATION_NON_UNIQUE));
    g_assert_true(g_application_register(G_APPLICATION(application), NULL, NULL));
    g_timeout_add(WAKE_MS, keep_waking, NULL);
}

gint64 driver_deadline(void)
{
    return g_get_monotonic_time() + PATIENCE_SECONDS * G_TIME_SPAN_SECOND;
}

void driver_iterate(gint64 deadline, const char *awaited)
{
    if (g_get_monotonic_time() > deadline)
        g_error("waited in vain at %s", awaited);
    g_main_context_iteration(NULL, TRUE);
}

void driver_settle(Driver *driver)
{
    wait_until(lotse_session_is_idle(driver->workspace->session));
}

void driver_wait_for_frame(Driver *driver)
{
    GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(driver->window));
    gint64 last = gdk_frame_clock_get_frame_counter(clock);
    gtk_widget_queue_draw(GTK_WIDGET(driver->window));
    wait_until(gdk_frame_clock_get_frame_counter(clock) > last);
}

static void start(Driver *driver)
{
    driver->window = lotse_window_new(application, NULL);
    driver->workspace = driver->window->workspace;
    gtk_window_present(GTK_WINDOW(driver->window));
    lotse_window_resume(driver->window);
    driver_settle(driver);
    wait_until(gtk_widget_get_width(GTK_WIDGET(driver->window)) > 0);
}

/* An open popover holds the pointer, and GTK 4.8 stumbles over a tooltip whose window is gone. */
static void close_popovers(Driver *driver)
{
    for (GtkWidget *popover; (popover = find_widget(GTK_TYPE_POPOVER));)
        gtk_popover_popdown(GTK_POPOVER(popover));
    gdk_display_sync(gdk_display_get_default());
    driver_wait_for_frame(driver);
}

static void stop(Driver *driver)
{
    close_popovers(driver);
    g_object_add_weak_pointer(G_OBJECT(driver->window), (gpointer *)&driver->window);
    gtk_window_close(GTK_WINDOW(driver->window));
    wait_until(driver->window == NULL);
    g_assert_null(find_widget(GTK_TYPE_WINDOW));
}

void driver_restart(Driver *driver)
{
    stop(driver);
    start(driver);
}

typedef struct {
    void (*run)(Driver *driver);
} Test;

static void run_test(gconstpointer data)
{
    Driver driver;
    start(&driver);
    ((const Test *)data)->run(&driver);
    stop(&driver);
}

void driver_add_test(const char *path, void (*test)(Driver *driver))
{
    g_test_add_data_func_full(path, g_memdup2(&(Test){test}, sizeof(Test)), run_test, g_free);
}

GVariant *paths_of(const char *path)
{
    return g_variant_new_bytestring_array(&path, 1);
}

void driver_open(Driver *driver, const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    lotse_window_open(driver->window, &file, 1);
    driver_settle(driver);
}

void driver_open_turn(Driver *driver, int32_t turn)
{
    g_autofree char *path = write_report(turn);
    driver_open(driver, path);
    g_assert_cmpint(workspace_world(driver->workspace)->turn, ==, turn);
    wait_until(gtk_widget_get_width(GTK_WIDGET(driver->window->map)) > 0);
}

World *driver_open_grown(Driver *driver, int growth)
{
    GeneratorOptions options = generator_example;
    options.growth = growth;
    g_autofree char *path = write_generated_report(&options);
    driver_open(driver, path);
    return workspace_world(driver->workspace);
}

void driver_activate(Driver *driver, const char *action, GVariant *target)
{
    g_assert_true(g_action_group_get_action_enabled(G_ACTION_GROUP(driver->window), action));
    g_action_group_activate_action(G_ACTION_GROUP(driver->window), action, target);
    driver_settle(driver);
}

void driver_show_page(Driver *driver, const char *name)
{
    driver_activate(driver, "show-page", g_variant_new_string(name));
}

void driver_ask(Driver *driver, const char *topic, Coord at, Id ship)
{
    driver_activate(driver, "ask", g_variant_new(QUESTION_TYPE, topic, at.x, at.y, at.plane, ship));
}

void driver_close_dialog(Driver *driver)
{
    GtkWindow *dialog = GTK_WINDOW(find_widget(GTK_TYPE_WINDOW));
    g_assert_true(dialog != GTK_WINDOW(driver->window));
    gtk_window_destroy(dialog);
}

void driver_search(Driver *driver, const char *text)
{
    GtkWidget *popover = GTK_WIDGET(gtk_menu_button_get_popover(driver->window->search));
    if (!gtk_widget_get_visible(popover))
        driver_press(driver, "Search");
    wait_until(gtk_widget_get_mapped(popover));
    GtkWidget *entry = find_widget(GTK_TYPE_SEARCH_ENTRY);
    gtk_editable_set_text(GTK_EDITABLE(entry), text);
    g_signal_emit_by_name(entry, "activate");
    driver_settle(driver);
}

void driver_select_all(void)
{
    GtkListView *view = GTK_LIST_VIEW(find_widget(GTK_TYPE_LIST_VIEW));
    gtk_selection_model_select_all(gtk_list_view_get_model(view));
}

void driver_click(Driver *driver, Coord at)
{
    g_signal_emit_by_name(driver->window->map, "picked", &at, 0);
    driver_settle(driver);
}

void driver_hover(Driver *driver, Coord at)
{
    g_signal_emit_by_name(driver->window->map, "hovered", &at);
    driver_settle(driver);
}

void driver_drag(Driver *driver, MapGrip grip, guint index, Coord to)
{
    for (MapDragPhase phase = MAP_DRAG_MOVED; phase <= MAP_DRAG_DROPPED; phase++) {
        g_signal_emit_by_name(driver->window->map, "dragged", &(MapDrag){grip, index, phase, to});
        driver_settle(driver);
    }
}

typedef bool (*Matcher)(GtkWidget *widget, gconstpointer wanted);

static GtkWidget *find_below(GtkWidget *widget, Matcher matches, gconstpointer wanted)
{
    if (!gtk_widget_get_mapped(widget))
        return NULL;
    GtkWidget *found = matches(widget, wanted) ? widget : NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
         child = gtk_widget_get_next_sibling(child))
        found = find_below(child, matches, wanted);
    return found;
}

/* Looks into the newest window first, since that is the one in front. */
static GtkWidget *find_on_screen(Matcher matches, gconstpointer wanted)
{
    GListModel *windows = gtk_window_get_toplevels();
    GtkWidget *found = NULL;
    for (guint i = g_list_model_get_n_items(windows); i-- > 0 && !found;) {
        g_autoptr(GtkWidget) window = g_list_model_get_item(windows, i);
        found = find_below(window, matches, wanted);
    }
    return found;
}

static bool shows_text(GtkWidget *widget, gconstpointer part)
{
    return GTK_IS_LABEL(widget) && strstr(gtk_label_get_text(GTK_LABEL(widget)), part);
}

static bool is_of_type(GtkWidget *widget, gconstpointer type)
{
    return G_TYPE_CHECK_INSTANCE_TYPE(widget, *(const GType *)type);
}

static bool is_labelled(GtkWidget *widget, gconstpointer name)
{
    return GTK_IS_LABEL(widget) && g_str_equal(gtk_label_get_text(GTK_LABEL(widget)), name);
}

static bool is_control(GtkWidget *widget, gconstpointer name)
{
    if (!gtk_widget_is_sensitive(widget))
        return false;
    if (g_strcmp0(gtk_widget_get_tooltip_text(widget), name) == 0)
        return true;
    return (GTK_IS_BUTTON(widget) || GTK_IS_CHECK_BUTTON(widget)) &&
           find_below(widget, is_labelled, name);
}

GtkWidget *find_text(const char *part)
{
    return find_on_screen(shows_text, part);
}

GtkWidget *find_control(const char *name)
{
    return find_on_screen(is_control, name);
}

GtkWidget *find_widget(GType type)
{
    return find_on_screen(is_of_type, &type);
}

static GtkWidget *grandparent_of(GtkWidget *widget)
{
    return gtk_widget_get_parent(gtk_widget_get_parent(widget));
}

static bool lacks_a_name(GtkWidget *widget, G_GNUC_UNUSED gconstpointer wanted)
{
    bool is_control = GTK_IS_BUTTON(widget) || GTK_IS_CHECK_BUTTON(widget) ||
                      GTK_IS_SWITCH(widget) || GTK_IS_SCALE(widget) || GTK_IS_SPIN_BUTTON(widget) ||
                      GTK_IS_ENTRY(widget) || GTK_IS_SEARCH_ENTRY(widget);
    /* The button that closes a toast is out of our reach. */
    return is_control && !ADW_IS_TOAST_OVERLAY(grandparent_of(widget)) &&
           gtk_widget_get_can_focus(widget) &&
           !gtk_test_accessible_has_property(GTK_ACCESSIBLE(widget),
                                             GTK_ACCESSIBLE_PROPERTY_LABEL) &&
           !gtk_test_accessible_has_relation(GTK_ACCESSIBLE(widget),
                                             GTK_ACCESSIBLE_RELATION_LABELLED_BY) &&
           !find_below(widget, is_of_type, &(GType){GTK_TYPE_LABEL});
}

static void assert_controls_have_names(void)
{
    GtkWidget *nameless = find_on_screen(lacks_a_name, NULL);
    if (nameless)
        g_error("a %s in a %s has no name for screen readers", G_OBJECT_TYPE_NAME(nameless),
                G_OBJECT_TYPE_NAME(gtk_widget_get_parent(nameless)));
}

void driver_press(Driver *driver, const char *name)
{
    g_test_message("pressing %s", name);
    wait_until(find_control(name));
    assert_controls_have_names();
    g_autoptr(GtkWidget) control = g_object_ref(find_control(name));
    if (GTK_IS_MENU_BUTTON(control))
        gtk_menu_button_popup(GTK_MENU_BUTTON(control));
    else if (GTK_IS_BUTTON(control))
        g_signal_emit_by_name(control, "clicked");
    else if (GTK_IS_SWITCH(control))
        gtk_switch_set_active(GTK_SWITCH(control), !gtk_switch_get_active(GTK_SWITCH(control)));
    else
        g_assert_true(gtk_widget_activate(control));
    driver_settle(driver);
}

void driver_unfold_conditions(Driver *driver)
{
    wait_until(find_control("Conditions"));
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(find_control("Conditions")), TRUE);
    driver_wait_for_frame(driver);
}

/* Stands in for GTK's file chooser, which test-program.py works. */
static GtkWidget *file_asker;
static const char *file_action;

void dialog_choose_files(GtkWidget *asker, const FileQuestion *question)
{
    g_assert_null(file_asker);
    file_asker = asker;
    file_action = g_intern_string(question->action);
}

void driver_choose_file(Driver *driver, const char *path)
{
    g_assert_nonnull(file_asker);
    g_assert_true(gtk_widget_activate_action(g_steal_pointer(&file_asker), file_action,
                                             "@" PATHS_TYPE, paths_of(path)));
    driver_settle(driver);
}

GArray *driver_ships(Driver *driver)
{
    const World *world = workspace_world(driver->workspace);
    GArray *ships = g_array_new(FALSE, FALSE, sizeof(Traveller));
    for (RegionId i = 0; i < (RegionId)world->regions->len; i++) {
        g_autoptr(GArray) units = roster_at(world, world_region(world, i)->at, true);
        if (units->len == 0)
            continue;
        const Unit *unit = world_find_unit(world, g_array_index(units, Id, 0));
        Traveller ship = traveller_of_unit(world, unit, NULL);
        if (ship.mode == TRAVEL_SAILING && ship.hindrance == HINDRANCE_NONE &&
            !lotse_plan_book_find_standing(driver->workspace->book, unit->id))
            g_array_append_val(ships, ship);
    }
    g_assert_cmpuint(ships->len, >=, 3);
    return ships;
}

Coord driver_place_in(Driver *driver, const Traveller *traveller, int weeks)
{
    World *world = workspace_world(driver->workspace);
    g_autoptr(Planner) planner = planner_new(world);
    g_autoptr(Request) request = request_new();
    request->unit = traveller->unit;
    g_autofree uint8_t *reach = planner_reach(planner, request, weeks, NULL);
    for (RegionId i = 0; i < (RegionId)world->regions->len; i++)
        if (reach[i] == weeks && world_region(world, i)->terrain->kind == TERRAIN_SEA)
            return world_region(world, i)->at;
    g_assert_not_reached();
}

Traveller driver_draft_voyage(Driver *driver)
{
    g_autoptr(GArray) ships = driver_ships(driver);
    Traveller ship = g_array_index(ships, Traveller, 0);
    driver_click(driver, ship.at);
    driver_click(driver, driver_place_in(driver, &ship, 3));
    g_assert_nonnull(driver_route(driver));
    g_assert_cmpint(driver_route(driver)->unit, ==, ship.unit);
    return ship;
}

void driver_visit_long_names(Driver *driver, void (*visit)(Driver *driver, const char *where))
{
    driver_hover(driver, home_port);
    visit(driver, "on the map");
    g_signal_emit_by_name(driver->window->map, "menu-requested", &home_port, 9.0, 9.0);
    visit(driver, "in the region's menu");
    close_popovers(driver);
    driver_activate(driver, "inspect", place_to_variant(home_port));
    visit(driver, "on the region's page");
    driver_activate(driver, "ask-bookmark", place_to_variant(home_port));
    visit(driver, "as a bookmark");
    driver_close_dialog(driver);
    driver_activate(driver, "show-reports", NULL);
    visit(driver, "among the reports");
    driver_close_dialog(driver);
    driver_show_page(driver, "travellers");
    visit(driver, "in the list");
    driver_activate(driver, "show-findings", NULL);
    visit(driver, "among the findings");
    driver_activate(driver, "search", NULL);
    gtk_editable_set_text(GTK_EDITABLE(find_widget(GTK_TYPE_SEARCH_ENTRY)), "xx");
    visit(driver, "in the search");
    close_popovers(driver);
    for (const Topic *const *topic = topics; *topic; topic++) {
        driver_ask(driver, (*topic)->key, home_port, ID_NONE);
        visit(driver, (*topic)->key);
    }
    driver_activate(driver, "send-goods-from", place_to_variant(home_port));
    driver_click(driver, (Coord){-2, 7, 0});
    visit(driver, "in a transport");
    driver_activate(driver, "start-at", place_to_variant(home_port));
    driver_click(driver, driver_place_in(driver, driver->workspace->navigator->traveller, 2));
    visit(driver, "on a route");
    driver_activate(driver, "export-orders", NULL);
    visit(driver, "in the export");
    driver_close_dialog(driver);
}

const Request *driver_request(Driver *driver)
{
    return workspace_request(driver->workspace);
}

Route *driver_route(Driver *driver)
{
    return lotse_navigator_get_route(driver->workspace->navigator);
}

const Scene *driver_scene(Driver *driver)
{
    return lotse_map_view_get_scene(driver->window->map);
}
