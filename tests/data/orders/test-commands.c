/* The weekly routine through lotse-cli, and with it the plan store. */
#include "tests/support/outside.h"

#include <stdbool.h>
#include <string.h>

/* A sea of 16 by 3 between two plains. Ships "a" and "b" lie in the given columns of its middle
 * row, each under the unit with the same id. `origin` is taken from every x. */
static char *write_report(int turn, int origin, int first_x, int second_x, const char *order)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text,
                    "VERSION 69\n\"UTF-8\";charset\n\"de\";locale\n\"Eressea\";Spiel\n%d;Runde\n"
                    "2;Zeitalter\nPARTEI 100\n\"de\";locale\n\"Menschen\";Typ\n",
                    turn);
    for (int i = 0; i < 48; i++) {
        int x = i % 16;
        bool middle = i / 16 == 1;
        g_string_append_printf(text, "REGION %d %d\n%d;id\n\"%s\";Terrain\n", x - origin, i / 16,
                               1000 + i, middle && x % 15 == 0 ? "Ebene" : "Ozean");
        for (int id = 10; middle && id <= 11; id++)
            if (x == (id == 10 ? first_x : second_x))
                g_string_append_printf(
                    text,
                    "SCHIFF %d\n\"Karavelle\";Typ\n250;Groesse\n%d;Kapitaen\n100;Partei\n"
                    "EINHEIT "
                    "%d\n\"Lotsin\";Name\n100;Partei\n10;Anzahl\n\"Menschen\";Typ\n%d;Schiff\n"
                    "COMMANDS\n\"%s\"\nTALENTE\n1800 3;Segeln\nGEGENSTAENDE\n9000;Silber\n",
                    id, id, id, id, order);
    }
    g_autofree char *name = g_strdup_printf("%d.cr", turn);
    return scratch_file(name, text->str);
}

/* Runs lotse-cli, and asserts its status and a part of what it prints. */
#define assert_run(expected, part, ...)                                                            \
    assert_outcome(cli_run(__VA_ARGS__, NULL), (expected), (part))

static void assert_outcome(CliRun outcome, int status, const char *part)
{
    g_auto(CliRun) run = outcome;
    g_autofree char *output = g_strconcat(run.out, run.err, NULL);
    g_test_message("%s", output);
    g_assert_cmpint(run.status, ==, status);
    assert_contains(output, part);
}

/* Returns the atlas's path. */
static char *import(int turn, int origin, int first_x, int second_x, const char *order)
{
    char *atlas = scratch_path("test.atlas");
    g_autofree char *report = write_report(turn, origin, first_x, second_x, order);
    assert_run(0, "", "import", atlas, report);
    return atlas;
}

static void test_weekly_routine(void)
{
    g_autofree char *atlas = import(1200, 0, 0, 0, "ARBEITE");
    g_autofree char *orders = scratch_file("orders.txt", "PARTEI 2s \"x\"\nEINHEIT a\nARBEITE\n");
    assert_run(0, "", "route", atlas, "--unit=a", "--to=15,1", "--save");
    assert_run(0, "+ ROUTE O O", "orders", atlas, "--into", orders, "--dry-run");
    assert_run(0, "- ARBEITE", "orders", atlas, "--into", orders);
    assert_run(0, "change no orders", "orders", atlas, "--into", orders);
    assert_run(0, "sound", "check", atlas, orders);

    /* The faction has moved its origin, and the ship has fallen behind. */
    g_free(import(1201, 7, 3, 0, "ARBEITE"));
    assert_run(0, "\"state\":\"off course\"", "plans", atlas, "--json");
    assert_run(1, "left as they are", "orders", atlas);
    assert_run(0, "turn 1204 instead of 1203", "plans", atlas, "--repair");
    assert_run(0, "NACH O", "orders", atlas, "--style=weekly");

    g_free(import(1204, 7, 15, 0, "ARBEITE"));
    assert_run(0, "\"weeks\":0", "plans", atlas, "--json");
    g_free(import(1205, 7, 12, 0, "ARBEITE"));
    assert_run(0, "arrived", "plans", atlas, "--repair");
    assert_run(0, "no plans", "plans", atlas, "--remove");
}

static void test_adopted_and_named_routes(void)
{
    g_autofree char *atlas = import(1200, 0, 0, 9, "ROUTE Ost Ost PAUSE PAUSE");
    assert_run(0, "\"to\":[2,1]", "plans", atlas, "--adopt", "--unit=a", "--json");
    assert_run(0, "", "plans", atlas, "--unit=a", "--name=Bob's \"run\"");
    assert_run(0, "Bob's \"run\"", "plans", atlas, "--names");
    assert_run(0, "ROUTE W W PAUSE W W W W W PAUSE", "plans", atlas, "--unit=b",
               "--use=Bob's \"run\"", "--json");
    assert_run(0, "", "plans", atlas, "--forget=Bob's \"run\"");
    assert_run(2, "No route is named", "plans", atlas, "--unit=b", "--use=Bob's \"run\"");
}

