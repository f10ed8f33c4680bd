#include "data/orders/load.h"
#include "tests/data/orders/voyage.h"
#include "tests/support/outside.h"

#include <string.h>

#define HEAD "ERESSEA 2s \"secret\"\n"
#define ROUTE "ROUTE O O O O O O O PAUSE PAUSE"

static const char strait[] = "p......p";
static const ExportOptions as_route = {.style = EXPORT_ROUTE};
static const ExportOptions weekly = {.style = EXPORT_WEEKLY};

/* Also asserts that a second export changes nothing. */
static void assert_export(const Voyage *voyage, Plan *plan, ExportOptions options, const char *into,
                          const char *expected)
{
    g_autoptr(Export) export = voyage_export(voyage, plan, into, options);
    g_autofree char *text = text_of(export->change->after);
    g_assert_cmpstr(text, ==, expected);
    g_autofree char *preview = order_change_preview(export->change);
    g_assert_null(strstr(preview, "secret"));

    g_autoptr(Export) again = voyage_export(voyage, plan, text, options);
    g_assert_true(g_bytes_equal(again->change->after, export->change->after));
    g_assert_cmpuint(again->change->lines->len, ==, 0);
}

static void test_bytes_stay(void)
{
    static const char *const cases[][2] = {
        {HEAD "EINHEIT a;\tK\xe4pt'n\r\n\t@RESERVIERE 1 Silber\r\n\tlerne Se\\\r\ngeln ; why\r\n"
              "\tMACHE TEMP 1\r\n\t ARBEITE\r\n\tENDE\r\n\t@KAUFE 1 \xd6l\r\n\tATTACKIERE x",
         HEAD "EINHEIT a;\tK\xe4pt'n\r\n\t@RESERVIERE 1 Silber\r\n\t" ROUTE " ; why\r\n"
              "\tMACHE TEMP 1\r\n\t ARBEITE\r\n\tENDE\r\n\tATTACKIERE x"},
        {"EINHEIT a\r\nMACHE TEMP 1\r\nARBEITE",
         "EINHEIT a\r\n  " ROUTE "\r\nMACHE TEMP 1\r\nARBEITE"},
        {"EINHEIT a\nMACHE TEMP 1\nMACHE TEMP 2 ; Lotse\nARBEITE\nENDE\nBEWACHE\n",
         "EINHEIT a\n  " ROUTE "\nMACHE TEMP 1\nENDE\nBEWACHE\n"},
        {"EINHEIT a", "EINHEIT a\n  " ROUTE "\n"},
        {"EINHEIT a ; \\", "EINHEIT a ; \\\n\n  " ROUTE "\n"},
        {"EINHEIT a\rARBEITE\r", "EINHEIT a\r" ROUTE "\r"},
        {"EINHEIT a\nVERKAUFE 1 x\nKAUFE 1 y ; keep\n", "EINHEIT a\n" ROUTE "\n ; keep\n"},
        {"EINHEIT a\nARBEITE\nEINHEIT a\nARBEITE\n", "EINHEIT a\nARBEITE\nEINHEIT a\n" ROUTE "\n"},
        {HEAD "NÄCHSTER\nPARTEI x \"y\"\nEINHEIT a\nNÄCHSTER\n",
         HEAD "EINHEIT a; Unit\n  " ROUTE "\nNÄCHSTER\nPARTEI x \"y\"\nEINHEIT a\nNÄCHSTER\n"},
    };
    g_auto(Voyage) voyage = voyage_at(strait, 0, 0);
    voyage_report(&voyage);
    g_autoptr(Plan) plan = voyage_plan_to(&voyage, 7, 0);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_export(&voyage, plan, as_route, cases[i][0], cases[i][1]);
}

static void give_awkward_texts(World *world, const Voyage *voyage G_GNUC_UNUSED)
{
    Unit *captain = &g_array_index(world->units, Unit, 0);
    captain->name = "Käpt'n\nSTIRB \\ ";
    static const char *const orders[] = {"// für später", "// cut \\",    "PASSWORT secret",
                                         "EINHEIT b",     "LERNE Segeln", "@RESERVIERE 1 Silber"};
    for (size_t i = 0; i < G_N_ELEMENTS(orders); i++)
        world_add_order(world, captain, orders[i]);
}

static void test_added_units(void)
{
    g_auto(Voyage) voyage = voyage_at(strait, 0, 0);
    voyage.alter = give_awkward_texts;
    voyage_report(&voyage);
    g_autoptr(Plan) plan = voyage_plan_to(&voyage, 7, 0);
    assert_export(&voyage, plan, as_route, NULL,
                  "ERESSEA 2s \"password\"\nEINHEIT a; Käpt'n STIRB\n  // für später\n  " ROUTE
                  "\n  @RESERVIERE 1 Silber\nNAECHSTER\n");
    assert_export(&voyage, plan, as_route, HEAD "; \xe4",
                  HEAD "; \xe4\nEINHEIT a; K\xe4pt'n STIRB\n  // f\xfcr sp\xe4ter\n  " ROUTE
                       "\n  @RESERVIERE 1 Silber\n");
}

