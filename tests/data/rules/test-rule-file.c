#include "data/rules/rule-file.h"
#include "tests/data/atlas/fixture.h"

#include <string.h>

static RuleSet *parse(const char *body, GError **error)
{
    char *xml = g_strdup_printf("<rules xmlns='urn:lotse:rules' base='e2'>\n%s\n</rules>", body);
    g_autoptr(GBytes) bytes = g_bytes_new_take(xml, strlen(xml));
    return rule_file_parse(bytes, "mine.xml", error);
}

static void test_age_chooses_the_rules(void)
{
    g_autoptr(RuleSet) second = rule_file_builtin(2);
    g_autoptr(RuleSet) third = rule_file_builtin(3);
    g_assert_cmpint(rules_ship_type(second, "Karavelle")->range, ==, 5);
    g_assert_cmpint(rules_ship_type(third, "Karavelle")->range, ==, 4);
    g_assert_null(rules_ship_type(second, "Kogge"));
    g_assert_true(rules_terrain(second, "Wueste") == rules_terrain(second, "Wüste"));
    g_assert_cmpint(rules_term(third, "road"), ==, TERM_ROAD);
    g_assert_cmpint(rules_spell(second, "Stürme haben dieses Schiff in die Luft gehoben.").kind, ==,
                    SPELL_AIRSHIP);
}

static void test_races_keep_their_names(void)
{
    g_autoptr(RuleSet) rules = rule_file_builtin(2);
    g_assert_cmpstr(rules_race(rules, "Menschen")->names.title, ==, "Humans");
    g_assert_cmpstr(rules_race(rules, "Elfen")->names.title, ==, "Elves");
    g_assert_cmpstr(rules_race(rules, "Delphine")->names.title, ==, "Dolphins");
}

static void test_entries_are_added_and_replaced(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(RuleSet) rules = parse("<ship key='junk' name='Dschunke' range='6' size='80' "
                                     "cargo='900' captain='2' crew='9' coasts='swamp'/>"
                                     "<ship key='boat' name='Boot' range='4' size='5' cargo='900' "
                                     "captain='1' crew='2' coasts='plain'/>",
                                     &error);
    g_assert_no_error(error);
    const ShipType *junk = rules_ship_type(rules, "Dschunke");
    g_assert_cmpuint(junk->coasts, ==, 1U << rules_terrain(rules, "Sumpf")->index);
    g_assert_cmpint(junk->storm_percent, ==, 100);
    g_assert_cmpint(rules_ship_type(rules, "Boot")->range, ==, 4);
    g_assert_cmpuint(rules->ship_types->len, ==, 9);
}

/* Report, planner, orders and command line all learn the type from the file alone. */
static void test_ship_type_takes_only_xml(void)
{
    g_autofree char *rules = scratch_file(
        "junk.xml",
        "<rules xmlns='urn:lotse:rules' base='e2'>"
        "<ship key='junk' name='Dschunke' range='3' size='80' cargo='9000' captain='2' crew='4' "
        "coasts='swamp'/></rules>");
    const char *report = report_file(
        US, 900,
        "REGION 0 0|'Ozean';Terrain|SCHIFF 1|'Dschunke';Typ|20;Kapitaen|"
        "EINHEIT 20|1;Partei|2;Anzahl|'Menschen';Typ|1;Schiff|2000;weight|TALENTE|180 2;Segeln|"
        "REGION 1 0|'Ozean';Terrain|REGION 2 0|'Ozean';Terrain|REGION 3 0|'Ozean';Terrain|"
        "REGION 4 0|'Sumpf';Terrain|REGION 3 1|'Ebene';Terrain|");
    g_auto(CliRun) unknown = cli_run("route", report, "--unit=k", "--to=4,0", NULL);
    g_assert_cmpint(unknown.status, ==, 1);
    assert_contains(unknown.out, "does not know this type of ship");

    g_auto(CliRun) own =
        cli_run("route", report, "--rules", rules, "--unit=k", "--to=4,0", "--json", NULL);
    assert_contains(own.out, "\"NACH O O O\"");
    assert_contains(own.out, "\"ROUTE O O O O PAUSE PAUSE\"");

    g_auto(CliRun) stand_in =
        cli_run("route", report, "--rules", rules, "--as=junk", "--from=0,0", "--to=3,1", NULL);
    g_assert_cmpint(stand_in.status, ==, 1);
    assert_contains(stand_in.out, "Dschunke cannot land");
}

static void test_faults_name_their_line(void)
{
    static const struct {
        const char *body, *message;
    } cases[] = {
        {"<ship key='junk'>", "mine.xml:3: "},
        {"<game step-points='0'/>", "step-points"},
        {"<dragon/>", "mine.xml:2: "},
        {"<race key='imp' name='Trolle'/>", "mine.xml:2: The name “Trolle” is already taken"},
        {"<race key='imp' name='Imps'><skills in='lava' bonus='1'/></race>", "“lava”"},
        {"<ship key='junk' name='J' range='1' size='1' cargo='1' captain='1' crew='1' "
         "coasts='reef'/>",
         "“reef”"},
        {"<effect means='calm'>(wind</effect>", "mine.xml:2: "},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(parse(cases[i].body, &error));
        assert_contains(error->message, cases[i].message);
    }
}

static void test_terrain_limit(void)
{
    g_autoptr(GString) body = g_string_new(NULL);
    for (int i = 0; i < TERRAINS_MAX; i++)
        g_string_append_printf(body, "<terrain key='t%d' name='T%d' kind='land' colour='#000000'/>",
                               i, i);
    g_autoptr(GError) error = NULL;
    g_assert_null(parse(body->str, &error));
    assert_contains(error->message, "at most 32 terrains");
}

static void test_size_limit(void)
{
    g_autofree char *blanks = g_strnfill(1 << 20, ' ');
    g_autoptr(GError) error = NULL;
    g_assert_null(parse(blanks, &error));
    assert_contains(error->message, "1 MiB");
}

static void test_other_files_are_refused(void)
{
    const char *const texts[] = {"", "VERSION 69\n", "<html/>",
                                 "<!DOCTYPE rules><rules xmlns='urn:lotse:rules'/>"};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autofree char *path = scratch_file("other.xml", texts[i]);
        g_autoptr(GError) error = NULL;
        g_assert_null(rule_file_load(path, &error));
        assert_contains(error->message, "other.xml:1: ");
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/rules/race-names", test_races_keep_their_names);
    g_test_add_func("/rules/age-chooses-the-rules", test_age_chooses_the_rules);
    g_test_add_func("/rules/entries-are-added-and-replaced", test_entries_are_added_and_replaced);
    g_test_add_func("/rules/ship-type-takes-only-xml", test_ship_type_takes_only_xml);
    g_test_add_func("/rules/faults-name-their-line", test_faults_name_their_line);
    g_test_add_func("/rules/terrain-limit", test_terrain_limit);
    g_test_add_func("/rules/size-limit", test_size_limit);
    g_test_add_func("/rules/other-files-are-refused", test_other_files_are_refused);
    return g_test_run();
}
