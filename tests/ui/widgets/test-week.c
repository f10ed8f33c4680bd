/* Plans from week to week, fleets, and the order file. */
#include "tests/ui/widgets/driver.h"

#include "data/orders/movement.h"
#include "ui/widgets/widget-helpers.h"

static char *write_orders(Driver *driver, Id unit, const char *order)
{
    g_autofree char *text = g_strdup_printf(
        "ERESSEA %s \"secret\"\nEINHEIT %s\n  // mine\n  %s\nNÄCHSTER\n",
        id_text(workspace_world(driver->workspace)->faction).text, id_text(unit).text, order);
    return scratch_file("orders.txt", text);
}

static const GPtrArray *statuses_of(Driver *driver)
{
    return driver->workspace->book->review->statuses;
}

static const PlanStatus *status_of(Driver *driver, Id unit)
{
    return lotse_plan_book_find(driver->workspace->book, unit);
}

static void test_report_to_exported_file(Driver *driver)
{
    g_autofree char *report = write_report(FIRST_TURN);
    driver_press(driver, "Open Report…");
    driver_choose_file(driver, report);
    Traveller ship = driver_draft_voyage(driver);
    g_autofree char *order = movement_route_order(driver_route(driver), 0, "de", NULL);
    g_autofree char *path = write_orders(driver, ship.unit, "ARBEITE");
    g_autofree char *before = read_file(path);

    driver_press(driver, "Export Orders…");
    driver_press(driver, "Choose…");
    driver_choose_file(driver, path);
    wait_until(find_text("− ARBEITE"));
    g_assert_null(find_text("secret"));
    g_assert_null(status_of(driver, ship.unit));
    driver_press(driver, "Update File");

    g_autofree char *after = read_file(path);
    g_autoptr(GString) expected = g_string_new(before);
    g_string_replace(expected, "ARBEITE", order, 1);
    g_assert_cmpstr(after, ==, expected->str);
    g_assert_cmpint(status_of(driver, ship.unit)->state, ==, PLAN_ON_COURSE);

    driver_press(driver, "Check");
    g_assert_nonnull(find_text("orders.txt"));
    driver_press(driver, "Export Orders…");
    wait_until(find_text("The file needs no change."));
    driver_press(driver, "Cancel");

    /* That file is not next week's. */
    driver_open_turn(driver, FIRST_TURN + 1);
    driver_press(driver, "Export Orders…");
    wait_until(find_text("Choose your own order file"));
    driver_press(driver, "Cancel");
}

static void test_file_of_its_own(Driver *driver)
{
    driver_open_turn(driver, FIRST_TURN);
    driver_draft_voyage(driver);
    g_autofree char *order = movement_weekly_order(driver_route(driver), 0, "de");
    g_autofree char *path = scratch_path("own.txt");
    driver_press(driver, "Export Orders…");
    adw_combo_row_set_selected(ADW_COMBO_ROW(find_widget(ADW_TYPE_COMBO_ROW)), 1);
    driver_press(driver, "Save As…");
    driver_choose_file(driver, path);
    g_autofree char *written = read_file(path);
    assert_contains(written, order);
}

static void test_export_takes_the_route_on_the_map(Driver *driver)
{
    driver_open_turn(driver, FIRST_TURN);
    driver_draft_voyage(driver);
    g_autofree char *order = movement_route_order(driver_route(driver), 0, "de", NULL);
    driver_show_page(driver, "travellers");
    driver_press(driver, "Export Orders…");
    wait_until(find_text(order));
    driver_press(driver, "Cancel");
}

