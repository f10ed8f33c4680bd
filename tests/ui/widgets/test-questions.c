/* The questions, on the grown faction. */
#include "tests/ui/widgets/driver.h"

#include "ui/widgets/questions/question-menu.h"

static const AnswerSheet *sheet_of(Driver *driver)
{
    driver_settle(driver);
    driver_wait_for_frame(driver);
    return lotse_answer_page_get_sheet(driver->window->answer);
}

static const AnswerSheet *ask(Driver *driver, const char *key, Coord at, Id ship)
{
    driver_ask(driver, key, at, ship);
    return sheet_of(driver);
}

static const AnswerRow *first_row(const AnswerSheet *sheet)
{
    g_assert_cmpuint(sheet->rows->len, >, 0);
    return &g_array_index(sheet->rows, AnswerRow, 0);
}

static void turn_dial(const char *label, double value)
{
    GtkWidget *dial = gtk_widget_get_next_sibling(find_text(label));
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(dial), value);
}

static void test_send(Driver *driver)
{
    driver_open_grown(driver, 1);
    guint n_all = ask(driver, "arrivals", (Coord){0}, ID_NONE)->rows->len;
    turn_dial("With room for", 2000);
    const AnswerSheet *sheet = sheet_of(driver);
    g_assert_cmpuint(sheet->rows->len, <, n_all);
    Id unit = first_row(sheet)->id;
    int weeks = route_weeks(first_row(sheet)->route);

    driver_press(driver, "Send");
    g_assert_true(window_shows_page(driver->window, "route"));
    g_assert_cmpint(driver_request(driver)->unit, ==, unit);
    g_assert_cmpint(route_weeks(driver_route(driver)), ==, weeks);
}

static void test_free_ones_come_first(Driver *driver)
{
    driver_open_grown(driver, 1);
    const GArray *rows = ask(driver, "arrivals", (Coord){-9, 6, 0}, ID_NONE)->rows;
    g_assert_nonnull(find_text("Leaves its ship"));
    for (guint i = 1; i < rows->len && g_array_index(rows, AnswerRow, i).route; i++) {
        const AnswerRow *row = &g_array_index(rows, AnswerRow, i), *above = row - 1;
        if (above->caution && !row->caution)
            g_assert_cmpint(route_weeks(above->route), <, route_weeks(row->route));
    }
}

static void test_threats(Driver *driver)
{
    const World *world = driver_open_grown(driver, 1);
    const AnswerSheet *sheet = ask(driver, "threats", (Coord){0}, ID_NONE);
    g_assert_nonnull(find_text("seen this week"));
    g_assert_true(driver_scene(driver)->reach_threatens);
    Coord seen = g_array_index(first_row(sheet)->places, Coord, 0);
    RegionId region = world_find_region(world, seen);
    g_assert_cmpint(driver_scene(driver)->reach[region], ==, 1);

    /* A click on the map asks again there. */
    driver_click(driver, seen);
    sheet_of(driver);
    g_assert_nonnull(find_text("In this region"));
    driver_activate(driver, "back", NULL);
    g_assert_null(driver_scene(driver)->reach);
}

static void test_foreign_ship_keeps_its_type(Driver *driver)
{
    driver_activate(driver, "open-example", NULL);
    const World *world = workspace_world(driver->workspace);
    guint n_tried = 0;
    for (guint i = 0; i < world->ships->len; i++) {
        const Ship *ship = world_ship_at(world, i);
        const Region *region = world_region(world, ship->region);
        if (world_ships_in(world, region).count > 1 ||
            workspace_likeliest_traveller(driver->workspace, region->at) != ID_NONE)
            continue;
        workspace_draft_from(driver->workspace, region->at);
        g_assert_cmpstr(driver_request(driver)->kind, ==, ship->type->names.key);
        n_tried++;
    }
    g_assert_cmpuint(n_tried, >, 0);
}

