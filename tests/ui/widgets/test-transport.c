/* Transports in the window, from the first click to the exported orders. */
#include "tests/ui/widgets/driver.h"

#include "data/orders/movement.h"
#include "engine/transport/shuttle.h"
#include "engine/transport/wording.h"
#include "ui/widgets/sidebar/phrases.h"
#include "ui/widgets/widget-helpers.h"

/* In the example: three inland regions of ours, and a region on another island. */
static const Coord camps[] = {{0, 0, 0}, {-1, 0, 0}, {2, -2, 0}};
static const Coord overseas = {7, 2, 0};
/* A harbour of ours on another island than the home port. */
static const Coord far_port = {-2, 7, 0};

static const TransportDraftState *state_of(Driver *driver)
{
    return &driver->workspace->transport_draft->state;
}

static Transport *transport_of(Driver *driver)
{
    g_assert_cmpstr(state_of(driver)->reason, ==, NULL);
    g_assert_nonnull(state_of(driver)->transport);
    return state_of(driver)->transport;
}

static const GPtrArray *statuses_of(Driver *driver)
{
    return driver->workspace->book->review->statuses;
}

static void send_army(Driver *driver)
{
    driver_open_turn(driver, FIRST_TURN);
    g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(Coord));
    g_array_append_vals(places, camps, G_N_ELEMENTS(camps));
    g_signal_emit_by_name(driver->window->map, "band-selected", places);
    driver_settle(driver);
    driver_click(driver, overseas);
    g_assert_true(window_shows_page(driver->window, "transport"));
    g_assert_cmpuint(transport_of(driver)->request->units->len, ==, 4);
}

static void send_goods(Driver *driver)
{
    driver_open_turn(driver, FIRST_TURN);
    driver_activate(driver, "send-goods-from", place_to_variant(home_port));
    wait_until(find_text("Click where the goods go"));
    driver_click(driver, far_port);
}

static void type_count(Driver *driver, const char *text)
{
    wait_until(find_widget(GTK_TYPE_ENTRY));
    gtk_editable_set_text(GTK_EDITABLE(find_widget(GTK_TYPE_ENTRY)), text);
    driver_settle(driver);
}

/* Into a file in which everybody works. Returns its text, with long orders joined. */
static char *export_orders(Driver *driver)
{
    const World *world = workspace_world(driver->workspace);
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "ERESSEA %s \"secret\"\n", id_text(world->faction).text);
    for (guint i = 0; i < world->units->len; i++)
        if (world_is_ours(world, world_unit_at(world, i)))
            g_string_append_printf(text, "EINHEIT %s\n  ARBEITE\n",
                                   id_text(world_unit_at(world, i)->id).text);
    g_autofree char *path = scratch_file("orders.txt", g_string_append(text, "NÄCHSTER\n")->str);
    driver_press(driver, "Export Orders…");
    driver_press(driver, "Choose…");
    driver_choose_file(driver, path);
    driver_press(driver, "Update File");
    g_autofree char *written = read_file(path);
    GString *joined = g_string_new(written);
    g_string_replace(joined, "\\\n    ", "", 0);
    return g_string_free(joined, FALSE);
}

static char *orders_of(const char *file, Id unit)
{
    g_autofree char *heading = g_strdup_printf("EINHEIT %s\n", id_text(unit).text);
    const char *start = strstr(file, heading);
    g_assert_nonnull(start);
    const char *end = strstr(start + 1, "EINHEIT ");
    return end ? g_strndup(start, (gsize)(end - start)) : g_strdup(start);
}

static void assert_first_week_is_written(const char *file, const Transport *transport)
{
    guint n_moves = 0;
    for (guint i = 0; i < transport->timelines->len; i++) {
        const Timeline *timeline = transport_timeline(transport, i);
        g_autofree char *orders = orders_of(file, timeline->unit);
        const TimelineWeek *week = timeline_week(timeline, 0);
        if (week->leg && week->leg->n_steps > 0) {
            g_autofree char *move = movement_weekly_order(week->route, 0, "de");
            assert_contains(orders, strchr(move, ' ')); /* as NACH or as ROUTE */
            g_assert_null(strstr(orders, "\n  ARBEITE"));
            n_moves++;
        } else {
            assert_contains(orders, "\n  ARBEITE");
        }
    }
    g_assert_cmpuint(n_moves, >, 0);
}

