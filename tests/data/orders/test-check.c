#include "data/orders/check.h"
#include "tests/data/orders/voyage.h"

#include <string.h>

/* The ship lies at 1,1 on the east shore, with a walker and an overloaded ship "k" beside it. */
static const char map[] = "..........\n"
                          ".p......m.\n"
                          ".pp.......\n"
                          "........p.";

static void populate(World *world, const Voyage *voyage G_GNUC_UNUSED)
{
    sketch_unit(world, 1, 1, WALKER, "human");
    sketch_ship(world, 1, 1, 20, "caravel")->cargo = G_MAXINT32;
    sketch_guard(world, 2, 2, 98);
    sketch_monster(world, 5, 3, 99, "seaserpent");
}

static Voyage harbour_scene(const char *standing_order)
{
    Voyage voyage = voyage_at(map, 1, 1);
    voyage.shore = DIRECTION_E;
    voyage.alter = populate;
    g_strlcpy(voyage.order, standing_order, sizeof voyage.order);
    voyage_report(&voyage);
    return voyage;
}

static char *summarise(const OrderCheck *check)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < check->findings->len; i++) {
        const Finding *finding = &g_array_index(check->findings, Finding, i);
        g_string_append_printf(text, "%s%s %d %s %s", i > 0 ? "; " : "",
                               id_text(finding->unit).text, finding->week,
                               severity_key(finding->severity), finding->cause);
    }
    return g_string_free(text, FALSE);
}

/* Also asserts that the fixes, where every finding has one, leave nothing to be found. */
static void assert_findings(const Voyage *voyage, const char *orders, const char *expected)
{
    g_test_message("%s", orders ? orders : "the report");
    g_autoptr(OrderFile) file = orders ? voyage_file(voyage, orders) : NULL;
    g_autoptr(OrderCheck) check = voyage_check(voyage, file);
    g_autofree char *found = summarise(check);
    g_assert_cmpstr(found, ==, expected);

    if (!*expected)
        return;
    for (guint i = 0; i < check->findings->len; i++)
        if (!g_array_index(check->findings, Finding, i).fix)
            return;
    const Finding *only = check->findings->len == 1 ? (Finding *)check->findings->data : NULL;
    g_autoptr(OrderChange) change = order_check_fix(check, only);
    g_autoptr(OrderFile) fixed = order_file_scan(change->after, voyage->world);
    g_autoptr(OrderCheck) again = voyage_check(voyage, fixed);
    g_autofree char *left = summarise(again);
    g_assert_cmpstr(left, ==, orders ? "" : "0 1 error password");
}

static void assert_cases(const char *const (*cases)[2], size_t count)
{
    g_auto(Voyage) voyage = harbour_scene("");
    for (size_t i = 0; i < count; i++)
        assert_findings(&voyage, cases[i][0], cases[i][1]);
}

static void test_sound_orders(void)
{
    static const char *const cases[][2] = {
        {"EINHEIT a\nNACH O O\n@GIB c 10 Silber\nEINHEIT c\nGIB a 5 Silber", ""},
        {"EINHEIT a\nROUTE O O PAUSE W W PAUSE", ""},
        {"EINHEIT a\nROUTE O O O O O O PAUSE PAUSE W", ""},
        {"EINHEIT a\nVERLASSE\nNACH NO", ""},
        {"EINHEIT a\nNACH O\nMACHE TEMP 1\nENDE", ""},
        {"EINHEIT c\nVERKAUFE 1 x\nKAUFE 1 y\nVERKAUFE 1 z", ""},
        {"EINHEIT c\nNACH NO\nFOLGE EINHEIT b", ""},
        {"EINHEIT b\nNACH NO", ""},
        {"EINHEIT c\nZAUBERE x\nZAUBERE y", ""},
        {"EINHEIT a\nNACH O\nGIB TEMP 1 5 Silber", ""},
    };
    assert_cases(cases, G_N_ELEMENTS(cases));
}

