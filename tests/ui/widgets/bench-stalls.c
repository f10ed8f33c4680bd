/* How long each action keeps the window from answering, and how much work it is in all. Each case
 * runs twice, the second time at ten times the size. */
#include "tests/ui/widgets/driver.h"

#include "ui/model/transport-edits.h"
#include "ui/widgets/widget-helpers.h"

#include <sys/resource.h>
#include <time.h>

/* The smaller of the two sizes. */
enum {
    REGIONS = 10000,
    NAVY = 5000,
    STRAY_NAVY = 2000,
    NAME_LENGTH = 50000,
    CROWD_GROWTH = 10,
};

enum {
    PLANS = 500,
    FLEET_SIZE = 100,
    VOYAGE_WEEKS = 6,
    QUIET_MS = 150, /* without work, after which the last frame has been drawn */
};

typedef struct {
    double stall, work;
} Figures;

static int scale;
static GHashTable *smaller; /* the Figures of each action at scale 1 */
static double busy_since, longest_stall, work_before;
static gint64 last_busy;

/* In milliseconds. Processor time holds steady while others use the machine. */
static double time_of(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static int timed_poll(GPollFD *descriptors, guint count, int timeout)
{
    double stall = time_of(CLOCK_THREAD_CPUTIME_ID) - busy_since;
    longest_stall = MAX(longest_stall, stall);
    if (stall > 1)
        last_busy = g_get_monotonic_time();
    int ready = g_poll(descriptors, count, timeout);
    busy_since = time_of(CLOCK_THREAD_CPUTIME_ID);
    return ready;
}

static void report(const char *action, Figures now)
{
    const Figures *before = g_hash_table_lookup(smaller, action);
    if (scale == 1)
        g_hash_table_insert(smaller, (gpointer)action, g_memdup2(&now, sizeof now));
    else
        g_print("# %-30s %6.0f %6.0f %6.1f×  %6.0f %6.0f %6.1f×\n", action, before->stall,
                now.stall, now.stall / MAX(before->stall, 1), before->work, now.work,
                now.work / MAX(before->work, 1));
}

static void wait_for_quiet(Driver *driver)
{
    driver_settle(driver);
    gint64 settled = g_get_monotonic_time();
    wait_until(!g_main_context_pending(NULL) &&
               g_get_monotonic_time() >
                   MAX(last_busy, settled) + QUIET_MS * G_TIME_SPAN_MILLISECOND);
}

static void begin(void)
{
    longest_stall = 0;
    busy_since = time_of(CLOCK_THREAD_CPUTIME_ID);
    work_before = time_of(CLOCK_PROCESS_CPUTIME_ID);
}

static void end(Driver *driver, const char *action)
{
    wait_for_quiet(driver);
    report(action, (Figures){longest_stall, time_of(CLOCK_PROCESS_CPUTIME_ID) - work_before});
    begin();
}

#define MEASURE(action, statement)                                                                 \
    G_STMT_START                                                                                   \
    {                                                                                              \
        wait_for_quiet(driver);                                                                    \
        begin();                                                                                   \
        statement;                                                                                 \
        end(driver, action);                                                                       \
    }                                                                                              \
    G_STMT_END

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
    return plans;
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
}

static void measure_fleet(Driver *driver)
{
    g_autoptr(GArray) units = g_array_new(FALSE, FALSE, sizeof(Id));
    const GPtrArray *statuses = driver->workspace->book->review->statuses;
    for (guint i = 0; i < MIN(statuses->len, FLEET_SIZE); i++)
        g_array_append_val(units, ((PlanStatus *)statuses->pdata[i])->unit);
    MEASURE("listing the travellers", driver_show_page(driver, "travellers"));
    MEASURE("planning a fleet", window_fleet_draft(driver->window, units));
    MEASURE("moving its week", g_object_set(driver->workspace->fleet_draft, "week", 2, NULL));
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
}

static void measure_plans(Driver *driver)
{
    MEASURE("Repair All", driver_activate(driver, "repair-all", NULL));
    driver_close_dialog(driver);
    MEASURE("selecting everyone", driver_select_all());
    MEASURE("changing a condition",
            driver_activate(driver, "set-condition",
                            g_variant_new("(iu)", condition_find("coast"), MODE_PREFER)));
    driver_close_dialog(driver);
    driver_activate(driver, "back", NULL);

    g_autofree char *orders = scratch_path("orders.txt");
    MEASURE("export", driver_activate(driver, "export-orders", NULL));
    driver_press(driver, "Save As…");
    MEASURE("writing the orders", driver_choose_file(driver, orders));
    MEASURE("order check", driver_activate(driver, "link-orders", paths_of(orders)));
    MEASURE("saving the linked file", save_elsewhere(driver, orders));
    driver_show_page(driver, "route");
}