/* Two plains, with the walkers "a" and "b" in the one at `x`. */
static void import_walkers(const char *atlas, int turn, int x, const char *order)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "VERSION 69\n\"de\";locale\n%d;Runde\nPARTEI 100\n", turn);
    for (int i = 0; i < 2; i++) {
        g_string_append_printf(text, "REGION %d 0\n%d;id\n\"Ebene\";Terrain\n", i, 1000 + i);
        for (int id = 10; i == x && id <= 11; id++)
            g_string_append_printf(
                text, "EINHEIT %d\n100;Partei\n1;Anzahl\n\"Menschen\";Typ\nCOMMANDS\n\"%s\"\n", id,
                order);
    }
    g_autofree char *report = scratch_file("walkers.cr", text->str);
    assert_run(0, "", "import", atlas, report);
}

/* The ledger knows no work of units that had a ROUTE when their plan was made. */
static void test_every_member_gets_its_former_work(void)
{
    g_autofree char *atlas = scratch_path("test.atlas");
    import_walkers(atlas, 1199, 0, "LERNE Reiten");
    import_walkers(atlas, 1200, 0, "ROUTE West PAUSE PAUSE");
    assert_run(0, "", "transport", atlas, "--units=a,b", "--to=1,0", "--save");
    assert_run(0, "ROUTE O PAUSE", "orders", atlas);
    import_walkers(atlas, 1201, 1, "ROUTE PAUSE Ost PAUSE");
    assert_run(0, "LERNE Reiten\nNAECHSTER", "orders", atlas);
}

static char *save_fleet(const char *terms, const char *more)
{
    char *atlas = import(1200, 0, 0, 5, "ARBEITE");
    g_autofree char *batch = scratch_file("fleet.txt", "--unit a --to=15,1\n--unit b --to=15,1\n");
    assert_run(0, "", "fleet", atlas, "--batch", batch, "--save", terms, more);
    return atlas;
}

static void test_fleet_is_one(void)
{
    g_autofree char *atlas = save_fleet("--arrive=together", NULL);
    g_free(import(1201, 0, 1, 5, "ARBEITE"));
    g_auto(CliRun) held = cli_run("orders", atlas, NULL);
    g_assert_cmpint(held.status, ==, 1);
    g_assert_null(strstr(held.out, "EINHEIT"));

    assert_run(0, "", "plans", atlas, "--repair", "--unit=a");
    assert_run(0, "\"weeks\":3", "plans", atlas, "--unit=a", "--json");
    assert_run(0, "\"weeks\":3", "plans", atlas, "--unit=b", "--json");
    assert_run(0, "EINHEIT b", "orders", atlas);
}

static void test_late_fleet_still_arrives_together(void)
{
    g_autofree char *atlas = save_fleet("--arrive=1203", NULL);
    g_free(import(1201, 0, 0, 5, "ARBEITE"));
    assert_run(0, "turn 1204 instead of 1203", "plans", atlas, "--repair", "--unit=b");
}

static void test_route_that_fails_is_not_adopted(void)
{
    g_autofree char *atlas = import(1200, 0, 0, 12, "ROUTE NO NO PAUSE PAUSE");
    assert_run(1, "no plans", "plans", atlas, "--adopt");
}

static void test_check_and_fix(void)
{
    g_autofree char *atlas = import(1200, 0, 0, 5, "ROUTE Ost");
    g_autofree char *orders = scratch_file("orders.txt", "EINHEIT a\nARBEITE\nNACH O\n");
    assert_run(1, "\"cause\":\"loops\"", "check", atlas, "--json");
    assert_run(1, "orders.txt:3: error: unit a, week 1", "check", atlas, orders, "--fix");
    assert_run(1, "orders.txt:2: warning: unit a, week 2", "check", atlas, orders);
}

static void test_bad_input(void)
{
    g_autofree char *atlas = import(1200, 0, 0, 5, "ARBEITE");
    g_autofree char *missing = scratch_path("missing.txt");
    assert_run(2, "missing.txt", "orders", atlas, "--into", missing);
    assert_run(2, "test.atlas", "check", atlas, atlas);
    assert_run(2, "daily", "orders", atlas, "--style=daily");
    assert_run(2, "zz", "plans", atlas, "--unit=zz");
    assert_run(2, "needs --style=weekly", "orders", atlas, "--later-weeks=vorlage");
    assert_run(2, "never replaces an atlas", "orders", atlas, "-o", atlas);
    assert_run(2, "needs an order file", "check", atlas, "--fix");
    assert_run(1, "no ROUTE that moves unit a", "plans", atlas, "--adopt", "--unit=a");
    assert_run(2, "only one of", "plans", atlas, "--repair", "--remove");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/commands/weekly-routine", test_weekly_routine);
    g_test_add_func("/commands/adopted-and-named", test_adopted_and_named_routes);
    g_test_add_func("/commands/fleet", test_fleet_is_one);
    g_test_add_func("/commands/late-fleet", test_late_fleet_still_arrives_together);
    g_test_add_func("/commands/failing-route", test_route_that_fails_is_not_adopted);
    g_test_add_func("/commands/check-and-fix", test_check_and_fix);
    g_test_add_func("/commands/bad-input", test_bad_input);
    g_test_add_func("/commands/former-work", test_every_member_gets_its_former_work);
    return g_test_run();
}
