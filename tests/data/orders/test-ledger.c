/* What exports remember from turn to turn, through lotse-cli. */
#include "tests/support/outside.h"

#include <archive.h>
#include <archive_entry.h>
#include <stdbool.h>
#include <string.h>

#define HEAD "ERESSEA 2s \"x\"\n"
#define SPENT "ROUTE PAUSE Ost Ost PAUSE"

/* A unit of one person in a row of plains. Its orders are parted by "|". */
typedef struct {
    int x;
    const char *orders;
    const char *id; /* "a" unless given */
    const char *tags;
} Walker;

static void append_walker(GString *text, const Walker *walker)
{
    g_string_append_printf(text, "EINHEIT %d\n100;Partei\n1;Anzahl\n\"Menschen\";Typ\n%sCOMMANDS\n",
                           (int)g_ascii_strtoll(walker->id ? walker->id : "a", NULL, 36),
                           walker->tags ? walker->tags : "");
    g_auto(GStrv) orders = g_strsplit(walker->orders, "|", 0);
    for (char **order = orders; *order; order++)
        g_string_append_printf(text, "\"%s\"\n", *order);
}

#define run(expected, ...) g_free(output_of(cli_run(__VA_ARGS__, NULL), (expected)))

static char *output_of(CliRun outcome, int status)
{
    g_auto(CliRun) run = outcome;
    g_test_message("%s", run.err);
    g_assert_cmpint(run.status, ==, status);
    return g_strconcat(run.out, run.err, NULL);
}

static const char *locale = "de";
static char *atlas;

/* Imports the report of a turn, with the Walkers that follow. */
#define report(turn, ...) import_report((turn), (Walker[]){__VA_ARGS__, {0}})

static void import_report(int turn, const Walker *walkers)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text,
                    "VERSION 69\n\"UTF-8\";charset\n\"%s\";locale\n\"Eressea\";Spiel\n%d;Runde\n"
                    "2;Zeitalter\nPARTEI 100\n\"%s\";locale\n\"Menschen\";Typ\n",
                    locale, turn, locale);
    for (int x = 0; x < 50; x++) {
        g_string_append_printf(text, "REGION %d 0\n%d;id\n\"Ebene\";Terrain\n", x, 1000 + x);
        for (const Walker *walker = walkers; walker->orders; walker++)
            if (walker->x == x)
                append_walker(text, walker);
    }
    g_autofree char *path = scratch_file("report.cr", text->str);
    g_free(atlas);
    atlas = scratch_path("test.atlas");
    run(0, "import", atlas, path);
}

#define plan(...) run(0, "route", atlas, "--unit=a", "--save", __VA_ARGS__)

/* Exports in place, twice, into a file with these units. Returns what was printed at first. */
static char *export_into(const char *units, const char *option, int status, const char *expected)
{
    g_autofree char *text = g_strconcat(HEAD, units, NULL);
    g_autofree char *path = scratch_file("orders.txt", text);
    char *output = output_of(cli_run("orders", atlas, "--into", path, option, NULL), status);
    g_autofree char *first = read_file(path);
    g_assert_cmpstr(first + strlen(HEAD), ==, expected);
    run(status, "orders", atlas, "--into", path, option);
    g_autofree char *second = read_file(path);
    g_assert_cmpstr(second, ==, first);
    return output;
}

#define A "EINHEIT a\n"
#define export(before, after) g_free(export_into(A before, NULL, 0, A after))
#define export_weekly(before, after) g_free(export_into(A before, "--style=weekly", 0, A after))

static void test_work_comes_back(void)
{
    report(1200, {0, .orders = "ARBEITE"});
    plan("--to=2,0");
    export("@VERKAUFE ALLES Öl\nKAUFE 1 Seide\n", "ROUTE O O PAUSE PAUSE\n");
    report(1201, {1, .orders = "ROUTE Ost PAUSE PAUSE Ost"});
    export("ROUTE Ost PAUSE PAUSE Ost\n", "ROUTE Ost PAUSE PAUSE Ost\n");
    /* The turn of arrival passes without an export. */
    report(1204, {2, .orders = SPENT});
    export(SPENT "\n", "@VERKAUFE ALLES Öl\n  KAUFE 1 Seide\n");
    /* Latin-1, as the file is. */
    export(SPENT " ; \xe4\n", "@VERKAUFE ALLES \xd6l ; \xe4\n  KAUFE 1 Seide\n");
}

