/* The window's models and the command line do the same, each to an atlas of its own. */
#include "ui/model/workspace.h"

#include "data/plans/body.h"
#include "tests/support/outside.h"
#include "tests/ui/widgets/samples.h"

#include <sqlite3.h>

enum {
    N_SHIPS = 6,
    N_TARGETS = 3,
    N_SEEDS = 3,
    N_OPERATIONS = 25,
};

typedef struct {
    Workspace *workspace;
    char *atlas; /* the command line's */
    int32_t turn;
    GRand *dice;
    Id ships[N_SHIPS];
    Coord targets[N_TARGETS];
} Game;

static void settle(const Game *game)
{
    while (!lotse_session_is_idle(game->workspace->session))
        g_main_context_iteration(NULL, TRUE);
}

/* Runs lotse-cli on its atlas with up to three options, and returns the output. */
static char *ask(const Game *game, const char *command, const char *a, const char *b, const char *c)
{
    g_auto(CliRun) run = cli_run(command, game->atlas, a, b, c, NULL);
    if (run.status > 1)
        g_error("%s %s: %s", command, a, run.err);
    return g_steal_pointer(&run.out);
}

static void tell(const Game *game, const char *command, const char *a, const char *b, const char *c)
{
    g_free(ask(game, command, a, b, c));
}

/* Nobody has moved in the next report, so all who should have are off course. */
static void next_turn(Game *game)
{
    g_autofree char *report = write_report(game->turn++);
    lotse_importer_open(game->workspace->importer, (const char *[]){report, NULL}, NULL);
    settle(game);
    tell(game, "import", report, NULL, NULL);
    tell(game, "plans", NULL, NULL, NULL);
}

static void set_up(Game *game, gconstpointer seed)
{
    *game = (Game){workspace_new(NULL), scratch_path("cli.atlas"), FIRST_TURN,
                   .dice = g_rand_new_with_seed(GPOINTER_TO_UINT(seed))};
    next_turn(game);
    World *world = workspace_world(game->workspace);
    g_autoptr(Planner) planner = planner_new(world);
    int n = 0;
    for (guint i = 0; i < world->ships->len && n < N_SHIPS; i++) {
        const Unit *captain = world_find_unit(world, world_ship_at(world, i)->captain);
        g_autoptr(Plan) plan = captain && world_is_ours(world, captain)
                                   ? plan_voyage(planner, captain->id, 2 + n % N_TARGETS)
                                   : NULL;
        if (plan) {
            game->targets[n % N_TARGETS] = plan->request->to;
            game->ships[n++] = captain->id;
        }
    }
    g_assert_cmpint(n, ==, N_SHIPS);
}

static void tear_down(Game *game, G_GNUC_UNUSED gconstpointer seed)
{
    workspace_free(game->workspace);
    while (g_main_context_iteration(NULL, FALSE))
        continue;
    g_rand_free(game->dice);
    g_free(game->atlas);
}

static const char *window_atlas(const Game *game)
{
    return atlas_path(game->workspace->session->loaded->atlas);
}

/* Every stored plan, as text. */
static char *dump(const Game *game, const char *path)
{
    g_autoptr(Atlas) atlas = atlas_open(path, NULL);
    const World *world = workspace_world(game->workspace);
    g_autoptr(GPtrArray) plans = plan_store_load(atlas, world, NULL, NULL);
    Frame frame = frame_of_world(world);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < plans->len; i++) {
        g_autofree char *body = body_of_plan(plans->pdata[i], &frame);
        g_string_append_printf(text, "%s\n", body);
    }
    return g_string_free(text, FALSE);
}