static void test_faults(void)
{
    static const char *const cases[][2] = {
        {"EINHEIT a\nROUTE O O O O O O O PAUSE PAUSE", "a 2 error no-landing"},
        {"EINHEIT a\nNACH W", "a 1 error wrong-shore"},
        {"EINHEIT a\nNACH NO", "a 1 error over-land"},
        {"EINHEIT k\nNACH O", "k 1 error cannot-move"},
        {"EINHEIT c\nNACH O", "c 1 error cannot-swim"},
        {"EINHEIT a\nLERNE Segeln\nNACH O", "a 1 error second-long-order"},
        {"EINHEIT c\nKAUFE 1 x\nKAUFE 1 y", "c 1 error second-long-order"},
        {"EINHEIT a\nNACH O\nEINHEIT b\nNACH NO",
         "a 1 error cannot-move; b 1 warning crew-walks-off"},
        {"EINHEIT b\nNACH NO\nEINHEIT c\nNACH NO\nFOLGE EINHEIT b", "c 1 error follow"},
        {"EINHEIT a\nROUTE O O", "a 1 warning loops"},
        {"EINHEIT a\nROUTE O O PAUSE", "a 1 warning loops"},
        {"EINHEIT a\nROUTE PAUSE O", "a 1 warning never-moves"},
        {"EINHEIT a\nROUTE O O O O NO O O PAUSE PAUSE", "a 1 warning serpent"},
        {"EINHEIT a\nNACH O E", "a 1 error direction"},
        {"EINHEIT c\nZERSTÖRE\nPLÜNDERE", "c 1 error second-long-order"},
        {"EINHEIT a\nMOVE E", "a 1 error language"},
        {"EINHEIT zz\nEINHEIT 2q", "zz 1 error unknown-unit; 2q 1 error unknown-unit"},
    };
    assert_cases(cases, G_N_ELEMENTS(cases));
}

static void test_other_orders_count(void)
{
    static const char *const cases[][2] = {
        {"EINHEIT k\nNACH O\nGIB c ALLES Stein", "k 1 error cannot-move"},
        {"EINHEIT c\nBETRETE SCHIFF a\nNACH O\nEINHEIT a\nGIB c KOMMANDO", "c 1 error cannot-move"},
        {"EINHEIT c\nMACHE TEMP n\nNACH NO\nENDE", "TEMP n 1 error no-people"},
        {"EINHEIT c\nGIB TEMP n 1 PERSON\nMACHE TEMP n\nNACH O\nENDE",
         "TEMP n 1 error cannot-swim"},
        {"EINHEIT c\nNACH NO\nZAUBERE x", "c 1 error spell"},
        {"EINHEIT c\nFAHRE b", "c 1 error no-carrier"},
        {"EINHEIT c\nBETRETE SCHIFF zz", "c 1 warning cannot-board"},
        {"EINHEIT a\nNACH O PAUSE O", "a 1 warning ends-early"},
        {"EINHEIT a\nROUTE O PAUSE O PAUSE PAUSE\nDEFAULT ARBEITE", "a 2 warning route-replaced"},
        {"EINHEIT a\nNACH SO SO", "a 1 uncertain unknown-region"},
    };
    assert_cases(cases, G_N_ELEMENTS(cases));
}

static void test_faults_of_the_file(void)
{
    static const char *const cases[][2] = {
        {"EINHEIT a\nNAHC O", "a 1 error unknown-order"},
        {"EINHEIT a\nNACH O\nEINHEIT a\nARBEITE", "a 1 warning listed-twice"},
        {"EINHEIT c\nMACHE TEMP n\nARBEITE", "TEMP n 1 warning missing-end"},
        {"ERESSEA 2s \"x\"\nNAECHSTER\nEINHEIT a\nNACH O", "a 1 error after-next"},
        {"ERESSEA 2s \"x\"\nEINHEIT a\nNACH O\nNAECHSTER\n-- \nBest wishes", ""},
        {"ERESSEA 2s \"password\"\nEINHEIT a\nNACH O", "0 1 error password"},
        {"ERESSEA 2s \"HIER-PASSWORT\"\nEINHEIT a\nNACH O", "0 1 error password"},
        {"ERESSEA 2s \"Passwort77\"\nEINHEIT a\nNACH O", ""},
        {"EINHEIT a\nNACH\u00a0O", "a 1 error no-break-space"},
        {"EINHEIT\u00a0a\nNACH O", "0 1 error no-break-space"},
        {"EINHEIT a\n\u00a0\u00a0NACH \u00a0O\nBENENNE EINHEIT \"a\u00a0b\"", ""},
        {"FACTION 2s \"x\"\nEINHEIT a\nNACH O", "0 1 error header"},
        {"EINHEIT a\nNACH O\nNAECHSTER", "0 1 error header"},
    };
    assert_cases(cases, G_N_ELEMENTS(cases));
}