static void test_work_while_waiting(void)
{
    report(1200, {0, .orders = "KAUFE 1 Seide"});
    plan("--to=1,0", "--trip=round", "--wait=1");
    report(1201, {1, .orders = "ROUTE PAUSE Ost PAUSE"});
    export("ROUTE PAUSE Ost PAUSE\n", "KAUFE 1 Seide\n");
    export("LERNE Reiten\n", "LERNE Reiten\n");
    report(1202, {1, .orders = "LERNE Reiten"});
    export("LERNE Reiten\n", "ROUTE W PAUSE PAUSE\n");
    report(1203, {0, .orders = "ROUTE PAUSE West PAUSE"});
    export("ROUTE PAUSE West PAUSE\n", "LERNE Reiten\n");
}

static void test_wages_do_not_overload(void)
{
    const char *laden = "GEGENSTAENDE\n1;Eisen\n30;Silber\n";
    report(1200, {0, .orders = "ARBEITE", .tags = laden});
    plan("--to=1,0", "--trip=round", "--wait=1");
    report(1201, {1, .orders = "ROUTE PAUSE Ost PAUSE", .tags = laden});
    export("ROUTE PAUSE Ost PAUSE\n", "LERNE Ausdauer\n");
    report(1202, {1, .orders = "LERNE Ausdauer", .tags = laden});
    export("LERNE Ausdauer\n", "ROUTE W PAUSE PAUSE\n");
    report(1203, {0, .orders = "ROUTE PAUSE West PAUSE", .tags = laden});
    export("ROUTE PAUSE West PAUSE\n", "ARBEITE\n");
}

static void test_nobody_is_left_idle(void)
{
    report(1200, {0, .orders = "ZERSTÖRE"});
    plan("--to=2,0");
    export("ZERSTÖRE\n", "ROUTE O O PAUSE PAUSE\n");
    report(1202, {2, .orders = SPENT});
    export(SPENT "\n", "ARBEITE\n");
    export("", "  ARBEITE\n");
    g_autofree char *own_file = output_of(cli_run("orders", atlas, NULL), 0);
    assert_contains(own_file, "EINHEIT a;\n  ARBEITE\n");
}

static void test_weekly_keeps_the_work_in_the_template(void)
{
    locale = "en";
    report(1200, {0, .orders = "WORK"});
    plan("--to=2,0");
    g_free(export_into("UNIT a\nWORK\n", "--style=weekly", 0, "UNIT a\nMOVE E\n"));
    g_free(export_into("UNIT a\nCAST \"Hail\"\n", "--style=weekly", 0,
                       "UNIT a\nMOVE E\n  DEFAULT \"CAST \\\"Hail\\\"\" ; Lotse\n"));
    report(1201, {1, .orders = "CAST \\\"Hail\\\""});
    g_free(export_into("UNIT a\nCAST \"Hail\"\n", "--style=weekly", 0, "UNIT a\nMOVE E\n"));
    locale = "de";
}

static void test_own_order_stays_after_arrival(void)
{
    report(1200, {0, .orders = "ARBEITE"});
    plan("--to=1,0");
    export_weekly("ARBEITE\n", "NACH O\n");
    report(1201, {1, .orders = "ARBEITE"});
    g_autofree char *output = export_into(A "NACH O\n", NULL, 0, A "NACH O\n");
    assert_contains(output, "stays as yours");
    export("ROUTE O PAUSE PAUSE\n", "ROUTE O PAUSE PAUSE\n");
    /* A journey of the player's own has ended too. */
    report(1203, {3, .orders = SPENT});
    export(SPENT "\n", SPENT "\n");
}

static void test_newer_order_stays_unless_overruled(void)
{
    report(1200, {0, .orders = "ARBEITE"});
    plan("--to=2,0");
    export("NACH W\n", "ROUTE O O PAUSE PAUSE\n");
    g_free(export_into(A "NACH SO\n", NULL, 1, A "NACH SO\n"));
    report(1201, {1, .orders = "ROUTE Ost PAUSE PAUSE Ost"});
    g_autofree char *output = export_into(A "LERNE Reiten\n", NULL, 1, A "LERNE Reiten\n");
    assert_contains(output, "“LERNE Reiten” is newer");
    /* Old files hold nothing new. */
    export("ROUTE O O PAUSE PAUSE\n", "ROUTE O PAUSE PAUSE\n");
    export("ARBEITE\n", "ROUTE O PAUSE PAUSE\n");
    g_free(export_into(A "LERNE Reiten\n", "--overrule=a", 0, A "ROUTE O PAUSE PAUSE\n"));
    report(1202, {2, .orders = "ROUTE PAUSE Ost PAUSE"});
    export("ROUTE PAUSE Ost PAUSE\n", "LERNE Reiten\n");
}