static void test_army(Driver *driver)
{
    send_army(driver);
    g_autoptr(Transport) transport = transport_ref(state_of(driver)->transport);
    g_autofree char *summary = transport_summary(transport);
    wait_until(find_text(summary) && find_text("load ") && find_widget(GTK_TYPE_PROGRESS_BAR));
    g_assert_true(driver_scene(driver)->transport == transport);
    g_assert_cmpuint(driver_scene(driver)->routes[ROUTE_STYLE_ACTIVE]->len, >=, 3);

    const MeetingPlace *port = &g_array_index(transport->meetings, MeetingPlace, 0);
    gtk_range_set_value(GTK_RANGE(find_widget(GTK_TYPE_SCALE)), port->week + 1);
    g_assert_cmpint(driver_scene(driver)->week, ==, port->week + 1);
    wait_until(find_text("Boards "));

    g_autofree char *file = export_orders(driver);
    assert_first_week_is_written(file, transport);
    g_assert_cmpuint(statuses_of(driver)->len, ==, 1);
    g_assert_cmpint(((PlanStatus *)statuses_of(driver)->pdata[0])->state, ==, PLAN_ON_COURSE);
}

/* Selects the rows that the filter leaves, and returns how many there are. */
static guint select_rows(Driver *driver, RosterFilter filter)
{
    driver_show_page(driver, "travellers");
    gtk_drop_down_set_selected(GTK_DROP_DOWN(find_control("Show")), filter);
    driver_settle(driver);
    driver_select_all();
    driver_settle(driver);
    return lotse_roster_page_get_selection(driver->window->roster)->len;
}

static void test_one_plan(Driver *driver)
{
    driver_open_turn(driver, FIRST_TURN);
    guint n_rows = select_rows(driver, ROSTER_ALL);
    send_army(driver);
    g_autoptr(GArray) members = transport_travellers(transport_of(driver));
    driver_press(driver, "Keep Plan");
    g_assert_cmpuint(driver_scene(driver)->saved_transports->len, ==, 1);
    g_assert_cmpuint(driver_scene(driver)->routes[ROUTE_STYLE_SAVED]->len, >=, 3);
    g_assert_cmpuint(select_rows(driver, ROSTER_ALL), ==, n_rows - members->len + 1);
    g_assert_cmpuint(select_rows(driver, ROSTER_PLANNED), ==, 1);
    wait_until(find_text("4 units to "));
    g_assert_nonnull(driver_scene(driver)->transport);

    /* A member's own page leads to it, and does not take its outline for a route. */
    driver_activate(driver, "plan-unit", g_variant_new_int32(g_array_index(members, Id, 0)));
    g_assert_null(driver_route(driver));
    driver_press(driver, "Show Transport");
    wait_until(find_text("This transport is kept as a plan."));
    driver_press(driver, "Leave Behind");
    driver_press(driver, "Keep Plan");
    g_assert_true(window_shows_page(driver->window, "travellers"));
    g_assert_cmpuint(statuses_of(driver)->len, ==, 1);
    const PlanStatus *status = statuses_of(driver)->pdata[0];
    g_assert_cmpuint(status->cargo->units->len, ==, 3);

    driver_activate(driver, "show-transport", g_variant_new_int32(status->unit));
    driver_press(driver, "Remove Plan");
    g_assert_cmpuint(statuses_of(driver)->len, ==, 0);
    g_assert_cmpuint(driver_scene(driver)->saved_transports->len, ==, 0);
    driver_activate(driver, "restore-plans", NULL);
    g_assert_cmpuint(((PlanStatus *)statuses_of(driver)->pdata[0])->cargo->units->len, ==, 3);
}

