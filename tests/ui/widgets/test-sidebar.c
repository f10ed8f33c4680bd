/* The sidebar, on the grown faction. */
#include "tests/ui/widgets/driver.h"

#include "engine/planner/offers.h"
#include "engine/travel/pace.h"
#include "engine/world/unit.h"
#include "tests/support/sketch.h"
#include "ui/widgets/sidebar/phrases.h"
#include "ui/widgets/widget-helpers.h"

static const Coord capital = {0, 0, 0};

static const Unit *our_unit_named(const World *world, const char *name)
{
    for (guint i = 0;; i++) {
        g_assert_cmpuint(i, <, world->units->len);
        const Unit *unit = world_unit_at(world, i);
        if (world_is_ours(world, unit) && g_str_equal(unit->name, name))
            return unit;
    }
}

static GArray *filter(Driver *driver, const char *text)
{
    gtk_editable_set_text(GTK_EDITABLE(find_widget(GTK_TYPE_SEARCH_ENTRY)), text);
    driver_show_page(driver, "route");
    driver_show_page(driver, "travellers");
    driver_select_all();
    driver_wait_for_frame(driver);
    return lotse_roster_page_get_selection(driver->window->roster);
}

static void test_filter(Driver *driver)
{
    const World *world = driver_open_grown(driver, 1);
    driver_show_page(driver, "travellers");
    g_assert_cmpuint(filter(driver, "caravel")->len, >=, 24);
    g_assert_nonnull(find_text(" ↔ "));
    g_assert_nonnull(find_text("\u00a0of\u00a03,000\u00a0WU"));

    const char *name = world_region(world, world_find_region(world, capital))->name;
    g_autofree char *words = g_strdup_printf("%s (0,0) humans", name);
    g_assert_cmpuint(filter(driver, words)->len, ==, 45);

    guint n_with_gems = filter(driver, "juwel")->len;
    g_assert_cmpuint(n_with_gems, >, 0);
    g_assert_cmpuint(filter(driver, "juwelen")->len, ==, n_with_gems);
    g_assert_cmpuint(filter(driver, "gems")->len, ==, n_with_gems);

    const GArray *units = filter(driver, "eisen");
    g_assert_cmpuint(units->len, >, 5);
    for (guint i = 0; i < units->len; i++)
        g_assert_cmpint(
            unit_holds(world, world_find_unit(world, g_array_index(units, Id, i)), "Eisen"), >, 0);
    /* The miners among them are overloaded, but nobody has told them to move. */
    g_assert_null(find_text(hindrance_text(HINDRANCE_OVERLOADED)));
}

static void test_band_takes_land_units(Driver *driver)
{
    const World *world = driver_open_grown(driver, 1);
    const Route *shuttle = driver->workspace->book->standing->pdata[0];
    g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(Coord));
    g_array_append_val(places, shuttle->start);
    g_signal_emit_by_name(driver->window->map, "band-selected", places);
    driver_settle(driver);
    const GArray *units = lotse_roster_page_get_selection(driver->window->roster);
    g_assert_cmpint(world_find_unit(world, g_array_index(units, Id, 0))->ship, !=, ID_NONE);
    g_assert_cmpint(world_find_unit(world, g_array_index(units, Id, units->len - 1))->ship, ==,
                    ID_NONE);

    driver_activate(driver, "adopt-selected", NULL);
    wait_until(find_text("New Routes for ") && find_text("no ROUTE"));
    g_assert_nonnull(lotse_plan_book_find(driver->workspace->book, shuttle->unit));
}

static void test_region_groups(Driver *driver)
{
    const World *world = driver_open_grown(driver, 1);
    for (RegionId region = 0; region < (RegionId)world->regions->len; region++) {
        g_autoptr(GArray) groups = roster_groups(world, region);
        guint n_units = 0;
        for (guint i = 0; i < groups->len; i++) {
            const UnitGroup *group = &g_array_index(groups, UnitGroup, i);
            g_assert_true(i == 0 || !group->ours || group[-1].ours);
            for (guint j = 0; j < group->units->len; j++, n_units++) {
                const Unit *unit = group->units->pdata[j];
                g_assert_cmpint(unit->ship, ==, group->ship ? group->ship->id : ID_NONE);
                g_assert_cmpint(unit->building, ==,
                                group->building ? group->building->id : ID_NONE);
                g_assert_cmpint(unit->faction, ==, group->faction);
            }
        }
        g_assert_cmpuint(n_units, ==, world_region(world, region)->reported_units.count);
    }
    driver_activate(driver, "inspect", place_to_variant(capital));
    wait_until(find_text("45 units") && find_text("League of the Lanterns"));
    adw_expander_row_set_expanded(ADW_EXPANDER_ROW(find_widget(ADW_TYPE_EXPANDER_ROW)), TRUE);
    wait_until(find_text("Depot"));
    driver_press(driver, "Show More");
    g_assert_null(find_control("Show More"));
}