static void test_warnings_are_not_fixed_unasked(void)
{
    g_auto(Voyage) voyage = harbour_scene("");
    g_autoptr(OrderFile) file = voyage_file(&voyage, "EINHEIT a\nROUTE O O");
    g_autoptr(OrderCheck) check = voyage_check(&voyage, file);
    g_assert_nonnull(g_array_index(check->findings, Finding, 0).fix);
    g_autoptr(OrderChange) change = order_check_fix(check, NULL);
    g_assert_true(g_bytes_equal(change->after, file->bytes));
}

static void test_working_rivals_are_not_fixed_unasked(void)
{
    static const char *const files[] = {
        "EINHEIT c\nNACH NO\nZAUBERE x",
        "EINHEIT c\nNACH NO\nEINHEIT b\nFOLGE EINHEIT c\nNACH NO",
    };
    g_auto(Voyage) voyage = harbour_scene("");
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autoptr(OrderFile) file = voyage_file(&voyage, files[i]);
        g_autoptr(OrderCheck) check = voyage_check(&voyage, file);
        g_assert_nonnull(g_array_index(check->findings, Finding, 0).fix);
        g_autoptr(OrderChange) change = order_check_fix(check, NULL);
        g_assert_true(g_bytes_equal(change->after, file->bytes));
    }
}

static void test_strangers_harbour_is_not_fixed_unasked(void)
{
    g_auto(Voyage) voyage = {.world = sketch_world(2, "..m")};
    sketch_ship(voyage.world, 0, 0, CAPTAIN, "caravel");
    sketch_building(voyage.world, 2, 0, TERM_HARBOUR, 25, SKETCH_STRANGER)->owner = 99;
    world_finish(voyage.world);
    voyage.planner = planner_new(voyage.world);
    g_autoptr(OrderFile) file = voyage_file(&voyage, "EINHEIT a\nNACH O O");
    g_autoptr(OrderCheck) check = voyage_check(&voyage, file);
    g_assert_cmpstr(g_array_index(check->findings, Finding, 0).cause, ==, "no-landing");
    g_autoptr(OrderChange) change = order_check_fix(check, NULL);
    g_assert_true(g_bytes_equal(change->after, file->bytes));
}

static void test_orders_with_open_outcome(void)
{
    static const struct {
        const char *orders;
        bool sure;
    } cases[] = {
        {"EINHEIT a\nZÜCHTE PFERDE", false}, {"EINHEIT a\nZÜCHTE KRÄUTER", true},
        {"EINHEIT a\nPIRATERIE", false},     {"EINHEIT a\nBEANSPRUCHE Stein", false},
        {"EINHEIT a\nBEFÖRDERE", false},     {"EINHEIT a\nLERNE Ausdauer", true},
    };
    g_auto(Voyage) voyage = {.world = sketch_world(2, "p.")};
    sketch_ship(voyage.world, 0, 0, CAPTAIN, "caravel");
    Unit *depot = sketch_unit(voyage.world, 0, 0, WALKER, "human");
    world_add_amount(voyage.world, &depot->items, "Silber", 500);
    world_finish(voyage.world);
    voyage.planner = planner_new(voyage.world);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(OrderFile) file = voyage_file(&voyage, cases[i].orders);
        g_autoptr(OrderCheck) check = voyage_check(&voyage, file);
        g_assert_cmpint(forecast_find_unit(check->forecast, CAPTAIN)->sure &&
                            forecast_find_unit(check->forecast, WALKER)->sure,
                        ==, cases[i].sure);
    }
}

static void test_cut_route(void)
{
    g_auto(Voyage) voyage = harbour_scene("");
    g_autoptr(GString) orders = g_string_new("EINHEIT a\nROUTE O");
    for (int i = 0; i < 120; i++)
        g_string_append(orders, " O W");
    g_string_append(orders, " PAUSE PAUSE");
    assert_findings(&voyage, orders->str, "a 1 error cut");
}

static void test_orders_in_the_report(void)
{
    g_auto(Voyage) faulty = harbour_scene("ROUTE West PAUSE PAUSE");
    assert_findings(&faulty, NULL, "a 1 error wrong-shore");
    assert_findings(&faulty, "EINHEIT a\nNACH O", "a 2 warning old-route");

    g_auto(Voyage) stopped = harbour_scene("ROUTE PAUSE West PAUSE");
    assert_findings(&stopped, NULL, "");
    assert_findings(&stopped, "EINHEIT a\nROUTE PAUSE West PAUSE", "");
}

