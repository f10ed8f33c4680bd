/* Planning one route by pointing. */
#include "tests/ui/widgets/driver.h"

#include "data/orders/movement.h"
#include "engine/travel/pace.h"
#include "engine/travel/step.h"
#include "ui/canvas/explain-window.h"
#include "ui/widgets/region-menu.h"
#include "ui/widgets/widget-helpers.h"

static Coord stop_at(Driver *driver, guint index)
{
    return g_array_index(driver_request(driver)->stops, Stop, index).at;
}

static bool route_enters(const Route *route, Coord at)
{
    for (guint i = 0; i < route->steps->len; i++)
        if (coord_equal(route_step(route, i)->to, at))
            return true;
    return false;
}

static Coord halfway(const Route *route)
{
    return route_step(route, route->steps->len / 2)->to;
}

static void take_result(G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer results)
{
    g_queue_push_tail(results, g_object_ref(result));
}

static char *read_clipboard(void)
{
    GdkClipboard *clipboard = gdk_display_get_clipboard(gdk_display_get_default());
    GQueue results = G_QUEUE_INIT;
    gdk_clipboard_read_text_async(clipboard, NULL, take_result, &results);
    wait_until(!g_queue_is_empty(&results));
    g_autoptr(GAsyncResult) result = g_queue_pop_head(&results);
    return gdk_clipboard_read_text_finish(clipboard, result, NULL);
}

static void test_three_clicks_to_the_clipboard(Driver *driver)
{
    driver_press(driver, "Try the Example World");
    driver_draft_voyage(driver);
    wait_until(find_text("3 weeks, arrives in turn 1204"));
    g_autofree char *first_week = movement_weekly_order(driver_route(driver), 0, "de");
    g_assert_nonnull(find_text(first_week));

    driver_press(driver, "Copy Orders");
    g_autofree char *copied = read_clipboard();
    g_autofree char *order = movement_route_order(driver_route(driver), 0, "de", NULL);
    g_assert_cmpstr(copied, ==, order);
}

static void test_hover(Driver *driver)
{
    driver_open_turn(driver, FIRST_TURN);
    g_autoptr(GArray) ships = driver_ships(driver);
    const Traveller *ship = &g_array_index(ships, Traveller, 0);
    driver_click(driver, ship->at);
    g_assert_nonnull(driver_scene(driver)->reach);

    driver_hover(driver, driver_place_in(driver, ship, 2));
    g_assert_cmpuint(driver_scene(driver)->routes[ROUTE_STYLE_HOVER]->len, ==, 1);
    g_assert_nonnull(find_text("2 weeks, arrives in turn 1203"));

    driver_hover(driver, (Coord){5000, 5000, 0});
    g_assert_cmpuint(driver_scene(driver)->routes[ROUTE_STYLE_HOVER]->len, ==, 0);
    g_assert_nonnull(find_text(driver->workspace->navigator->preview->reason));
}

static Coord random_place(Driver *driver, GRand *random)
{
    const World *world = workspace_world(driver->workspace);
    return world_region(world, g_rand_int_range(random, 0, (gint32)world->regions->len))->at;
}

static void test_hover_equals_click(Driver *driver)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(6);
    driver_open_turn(driver, FIRST_TURN);
    g_autoptr(GArray) ships = driver_ships(driver);
    int n_routes = 0, n_refusals = 0;
    for (guint round = 0; round < 48; round++) {
        Coord start = g_array_index(ships, Traveller, round % ships->len).at;
        driver_activate(driver, "start-at",
                        place_to_variant(round % 4 ? start : random_place(driver, random)));
        Request *request = lotse_draft_begin(driver->workspace->draft)->request;
        for (int i = 0; i < conditions_count(); i++)
            request->modes[i] = (Mode)(g_rand_int_range(random, 0, 9) / 4);
        lotse_draft_commit(driver->workspace->draft);
        if (round % 3 == 0)
            driver_activate(driver, "add-stop", place_to_variant(random_place(driver, random)));

        Coord target = random_place(driver, random);
        g_signal_emit_by_name(driver->window->map, "hovered", &start); /* overtaken at once */
        driver_hover(driver, target);
        const Answer *preview = driver->workspace->navigator->preview;
        g_autoptr(Route) hovered = preview->route ? route_ref(preview->route) : NULL;
        g_autofree char *reason = g_strdup(preview->reason);
        driver_click(driver, target);

        const Answer *clicked = driver->workspace->navigator->answer;
        g_assert_cmpstr(clicked->reason, ==, reason);
        g_assert_true(!hovered || routes_agree(hovered, clicked->route));
        n_routes += hovered != NULL;
        n_refusals += hovered == NULL;
    }
    g_assert_cmpint(n_routes, >=, 8);
    g_assert_cmpint(n_refusals, >=, 8);
}