static void test_chosen_route_stands_out(Driver *driver)
{
    const World *world = driver_open_grown(driver, 1);
    Route *shuttle = driver->workspace->book->standing->pdata[0];
    driver_activate(driver, "plan-unit", g_variant_new_int32(shuttle->unit));
    g_assert_true(driver_scene(driver)->routes[ROUTE_STYLE_STANDING]->pdata[0] == shuttle);
    wait_until(
        find_text(world->orders->pdata[world_find_unit(world, shuttle->unit)->orders.first]));
}

static void test_walkers_have_no_coast(Driver *driver)
{
    const World *world = driver_open_grown(driver, 1);
    driver_activate(driver, "plan-unit",
                    g_variant_new_int32(our_unit_named(world, "Couriers")->id));
    driver_unfold_conditions(driver);
    g_assert_nonnull(find_control("Avoid danger"));
    g_assert_null(find_control("Keep to the coast"));
    g_assert_null(find_control("Take the unknown for sea"));
}

static void test_fleet_page(Driver *driver)
{
    driver_open_turn(driver, generator_example.turn);
    g_autoptr(GArray) ships = driver_ships(driver);
    g_autoptr(GArray) units = g_array_new(FALSE, FALSE, sizeof(Id));
    for (guint i = 0; i < 2; i++)
        g_array_append_val(units, g_array_index(ships, Traveller, i).unit);
    window_fleet_draft(driver->window, units);
    driver_click(driver, driver_place_in(driver, &g_array_index(ships, Traveller, 0), 3));
    wait_until(find_text("Fleet to Ocean (") && find_text("Turn 1204"));

    const FleetDraftState *fleet = &driver->workspace->fleet_draft->state;
    int coast = condition_find("coast");
    driver_unfold_conditions(driver);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(find_control("Keep to the coast")), MODE_PREFER);
    g_assert_cmpint(g_array_index(fleet->members, Member, 1).request->modes[coast], ==,
                    MODE_PREFER);
    driver_activate(driver, "undo", NULL);
    g_assert_cmpint(g_array_index(fleet->members, Member, 1).request->modes[coast], ==, MODE_OFF);
    driver_activate(driver, "undo", NULL);
    g_assert_null(fleet->routes);
    driver_activate(driver, "redo", NULL);

    driver_press(driver, "Copy Orders");
    g_auto(GValue) text = G_VALUE_INIT;
    GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(driver->window));
    g_assert_true(gdk_content_provider_get_value(gdk_clipboard_get_content(clipboard),
                                                 g_value_init(&text, G_TYPE_STRING), NULL));
    for (guint i = 0; i < units->len; i++) {
        g_autofree char *start =
            g_strdup_printf("EINHEIT %s\nROUTE ", id_text(g_array_index(units, Id, i)).text);
        assert_contains(g_value_get_string(&text), start);
    }
}

/* Two ships in one port, which wait there because they are to arrive late. */
static void draft_waiting_fleet(Driver *driver)
{
    driver_open_turn(driver, generator_example.turn);
    g_autoptr(GArray) units =
        roster_at(workspace_world(driver->workspace), (Coord){-2, 7, 0}, true);
    window_fleet_draft(driver->window, g_array_set_size(units, 2));
    driver_click(driver, home_port);
    FleetTerms late = {.arrive_together = true, .arrival_turn = generator_example.turn + 20};
    lotse_fleet_draft_set_terms(driver->workspace->fleet_draft, &late);
    driver_settle(driver);
}

static void test_like_notes_share_a_row(Driver *driver)
{
    draft_waiting_fleet(driver);
    driver_press(driver, "Export Orders…");
    wait_until(find_text("It waits this week."));
    GtkWidget *names = gtk_widget_get_next_sibling(find_text("It waits this week."));
    assert_contains(gtk_label_get_text(GTK_LABEL(names)), "), ");
}

/* GTK's complaint would end the test. */
static void test_tall_page_with_wrapped_text(Driver *driver)
{
    draft_waiting_fleet(driver);
    driver_unfold_conditions(driver);
    gtk_label_set_text(GTK_LABEL(find_text("all there in turn")),
                       "A summary that takes two lines, as some translations do");
    driver_wait_for_frame(driver);
}

