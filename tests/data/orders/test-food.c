/* Food, later loads and planning after an order file, through lotse-cli. */
#include "tests/support/outside.h"

#include <stdbool.h>
#include <string.h>

#define HEAD "ERESSEA 2s \"x\"\n"

enum {
    SEA_ROW = 2
};

/* Row 0 is plains. The sea row has ports at x = 0 and x = 6. Orders are parted by "|". */
typedef struct {
    const char *id;
    int x, y, people, silver, stones;
    const char *orders;
    const char *race;
    const char *ship; /* a caravel, which the first unit aboard commands */
    const char *tags;
} Troop;

static int number_of(const char *id)
{
    return (int)g_ascii_strtoll(id, NULL, 36);
}

static void append_troop(GString *text, const Troop *troop)
{
    g_string_append_printf(text, "EINHEIT %d\n100;Partei\n%d;Anzahl\n\"%s\";Typ\n%s",
                           number_of(troop->id), troop->people,
                           troop->race ? troop->race : "Menschen", troop->tags ? troop->tags : "");
    if (troop->ship)
        g_string_append_printf(text, "%d;Schiff\n", number_of(troop->ship));
    g_string_append(text, "COMMANDS\n");
    g_auto(GStrv) orders = g_strsplit(troop->orders ? troop->orders : "LERNE Ausdauer", "|", 0);
    for (char **order = orders; *order; order++)
        g_string_append_printf(text, "\"%s\"\n", *order);
    if (troop->ship)
        g_string_append(text, "TALENTE\n4000 4;Segeln\n");
    g_string_append_printf(text, "GEGENSTAENDE\n%d;Silber\n%d;Stein\n", troop->silver,
                           troop->stones);
}

static void append_region(GString *text, int x, int y, const Troop *troops)
{
    g_string_append_printf(text, "REGION %d %d\n%d;id\n\"%s\";Terrain\n", x, y, 1000 + 100 * y + x,
                           y == SEA_ROW && x != 0 && x != 6 ? "Ozean" : "Ebene");
    const char *last_ship = NULL;
    for (const Troop *troop = troops; troop->id; troop++) {
        if (troop->x != x || troop->y != y || !troop->ship || !g_strcmp0(troop->ship, last_ship))
            continue;
        last_ship = troop->ship;
        g_string_append_printf(text, "SCHIFF %d\n\"Karavelle\";Typ\n250;Groesse\n%d;Kapitaen\n",
                               number_of(troop->ship), number_of(troop->id));
    }
    for (const Troop *troop = troops; troop->id; troop++)
        if (troop->x == x && troop->y == y)
            append_troop(text, troop);
}

static char *output_of(CliRun outcome, int status)
{
    g_auto(CliRun) run = outcome;
    g_test_message("%s%s", run.out, run.err);
    g_assert_cmpint(run.status, ==, status);
    return g_strconcat(run.out, run.err, NULL);
}

static void expect_output(CliRun outcome, int status, const char *part, bool present)
{
    g_autofree char *output = output_of(outcome, status);
    g_assert_cmpint(strstr(output, part) != NULL, ==, present);
}

#define says(status, part, ...) expect_output(cli_run(__VA_ARGS__, NULL), status, part, true)
#define omits(status, part, ...) expect_output(cli_run(__VA_ARGS__, NULL), status, part, false)
#define run(...) g_free(output_of(cli_run(__VA_ARGS__, NULL), 0))

static char *atlas, *orders;

static void import_report(int turn, const Troop *troops)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text,
                    "VERSION 69\n\"UTF-8\";charset\n\"de\";locale\n\"Eressea\";Spiel\n%d;Runde\n"
                    "2;Zeitalter\nPARTEI 100\n\"de\";locale\n\"Menschen\";Typ\n",
                    turn);
    for (int x = 0; x < 20; x++) {
        append_region(text, x, 0, troops);
        append_region(text, x, SEA_ROW, troops);
    }
    g_autofree char *path = scratch_file("report.cr", text->str);
    g_free(atlas);
    atlas = scratch_path("test.atlas");
    run("import", atlas, path);
}