static void test_dragging_and_undo(Driver *driver)
{
    driver_open_turn(driver, FIRST_TURN);
    Traveller ship = driver_draft_voyage(driver);
    g_autoptr(Route) direct = route_ref(driver_route(driver));
    Coord far = driver_place_in(driver, &ship, 5), farther = driver_place_in(driver, &ship, 6);
    g_assert_false(route_enters(direct, far));

    driver_drag(driver, MAP_GRIP_ROUTE, 0, far);
    g_assert_true(route_enters(driver_route(driver), far));
    g_assert_nonnull(find_text("Passes through"));
    driver_drag(driver, MAP_GRIP_STOP, 0, farther);
    g_assert_cmpuint(driver_request(driver)->stops->len, ==, 1);
    g_assert_true(route_enters(driver_route(driver), farther));

    driver_press(driver, "Undo");
    g_assert_true(coord_equal(stop_at(driver, 0), far));
    driver_press(driver, "Undo");
    g_assert_true(routes_agree(driver_route(driver), direct));
    driver_press(driver, "Redo");
    g_assert_true(route_enters(driver_route(driver), far));
    driver_press(driver, "Remove Stop");
    g_assert_true(routes_agree(driver_route(driver), direct));
    g_assert_null(find_control("Redo"));
}

static void test_stops_and_loops(Driver *driver)
{
    driver_open_turn(driver, FIRST_TURN);
    Traveller ship = driver_draft_voyage(driver);
    Coord near = driver_place_in(driver, &ship, 1), next = driver_place_in(driver, &ship, 2);
    driver_activate(driver, "add-stop", place_to_variant(next));
    driver_activate(driver, "add-stop", place_to_variant(near));
    driver_press(driver, "Halt, Wait or Reorder");
    driver_press(driver, "Move Down");
    g_assert_true(coord_equal(stop_at(driver, 0), near));

    driver_press(driver, "Halt, Wait or Reorder");
    wait_until(find_widget(GTK_TYPE_SPIN_BUTTON));
    GtkWidget *wait = find_widget(GTK_TYPE_SPIN_BUTTON);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(wait), 2);
    driver_settle(driver);
    gtk_popover_popdown(GTK_POPOVER(gtk_widget_get_ancestor(wait, GTK_TYPE_POPOVER)));
    g_assert_nonnull(find_text("Waits 2 weeks"));
    g_assert_cmpuint(route_leg(driver_route(driver), 1)->n_steps, ==, 0);
    g_assert_cmpuint(route_leg(driver_route(driver), 2)->n_steps, ==, 0);

    driver_press(driver, "Trip and Landing");
    driver_press(driver, "Round trip");
    g_assert_true(coord_equal(route_end(driver_route(driver)), ship.at));
    driver_press(driver, "Repeating loop");
    g_assert_cmpint(driver_route(driver)->lap_start, >=, 0);
}

static void test_conditions_replan(Driver *driver)
{
    driver_open_turn(driver, FIRST_TURN);
    driver_draft_voyage(driver);
    g_assert_null(find_control("Keep to the coast"));
    driver_unfold_conditions(driver);
    const Route *route = driver_route(driver);
    Direction last = route_step(route, route->steps->len - 1)->direction;
    Coord passed = halfway(route);
    driver_activate(driver, "toggle-avoid", place_to_variant(passed));
    g_assert_false(route_enters(driver_route(driver), passed));
    driver_press(driver, "Stop Avoiding");
    g_assert_true(route_enters(driver_route(driver), passed));

    g_assert_null(find_control("Landing direction"));
    g_signal_emit_by_name(driver->window->map, "side-picked", direction_opposite(last));
    driver_settle(driver);
    g_assert_cmpuint(driver_request(driver)->land_from, ==,
                     direction_bit(direction_opposite(last)));
    g_assert_nonnull(find_control("Landing direction"));

    gtk_drop_down_set_selected(GTK_DROP_DOWN(find_control("Keep to the coast")), MODE_PREFER);
    g_assert_cmpint(driver_request(driver)->modes[condition_find("coast")], ==, MODE_PREFER);
}