static void assert_is_short(GtkWidget *widget, const char *text, const char *where)
{
    g_autofree char *too_long = g_strnfill(SHOWN_TEXT_MAX + 1, 'x');
    if (text && strstr(text, too_long))
        g_test_fail_printf("a %s has a whole name %s", G_OBJECT_TYPE_NAME(widget), where);
}

static void assert_texts_are_short(GtkWidget *widget, const char *where)
{
    assert_is_short(widget, gtk_widget_get_tooltip_text(widget), where);
    if (GTK_IS_LABEL(widget))
        assert_is_short(widget, gtk_label_get_text(GTK_LABEL(widget)), where);
    if (GTK_IS_EDITABLE(widget))
        assert_is_short(widget, gtk_editable_get_text(GTK_EDITABLE(widget)), where);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        assert_texts_are_short(child, where);
}

static void look_for_long_names(Driver *driver, const char *where)
{
    driver_settle(driver);
    driver_wait_for_frame(driver);
    assert_texts_are_short(find_widget(GTK_TYPE_WINDOW), where);
}

static void test_long_names(Driver *driver)
{
    g_autofree char *path = write_report_with_long_names(5000);
    driver_open(driver, path);
    driver_visit_long_names(driver, look_for_long_names);
    driver_activate(driver, "inspect", place_to_variant(home_port));
    wait_until(find_text("x… (-1,2)"));
}

enum {
    CAPTAIN = 10,
};

static Request *voyage_to(Coord to)
{
    Request *request = request_new();
    request->unit = CAPTAIN;
    request->to = to;
    return request;
}

static void test_phrases(void)
{
    g_autoptr(World) world = sketch_world(2, "...p  ..");
    sketch_ship(world, 0, 0, CAPTAIN, "caravel");
    sketch_monster(world, 3, 0, 7, "skeleton");
    world_finish(world);
    g_autoptr(Planner) planner = planner_new(world);
    g_autoptr(Request) request = voyage_to((Coord){3, 0, 0});
    request->land_from = direction_bit(DIRECTION_E);
    request->modes[condition_find("landing")] = MODE_PREFER;
    g_autoptr(Route) route = planner_route(planner, request, NULL, NULL);
    g_autofree char *dangers = phrase_dangers(world, route);
    g_autofree char *side = phrase_missed_side(route, request);
    g_assert_cmpstr(dangers, ==, "Skeletons in Plain (3,0)");
    assert_contains(side, direction_title(DIRECTION_W));
    request->land_from = direction_bit(DIRECTION_W);
    g_assert_null(phrase_missed_side(route, request));

    g_autoptr(Request) beyond = voyage_to((Coord){7, 0, 0});
    beyond->unknown_is_sea = true;
    g_autoptr(Route) gamble = planner_route(planner, beyond, NULL, NULL);
    g_autofree char *unknown = phrase_dangers(world, gamble);
    assert_contains(unknown, "unknown regions");
}

/* The land beside the target can be reached, but walls of fire shut the target in. */
static void test_offers_lead_to_routes(void)
{
    g_autoptr(World) world = sketch_world(2, "   ###\n..p#m#\n   ##");
    sketch_ship(world, 0, 1, CAPTAIN, "caravel");
    world_finish(world);
    g_autoptr(Planner) planner = planner_new(world);
    g_autoptr(Request) request = voyage_to((Coord){4, 1, 0});
    Advice advice;
    g_assert_null(planner_route(planner, request, &advice, NULL));
    g_assert_true(advice.march);
    advice_confirm(planner, request, &advice);
    g_assert_true(advice.has_landing);
    g_assert_false(advice.march || advice.unknown);
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    g_test_add_func("/sidebar/phrases", test_phrases);
    g_test_add_func("/sidebar/offers-lead-to-routes", test_offers_lead_to_routes);
    driver_add_test("/sidebar/filter", test_filter);
    driver_add_test("/sidebar/band-takes-land-units", test_band_takes_land_units);
    driver_add_test("/sidebar/region-groups", test_region_groups);
    driver_add_test("/sidebar/chosen-route-stands-out", test_chosen_route_stands_out);
    driver_add_test("/sidebar/walkers-have-no-coast", test_walkers_have_no_coast);
    driver_add_test("/sidebar/fleet-page", test_fleet_page);
    driver_add_test("/sidebar/like-notes-share-a-row", test_like_notes_share_a_row);
    driver_add_test("/sidebar/tall-page-with-wrapped-text", test_tall_page_with_wrapped_text);
    driver_add_test("/sidebar/long-names", test_long_names);
    return g_test_run();
}
