/* The interface language changes what people read, and nothing that a script or the game reads. */
#include "tests/app/answers.h"

#include <gio/gio.h>
#include <string.h>

typedef struct {
    const char *locale, *arrival, *refusal, *at_sea;
} Language;

/* Builds the locale, which the system need not have, for the programs that the test starts. */
static void switch_to(const char *locale)
{
    g_autofree char *name = g_strconcat(locale, ".UTF-8", NULL);
    g_autofree char *path = scratch_path(name);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(GSubprocess) localedef = g_subprocess_new(G_SUBPROCESS_FLAGS_NONE, NULL, "localedef",
                                                        "-i", locale, "-f", "UTF-8", path, NULL);
    g_assert_true(localedef && g_subprocess_wait_check(localedef, NULL, NULL));
    g_setenv("LOCPATH", folder, TRUE);
    g_setenv("LC_ALL", name, TRUE);
    g_unsetenv("LANGUAGE");
}

static char *route_without_times(const char *atlas)
{
    g_autoptr(GPtrArray) answers =
        answers_of(cli_run("route", atlas, "--unit=jw11", "--to=3,17", "--coast=prefer",
                           "--price=coast=0.1", "--json", "--save", NULL),
                   0);
    json_object_del(g_ptr_array_index(answers, 0), "search_us");
    json_object_del(g_ptr_array_index(answers, 0), "tables_us");
    return json_dumps(g_ptr_array_index(answers, 0), 0);
}

/* What the plan, the map and the order file look like to a program. */
static char *machine_output(const char *atlas)
{
    g_autofree char *json = route_without_times(atlas);
    g_auto(CliRun) plans = cli_run("plans", atlas, "--json", NULL);
    g_auto(CliRun) regions = cli_run("regions", atlas, NULL);
    g_auto(CliRun) orders = cli_run("orders", atlas, NULL);
    assert_contains(plans.out, "\"on course\"");
    assert_contains(orders.out, "ROUTE SO O");
    return g_strconcat(json, plans.out, regions.out, orders.out, NULL);
}

static void test_language(gconstpointer data)
{
    const Language *language = data;
    g_setenv("LC_ALL", "C.UTF-8", TRUE);
    g_autofree char *report = example_report();
    g_autofree char *atlas = scratch_path("test.atlas");
    g_auto(CliRun) import = cli_run("import", atlas, report, NULL);
    g_assert_cmpint(import.status, ==, 0);
    g_autofree char *english = machine_output(atlas);

    switch_to(language->locale);
    g_auto(CliRun) words = cli_run("route", atlas, "--unit=jw11", "--to=3,17", NULL);
    assert_contains(words.out, language->arrival);
    g_auto(CliRun) refusal = cli_run("route", atlas, "--unit=jw11", "--to=0,-1", NULL);
    assert_contains(refusal.out, language->refusal);
    g_auto(CliRun) week = cli_run("simulate", atlas, "--unit=jw11", "--order=NACH SO", NULL);
    assert_contains(week.out, language->at_sea);
    g_autofree char *translated = machine_output(atlas);
    g_assert_cmpstr(translated, ==, english);
}

int main(int argc, char **argv)
{
    static const Language german = {"de_DE", "5 Wochen, Ankunft in Runde 1206",
                                    "Eine Karavelle kann an einem Berg nicht anlegen",
                                    "Die Woche endet im Ozean (0,1)."};
    static const Language french = {"fr_FR", "5 semaines, arrivée au tour 1206",
                                    "Une caravelle ne peut pas accoster au pied d’une montagne",
                                    "La semaine finit dans l’océan (0,1)."};
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_data_func("/languages/german", &german, test_language);
    g_test_add_data_func("/languages/french", &french, test_language);
    return g_test_run();
}