static void test_owner_must_leave(void)
{
    g_auto(Voyage) voyage = {.world = sketch_world(3, "pp")};
    Building *harbour = sketch_building(voyage.world, 0, 0, TERM_HARBOUR, 25, SKETCH_FACTION);
    harbour->owner = WALKER;
    sketch_unit(voyage.world, 0, 0, WALKER, "human")->building = harbour->id;
    world_finish(voyage.world);
    voyage.planner = planner_new(voyage.world);
    assert_findings(&voyage, "EINHEIT c\nNACH O", "c 1 error must-leave");
}

static void test_ice_and_fire(void)
{
    g_auto(Voyage) voyage = {.world = sketch_world(2, "ppp\npp.")};
    sketch_region(voyage.world, 2, 0)->terrain = rules_terrain(voyage.world->rules, "iceberg");
    sketch_region(voyage.world, 1, 0)->fire_walls = direction_bit(DIRECTION_W);
    sketch_unit(voyage.world, 1, 0, WALKER, "human");
    world_finish(voyage.world);
    voyage.planner = planner_new(voyage.world);
    assert_findings(&voyage, "EINHEIT c\nNACH O", "c 1 warning ice");
    assert_findings(&voyage, "EINHEIT c\nNACH W", "c 1 warning fire-wall");
    assert_findings(&voyage, "EINHEIT c\nNACH NO", "");
}

static void test_orders_that_the_game_lacks(void)
{
    g_auto(Voyage) voyage = {.world = sketch_world(3, "p")};
    world_add_order(voyage.world, sketch_unit(voyage.world, 0, 0, WALKER, "human"), "UNTERHALTE");
    world_finish(voyage.world);
    voyage.planner = planner_new(voyage.world);
    assert_findings(&voyage, "EINHEIT c\nTREIBE", "c 1 error unknown-order");
    assert_findings(&voyage, "EINHEIT c\nUNTERHALTE", "");
}

static void test_unit_limit(void)
{
    g_auto(Voyage) voyage = {.world = sketch_world(3, "p")};
    for (Id id = 1; id <= voyage.world->rules->unit_limit; id++)
        sketch_unit(voyage.world, 0, 0, id, "human");
    world_finish(voyage.world);
    voyage.planner = planner_new(voyage.world);
    assert_findings(&voyage, "EINHEIT c\nMACHE TEMP n\nENDE", "c 1 error unit-limit");
}

static void test_way_is_drawn(void)
{
    g_auto(Voyage) voyage = harbour_scene("ROUTE O O O O O O O PAUSE PAUSE");
    g_autoptr(OrderCheck) check = voyage_check(&voyage, NULL);
    g_assert_cmpuint(check->routes->len, ==, 1);
    g_assert_true(coord_equal(route_end(check->routes->pdata[0]), (Coord){7, 1, 0}));
    g_assert_true(coord_equal(g_array_index(check->findings, Finding, 0).at, (Coord){8, 1, 0}));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/check/sound", test_sound_orders);
    g_test_add_func("/check/faults", test_faults);
    g_test_add_func("/check/other-orders", test_other_orders_count);
    g_test_add_func("/check/file", test_faults_of_the_file);
    g_test_add_func("/check/warnings-stay", test_warnings_are_not_fixed_unasked);
    g_test_add_func("/check/strangers-harbour", test_strangers_harbour_is_not_fixed_unasked);
    g_test_add_func("/check/lacking-orders", test_orders_that_the_game_lacks);
    g_test_add_func("/check/working-rivals", test_working_rivals_are_not_fixed_unasked);
    g_test_add_func("/check/open-outcome", test_orders_with_open_outcome);
    g_test_add_func("/check/cut", test_cut_route);
    g_test_add_func("/check/report", test_orders_in_the_report);
    g_test_add_func("/check/must-leave", test_owner_must_leave);
    g_test_add_func("/check/ice-and-fire", test_ice_and_fire);
    g_test_add_func("/check/unit-limit", test_unit_limit);
    g_test_add_func("/check/way", test_way_is_drawn);
    return g_test_run();
}