static void test_exploration_is_kept(Driver *driver)
{
    driver_open_grown(driver, 1);
    g_autoptr(GArray) ships = driver_ships(driver);
    Traveller scout = g_array_index(ships, Traveller, 0);
    ask(driver, "exploration", scout.at, scout.ship);
    turn_dial("For weeks", 10);
    const AnswerRow *sure = first_row(sheet_of(driver));
    g_autoptr(Route) route = route_ref(sure->route);
    g_assert_true(driver_scene(driver)->routes[ROUTE_STYLE_ACTIVE]->pdata[0] == route);
    g_assert_cmpuint(driver_scene(driver)->selection->len, ==, sure->places->len);
    g_assert_nonnull(find_text("A gamble from week"));

    driver_press(driver, "Keep as Plan");
    sheet_of(driver);
    g_assert_nonnull(find_text("This is its plan now."));
    const PlanStatus *status = lotse_plan_book_find(driver->workspace->book, scout.unit);
    g_assert_cmpint(status->state, ==, PLAN_ON_COURSE);
    g_assert_true(routes_agree(status->remaining, route));
}

static void test_scouts_can_move(Driver *driver)
{
    const World *world = driver_open_grown(driver, 1);
    const Coord lone_depot = {-10, 9, 0};
    g_autoptr(GArray) units = roster_at(world, lone_depot, true);
    g_assert_cmpuint(units->len, ==, 1);
    g_assert_false(topic_applies(topic_find("exploration"), world, lone_depot, ID_NONE));
    g_assert_true(topic_applies(topic_find("exploration"), world, (Coord){0}, ID_NONE));
}

static void test_history(Driver *driver)
{
    const World *world = driver_open_grown(driver, 1);
    const Ship *ship = world_ship_at(world, 0);
    Coord at = world_region(world, ship->region)->at;
    const AnswerSheet *sheet = ask(driver, "traffic", at, ID_NONE);
    g_assert_cmpuint(sheet->rows->len, ==,
                     world_ships_in(world, world_region(world, ship->region)).count);
    driver_press(driver, "Track");
    g_assert_cmpstr(first_row(sheet_of(driver))->title, ==, "Turn 1201");

    /* The ship need not be there any more. */
    sheet = ask(driver, "history", coord_step(at, DIRECTION_E), ship->id);
    assert_contains(sheet->summary, id_text(ship->id).text);
    g_assert_true(coord_equal(g_array_index(sheet->places, Coord, 0), at));
}

static void test_supposition_is_only_shown(Driver *driver)
{
    g_autofree char *path =
        scratch_file("strip.cr", "VERSION 69\n1200;Runde\nPARTEI 1\n"
                                 "REGION 0 0\n\"Ebene\";Terrain\n"
                                 "EINHEIT 1\n1;Partei\n1;Anzahl\n\"Menschen\";Typ\n"
                                 "COMMANDS\n\"ROUTE O O PAUSE W W PAUSE\"\n"
                                 "REGION 1 0\n\"Ebene\";Terrain\nREGION 2 0\n\"Ebene\";Terrain\n");
    driver_open(driver, path);
    const AnswerRow *row = first_row(ask(driver, "roads", (Coord){1, 0, 0}, ID_NONE));
    g_assert_nonnull(find_text("Gains 2 weeks a lap: 2 instead of 4"));
    g_assert_true(driver_scene(driver)->routes[ROUTE_STYLE_ACTIVE]->pdata[0] == row->route);
    g_assert_cmpint(row->offer, ==, ROW_OFFERS_NOTHING);

    driver_click(driver, (Coord){0});
    g_assert_cmpuint(sheet_of(driver)->rows->len, ==, 0);
    g_assert_null(lotse_plan_book_find(driver->workspace->book, 1));
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    driver_add_test("/questions/send", test_send);
    driver_add_test("/questions/free-ones-come-first", test_free_ones_come_first);
    driver_add_test("/questions/threats", test_threats);
    driver_add_test("/questions/foreign-ship-keeps-its-type", test_foreign_ship_keeps_its_type);
    driver_add_test("/questions/exploration-is-kept", test_exploration_is_kept);
    driver_add_test("/questions/scouts-can-move", test_scouts_can_move);
    driver_add_test("/questions/history", test_history);
    driver_add_test("/questions/supposition-is-only-shown", test_supposition_is_only_shown);
    return g_test_run();
}