#define report(turn, ...) import_report((turn), (Troop[]){__VA_ARGS__, {0}})
#define T(...)                                                                                     \
    {                                                                                              \
        .id = __VA_ARGS__                                                                          \
    }

static void write_orders(const char *units)
{
    g_autofree char *text = g_strconcat(HEAD, units, NULL);
    g_free(orders);
    orders = scratch_file("orders.txt", text);
}

/* A second export must change nothing. */
static void expect_export(const char *option, const char *expected)
{
    for (int i = 0; i < 2; i++) {
        run("orders", atlas, option, orders);
        g_autofree char *text = read_file(orders);
        g_assert_cmpstr(text + strlen(HEAD), ==, expected);
    }
}

static void test_hunger_is_the_headline(void)
{
    report(1200, T("a", .people = 10, .silver = 100));
    says(0, "300 silver short: hunger starts in week 2, in Plain (2,0).\n4 weeks", "route", atlas,
         "--unit=a", "--to=4,0", "--save");
    says(0, "\"shortfall\":300", "plans", atlas, "--json");
    says(0, "\"state\":\"on course\"", "plans", atlas, "--json");
    omits(0, "hunger", "route", atlas, "--unit=a", "--to=1,0", "--json");
}

static void test_regions_on_the_way(void)
{
    /* b has eaten 20 of its 170 when a comes by, and c has nothing for its own meal. */
    report(1200, T("a", .people = 10, .silver = 100, .orders = "ROUTE O O O PAUSE PAUSE"),
           T("b", 2, .people = 1, .silver = 170),
           T("d", 10, .people = 1, .silver = 20, .orders = "ROUTE O O PAUSE PAUSE"),
           T("c", 11, .people = 1));
    says(1, "100 silver short: hunger starts in week 3, in Plain (3,0)", "check", atlas);
    says(0, "100 silver short: hunger starts in week 3", "route", atlas, "--unit=a", "--to=3,0");
    says(1, "10 silver short: hunger starts in week 2, in Plain (12,0)", "check", atlas);
    says(1, "\"cause\":\"hunger\"", "check", atlas, "--json");
    omits(1, "\"severity\":\"error\"", "check", atlas, "--json");
}

static void test_who_is_fed(void)
{
    report(1200, T("a", .people = 2, .orders = "ROUTE O O PAUSE PAUSE"),
           T("b", .people = 1, .silver = 60, .orders = "ROUTE O O PAUSE PAUSE"),
           T("u", 5, .people = 50, .race = "Untote", .orders = "ROUTE O O PAUSE PAUSE"),
           T("d", 10, .people = 1, .silver = 20, .orders = "ROUTE O O PAUSE PAUSE"),
           T("w", 11, .people = 5, .orders = "ARBEITE"));
    says(0, "sound", "check", atlas);
}

static void test_ship_at_sea(void)
{
    report(1200, T("a", 3, SEA_ROW, 1, .ship = "s"), T("b", 3, SEA_ROW, 9, 250, .ship = "s"));
    says(1, "150 silver short: hunger starts in week 3", "check", atlas);
}

static void test_load_at_a_stop(void)
{
    report(1200,
           T("a", 0, SEA_ROW, 10, 2000, .ship = "s",
             .orders = "ROUTE O O O O O O PAUSE W W W W W W PAUSE|@RESERVIERE 30 Stein"),
           T("d", 6, SEA_ROW, 1, 1000, 200, "LERNE Ausdauer|@GIB a 20 Stein"));
    /* Ten sailors, 50 stones, and the silver that two weeks have left. */
    says(1, "In week 3, in Plain (6,2), the load will be 3,118 of 3,000.", "check", atlas);
    says(0, "the load will be 3,118", "route", atlas, "--unit=a", "--to=6,2", "--trip=round",
         "--save");
    says(0, "\"cause\":\"overload\"", "plans", atlas, "--json");
}

