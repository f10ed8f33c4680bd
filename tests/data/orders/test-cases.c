/* Plans, exports and the check on reports that the game's server wrote. */
#include "data/orders/check.h"
#include "data/orders/load.h"
#include "data/orders/movement.h"
#include "data/orders/standing.h"
#include "data/plans/book.h"
#include "engine/travel/pace.h"
#include "engine/travel/simulate.h"
#include "engine/world/derive.h"
#include "tests/data/orders/voyage.h"
#include "tests/support/outside.h"

#include <string.h>

static const char *const worlds[] = {"e2-de", "e2-de-trolls", "e2-en-insects", "e3-de"};

static Planner *planner_of(Atlas *atlas)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(World) world = atlas_load_world(atlas, ID_NONE, NULL, &error);
    g_assert_no_error(error);
    return planner_new(world);
}

static Planner *open_case(const char *folder)
{
    g_auto(GStrv) reports = atlas_find_reports(folder, NULL);
    g_autoptr(Atlas) atlas = atlas_open_source(reports[0], NULL);
    return planner_of(atlas);
}

static Atlas *new_atlas(void)
{
    g_autofree char *path = scratch_path("campaign.atlas");
    return atlas_open_or_create(path, NULL);
}

static Planner *import(Atlas *atlas, const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autoptr(GPtrArray) results = atlas_import(atlas, (const char *const[]){path, NULL}, NULL);
    g_assert_no_error(((ImportResult *)results->pdata[0])->error);
    return planner_of(atlas);
}

/* The rows below the header, each a GStrv. */
static GPtrArray *read_table(const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autofree char *text = read_file(path);
    g_auto(GStrv) lines = g_strsplit(g_strchomp(text), "\n", -1);
    GPtrArray *rows = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    for (char **line = lines + 1; *line; line++)
        g_ptr_array_add(rows, g_strsplit(*line, "\t", -1));
    return rows;
}

static guint count_errors(Planner *planner, OrderFile *file)
{
    g_autoptr(OrderCheck) check = order_check(planner, file);
    guint errors = 0;
    for (guint i = 0; i < check->findings->len; i++) {
        /* Neither a template nor a file of its own is ready to send. */
        const Finding *finding = &g_array_index(check->findings, Finding, i);
        errors += finding->severity == SEVERITY_ERROR && finding->unit != ID_NONE;
    }
    return errors;
}

static void assert_exports_are_sound(Planner *planner, const GPtrArray *statuses, OrderFile *into)
{
    for (ExportStyle style = EXPORT_ROUTE; style <= EXPORT_WEEKLY; style++) {
        g_autoptr(Export) export =
            export_plans(planner_world(planner), statuses, into, (ExportOptions){.style = style});
        g_assert_cmpuint(export->n_exported, >, 10);
        g_autoptr(OrderFile) file = order_file_scan(export->change->after, planner_world(planner));
        g_assert_cmpuint(count_errors(planner, file), ==, 0);
    }
}

static Request *request_of(const char *unit, const char *target)
{
    Request *request = request_new();
    g_assert_true(id_parse(unit, &request->unit));
    g_assert_true(coord_parse(target, &request->to));
    request->modes[condition_find("danger")] = MODE_OFF;
    return request;
}

static void save_voyages(Atlas *atlas, Planner *planner, const GPtrArray *voyages)
{
    g_autoptr(GPtrArray) plans = plan_array_new();
    for (guint i = 0; i < voyages->len; i++) {
        char **row = voyages->pdata[i];
        g_autoptr(Request) request = request_of(row[0], row[1]);
        g_autoptr(Route) route = planner_route(planner, request, NULL, NULL);
        if (route)
            g_ptr_array_add(plans, plan_new(planner_world(planner), request, route));
    }
    g_assert_cmpuint(plans->len, ==, voyages->len);
    g_assert_true(plan_store_save(atlas, planner_world(planner), plans, NULL, NULL));
}

static const PlanStatus *status_of(const GPtrArray *statuses, const char *unit)
{
    for (guint i = 0; i < statuses->len; i++)
        if (strcmp(id_text(((PlanStatus *)statuses->pdata[i])->unit).text, unit) == 0)
            return statuses->pdata[i];
    g_assert_not_reached();
}

