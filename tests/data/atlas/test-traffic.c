/* What ships have done, by the reports of an atlas. */
#include "data/atlas/traffic.h"
#include "tests/data/atlas/fixture.h"

#define SEA(place) "REGION " place "|'Ozean';Terrain|"
#define GULL "SCHIFF 361|'Gull';Name|'Boot';Typ|"
#define GULL_PASSES "DURCHSCHIFFUNG|'Gull (old) (a1)'|"

static const Wayfarer gull = {true, 361};

/* "turn: places" for each entry, with a mark where it goes on out of sight. */
static void assert_log(Atlas *atlas, Wayfarer who, const char *expected)
{
    g_autoptr(World) world = world_of(atlas, ID_NONE);
    g_autoptr(Logbook) logbook = atlas_logbook(atlas, world, who, NULL);
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < logbook->entries->len; i++) {
        const LogEntry *entry = logbook_entry(logbook, i);
        g_string_append_printf(text, "%d-%d:", entry->first_turn, entry->turn);
        for (guint k = 0; k < entry->way->len; k++) {
            g_autofree char *place = coord_to_string(g_array_index(entry->way, Coord, k));
            g_string_append_printf(text, " %s", place);
        }
        g_string_append(text, entry->arrived ? "; " : " ?; ");
    }
    g_assert_cmpstr(text->str, ==, expected);
}

static void test_track(void)
{
    const char *lies = SEA("3 0") GULL SEA("0 0");
    const char *sails = SEA("0 0") GULL "10;Schaden|" SEA("1 0") GULL_PASSES SEA("2 0")
        GULL_PASSES SEA("3 0") GULL_PASSES;
    const char *leaves = SEA("0 0") GULL_PASSES SEA("-1 0") GULL_PASSES;
    g_autoptr(Atlas) atlas = atlas_of(report_file(US, 12, sails), report_file(US, 10, lies),
                                      report_file(US, 13, leaves), report_file(US, 11, lies), NULL);
    assert_log(atlas, gull, "10-11: 3,0; 12-12: 3,0 2,0 1,0 0,0; 13-13: 0,0 -1,0 ?; ");
    assert_log(atlas, (Wayfarer){false, gull.id}, "");

    g_autoptr(World) world = world_of(atlas, ID_NONE);
    g_autoptr(Logbook) logbook = atlas_logbook(atlas, world, gull, NULL);
    g_assert_cmpstr(logbook->name, ==, "Gull (old)");
    g_assert_cmpint(logbook_entry(logbook, 1)->damage_percent, ==, 10);
    g_autoptr(Route) wake = logbook_wake(logbook, logbook_entry(logbook, 2), world);
    g_assert_cmpint(wake->start.x, ==, 3);
    g_assert_cmpint(route_weeks(wake), ==, 2);
    g_assert_cmpuint(wake->steps->len, ==, 4);

    g_assert_true(atlas_remove_report(atlas, 1, NULL));
    g_autoptr(Logbook) rest = atlas_logbook(atlas, world, gull, NULL);
    g_assert_cmpuint(rest->entries->len, ==, 2);
    g_assert_false(logbook_entry(rest, 1)->is_directed);
}

static void test_gap_is_not_drawn(void)
{
    g_autoptr(Atlas) atlas =
        atlas_of(report_file(US, 10,
                             SEA("0 0") GULL_PASSES SEA("1 0") GULL_PASSES SEA("4 0")
                                 GULL_PASSES SEA("5 0") GULL),
                 NULL);
    assert_log(atlas, gull, "10-10: 0,0 1,0 4,0 5,0; ");
    g_autoptr(World) world = world_of(atlas, ID_NONE);
    g_autoptr(Logbook) logbook = atlas_logbook(atlas, world, gull, NULL);
    g_autoptr(GPtrArray) routes = log_entry_routes(logbook_entry(logbook, 0), world);
    g_assert_cmpuint(routes->len, ==, 2);
    g_assert_cmpint(((Route *)routes->pdata[1])->start.x, ==, 4);
}

