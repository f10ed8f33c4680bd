/* How long each action keeps the window from answering, on a large world with many plans.
 * Takes a report, or makes one up. */
#include "tests/ui/widgets/driver.h"

#include "ui/model/transport-edits.h"
#include "ui/widgets/questions/question-menu.h"
#include "ui/widgets/widget-helpers.h"

#include <time.h>

enum {
    REGIONS = 100000,
    PLANS = 500,
    FLEET_SIZE = 100,
    ARMY_GROWTH = 10,
    VOYAGE_WEEKS = 6,
    QUIET_MS = 250, /* long enough for the last frame, and for changes that are announced late */
};

static const char *given_report;
static double busy_since, longest_stall;
static gint64 started;

/* In milliseconds. Processor time holds steady while others use the machine. */
static double thread_time(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static int timed_poll(GPollFD *descriptors, guint count, int timeout)
{
    longest_stall = MAX(longest_stall, thread_time() - busy_since);
    int ready = g_poll(descriptors, count, timeout);
    busy_since = thread_time();
    return ready;
}

static void begin(void)
{
    longest_stall = 0;
    busy_since = thread_time();
    started = g_get_monotonic_time();
}

static void end(Driver *driver, const char *action)
{
    driver_settle(driver);
    gint64 finished = g_get_monotonic_time();
    wait_until(g_get_monotonic_time() > finished + QUIET_MS * G_TIME_SPAN_MILLISECOND);
    driver_settle(driver);
    g_print("# %-28s longest stall %5.0f ms, done after %6.0f ms\n", action, longest_stall,
            (double)(finished - started) / G_TIME_SPAN_MILLISECOND);
}

#define MEASURE(action, statement)                                                                 \
    G_STMT_START                                                                                   \
    {                                                                                              \
        begin();                                                                                   \
        statement;                                                                                 \
        end(driver, action);                                                                       \
    }                                                                                              \
    G_STMT_END

static char *make_up_report(void)
{
    GeneratorOptions options = generator_example;
    options.regions = REGIONS;
    return write_generated_report(&options);
}

/* The same report a week later, in which nobody has moved and so every plan is off course. */
static char *write_next_turn(const char *path, int32_t turn)
{
    g_autofree char *text = read_file(path);
    g_autoptr(GString) next = g_string_new(text);
    g_autofree char *this_line = g_strdup_printf("\n%d;Runde", turn);
    g_autofree char *next_line = g_strdup_printf("\n%d;Runde", turn + 1);
    g_assert_cmpuint(g_string_replace(next, this_line, next_line, 1), ==, 1);
    return scratch_file("next.cr", next->str);
}

/* The last two ships stay without a plan, to be pointed at. */
static Traveller spare_ship(Driver *driver, guint number)
{
    g_autoptr(GArray) ships = driver_ships(driver);
    return g_array_index(ships, Traveller, ships->len - 1 - number);
}

/* Sends our other travellers as far as they come in some weeks. */
static GPtrArray *make_plans(Driver *driver)
{
    World *world = workspace_world(driver->workspace);
    const Coord spared[] = {spare_ship(driver, 0).at, spare_ship(driver, 1).at};
    g_autoptr(Planner) planner = planner_new(world);
    GPtrArray *plans = plan_array_new();
    for (guint i = 0; i < world->units->len && plans->len < PLANS; i++) {
        const Unit *unit = world_unit_at(world, i);
        Coord at = world_region(world, unit->region)->at;
        if (!world_is_ours(world, unit) || (unit->ship && !ship_commanded_by(world, unit)) ||
            coord_equal(at, spared[0]) || coord_equal(at, spared[1]))
            continue;
        Plan *plan = plan_voyage(planner, unit->id, VOYAGE_WEEKS);
        if (plan)
            g_ptr_array_add(plans, plan);
    }
    g_print("# %u regions, %u plans\n", world->regions->len, plans->len);
    return plans;
}

static void close_dialog(Driver *driver)
{
    GtkWindow *dialog = GTK_WINDOW(find_widget(GTK_TYPE_WINDOW));
    g_assert_true(dialog != GTK_WINDOW(driver->window));
    gtk_window_destroy(dialog);
}

static void save_as(Driver *driver, const char *action, const char *name)
{
    g_autofree char *path = scratch_path(name);
    driver_activate(driver, action, paths_of(path));
}

static void measure_pointing(Driver *driver)
{
    Traveller ship = spare_ship(driver, 0);
    Coord target = driver_place_in(driver, &ship, VOYAGE_WEEKS);
    MEASURE("showing a place", driver_activate(driver, "show-place", place_to_variant(ship.at)));
    MEASURE("reach shading", driver_click(driver, ship.at));
    g_assert_nonnull(driver_scene(driver)->reach);
    MEASURE("hovering", driver_hover(driver, target));
    MEASURE("clicking a target", driver_click(driver, target));
    MEASURE("keeping the plan", driver_activate(driver, "keep", NULL));
    MEASURE("search by name", driver_search(driver, "an"));
    driver_activate(driver, "clear", NULL);
}

static Coord farthest_within_reach(World *world, const Request *request)
{
    g_autoptr(Planner) planner = planner_new(world);
    g_autofree uint8_t *weeks = planner_reach(planner, request, G_MAXUINT8, NULL);
    RegionId farthest = 0;
    for (RegionId id = 0; (guint)id < world->regions->len; id++)
        if (weeks[id] > weeks[farthest])
            farthest = id;
    return world_region(world, farthest)->at;
}

/* The hardest kind of request: across the whole map, with every condition preferred. */
static void measure_far_voyage(Driver *driver)
{
    driver_click(driver, spare_ship(driver, 1).at);
    Coord target =
        farthest_within_reach(workspace_world(driver->workspace), driver_request(driver));
    Request *request = lotse_draft_begin(driver->workspace->draft)->request;
    for (int i = 0; i < conditions_count(); i++)
        request->modes[i] = MODE_PREFER;
    lotse_draft_commit(driver->workspace->draft);
    driver_settle(driver);
    MEASURE("hovering over the far end", driver_hover(driver, target));
    MEASURE("clicking there", driver_click(driver, target));
    g_print("# a voyage of %d weeks\n", route_weeks(driver_route(driver)));
}

static void measure_fleet(Driver *driver)
{
    g_autoptr(GArray) units = g_array_new(FALSE, FALSE, sizeof(Id));
    const GPtrArray *statuses = driver->workspace->book->review->statuses;
    for (guint i = 0; i < MIN(statuses->len, FLEET_SIZE); i++)
        g_array_append_val(units, ((PlanStatus *)statuses->pdata[i])->unit);
    MEASURE("listing the travellers", driver_show_page(driver, "travellers"));
    MEASURE("planning a fleet", window_fleet_draft(driver->window, units));
    MEASURE("moving its week", lotse_fleet_draft_set_week(driver->workspace->fleet_draft, 2));
    driver_activate(driver, "back", NULL);
}

static void save_elsewhere(Driver *driver, const char *path)
{
    LotseChecker *checker = driver->workspace->checker;
    g_autoptr(Forecast) before = forecast_ref(checker->check->forecast);
    g_autofree char *text = read_file(path);
    g_autofree char *longer = g_strconcat(text, "\n", NULL);
    g_assert_true(g_file_set_contents(path, longer, -1, NULL));
    wait_until(checker->check->forecast != before);
    g_print("# new findings after %.0f ms\n",
            (double)(g_get_monotonic_time() - started) / G_TIME_SPAN_MILLISECOND);
}

static void measure_plans(Driver *driver)
{
    MEASURE("Repair All", driver_activate(driver, "repair-all", NULL));
    close_dialog(driver);
    MEASURE("selecting everyone", driver_select_all());
    MEASURE("changing a condition",
            driver_activate(driver, "set-condition",
                            g_variant_new("(iu)", condition_find("coast"), MODE_PREFER)));
    close_dialog(driver);
    driver_activate(driver, "back", NULL);

    g_autofree char *orders = scratch_path("orders.txt");
    MEASURE("export", driver_activate(driver, "export-orders", NULL));
    driver_press(driver, "Save As…");
    MEASURE("writing the orders", driver_choose_file(driver, orders));
    MEASURE("order check", driver_activate(driver, "link-orders", paths_of(orders)));
    MEASURE("saving the linked file", save_elsewhere(driver, orders));
    driver_show_page(driver, "route");
}

static void measure(Driver *driver)
{
    g_autofree char *report = given_report ? g_strdup(given_report) : make_up_report();
    g_main_context_set_poll_func(NULL, timed_poll);
    MEASURE("import and first frame", driver_open(driver, report));
    MEASURE("one frame, for comparison", driver_activate(driver, "zoom-out", NULL));

    World *world = workspace_world(driver->workspace);
    g_autofree char *next = write_next_turn(report, world->turn);
    g_autoptr(GPtrArray) plans = make_plans(driver);
    MEASURE("keeping all plans", lotse_plan_book_save(driver->workspace->book, plans));
    measure_pointing(driver);
    measure_fleet(driver);
    MEASURE("merging the next turn", driver_open(driver, next));
    measure_plans(driver);

    MEASURE("the whole map", driver_activate(driver, "show-all", NULL));
    MEASURE("picture of the view", save_as(driver, "save-view", "view.png"));
    MEASURE("picture of the map", save_as(driver, "save-whole-map", "map.png"));
    const GPtrArray *reports = driver->workspace->session->loaded->reports;
    int64_t newest = ((AtlasReport *)reports->pdata[reports->len - 1])->number;
    MEASURE("removing a report",
            driver_activate(driver, "remove-report", g_variant_new_int64(newest)));
    measure_far_voyage(driver);
}

static void ask(Driver *driver, const char *key, Coord at)
{
    driver_activate(driver, "ask",
                    g_variant_new(QUESTION_TYPE, key, at.x, at.y, at.plane, ID_NONE));
}

static void measure_questions(Driver *driver)
{
    GeneratorOptions options = generator_example;
    options.growth = 1;
    options.regions = REGIONS;
    g_autofree char *report = write_generated_report(&options);
    g_main_context_set_poll_func(NULL, timed_poll);
    MEASURE("import and first frame", driver_open(driver, report));
    MEASURE("one frame, for comparison", driver_activate(driver, "zoom-out", NULL));
    Coord capital = {0}, port = spare_ship(driver, 0).at;
    MEASURE("who can be here", ask(driver, "arrivals", capital));
    MEASURE("who can reach me", ask(driver, "threats", capital));
    MEASURE("where to explore", ask(driver, "exploration", port));
}

/* 40,000 units of ours among 370,000, and thousands in one region. */
static void measure_crowds(Driver *driver)
{
    GeneratorOptions options = generator_example;
    options.growth = GENERATOR_GROWTH_MAX;
    g_autofree char *report = write_generated_report(&options);
    g_main_context_set_poll_func(NULL, timed_poll);
    MEASURE("import and first frame", driver_open(driver, report));
    const Route *shuttle = driver->workspace->book->standing->pdata[0];
    Coord capital = {0}, port = shuttle->start;
    MEASURE("hovering over the capital", driver_hover(driver, capital));
    MEASURE("hovering over a port", driver_hover(driver, port));
    MEASURE("the capital's units", driver_activate(driver, "inspect", place_to_variant(capital)));
    MEASURE("the port's ships", driver_activate(driver, "inspect", place_to_variant(port)));
    MEASURE("listing the travellers", driver_show_page(driver, "travellers"));
    MEASURE("selecting everyone", driver_select_all());
    MEASURE("filtering",
            gtk_editable_set_text(GTK_EDITABLE(find_widget(GTK_TYPE_SEARCH_ENTRY)), "holz"));
}

/* All who stand in the capital of a large faction go overseas. */
static void measure_transport(Driver *driver)
{
    GeneratorOptions options = generator_example;
    options.growth = ARMY_GROWTH;
    g_autofree char *report = write_generated_report(&options);
    driver_open(driver, report);
    g_main_context_set_poll_func(NULL, timed_poll);
    LotseTransportDraft *draft = driver->workspace->transport_draft;
    const World *world = workspace_world(driver->workspace);
    g_autoptr(GArray) units = roster_at(world, (Coord){0}, true);
    TransportRequest *request = transport_request_for_units(world, units, driver_request(driver));
    g_array_set_size(request->carriers, 0);
    g_array_set_size(request->units, MIN(request->units->len, TRANSPORT_UNITS_MAX));
    const Route *shuttle = driver->workspace->book->standing->pdata[0];
    MEASURE("one frame, for comparison", driver_activate(driver, "zoom-out", NULL));
    MEASURE("gathering an army", lotse_transport_draft_start(draft, request, false);
            window_show_page(driver->window, "transport"));
    MEASURE("planning its transport", driver_click(driver, shuttle->start));
    const Transport *transport = draft->state.transport;
    g_assert_nonnull(transport);
    g_print("# %u timelines of %d weeks\n", transport->timelines->len, transport->weeks);
    MEASURE("moving its week", lotse_transport_draft_set_week(draft, 2));
    MEASURE("listing the ships", driver_press(driver, "Name a Carrier"));
    MEASURE("keeping it", driver_activate(driver, "keep", NULL));
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    given_report = argv[1];
    driver_add_test("/stalls/large-world", measure);
    driver_add_test("/stalls/crowds", measure_crowds);
    driver_add_test("/stalls/transport", measure_transport);
    driver_add_test("/stalls/questions", measure_questions);
    return g_test_run();
}
