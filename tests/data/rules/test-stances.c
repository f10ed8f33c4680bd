/* Who helps us: from our alliances, our messages, an ally's own report and the player's rulings. */
#include "tests/data/atlas/fixture.h"
#include "tests/engine/journeys.h"

enum {
    TURN = 900,
    CAPTAIN = 20,
    WALKER = 30,
};

#define WE_HELP "ALLIANZ 2|'Friends';Parteiname|16;Status|ALLIANZ 3|'Others';Parteiname|16;Status|"
#define DENIED "MESSAGE 1|107164846;type|1;ship|1 0 0;region|"
#define UNPAID "MESSAGE 1|200490536;type|1;ship|1 0 0;region|"
#define STOPPED "MESSAGE 1|735957290;type|30;unit|1 5 0;region|40;guard|"
#define HELD "MESSAGE 1|428515567;type|30;unit|1 5 0;region|40;guard|"
#define SAILED "MESSAGE 1|2026874001;type|2;ship|"
#define IN_HARBOUR "SCHIFF 2|'Karavelle';Typ|22;Kapitaen|"

/* A caravel lies before the harbour of `owner` in the mountains, and a walker beside a guard of
 * faction 2. `moored` is put into the harbour's region. */
static const char *week(int32_t turn, const char *head, Id owner, const char *moored)
{
    g_autofree char *text = g_strdup_printf(
        "%sREGION 0 0|'Ozean';Terrain|SCHIFF 1|'Karavelle';Typ|20;Kapitaen|"
        "EINHEIT 20|1;Partei|10;Anzahl|'Menschen';Typ|1;Schiff|7;gruppe|TALENTE|900 3;Segeln|"
        "REGION 1 0|77;id|'Berge';Terrain|BURG 5|'Hafen';Typ|25;Groesse|50;Besitzer|%s"
        "EINHEIT 50|%d;Partei|1;Anzahl|'Elfen';Typ|5;Burg|"
        "REGION 0 5|'Ebene';Terrain|EINHEIT 30|1;Partei|1;Anzahl|'Menschen';Typ|"
        "REGION 1 5|'Ebene';Terrain|EINHEIT 40|2;Partei|1;Anzahl|'Elfen';Typ|1;bewacht|"
        "REGION 2 5|'Ebene';Terrain|",
        head, moored, owner);
    return report_file(US, turn, text);
}

static bool lands(Atlas *atlas)
{
    g_autoptr(World) world = world_of(atlas, US);
    g_autoptr(Request) request = request_for(CAPTAIN, AT(1, 0));
    return weeks_for(world, request) > 0;
}

static bool passes(Atlas *atlas)
{
    g_autoptr(World) world = world_of(atlas, US);
    g_autoptr(Request) request = request_for(WALKER, AT(2, 5));
    request_set(request, "danger", MODE_STRICT);
    return weeks_for(world, request) > 0;
}

static void test_one_report(void)
{
    static const struct {
        const char *head, *moored;
        bool lands, passes;
    } cases[] = {
        {"", "", false, false},
        {WE_HELP, "", true, true},
        {"GRUPPE 8|" WE_HELP, "", true, true},
        {"ALLIANZ 2|9;Status|", "", false, false},
        {WE_HELP DENIED, "", false, false},
        {WE_HELP STOPPED, "", false, false},
        {WE_HELP HELD, "", false, false},
        {WE_HELP UNPAID, "", false, true},
        /* A friend's harbour would have left the ship on no shore. */
        {WE_HELP SAILED, IN_HARBOUR "5;Kueste|", false, false},
        {WE_HELP, IN_HARBOUR "5;Kueste|", true, true},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_test_message("case %zu", i);
        g_autoptr(Atlas) atlas = atlas_of(week(TURN, cases[i].head, ALLY, cases[i].moored), NULL);
        g_assert_cmpint(lands(atlas), ==, cases[i].lands);
        g_assert_cmpint(passes(atlas), ==, cases[i].passes);
    }
}

