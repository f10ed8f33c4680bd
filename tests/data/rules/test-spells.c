/* From a report's sentence about a spell to the route. The sentences are those of the server's
 * messages, and what they do comes from its move.c and kernel/ship.c. */
#include "tests/data/atlas/fixture.h"
#include "tests/engine/journeys.h"

enum {
    TURN = 900,
    UNIT = 20,
};

typedef struct {
    const char *row;    /* from west to east: . sea, p plain, g glacier; P a plain under `spell` */
    const char *race;   /* of two people at the western end */
    const char *ship;   /* its tags, if they sail one */
    const char *spell;  /* on the regions that are marked, else on the ship, else on the unit */
    const char *course; /* to the eastern end, or NULL if there is none */
    bool assumed;
} Case;

static void append_travellers(GString *text, const Case *given, const char *effects)
{
    if (given->ship)
        g_string_append_printf(text, "SCHIFF 1|'Boot';Typ|%d;Kapitaen|%s%s", UNIT, given->ship,
                               effects);
    g_string_append_printf(text, "EINHEIT %d|%d;Partei|2;Anzahl|'%s';Typ|2000;weight|%s", UNIT, US,
                           given->race, given->ship ? "1;Schiff|TALENTE|180 3;Segeln|" : effects);
}

static const char *report_of(const Case *given)
{
    g_autofree char *effects = g_strdup_printf("EFFECTS|'%s (1x)'|", given->spell);
    g_autoptr(GString) text = g_string_new(NULL);
    for (int x = 0; given->row[x]; x++) {
        char kind = given->row[x];
        const char *land = kind == 'g' ? "Gletscher" : "Ebene";
        g_string_append_printf(text, "REGION %d 0|'%s';Terrain|%s", x, kind == '.' ? "Ozean" : land,
                               kind == 'P' ? effects : "");
        if (x == 0)
            append_travellers(text, given, strchr(given->row, 'P') ? "" : effects);
    }
    return report_file(US, TURN, text->str);
}

static void assert_cases(const Case *cases, size_t count)
{
    for (const Case *given = cases; given < cases + count; given++) {
        g_test_message("%s in %s", given->spell, given->row);
        g_autoptr(World) world = world_of_file(report_of(given));
        g_autoptr(Request) request = request_for(UNIT, AT((int)strlen(given->row) - 1, 0));
        if (!given->course) {
            g_assert_cmpint(weeks_for(world, request), ==, 0);
            continue;
        }
        g_autoptr(Route) route = route_for(world, request);
        assert_course(route, given->course);
        assert_simulates(world, request, route);
        g_assert_cmpint((route->assumptions & ASSUMED_SPELL) != 0, ==, given->assumed);
    }
}

static const char lasting_wind[] = "Die Möwe (1) ist mit gutem Wind gesegnet.";
static const char fading_wind[] =
    "The Gull (1) is blessed with favourable winds, but the spell is starting to wear thin.";

/* A boat has a range of 2. The report warns once the wind has fewer than three weeks left. */
static void test_winds(void)
{
    static const char sun_sail[] = "Die Winde scheinen dieses Schiff besonders zu begünstigen.";
    static const Case cases[] = {
        {"..............", "Menschen", "3;speed|", lasting_wind, "E E E|E E E|E E E|E E|E E|",
         true},
        {"........", "Menschen", "3;speed|", fading_wind, "E E E|E E|E E|", true},
        {"........", "Menschen", "", fading_wind, "E E E|E E|E E|", true},
        {".......", "Menschen", "", sun_sail, "E E E|E E E|", false},
    };
    assert_cases(cases, G_N_ELEMENTS(cases));
}

static void test_storms_return_after_the_wind(void)
{
    g_autoptr(World) world =
        world_of_file(report_of(&(Case){"........", "Menschen", "", fading_wind, NULL, true}));
    g_autoptr(Request) request = request_for(UNIT, AT(7, 0));
    g_autoptr(Route) route = route_for(world, request);
    g_assert_cmpfloat(route_leg(route, 0)->storm_chance, ==, 0);
    /* Turn 901 is in month 5, which has 80, so 5 × 80 / 2 = 200 in 10,000 for each of two steps. */
    g_assert_cmpfloat_with_epsilon(route_leg(route, 1)->storm_chance, 1 - 0.98 * 0.98, 1e-12);
    /* Should the wind hold, only a PAUSE keeps the ship to its plan. */
    g_assert_true(route_leg(route, 1)->needs_pause);
}

