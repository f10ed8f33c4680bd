/* What the player does while the models are still at work. No job comes back between two calls to
 * settle(), so each test's order of events is certain. */
#include "ui/model/workspace.h"

#include "tests/support/outside.h"
#include "tests/ui/widgets/samples.h"

enum {
    VOYAGE_WEEKS = 3,
    N_SHIPS = 3,
};

typedef struct {
    Workspace *workspace;
    Plan *plans[N_SHIPS]; /* not saved yet */
} Fixture;

static void settle(const Workspace *workspace)
{
    while (!lotse_session_is_idle(workspace->session))
        g_main_context_iteration(NULL, TRUE);
}

static void open_path(const Workspace *workspace, const char *path)
{
    lotse_importer_open(workspace->importer, (const char *[]){path, NULL}, NULL);
}

static void open_report(const Workspace *workspace, int32_t turns_later)
{
    g_autofree char *path = write_report(FIRST_TURN + turns_later);
    open_path(workspace, path);
}

static char *shown_atlas(const Workspace *workspace)
{
    return g_strdup(atlas_path(workspace->session->loaded->atlas));
}

static void set_up(Fixture *fixture, G_GNUC_UNUSED gconstpointer data)
{
    fixture->workspace = workspace_new(NULL);
    open_report(fixture->workspace, 0);
    settle(fixture->workspace);
    World *world = workspace_world(fixture->workspace);
    g_autoptr(Planner) planner = planner_new(world);
    int n = 0;
    for (guint i = 0; i < world->units->len && n < N_SHIPS; i++) {
        const Unit *unit = world_unit_at(world, i);
        if (world_is_ours(world, unit) && ship_commanded_by(world, unit) &&
            (fixture->plans[n] = plan_voyage(planner, unit->id, VOYAGE_WEEKS)))
            n++;
    }
    g_assert_cmpint(n, ==, N_SHIPS);
}

static void tear_down(Fixture *fixture, G_GNUC_UNUSED gconstpointer data)
{
    for (int i = 0; i < N_SHIPS; i++)
        plan_unref(fixture->plans[i]);
    workspace_free(fixture->workspace);
    while (g_main_context_iteration(NULL, FALSE))
        continue;
}

static Id unit_of(const Fixture *fixture, int ship)
{
    return fixture->plans[ship]->request->unit;
}

static GArray *only(Id unit)
{
    return g_array_append_val(g_array_new(FALSE, FALSE, sizeof(Id)), unit);
}

static const PlanStatus *status_of(const Fixture *fixture, int ship)
{
    g_assert_false(lotse_plan_book_is_stale(fixture->workspace->book, unit_of(fixture, ship)));
    return lotse_plan_book_find(fixture->workspace->book, unit_of(fixture, ship));
}

static void keep(const Fixture *fixture, Plan *plan)
{
    g_autoptr(GPtrArray) plans = g_ptr_array_new();
    g_ptr_array_add(plans, plan);
    lotse_plan_book_save(fixture->workspace->book, plans);
}

static void keep_all(const Fixture *fixture)
{
    for (int i = 0; i < N_SHIPS; i++)
        keep(fixture, fixture->plans[i]);
}

static void remove_plan(const Fixture *fixture, int ship)
{
    g_autoptr(GArray) units = only(unit_of(fixture, ship));
    lotse_plan_book_remove(fixture->workspace->book, units);
}

static void assert_atlas_has_all(const Fixture *fixture, const char *atlas)
{
    open_path(fixture->workspace, atlas);
    settle(fixture->workspace);
    for (int i = 0; i < N_SHIPS; i++)
        g_assert_nonnull(status_of(fixture, i));
}

static void prefer_coast(const Fixture *fixture)
{
    Replan replan = {REPLAN_CONDITION, .condition = condition_find("coast"), .mode = MODE_PREFER};
    lotse_plan_book_replan(fixture->workspace->book, replan);
}

static void test_removal_follows_save(Fixture *fixture, G_GNUC_UNUSED gconstpointer data)
{
    keep_all(fixture);
    settle(fixture->workspace);
    keep_all(fixture);
    remove_plan(fixture, 1);
    settle(fixture->workspace);
    g_assert_null(status_of(fixture, 1));
    g_assert_nonnull(status_of(fixture, 2));
}

static void test_saves_outlast_the_world(Fixture *fixture, G_GNUC_UNUSED gconstpointer data)
{
    g_autofree char *atlas = shown_atlas(fixture->workspace);
    lotse_importer_open_example(fixture->workspace->importer);
    keep_all(fixture);
    settle(fixture->workspace);
    g_assert_cmpuint(fixture->workspace->book->review->statuses->len, ==, 0);
    assert_atlas_has_all(fixture, atlas);
}

static void test_closing_during_work(Fixture *fixture, G_GNUC_UNUSED gconstpointer data)
{
    g_autofree char *atlas = shown_atlas(fixture->workspace);
    keep(fixture, fixture->plans[0]);
    settle(fixture->workspace);
    prefer_coast(fixture);
    workspace_draft_unit(fixture->workspace, unit_of(fixture, 1));
    open_report(fixture->workspace, 1);
    open_report(fixture->workspace, 2);
    keep_all(fixture);
    workspace_free(fixture->workspace);
    fixture->workspace = workspace_new(NULL);
    assert_atlas_has_all(fixture, atlas);
}