static void assert_agreement(const Game *game)
{
    settle(game);
    g_autofree char *of_window = dump(game, window_atlas(game));
    g_autofree char *of_cli = dump(game, game->atlas);
    g_assert_cmpstr(of_window, ==, of_cli);

    /* What the window shows has followed its edits without reading the atlas again. */
    const LoadedAtlas *loaded = game->workspace->session->loaded;
    g_autoptr(Book) book = book_new(loaded->atlas, loaded->world);
    g_assert_true(book_review(book, REVIEW_LOOK, NULL));
    const GPtrArray *shown = game->workspace->book->review->statuses;
    g_assert_cmpuint(shown->len, ==, book->review->statuses->len);
    for (guint i = 0; i < shown->len; i++) {
        const PlanStatus *seen = shown->pdata[i], *stored = book->review->statuses->pdata[i];
        g_assert_cmpint(seen->state, ==, stored->state);
        g_assert_true(routes_agree(seen->plan->route, stored->plan->route));
    }
}

static GArray *units_of(const Id *ids, guint count)
{
    return g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(Id)), ids, count);
}

static char *unit_option(Id unit)
{
    return g_strconcat("--unit=", id_text(unit).text, NULL);
}

static void keep_route(const Game *game, Id unit, Coord to)
{
    const Workspace *workspace = game->workspace;
    lotse_draft_reset(workspace->draft);
    DraftState *state = lotse_draft_begin(workspace->draft);
    draft_state_choose_unit(state, unit);
    draft_state_set_target(state, to);
    lotse_draft_commit(workspace->draft);
    settle(game);
    g_autoptr(GPtrArray) plans = plan_array_new();
    if (lotse_navigator_has_new_plan(workspace->navigator))
        g_ptr_array_add(plans, lotse_navigator_make_plan(workspace->navigator));
    lotse_plan_book_keep(workspace->book, plans);

    g_autofree char *who = unit_option(unit);
    g_autofree char *where = g_strdup_printf("--to=%d,%d", to.x, to.y);
    tell(game, "route", who, where, "--save");
}

static void remove_plan(const Game *game, Id unit)
{
    g_autoptr(GArray) units = units_of(&unit, 1);
    g_autofree char *who = unit_option(unit);
    if (lotse_plan_book_find(game->workspace->book, unit))
        tell(game, "plans", "--remove", who, NULL);
    lotse_plan_book_remove(game->workspace->book, units);
    settle(game);
}

static const struct {
    FleetTerms terms;
    const char *option;
} fleet_kinds[] = {
    {{.max_per_region = 1}, "--max-per-region=1"},
    {{.sail_together = true}, "--sail-together"},
    {{.arrive_together = true}, "--arrive=together"},
    {{0}, NULL},
};

static void keep_fleet(const Game *game, const Id pair[2], Coord to, int kind)
{
    LotseFleetDraft *fleet = game->workspace->fleet_draft;
    g_autoptr(GString) lines = g_string_new(NULL);
    for (int i = 0; i < 2; i++) {
        remove_plan(game, pair[i]); /* the window would take over its conditions */
        g_string_append_printf(lines, "--unit=%s --to=%d,%d\n", id_text(pair[i]).text, to.x, to.y);
    }
    g_autoptr(GArray) units = units_of(pair, 2);
    g_autoptr(Request) model = request_new();
    lotse_fleet_draft_gather(fleet, units, model);
    lotse_fleet_draft_set_terms(fleet, &fleet_kinds[kind].terms);
    lotse_fleet_draft_set_target(fleet, to);
    settle(game);
    g_autoptr(GPtrArray) plans = fleet->state.routes ? lotse_fleet_draft_make_plans(fleet) : NULL;
    if (plans)
        lotse_plan_book_keep(game->workspace->book, plans);

    g_autofree char *path = scratch_file("fleet.txt", lines->str);
    g_autofree char *batch = g_strconcat("--batch=", path, NULL);
    tell(game, "fleet", batch, "--save", fleet_kinds[kind].option);
}

/* For all plans if the unit has none. */
static void replan(const Game *game, Id unit, ReplanReason reason, Mode mode)
{
    bool has_plan = lotse_plan_book_find(game->workspace->book, unit) != NULL;
    g_autoptr(GArray) units = has_plan ? units_of(&unit, 1) : NULL;
    lotse_plan_book_replan(game->workspace->book,
                           (Replan){reason, units, condition_find("coast"), .mode = mode});
    g_autofree char *who = has_plan ? unit_option(unit) : NULL;
    g_autofree char *setting = g_strconcat("--set=coast=", mode_key(mode), NULL);
    tell(game, "plans", reason == REPLAN_REPAIR ? "--repair" : setting, who, NULL);
}