static void test_weekly(void)
{
    g_auto(Voyage) voyage = voyage_at("p...........p", 0, 0);
    voyage.locale = "en";
    g_strlcpy(voyage.order, "ROUTE East West", sizeof voyage.order);
    voyage_report(&voyage);
    g_autoptr(Plan) plan = voyage_plan_to(&voyage, 12, 0);
    const char *moved = "UNIT a\nMOVE E E E E E\n  DEFAULT \"WORK\" ; Lotse\n";
    assert_export(&voyage, plan, weekly, "UNIT a\nROUTE East West\n", moved);
    assert_export(&voyage, plan, weekly, "UNIT a\nDEFAULT 'LEARN x'\nWORK\n",
                  "UNIT a\nDEFAULT 'LEARN x'\nMOVE E E E E E\n");
    assert_export(&voyage, plan, weekly, "UNIT a\nDEFAULT LEAVE\nROUTE E W\n",
                  "UNIT a\nDEFAULT LEAVE\nMOVE E E E E E\n  DEFAULT \"WORK\" ; Lotse\n");
    assert_export(&voyage, plan, weekly, "UNIT a\nLEARN\u00a0riding\n",
                  "UNIT a\nMOVE E E E E E\n  DEFAULT \"LEARN\u00a0riding\" ; Lotse\n");
    assert_export(&voyage, plan, weekly, "UNIT a\nDEFAULT LEARN~riding\nWORK\n",
                  "UNIT a\nDEFAULT LEARN~riding\nMOVE E E E E E\n");
    assert_export(&voyage, plan, as_route, moved,
                  "UNIT a\nROUTE E E E E E E E E E E E E PAUSE PAUSE\n");
    assert_export(
        &voyage, plan, (ExportOptions){.style = EXPORT_WEEKLY, .later_weeks = LATER_WEEKS_VORLAGE},
        "UNIT a\nDEFAULT WORK\n// MOVE W\n// MOVE when ready\nWORK\n",
        "UNIT a\nDEFAULT WORK\n// #after 1 { MOVE E E E E E }\n  // #after 2 { MOVE E E }\n"
        "// MOVE when ready\nMOVE E E E E E\n");
    assert_export(&voyage, plan,
                  (ExportOptions){.style = EXPORT_WEEKLY, .later_weeks = LATER_WEEKS_MAGELLAN},
                  "UNIT a\nDEFAULT WORK\nWORK\n// MOVE W\n// MOVE W\n// MOVE W\n",
                  "UNIT a\nDEFAULT WORK\nMOVE E E E E E\n// MOVE E E E E E\n// MOVE E E\n");
    assert_export(&voyage, plan,
                  (ExportOptions){.style = EXPORT_WEEKLY, .later_weeks = LATER_WEEKS_MAGELLAN},
                  "UNIT a\n",
                  "UNIT a\n  MOVE E E E E E\n  DEFAULT \"WORK\" ; Lotse\n  // MOVE E E E E E\n"
                  "  // MOVE E E\n");

    g_autofree char *bare = export_bare_orders(voyage.world, plan->route, EXPORT_WEEKLY);
    g_assert_cmpstr(bare, ==, "MOVE E E E E E\nDEFAULT \"WORK\"");
}

static void test_waiting_and_arrival(void)
{
    g_auto(Voyage) voyage = voyage_at("p..p", 0, 0);
    voyage_report(&voyage);
    g_autoptr(Request) request = voyage_request(3, 0);
    request->trip = TRIP_ROUND;
    request->target_wait_weeks = 1;
    g_autoptr(Plan) plan = voyage_plan(&voyage, request);
    g_autoptr(Export) out = voyage_export(&voyage, plan, NULL, as_route);
    assert_contains(g_array_index(out->notes, ExportNote, 0).message, "Export again in turn 1201");
    voyage_turn(&voyage, out->change->after);

    assert_export(&voyage, plan, as_route, "EINHEIT a\nROUTE PAUSE O\nKAUFE 1 x\n",
                  "EINHEIT a\nKAUFE 1 x\n");
    voyage_turn(&voyage, NULL);
    g_autoptr(Export) back = voyage_export(&voyage, plan, NULL, as_route);
    voyage_turn(&voyage, back->change->after);

    assert_export(&voyage, plan, as_route, "EINHEIT a\nROUTE PAUSE W W W PAUSE\nARBEITE\n",
                  "EINHEIT a\nARBEITE\n");
    assert_export(&voyage, plan, as_route, "EINHEIT a\nNACH W W W\n", "EINHEIT a\nNACH W W W\n");
    assert_export(&voyage, plan, as_route, "EINHEIT a\nNACH O\n", "EINHEIT a\nNACH O\n");
}