static void test_export_reads_a_changed_file_again(Driver *driver)
{
    driver_open_turn(driver, FIRST_TURN);
    Traveller ship = driver_draft_voyage(driver);
    g_autofree char *path = write_orders(driver, ship.unit, "ARBEITE");
    driver_press(driver, "Export Orders…");
    driver_press(driver, "Choose…");
    driver_choose_file(driver, path);
    wait_until(find_text("− ARBEITE"));
    g_free(write_orders(driver, ship.unit, "ARBEITE\n  BEWACHE"));
    driver_press(driver, "Update File");
    wait_until(find_text("has changed since it was read"));
    driver_press(driver, "Close");
    driver_press(driver, "Update File");
    g_autofree char *after = read_file(path);
    assert_contains(after, "PAUSE PAUSE\n  BEWACHE");
}

static void test_unticked_route_is_not_exported(Driver *driver)
{
    driver_open_turn(driver, FIRST_TURN);
    g_autoptr(GArray) ships = driver_ships(driver);
    const Traveller *other = &g_array_index(ships, Traveller, 1);
    driver_click(driver, other->at);
    driver_click(driver, driver_place_in(driver, other, 2));
    driver_press(driver, "Keep Plan");
    Traveller ship = driver_draft_voyage(driver);
    g_autofree char *path = write_orders(driver, ship.unit, "LERNE Magie");
    driver_press(driver, "Export Orders…");
    driver_press(driver, "Choose…");
    driver_choose_file(driver, path);
    wait_until(find_text("New route"));
    GtkWidget *box = gtk_widget_get_ancestor(find_text("New route"), GTK_TYPE_CHECK_BUTTON);
    gtk_check_button_set_active(GTK_CHECK_BUTTON(box), FALSE);
    driver_press(driver, "Update File");

    g_autofree char *after = read_file(path);
    assert_contains(after, "LERNE Magie");
    assert_contains(after, "ROUTE");
    g_assert_null(status_of(driver, ship.unit));
    g_assert_nonnull(status_of(driver, other->unit));
}

static void test_cancelled_export_keeps_nothing(Driver *driver)
{
    driver_open_turn(driver, FIRST_TURN);
    driver_draft_voyage(driver);
    driver_press(driver, "Export Orders…");
    g_autofree char *path = scratch_file("letter.txt", "Dear ally\n");
    driver_press(driver, "Choose…");
    driver_choose_file(driver, path);
    g_assert_null(find_control("Update File"));
    g_assert_null(find_control("Save As…"));
    driver_press(driver, "Cancel");
    g_assert_cmpuint(statuses_of(driver)->len, ==, 0);
    g_assert_nonnull(driver_route(driver));
}

/* Keeps a plan for each of three ships, and returns the ships. */
static GArray *keep_three_plans(Driver *driver)
{
    GArray *ships = g_array_set_size(driver_ships(driver), 3);
    for (guint i = 0; i < ships->len; i++) {
        const Traveller *ship = &g_array_index(ships, Traveller, i);
        driver_click(driver, ship->at);
        driver_click(driver, driver_place_in(driver, ship, 4));
        driver_press(driver, "Keep Plan");
    }
    g_assert_cmpuint(statuses_of(driver)->len, ==, ships->len);
    return ships;
}