static void adopt(const Game *game)
{
    const GPtrArray *standing = game->workspace->book->standing;
    g_assert_cmpuint(standing->len, >, 0);
    const Route *route = standing->pdata[g_rand_int(game->dice) % standing->len];
    g_autoptr(GArray) units = units_of(&route->unit, 1);
    lotse_plan_book_adopt(game->workspace->book, units);
    g_autofree char *who = unit_option(route->unit);
    tell(game, "plans", "--adopt", who, NULL);
}

/* The calls of the export dialog. Later exports differ unless both keep the same ledger. */
static void export_orders(const Game *game, ExportStyle style)
{
    Book *book = game->workspace->book->book;
    g_autoptr(Export) export = book_export(book, NULL, NULL, (ExportOptions){.style = style}, NULL);
    g_assert_true(book_write_export(book, export, NULL, NULL));
    g_assert_null(export->warning);
    g_autofree char *orders =
        ask(game, "orders", style == EXPORT_WEEKLY ? "--style=weekly" : NULL, NULL, NULL);
    gsize size = 0;
    const char *bytes = g_bytes_get_data(export->change->after, &size);
    g_autofree char *of_window = g_strndup(bytes, size);
    g_assert_cmpstr(of_window, ==, orders);
}

static void test_random_operations(Game *game, G_GNUC_UNUSED gconstpointer seed)
{
    for (int i = 0; i < N_OPERATIONS; i++) {
        const Id *ships = &game->ships[g_rand_int_range(game->dice, 0, N_SHIPS - 1)];
        Coord to = game->targets[g_rand_int_range(game->dice, 0, N_TARGETS)];
        int variant = g_rand_int_range(game->dice, 0, G_N_ELEMENTS(fleet_kinds));
        int operation = g_rand_int_range(game->dice, 0, 10);
        if (operation == 0)
            keep_route(game, ships[0], to);
        else if (operation <= 3)
            keep_fleet(game, ships, to, variant);
        else if (operation == 4)
            next_turn(game);
        else if (operation <= 6)
            replan(game, variant < 2 ? ID_NONE : ships[0], REPLAN_REPAIR, MODE_OFF);
        else if (operation == 7)
            replan(game, ships[0], REPLAN_CONDITION, (Mode)MIN(variant, MODE_STRICT));
        else if (operation == 8)
            remove_plan(game, ships[0]);
        else
            adopt(game);
        assert_agreement(game);
        if (i % 3 == 2) {
            export_orders(game, variant % 2 ? EXPORT_WEEKLY : EXPORT_ROUTE);
            assert_agreement(game);
        }
    }
}

/* Two fleets that keep apart, and are off course. */
static void upset_two_fleets(Game *game)
{
    keep_fleet(game, &game->ships[0], game->targets[2], 0);
    keep_fleet(game, &game->ships[2], game->targets[2], 0);
    next_turn(game);
    g_assert_cmpuint(game->workspace->book->review->statuses->len, ==, 4);
}

static const Route *remaining(const Game *game, int ship)
{
    return lotse_plan_book_find(game->workspace->book, game->ships[ship])->remaining;
}

static void test_repair_keeps_fleets_apart(Game *game, G_GNUC_UNUSED gconstpointer seed)
{
    upset_two_fleets(game);
    replan(game, ID_NONE, REPLAN_REPAIR, MODE_OFF);
    assert_agreement(game);
    for (int first = 0; first < 4; first++) {
        for (int second = 0; second < first; second++) {
            const Route *a = remaining(game, first), *b = remaining(game, second);
            for (guint week = 0; week + 1 < MIN(a->legs->len, b->legs->len); week++) {
                Coord end = route_leg(a, week)->end;
                g_assert_true(coord_equal(end, a->start) ||
                              !coord_equal(end, route_leg(b, week)->end));
            }
        }
    }
}

