/* Skills that hold for some weeks or in some places only. The levels follow get_modifier() in the
 * server's kernel/unit.c. */
#include "tests/data/atlas/fixture.h"
#include "tests/engine/journeys.h"

enum {
    TURN = 900,
    UNIT = 20,
};

typedef struct {
    /* From west to east: . sea, p plain, s swamp, m mountains; D a plain with sweet dreams, N one
     * with nightmares, ~ sea with nightmares. */
    const char *row;
    const char *race;
    const char *ship;   /* the type that it commands with ten people; NULL for one on land */
    const char *tags;   /* the rest of the unit, which stands at the western end */
    const char *course; /* to the eastern end, or NULL if there is none */
} Case;

static const char *region_text(char kind)
{
    switch (kind) {
    case '.':
        return "'Ozean';Terrain|";
    case 's':
        return "'Sumpf';Terrain|";
    case 'm':
        return "'Berge';Terrain|";
    case 'D':
        return "'Ebene';Terrain|EFFECTS|'The people in this region have sweet dreams. (1x)'|";
    case 'N':
        return "'Ebene';Terrain|EFFECTS|'Albträume plagen die Leute. (1x)'|";
    case '~':
        return "'Ozean';Terrain|EFFECTS|'Nightmares plague the population. (1x)'|";
    default:
        return "'Ebene';Terrain|";
    }
}

static World *world_for(const Case *given)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (int x = 0; given->row[x]; x++) {
        g_string_append_printf(text, "REGION %d 0|%s", x, region_text(given->row[x]));
        if (x == 0 && given->ship)
            g_string_append_printf(text, "SCHIFF 1|'%s';Typ|%d;Kapitaen|", given->ship, UNIT);
        if (x == 0)
            g_string_append_printf(text, "EINHEIT %d|%d;Partei|'%s';Typ|%s%s", UNIT, US,
                                   given->race, given->ship ? "10;Anzahl|1;Schiff|" : "1;Anzahl|",
                                   given->tags);
    }
    return world_of_file(report_file(US, TURN, text->str));
}

static Request *request_across(const Case *given)
{
    return request_for(UNIT, AT((int)strlen(given->row) - 1, 0));
}

static void assert_cases(const Case *cases, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        g_test_message("case %zu", i);
        g_autoptr(World) world = world_for(&cases[i]);
        g_autoptr(Request) request = request_across(&cases[i]);
        if (!cases[i].course) {
            g_assert_cmpint(weeks_for(world, request), ==, 0);
            continue;
        }
        g_autoptr(Route) route = route_for(world, request);
        assert_course(route, cases[i].course);
    }
}

static void test_hunger(void)
{
    static const Case cases[] = {
        {"pppppp", "Menschen", NULL, "1;hunger|TALENTE|30 0;Reiten|GEGENSTAENDE|1;Pferd|10;Silber|",
         "E|E E|E E|"},
        {"pppp", "Menschen", NULL, "1;hunger|TALENTE|30 0;Reiten|GEGENSTAENDE|1;Pferd|9;Silber|",
         "E|E|E|"},
        /* A troll who has learned one level still has none, and silver feeds no demon. */
        {"pppp", "Trolle", NULL, "1;hunger|TALENTE|30 0;Reiten|GEGENSTAENDE|1;Pferd|99;Silber|",
         "E|E|E|"},
        {"pppp", "Dämonen", NULL, "1;hunger|TALENTE|90 0;Reiten|GEGENSTAENDE|1;Pferd|99;Silber|",
         "E|E|E|"},
        /* Too weak to set out, they wait a week; but at sea the ship would drift. */
        {"ppp", "Menschen", NULL, "1;hunger|TALENTE|30 0;Reiten|GEGENSTAENDE|2;Pferd|99;Silber|",
         "|E E|"},
        {"p..p", "Menschen", "Karavelle", "1;hunger|TALENTE|900 2;Segeln|GEGENSTAENDE|900;Silber|",
         "|E E E|"},
        {"...p", "Menschen", "Karavelle", "1;hunger|TALENTE|900 2;Segeln|GEGENSTAENDE|900;Silber|",
         NULL},
    };
    assert_cases(cases, G_N_ELEMENTS(cases));
}