/* The orders were never sent, so next week everybody is where they were. */
static void test_repair(Driver *driver)
{
    send_army(driver);
    driver_press(driver, "Keep Plan");
    driver_open_turn(driver, FIRST_TURN + 1);
    wait_until(find_text("1 plan needs attention"));
    g_assert_cmpuint(select_rows(driver, ROSTER_ATTENTION), ==, 1);
    driver_press(driver, "Show Transport");
    wait_until(find_text(" instead of ") && find_text("This is what a repair makes of it."));
    int32_t promised = transport_arrival_turn(transport_of(driver));
    g_assert_null(find_control("Keep Plan"));

    driver_press(driver, "Repair");
    g_assert_cmpuint(statuses_of(driver)->len, ==, 1);
    const PlanStatus *status = statuses_of(driver)->pdata[0];
    g_assert_cmpint(status->state, ==, PLAN_ON_COURSE);
    g_assert_cmpint(transport_arrival_turn(status->transport), ==, promised);
}

static void assert_meetings_are_in(const Transport *transport, bool loads, Coord at)
{
    g_assert_cmpuint(transport->meetings->len, >=, 2);
    for (guint i = 0; i < transport->meetings->len; i++) {
        const MeetingPlace *meeting = &g_array_index(transport->meetings, MeetingPlace, i);
        g_assert_true(meeting->loads != loads || coord_equal(meeting->at, at));
    }
}

static void pick(Driver *driver, const char *button, Id unit)
{
    driver_press(driver, button);
    wait_until(find_widget(GTK_TYPE_SEARCH_ENTRY));
    GtkWidget *entry = find_widget(GTK_TYPE_SEARCH_ENTRY);
    g_autofree char *name = roster_name(workspace_world(driver->workspace), unit);
    gtk_editable_set_text(GTK_EDITABLE(entry), name);
    driver_settle(driver);
    g_signal_emit_by_name(entry, "activate");
    driver_settle(driver);
}

static Id captain_in(Driver *driver, Coord at)
{
    g_autoptr(GArray) units = roster_at(workspace_world(driver->workspace), at, true);
    return g_array_index(units, Id, 0);
}

static void test_pins(Driver *driver)
{
    send_army(driver);
    int weeks = transport_of(driver)->weeks;
    const Coord port = {4, -3, 0}, landing = {5, 3, 0};
    driver_activate(driver, "toggle-port", place_to_variant(port));
    driver_activate(driver, "toggle-landing", place_to_variant(landing));
    assert_meetings_are_in(transport_of(driver), true, port);
    assert_meetings_are_in(transport_of(driver), false, landing);
    g_assert_cmpint(transport_of(driver)->weeks, >, weeks);
    g_assert_cmpuint(driver_scene(driver)->request->stops->len, ==, 2);
    wait_until(find_text("Board in ") && find_text("Go ashore in "));
    driver_press(driver, "Unpin");
    driver_activate(driver, "undo", NULL);
    assert_meetings_are_in(transport_of(driver), true, port);
    driver_press(driver, "Unpin");
    driver_press(driver, "Unpin");
    g_assert_cmpint(transport_of(driver)->weeks, ==, weeks);

    Id captain = captain_in(driver, (Coord){-6, 1, 0});
    g_assert_null(transport_find_timeline(transport_of(driver), captain));
    pick(driver, "Pin to a Ship", captain);
    g_assert_nonnull(transport_find_timeline(transport_of(driver), captain));
    wait_until(find_text(" takes "));
}

static void test_named_ship(Driver *driver)
{
    send_army(driver);
    Id captain = captain_in(driver, home_port);
    pick(driver, "Name a Carrier", captain);
    const Transport *transport = transport_of(driver);
    g_assert_cmpint(transport_timeline(transport, 0)->unit, ==, captain);
    g_assert_cmpint(transport_timeline(transport, 1)->role, ==, ROLE_PASSENGER);
}

