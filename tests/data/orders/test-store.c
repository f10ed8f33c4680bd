#include "data/plans/book.h"
#include "tests/data/orders/voyage.h"
#include "tests/support/outside.h"

/* It only has to know the faction, since the worlds come from sketches. */
static Atlas *new_atlas(void)
{
    g_autofree char *report = scratch_file(
        "report.cr", "VERSION 69\n1200;Runde\nPARTEI 100\nREGION 0 0\n\"Ozean\";Terrain\n");
    g_autoptr(GError) error = NULL;
    Atlas *atlas = atlas_open_source(report, &error);
    g_assert_no_error(error);
    return atlas;
}

/* Takes over the plan. */
static void save(Atlas *atlas, const Voyage *voyage, Plan *plan)
{
    g_autoptr(GPtrArray) plans = plan_array_new();
    g_ptr_array_add(plans, plan);
    g_assert_true(plan_store_save(atlas, voyage->world, plans, NULL, NULL));
}

/* Each plan as "unit state x", with the x of its target. */
static void assert_plans(Atlas *atlas, const Voyage *voyage, const char *expected)
{
    g_autoptr(Book) book = book_new(atlas, voyage->world);
    g_assert_true(book_review(book, REVIEW_RECORD, NULL));
    const GPtrArray *statuses = book->review->statuses;
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < statuses->len; i++) {
        const PlanStatus *status = statuses->pdata[i];
        g_string_append_printf(text, "%s %s %d;", id_text(status->unit).text,
                               plan_state_key(status->state), status->plan->request->to.x);
    }
    g_assert_cmpstr(text->str, ==, expected);
}

static void change_captain(World *world, const Voyage *voyage G_GNUC_UNUSED)
{
    voyage_ship(world)->captain = CREW;
}

static void test_one_plan_a_traveller(void)
{
    g_autoptr(Atlas) atlas = new_atlas();
    g_auto(Voyage) voyage = voyage_at("pp....", 1, 0);
    voyage_report(&voyage);
    save(atlas, &voyage, voyage_plan_to(&voyage, 3, 0));
    g_autoptr(Request) walk = voyage_request(0, 0);
    walk->adjustments.leave_ship = true;
    save(atlas, &voyage, voyage_plan(&voyage, walk));
    assert_plans(atlas, &voyage, "a on course 0;");
    save(atlas, &voyage, voyage_plan_to(&voyage, 4, 0));
    assert_plans(atlas, &voyage, "a on course 4;");

    voyage.alter = change_captain;
    voyage_report(&voyage);
    assert_plans(atlas, &voyage, "b on course 4;");
    g_autoptr(Request) sail = voyage_request(5, 0);
    sail->unit = CREW;
    save(atlas, &voyage, voyage_plan(&voyage, sail));
    assert_plans(atlas, &voyage, "b on course 5;");
}

static void renumber_ship(World *world, const Voyage *voyage G_GNUC_UNUSED)
{
    voyage_ship(world)->id = 99;
    for (guint i = 0; i < world->units->len; i++)
        g_array_index(world->units, Unit, i).ship = 99;
}

static void test_ship_gets_a_new_id(void)
{
    g_autoptr(Atlas) atlas = new_atlas();
    g_auto(Voyage) voyage = voyage_at("............", 0, 0);
    voyage_report(&voyage);
    save(atlas, &voyage, voyage_plan_to(&voyage, 11, 0));
    voyage.alter = renumber_ship;
    voyage_turn(&voyage, NULL);
    assert_plans(atlas, &voyage, "a lost 11;");

    voyage.at.x = 5;
    voyage_report(&voyage);
    assert_plans(atlas, &voyage, "a on course 11;");
    voyage_turn(&voyage, NULL);
    assert_plans(atlas, &voyage, "a off course 11;");
}

static void add_passenger(World *world, const Voyage *voyage)
{
    sketch_unit(world, voyage->week < 2 ? voyage->at.x : 4, 0, WALKER, "human")->ship =
        voyage->week < 2 ? CAPTAIN : ID_NONE;
}

