/* An atlas that the first release wrote; format-1/make tells how. */
#include "data/atlas/transaction.h"
#include "data/plans/body.h"
#include "tests/data/atlas/fixture.h"

#include <glib/gstdio.h>
#include <jansson.h>

static const char *copy_released(const char *name)
{
    g_autofree char *path = g_build_filename(g_getenv("LOTSE_FORMAT_1"), name, NULL);
    return copy_of(path);
}

static int format_of(const char *path)
{
    g_autoptr(GBytes) bytes = contents_of(path);
    return ((const char *)g_bytes_get_data(bytes, NULL))[63];
}

static json_t *parse_lines(char *text)
{
    g_autofree char *list = g_strdup_printf("[%s]", g_strdelimit(g_strchomp(text), "\n", ','));
    return json_loads(list, 0, NULL);
}

static void assert_plans_as_released(const char *path)
{
    g_autofree char *released = read_file(copy_released("plans.json"));
    g_auto(CliRun) run = cli_run("plans", path, "--json", NULL);
    json_auto_t *expected = parse_lines(released);
    json_auto_t *plans = parse_lines(run.out);
    g_assert_cmpuint(json_array_size(plans), ==, 9);
    static const char *const members[] = {"unit",  "to",    "state", "weeks",
                                          "steps", "fleet", "as_if", "lap_start"};
    for (size_t i = 0; i < json_array_size(plans); i++) {
        for (size_t m = 0; m < G_N_ELEMENTS(members); m++) {
            json_t *is = json_object_get(json_array_get(plans, i), members[m]);
            json_t *was = json_object_get(json_array_get(expected, i), members[m]);
            g_assert_true(is == was || json_equal(is, was));
        }
    }
}

static Plan *plan_of(Atlas *atlas, const char *unit)
{
    Id id = ID_NONE;
    g_assert_true(id_parse(unit, &id));
    g_autoptr(Transaction) transaction = transaction_begin(atlas, TRANSACTION_READ);
    g_autoptr(sqlite3_stmt) row = transaction_query(
        transaction, "SELECT body FROM plan WHERE body ->> '$.request.unit' = ?", "i", id);
    g_assert_true(transaction_step(transaction, row));
    /* What is read must also last through being written anew. */
    g_autoptr(Plan) plan = plan_of_body(column_text(row, 0), &(Frame){0});
    g_autofree char *body = body_of_plan(plan, &(Frame){0});
    return plan_of_body(body, &(Frame){0});
}

static void assert_requests(Atlas *atlas)
{
    g_autoptr(Plan) careful = plan_of(atlas, "dg77");
    g_assert_cmpint(careful->request->modes[condition_find("coast")], ==, MODE_PREFER);
    g_assert_cmpint(careful->request->prices[condition_find("coast")], ==, 30);
    g_assert_cmpint(g_array_index(careful->request->avoid, Coord, 0).y, ==, -3);
    g_autoptr(Plan) round = plan_of(atlas, "2s8");
    g_assert_cmpint(round->request->trip, ==, TRIP_ROUND);
    g_assert_cmpuint(round->request->stops->len, ==, 2);
    g_assert_cmpint(g_array_index(round->request->stops, Stop, 0).wait_weeks, ==, 2);
    g_autoptr(Plan) loop = plan_of(atlas, "47ro");
    g_assert_cmpint(loop->request->target_wait_weeks, ==, 2);
    g_assert_cmpint(loop->request->home_wait_weeks, ==, 1);
    g_assert_cmpint(loop->request->adjustments.range, ==, 4);
    g_assert_cmpint(loop->request->adjustments.load, ==, 123400);
    g_autoptr(Plan) march = plan_of(atlas, "8cr4");
    g_assert_cmpstr(id_text(g_array_index(march->request->marchers, Id, 0)).text, ==, "bghp");
    g_assert_true(route_leg(march->route, march->route->legs->len - 1)->marching);
    g_autoptr(Plan) gamble = plan_of(atlas, "jqgL");
    const RouteStep *last = route_step(gamble->route, gamble->route->steps->len - 1);
    g_assert_true(last->uncharted && last->to.x == 30);
    g_autoptr(Plan) member = plan_of(atlas, "5kg");
    g_assert_true(member->terms.max_per_region == 1 && member->terms.arrive_together);
}

static void assert_whole(const char *path)
{
    g_autoptr(Atlas) atlas = atlas_open(path, NULL);
    g_autoptr(World) world = world_of(atlas, ID_NONE);
    g_autoptr(World) report = world_of_file(copy_released("1201.cr.gz"));
    g_assert_cmpuint(world->regions->len, ==, report->regions->len);
    g_assert_cmpuint(world->orders->len, ==, report->orders->len);
    g_assert_cmpuint(world->rulings->len, ==, 4);
    GHashTable *marks = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < world->marks->len; i++)
        g_hash_table_add(marks, (char *)g_array_index(world->marks, Mark, i).text);
    g_assert_true(g_hash_table_contains(marks, "Home") &&
                  g_hash_table_contains(marks, "Eskvik’s quay"));
    g_hash_table_unref(marks);
    assert_requests(atlas);
    assert_plans_as_released(path);
    g_auto(CliRun) names = cli_run("plans", path, "--names", NULL);
    g_assert_cmpstr(names.out, ==, "Grüne Runde\n");
}