static void test_until_a_later_report_says_otherwise(void)
{
    const struct {
        const char *later;
        bool lands, passes;
    } cases[] = {
        {week(TURN + 9, WE_HELP, ALLY, ""), false, false},
        {week(TURN + 1, WE_HELP SAILED, ALLY, IN_HARBOUR), true, true},
        {week(TURN - 1, WE_HELP SAILED, ALLY, IN_HARBOUR), false, false},
        {week(TURN + 1, WE_HELP, 3, ""), true, false},
        {week(TURN + 1, WE_HELP, US, ""), true, false},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_test_message("case %zu", i);
        g_autoptr(Atlas) atlas =
            atlas_of(week(TURN, WE_HELP DENIED, ALLY, ""), cases[i].later, NULL);
        g_assert_cmpint(lands(atlas), ==, cases[i].lands);
        g_assert_cmpint(passes(atlas), ==, cases[i].passes);
    }
}

static void test_until_the_player_says_otherwise(void)
{
    const Ruling rulings[] = {{.kind = RULING_FRIEND, .faction = ALLY},
                              {.kind = RULING_HARBOUR_USABLE, .at = AT(1, 0)}};
    for (size_t i = 0; i < G_N_ELEMENTS(rulings); i++) {
        g_autoptr(Atlas) atlas = atlas_of(week(TURN, WE_HELP DENIED, ALLY, ""), NULL);
        g_autoptr(World) world = world_of(atlas, US);
        g_assert_true(atlas_set_ruling(atlas, world, &rulings[i], NULL));
        g_assert_true(lands(atlas));
        g_assert_cmpint(passes(atlas), ==, rulings[i].kind == RULING_FRIEND);
    }
}

static void test_their_own_report(void)
{
    static const struct {
        const char *ours, *theirs, *owner;
        bool lands, passes;
    } cases[] = {
        {WE_HELP, "", "", false, false},
        {"", "ALLIANZ 1|16;Status|", "", true, true},
        {WE_HELP DENIED, "ALLIANZ 1|16;Status|", "", true, true},
        /* It is the group of the owner that counts. */
        {WE_HELP, "ALLIANZ 1|16;Status|GRUPPE 4|", "4;gruppe|", false, true},
        {WE_HELP, "GRUPPE 4|ALLIANZ 1|16;Status|", "4;gruppe|", true, false},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_test_message("case %zu", i);
        g_autofree char *theirs = g_strdup_printf(
            "%sREGION 1 0|77;id|'Berge';Terrain|BURG 5|'Hafen';Typ|25;Groesse|50;Besitzer|"
            "EINHEIT 50|2;Partei|1;Anzahl|'Elfen';Typ|5;Burg|%s",
            cases[i].theirs, cases[i].owner);
        g_autoptr(Atlas) atlas = atlas_of(week(TURN, cases[i].ours, ALLY, ""),
                                          report_file(ALLY, TURN + 1, theirs), NULL);
        g_assert_cmpint(lands(atlas), ==, cases[i].lands);
        g_assert_cmpint(passes(atlas), ==, cases[i].passes);
    }
}

/* As atlases of format 1 hold it. */
static void test_guard_that_is_not_named(void)
{
    g_autoptr(Atlas) atlas = atlas_of(
        week(TURN, WE_HELP "MESSAGE 1|735957290;type|30;unit|1 5 0;region|", ALLY, ""), NULL);
    g_assert_false(passes(atlas));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/stances/one-report", test_one_report);
    g_test_add_func("/stances/later-report", test_until_a_later_report_says_otherwise);
    g_test_add_func("/stances/rulings", test_until_the_player_says_otherwise);
    g_test_add_func("/stances/their-own-report", test_their_own_report);
    g_test_add_func("/stances/unnamed-guard", test_guard_that_is_not_named);
    return g_test_run();
}