static void test_conditions(Driver *driver)
{
    send_army(driver);
    driver_unfold_conditions(driver);
    int coast = condition_find("coast");
    gtk_drop_down_set_selected(GTK_DROP_DOWN(find_control(condition_at(coast)->title)),
                               MODE_PREFER);
    driver_settle(driver);
    g_assert_cmpint(transport_of(driver)->request->conditions->modes[coast], ==, MODE_PREFER);
}

static void test_offer(Driver *driver)
{
    driver_open_turn(driver, FIRST_TURN);
    driver_click(driver, camps[0]);
    driver_click(driver, camps[1]);
    g_assert_nonnull(driver_route(driver));
    g_assert_null(find_control("Go by Ship"));

    driver_click(driver, overseas);
    g_assert_null(driver_route(driver));
    wait_until(find_text(" can take it there: "));
    driver_press(driver, "Go by Ship");
    g_assert_cmpint(g_array_index(transport_of(driver)->request->units, Id, 0), ==,
                    driver_request(driver)->unit);
    g_assert_true(coord_equal(transport_of(driver)->request->to, overseas));
}

static void test_offer_of_a_faster_ship(Driver *driver)
{
    driver_open_turn(driver, FIRST_TURN);
    driver_click(driver, camps[2]);
    driver_click(driver, (Coord){-8, 3, 0});
    int weeks_on_foot = route_weeks(driver_route(driver));
    wait_until(find_text(" weeks sooner."));
    driver_press(driver, "Go by Ship");
    g_assert_cmpint(transport_of(driver)->weeks, <, weeks_on_foot);
}

/* A band round a port takes its ships along, and so makes a fleet. */
static void test_offer_to_a_fleet(Driver *driver)
{
    driver_open_turn(driver, FIRST_TURN);
    g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(Coord));
    g_array_append_vals(places, (Coord[]){camps[0], home_port}, 2);
    g_signal_emit_by_name(driver->window->map, "band-selected", places);
    driver_settle(driver);
    driver_click(driver, overseas);
    driver_press(driver, "Take the Land Units by Ship");
    g_assert_cmpuint(transport_of(driver)->request->units->len, >=, 3);
    wait_until(find_text("It leaves a harbour"));
}

static void test_goods(Driver *driver)
{
    send_goods(driver);
    const char *item = g_array_index(transport_of(driver)->request->goods, Lot, 0).item;
    type_count(driver, "1000000");
    g_assert_null(state_of(driver)->transport);
    wait_until(find_text(" are missing."));
    type_count(driver, "many");
    g_assert_true(gtk_widget_has_css_class(find_widget(GTK_TYPE_ENTRY), "error"));
    type_count(driver, "12");
    g_autoptr(Transport) transport = transport_ref(transport_of(driver));
    g_assert_cmpint(lots_count(transport->request->goods, item), ==, 12);

    driver_click(driver, (Coord){1, 7, 0});
    wait_until(find_text("You have no unit there"));
    g_assert_true(state_of(driver)->transport == transport);

    g_autofree char *file = export_orders(driver);
    assert_first_week_is_written(file, transport);
    g_autofree char *orders = orders_of(file, transport->request->giver);
    g_autofree char *gift =
        g_strdup_printf("GIB %s 12 %s", id_text(transport_timeline(transport, 0)->unit).text, item);
    assert_contains(orders, gift);
}

static void test_shuttle(Driver *driver)
{
    send_goods(driver);
    driver_press(driver, "Shuttle");
    driver_press(driver, "Add Goods to Bring Back");
    gtk_widget_activate_action(find_control("Add Goods to Bring Back"), "lots.add", "s", "Holz");
    driver_settle(driver);
    g_autoptr(Transport) transport = transport_ref(transport_of(driver));
    g_assert_nonnull(transport->shuttle);
    g_assert_cmpint(lots_count(transport->request->return_goods, g_intern_string("Holz")), ==,
                    LOT_MAX);
    g_autofree char *amount = shuttle_weekly_amount(transport);
    wait_until(find_text(amount) && find_text("@GIB "));
    assert_contains(amount, " a week");

    g_autofree char *file = export_orders(driver);
    g_autofree char *carrier = orders_of(file, transport_timeline(transport, 0)->unit);
    g_autofree char *receiver = orders_of(file, transport->request->receiver);
    assert_contains(carrier, "ROUTE ");
    assert_contains(carrier, "@GIB ");
    assert_contains(receiver, " Holz");
}

