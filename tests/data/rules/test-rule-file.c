#include "data/rules/rule-file.h"
#include "tests/support/outside.h"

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
    g_assert_cmpint(rules_effect(second, "Stürme haben dieses Schiff in die Luft gehoben."), ==,
                    TERM_AIRSHIP);
}

static void test_ship_type_takes_only_xml(void)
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
    g_test_add_func("/rules/age-chooses-the-rules", test_age_chooses_the_rules);
    g_test_add_func("/rules/ship-type-takes-only-xml", test_ship_type_takes_only_xml);
    g_test_add_func("/rules/faults-name-their-line", test_faults_name_their_line);
    g_test_add_func("/rules/terrain-limit", test_terrain_limit);
    g_test_add_func("/rules/other-files-are-refused", test_other_files_are_refused);
    return g_test_run();
}