static void test_marchers_keep_their_plan(void)
{
    g_autoptr(Atlas) atlas = new_atlas();
    g_auto(Voyage) voyage = voyage_at("p..ppp", 0, 0);
    voyage.alter = add_passenger;
    g_strlcpy(voyage.order, "ROUTE O O O PAUSE PAUSE", sizeof voyage.order);
    voyage_report(&voyage);
    g_autoptr(Request) request = voyage_request(5, 0);
    Id marcher = WALKER;
    g_array_append_val(request->marchers, marcher);
    save(atlas, &voyage, voyage_plan(&voyage, request));

    voyage_turn(&voyage, NULL);
    save(atlas, &voyage, voyage_plan_to(&voyage, 0, 0));
    assert_plans(atlas, &voyage, "a on course 0;c on course 5;");
    g_autoptr(GBytes) home = g_bytes_new_static("EINHEIT a\nNACH W W W", 20);
    voyage_turn(&voyage, home);
    assert_plans(atlas, &voyage, "a arrived 0;c on course 5;");
}

static void add_traveller(World *world, const Voyage *voyage)
{
    sketch_unit(world, voyage->at.x, 0, WALKER, "human")->ship = CAPTAIN;
}

static void test_march_ends_in_the_port(void)
{
    g_autoptr(Atlas) atlas = new_atlas();
    g_auto(Voyage) voyage = voyage_at("p..ppp", 0, 0);
    voyage.alter = add_traveller;
    g_strlcpy(voyage.order, "ROUTE O O O PAUSE PAUSE", sizeof voyage.order);
    voyage_report(&voyage);
    g_autoptr(Request) request = voyage_request(3, 0);
    Id marcher = WALKER;
    g_array_append_val(request->marchers, marcher);
    save(atlas, &voyage, voyage_plan(&voyage, request));
    voyage_turn(&voyage, NULL);
    assert_plans(atlas, &voyage, "a arrived 3;");
}

/* In the first week c becomes d and d becomes e; in the second, that d becomes f. */
static void add_renumbered(World *world, const Voyage *voyage)
{
    static const Id ids[][2] = {{12, 13}, {13, 14}, {15, 14}};
    for (int walker = 0; walker < 2; walker++)
        sketch_unit(world, 1 + voyage->week, 0, ids[voyage->week][walker], "human");
    for (int week = 1; week <= voyage->week; week++) {
        for (int walker = 0; walker < 2; walker++) {
            Event event = {EVENT_RENUMBERED, SKETCH_TURN + week, ids[week][walker],
                           .former = ids[week - 1][walker]};
            if (event.unit != event.former)
                g_array_append_val(world->events, event);
        }
    }
}

/* `data` says whether the plans are reviewed in the week between. */
static void test_units_get_new_ids(gconstpointer data)
{
    g_autoptr(Atlas) atlas = new_atlas();
    g_auto(Voyage) voyage = voyage_at(".pppppp", 0, 0);
    voyage.alter = add_renumbered;
    voyage_report(&voyage);
    for (int walker = 0; walker < 2; walker++) {
        g_autoptr(Request) request = voyage_request(3 + 2 * walker, 0);
        request->unit = WALKER + walker;
        save(atlas, &voyage, voyage_plan(&voyage, request));
    }
    voyage_turn(&voyage, NULL);
    for (int look = 0; data && look < 2; look++)
        assert_plans(atlas, &voyage, "d on course 3;e on course 5;");
    voyage_turn(&voyage, NULL);
    for (int look = 0; look < 2; look++)
        assert_plans(atlas, &voyage, "e on course 5;f arrived 3;");
}

static void import_walker(const char *atlas, int turn, int x, const char *unit)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "VERSION 69\n%d;Runde\nPARTEI 100\n", turn);
    for (int i = 0; i < 4; i++) {
        g_string_append_printf(text, "REGION %d 0\n%d;id\n\"Ebene\";Terrain\n", i, i + 1);
        if (i == x)
            g_string_append_printf(text, "%s100;Partei\n1;Anzahl\n\"Menschen\";Typ\n", unit);
    }
    g_autofree char *report = scratch_file("walker.cr", text->str);
    g_auto(CliRun) run = cli_run("import", atlas, report, NULL);
    g_assert_cmpint(run.status, ==, 0);
}

/* Only one report names the former id, and nobody looks at the plans in that turn. */
static void test_alias_in_the_report(void)
{
    g_autofree char *atlas = scratch_path("walker.atlas");
    import_walker(atlas, 1200, 0, "EINHEIT 10\n");
    g_auto(CliRun) saving = cli_run("route", atlas, "--unit=a", "--to=3,0", "--save", NULL);
    g_assert_cmpint(saving.status, ==, 0);
    import_walker(atlas, 1201, 1, "EINHEIT 11\n10;alias\n");
    import_walker(atlas, 1202, 2, "EINHEIT 11\n");
    g_auto(CliRun) plans = cli_run("plans", atlas, NULL);
    assert_contains(plans.out, "Unit b to Plain (3,0): on course");
}