/* It lasts two weeks at most, and the first is over when a report shows it. */
static void test_airship(void)
{
    static const char spell[] = "Kräftige Stürme haben dieses Schiff in die Luft gehoben.";
    static const Case cases[] = {
        {"ppp..", "Menschen", "2;speed|", spell, "E E|E E|", true},
        {"pppp.", "Menschen", "2;speed|", spell, NULL, true},
        /* Who comes down from the air lies on no shore, unlike one who sails in later. */
        {"..p.", "Menschen", "2;speed|", spell, "E E|E|", true},
        {"...p.", "Menschen", "2;speed|", spell, NULL, true},
        {".g.", "Insekten", "2;speed|", spell, "E E|", true},
    };
    assert_cases(cases, G_N_ELEMENTS(cases));
}

static void test_warmth(void)
{
    static const char spell[] = "2 Personen von Volk (k) fühlen sich vor Kälte geschützt.";
    static const Case cases[] = {
        {"pgp", "Insekten", NULL, spell, "E|E|", true},
        {"ppg", "Insekten", NULL, spell, NULL, true},
        {"pg", "Insekten", NULL, "1 member of Swarm (k) is protected from the cold.", "E|", true},
    };
    assert_cases(cases, G_N_ELEMENTS(cases));
}

/* The points grow by the share of the people on whom it lies. */
static void test_haste(void)
{
    static const Case cases[] = {
        {"ppppppp", "Menschen", NULL, "2 Personen von Bund 7 (k) sind noch 2 Wochen beschleunigt.",
         "E E|E E|E|E|", false},
        {"pppp", "Menschen", NULL, "1 member of Band (k) is accelerated for 1 more week.", "E E|E|",
         false},
    };
    assert_cases(cases, G_N_ELEMENTS(cases));
}

static void test_magic_roads(void)
{
    static const char spell[] = "Die Straßen sind erstaunlich trocken und gut begehbar.";
    static const Case cases[] = {
        {"pPp", "Menschen", NULL, spell, "E E|", true},
        {"pPpPp", "Menschen", NULL, "Die Straßen sind erstaunlich trocken und gut begehbar, doch",
         "E E|E|E|", true},
        {"pPpPpPp", "Menschen", NULL, spell, "E E|E E|E|E|", true},
        {"pPpPp", "Menschen", NULL, "The roads are extremely dry and well-kept.", "E E|E E|", true},
        {"pPpPp", "Menschen", NULL, "The roads are extremely dry and well-kept, but", "E E|E|E|",
         true},
    };
    assert_cases(cases, G_N_ELEMENTS(cases));

    g_autoptr(World) world = world_of_file(report_of(&cases[1]));
    g_autoptr(Request) request = request_for(UNIT, AT(4, 0));
    g_autoptr(Route) route = route_for(world, request);
    g_assert_true(route_leg(route, 1)->needs_pause);

    g_autoptr(Atlas) atlas = atlas_of(report_of(&cases[0]), NULL);
    import(atlas, report_file(US, TURN + 2, "REGION 0 0|'Ebene';Terrain|"));
    g_autoptr(World) later = world_of(atlas, US);
    g_assert_false(region_at(later, 1, 0)->magic_roads);
}

static void test_holy_ground(void)
{
    static const char spell[] = "Untote schrecken vor dieser Region zurück.";
    static const Case cases[] = {
        {"pP", "Menschen", NULL, spell, "E|", false},
        {"pP", "Skelette", NULL, spell, NULL, false},
        {"Pp", "Skelette", NULL, spell, "E|", false},
        {".P", "Ghoule", "2;speed|", spell, NULL, false},
    };
    assert_cases(cases, G_N_ELEMENTS(cases));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/spells/winds", test_winds);
    g_test_add_func("/spells/storms-return-after-the-wind", test_storms_return_after_the_wind);
    g_test_add_func("/spells/airship", test_airship);
    g_test_add_func("/spells/warmth", test_warmth);
    g_test_add_func("/spells/haste", test_haste);
    g_test_add_func("/spells/magic-roads", test_magic_roads);
    g_test_add_func("/spells/holy-ground", test_holy_ground);
    return g_test_run();
}