static void test_campaign(void)
{
    g_autofree char *folder = shared_path("cases/campaign");
    if (!folder)
        return;
    g_autoptr(Atlas) atlas = new_atlas();
    g_autoptr(GPtrArray) voyages = read_table(folder, "voyages.tsv");
    g_autoptr(Planner) first = import(atlas, folder, "1216-lots.cr");
    save_voyages(atlas, first, voyages);
    planner_free(import(atlas, folder, "1217-lots.cr"));
    g_autoptr(Planner) planner = import(atlas, folder, "1218-lots.cr");

    g_autoptr(Book) book = book_new(atlas, planner_world(planner));
    g_assert_true(book_review(book, REVIEW_RECORD, NULL));
    const GPtrArray *statuses = book->review->statuses;
    for (guint i = 0; i < voyages->len; i++) {
        char **row = voyages->pdata[i];
        const PlanStatus *status = status_of(statuses, row[0]);
        g_autofree char *planned = coord_to_string(route_leg(status->plan->route, 1)->end);
        g_assert_cmpint(status->state, ==,
                        strcmp(planned, row[3]) == 0 ? PLAN_ON_COURSE : PLAN_OFF_COURSE);
    }

    g_autoptr(GPtrArray) repairs = book_replan(book, &(Replan){.reason = REPLAN_REPAIR}, NULL);
    g_assert_nonnull(repairs);
    const GPtrArray *after = book->review->statuses;
    g_assert_cmpuint(after->len, ==, voyages->len);
    for (guint i = 0; i < voyages->len; i++) {
        char **row = voyages->pdata[i];
        g_autoptr(Request) request = request_of(row[0], row[1]);
        g_autoptr(Route) fresh = planner_route(planner, request, NULL, NULL);
        const PlanStatus *status = status_of(after, row[0]);
        g_assert_cmpint(status->remaining ? route_weeks(status->remaining) : 0, ==,
                        fresh ? route_weeks(fresh) : 0);
    }
    assert_exports_are_sound(planner, after, NULL);
}

/* Plans that are the ships' own ROUTEs must fare as those did on the server. */
static void test_campaign_adopted(void)
{
    g_autofree char *folder = shared_path("cases/campaign");
    if (!folder)
        return;
    g_autoptr(Atlas) atlas = new_atlas();
    g_autoptr(GPtrArray) voyages = read_table(folder, "voyages.tsv");
    planner_free(import(atlas, folder, "1216-lots.cr"));
    g_autoptr(Planner) before = import(atlas, folder, "1217-lots.cr");
    g_autoptr(Planner) after = import(atlas, folder, "1218-lots.cr");
    int sound = 0;
    for (guint i = 0; i < voyages->len; i++) {
        char **row = voyages->pdata[i];
        g_autoptr(Request) request = request_of(row[0], row[1]);
        if (strcmp(row[4], "on course") != 0)
            continue;
        g_autoptr(GError) error = NULL;
        const Unit *unit = world_find_unit(planner_world(before), request->unit);
        const char *order = standing_long_order(planner_world(before), NULL, unit);
        g_autoptr(Plan) plan = standing_route_adopt(before, unit, order, &error);
        g_assert_no_error(error);
        g_assert_true(coord_equal(plan->request->to, request->to));
        g_autoptr(PlanStatus) status = plan_assess(after, plan);
        g_assert_cmpint(status->state, ==, PLAN_ON_COURSE);
        sound++;
    }
    g_assert_cmpint(sound, >, 10);
}