static void test_second_lap(void)
{
    report(1200,
           T("a", 0, SEA_ROW, 10, 2000, .ship = "s",
             .orders = "ROUTE O O O O O O PAUSE W W W W W W PAUSE"),
           T("d", 6, SEA_ROW, 1, 1000, 200, "LERNE Ausdauer|@GIB a 25 Stein"));
    says(1, "In week 7, in Plain (6,2), the load will be 3,114 of 3,000.", "check", atlas);
    write_orders("EINHEIT a\nROUTE O O O O O O PAUSE W W W W W W PAUSE\n@GIB h ALLES Stein\n");
    report(1201, T("a", 0, SEA_ROW, 10, 2000, .ship = "s"), T("h", 0, SEA_ROW, 1, 1000),
           T("d", 6, SEA_ROW, 1, 1000, 200, "LERNE Ausdauer|@GIB a 25 Stein"));
    says(0, "sound", "check", atlas, orders);
}

static void test_export_reserves(void)
{
    report(1200, T("a", .people = 10, .silver = 100), T("d", .people = 1, .silver = 1000));
    says(0, "reserves 300 silver", "route", atlas, "--unit=a", "--to=4,0", "--save");
    omits(0, "hunger", "plans", atlas, "--json");
    omits(0, "RESERVIERE", "orders", atlas, "--no-reserve", "--dry-run");
    write_orders("EINHEIT a\nLERNE Reiten\n");
    says(0, "+ RESERVIERE 400 Silber", "orders", atlas, "--into", orders, "--dry-run");
    expect_export("--into",
                  "EINHEIT a\nROUTE O O O O PAUSE PAUSE\n  RESERVIERE 400 Silber ; Lotse\n");
    says(0, "sound", "check", atlas, orders);
    run("plans", atlas, "--remove", "--unit=a");
    expect_export("--into", "EINHEIT a\nLERNE Reiten\n");
}

static void test_fair_shares(void)
{
    /* d keeps four weeks of food, and c the silver for its own way. */
    report(1200, T("c", .people = 1, .silver = 20, .orders = "ROUTE O O PAUSE PAUSE"),
           T("a", 0, .people = 10), T("b", .people = 10), T("e", .people = 1),
           T("d", .people = 5, .silver = 620));
    run("route", atlas, "--unit=a", "--to=5,0", "--save");
    run("route", atlas, "--unit=b", "--to=9,0", "--save");
    run("route", atlas, "--unit=e", "--to=2,0", "--save");
    write_orders("EINHEIT a\nEINHEIT b\nEINHEIT c\nROUTE O O PAUSE PAUSE\nEINHEIT e\n");
    run("orders", atlas, "--into", orders);
    g_autofree char *text = read_file(orders);
    assert_contains(text, "RESERVIERE 200 Silber ; Lotse\nEINHEIT b");
    assert_contains(text, "RESERVIERE 200 Silber ; Lotse\nEINHEIT c\nROUTE O O PAUSE PAUSE\n"
                          "  RESERVIERE 20 Silber ; Lotse\n");
}

#define EAST "ROUTE O O O O O PAUSE O PAUSE PAUSE"

/* A crew without silver eats that of the first captain in the region, not of its own. */
static void test_ships_that_meet(void)
{
    report(1200, T("a", 0, SEA_ROW, 10, 200, .ship = "s", .orders = EAST),
           T("b", 0, SEA_ROW, 1, 900, .ship = "t", .orders = "ROUTE O O O O O PAUSE PAUSE"),
           T("c", 0, SEA_ROW, 9, .ship = "t"));
    says(1, "unit a, week 2: 90 silver short", "check", atlas);
}

static void test_crew_takes_its_own(void)
{
    report(1200, T("a", 0, SEA_ROW, 1, .ship = "s"), T("c", 0, SEA_ROW, 9, .ship = "s"),
           T("d", 0, SEA_ROW, 1, 5000));
    says(0, "reserves 200 silver", "route", atlas, "--unit=a", "--to=6,2", "--save");
    says(0, "+ RESERVIERE 180 Silber", "orders", atlas, "--dry-run");
    omits(0, "hunger", "plans", atlas);
}

