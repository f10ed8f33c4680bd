/* The commands that fill, list and empty an atlas. */
#include "tests/data/atlas/fixture.h"

/* Runs lotse-cli, and checks its status and a part of what it prints for that status. */
#define assert_run(expected, part, ...)                                                            \
    G_STMT_START                                                                                   \
    {                                                                                              \
        g_auto(CliRun) run = cli_run(__VA_ARGS__, NULL);                                           \
        assert_contains(run.status == 0 ? run.out : run.err, part);                                \
        g_assert_cmpint(run.status, ==, expected);                                                 \
    }                                                                                              \
    G_STMT_END

static const char *our_report(void)
{
    return report_file(US, 7,
                       "REGION 0 0|1;id|'Tab\there';Name|'Wueste';Terrain|BURG 3|'Hafen';Typ|"
                       "EINHEIT 5|1;Partei|1;Anzahl|REGION 1 0|2;id|'Ozean';Terrain|");
}

static void test_report_as_source(void)
{
    const char *report = our_report();
    assert_run(0,
               "{\"game\":\"Eressea\",\"turn\":7,\"faction\":\"1\",\"regions\":2,\"units\":1,"
               "\"ships\":0}",
               "info", report, "--json");
    assert_run(0, "x\ty\tplane\tterrain\tturn\tname\n0\t0\t0\tWüste\t7\tTab here\n", "regions",
               report);
    assert_run(2, "faction 9", "info", report, "--faction=9");

    g_autofree char *folder = g_path_get_dirname(report);
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    g_assert_nonnull(g_dir_read_name(files));
    g_assert_null(g_dir_read_name(files));
}

static void test_import_and_remove(void)
{
    g_autofree char *atlas = scratch_path("my.atlas");
    const char *allied = report_file(ALLY, 7, "REGION 0 0|3;id|'Wald';Terrain|");
    assert_run(2, "not a computer report", "import", atlas, text_file("hello"));
    g_assert_false(g_file_test(atlas, G_FILE_TEST_EXISTS));

    assert_run(0, "imported", "import", atlas, our_report());
    assert_run(0, "already", "import", atlas, our_report());
    assert_run(2, "--offset", "import", atlas, allied);
    assert_run(2, "east", "import", atlas, allied, "--offset=east");
    assert_run(2, "not an atlas", "import", allied, atlas);
    assert_run(0, "imported", "import", atlas, allied, "--offset=-11,7");
    assert_run(0, "\"offset\":[-11,7]", "reports", atlas, "--json");
    assert_run(0, "11\t-7\t0\tWüste", "regions", atlas, "--faction=2");

    assert_run(2, "no report “9”", "remove", atlas, "9");
    assert_run(0, "removed", "remove", atlas, allied);
    assert_run(0, "Regions: 2", "info", atlas);
    assert_run(0, "removed", "remove", atlas, "1");
    assert_run(2, "no report yet", "info", atlas);
}

static void test_folder_finds_the_player(void)
{
    const char *body = "REGION 0 0|1;id|'Wald';Terrain|";
    g_autofree char *folder = g_path_get_dirname(report_file(ALLY, 7, body));
    report_file(US, 7, body);
    g_autofree char *named = scratch_path("named.atlas");
    assert_run(2, "which is yours", "import", named, folder);
    g_assert_false(g_file_test(named, G_FILE_TEST_EXISTS));
    assert_run(0, "imported", "import", named, folder, "--faction=1");
    assert_run(0, "\"faction\":\"1\"", "info", named, "--json");

    report_file(US, 6, body);
    g_autofree char *found = scratch_path("found.atlas");
    assert_run(0, "imported", "import", found, folder);
    assert_run(0, "\"faction\":\"1\"", "info", found, "--json");
}

static void test_export(void)
{
    const char *report = our_report();
    g_autofree char *exported = scratch_path("map.cr");
    assert_run(2, "-o", "export", report);
    assert_run(2, "other than the source", "export", report, "-o", report);
    assert_run(0, "", "export", report, "-o", exported);
    assert_run(0, "Regions: 2", "info", exported);
}