/* Returns whether the order meets a refusal in its first week. */
static bool check_move(Planner *planner, char **row)
{
    const World *world = planner_world(planner);
    g_auto(GStrv) words = NULL;
    g_assert_true(g_shell_parse_argv(row[0], NULL, &words, NULL));
    Id id = ID_NONE;
    g_assert_true(id_parse(words[1], &id));
    g_autoptr(GByteArray) marks = g_byte_array_new();
    g_assert_true(movement_parse(words[3], world->locale, marks, NULL, NULL));
    Traveller traveller = traveller_of_unit(world, world_find_unit(world, id), NULL);
    bool refused =
        simulate_week(world, &traveller, 0, traveller.at, traveller.shore, marks).refusal;

    char *text = g_strdup_printf("%s %s\n%s\n", keyword_spelling(KEYWORD_UNIT, world->locale),
                                 words[1], words[3]);
    g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
    /* Thousands of forecasts of the whole faction would take long. */
    g_autoptr(GArray) regions = g_array_new(FALSE, FALSE, sizeof(RegionId));
    g_array_append_val(regions, world_find_unit(world, id)->region);
    g_autoptr(World) excerpt = world_excerpt(planner_world(planner), regions, NULL, NULL);
    g_autoptr(Planner) local = planner_new(excerpt);
    g_autoptr(OrderFile) file = order_file_scan(bytes, excerpt);
    g_autoptr(OrderCheck) check = order_check(local, file);
    bool reported = false;
    for (guint i = 0; i < check->findings->len; i++) {
        const Finding *finding = &g_array_index(check->findings, Finding, i);
        reported |= finding->week == 1 && finding->severity != SEVERITY_WARNING;
    }
    g_test_message("%s", row[0]);
    g_assert_cmpint(reported, ==, refused);
    g_autofree char *end = coord_to_string(
        check->routes->len > 0 ? route_leg(check->routes->pdata[0], 0)->end : traveller.at);
    g_assert_cmpstr(end, ==, row[1]);
    return refused;
}

static char *case_path(const char *name)
{
    g_autofree char *relative = g_build_filename("cases", name, NULL);
    return shared_path(relative);
}

static void test_moves(gconstpointer name)
{
    g_autofree char *folder = case_path(name);
    if (!folder)
        return;
    g_autoptr(Planner) planner = open_case(folder);
    g_autoptr(GPtrArray) moves = read_table(folder, "moves.tsv");
    int refused = 0;
    for (guint i = 0; i < moves->len; i++)
        refused += check_move(planner, moves->pdata[i]);
    g_assert_cmpint(refused, >, 10);
}

/* Sends every unit that can get there to the place of a unit a little further on. */
static GPtrArray *plan_everybody(Planner *planner)
{
    const World *world = planner_world(planner);
    g_autoptr(GPtrArray) plans = plan_array_new();
    for (guint i = 0; i + 1 < world->units->len; i++) {
        const Unit *unit = world_unit_at(world, i);
        const Ship *ship = world_find_ship(world, unit->ship);
        g_autoptr(Request) request = request_new();
        request->unit = unit->id;
        request->to =
            world_region(world, world_unit_at(world, MIN(i + 4, world->units->len - 1))->region)
                ->at;
        bool travels = world_is_ours(world, unit) && (!ship || ship->captain == unit->id);
        g_autoptr(Route) route = travels ? planner_route(planner, request, NULL, NULL) : NULL;
        if (route)
            g_ptr_array_add(plans, plan_new(world, request, route));
    }
    return plans_assess(planner, plans);
}

static void test_template(gconstpointer name)
{
    g_autofree char *folder = case_path(name);
    if (!folder)
        return;
    g_autoptr(Planner) planner = open_case(folder);
    g_autofree char *path = g_build_filename(folder, "template.txt", NULL);
    g_autoptr(OrderFile) template = order_file_load(path, planner_world(planner), NULL);
    g_autoptr(OrderCheck) check = order_check(planner, template);
    g_assert_cmpuint(template->units->len, >, 100);
    for (guint i = 0; i < check->findings->len; i++) {
        const Finding *finding = &g_array_index(check->findings, Finding, i);
        g_assert_true(finding->unit == ID_NONE || g_str_equal(finding->cause, "hunger"));
    }

    g_autoptr(GPtrArray) statuses = plan_everybody(planner);
    assert_exports_are_sound(planner, statuses, template);
    assert_exports_are_sound(planner, statuses, NULL);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/cases/campaign", test_campaign);
    g_test_add_func("/cases/campaign-adopted", test_campaign_adopted);
    for (size_t i = 0; i < G_N_ELEMENTS(worlds); i++) {
        g_autofree char *moves = g_strconcat("/cases/moves/", worlds[i], NULL);
        g_autofree char *template = g_strconcat("/cases/template/", worlds[i], NULL);
        g_test_add_data_func(moves, worlds[i], test_moves);
        g_test_add_data_func(template, worlds[i], test_template);
    }
    return g_test_run();
}
