/* Opening files, and what the window remembers. */
#include "tests/ui/widgets/driver.h"

#include "ui/widgets/widget-helpers.h"

#define HEAD(game, faction)                                                                        \
    "VERSION 69\n\"UTF-8\";charset\n\"" game "\";Spiel\n\"de\";locale\n1201;Runde\n"               \
    "PARTEI " faction "\n\"de\";locale\n\"<b>Salt & Co_\";Parteiname\n1;age\n\"Menschen\";Typ\n"
#define ISLET "REGION 0 0\n\"<i>Rock\";Name\n\"Ebene\";Terrain\n"

static const LoadedAtlas *reading_of(Driver *driver)
{
    return driver->workspace->session->loaded;
}

static void open_text(Driver *driver, const char *name, const char *text)
{
    g_autofree char *path = scratch_file(name, text);
    driver_open(driver, path);
}

static void test_bad_file(Driver *driver)
{
    open_text(driver, "letter.cr", "Dear ally\n");
    g_assert_nonnull(find_text("letter.cr"));
    driver_press(driver, "Close");
    g_assert_nonnull(find_control("Open Report…"));

    driver_open_turn(driver, FIRST_TURN);
    const World *world = workspace_world(driver->workspace);
    open_text(driver, "empty.cr", "");
    g_assert_nonnull(find_text("empty.cr"));
    g_assert_true(workspace_world(driver->workspace) == world);
}

static void test_folder_and_removal(Driver *driver)
{
    g_free(write_report(FIRST_TURN));
    g_autofree char *newest = write_report(FIRST_TURN + 1);
    g_autofree char *folder = g_path_get_dirname(newest);
    driver_open(driver, folder);
    g_assert_cmpuint(reading_of(driver)->reports->len, ==, 2);

    driver_activate(driver, "show-reports", NULL);
    driver_press(driver, "Remove Report");
    driver_press(driver, "Remove");
    g_assert_cmpint(workspace_world(driver->workspace)->turn, ==, FIRST_TURN);
    driver_press(driver, "Remove Report");
    driver_press(driver, "Remove");
    g_assert_nonnull(find_control("Open Report…"));
}

static void wait_at_gate(Job *job)
{
    g_async_queue_pop(job->input);
}

/* Holds up the atlas's jobs, so that the next one takes long however small it is. */
static GAsyncQueue *close_gate(Driver *driver)
{
    static const JobKind kind = {wait_at_gate, .free_input = (GDestroyNotify)g_async_queue_unref};
    return lotse_session_store(driver->workspace->session, &kind, NULL, NULL, g_async_queue_new())
        ->input;
}

static void cancel_at_gate(Driver *driver, GAsyncQueue *gate, const char *title)
{
    wait_until(find_text(title));
    g_signal_emit_by_name(find_control("Cancel"), "clicked");
    g_async_queue_push(gate, gate);
    driver_settle(driver);
    g_assert_null(find_text(title));
    g_assert_null(find_control("Close")); /* cancelling is no error */
}

static void test_cancelling(Driver *driver)
{
    g_autofree char *path = write_report(FIRST_TURN);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    GAsyncQueue *gate = close_gate(driver);
    lotse_window_open(driver->window, &file, 1);
    cancel_at_gate(driver, gate, "Opening…");
    g_assert_null(workspace_world(driver->workspace));

    driver_open_turn(driver, FIRST_TURN);
    Id captain = driver_draft_voyage(driver).unit;
    gate = close_gate(driver);
    g_action_group_activate_action(G_ACTION_GROUP(driver->window), "keep", NULL);
    cancel_at_gate(driver, gate, "Saving…");
    g_assert_null(lotse_plan_book_find(driver->workspace->book, captain));

    /* Undoing a removal can be tried again. */
    driver_activate(driver, "keep", NULL);
    driver_activate(driver, "remove-plan", g_variant_new_int32(captain));
    gate = close_gate(driver);
    g_action_group_activate_action(G_ACTION_GROUP(driver->window), "restore-plans", NULL);
    cancel_at_gate(driver, gate, "Saving…");
    g_assert_null(lotse_plan_book_find(driver->workspace->book, captain));
    driver_activate(driver, "restore-plans", NULL);
    g_assert_nonnull(lotse_plan_book_find(driver->workspace->book, captain));
}

static void test_other_game(Driver *driver)
{
    driver_open_turn(driver, FIRST_TURN);
    g_autofree char *first = g_path_get_basename(atlas_path(reading_of(driver)->atlas));
    open_text(driver, "other.cr", HEAD("Elsewhere", "77") ISLET);
    g_assert_cmpuint(reading_of(driver)->reports->len, ==, 1);
    driver_press(driver, "Open in Another Atlas");
    g_assert_false(g_str_has_suffix(atlas_path(reading_of(driver)->atlas), first));
    g_assert_nonnull(find_text("<b>Salt & Co_"));

    /* Next week's report of the first game finds its way home. */
    g_autofree char *next = write_report(FIRST_TURN + 1);
    driver_open(driver, next);
    driver_press(driver, "Open in Another Atlas");
    g_assert_true(g_str_has_suffix(atlas_path(reading_of(driver)->atlas), first));
    g_assert_cmpuint(reading_of(driver)->reports->len, ==, 2);
}