static void test_repair_stores_what_is_shown(Game *game, G_GNUC_UNUSED gconstpointer seed)
{
    upset_two_fleets(game);
    g_autoptr(GPtrArray) shown = g_ptr_array_new_with_free_func((GDestroyNotify)route_unref);
    for (int ship = 0; ship < 4; ship++) {
        workspace_draft_unit(game->workspace, game->ships[ship]);
        settle(game);
        g_ptr_array_add(shown, route_ref(lotse_navigator_get_route(game->workspace->navigator)));
    }
    replan(game, ID_NONE, REPLAN_REPAIR, MODE_OFF);
    settle(game);
    for (int ship = 0; ship < 4; ship++)
        g_assert_true(routes_agree(shown->pdata[ship], remaining(game, ship)));
}

static void test_fleet_without_terms(Game *game, G_GNUC_UNUSED gconstpointer seed)
{
    keep_fleet(game, game->ships, game->targets[0], G_N_ELEMENTS(fleet_kinds) - 1);
    assert_agreement(game);
    g_autofree char *plans = ask(game, "plans", "--json", NULL, NULL);
    assert_contains(plans, "on course");
    g_assert_null(strstr(plans, "\"fleet\""));
}

static void test_same_marchers(Game *game, G_GNUC_UNUSED gconstpointer seed)
{
    const Workspace *workspace = game->workspace;
    const World *world = workspace_world(workspace);
    for (guint i = 0; workspace_request(workspace)->marchers->len == 0; i++) {
        g_assert_cmpuint(i, <, world->ships->len);
        const Unit *captain = world_find_unit(world, world_ship_at(world, i)->captain);
        if (captain && world_is_ours(world, captain)) {
            workspace_draft_unit(workspace, captain->id);
            workspace_set_marching(workspace, true);
        }
    }
    draft_state_set_target(lotse_draft_begin(workspace->draft), (Coord){25, -4, 0});
    lotse_draft_commit(workspace->draft);
    settle(game);
    g_autoptr(GPtrArray) plans = plan_array_new();
    g_ptr_array_add(plans, lotse_navigator_make_plan(workspace->navigator));
    lotse_plan_book_keep(workspace->book, plans);

    g_autofree char *who = unit_option(workspace_request(workspace)->unit);
    g_auto(CliRun) run =
        cli_run("route", game->atlas, who, "--march=passengers", "--to=25,-4", "--save", NULL);
    g_assert_cmpint(run.status, ==, 0);
    assert_agreement(game);
}

static void test_usual_ship(Game *game, G_GNUC_UNUSED gconstpointer seed)
{
    Coord at = game->targets[0];
    workspace_draft_from(game->workspace, at);
    g_autofree char *kind = g_strconcat("--as=", workspace_request(game->workspace)->kind, NULL);
    g_autofree char *from = g_strdup_printf("--from=%d,%d", at.x, at.y);
    g_autofree char *named = ask(game, "route", from, "--to=harbour", kind);
    g_autofree char *usual = ask(game, "route", from, "--to=harbour", NULL);
    assert_contains(usual, "arrives");
    g_assert_cmpstr(usual, ==, named);
}

static void run_sql(const char *path, const char *sql)
{
    sqlite3 *database = NULL;
    g_assert_cmpint(sqlite3_open(path, &database), ==, SQLITE_OK);
    g_assert_cmpint(sqlite3_exec(database, sql, NULL, NULL, NULL), ==, SQLITE_OK);
    sqlite3_close(database);
}

/* Any other export records that the ship has arrived. */
static void test_dry_run_writes_nothing(Game *game, G_GNUC_UNUSED gconstpointer seed)
{
    const World *world = workspace_world(game->workspace);
    g_autoptr(Planner) planner = planner_new(workspace_world(game->workspace));
    g_autoptr(Plan) plan = plan_voyage(planner, game->ships[0], 1);
    /* By this plan, it has come to where it lies. */
    plan->route->first_turn--;
    g_array_index(plan->route->legs, Leg, 0).end = plan->route->start;
    g_autoptr(Atlas) atlas = atlas_open(game->atlas, NULL);
    g_autoptr(GPtrArray) plans = g_ptr_array_new();
    g_ptr_array_add(plans, plan);
    g_assert_true(plan_store_save(atlas, world, plans, NULL, NULL));

    atlas_changed_elsewhere(atlas);
    tell(game, "orders", "--dry-run", NULL, NULL);
    g_assert_false(atlas_changed_elsewhere(atlas));
    tell(game, "orders", NULL, NULL, NULL);
    g_assert_true(atlas_changed_elsewhere(atlas));
}