static void test_window_moves_on(void)
{
    g_autoptr(Atlas) atlas = new_atlas();
    g_auto(Voyage) voyage = voyage_at("................", 0, 0);
    g_strlcpy(voyage.order, "ROUTE O O O O O", sizeof voyage.order);
    voyage_report(&voyage);
    g_autoptr(Request) request = voyage_request(15, 0);
    g_autoptr(GPtrArray) requests = g_ptr_array_new();
    g_ptr_array_add(requests, request);
    FleetTerms terms = {.max_per_region = 1, .window = 1};
    g_autoptr(GPtrArray) routes = fleet_plan(voyage.planner, requests, &terms, NULL, NULL);
    g_autoptr(GPtrArray) fleet = plans_of_fleet(voyage.world, requests, routes, &terms);
    g_assert_true(plan_store_save(atlas, voyage.world, fleet, NULL, NULL));

    voyage_turn(&voyage, NULL);
    assert_plans(atlas, &voyage, "a on course 15;");
    g_autoptr(GPtrArray) stored = plan_store_load(atlas, voyage.world, NULL, NULL);
    const Plan *plan = stored->pdata[0];
    g_assert_cmpint(plan->route->first_turn, ==, SKETCH_TURN + 1);
    g_assert_cmpint(plan->terms.window, ==, 1);
}

static void add_consort(World *world, const Voyage *voyage G_GNUC_UNUSED)
{
    sketch_ship(world, 2, 0, 20, "caravel");
}

/* One ship lags after the meeting, which lies behind both by now. */
static void add_laggard(World *world, const Voyage *voyage)
{
    sketch_ship(world, voyage->at.x - 1, 0, 20, "caravel");
}

static void test_fleet_gathers_once(void)
{
    g_autoptr(Atlas) atlas = new_atlas();
    g_auto(Voyage) voyage = voyage_at("..............................", 0, 0);
    voyage.alter = add_consort;
    voyage_report(&voyage);
    g_autoptr(GPtrArray) requests = request_array_new();
    g_ptr_array_add(requests, voyage_request(29, 0));
    g_ptr_array_add(requests, voyage_request(29, 0));
    ((Request *)requests->pdata[1])->unit = 20;
    FleetTerms terms = {.sail_together = true, .has_meeting = true, .meeting = {4, 0, 0}};
    g_autoptr(GPtrArray) routes = fleet_plan(voyage.planner, requests, &terms, NULL, NULL);
    g_autoptr(GPtrArray) fleet = plans_of_fleet(voyage.world, requests, routes, &terms);
    g_assert_true(plan_store_save(atlas, voyage.world, fleet, NULL, NULL));

    voyage.week = 4;
    voyage.at = route_leg(routes->pdata[0], 3)->end;
    voyage.alter = add_laggard;
    voyage_report(&voyage);
    g_autoptr(Book) book = book_new(atlas, voyage.world);
    g_assert_true(book_review(book, REVIEW_RECORD, NULL));
    Replan change = {REPLAN_CONDITION, .condition = condition_find("coast"), .mode = MODE_PREFER};
    g_autoptr(GPtrArray) revisions = book_replan(book, &change, NULL);
    g_assert_cmpuint(revisions->len, ==, 2);
    for (guint i = 0; i < revisions->len; i++) {
        const Plan *plan = ((const Revision *)revisions->pdata[i])->plan;
        g_assert_cmpint(plan->request->modes[change.condition], ==, MODE_PREFER);
        g_assert_cmpuint(plan->fleet, ==, ((const Plan *)fleet->pdata[0])->fleet);
        /* Eleven regions for the laggard; by way of the meeting place it would be eight weeks. */
        g_assert_cmpint(route_weeks(plan->route), ==, 3);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/store/one-plan-a-traveller", test_one_plan_a_traveller);
    g_test_add_func("/store/ship-gets-a-new-id", test_ship_gets_a_new_id);
    g_test_add_func("/store/marchers-keep-their-plan", test_marchers_keep_their_plan);
    g_test_add_func("/store/window-moves-on", test_window_moves_on);
    g_test_add_func("/store/march-ends-in-the-port", test_march_ends_in_the_port);
    g_test_add_data_func("/store/units-get-new-ids", &argc, test_units_get_new_ids);

    g_test_add_func("/store/fleet-gathers-once", test_fleet_gathers_once);
    g_test_add_data_func("/store/units-get-new-ids-unwatched", NULL, test_units_get_new_ids);
    g_test_add_func("/store/alias-in-the-report", test_alias_in_the_report);
    return g_test_run();
}