static void test_replaced_and_repaired_plans(void)
{
    report(1200, {0, .orders = "ARBEITE"});
    plan("--to=5,0");
    export("UNTERHALTE\n", "ROUTE O O O O O PAUSE PAUSE\n");
    plan("--to=2,0");
    export("ROUTE O O O O O PAUSE PAUSE\n", "ROUTE O O PAUSE PAUSE\n");
    report(1201, {0, .orders = "ROUTE O O PAUSE PAUSE"});
    g_free(export_into(A "ROUTE O O PAUSE PAUSE\n", NULL, 1, A "ROUTE O O PAUSE PAUSE\n"));
    run(0, "plans", atlas, "--repair");
    report(1203, {2, .orders = SPENT});
    export(SPENT "\n", "UNTERHALTE\n");
}

static void test_removed_plan(void)
{
    report(1200, {0, .orders = "UNTERHALTE"});
    plan("--to=2,0");
    export_weekly("NACH W\n", "NACH O\n");
    run(0, "plans", atlas, "--remove", "--unit=a");
    export("NACH O\n", "NACH W\n");
    export("NACH O\n", "NACH O\n");

    plan("--to=2,0");
    export("UNTERHALTE\n", "ROUTE O O PAUSE PAUSE\n");
    report(1201, {1, .orders = "ROUTE Ost PAUSE PAUSE Ost"});
    run(0, "plans", atlas, "--remove", "--unit=a");
    export("ROUTE Ost PAUSE PAUSE Ost\n", "ROUTE Ost PAUSE PAUSE Ost\n");
    report(1202, {2, .orders = SPENT});
    export(SPENT "\n", "UNTERHALTE\n");
}

static void test_adopted_route(void)
{
    const char *shuttle = "route Ost Ost West West";
    report(1199, {5, .orders = "LERNE Reiten"});
    report(1200, {5, .orders = "ROUTE Ost Ost PAUSE PAUSE"}, {9, .orders = shuttle, "b"});
    run(0, "plans", atlas, "--adopt");
    const char *units = A "ROUTE Ost Ost PAUSE PAUSE\nEINHEIT b\nroute Ost Ost West West\n";
    g_autofree char *output = export_into(units, NULL, 0, units);
    assert_contains(output, "The plans change no orders.\n");
    report(1202, {7, .orders = SPENT}, {11, .orders = "ROUTE West West Ost Ost", "b"});
    export(SPENT "\n", "LERNE Reiten\n");
}

static void test_new_id(void)
{
    report(1200, {0, .orders = "ARBEITE"});
    plan("--to=2,0");
    export("UNTERHALTE\n", "ROUTE O O PAUSE PAUSE\n");
    report(1201, {1, .orders = "ROUTE Ost PAUSE PAUSE Ost", "z", "10;alias\n"});
    run(0, "orders", atlas);
    report(1202, {2, .orders = SPENT, "z"});
    g_free(export_into("EINHEIT z\n" SPENT "\n", NULL, 0, "EINHEIT z\nUNTERHALTE\n"));
}

static void test_default_tells_work(void)
{
    report(1200, {0, .orders = "ROUTE O PAUSE PAUSE"});
    plan("--to=2,0");
    const char *exported = A "NACH O\nDEFAULT \"LERNE \\\"Reiten\\\"\" ; Lotse\n";
    g_free(export_into(exported, "--style=weekly", 0, exported));
}

#define B "EINHEIT b\n"
#define TROLL "\"Trolle\";Typ\n"

static void test_passengers(void)
{
    report(1200, {0, .orders = "ARBEITE", .tags = TROLL}, {0, .orders = "UNTERHALTE", "b"});
    plan("--to=2,0");
    const char *own = B "FAHRE a\n" A "ARBEITE\nTRANSPORTIERE b\n";
    const char *carried = B "FAHRE a\n" A "ROUTE O O PAUSE PAUSE\n@TRANSPORTIERE b\n";
    g_free(export_into(own, NULL, 0, carried));
    run(0, "plans", atlas, "--remove", "--unit=a");
    g_free(export_into(carried, NULL, 0, own));

    plan("--to=2,0");
    report(1201, {1, .orders = "ROUTE Ost PAUSE PAUSE Ost", .tags = TROLL},
           {1, .orders = "FAHRE a", "b"});
    export("ROUTE Ost PAUSE PAUSE Ost\n",
           "ROUTE Ost PAUSE PAUSE Ost\n  @TRANSPORTIERE b ; Lotse\n");
    report(1202, {2, .orders = SPENT "|@TRANSPORTIERE b|@TRANSPORTIERE c", .tags = TROLL},
           {2, .orders = "FAHRE a", "b"}, {2, .orders = "FAHRE a", "c"});
    const char *onward = A "NACH O\n@TRANSPORTIERE b\n" B "FAHRE a\n";
    g_free(export_into(onward, NULL, 0, onward));
    g_autofree char *output =
        export_into(A SPENT "\n@TRANSPORTIERE b\n@TRANSPORTIERE c\n" B "FAHRE a\n", NULL, 0,
                    A "ARBEITE\n@TRANSPORTIERE c\n" B "UNTERHALTE\n");
    assert_contains(output, "Unit c: Its carrier a has arrived");
    g_assert_null(strstr(output, "Unit b:"));
}