static void test_weekly_routine(Driver *driver)
{
    driver_open_turn(driver, FIRST_TURN);
    g_autoptr(GArray) ships = keep_three_plans(driver);
    Id unit = g_array_index(ships, Traveller, 0).unit;

    /* The orders were never sent, so next week every ship is where it was. */
    driver_restart(driver);
    /* A filter that was left on does not hide the plans that are upset. */
    driver_open_turn(driver, FIRST_TURN);
    driver_show_page(driver, "travellers");
    gtk_drop_down_set_selected(GTK_DROP_DOWN(find_control("Show")), ROSTER_IDLE_SHIPS);
    driver_show_page(driver, "route");
    driver_open_turn(driver, FIRST_TURN + 1);
    wait_until(find_text("3 plans need attention"));
    g_assert_cmpuint(gtk_drop_down_get_selected(GTK_DROP_DOWN(find_control("Show"))), ==,
                     ROSTER_ALL);
    wait_until(find_text(plan_state_title(PLAN_OFF_COURSE)));
    g_assert_cmpuint(driver_scene(driver)->routes[ROUTE_STYLE_ATTENTION]->len, ==, 3);

    driver_press(driver, "Repair All");
    wait_until(find_text("1206") && find_text("New Routes"));
    gtk_window_close(GTK_WINDOW(gtk_widget_get_root(find_text("New Routes"))));
    wait_until(!find_text("need attention"));
    g_assert_cmpuint(driver_scene(driver)->routes[ROUTE_STYLE_SAVED]->len, ==, 3);

    g_autofree char *path = write_orders(driver, unit, "ARBEITE");
    driver_press(driver, "Export Orders…");
    driver_press(driver, "Choose…");
    driver_choose_file(driver, path);
    driver_press(driver, "Update File");
    g_autofree char *written = read_file(path);
    g_autoptr(GString) joined = g_string_new(written);
    g_string_replace(joined, "\\\n    ", "", 0);
    for (guint i = 0; i < ships->len; i++) {
        const PlanStatus *status = status_of(driver, g_array_index(ships, Traveller, i).unit);
        g_autofree char *order = movement_route_order(status->remaining, 0, "de", NULL);
        assert_contains(joined->str, order);
    }
}

static void test_many_plans_at_once(Driver *driver)
{
    driver_open_turn(driver, FIRST_TURN);
    g_autoptr(GArray) ships = keep_three_plans(driver);
    driver_show_page(driver, "travellers");
    gtk_drop_down_set_selected(GTK_DROP_DOWN(find_control("Show")), ROSTER_PLANNED);
    driver_settle(driver);
    driver_select_all();
    g_assert_nonnull(find_text("3 selected"));

    int coast = condition_find("coast");
    driver_activate(driver, "set-condition", g_variant_new("(iu)", coast, MODE_PREFER));
    for (guint i = 0; i < ships->len; i++) {
        const PlanStatus *status = statuses_of(driver)->pdata[i];
        g_assert_cmpint(status->request->modes[coast], ==, MODE_PREFER);
        g_assert_false(lotse_plan_book_is_stale(driver->workspace->book, status->unit));
    }
    gtk_window_close(GTK_WINDOW(gtk_widget_get_root(find_text("New Routes"))));

    driver_activate(driver, "remove-selected", NULL);
    g_assert_cmpuint(statuses_of(driver)->len, ==, 0);
    driver_activate(driver, "restore-plans", NULL);
    g_assert_cmpuint(statuses_of(driver)->len, ==, 3);
}

static void test_removing_a_plan(Driver *driver)
{
    driver_open_turn(driver, FIRST_TURN);
    Traveller ship = driver_draft_voyage(driver);
    driver_press(driver, "Keep Plan");
    driver_activate(driver, "plan-unit", g_variant_new_int32(ship.unit));
    g_assert_cmpuint(driver_scene(driver)->routes[ROUTE_STYLE_SAVED]->len, ==, 0);
    g_assert_null(find_control("Keep Plan"));
    driver_press(driver, "Remove Plan");
    g_assert_null(status_of(driver, ship.unit));
    driver_activate(driver, "restore-plans", NULL);
    g_assert_cmpint(status_of(driver, ship.unit)->state, ==, PLAN_ON_COURSE);
}

static void test_next_ship_in_the_harbour(Driver *driver)
{
    driver_open_turn(driver, FIRST_TURN);
    const World *world = workspace_world(driver->workspace);
    guint i = 1;
    while (world_ship_at(world, i)->region != world_ship_at(world, i - 1)->region ||
           !world_is_ours(world, world_find_unit(world, world_ship_at(world, i)->captain)))
        g_assert_cmpuint(++i, <, world->ships->len);
    Coord harbour = world_region(world, world_ship_at(world, i)->region)->at;
    for (guint kept = 1; kept <= 2; kept++) {
        driver_click(driver, harbour);
        const Traveller *ship = driver->workspace->navigator->traveller;
        driver_click(driver, driver_place_in(driver, ship, 2));
        driver_press(driver, "Keep Plan");
        g_assert_cmpuint(statuses_of(driver)->len, ==, kept);
    }
}