static void test_unsound_plan_is_left_out(void)
{
    g_auto(Voyage) voyage = voyage_at(strait, 0, 0);
    voyage_report(&voyage);
    g_autoptr(Plan) plan = voyage_plan_to(&voyage, 7, 0);
    voyage_turn(&voyage, NULL);
    assert_export(&voyage, plan, as_route, "EINHEIT a\nARBEITE\n", "EINHEIT a\nARBEITE\n");
    g_autoptr(Export) export = voyage_export(&voyage, plan, NULL, as_route);
    g_assert_cmpuint(export->n_left_out, ==, 1);
    g_assert_true(g_array_index(export->notes, ExportNote, 0).left_out);
}

static void test_notes(void)
{
    g_auto(Voyage) voyage = voyage_at(strait, 0, 0);
    voyage_report(&voyage);
    g_autoptr(Plan) plan = voyage_plan_to(&voyage, 7, 0);
    g_autoptr(Export) export = voyage_export(
        &voyage, plan,
        "EINHEIT a\nATTACKIERE x\nFOLGE SCHIFF x\nVERLASSE\nDEFAULT ARBEITE\nEINHEIT b\nNACH W\n",
        as_route);
    static const char *const parts[] = {"ATTACKIERE", "FOLGE", "VERLASSE", "DEFAULT", "walk off"};
    g_assert_cmpuint(export->notes->len, ==, G_N_ELEMENTS(parts));
    for (guint i = 0; i < export->notes->len; i++)
        assert_contains(g_array_index(export->notes, ExportNote, i).message, parts[i]);
}

static void guard_the_target(World *world, G_GNUC_UNUSED const Voyage *voyage)
{
    sketch_guard(world, 7, 0, 99);
}

static void test_danger_names_its_week(void)
{
    g_auto(Voyage) voyage = voyage_at(strait, 0, 0);
    voyage.alter = guard_the_target;
    voyage_report(&voyage);
    g_autoptr(Plan) plan = voyage_plan_to(&voyage, 7, 0);
    g_autoptr(Export) export = voyage_export(&voyage, plan, NULL, as_route);
    g_assert_cmpuint(export->notes->len, ==, 1);
    assert_contains(g_array_index(export->notes, ExportNote, 0).message, "on the way. (Week 2)");
}

static void test_crew_with_a_plan_of_its_own(void)
{
    g_auto(Voyage) voyage = voyage_at("pp....", 1, 0);
    voyage_report(&voyage);
    g_autoptr(Request) walk = voyage_request(0, 0);
    walk->unit = CREW;
    g_autoptr(GPtrArray) plans = plan_array_new();
    g_ptr_array_add(plans, voyage_plan_to(&voyage, 5, 0));
    g_ptr_array_add(plans, voyage_plan(&voyage, walk));
    g_ptr_array_add(plans, voyage_plan_to(&voyage, 3, 0));
    g_autoptr(GPtrArray) statuses = plans_assess(voyage.planner, plans);
    g_autoptr(Export) export = export_plans(voyage.world, statuses, NULL, as_route);
    g_assert_cmpuint(export->notes->len, ==, 2);
    assert_contains(g_array_index(export->notes, ExportNote, 0).message, "another plan");
    assert_contains(g_array_index(export->notes, ExportNote, 1).message, "Unit b is on board");
}

/* The passenger stays aboard for two weeks, the second of which a guard costs it. */
static void add_passenger(World *world, const Voyage *voyage)
{
    int x = voyage->week > 2 ? voyage->week + 1 : voyage->at.x;
    sketch_unit(world, x, 0, WALKER, "human")->ship = voyage->week < 2 ? CAPTAIN : ID_NONE;
    if (voyage->week < 3)
        sketch_guard(world, 3, 0, 99);
}

