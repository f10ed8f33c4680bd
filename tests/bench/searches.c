/* Single requests: ships bound for anywhere on the map, whether they can get there or not. */
#include "tests/bench/bench.h"

enum {
    N_REQUESTS = 60,
    N_PLAIN = 600, /* so many that two worlds can be compared */
    N_MIXED = 300,
    N_COMPARED = 30, /* fewer, since a search without heuristic is slow */
    N_STOPS = 6,
    N_STOPS_IN_ALL = 180, /* over all voyages, since a few are much a matter of luck */
    ALL_CONDITIONS = -1,
};

typedef struct {
    Effort mean, worst; /* without the time for tables that later requests reuse */
    Effort worst_again; /* by the better of two tries, so without fresh memory and other luck */
    Effort mean_with_tables;
    int64_t expanded; /* by the mean request */
    guint n_routes;
} Tally;

static double tables_seconds(const Planner *planner)
{
    return (double)planner_stats(planner).tables_us / G_USEC_PER_SEC;
}

/* The seconds that the search takes, without those for tables. */
static double answer(Planner *planner, const Request *request, bool *found)
{
    double start = cpu_seconds();
    /* Asking for advice makes a refusal find out why, as it does for a player. */
    Advice advice;
    g_autoptr(Route) route = planner_route(planner, request, &advice, NULL);
    *found = route != NULL;
    return MAX(cpu_seconds() - start - tables_seconds(planner), 0);
}

static Tally answer_all(Planner *planner, const GPtrArray *requests)
{
    Tally tally = {0};
    for (guint i = 0; i < requests->len; i++) {
        const Request *request = g_ptr_array_index(requests, i);
        bool found = false;
        double seconds = answer(planner, request, &found);
        tally.mean_with_tables.seconds += (seconds + tables_seconds(planner)) / requests->len;
        tally.mean.seconds += seconds / requests->len;
        tally.worst.seconds = MAX(tally.worst.seconds, seconds);
        tally.expanded += planner_stats(planner).expanded;
        tally.n_routes += found;
        if (seconds > tally.worst_again.seconds) {
            double again = answer(planner, request, &found);
            tally.worst_again.seconds = MAX(tally.worst_again.seconds, MIN(seconds, again));
        }
    }
    tally.expanded /= MAX(requests->len, 1);
    return tally;
}

static void keep_worst(Tally *all, Tally part)
{
    all->worst.seconds = MAX(all->worst.seconds, part.worst.seconds);
    all->worst_again.seconds = MAX(all->worst_again.seconds, part.worst_again.seconds);
}

static void print_tally(const Bench *bench, const char *title, Tally tally)
{
    print_figure(bench, title, tally.mean, "worst %.4f G, %" G_GINT64_FORMAT " nodes, %u routes",
                 tally.worst.seconds / bench->g, tally.expanded, tally.n_routes);
}

/* Switches all other conditions off. */
static void set_condition(const GPtrArray *requests, int condition, Mode mode)
{
    for (guint i = 0; i < requests->len; i++) {
        Request *request = g_ptr_array_index(requests, i);
        for (int other = 0; other < conditions_count(); other++)
            request->modes[other] =
                condition == other || condition == ALL_CONDITIONS ? mode : MODE_OFF;
        /* Half of all sides, for the condition on landing. */
        request->land_from = 0;
        for (guint side = 0; mode != MODE_OFF && side < N_DIRECTIONS / 2; side++)
            request->land_from |= direction_bit((Direction)((i + side) % N_DIRECTIONS));
    }
}

/* Far voyages, each under its own mix of conditions. */
static GPtrArray *mixed_requests(const Bench *bench)
{
    GPtrArray *requests = voyages_far(bench, N_MIXED);
    set_condition(requests, ALL_CONDITIONS, MODE_PREFER);
    g_autoptr(GRand) dice = g_rand_new_with_seed(bench->seed);
    /* Most are preferred, since strict conditions make a long way impossible. */
    static const Mode modes[] = {MODE_OFF,    MODE_OFF,    MODE_PREFER,
                                 MODE_PREFER, MODE_PREFER, MODE_STRICT};
    for (guint i = 0; i < requests->len; i++) {
        Request *request = g_ptr_array_index(requests, i);
        for (int condition = 0; condition < conditions_count(); condition++)
            request->modes[condition] = modes[g_rand_int_range(dice, 0, G_N_ELEMENTS(modes))];
    }
    return requests;
}

void bench_requests(Bench *bench)
{
    g_autoptr(GPtrArray) requests = voyages_new(bench, N_REQUESTS, G_MAXINT);
    g_autoptr(Planner) planner = planner_new(bench->world);
    set_condition(requests, ALL_CONDITIONS, MODE_OFF);
    Tally plain = answer_all(planner, requests);
    print_figure(bench, "no conditions, tables included", plain.mean_with_tables, NULL);
    g_autoptr(GPtrArray) many = voyages_new(bench, N_PLAIN, G_MAXINT);
    set_condition(many, ALL_CONDITIONS, MODE_OFF);
    Tally all = answer_all(planner, many);
    print_tally(bench, "no conditions", all);

    for (int condition = ALL_CONDITIONS; condition < conditions_count(); condition++) {
        for (Mode mode = MODE_PREFER; mode <= MODE_STRICT; mode++) {
            set_condition(requests, condition, mode);
            Tally tally = answer_all(planner, requests);
            const char *key = condition == ALL_CONDITIONS ? "all" : condition_at(condition)->key;
            g_autofree char *title = g_strdup_printf("%s=%s", key, mode_key(mode));
            print_tally(bench, title, tally);
            keep_worst(&all, tally);
        }
    }
    g_autoptr(GPtrArray) mixed = mixed_requests(bench);
    Tally tally = answer_all(planner, mixed);
    print_tally(bench, "mixed conditions, to the far end of the map", tally);
    keep_worst(&all, tally);
    print_figure(bench, "the worst request with any conditions", all.worst, NULL);
    print_figure(bench, "the same, by the better of two tries", all.worst_again, NULL);
}

