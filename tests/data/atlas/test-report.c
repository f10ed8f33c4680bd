/* What one report gives, in the forms in which players have them. */
#include "data/report/report.h"
#include "data/report/secrets.h"
#include "tests/data/atlas/fixture.h"

#include <archive.h>
#include <archive_entry.h>

static const char harbour_town[] =
    "VERSION 69|'UTF-8';charset|'de';locale|'Eressea';Spiel|'Standard';Konfiguration|900;Runde|"
    "2;Zeitalter|PARTEI 1|'Meermenschen';Typ|'illaun';Magiegebiet|'Möwen';Parteiname|"
    "ALLIANZ 2|'Friends';Parteiname|16;Status|ALLIANZ 3|1;Status|GRUPPE 7|ALLIANZ 4|59;Status|"
    "GEGENSTAENDE|5;Pferd|"
    "MESSAGE 1|210214357;type|40;ship|1 0 0;region|MESSAGE 2|761324692;type|31;building|"
    "REGION 0 0|11;id|'Düne; \\'alt\\'';Name|'Wüste';Terrain|RESOURCE 5|'Silber';type|3;Runde|"
    "GRENZE 1|'Straße';typ|2;richtung|100;prozent|GRENZE 2|'road';typ|3;richtung|99;prozent|"
    "GRENZE 3|'Wand';typ|0;richtung|GRENZE 4|'Feuerwand';typ|1;richtung|"
    "BURG 30|'Hafen';Typ|'Port';Name|25;Groesse|21;Besitzer|9;Partei|"
    "BURG 31|'Leuchtturm';Typ|10;Groesse|"
    "SCHIFF 40|'Gull';Name|'Karavelle';Typ|250;Groesse|4;Schaden|20;Kapitaen|3;Kueste|700;cargo|"
    "288000;capacity|5;speed|"
    "EINHEIT 20|'Skipper';Name|1;Partei|3;Anzahl|'Elfen';Typ|'Meermenschen';wahrerTyp|40;Schiff|"
    "7;gruppe|3000;weight|COMMANDS|'@TRANSPORTIERE m n'|'LERNE Segeln'|EFFECTS|"
    "'3 Siebenmeilentee'|TALENTE|180 3;Segeln|30 1;Magie|GEGENSTAENDE|2;Pferd|"
    "EINHEIT 21|'Master';Name|2;Partei|1;Anzahl|'Menschen';Typ|30;Burg|1;bewacht|"
    "EINHEIT 22|1;Partei|1;Anzahl|'Menschen';Typ|COMMANDS|'FAHRE k'|"
    "EINHEIT 23|1;Partei|1;Anzahl|'Menschen';Typ|COMMANDS|'ARBEITE'|"
    "EINHEIT 24|1;Partei|1;Verraeter|1;Anzahl|'Menschen';Typ|"
    "REGION 1 0|12;id|'Ozean';Terrain|'neighbour';visibility|"
    "REGION 0 0 1|13;id|'Nebel';Terrain|'neighbour';visibility|";

static const char *edited(const char *old, const char *new)
{
    g_autoptr(GString) text = g_string_new(harbour_town);
    g_assert_cmpuint(g_string_replace(text, old, new, 0), >, 0);
    return text_file(text->str);
}

static void assert_is_harbour_town(const char *path)
{
    g_autoptr(World) clean = world_of_file(text_file(harbour_town));
    g_autoptr(World) other = world_of_file(path);
    assert_same_world(clean, other);
}

static void assert_unreadable(const char *path, ReportError code, const char *message_part)
{
    g_autoptr(Atlas) atlas = atlas_of(text_file(harbour_town), NULL);
    assert_refused(atlas, path, NULL, REPORT_ERROR, (int)code, message_part);
}