static void test_long_list(Driver *driver)
{
    driver_open_turn(driver, FIRST_TURN);
    driver_show_page(driver, "travellers");
    wait_until(find_widget(GTK_TYPE_LIST_VIEW));
    GtkWidget *view = find_widget(GTK_TYPE_LIST_VIEW);
    guint last =
        g_list_model_get_n_items(G_LIST_MODEL(gtk_list_view_get_model(GTK_LIST_VIEW(view)))) - 1;
    gtk_widget_activate_action(view, "list.select-item", "(ubb)", last, FALSE, FALSE);
    g_autofree char *name =
        roster_name(workspace_world(driver->workspace), driver_request(driver)->unit);
    driver_wait_for_frame(driver);
    g_assert_null(find_text(name));
    gtk_widget_activate_action(view, "list.scroll-to-item", "u", last);
    wait_until(find_text(name));
}

static void test_named_route(Driver *driver)
{
    driver_open_turn(driver, FIRST_TURN);
    g_autoptr(GArray) ships = driver_ships(driver);
    driver_draft_voyage(driver);
    Coord target = route_end(driver_route(driver));
    driver_activate(driver, "ask-route-name", NULL);
    g_assert_null(find_control("Save"));
    gtk_editable_set_text(GTK_EDITABLE(find_widget(GTK_TYPE_ENTRY)), "Spice_run");
    driver_press(driver, "Save");

    Id other = g_array_index(ships, Traveller, 1).unit;
    driver_activate(driver, "plan-unit", g_variant_new_int32(other));
    driver_press(driver, "Other Targets");
    wait_until(find_text("Spice_run"));
    driver_activate(driver, "use-named-route", g_variant_new_string("Spice_run"));
    g_assert_cmpint(driver_route(driver)->unit, ==, other);
    g_assert_true(coord_equal(route_end(driver_route(driver)), target));
}

static void test_fleet(Driver *driver)
{
    driver_open_turn(driver, FIRST_TURN);
    g_autoptr(GArray) ships = driver_ships(driver);
    g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(Coord));
    for (guint i = 0; i < 3; i++)
        g_array_append_val(places, g_array_index(ships, Traveller, i).at);
    g_signal_emit_by_name(driver->window->map, "band-selected", places);
    driver_press(driver, "Plan Together");
    driver_click(driver, driver_place_in(driver, &g_array_index(ships, Traveller, 0), 4));
    if (find_control("Leave Out Those Without a Route")) /* their neighbours ashore */
        driver_press(driver, "Leave Out Those Without a Route");
    driver_press(driver, "Arrive together");

    const FleetDraftState *fleet = &driver->workspace->fleet_draft->state;
    int weeks = driver->workspace->fleet_draft->weeks;
    guint n_members = fleet->members->len;
    g_assert_cmpuint(n_members, >=, 3);
    g_assert_cmpuint(driver_scene(driver)->routes[ROUTE_STYLE_ACTIVE]->len, ==, n_members);
    for (guint i = 0; i < n_members; i++)
        g_assert_cmpint(route_weeks(fleet->routes->pdata[i]), ==, weeks);
    g_assert_null(find_text("Arrived in"));
    gtk_range_set_value(GTK_RANGE(find_widget(GTK_TYPE_SCALE)), weeks);
    g_assert_cmpint(driver_scene(driver)->week, ==, weeks);
    wait_until(find_text("Arrived in"));

    driver_press(driver, "Keep Plans");
    g_assert_cmpuint(statuses_of(driver)->len, ==, n_members);
    g_assert_cmpuint(lotse_roster_page_get_selection(driver->window->roster)->len, ==, 0);
    const PlanStatus *first = statuses_of(driver)->pdata[0];
    driver_activate(driver, "plan-unit", g_variant_new_int32(first->unit));
    driver_press(driver, "Show Fleet");
    g_assert_true(fleet->saved && fleet->terms.arrive_together);
    g_assert_cmpuint(fleet->routes->len, ==, n_members);
}