static void test_export_gives_nothing_away(void)
{
    const char *report = report_file(
        US, 7,
        "ALLIANZ 2|59;Status|REGION 0 0|1;id|'Home';Name|'Ebene';Terrain|1;bookmark|SIGN "
        "1|'Hi';text|"
        "GRENZE 1|'Straße';typ|2;richtung|100;prozent|BURG 3|'Hafen';Typ|5;Besitzer|1;Partei|"
        "SCHIFF 4|'Boot';Typ|EINHEIT 5|1;Partei|1;Anzahl|COMMANDS|'ARBEITE'|'// a@example.org'|"
        "GEGENSTAENDE|9;Silber|REGION 1 0|2;id|'Ozean';Terrain|'travel';visibility|");
    static const char *const always[] = {"Home", "\"Hi\"", "GRENZE", "Hafen"};
    static const struct {
        const char *part, *options;
    } parts[] = {
        {"EINHEIT", "units details orders all"},
        {"SCHIFF", "units details orders all"},
        {"Besitzer", "units details orders all"},
        {"travel", "units details orders all"},
        {"Silber", "details all"},
        {"ALLIANZ", "details all"},
        {"ARBEITE", "orders all"},
        {"\"; // ", "orders all"},
        {"bookmark", "bookmarks all"},
    };
    static const char *const choices[] = {NULL, "bookmarks", "units", "details", "orders", "all"};
    g_autofree char *path = scratch_path("map.cr");
    for (size_t c = 0; c < G_N_ELEMENTS(choices); c++) {
        assert_run(0, "", "export", report, "-o", path, choices[c] ? "--with" : NULL, choices[c]);
        for (size_t i = 0; i < G_N_ELEMENTS(always); i++)
            g_assert_true(file_holds(path, always[i]));
        for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
            g_assert_true(file_holds(path, parts[i].part) ==
                          (choices[c] && strstr(parts[i].options, choices[c])));
    }
}

static void test_names_stay_text(void)
{
    const char *report =
        report_file(US, 7,
                    "REGION 0 0|' =1+1';Name|'Ebene';Terrain|EINHEIT 5|'a\033[2Jb\xc2\x9b"
                    "c';Name|1;Partei|1;Anzahl|");
    assert_run(0, "\t' =1+1\n", "regions", report);
    assert_run(0, "a [2Jb  c;", "units", report);
}

static void test_atlas_is_no_output(void)
{
    g_autoptr(Atlas) atlas = atlas_of(our_report(), NULL);
    assert_run(2, "never replaces an atlas", "example", "-o", atlas_path(atlas));
    assert_run(0, "Regions: 2", "info", atlas_path(atlas));
}

static void test_overrule(void)
{
    g_autoptr(Atlas) atlas = atlas_of(our_report(), NULL);
    const char *path = atlas_path(atlas);
    assert_run(2, "not on the map", "overrule", path, "--friend=x", "--avoid=5,5");
    assert_run(2, "harbour in 1,0", "overrule", path, "--harbour-usable=1,0");
    assert_run(0, "", "overrule", path, "--foe=abc", "--harbour-closed=0,0", "--avoid=1,0");
    assert_run(0, "", "overrule", path, "--clear", "--harbour-usable=0,0");
    g_auto(CliRun) listed = cli_run("overrule", path, NULL);
    g_assert_cmpstr(listed.out, ==, "--foe=abc\n--avoid=1,0\n");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/commands/report-as-source", test_report_as_source);
    g_test_add_func("/commands/import-and-remove", test_import_and_remove);
    g_test_add_func("/commands/folder-finds-the-player", test_folder_finds_the_player);
    g_test_add_func("/commands/export", test_export);
    g_test_add_func("/commands/export-gives-nothing-away", test_export_gives_nothing_away);
    g_test_add_func("/commands/names-stay-text", test_names_stay_text);
    g_test_add_func("/commands/atlas-is-no-output", test_atlas_is_no_output);
    g_test_add_func("/commands/overrule", test_overrule);
    return g_test_run();
}