static void test_sail_and_march(void)
{
    g_auto(Voyage) voyage = voyage_at("p..ppp", 0, 0);
    voyage.alter = add_passenger;
    voyage_report(&voyage);
    g_autoptr(Request) request = voyage_request(5, 0);
    Id marcher = WALKER;
    g_array_append_val(request->marchers, marcher);
    g_autoptr(Plan) plan = voyage_plan(&voyage, request);
    static const char *const weeks[][2] = {
        {"EINHEIT a\nEINHEIT c\nNACH W\n",
         "EINHEIT a\n  ROUTE O O O PAUSE PAUSE\nEINHEIT c\nARBEITE\n"},
        {"EINHEIT a\nROUTE PAUSE O O O PAUSE\nEINHEIT c\nARBEITE\n",
         "EINHEIT a\nARBEITE\nEINHEIT c\nARBEITE\n  VERLASSE ; Lotse\n"},
        {"EINHEIT a\nARBEITE\nEINHEIT c\nARBEITE\n  VERLASSE ; Lotse\n",
         "EINHEIT a\nARBEITE\nEINHEIT c\nROUTE O PAUSE O PAUSE PAUSE\n"},
        {"EINHEIT a\nNACH W\nEINHEIT c\n", "EINHEIT a\nNACH W\nEINHEIT c\n  ROUTE O PAUSE PAUSE\n"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(weeks); i++) {
        assert_export(&voyage, plan, as_route, weeks[i][0], weeks[i][1]);
        g_autoptr(GBytes) orders = g_bytes_new(weeks[i][1], strlen(weeks[i][1]));
        voyage_turn(&voyage, orders);
    }
    g_autoptr(PlanStatus) status = plan_assess(voyage.planner, plan);
    g_assert_cmpint(status->state, ==, PLAN_ARRIVED);
}

/* The first week is spent either way, unless there turns out to be a road. */
static void test_halt_on_land(void)
{
    g_autoptr(World) world = sketch_world(2, "pppp");
    sketch_unit(world, 0, 0, WALKER, "human");
    world_finish(world);
    g_autoptr(Planner) planner = planner_new(world);
    g_autoptr(Request) request = request_new();
    request->unit = WALKER;
    request->to = (Coord){3, 0, 0};
    g_array_append_vals(request->stops, &(Stop){.at = {1, 0, 0}, .halts = true}, 1);
    g_autoptr(Route) route = planner_route(planner, request, NULL, NULL);
    g_assert_false(route_leg(route, 0)->needs_pause);
    g_autofree char *order = planned_movement(route, EXPORT_ROUTE, "de");
    g_assert_cmpstr(order, ==, "ROUTE O PAUSE O O PAUSE PAUSE");
}

static void assert_file(const char *path, const char *expected)
{
    g_autofree char *text = read_file(path);
    g_assert_cmpstr(text, ==, expected);
}

static void test_writing(void)
{
    g_auto(Voyage) voyage = voyage_at(strait, 0, 0);
    voyage_report(&voyage);
    g_autoptr(GPtrArray) plans = plan_array_new();
    g_ptr_array_add(plans, voyage_plan_to(&voyage, 7, 0));
    g_autoptr(GPtrArray) statuses = plans_assess(voyage.planner, plans);
    g_autofree char *path = scratch_file("orders.txt", "EINHEIT a\nARBEITE\n");
    g_autofree char *backup = scratch_path("orders.txt~");
    g_autoptr(OrderFile) file = order_file_load(path, voyage.world, NULL);
    g_autoptr(Export) export = export_plans(voyage.world, statuses, file, as_route);
    g_autofree char *preview = order_change_preview(export->change);
    g_assert_cmpstr(preview, ==, "EINHEIT a; Unit, Ship (a)\n- ARBEITE\n+ " ROUTE "\n");

    for (int i = 0; i < 2; i++) {
        g_assert_true(order_change_write(export->change, path, NULL));
        assert_file(path, "EINHEIT a\n" ROUTE "\n");
        assert_file(backup, "EINHEIT a\nARBEITE\n");
    }

    g_free(scratch_file("orders.txt", "; edited meanwhile\n"));
    g_autoptr(GError) error = NULL;
    g_assert_false(order_change_write(export->change, path, &error));
    g_assert_error(error, ORDER_FILE_ERROR, ORDER_FILE_ERROR_CHANGED);
    assert_file(path, "; edited meanwhile\n");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/export/bytes-stay", test_bytes_stay);
    g_test_add_func("/export/added-units", test_added_units);
    g_test_add_func("/export/weekly", test_weekly);
    g_test_add_func("/export/waiting-and-arrival", test_waiting_and_arrival);
    g_test_add_func("/export/unsound", test_unsound_plan_is_left_out);
    g_test_add_func("/export/notes", test_notes);
    g_test_add_func("/export/week-of-a-danger", test_danger_names_its_week);
    g_test_add_func("/export/crew-with-a-plan", test_crew_with_a_plan_of_its_own);
    g_test_add_func("/export/sail-and-march", test_sail_and_march);
    g_test_add_func("/export/halt-on-land", test_halt_on_land);
    g_test_add_func("/export/writing", test_writing);
    return g_test_run();
}