static void test_offset_and_faction(Driver *driver)
{
    open_text(driver, "ours.cr", HEAD("Eressea", "77") "REGION 0 0\n\"Ozean\";Terrain\n");
    open_text(driver, "theirs.cr", HEAD("Eressea", "78") ISLET);
    g_assert_null(find_control("Add with Offset"));
    gtk_editable_set_text(GTK_EDITABLE(find_widget(GTK_TYPE_ENTRY)), "5, -3");
    driver_press(driver, "Add with Offset");
    driver_activate(driver, "inspect", place_to_variant((Coord){5, -3, 0}));
    wait_until(find_text("<i>Rock (5,-3)"));

    driver_activate(driver, "faction", g_variant_new_int32(78));
    driver_restart(driver);
    g_assert_cmpint(workspace_world(driver->workspace)->faction, ==, 78);
    driver_activate(driver, "inspect", place_to_variant((Coord){0, 0, 0}));
    wait_until(find_text("<i>Rock (0,0)"));
}

static void test_notices(Driver *driver)
{
    open_text(driver, "odd.cr", HEAD("Eressea", "77") "REGION 0 0\n\"Treibsand\";Terrain\n");
    driver_press(driver, "Show");
    wait_until(find_text("Treibsand"));
}

static void test_returning(Driver *driver)
{
    driver_open_turn(driver, FIRST_TURN);
    driver_activate(driver, "show-place", place_to_variant((Coord){7, -9, 0}));
    driver_activate(driver, "zoom-in", NULL);
    Viewport before = *lotse_map_view_get_viewport(driver->window->map);
    driver_activate(driver, "open-example", NULL);

    driver_restart(driver);
    g_assert_nonnull(atlas_path(reading_of(driver)->atlas));
    wait_until(gtk_widget_get_width(GTK_WIDGET(driver->window->map)) > 0);
    const Viewport *after = lotse_map_view_get_viewport(driver->window->map);
    g_assert_cmpfloat_with_epsilon(after->centre.x, before.centre.x, 1e-6);
    g_assert_cmpfloat_with_epsilon(after->centre.y, before.centre.y, 1e-6);
    g_assert_cmpfloat_with_epsilon(after->hex_width, before.hex_width, 1e-6);
}

static void test_command_line_beside(Driver *driver)
{
    driver_open_turn(driver, FIRST_TURN);
    g_autofree char *next = write_report(FIRST_TURN + 1);
    g_auto(CliRun) run = cli_run("import", atlas_path(reading_of(driver)->atlas), next, NULL);
    g_assert_cmpint(run.status, ==, 0);
    wait_until(workspace_world(driver->workspace)->turn == FIRST_TURN + 1);
}

static void test_map_files(Driver *driver)
{
    static const struct {
        const char *action, *name, *content;
    } files[] = {
        {"save-view", "view.png", "PNG"},
        {"save-whole-map", "map.svg", "<svg"},
        {"save-report", "map.cr", "REGION"},
    };
    driver_open_turn(driver, FIRST_TURN);
    for (guint i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autofree char *path = scratch_path(files[i].name);
        driver_activate(driver, files[i].action, paths_of(path));
        g_autofree char *content = read_file(path);
        assert_contains(content, files[i].content);
    }
}

static void test_small_screen(Driver *driver)
{
    driver_open_turn(driver, FIRST_TURN);
    driver_draft_voyage(driver);
    driver_activate(driver, "style", g_variant_new_string("force-dark"));
    g_assert_true(driver_scene(driver)->dark);
    const char *const pages[] = {"route", "travellers", "region", "fleet", "check"};
    for (guint i = 0; i < G_N_ELEMENTS(pages); i++) {
        GtkRequisition least;
        driver_show_page(driver, pages[i]);
        gtk_widget_get_preferred_size(GTK_WIDGET(driver->window), &least, NULL);
        g_assert_cmpint(least.width, <=, 1024);
        g_assert_cmpint(least.height, <=, 600);
    }
    driver_activate(driver, "show-shortcuts", NULL);
    wait_until(find_text("Ctrl+E"));
}

static void test_every_recorded_report(Driver *driver)
{
    g_autofree char *folder = shared_path("reports");
    if (!folder)
        return;
    g_auto(GStrv) paths = atlas_find_reports(folder, NULL);
    for (char **path = paths; *path; path++) {
        g_test_message("opening %s", *path);
        driver_activate(driver, "open-apart", paths_of(*path));
        g_assert_null(find_control("Close"));
        Coord first = world_region(workspace_world(driver->workspace), 0)->at;
        driver_activate(driver, "start-at", place_to_variant(first));
        driver_activate(driver, "inspect", place_to_variant(first));
        driver_show_page(driver, "travellers");
    }
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    driver_add_test("/atlas/bad-file", test_bad_file);
    driver_add_test("/atlas/folder-and-removal", test_folder_and_removal);
    driver_add_test("/atlas/cancelling", test_cancelling);
    driver_add_test("/atlas/other-game", test_other_game);
    driver_add_test("/atlas/offset-and-faction", test_offset_and_faction);
    driver_add_test("/atlas/notices", test_notices);
    driver_add_test("/atlas/returning", test_returning);
    driver_add_test("/atlas/command-line-beside", test_command_line_beside);
    driver_add_test("/atlas/map-files", test_map_files);
    driver_add_test("/atlas/small-screen", test_small_screen);
    driver_add_test("/atlas/every-recorded-report", test_every_recorded_report);
    return g_test_run();
}