void bench_heuristics(Bench *bench)
{
    static const struct {
        const char *title;
        Heuristic heuristic;
        double weight;
    } ways[] = {
        {"no heuristic", HEURISTIC_NONE, 1},
        {"hex distance", HEURISTIC_HEX, 1},
        {"default", HEURISTIC_DEFAULT, 1},
        {"default, weight 2", HEURISTIC_DEFAULT, 2},
    };
    g_autoptr(GPtrArray) requests = voyages_new(bench, N_COMPARED, G_MAXINT);
    g_autoptr(Planner) planner = planner_new(bench->world);
    for (Mode mode = MODE_OFF; mode <= MODE_PREFER; mode++) {
        set_condition(requests, ALL_CONDITIONS, mode);
        for (size_t way = 0; way < G_N_ELEMENTS(ways); way++) {
            for (guint i = 0; i < requests->len; i++) {
                Request *request = g_ptr_array_index(requests, i);
                request->heuristic = ways[way].heuristic;
                request->weight = ways[way].weight;
            }
            g_autofree char *title = g_strdup_printf("all=%s, %s", mode_key(mode), ways[way].title);
            print_tally(bench, title, answer_all(planner, requests));
        }
    }
}

/* Caravels from one sea region, each by so many others of the same sea, and on to its start. */
static GPtrArray *voyages_with_stops(const Bench *bench, Planner *planner, guint n_stops)
{
    const World *world = bench->world;
    g_autoptr(GRand) dice = g_rand_new_with_seed(bench->seed);
    g_autoptr(GPtrArray) planned = NULL;
    g_ptr_array_unref(voyages_planned(bench, N_REQUESTS, G_MAXINT, &planned));
    g_autoptr(Request) start = request_new();
    start->kind = g_strdup("caravel");
    /* The longest of many voyages has its middle in the ocean, and not in a lake. */
    const Route *longest = planned->pdata[0];
    for (guint i = 1; i < planned->len; i++)
        if (((const Route *)planned->pdata[i])->steps->len > longest->steps->len)
            longest = planned->pdata[i];
    start->from = start->to = route_step(longest, longest->steps->len / 2)->to;
    g_autofree uint8_t *weeks = planner_reach(planner, start, G_MAXUINT8, NULL);

    GPtrArray *requests = request_array_new();
    while (requests->len < N_STOPS_IN_ALL / n_stops) {
        Request *request = request_copy(start);
        while (request->stops->len < n_stops) {
            RegionId id = g_rand_int_range(dice, 0, (gint32)world->regions->len);
            Stop stop = {.at = world_region(world, id)->at};
            if (weeks[id] > 0 && world_region(world, id)->terrain->kind == TERRAIN_SEA)
                g_array_append_val(request->stops, stop);
        }
        g_ptr_array_add(requests, request);
    }
    return requests;
}

static void time_stops(const Bench *bench, guint n_stops, G_GNUC_UNUSED const void *data)
{
    static const struct {
        const char *title;
        Goal goal;
        Trip trip;
        Heuristic heuristic;
        Mode conditions;
    } ways[] = {
        {"one way", GOAL_REGION, TRIP_ONE_WAY, HEURISTIC_DEFAULT, MODE_OFF},
        {"by the hex distance", GOAL_REGION, TRIP_ONE_WAY, HEURISTIC_HEX, MODE_OFF},
        {"to a harbour and back", GOAL_HARBOUR, TRIP_ROUND, HEURISTIC_DEFAULT, MODE_OFF},
        {"as a loop", GOAL_REGION, TRIP_LOOP, HEURISTIC_DEFAULT, MODE_OFF},
        {"all conditions preferred", GOAL_REGION, TRIP_ONE_WAY, HEURISTIC_DEFAULT, MODE_PREFER},
    };
    g_autoptr(Planner) planner = planner_new(bench->world);
    g_autoptr(GPtrArray) requests = voyages_with_stops(bench, planner, n_stops);
    for (size_t way = 0; way < G_N_ELEMENTS(ways); way++) {
        for (guint i = 0; i < requests->len; i++) {
            Request *request = g_ptr_array_index(requests, i);
            request->goal = ways[way].goal;
            request->trip = ways[way].trip;
            request->heuristic = ways[way].heuristic;
        }
        set_condition(requests, ALL_CONDITIONS, ways[way].conditions);
        print_tally(bench, ways[way].title, answer_all(planner, requests));
    }
}

void bench_stops(Bench *bench)
{
    print_tenfold(bench, N_STOPS, "stops", time_stops, NULL);
}