static void test_region(void)
{
    g_autoptr(World) world = world_of_file(text_file(harbour_town));
    const Region *town = region_at(world, 0, 0);
    g_assert_cmpuint(world->regions->len, ==, 3);
    g_assert_cmpstr(town->name, ==, "Düne; \"alt\"");
    g_assert_cmpint(town->turn, ==, 900);
    g_assert_cmpuint(town->roads, ==, direction_bit(DIRECTION_E));
    g_assert_cmpuint(town->walls, ==, direction_bit(DIRECTION_NW));
    g_assert_cmpuint(town->fire_walls, ==, direction_bit(DIRECTION_NE));

    const Building *harbour = world_building_at(world, 0);
    g_assert_cmpint(harbour->role, ==, TERM_HARBOUR);
    g_assert_cmpint(harbour->faction, ==, ALLY);
    g_assert_false(harbour->unpaid);
    g_assert_true(world_building_at(world, 1)->unpaid);

    const Ship *ship = world_find_ship(world, 40);
    g_assert_cmpstr(ship->type->names.key, ==, "caravel");
    g_assert_cmpint(ship->shore, ==, DIRECTION_SE);
    g_assert_cmpint(ship->captain, ==, 20);
    g_assert_cmpint(ship->capacity, ==, 288000);
    g_assert_cmpint(ship->damage_percent, ==, 4);
}

static void test_faction(void)
{
    g_autoptr(World) world = world_of_file(text_file(harbour_town));
    g_assert_cmpstr(world_find_faction(world, US)->name, ==, "Möwen");
    g_assert_false(world_find_faction(world, ALLY)->has_report);
    g_assert_true(world_is_friend(world, 2));
    g_assert_false(world_is_friend(world, 3));
    g_assert_true(world_is_friend(world, 4));

    g_assert_cmpuint(world->events->len, ==, 1);
    const Event *storm = &g_array_index(world->events, Event, 0);
    g_assert_cmpint(storm->kind, ==, EVENT_STORM);
    g_assert_cmpint(storm->ship, ==, 40);
    g_assert_true(storm->has_place && coord_equal(storm->at, (Coord){1, 0, 0}));
}

static void test_units(void)
{
    g_autoptr(World) world = world_of_file(text_file(harbour_town));
    const Unit *skipper = world_find_unit(world, 20);
    g_assert_true(skipper->race == world->race);
    g_assert_true(skipper->astral_haste);
    g_assert_cmpint(skipper->group, ==, 7);
    g_assert_cmpuint(skipper->orders.count, ==, 2);
    g_assert_cmpuint(skipper->items.count, ==, 1);
    g_assert_cmpint(g_array_index(world->amounts, Amount, skipper->skills.first).count, ==, 3);
    g_assert_cmpstr(g_array_index(world->amounts, Amount, skipper->potions.first).name, ==,
                    "Siebenmeilentee");
    g_assert_cmpuint(skipper->passengers.count, ==, 1);
    g_assert_cmpint(g_array_index(world->passengers, Id, skipper->passengers.first), ==, 22);
    g_assert_true(world_find_unit(world, 21)->guards);
    g_assert_false(world_is_ours(world, world_find_unit(world, 24)));
}