static Coord find_inland(const World *world, const Traveller *ship)
{
    Coord best = {COORD_LIMIT, 0, 0};
    for (RegionId i = 0; i < (RegionId)world->regions->len; i++) {
        const Region *region = world_region(world, i);
        if (region->terrain->kind == TERRAIN_LAND && !step_can_enter(world, ship, i) &&
            coord_distance(region->at, ship->at) < coord_distance(best, ship->at))
            best = region->at;
    }
    return best;
}

static void test_advice(Driver *driver)
{
    driver_open_turn(driver, FIRST_TURN);
    driver_draft_voyage(driver);
    driver_press(driver, "Choose Who Travels");
    wait_until(find_text("Caravel"));
    const World *world = workspace_world(driver->workspace);
    Coord start = driver_route(driver)->start;
    g_autoptr(GArray) units = roster_at(world, start, false);
    g_autoptr(GArray) kinds = traveller_kinds(world->rules);
    guint caravel = 0;
    while (!g_str_equal(g_array_index(kinds, Names, caravel).key, "caravel"))
        caravel++;
    g_signal_emit_by_name(find_widget(GTK_TYPE_LIST_VIEW), "activate", units->len + caravel);
    g_assert_cmpstr(driver_request(driver)->kind, ==, "caravel");

    Coord inland = find_inland(world, driver->workspace->navigator->traveller);
    driver_click(driver, inland);
    g_assert_nonnull(find_text("No route"));
    g_assert_null(find_control("Copy Orders"));
    g_assert_nonnull(find_text(" Instead"));
    driver_press(driver, "Sail, Then March");
    g_assert_true(coord_equal(route_end(driver_route(driver)), inland));
    g_assert_null(find_control("Keep Plan")); /* a stand-in takes no orders */
}

static void test_nearest_and_unknown(Driver *driver)
{
    driver_open_turn(driver, FIRST_TURN);
    World *world = workspace_world(driver->workspace);
    driver_draft_voyage(driver);
    driver_activate(driver, "seek", g_variant_new_int32(GOAL_HARBOUR));
    RegionId end = world_find_region(world, route_end(driver_route(driver)));
    g_assert_true(world_chart(world)->tiles[end].traits & TRAIT_HARBOUR);

    driver_activate(driver, "seek", g_variant_new_int32(GOAL_FRONTIER));
    Coord edge = route_end(driver_route(driver)), beyond = edge;
    for (Direction side = 0; world_find_region(world, beyond) != REGION_NONE; side++) {
        g_assert_cmpint(side, <, N_DIRECTIONS);
        beyond = coord_step(edge, side);
    }
    driver_click(driver, beyond);
    g_assert_null(driver_route(driver));
    driver_unfold_conditions(driver);
    driver_press(driver, "Take the unknown for sea");
    g_assert_true(coord_equal(route_end(driver_route(driver)), beyond));
}

static void test_adjustments(Driver *driver)
{
    driver_open_turn(driver, FIRST_TURN);
    driver_draft_voyage(driver);
    driver_press(driver, "This Week’s Changes");
    driver_press(driver, "Regions a week");
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(find_widget(GTK_TYPE_SPIN_BUTTON)), 1);
    driver_settle(driver);
    g_assert_cmpint(route_weeks(driver_route(driver)), >=, (int)driver_route(driver)->steps->len);
    g_assert_nonnull(find_text(plan_as_if_text()));
}

static void test_horses_start_as_reported(Driver *driver)
{
    driver_open_turn(driver, FIRST_TURN);
    driver_search(driver, "Couriers");
    driver_press(driver, "This Week’s Changes");
    driver_press(driver, "Horses");
    g_assert_true(driver_request(driver)->adjustments.has_horses);
    g_assert_nonnull(find_text("Riding"));
    g_assert_cmpint(driver_request(driver)->adjustments.horses, >, 0);
}