static void test_sweet_dreams(void)
{
    static const Case cases[] = {
        {"Dpppp", "Menschen", NULL, "TALENTE|30 2;Reiten|GEGENSTAENDE|4;Pferd|", "E E|E|E|"},
        /* The days show that the dreams are not ours; without days, they may be. */
        {"Dpppp", "Menschen", NULL, "TALENTE|90 2;Reiten|GEGENSTAENDE|4;Pferd|", "E E|E E|"},
        {"Dpppp", "Menschen", NULL, "TALENTE|2;Reiten|GEGENSTAENDE|4;Pferd|", "E E|E|E|"},
        {"Dpppp", "Zwerge", NULL, "TALENTE|180 2;Reiten|GEGENSTAENDE|4;Pferd|", "E E|E|E|"},
        {"D..p", "Menschen", "Karavelle", "TALENTE|300 3;Segeln|", "E E E|"},
        {"D.....p", "Menschen", "Karavelle", "TALENTE|300 3;Segeln|", NULL},
        {"D..", "Menschen", "Karavelle", "TALENTE|300 3;Segeln|", NULL},
        {"D...........p", "Menschen", "Drachenschiff", "TALENTE|3000 6;Segeln|",
         "E E E E E E|E E E E E|E|"},
    };
    assert_cases(cases, G_N_ELEMENTS(cases));
}

static void test_nightmares(void)
{
    static const Case cases[] = {
        {"Nppppp", "Menschen", NULL, "TALENTE|30 0;Reiten|GEGENSTAENDE|1;Pferd|", "E|E E|E E|"},
        /* Who must rest among them walks on. */
        {"pNNppp", "Menschen", NULL, "TALENTE|30 1;Reiten|GEGENSTAENDE|1;Pferd|", "E E|E|E E|"},
        {"pNNpp", "Menschen", NULL, "TALENTE|30 1;Reiten|GEGENSTAENDE|2;Pferd|", NULL},
        {"p....~...p", "Menschen", "Karavelle", "TALENTE|900 3;Segeln|", "E E E E|E E E E E|"},
    };
    assert_cases(cases, G_N_ELEMENTS(cases));
}

static void test_terrain_and_lent_levels(void)
{
    static const Case cases[] = {
        {"mppppp", "Insekten", NULL, "TALENTE|300 0;Reiten|GEGENSTAENDE|1;Pferd|", "E|E E|E E|"},
        {"mppp", "Insekten", NULL, "TALENTE|180 0;Reiten|GEGENSTAENDE|1;Pferd|", "E|E|E|"},
        {"s.....p", "Insekten", "Karavelle", "TALENTE|900 3;Segeln|", NULL},
        /* What a familiar adds fades with the distance. */
        {"ppppp", "Menschen", NULL, "TALENTE|30 2;Reiten|30 1;Magie|GEGENSTAENDE|4;Pferd|",
         "E E|E|E|"},
        /* Days that nothing explains count for less than the level. */
        {"ppppp", "Menschen", NULL, "TALENTE|30 2;Reiten|GEGENSTAENDE|4;Pferd|", "E E|E E|"},
    };
    assert_cases(cases, G_N_ELEMENTS(cases));
}

static void test_pause_where_a_level_more_would_run_on(void)
{
    static const Case given = {"pDpp", "Menschen", NULL,
                               "TALENTE|30 1;Reiten|GEGENSTAENDE|4;Pferd|", NULL};
    g_autoptr(World) world = world_for(&given);
    g_autoptr(Request) request = request_across(&given);
    g_autoptr(Route) route = route_for(world, request);
    assert_course(route, "E|E|E|");
    g_assert_true(route_leg(route, 1)->needs_pause);
}

static void test_allies_come_along(void)
{
#define ALLIES "EINHEIT 21|2;Partei|4;Anzahl|'Elfen';Typ|"
    static const Case cases[] = {
        {"ppp", "Menschen", NULL,
         "COMMANDS|'@TRANSPORTIERE L'|TALENTE|30 1;Reiten|GEGENSTAENDE|2;Pferd|" ALLIES, "E|E|"},
        {"ppp", "Menschen", NULL, "TALENTE|30 1;Reiten|GEGENSTAENDE|2;Pferd|" ALLIES, "E E|"},
        /* They are load, and no crew. */
        {"p.p", "Menschen", "Drachenschiff", "TALENTE|900 3;Segeln|" ALLIES "1;Schiff|", NULL},
        {"p.p", "Menschen", "Drachenschiff",
         "TALENTE|900 3;Segeln|" ALLIES "1;Schiff|TALENTE|2520 5;Segeln|", "E E|"},
    };
    assert_cases(cases, G_N_ELEMENTS(cases));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/skills/hunger", test_hunger);
    g_test_add_func("/skills/sweet-dreams", test_sweet_dreams);
    g_test_add_func("/skills/nightmares", test_nightmares);
    g_test_add_func("/skills/terrain-and-lent-levels", test_terrain_and_lent_levels);
    g_test_add_func("/skills/pause", test_pause_where_a_level_more_would_run_on);
    g_test_add_func("/skills/allies", test_allies_come_along);
    return g_test_run();
}