static void test_heavy_passengers(void)
{
    report(1200, {0, .orders = "ARBEITE", .tags = "GEGENSTAENDE\n1;Pferd\nTALENTE\n90 2;Reiten\n"},
           {0, .orders = "ARBEITE", "b", "GEGENSTAENDE\n1;Eisen\n"},
           {0, .orders = "ARBEITE", "c", "GEGENSTAENDE\n1;Stein\n"});
    plan("--to=4,0");
    const char *stuck = A "ARBEITE\nEINHEIT c\nFAHRE a\n";
    g_autofree char *refused = export_into(stuck, NULL, 1, stuck);
    assert_contains(refused, "with its passengers");

    g_autofree char *slowed = export_into(B "FAHRE a\n" A "ARBEITE\n", "--style=weekly", 0,
                                          B "FAHRE a\n" A "NACH O\n  @TRANSPORTIERE b ; Lotse\n");
    assert_contains(slowed, "planned again");
    g_autofree char *plans = output_of(cli_run("plans", atlas, "--json", NULL), 0);
    assert_contains(plans, "\"weeks\":4");
}

static void test_choice_of_units(void)
{
    report(1200, {0, .orders = "ARBEITE"}, {0, .orders = "ARBEITE", "b"});
    plan("--to=1,0");
    run(0, "route", atlas, "--unit=b", "--to=1,0", "--save");
    const char *units = A "ARBEITE\nEINHEIT b\nARBEITE\n";
    const char *only_b = A "ARBEITE\nEINHEIT b\nROUTE O PAUSE PAUSE\n";
    g_autofree char *output = export_into(units, "--skip=a", 0, only_b);
    g_assert_null(strstr(output, "EINHEIT a"));
    g_free(export_into(units, "--unit=b", 0, only_b));
    g_free(export_into("", "--unit=b", 0, "EINHEIT b;\n  ROUTE O PAUSE PAUSE\n"));
    run(2, "orders", atlas, "--skip=zz");
}

static void test_masked_orders(void)
{
    report(
        1200,
        {0, .orders = "ROUTE O PAUSE PAUSE|@BOTSCHAFT REGION \\\"an wer@example.org\\\"|// frei"});
    run(0, "plans", atlas, "--adopt");
    g_auto(CliRun) same = cli_run("orders", atlas, NULL);
    g_assert_null(strstr(same.out, "EINHEIT"));
    assert_contains(same.err, "Unit a: It needs no change");
    g_auto(CliRun) changed = cli_run("orders", atlas, "--style=weekly", NULL);
    assert_contains(changed.out, "// frei");
    g_assert_null(strstr(changed.out, "BOTSCHAFT"));
    assert_contains(changed.err, "Unit a: Lotse cannot write");
    assert_contains(changed.err, "@BOTSCHAFT REGION");

    plan("--to=3,0");
    g_autofree char *added =
        export_into("", NULL, 0, "EINHEIT a;\n  ROUTE O O O PAUSE PAUSE\n  // frei\n");
    assert_contains(added, "Unit a: Lotse cannot write");
    export("ROUTE O PAUSE PAUSE\n@BOTSCHAFT REGION \"an wer@example.org\"\n",
           "ROUTE O O O PAUSE PAUSE\n@BOTSCHAFT REGION \"an wer@example.org\"\n");
}