static void test_ally_sees_the_rest(void)
{
    g_autoptr(Atlas) atlas =
        atlas_of(report_file(US, 10, SEA("0 0") GULL_PASSES SEA("1 0") "77;id|" GULL_PASSES),
                 report_file(ALLY, 10, SEA("5 5") "77;id|" GULL_PASSES SEA("6 5") GULL), NULL);
    assert_log(atlas, gull, "10-10: 0,0 1,0 2,0; ");
}

static void test_who_came_by(void)
{
    g_autoptr(Atlas) atlas =
        atlas_of(report_file(US, 10, SEA("0 0") GULL),
                 report_file(US, 11,
                             SEA("0 0") "DURCHREISE|'Swimmer (b)'|'no id'|" SEA(
                                 "1 0") "EINHEIT 11|1;Anzahl|EINHEIT 12|1;Anzahl|"),
                 NULL);
    g_autoptr(World) world = world_of(atlas, ID_NONE);
    g_autoptr(GPtrArray) logbooks = atlas_logbooks_at(atlas, world, (Coord){0}, NULL);
    g_assert_cmpuint(logbooks->len, ==, 2);
    g_assert_cmpstr(((Logbook *)logbooks->pdata[0])->name, ==, "Swimmer");
    g_assert_cmpint(((Logbook *)logbooks->pdata[1])->who.id, ==, gull.id);
    assert_log(atlas, (Wayfarer){false, 11}, "11-11: 0,0 1,0; ");
}

static void test_importing_again_adds_passages(void)
{
    const char *before = report_file(US, 10, SEA("0 0") GULL);
    const char *after =
        report_file(US, 11, SEA("0 0") GULL_PASSES SEA("1 0") GULL_PASSES SEA("2 0") GULL);
    g_autoptr(Atlas) atlas = atlas_of(before, after, NULL);
    run_sql(atlas_path(atlas), "UPDATE report SET reader = 1; DELETE FROM traffic");
    assert_log(atlas, gull, "10-10: 0,0; 11-11: 0,0 2,0; ");
    import(atlas, after);
    assert_log(atlas, gull, "10-10: 0,0; 11-11: 0,0 1,0 2,0; ");
}

/* The server shows us every region that our own ships cross. */
static void test_recorded_voyages_are_unbroken(void)
{
    const char *first = recorded_file("cases/campaign/1216-lots.cr");
    if (!first)
        return;
    g_autoptr(Atlas) atlas = atlas_of(first, recorded_file("cases/campaign/1217-lots.cr"),
                                      recorded_file("cases/campaign/1218-lots.cr"), NULL);
    g_autoptr(World) world = world_of(atlas, ID_NONE);
    guint n_voyages = 0;
    for (guint i = 0; i < world->ships->len; i++) {
        const Ship *ship = world_ship_at(world, i);
        const Unit *captain = world_find_unit(world, ship->captain);
        if (!captain || !world_is_ours(world, captain))
            continue;
        g_autoptr(Logbook) logbook = atlas_logbook(atlas, world, (Wayfarer){true, ship->id}, NULL);
        for (guint k = 0; k < logbook->entries->len; k++) {
            const GArray *way = logbook_entry(logbook, k)->way;
            n_voyages += way->len > 2;
            for (const Coord *at = (Coord *)way->data + 1; at < (Coord *)way->data + way->len; at++)
                g_assert_cmpint(world_distance(world, at[-1], at[0]), ==, 1);
        }
    }
    g_assert_cmpuint(n_voyages, >, 10);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/traffic/track", test_track);
    g_test_add_func("/traffic/gap-is-not-drawn", test_gap_is_not_drawn);
    g_test_add_func("/traffic/ally-sees-the-rest", test_ally_sees_the_rest);
    g_test_add_func("/traffic/who-came-by", test_who_came_by);
    g_test_add_func("/traffic/importing-again-adds-passages", test_importing_again_adds_passages);
    g_test_add_func("/traffic/recorded-voyages", test_recorded_voyages_are_unbroken);
    return g_test_run();
}