static void test_slow_plan_blames_no_condition(Driver *driver)
{
    driver_open_turn(driver, FIRST_TURN);
    Traveller ship = driver_draft_voyage(driver);
    g_autoptr(Request) direct = request_copy(driver_request(driver));
    Stop halt = {.at = route_leg(driver_route(driver), 0)->end, .halts = true, .wait_weeks = 2};
    g_array_append_val(lotse_draft_begin(driver->workspace->draft)->request->stops, halt);
    lotse_draft_commit(driver->workspace->draft);
    driver_settle(driver);
    g_autoptr(GPtrArray) plans = plan_array_new();
    g_ptr_array_add(plans,
                    plan_new(workspace_world(driver->workspace), direct, driver_route(driver)));
    lotse_plan_book_save(driver->workspace->book, plans);
    workspace_clear_draft(driver->workspace);
    driver_settle(driver);

    driver_search(driver, id_text(ship.unit).text);
    g_assert_cmpint(route_weeks(driver_route(driver)), ==, 5);
    g_assert_null(find_text("weeks more"));
}

static void test_search_for_another_target(Driver *driver)
{
    driver_open_turn(driver, FIRST_TURN);
    Traveller ship = driver_draft_voyage(driver);
    Coord target = driver_place_in(driver, &ship, 2);
    g_autofree char *coordinates = coord_to_string(target);
    driver_activate(driver, "search-target", NULL);
    driver_search(driver, coordinates);
    g_assert_true(coord_equal(route_end(driver_route(driver)), target));

    /* An ordinary search leaves a finished route alone. */
    driver_search(driver, "0,0");
    g_assert_true(coord_equal(driver_request(driver)->to, target));
}

static void test_search(Driver *driver)
{
    driver_open_turn(driver, FIRST_TURN);
    g_autoptr(GArray) ships = driver_ships(driver);
    const Traveller *ship = &g_array_index(ships, Traveller, ships->len - 1);
    driver_search(driver, id_text(ship->ship).text);
    g_assert_cmpint(driver_request(driver)->unit, ==, ship->unit);

    Coord target = driver_place_in(driver, ship, 2);
    g_autofree char *coordinates = coord_to_string(target);
    driver_search(driver, coordinates);
    g_assert_true(coord_equal(route_end(driver_route(driver)), target));

    driver_activate(driver, "add-bookmark",
                    g_variant_new("(@(iii)s)", place_to_variant(ship->at), "<Köln> & Co_"));
    driver_search(driver, "<koln");
    const Viewport *view = lotse_map_view_get_viewport(driver->window->map);
    Point middle = {view->width / 2.0, view->height / 2.0};
    g_assert_true(coord_equal(viewport_coord_at(view, middle), ship->at));
    driver_show_page(driver, "region");
    wait_until(find_text("<Köln> & Co_"));

    driver_search(driver, "no such name");
    g_assert_nonnull(find_text("Nothing Found"));
}

static void test_ruling_from_the_menu(Driver *driver)
{
    driver_open_turn(driver, FIRST_TURN);
    driver_draft_voyage(driver);
    Coord passed = halfway(driver_route(driver));
    const char *const items[] = {"Always Avoid", "No Longer Always Avoid"};
    for (guint i = 0; i < G_N_ELEMENTS(items); i++) {
        g_signal_emit_by_name(driver->window->map, "menu-requested", &passed, 100.0, 100.0);
        wait_until(find_text(items[i]));
        g_signal_emit_by_name(gtk_widget_get_parent(find_text(items[i])), "clicked");
        driver_settle(driver);
        g_assert_cmpint(route_enters(driver_route(driver), passed), ==, i == 1);
    }
}