static char *copy_orders(Driver *driver)
{
    driver_press(driver, "Copy Orders");
    g_auto(GValue) text = G_VALUE_INIT;
    GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(driver->window));
    g_assert_true(gdk_content_provider_get_value(gdk_clipboard_get_content(clipboard),
                                                 g_value_init(&text, G_TYPE_STRING), NULL));
    return g_value_dup_string(&text);
}

static void test_copied_orders_are_exported_ones(Driver *driver)
{
    send_goods(driver);
    g_autofree char *copied = copy_orders(driver);
    assert_contains(copied, "\nROUTE ");
    assert_contains(copied, "\nGIB ");

    driver_press(driver, "Keep Plan");
    const PlanStatus *kept = statuses_of(driver)->pdata[0];
    driver_activate(driver, "show-transport", g_variant_new_int32(kept->unit));
    g_autofree char *again = copy_orders(driver);
    g_assert_cmpstr(again, ==, copied);

    g_autofree char *file = export_orders(driver);
    g_auto(GStrv) lines = g_strsplit(copied, "\n", -1);
    for (guint i = 0; lines[i]; i++)
        assert_contains(file, lines[i]);
}

static void test_preview(Driver *driver)
{
    send_army(driver);
    driver_hover(driver, far_port);
    g_autoptr(Transport) preview = transport_ref(driver->workspace->transport_draft->preview);
    g_assert_cmpuint(driver_scene(driver)->routes[ROUTE_STYLE_HOVER]->len, >, 0);
    g_assert_true(coord_equal(transport_of(driver)->request->to, overseas));
    driver_click(driver, far_port);
    g_assert_cmpint(transport_of(driver)->weeks, ==, preview->weeks);
    g_assert_cmpuint(driver_scene(driver)->routes[ROUTE_STYLE_HOVER]->len, ==, 0);
}

static void test_adopted_shuttle(Driver *driver)
{
    driver_open_grown(driver, 1);
    g_autoptr(Route) loop = route_ref(driver->workspace->book->standing->pdata[0]);
    driver_activate(driver, "plan-unit", g_variant_new_int32(loop->unit));
    driver_press(driver, "Adopt as Plan");
    g_assert_cmpuint(select_rows(driver, ROSTER_PLANNED), ==, 1);
    g_autofree char *way = phrase_way(workspace_world(driver->workspace), loop, NULL);
    wait_until(find_text(way));
    driver_press(driver, "Show Transport");
    g_assert_true(transport_of(driver)->shuttle->is_adopted);
    g_autofree char *summary = transport_summary(transport_of(driver));
    wait_until(find_text(summary) && find_text("@GIB ") && find_text(" ↔ "));
    g_assert_nonnull(find_text(" ALLES ")); /* the loadmaster's, who has no row */
}

/* A depot of iron and silver in the west, where riders outweigh it, and one of iron in the east. */
static void open_two_depots(Driver *driver)
{
    g_autofree char *path = scratch_file(
        "depots.cr",
        "VERSION 69\n1200;Runde\nPARTEI 1\nREGION 0 0\n\"Ebene\";Terrain\n"
        "EINHEIT 1\n1;Partei\n20;Anzahl\n\"Menschen\";Typ\nGEGENSTAENDE\n20;Pferd\n"
        "EINHEIT 2\n1;Partei\n1;Anzahl\n\"Menschen\";Typ\nGEGENSTAENDE\n30000;Silber\n5;Eisen\n"
        "REGION 1 0\n\"Ebene\";Terrain\n"
        "EINHEIT 3\n1;Partei\n1;Anzahl\n\"Menschen\";Typ\nGEGENSTAENDE\n7;Eisen\n8;Holz\n");
    driver_open(driver, path);
}