static void test_ordinary_oddities(void)
{
    static const char *const edits[][2] = {
        {"|", "\r|"},
        {"|", " |\t|"},
        {"VERSION", "\xEF\xBB\xBFVERSION"},
        {"'Nebel';Terrain|'neighbour';visibility|", "'Nebel';Terrain|'neighbour';visibility"},
        {";Terrain", ";TERRAIN"},
        {"REGION", "Region"},
        {"Wüste", "Wueste"},
        {"\\'", "'"},
        {"'UTF-8';charset", "'ISO-8859-1';charset"},
        {"|SCHIFF", "|NEUER_BLOCK 1 2|'x';Name|1.5 2 3 4;zoom|SCHIFF"},
        {"|REGION 1 0", "|ALTEINHEIT 9|1;Partei|COMMANDS|'NACH O'|GEGENSTAENDE|1;Pferd|REGION 1 0"},
        {"|REGION 1 0", "|REGION 5 5|'unbekannt';Terrain|REGION 1 0"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(edits); i++)
        assert_is_harbour_town(edited(edits[i][0], edits[i][1]));
}

static void test_encodings(void)
{
    g_autoptr(GString) text = g_string_new(harbour_town);
    g_autofree char *mislabelled =
        g_convert(text->str, -1, "ISO-8859-1", "UTF-8", NULL, NULL, NULL);
    assert_unreadable(text_file(mislabelled), REPORT_ERROR_DAMAGED,
                      "line 11: The text is not in UTF-8");

    g_string_replace(text, "UTF-8", "ISO-8859-1", 1);
    g_autofree char *latin = g_convert(text->str, -1, "ISO-8859-1", "UTF-8", NULL, NULL, NULL);
    assert_is_harbour_town(text_file(latin));

    gsize size = 0;
    g_autofree char *wide = g_convert("VERSION 69\n", -1, "UTF-16", "UTF-8", NULL, &size, NULL);
    assert_unreadable(file_of(wide, size), REPORT_ERROR_NO_REPORT, "UTF-16");
}

static void add_member(struct archive *archive, const char *name, const char *text)
{
    struct archive_entry *entry = archive_entry_new();
    archive_entry_set_pathname(entry, name);
    archive_entry_set_filetype(entry, AE_IFREG);
    g_assert_cmpint(archive_write_header(archive, entry), ==, ARCHIVE_OK);
    g_assert_cmpint(archive_write_data(archive, text, strlen(text)), >, 0);
    archive_entry_free(entry);
}

/* ARCHIVE_FILTER_NONE stands for a zip file as the server mails it. */
static size_t pack(int filter, char *packed, size_t capacity)
{
    g_autofree char *text = spell_out(harbour_town);
    struct archive *archive = archive_write_new();
    archive_write_set_format(archive, filter == ARCHIVE_FILTER_NONE ? ARCHIVE_FORMAT_ZIP
                                                                    : ARCHIVE_FORMAT_RAW);
    archive_write_add_filter(archive, filter);
    size_t size = 0;
    archive_write_open_memory(archive, packed, capacity, &size);
    if (filter == ARCHIVE_FILTER_NONE) {
        add_member(archive, "900-1.nr", "Report für Eressea");
        add_member(archive, "__MACOSX/._900-1.cr", "attributes");
    }
    add_member(archive, "900-1.CR", text);
    archive_write_free(archive);
    return size;
}

static void test_packed(void)
{
    static const int filters[] = {ARCHIVE_FILTER_NONE, ARCHIVE_FILTER_GZIP, ARCHIVE_FILTER_BZIP2,
                                  ARCHIVE_FILTER_XZ};
    g_autoptr(World) clean = world_of_file(text_file(harbour_town));
    for (size_t i = 0; i < G_N_ELEMENTS(filters); i++) {
        char packed[8192];
        size_t size = pack(filters[i], packed, sizeof packed);
        assert_is_harbour_town(file_of(packed, size));
        assert_unreadable(file_of(packed, size / 2), REPORT_ERROR_DAMAGED, "cut off or damaged");

        /* A flipped bit is refused, unless it falls where it changes nothing. */
        for (size_t at = 0; at < size; at += 7) {
            packed[at] ^= 1;
            g_autoptr(Atlas) atlas = atlas_open_source(file_of(packed, size), NULL);
            g_autoptr(World) world = atlas ? world_of(atlas, ID_NONE) : NULL;
            if (world)
                assert_same_world(clean, world);
            packed[at] ^= 1;
        }
    }
}

static void test_damage(void)
{
    static const char *const endings[] = {
        "REGION 2 0|'Ozea",
        "REGION 2 0|'Ozean';",
        "REGION 2 0|'Ozean';Terr",
        "REGION 2 0|1234",
        "REGION 2 0|14;id|",
        "REGION 2|'Ozean';Terrain",
        "EINHEIT 9|'Half';Name|",
        "REGI",
        "HOTSP",
        "RESOURCE 21",
        "REGION 2 0|'Ozean';Terrain|'neighbour'",
        "Sent from my telephone.|",
        "5;Silber7;Bauern|",
        "'x';tagVERSION 69|'Standard';Konfiguration|",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(endings); i++) {
        g_autofree char *text = g_strconcat(harbour_town, endings[i], NULL);
        assert_unreadable(text_file(text), REPORT_ERROR_DAMAGED, ", line 1");
    }
    const char *items =
        "|REGION 0 0|'Ebene';Terrain|EINHEIT 1|1;Partei|2;Anzahl|GEGENSTAENDE|1;Steinkreis|1;Stein";
    g_autofree char *all_there = g_strconcat("2;Anzahl Personen", items, NULL);
    g_autofree char *one_missing = g_strconcat("3;Anzahl Personen", items, NULL);
    world_unref(world_of_file(report_file(US, 1, all_there)));
    assert_unreadable(report_file(US, 1, one_missing), REPORT_ERROR_DAMAGED, "cut off");
    assert_unreadable(file_of("VERSION 69\n\0\0\0\n", 15), REPORT_ERROR_DAMAGED, "line 2");
    assert_unreadable(report_file(US, 901, ""), REPORT_ERROR_DAMAGED, "before any region");
    assert_unreadable(edited("|", "\r"), REPORT_ERROR_NO_REPORT, "CR alone");
    assert_unreadable(text_file(""), REPORT_ERROR_NO_REPORT, "no computer report");
    assert_unreadable(text_file("ERESSEA 1 'secret'|"), REPORT_ERROR_NO_REPORT, "VERSION");
    assert_unreadable("no-such-file.cr", REPORT_ERROR_UNREADABLE, "No such file");
}

static void test_limits(void)
{
    assert_unreadable(edited("REGION 1 0", "REGION 1000001 0"), REPORT_ERROR_LIMIT, "1000000");
    assert_unreadable(edited("REGION 1 0", "REGION 1 -99999999999999999999999"), REPORT_ERROR_LIMIT,
                      "1000000");
    assert_unreadable(edited("900;Runde", "1000001;Runde"), REPORT_ERROR_LIMIT, "Turns end");
    g_autoptr(GString) planes = g_string_new(NULL);
    for (int plane = 0; plane <= REPORT_PLANES_MAX; plane++)
        g_string_append_printf(planes, "REGION 0 0 %d|'Nebel';Terrain|", plane);
    assert_unreadable(report_file(US, 1, planes->str), REPORT_ERROR_LIMIT, "planes");
    g_autofree char *name = g_strnfill(REPORT_LINE_MAX, 'x');
    assert_unreadable(edited("Gull", name), REPORT_ERROR_LIMIT, "longer than");

    name[REPORT_LINE_MAX / 8] = '\0';
    g_autoptr(World) world = world_of_file(edited("Gull", name));
    g_assert_true(g_str_equal(world_find_ship(world, 40)->name, name));

    const char *huge = text_file(harbour_town);
    g_autoptr(GFile) file = g_file_new_for_path(huge);
    g_autoptr(GFileIOStream) stream = g_file_open_readwrite(file, NULL, NULL);
    g_assert_true(g_seekable_truncate(G_SEEKABLE(stream), REPORT_UNPACKED_MAX + 1, NULL, NULL));
    assert_unreadable(huge, REPORT_ERROR_LIMIT, "MiB of text");

    g_autoptr(GString) regions = g_string_new(NULL);
    for (int i = 0; i <= REPORT_REGIONS_MAX; i++)
        g_string_append(regions, "REGION 0 0|");
    assert_unreadable(report_file(US, 901, regions->str), REPORT_ERROR_LIMIT, "regions");
}

static void test_unknown_names(void)
{
    const char *path = report_file(US, 1, "REGION 0 0|'Lagune';Terrain|SCHIFF 5|'Dschunke';Typ|");
    g_autoptr(Atlas) atlas = atlas_of(NULL);
    g_autoptr(GPtrArray) results = atlas_import(atlas, (const char *[]){path, NULL}, NULL);
    const GPtrArray *notices = ((ImportResult *)results->pdata[0])->notices;
    g_assert_cmpuint(notices->len, ==, 2);
    assert_contains((const char *)notices->pdata[0], "Lagune");
    assert_contains((const char *)notices->pdata[1], "Dschunke");

    g_autoptr(World) world = world_of(atlas, ID_NONE);
    g_assert_cmpint(region_at(world, 0, 0)->terrain->kind, ==, TERRAIN_FORBIDDEN);
    g_assert_null(world_find_ship(world, 5)->type);
    g_autoptr(GPtrArray) on_opening = atlas_world_notices(world);
    g_assert_cmpuint(on_opening->len, ==, 2);
}

static void assert_keeps_secrets(const char *path)
{
    g_assert_true(file_holds(path, "@RESERVIERE 1 Silber"));
    g_assert_false(file_holds(path, "sesame"));
    g_assert_false(file_holds(path, "example.org"));
}

static void test_secrets(void)
{
    g_autoptr(Atlas) atlas = atlas_of(
        client_file(
            US, 1,
            "'sesame';Passwort|'me@example.org';email|'Us (me@example.org)';Parteiname|"
            "REGION 0 0|'Ebene';Terrain|SIGN 1|'ask a.b@mail.example.org.';text|EINHEIT 1|"
            "1;Partei|1;Anzahl|COMMANDS|'passw \\'sesame2\\''|'EMAIL you@example.org'|"
            "'STIRB \\'sesame2\\''|'@quit sesame2'|'; ERESSEA 1 \\'sesame2\\''|'ARBEITE ; sesame'|"
            "'// it is sesame'|'// PASSWORT sesam\\'e'|'@RESERVIERE 1 Silber'|"
            "'BOTSCHAFT REGION \\'write to me@example.org\\''|"),
        NULL);
    g_autofree char *exported = scratch_path("export.cr");
    g_assert_true(atlas_export(atlas, ID_NONE, MAP_ALL, exported, NULL));
    assert_keeps_secrets(atlas_path(atlas));
    assert_keeps_secrets(exported);
    g_autoptr(World) world = world_of(atlas, ID_NONE);
    g_assert_cmpuint(world->orders->len, ==, 10);
}

static void test_secrets_in_scripts_and_names(void)
{
    static const char *const secret[] = {
        "// #next { PASSW neu777 }",
        "// Kennwort: neu777",
        "// #after 2 { pas neu777 }",
        "// script Runde 9 PA neu777",
        "// stirb neu777",
        "// later: ERESSEA abc neu777",
        "ARBEITE ; pass neu777",
        "DEFAULT \\'PASS neu777\\'",
        "BOTSCHAFT PARTEI abc \\'Mein Passwort: neu777\\'",
        "BOTSCHAFT REGION \\'sesame öffnet\\'",
        "@BOTSCHAFT REGION \\'an hafen@example.org\\'",
    };
    static const char *const harmless[] = {
        "// Partei abc ist ein Feind",
        "// über den Pass laufen",
        "// warte... oder nicht",
        "BENENNE REGION \\'Pass Nord\\'",
    };
    g_autoptr(GString) body = g_string_new(
        "'sesame';Parteiname|'sesame';Passwort|REGION 0 0|'Ebene';Terrain|SIGN 1|"
        "'Password: neu777';text|EINHEIT 1|'Open sesame';Name|1;Partei|1;Anzahl|COMMANDS|");
    for (size_t i = 0; i < G_N_ELEMENTS(secret); i++)
        g_string_append_printf(body, "'%s'|", secret[i]);
    for (size_t i = 0; i < G_N_ELEMENTS(harmless); i++)
        g_string_append_printf(body, "'%s'|", harmless[i]);
    g_autoptr(Atlas) atlas = atlas_of(report_file(US, 1, body->str), NULL);
    g_assert_false(file_holds(atlas_path(atlas), "neu777") ||
                   file_holds(atlas_path(atlas), "sesame"));
    g_autoptr(World) world = world_of(atlas, ID_NONE);
    g_assert_cmpuint(world->orders->len, ==, G_N_ELEMENTS(secret) + G_N_ELEMENTS(harmless));
    for (guint i = 0; i < world->orders->len; i++) {
        g_test_message("%s", (char *)world->orders->pdata[i]);
        g_assert_true(order_is_masked(world->orders->pdata[i]) == (i < G_N_ELEMENTS(secret)));
    }
}

static const char annotated_map[] =
    "ISLAND 4|'Nordland';name|1;bookmark|HOTSPOT 1|'Fishing';name|'2 0 0';coord|"
    "REGION 0 0|1;id|'Home';Name|'Ebene';Terrain|'4';Insel|SIGN 1|'Keep out';text|"
    "REGION 1 0|2;id|'Wald';Terrain|4;Insel|1;bookmark|'Timber';bookmarkname|"
    "REGION -1 0|3;id|'wrap';visibility|REGION 2 0|3;id|'Ozean';Terrain|"
    "REGION 0 5|'Berge';Terrain|'Südland';Insel|";

static void test_annotations(void)
{
    g_autoptr(World) world = world_of_file(client_file(US, 5, annotated_map));
    g_assert_cmpuint(world->regions->len, ==, 4);
    g_assert_cmpuint(world->islands->len, ==, 2);
    g_assert_cmpstr(world->islands->pdata[region_at(world, 0, 5)->island], ==, "Südland");
    g_assert_cmpstr(world->islands->pdata[region_at(world, 1, 0)->island], ==, "Nordland");
    g_assert_cmpint(region_at(world, 2, 0)->island, ==, UNREPORTED);
    g_assert_cmpint(world->neighbours[0][DIRECTION_W], ==, 2);

    static const char *const texts[] = {"Keep out", "Nordland", "Timber", "Fishing"};
    g_assert_cmpuint(world->marks->len, ==, G_N_ELEMENTS(texts));
    for (guint i = 0; i < world->marks->len; i++)
        g_assert_cmpstr(g_array_index(world->marks, Mark, i).text, ==, texts[i]);
}

static void test_export(void)
{
    const char *files[] = {client_file(US, 5, annotated_map), edited("761324692", "1")};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autoptr(Atlas) atlas = atlas_of(files[i], NULL);
        g_autofree char *path = scratch_path("export.cr");
        g_assert_true(atlas_export(atlas, ID_NONE, MAP_ALL, path, NULL));
        g_assert_false(atlas_export(atlas, ID_NONE, MAP_ALL, atlas_path(atlas), NULL));
        g_autoptr(World) original = world_of(atlas, ID_NONE);
        g_autoptr(World) exported = world_of_file(path);
        assert_same_world(original, exported);
    }
}