static char *open_generated(Driver *driver, int regions, int growth)
{
    GeneratorOptions options = generator_example;
    options.regions = regions;
    options.growth = growth;
    char *path = write_generated_report(&options);
    MEASURE("import and first frame", driver_open(driver, path));
    MEASURE("one frame, for comparison", driver_activate(driver, "zoom-out", NULL));
    return path;
}

static void measure_map(Driver *driver)
{
    g_autofree char *path = open_generated(driver, REGIONS * scale, 0);

    World *world = workspace_world(driver->workspace);
    g_autofree char *next = write_next_turn(path, world->turn);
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

static void measure_questions(Driver *driver)
{
    g_free(open_generated(driver, REGIONS * scale, 1));
    Coord port = spare_ship(driver, 0).at;
    for (const Topic *const *topic = topics; *topic; topic++)
        MEASURE((*topic)->title, driver_ask(driver, (*topic)->key, port, ID_NONE));
}

static void measure_lists(Driver *driver)
{
    const Route *shuttle = driver->workspace->book->standing->pdata[0];
    Coord capital = {0}, port = shuttle->start;
    MEASURE("hovering over the capital", driver_hover(driver, capital));
    MEASURE("hovering over a port", driver_hover(driver, port));
    MEASURE("the capital's units", driver_activate(driver, "inspect", place_to_variant(capital)));
    MEASURE("the port's ships", driver_activate(driver, "inspect", place_to_variant(port)));
    MEASURE("the port's menu",
            g_signal_emit_by_name(driver->window->map, "menu-requested", &port, 9.0, 9.0));
    gtk_popover_popdown(GTK_POPOVER(find_widget(GTK_TYPE_POPOVER)));
    MEASURE("who can be here", driver_ask(driver, "arrivals", capital, ID_NONE));
    MEASURE("where to explore", driver_ask(driver, "exploration", port, ID_NONE));
    MEASURE("picking a ship", driver_activate(driver, "start-at", place_to_variant(port)));
    MEASURE("offering the others", driver_press(driver, "Choose Who Travels"));
    driver_activate(driver, "clear", NULL);
    MEASURE("the findings", driver_activate(driver, "show-findings", NULL));
    MEASURE("listing the travellers", driver_show_page(driver, "travellers"));
    MEASURE("selecting everyone", driver_select_all());
    MEASURE("making them a fleet", driver_activate(driver, "fleet-selected", NULL));
    driver_activate(driver, "back", NULL);
    MEASURE("adopting their ROUTEs", driver_activate(driver, "adopt-selected", NULL));
    driver_close_dialog(driver);
    MEASURE("filtering",
            gtk_editable_set_text(GTK_EDITABLE(find_widget(GTK_TYPE_SEARCH_ENTRY)), "holz"));
}

/* All who stand in the capital of a large faction go overseas. */
static void measure_transport(Driver *driver)
{
    LotseTransportDraft *draft = driver->workspace->transport_draft;
    const World *world = workspace_world(driver->workspace);
    g_autoptr(GArray) units = roster_at(world, (Coord){0}, true);
    TransportRequest *request = transport_request_for_units(world, units, driver_request(driver));
    g_array_set_size(request->carriers, 0);
    g_array_set_size(request->units, MIN(request->units->len, TRANSPORT_UNITS_MAX));
    const Route *shuttle = driver->workspace->book->standing->pdata[0];
    MEASURE("gathering an army", lotse_transport_draft_start(draft, request, false);
            window_show_page(driver->window, "transport"));
    MEASURE("planning its transport", driver_click(driver, shuttle->start));
    g_assert_nonnull(draft->state.transport);
    MEASURE("moving its week", g_object_set(draft, "week", 2, NULL));
    MEASURE("listing the ships", driver_press(driver, "Name a Carrier"));
    gtk_popover_popdown(GTK_POPOVER(find_widget(GTK_TYPE_POPOVER)));
    MEASURE("keeping it", driver_activate(driver, "keep", NULL));
}

static void measure_army(Driver *driver)
{
    g_free(open_generated(driver, generator_example.regions, scale));
    measure_transport(driver);
}

static void measure_faction(Driver *driver)
{
    g_free(open_generated(driver, generator_example.regions, scale));
    measure_lists(driver);
}

static void measure_crowds(Driver *driver)
{
    g_free(open_generated(driver, generator_example.regions, CROWD_GROWTH * scale));
    measure_lists(driver);
}

/* Opens a navy, and returns a plan for each of its ships that can get anywhere. */
static GPtrArray *plan_navy(Driver *driver, int n_ships)
{
    g_autofree char *path = write_report_with_navy(FIRST_TURN, n_ships);
    MEASURE("import and first frame", driver_open(driver, path));
    g_autoptr(Planner) planner = planner_new(workspace_world(driver->workspace));
    GPtrArray *plans = plan_array_new();
    for (Id captain = NAVY_FIRST_ID; captain < NAVY_FIRST_ID + n_ships; captain++) {
        Plan *plan = plan_voyage(planner, captain, 2);
        if (plan)
            g_ptr_array_add(plans, plan);
    }
    g_assert_cmpuint(plans->len, >, (guint)n_ships * 9 / 10);
    return plans;
}

static void measure_navy(Driver *driver)
{
    g_autoptr(GPtrArray) plans = plan_navy(driver, NAVY * scale);
    MEASURE("keeping all plans", lotse_plan_book_save(driver->workspace->book, plans));
    MEASURE("listing the travellers", driver_show_page(driver, "travellers"));
    MEASURE("select all", driver_select_all());
    MEASURE("delete", driver_activate(driver, "remove-selected", NULL));
    MEASURE("restore", driver_activate(driver, "restore-plans", NULL));
    MEASURE("select none", driver_activate(driver, "back", NULL));
    Id captain = ((Plan *)plans->pdata[plans->len / 2])->request->unit;
    MEASURE("picking a ship", driver_activate(driver, "plan-unit", g_variant_new_int32(captain)));
    Coord target = driver_place_in(driver, driver->workspace->navigator->traveller, 1);
    MEASURE("clicking a target", driver_click(driver, target));
    MEASURE("keep one", driver_activate(driver, "keep", NULL));
    MEASURE("export", driver_activate(driver, "export-orders", NULL));
    driver_close_dialog(driver);
    MEASURE("the whole map", driver_activate(driver, "show-all", NULL));
}

static double time_of_children(void)
{
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1e3 +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3;
}

static void measure_repair_on_the_command_line(const char *atlas)
{
    g_autoptr(GFile) original = g_file_new_for_path(atlas);
    g_autofree char *path = scratch_path("copy.db");
    g_autoptr(GFile) copy = g_file_new_for_path(path);
    g_assert_true(g_file_copy(original, copy, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL));
    double before = time_of_children();
    g_auto(CliRun) run = cli_run("plans", path, "--repair", NULL);
    g_assert_cmpint(run.status, <=, 1); /* a few have no way left */
    report("lotse-cli plans --repair", (Figures){0, time_of_children() - before});
}

static void measure_repair(Driver *driver)
{
    g_autoptr(GPtrArray) plans = plan_navy(driver, STRAY_NAVY * scale);
    lotse_plan_book_save(driver->workspace->book, plans);
    g_autofree char *next = write_report_with_navy(FIRST_TURN + 1, STRAY_NAVY * scale);
    MEASURE("merging the next turn", driver_open(driver, next));
    g_assert_cmpint(driver->workspace->book->n_repairable, >, plans->len * 9 / 10);
    measure_repair_on_the_command_line(atlas_path(driver->workspace->session->loaded->atlas));
    MEASURE("Repair All", driver_activate(driver, "repair-all", NULL));
    g_assert_cmpint(driver->workspace->book->n_repairable, <, plans->len / 10);
    driver_close_dialog(driver);
}

static void measure_names(Driver *driver)
{
    g_autofree char *path = write_report_with_long_names((gsize)NAME_LENGTH * (gsize)scale);
    MEASURE("import and first frame", driver_open(driver, path));
    driver_visit_long_names(driver, end);
}

static const struct {
    const char *name, *sizes;
    void (*measure)(Driver *driver);
} cases[] = {
    {"map", "10,000 and 100,000 regions", measure_map},
    {"questions", "10,000 and 100,000 regions", measure_questions},
    {"faction", "400 and 4,000 units of ours", measure_faction},
    {"army", "400 and 4,000 units of ours", measure_army},
    {"crowds", "4,000 and 40,000 units of ours", measure_crowds},
    {"navy", "5,000 and 50,000 plans", measure_navy},
    {"repair", "2,000 and 20,000 plans", measure_repair},
    {"names", "names of 50 and 500 KB", measure_names},
};

static void measure(Driver *driver)
{
    guint i = 0;
    while (!strstr(g_test_get_path(), cases[i].name))
        i++;
    scale = g_str_has_suffix(g_test_get_path(), "/large") ? 10 : 1;
    if (scale > 1)
        g_print("# %-32s %-22s %s\n", cases[i].sizes, "longest stall, ms", "all work, ms");
    cases[i].measure(driver);
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    g_main_context_set_poll_func(NULL, timed_poll);
    smaller = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    for (guint i = 0; i < 2 * G_N_ELEMENTS(cases); i++) {
        g_autofree char *path =
            g_strdup_printf("/%s/%s", cases[i / 2].name, i % 2 ? "large" : "small");
        driver_add_test(path, measure);
    }
    return g_test_run();
}