static void test_sailing_together(Driver *driver)
{
    driver_open_turn(driver, FIRST_TURN);
    g_autoptr(GArray) ships = driver_ships(driver);
    Traveller planned = driver_draft_voyage(driver);
    driver_press(driver, "Keep Plan");
    g_autoptr(GArray) units = g_array_new(FALSE, FALSE, sizeof(Id));
    for (guint i = 0; i < 2; i++)
        g_array_append_val(units, g_array_index(ships, Traveller, i).unit);
    window_fleet_draft(driver->window, units);
    Coord target = driver_place_in(driver, &planned, 4);
    g_autofree char *coordinates = coord_to_string(target);
    driver_search(driver, coordinates);
    g_assert_nonnull(find_text("These routes replace 1 plan "));

    const FleetDraftState *fleet = &driver->workspace->fleet_draft->state;
    driver_press(driver, "Keep apart");
    driver_press(driver, "Sail together");
    g_assert_true(fleet->terms.sail_together && fleet->terms.max_per_region == 0);
    g_assert_cmpint(route_weeks(fleet->routes->pdata[0]), ==, route_weeks(fleet->routes->pdata[1]));
    g_assert_true(coord_equal(route_end(fleet->routes->pdata[1]), target));
    driver_press(driver, "Keep apart");
    g_assert_true(!fleet->terms.sail_together && fleet->terms.max_per_region == 1);
    driver_activate(driver, "gather-at", place_to_variant(target));
    g_assert_true(fleet->terms.sail_together && fleet->terms.max_per_region == 0);

    /* A refusal names a ship as the list does. */
    FleetTerms too_soon = {.arrive_together = true, .arrival_turn = FIRST_TURN + 1};
    lotse_fleet_draft_set_terms(driver->workspace->fleet_draft, &too_soon);
    driver_settle(driver);
    g_autofree char *one =
        roster_name(workspace_world(driver->workspace), g_array_index(units, Id, 0));
    g_autofree char *other =
        roster_name(workspace_world(driver->workspace), g_array_index(units, Id, 1));
    g_assert_true(g_str_has_prefix(fleet->reason, one) || g_str_has_prefix(fleet->reason, other));
}

static void test_fleet_with_a_walker(Driver *driver)
{
    driver_open_turn(driver, FIRST_TURN);
    const World *world = workspace_world(driver->workspace);
    g_autoptr(GArray) ships = driver_ships(driver);
    const Traveller *ship = &g_array_index(ships, Traveller, 0);
    g_autoptr(GArray) units = g_array_new(FALSE, FALSE, sizeof(Id));
    for (guint i = 0; units->len == 0; i++)
        if (world_is_ours(world, world_unit_at(world, i)) && !world_unit_at(world, i)->ship)
            g_array_append_vals(units, &world_unit_at(world, i)->id, 1);
    g_array_append_vals(units, &ship->unit, 1);
    window_fleet_draft(driver->window, units);
    driver_click(driver, driver_place_in(driver, ship, 2));
    g_assert_nonnull(find_text("1 of them cannot get there."));
    g_assert_cmpuint(driver_scene(driver)->routes[ROUTE_STYLE_ACTIVE]->len, ==, 1);
    g_assert_nonnull(find_control("Keep Plans"));
    g_assert_null(find_text("Sail together"));

    driver_press(driver, "Leave Out Those Without a Route");
    driver_press(driver, "Keep Plans");
    g_assert_cmpuint(statuses_of(driver)->len, ==, 1);
    g_assert_nonnull(status_of(driver, ship->unit));
}