static void test_edits_beat_a_revision(Fixture *fixture, G_GNUC_UNUSED gconstpointer data)
{
    g_autoptr(Planner) planner = planner_new(workspace_world(fixture->workspace));
    g_autoptr(Plan) shorter = plan_voyage(planner, unit_of(fixture, 1), 1);
    keep_all(fixture);
    settle(fixture->workspace);
    prefer_coast(fixture);
    remove_plan(fixture, 0);
    keep(fixture, shorter);
    settle(fixture->workspace);
    g_assert_null(status_of(fixture, 0));
    g_assert_true(coord_equal(status_of(fixture, 1)->request->to, shorter->request->to));
    g_assert_cmpint(status_of(fixture, 2)->request->modes[condition_find("coast")], ==,
                    MODE_PREFER);
}

static void test_revision_spares_edits(Fixture *fixture, G_GNUC_UNUSED gconstpointer data)
{
    keep_all(fixture);
    settle(fixture->workspace);
    remove_plan(fixture, 0);
    prefer_coast(fixture);
    settle(fixture->workspace);
    g_assert_null(status_of(fixture, 0));
}

static void test_revision_outlasts_an_amendment(Fixture *fixture, G_GNUC_UNUSED gconstpointer data)
{
    LotseSession *session = fixture->workspace->session;
    keep_all(fixture);
    settle(fixture->workspace);
    prefer_coast(fixture);
    Atlas *atlas = session->loaded->atlas;
    lotse_session_show(session, loaded_atlas_new(atlas, ID_NONE, NULL, NULL, NULL));
    g_assert_true(lotse_plan_book_is_stale(fixture->workspace->book, unit_of(fixture, 0)));
    settle(fixture->workspace);
    for (int i = 0; i < N_SHIPS; i++)
        g_assert_cmpint(status_of(fixture, i)->request->modes[condition_find("coast")], ==,
                        MODE_PREFER);
}

static void test_report_joins_the_opening_atlas(Fixture *fixture, G_GNUC_UNUSED gconstpointer data)
{
    g_autofree char *atlas = shown_atlas(fixture->workspace);
    workspace_free(fixture->workspace);
    fixture->workspace = workspace_new(NULL);
    open_path(fixture->workspace, atlas);
    open_report(fixture->workspace, 1);
    settle(fixture->workspace);
    g_assert_false(fixture->workspace->importer->busy);
    g_assert_cmpuint(fixture->workspace->session->loaded->reports->len, ==, 2);
}

/* Two ships of ours whose best routes end the first week in one region: the first one's plan, and
 * the other's unit. */
static Plan *find_rivals(World *world, Id *rival)
{
    g_autoptr(Planner) planner = planner_new(world);
    for (guint i = 0; i < world->ships->len; i++) {
        const Unit *captain = world_find_unit(world, world_ship_at(world, i)->captain);
        g_autoptr(Plan) plan = captain && world_is_ours(world, captain)
                                   ? plan_voyage(planner, captain->id, VOYAGE_WEEKS)
                                   : NULL;
        for (guint j = 0; plan && j < i; j++) {
            g_autoptr(Request) request = request_copy(plan->request);
            request->unit = *rival = world_ship_at(world, j)->captain;
            g_autoptr(Route) route = planner_route(planner, request, NULL, NULL);
            if (route && coord_equal(route_leg(route, 0)->end, route_leg(plan->route, 0)->end))
                return g_steal_pointer(&plan);
        }
    }
    g_assert_not_reached();
}

/* A bookmark loads the world anew, and for a moment the book knows no plans. */
static void test_fleet_keeps_clear_of_plans(Fixture *fixture, G_GNUC_UNUSED gconstpointer data)
{
    const Workspace *workspace = fixture->workspace;
    Id rival = ID_NONE;
    g_autoptr(Plan) plan = find_rivals(workspace_world(workspace), &rival);
    g_autoptr(GArray) units = only(rival);
    keep(fixture, plan);
    settle(workspace);
    lotse_fleet_draft_gather(workspace->fleet_draft, units, plan->request);
    lotse_fleet_draft_set_terms(workspace->fleet_draft, &(FleetTerms){.max_per_region = 1});
    lotse_fleet_draft_set_target(workspace->fleet_draft, plan->request->to);
    lotse_session_bookmark(workspace->session, plan->request->to, "there");
    settle(workspace);
    const Route *route = workspace->fleet_draft->state.routes->pdata[0];
    g_assert_false(coord_equal(route_leg(route, 0)->end, route_leg(plan->route, 0)->end));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    static const struct {
        const char *path;
        void (*run)(Fixture *fixture, gconstpointer data);
    } tests[] = {
        {"/workspace/removal-follows-save", test_removal_follows_save},
        {"/workspace/saves-outlast-the-world", test_saves_outlast_the_world},
        {"/workspace/closing-during-work", test_closing_during_work},
        {"/workspace/edits-beat-a-revision", test_edits_beat_a_revision},
        {"/workspace/revision-spares-edits", test_revision_spares_edits},
        {"/workspace/revision-outlasts-an-amendment", test_revision_outlasts_an_amendment},
        {"/workspace/report-joins-the-opening-atlas", test_report_joins_the_opening_atlas},
        {"/workspace/fleet-keeps-clear-of-plans", test_fleet_keeps_clear_of_plans},
    };
    for (guint i = 0; i < G_N_ELEMENTS(tests); i++)
        g_test_add(tests[i].path, Fixture, NULL, set_up, tests[i].run, tear_down);
    return g_test_run();
}