static void test_beggars_on_the_way(void)
{
    report(1200, T("a", .people = 1), T("d", .people = 1, .silver = 500), T("h", 1, .people = 3));
    says(0, "reserves 60 silver", "route", atlas, "--unit=a", "--to=3,0");
}

static void test_reserve_never_slows(void)
{
    /* A person carries 540 silver, and 23 carry two stones with 420 to spare. */
    report(1200, T("a", .people = 23, .stones = 2), T("d", .people = 1, .silver = 9000));
    says(0, "500 silver short: hunger starts in week 2", "route", atlas, "--unit=a", "--to=4,0");
    says(0, "reserves 420 silver", "route", atlas, "--unit=a", "--to=4,0");
}

static void test_shuttle_after_orders(void)
{
    report(1200, T("u", .y = SEA_ROW, .people = 1, .silver = 9000, .stones = 100),
           T("a", .y = SEA_ROW, .people = 20, .silver = 9000, .ship = "s"),
           T("v", .x = 6, .y = SEA_ROW, .people = 1, .silver = 9000));
    write_orders("EINHEIT u\n@GIB a 12 Stein\nEINHEIT a\n@GIB v ALLES Stein\n"
                 "ROUTE O O O O O PAUSE O PAUSE W W W W W PAUSE W PAUSE\n");
    says(0, "3 Stein a week", "plans", atlas, "--adopt", "--orders", orders);
}

static void test_after_orders(void)
{
    report(1200, T("a", .people = 1, .silver = 100, .stones = 1), T("d", .people = 1));
    says(1, "No route", "route", atlas, "--unit=a", "--to=2,0");
    write_orders("EINHEIT a\nGIB d 1 Stein\n");
    says(0, "2 weeks", "route", atlas, "--unit=a", "--to=2,0", "--orders", orders);
    says(0, "(1,0)", "simulate", atlas, "--unit=a", "--order=NACH O", "--orders", orders);
    says(2, "nowhere", "units", atlas, "--orders=nowhere");
}

#define MAKER "EINHEIT a\nGIB TEMP t1 2 PERSONEN\n"

static void test_new_unit(void)
{
    report(1200, T("a", .people = 5, .silver = 1000), T("b", 9, .people = 5, .silver = 1000));
    write_orders(MAKER "MACHE TEMP t1\n  LERNE Reiten\nENDE\n");
    says(0, "TEMP t1", "units", atlas, "--orders", orders);
    says(2, "--orders", "route", atlas, "--unit=TEMP t1", "--to=3,0");
    run("route", atlas, "--unit=temp T1", "--to=3,0", "--orders", orders, "--save");
    says(0, "only with the order file", "plans", atlas);
    const char *exported = "EINHEIT a\n  GIB TEMP t1 60 Silber ; Lotse\nGIB TEMP t1 2 PERSONEN\n"
                           "MACHE TEMP t1\n  ROUTE O O O PAUSE PAUSE ; Lotse\nENDE\n";
    expect_export("--orders", exported);
    run("plans", atlas, "--remove", "--unit=TEMP t1", "--orders", orders);
    expect_export("--orders", MAKER "MACHE TEMP t1\n  LERNE Reiten\nENDE\n");
    run("route", atlas, "--unit=TEMP t1", "--to=3,0", "--orders", orders, "--save");
    expect_export("--orders", exported);

    /* Another unit had the same alias elsewhere. */
    report(1201,
           T("n", 1, .people = 2, .silver = 40, .orders = "ROUTE O O PAUSE PAUSE O",
             .tags = "1045;temp\n"),
           T("m", 9, .people = 1, .tags = "1045;temp\n"));
    says(0, "Unit n to Plain (3,0): on course", "plans", atlas);
}