static void count(int *times)
{
    (*times)++;
}

static void test_failed_save(Game *game, G_GNUC_UNUSED gconstpointer seed)
{
    int failures = 0, successes = 0;
    const Workspace *workspace = game->workspace;
    g_signal_connect_swapped(workspace->session, "failed", G_CALLBACK(count), &failures);
    g_signal_connect_swapped(workspace->session, "told", G_CALLBACK(count), &successes);
    g_signal_connect_swapped(workspace->book, "saved", G_CALLBACK(count), &successes);
    run_sql(window_atlas(game), "DROP TABLE plan");
    /* Taken note of here, or the session may read the atlas anew and fail a second time. */
    g_assert_true(atlas_changed_elsewhere(workspace->session->loaded->atlas));
    keep_route(game, game->ships[0], game->targets[0]);
    settle(game);
    g_assert_cmpint(failures, ==, 1);
    g_assert_cmpint(successes, ==, 0);
    g_assert_null(lotse_plan_book_find(workspace->book, game->ships[0]));
    g_assert_true(lotse_navigator_has_new_plan(workspace->navigator));
}

static void test_damaged_plan(Game *game, G_GNUC_UNUSED gconstpointer seed)
{
    static const char *const damage = "UPDATE plan SET body = '{'";
    keep_route(game, game->ships[0], game->targets[0]);
    settle(game);
    run_sql(game->atlas, damage);
    run_sql(window_atlas(game), damage);
    next_turn(game);
    keep_route(game, game->ships[1], game->targets[1]);
    assert_agreement(game);

    g_autofree char *plans = ask(game, "plans", "--json", NULL, NULL);
    assert_contains(plans, "damaged");
    assert_contains(plans, "on course");
    g_auto(CliRun) orders = cli_run("orders", game->atlas, NULL);
    g_assert_cmpint(orders.status, ==, 1);
    assert_contains(orders.err, "is damaged");
    assert_contains(orders.out, "ROUTE");
    g_autofree char *who = unit_option(game->ships[0]);
    g_autofree char *rest = ask(game, "plans", "--remove", who, NULL);
    g_assert_null(strstr(rest, "damaged"));

    g_assert_cmpuint(game->workspace->book->review->damaged->len, ==, 1);
    remove_plan(game, game->ships[0]);
    g_assert_cmpuint(game->workspace->book->review->damaged->len, ==, 0);
    assert_agreement(game);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    static const struct {
        const char *path;
        void (*run)(Game *game, gconstpointer seed);
    } tests[] = {
        {"/book/repair-keeps-fleets-apart", test_repair_keeps_fleets_apart},
        {"/book/repair-stores-what-is-shown", test_repair_stores_what_is_shown},
        {"/book/fleet-without-terms", test_fleet_without_terms},
        {"/book/same-marchers", test_same_marchers},
        {"/book/usual-ship", test_usual_ship},
        {"/book/dry-run-writes-nothing", test_dry_run_writes_nothing},
        {"/book/failed-save", test_failed_save},
        {"/book/damaged-plan", test_damaged_plan},
    };
    for (guint i = 0; i < G_N_ELEMENTS(tests); i++)
        g_test_add(tests[i].path, Game, NULL, set_up, tests[i].run, tear_down);
    for (guint seed = 1; seed <= N_SEEDS; seed++) {
        g_autofree char *path = g_strdup_printf("/book/random-operations/%u", seed);
        g_test_add(path, Game, GUINT_TO_POINTER(seed), set_up, test_random_operations, tear_down);
    }
    return g_test_run();
}