static void test_proposed_goods(Driver *driver)
{
    open_two_depots(driver);
    driver_activate(driver, "send-goods-from", place_to_variant((Coord){0}));
    const TransportRequest *request = state_of(driver)->request;
    g_assert_cmpint(request->giver, ==, 2);
    g_assert_cmpstr(g_array_index(request->goods, Lot, 0).item, ==, "Eisen");

    driver_click(driver, (Coord){1, 0, 0});
    driver_press(driver, "Shuttle");
    driver_press(driver, "Add Goods to Bring Back");
    wait_until(find_text("8 Holz"));
    g_assert_null(find_text("7 Eisen"));
}

static void test_hungry_transport(Driver *driver)
{
    g_autofree char *path =
        scratch_file("poor.cr", "VERSION 69\n1200;Runde\nPARTEI 1\nREGION 0 0\n\"Ebene\";Terrain\n"
                                "EINHEIT 1\n1;Partei\n5;Anzahl\n\"Menschen\";Typ\n"
                                "EINHEIT 2\n1;Partei\n5;Anzahl\n\"Menschen\";Typ\n"
                                "REGION 1 0\n\"Ebene\";Terrain\nREGION 2 0\n\"Ebene\";Terrain\n");
    driver_open(driver, path);
    select_rows(driver, ROSTER_ALL);
    driver_click(driver, (Coord){2, 0, 0});
    g_assert_nonnull(transport_hunger(transport_of(driver)));
    driver_press(driver, "Keep Plan");
    wait_until(find_text("2 units to "));
    g_assert_null(find_text(plan_state_title(PLAN_ON_COURSE)));
}

static void test_lost_transport(Driver *driver)
{
    open_two_depots(driver);
    driver_activate(driver, "send-goods-from", place_to_variant((Coord){0}));
    driver_click(driver, (Coord){1, 0, 0});
    driver_press(driver, "Keep Plan");
    g_autofree char *path =
        scratch_file("later.cr", "VERSION 69\n1201;Runde\nPARTEI 1\n"
                                 "REGION 0 0\n\"Ebene\";Terrain\n"
                                 "EINHEIT 1\n1;Partei\n20;Anzahl\n\"Menschen\";Typ\n"
                                 "REGION 1 0\n\"Ebene\";Terrain\n");
    driver_open(driver, path);
    driver_show_page(driver, "travellers");
    wait_until(find_text("transport failed"));
    const PlanStatus *status = statuses_of(driver)->pdata[0];
    driver_activate(driver, "plan-unit", g_variant_new_int32(status->unit));
    wait_until(find_text("Its plan cannot go on.") && find_text(status->cause));
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    driver_add_test("/transport/army", test_army);
    driver_add_test("/transport/one-plan", test_one_plan);
    driver_add_test("/transport/repair", test_repair);
    driver_add_test("/transport/pins", test_pins);
    driver_add_test("/transport/named-ship", test_named_ship);
    driver_add_test("/transport/conditions", test_conditions);
    driver_add_test("/transport/offer", test_offer);
    driver_add_test("/transport/offer-of-a-faster-ship", test_offer_of_a_faster_ship);
    driver_add_test("/transport/offer-to-a-fleet", test_offer_to_a_fleet);
    driver_add_test("/transport/copied-orders", test_copied_orders_are_exported_ones);
    driver_add_test("/transport/preview", test_preview);
    driver_add_test("/transport/goods", test_goods);
    driver_add_test("/transport/proposed-goods", test_proposed_goods);
    driver_add_test("/transport/hungry", test_hungry_transport);
    driver_add_test("/transport/lost", test_lost_transport);
    driver_add_test("/transport/shuttle", test_shuttle);
    driver_add_test("/transport/adopted-shuttle", test_adopted_shuttle);
    return g_test_run();
}