static void test_reading_changes_nothing(void)
{
    const char *path = copy_released("released.atlas");
    g_autoptr(GBytes) before = contents_of(path);
    assert_whole(path);
    g_auto(CliRun) orders = cli_run("orders", path, "--dry-run", NULL);
    assert_contains(orders.err, "EINHEIT dg77");
    g_assert_cmpint(g_chmod(path, 0400), ==, 0);
    assert_whole(path);
    g_autoptr(GBytes) after = contents_of(path);
    g_assert_true(g_bytes_equal(before, after));
    g_assert_cmpint(g_chmod(path, 0600), ==, 0);
}

static void test_writing_migrates(void)
{
    const char *path = copy_released("released.atlas");
    g_autoptr(Atlas) reader = atlas_open(path, NULL);
    world_unref(world_of(reader, ID_NONE));
    g_assert_true(file_holds(path, "sesame"));
    g_auto(CliRun) removal = cli_run("remove", path, "1200.cr", NULL);
    g_assert_cmpint(removal.status, ==, 0);
    g_assert_cmpint(format_of(path), ==, 2);
    g_assert_false(file_holds(path, "sesame"));
    assert_whole(path);

    g_autoptr(GPtrArray) reports = atlas_list_reports(reader, NULL);
    g_assert_cmpuint(reports->len, ==, 1);
    g_auto(CliRun) use = cli_run("plans", path, "--use=Grüne Runde", "--unit=5kg", "--json", NULL);
    assert_contains(use.out, "\"to\":[-4,0]");
}

static void test_known_report_is_read_anew(void)
{
    const char *path = copy_released("released.atlas");
    const char *report = copy_released("1201.cr.gz");
    g_auto(CliRun) first = cli_run("import", path, report, NULL);
    assert_contains(first.out, "imported");
    g_auto(CliRun) second = cli_run("import", path, report, NULL);
    assert_contains(second.out, "already");
    assert_whole(path);

    g_autoptr(Atlas) atlas = atlas_open(path, NULL);
    g_autoptr(GPtrArray) reports = atlas_list_reports(atlas, NULL);
    g_assert_cmpuint(reports->len, ==, 2);
    g_assert_cmpint(((AtlasReport *)reports->pdata[1])->number, ==, 2);
    g_autoptr(Atlas) fresh = atlas_of(report, NULL);
    const char *sql = "SELECT checksum FROM report WHERE turn = 1201";
    g_autoptr(Transaction) renewed = transaction_begin(atlas, TRANSACTION_READ);
    g_autoptr(Transaction) expected = transaction_begin(fresh, TRANSACTION_READ);
    g_assert_cmpint(transaction_run(renewed, sql, ""), ==, transaction_run(expected, sql, ""));
    g_clear_pointer(&renewed, transaction_free);
    /* The older report is stored as its difference from the one that has changed. */
    g_assert_true(atlas_remove_report(atlas, 2, NULL));
}

static void test_killed(void)
{
    const char *report = report_file(US, 1202, "REGION 0 0|'Wesefors';Name|'Ebene';Terrain|");
    for (gulong delay = 0; delay < 30000; delay = 2 * delay + 500) {
        const char *path = copy_released("released.atlas");
        kill_while_writing(path, report, delay);
        assert_plans_as_released(path);
    }
}

static void test_damaged_bodies(void)
{
    g_autoptr(Atlas) atlas = atlas_open(copy_released("released.atlas"), NULL);
    g_autoptr(Plan) plan = plan_of(atlas, "2s8");
    g_autofree char *body = body_of_plan(plan, &(Frame){0});
    static const char *const edits[][2] = {
        {"\"trip\":1", "\"trip\":7"},        {"\"halts\":true", "\"halts\":1"},
        {"\"course\":\"", "\"course\":\"0"}, {"\"legs\"", "\"lags\""},
        {"\"to\":[", "\"to\":[[],"},         {"{", ""},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(edits); i++) {
        g_autoptr(GString) edited = g_string_new(body);
        g_assert_cmpuint(g_string_replace(edited, edits[i][0], edits[i][1], 1), ==, 1);
        g_assert_null(plan_of_body(edited->str, &(Frame){0}));
    }
    g_autoptr(Request) bare =
        request_of_body("{\"request\":{\"to\":[1,2],\"later\":3}}", &(Frame){0});
    g_assert_cmpint(bare->modes[condition_find("danger")], ==, MODE_PREFER);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/migration/reading-changes-nothing", test_reading_changes_nothing);
    g_test_add_func("/migration/writing-migrates", test_writing_migrates);
    g_test_add_func("/migration/known-report-is-read-anew", test_known_report_is_read_anew);
    g_test_add_func("/migration/killed", test_killed);
    g_test_add_func("/migration/damaged-bodies", test_damaged_bodies);
    return g_test_run();
}