static void test_export_tells_old_from_new(void)
{
    g_autoptr(Atlas) atlas = atlas_of(report_file(US, 1, "REGION 0 0|'Ebene';Terrain|"),
                                      report_file(US, 5, "REGION 9 0|'Ebene';Terrain|"), NULL);
    g_autofree char *path = scratch_path("export.cr");
    g_assert_true(atlas_export(atlas, ID_NONE, MAP_ALL, path, NULL));
    g_autoptr(World) world = world_of_file(path);
    g_assert_cmpint(region_at(world, 0, 0)->turn, ==, 1);
    g_assert_cmpint(region_at(world, 9, 0)->turn, ==, 5);
}

static void test_two_in_one_file(void)
{
    g_autoptr(GString) next = g_string_new(harbour_town);
    g_string_replace(next, "900;Runde", "901;Runde", 1);
    g_autofree char *both = g_strconcat(next->str, "\xEF\xBB\xBF", harbour_town, NULL);
    g_autoptr(Atlas) together = atlas_of(text_file(both), NULL);
    g_autoptr(Atlas) apart = atlas_of(text_file(harbour_town), text_file(next->str), NULL);
    assert_same_atlas(together, apart);
}

static void test_bare_map(void)
{
    g_autoptr(World) world = world_of_file(
        text_file("VERSION 42|REGION -30000 0|'Ebene';Terrain|REGION 30000 0|'Wald';Terrain"));
    g_assert_null(world->game);
    g_assert_cmpint(world->faction, ==, ID_NONE);
    g_assert_cmpint(world->turn, ==, 0);
    g_assert_cmpuint(world->regions->len, ==, 2);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/report/region", test_region);
    g_test_add_func("/report/faction", test_faction);
    g_test_add_func("/report/units", test_units);
    g_test_add_func("/report/ordinary-oddities", test_ordinary_oddities);
    g_test_add_func("/report/encodings", test_encodings);
    g_test_add_func("/report/packed", test_packed);
    g_test_add_func("/report/damage", test_damage);
    g_test_add_func("/report/limits", test_limits);
    g_test_add_func("/report/unknown-names", test_unknown_names);
    g_test_add_func("/report/secrets", test_secrets);
    g_test_add_func("/report/secrets-in-scripts-and-names", test_secrets_in_scripts_and_names);
    g_test_add_func("/report/annotations", test_annotations);
    g_test_add_func("/report/export", test_export);
    g_test_add_func("/report/export-of-old-regions", test_export_tells_old_from_new);
    g_test_add_func("/report/two-in-one-file", test_two_in_one_file);
    g_test_add_func("/report/bare-map", test_bare_map);
    return g_test_run();
}