static void test_listed_rulings(Driver *driver)
{
    driver_open_turn(driver, FIRST_TURN);
    driver_draft_voyage(driver);
    Coord passed = halfway(driver_route(driver));
    driver_activate(driver, "rule",
                    ruling_to_variant(&(Ruling){.kind = RULING_AVOID, .at = passed}, true));
    g_assert_false(route_enters(driver_route(driver), passed));
    driver_activate(driver, "show-rulings", NULL);
    wait_until(find_text("Always avoided"));
    driver_press(driver, "Go by the Reports");
    g_assert_null(find_text("Always avoided"));
    g_assert_true(route_enters(driver_route(driver), passed));
}

static void test_comparison(Driver *driver)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    driver_open_turn(driver, FIRST_TURN);
    driver_draft_voyage(driver);
    for (int tries = 0; tries < 100 && !(find_text("Compare") && find_text("Chance of a")); tries++)
        driver_click(driver, random_place(driver, random));
    double risk = driver_route(driver)->storm_chance;
    g_assert_cmpuint(driver_scene(driver)->routes[ROUTE_STYLE_ALTERNATIVE]->len, ==, 0);
    driver_press(driver, "Compare");
    wait_until(find_control("Safest"));
    g_assert_cmpuint(driver_scene(driver)->routes[ROUTE_STYLE_ALTERNATIVE]->len, >=, 1);
    driver_press(driver, "Safest");
    g_assert_cmpfloat(driver_route(driver)->storm_chance, <, risk);
    g_assert_cmpuint(driver_scene(driver)->routes[ROUTE_STYLE_ALTERNATIVE]->len, ==, 0);
}

static void test_crew_stays_aboard(Driver *driver)
{
    driver_open_turn(driver, FIRST_TURN);
    const World *world = workspace_world(driver->workspace);
    g_autoptr(GArray) ships = driver_ships(driver);
    g_autoptr(GArray) crew = NULL;
    const Traveller *ship = NULL;
    for (guint i = 0; !crew || crew->len == 0; i++) {
        g_assert_cmpuint(i, <, ships->len);
        g_clear_pointer(&crew, g_array_unref);
        ship = &g_array_index(ships, Traveller, i);
        crew = traveller_passengers(world, ship);
    }
    driver_click(driver, ship->at);
    driver_click(driver, find_inland(world, ship));
    driver_press(driver, "Sail, Then March");
    g_assert_false(ids_contain(driver_request(driver)->marchers, g_array_index(crew, Id, 0)));
    driver_press(driver, "March Along");
    g_assert_true(ids_contain(driver_request(driver)->marchers, g_array_index(crew, Id, 0)));
    g_assert_nonnull(driver_route(driver));
}

static void test_explain(Driver *driver)
{
    driver_open_turn(driver, FIRST_TURN);
    driver_draft_voyage(driver);
    driver_activate(driver, "explain", NULL);
    wait_until(find_widget(LOTSE_TYPE_EXPLAIN_WINDOW));
    wait_until(find_text("Step ") && !find_text("Searching…"));
    driver_press(driver, "Step Back");
    g_assert_nonnull(find_text("No heuristic"));
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    driver_add_test("/route/three-clicks-to-the-clipboard", test_three_clicks_to_the_clipboard);
    driver_add_test("/route/hover", test_hover);
    driver_add_test("/route/hover-equals-click", test_hover_equals_click);
    driver_add_test("/route/dragging-and-undo", test_dragging_and_undo);
    driver_add_test("/route/stops-and-loops", test_stops_and_loops);
    driver_add_test("/route/conditions-replan", test_conditions_replan);
    driver_add_test("/route/advice", test_advice);
    driver_add_test("/route/nearest-and-unknown", test_nearest_and_unknown);
    driver_add_test("/route/adjustments", test_adjustments);
    driver_add_test("/route/horses-start-as-reported", test_horses_start_as_reported);
    driver_add_test("/route/slow-plan-blames-no-condition", test_slow_plan_blames_no_condition);
    driver_add_test("/route/search", test_search);
    driver_add_test("/route/search-for-another-target", test_search_for_another_target);
    driver_add_test("/route/ruling-from-the-menu", test_ruling_from_the_menu);
    driver_add_test("/route/listed-rulings", test_listed_rulings);
    driver_add_test("/route/comparison", test_comparison);
    driver_add_test("/route/crew-stays-aboard", test_crew_stays_aboard);
    driver_add_test("/route/explain", test_explain);
    return g_test_run();
}