static void test_long_orders_wrap(void)
{
    g_autofree char *words = g_strnfill(100, 'x');
    for (int i = 4; i < 99; i += 5)
        words[i] = ' ';
    g_autofree char *orders = g_strconcat("ARBEITE|// ", words, NULL);
    report(1200, {0, .orders = orders});
    plan("--to=45,0");
    g_auto(CliRun) own = cli_run("orders", atlas, NULL);
    g_auto(GStrv) lines = g_strsplit(own.out, "\n", 0);
    for (char **line = lines; *line; line++)
        g_assert_cmpuint(strlen(*line), <=, 72);
    g_autoptr(GString) joined = g_string_new(own.out);
    g_assert_cmpuint(g_string_replace(joined, "\\\n", "", 0), ==, 2);
    assert_contains(joined->str, words);
    g_autofree char *path = scratch_file("own.txt", own.out);
    g_autofree char *again = output_of(cli_run("orders", atlas, "--into", path, NULL), 0);
    assert_contains(again, "change no orders");
}

/* Names and texts alternate. */
static char *write_zip(const char *const *members)
{
    char *path = scratch_path("mail.zip");
    struct archive *zip = archive_write_new();
    archive_write_set_format_zip(zip);
    g_assert_cmpint(archive_write_open_filename(zip, path), ==, ARCHIVE_OK);
    for (; *members; members += 2) {
        struct archive_entry *entry = archive_entry_new();
        archive_entry_set_pathname(entry, members[0]);
        archive_entry_set_filetype(entry, AE_IFREG);
        archive_write_header(zip, entry);
        archive_write_data(zip, members[1], strlen(members[1]));
        archive_entry_free(entry);
    }
    archive_write_free(zip);
    return path;
}

static void assert_zip_refused(const char *name, const char *cause)
{
    g_autofree char *zip = write_zip((const char *[]){name, HEAD A, NULL});
    g_autofree char *output = output_of(cli_run("orders", atlas, "--into", zip, NULL), 2);
    assert_contains(output, cause);
}

static void test_template_from_zip(void)
{
    report(1200, {0, .orders = "ARBEITE"});
    plan("--to=1,0");
    const char *template = HEAD A "ARBEITE\n";
    g_autofree char *zip = write_zip((const char *[]){"1200-2s.cr", "VERSION 69\n", "1200-2s.txt",
                                                      template, "notes.txt", "-", NULL});
    g_auto(CliRun) printed = cli_run("orders", atlas, "--into", zip, NULL);
    g_assert_cmpstr(printed.out, ==, HEAD A "ROUTE O PAUSE PAUSE\n");
    run(2, "orders", atlas, "--into", zip, "-o", zip);
    g_autofree char *packed = read_file(zip);
    g_assert_true(g_str_has_prefix(packed, "PK"));

    assert_zip_refused("1199-2s.txt", "template of turn 1199");
    assert_zip_refused("1200-ally.txt", "no order template");
    assert_zip_refused("1200-2s.nr", "no order template");
}

static void test_too_many_lines(void)
{
    report(1200, {0, .orders = "ARBEITE"});
    g_autoptr(GString) text = g_string_new(HEAD A);
    for (int i = 0; i < 500000; i++)
        g_string_append(text, "x\n");
    g_autofree char *path = scratch_file("orders.txt", text->str);
    g_autofree char *output = output_of(cli_run("orders", atlas, "--into", path, NULL), 2);
    assert_contains(output, "500,000 lines");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/ledger/work-comes-back", test_work_comes_back);
    g_test_add_func("/ledger/work-while-waiting", test_work_while_waiting);
    g_test_add_func("/ledger/wages", test_wages_do_not_overload);
    g_test_add_func("/ledger/nobody-is-left-idle", test_nobody_is_left_idle);
    g_test_add_func("/ledger/weekly", test_weekly_keeps_the_work_in_the_template);
    g_test_add_func("/ledger/own-order-stays", test_own_order_stays_after_arrival);
    g_test_add_func("/ledger/newer-order", test_newer_order_stays_unless_overruled);
    g_test_add_func("/ledger/replaced-and-repaired", test_replaced_and_repaired_plans);
    g_test_add_func("/ledger/removed-plan", test_removed_plan);
    g_test_add_func("/ledger/adopted-route", test_adopted_route);
    g_test_add_func("/ledger/new-id", test_new_id);
    g_test_add_func("/ledger/default-tells-work", test_default_tells_work);
    g_test_add_func("/ledger/passengers", test_passengers);
    g_test_add_func("/ledger/heavy-passengers", test_heavy_passengers);
    g_test_add_func("/ledger/choice-of-units", test_choice_of_units);
    g_test_add_func("/ledger/masked-orders", test_masked_orders);
    g_test_add_func("/ledger/long-orders-wrap", test_long_orders_wrap);
    g_test_add_func("/ledger/template-from-zip", test_template_from_zip);
    g_test_add_func("/ledger/too-many-lines", test_too_many_lines);
    return g_test_run();
}