static void test_check_and_fix(Driver *driver)
{
    driver_open_turn(driver, FIRST_TURN);
    Traveller ship = driver_draft_voyage(driver);
    g_autofree char *order = movement_weekly_order(driver_route(driver), 0, "de");
    g_autofree char *twice = g_strdup_printf("%s\n  ARBEITE", order);
    g_autofree char *path = write_orders(driver, ship.unit, twice);
    driver_activate(driver, "choose-order-file", NULL);
    driver_choose_file(driver, path);
    wait_until(find_text(", week 1"));
    g_assert_cmpuint(driver_scene(driver)->routes[ROUTE_STYLE_ORDER]->len, >=, 1);

    driver_press(driver, "Fix All…");
    driver_press(driver, "Update File");
    g_assert_nonnull(find_text("No Mistakes Found"));
    g_autofree char *fixed = read_file(path);
    assert_contains(fixed, order);
    g_assert_null(strstr(fixed, "ARBEITE"));
}

static void test_check_of_a_file_without_moves(Driver *driver)
{
    driver_open_turn(driver, FIRST_TURN);
    Traveller ship = driver_draft_voyage(driver);
    g_autofree char *path = write_orders(driver, ship.unit, "ARBEITE");
    driver_activate(driver, "link-orders", paths_of(path));
    wait_until(find_text("No Mistakes Found"));
    /* Those of the units that the file does not name. */
    g_assert_cmpuint(driver_scene(driver)->routes[ROUTE_STYLE_ORDER]->len, >, 0);
}

static void test_adopting_a_route(Driver *driver)
{
    g_autofree char *path = shared_path("cases/campaign/1217-lots.cr");
    if (!path)
        return;
    driver_open(driver, path);
    const GPtrArray *standing = driver->workspace->book->standing;
    /* Two of these ROUTEs will fail. */
    g_assert_cmpuint(driver_scene(driver)->routes[ROUTE_STYLE_ATTENTION]->len, ==, 2);
    g_assert_cmpuint(driver_scene(driver)->routes[ROUTE_STYLE_ORDER]->len, ==, standing->len - 2);
    const Route *route = standing->pdata[0];
    driver_activate(driver, "plan-unit", g_variant_new_int32(route->unit));
    driver_press(driver, "Adopt as Plan");
    g_assert_true(
        coord_equal(route_end(status_of(driver, route->unit)->remaining), route_end(route)));
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    driver_add_test("/week/report-to-exported-file", test_report_to_exported_file);
    driver_add_test("/week/file-of-its-own", test_file_of_its_own);
    driver_add_test("/week/route-on-the-map", test_export_takes_the_route_on_the_map);
    driver_add_test("/week/changed-file", test_export_reads_a_changed_file_again);
    driver_add_test("/week/unticked-route", test_unticked_route_is_not_exported);
    driver_add_test("/week/cancelled-export-keeps-nothing", test_cancelled_export_keeps_nothing);
    driver_add_test("/week/weekly-routine", test_weekly_routine);
    driver_add_test("/week/many-plans-at-once", test_many_plans_at_once);
    driver_add_test("/week/removing-a-plan", test_removing_a_plan);
    driver_add_test("/week/next-ship-in-the-harbour", test_next_ship_in_the_harbour);
    driver_add_test("/week/long-list", test_long_list);
    driver_add_test("/week/named-route", test_named_route);
    driver_add_test("/week/fleet", test_fleet);
    driver_add_test("/week/sailing-together", test_sailing_together);
    driver_add_test("/week/fleet-with-a-walker", test_fleet_with_a_walker);
    driver_add_test("/week/check-and-fix", test_check_and_fix);
    driver_add_test("/week/check-without-moves", test_check_of_a_file_without_moves);
    driver_add_test("/week/adopting-a-route", test_adopting_a_route);
    return g_test_run();
}