static void test_shared_alias(void)
{
    report(1200, T("a", .people = 5), T("b", 9, .people = 5));
    write_orders(MAKER
                 "MACHE TEMP t1\nENDE\nEINHEIT b\nGIB TEMP t1 1 PERSONEN\nMACHE TEMP t1\nENDE\n");
    says(2, "Several new units", "route", atlas, "--unit=TEMP t1", "--to=3,0", "--orders", orders);
}

/* b comes first in the list, so that is where the server would take a's silver. */
static void report_two_travellers(int turn, int silver_of_b)
{
    report(turn, T("e", .people = 1, .silver = 140), T("b", .people = 10, .silver = silver_of_b),
           T("a", .people = 10, .silver = 100), T("d", .people = 1, .silver = 1000));
}

static void test_transports_keep_their_food(void)
{
    report_two_travellers(1200, 800);
    run("transport", atlas, "--units=b", "--to=4,0", "--save");
    run("route", atlas, "--unit=a", "--to=4,0", "--save");
    says(0, "RESERVIERE 800 Silber", "orders", atlas, "--dry-run");
}

static void test_pledged_silver_is_not_reserved(void)
{
    report(1200, T("a", .people = 10, .silver = 100), T("b", .people = 10),
           T("d", .people = 1, .silver = 540));
    run("transport", atlas, "--units=b", "--to=4,0", "--save");
    run("route", atlas, "--unit=a", "--to=4,0", "--save");
    says(0, "RESERVIERE 200 Silber", "orders", atlas, "--dry-run");
}

static void test_skipped_units_keep_their_food(void)
{
    report_two_travellers(1200, 400);
    run("route", atlas, "--unit=b", "--to=1,0", "--save");
    run("route", atlas, "--unit=a", "--to=4,0", "--save");
    says(0, "reserves 300 silver", "orders", atlas, "--dry-run");
    says(0, "RESERVIERE 240 Silber", "orders", atlas, "--skip=b", "--dry-run");
}

static void test_plans_left_out_keep_their_food(void)
{
    report(1200, T("b", 9, .people = 10, .silver = 900));
    run("route", atlas, "--unit=b", "--to=12,0", "--save");
    report_two_travellers(1201, 900);
    run("route", atlas, "--unit=a", "--to=4,0", "--save");
    says(1, "RESERVIERE 240 Silber", "orders", atlas, "--dry-run");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/food/headline", test_hunger_is_the_headline);
    g_test_add_func("/food/regions-on-the-way", test_regions_on_the_way);
    g_test_add_func("/food/who-is-fed", test_who_is_fed);
    g_test_add_func("/food/ship-at-sea", test_ship_at_sea);
    g_test_add_func("/food/load-at-a-stop", test_load_at_a_stop);
    g_test_add_func("/food/second-lap", test_second_lap);
    g_test_add_func("/food/export-reserves", test_export_reserves);
    g_test_add_func("/food/fair-shares", test_fair_shares);
    g_test_add_func("/food/ships-that-meet", test_ships_that_meet);
    g_test_add_func("/food/crew-takes-its-own", test_crew_takes_its_own);
    g_test_add_func("/food/beggars", test_beggars_on_the_way);
    g_test_add_func("/food/never-slows", test_reserve_never_slows);
    g_test_add_func("/food/after-orders", test_after_orders);
    g_test_add_func("/food/shuttle-after-orders", test_shuttle_after_orders);
    g_test_add_func("/food/new-unit", test_new_unit);
    g_test_add_func("/food/shared-alias", test_shared_alias);
    g_test_add_func("/food/transports-keep", test_transports_keep_their_food);
    g_test_add_func("/food/pledged", test_pledged_silver_is_not_reserved);
    g_test_add_func("/food/skipped-keep", test_skipped_units_keep_their_food);
    g_test_add_func("/food/left-out-keep", test_plans_left_out_keep_their_food);
    int status = g_test_run();
    g_free(atlas);
    g_free(orders);
    return status;
}
