#include "tests/engine/oracle.h"

#include "engine/travel/storm.h"

enum {
    NEVER = 1 << 24
};

typedef struct {
    const Chart *chart;
    const Request *request;
    const Traveller *traveller;
    int number; /* from 0 */
    int elapsed;
    GArray *ends;
} Trial;

static Cost charge(const Request *request, const char *key, bool breached)
{
    int condition = condition_find(key);
    if (!breached || request->modes[condition] == MODE_OFF)
        return 0;
    return request->modes[condition] == MODE_STRICT ? NEVER : request->prices[condition];
}

static bool is_stopped_in(const Traveller *traveller, const Tile *tile)
{
    return traveller->mode != TRAVEL_SAILING &&
           tile->traits & (traveller->flies ? TRAIT_GUARDED_ALOFT : TRAIT_GUARDED);
}

static Cost entry_price(const Trial *week, const Tile *from, Direction direction, RegionId region)
{
    const Request *request = week->request;
    const Tile *to = &week->chart->tiles[region];
    Coord at = chart_coord(week->chart, region);
    bool avoided =
        request->avoid->len > 0 && coord_equal(at, g_array_index(request->avoid, Coord, 0));
    bool on_land = week->traveller->mode != TRAVEL_SAILING;
    return (avoided || (to->traits & TRAIT_WRECKS && !on_land && !week->traveller->flies) ? NEVER
                                                                                          : 0) +
           charge(request, "coast", to->traits & TRAIT_OPEN_SEA) +
           charge(request, "storms",
                  week->traveller->storm_percent > 0 && from->traits & TRAIT_OPEN_SEA &&
                      to->traits & TRAIT_UNLIT) +
           charge(request, "danger",
                  is_stopped_in(week->traveller, to) && !coord_equal(at, request->to)) +
           charge(request, "danger", on_land && from->fire_walls & direction_bit(direction));
}

static Cost rest_price(const Trial *week, const Tile *tile)
{
    /* Whoever walked in has paid for the guard, except in the target. */
    bool guarded = week->traveller->mode == TRAVEL_SAILING
                       ? tile->traits & TRAIT_GUARDED
                       : is_stopped_in(week->traveller, tile) && tile->x == week->request->to.x &&
                             tile->y == week->request->to.y;
    bool dangerous = guarded || tile->traits & (TRAIT_MONSTER | TRAIT_ERUPTS) ||
                     (week->traveller->hunted && tile->traits & TRAIT_SERPENT);
    return charge(week->request, "danger", dangerous) +
           charge(week->request, "stop-on-land", tile->traits & TRAIT_SEA);
}

static int risk_of(const World *world, const Traveller *traveller, int week, const Tile *from,
                   const Tile *to)
{
    int range = traveller_points(traveller, week, tile_footing(from));
    return (int)(10000 *
                     storm_chance(world->rules, traveller, range, world->turn + week, from, to) +
                 0.5);
}

/* The next stop, if it lies there. */
static const Stop *stop_at(const Request *request, guint passed, Coord at)
{
    const Stop *stop =
        passed < request->stops->len ? &g_array_index(request->stops, Stop, passed) : NULL;
    return stop && coord_equal(stop->at, at) ? stop : NULL;
}

static guint stops_passed_at(const Request *request, guint passed, Coord at)
{
    for (const Stop *stop; (stop = stop_at(request, passed, at)) && !stop->halts;)
        passed++;
    return passed;
}

static int week_after(const Trial *week, int waited)
{
    return MIN(week->number + 1 + waited, MAX(week->traveller->steady_week, 1));
}

static void note(const Trial *week, WeekEnd end, Cost price, bool arrives)
{
    end.price += price;
    end.arrives = arrives;
    if (end.price < NEVER)
        g_array_append_val(week->ends, end);
}

static void note_halt(const Trial *week, WeekEnd end, const Stop *stop)
{
    Cost rest = rest_price(week, &week->chart->tiles[end.berth.region]);
    end.berth.stops_passed++;
    end.berth.elapsed += stop->wait_weeks;
    end.berth.week = week_after(week, stop->wait_weeks);
    note(week, end, rest + stop->wait_weeks * (COST_WEEK + rest), false);
}

static void walk_on(const Trial *week, WeekEnd so_far, int left)
{
    const Request *request = week->request;
    const Tile *here = &week->chart->tiles[so_far.berth.region];
    for (Direction direction = 0; direction < DIRECTION_NONE; direction++) {
        RegionId region = week->chart->neighbours[so_far.berth.region][direction];
        if (region == REGION_NONE)
            continue;
        const Tile *there = &week->chart->tiles[region];
        Step step =
            step_in_week(week->traveller, week->number, here, so_far.berth.shore, direction, there);
        Coord at = chart_coord(week->chart, region);
        WeekEnd end = {
            .berth = {region, step.shore, stops_passed_at(request, so_far.berth.stops_passed, at),
                      week_after(week, 0), week->elapsed + 1},
            .price = so_far.price + entry_price(week, here, direction, region),
            .risk = so_far.risk +
                    risk_of(week->chart->world, week->traveller, week->elapsed, here, there),
            .steps = so_far.steps + 1,
        };
        if (step.refusal || step.points > left || end.price >= NEVER)
            continue;
        note(week, end, rest_price(week, there), false);
        const Stop *halt = stop_at(request, end.berth.stops_passed, at);
        if (halt)
            note_halt(week, end, halt);
        bool wrong_side = request->land_from &&
                          !(request->land_from & direction_bit(direction_opposite(direction)));
        if (coord_equal(at, request->to) && end.berth.stops_passed == request->stops->len)
            note(week, end, charge(request, "landing", wrong_side), true);
        if (!step.ends_week)
            walk_on(week, end, left - step.points);
    }
}

GArray *oracle_week(const World *world, const Request *request, const Traveller *traveller,
                    Berth berth)
{
    Trial week = {world_chart(world), request,       traveller,
                  berth.week,         berth.elapsed, g_array_new(FALSE, FALSE, sizeof(WeekEnd))};
    walk_on(
        &week, (WeekEnd){.berth = berth},
        traveller_points(traveller, berth.week, tile_footing(&week.chart->tiles[berth.region])));
    return week.ends;
}

typedef struct {
    Berth berth;
    int64_t total; /* the cost above the risk above the steps */
} Visit;

static int compare_visits(gconstpointer a, gconstpointer b, G_GNUC_UNUSED gpointer data)
{
    int64_t one = ((const Visit *)a)->total;
    int64_t other = ((const Visit *)b)->total;
    return (one > other) - (one < other);
}

static int64_t total_of(int64_t cost, int64_t risk, int64_t steps)
{
    return cost << 32 | risk << 12 | steps;
}

/* A berth is worth leaving at its least cost only, but then once for each week of the year. */
static bool is_worth_leaving(GHashTable *costs, GHashTable *left, Visit visit)
{
    Berth berth = visit.berth;
    guint key =
        (guint)berth.region << 12 | berth.stops_passed << 8 | (guint)berth.week << 4 | berth.shore;
    gpointer cost = GUINT_TO_POINTER((guint)(visit.total >> 32));
    if (!g_hash_table_contains(costs, GUINT_TO_POINTER(key)))
        g_hash_table_insert(costs, GUINT_TO_POINTER(key), cost);
    return g_hash_table_lookup(costs, GUINT_TO_POINTER(key)) == cost &&
           g_hash_table_add(left, GUINT_TO_POINTER(key | (guint)berth.elapsed << 24));
}

static int64_t best_total(const World *world, const Request *request, const Traveller *traveller)
{
    g_autoptr(GHashTable) costs = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) left = g_hash_table_new(NULL, NULL);
    g_autoptr(GSequence) open = g_sequence_new(g_free);
    Visit first = {{world_find_region(world, traveller->at), traveller->shore,
                    stops_passed_at(request, 0, traveller->at), 0, 0},
                   0};
    g_sequence_append(open, g_memdup2(&first, sizeof first));
    int64_t best = G_MAXINT64;
    while (!g_sequence_is_empty(open)) {
        Visit visit = *(Visit *)g_sequence_get(g_sequence_get_begin_iter(open));
        g_sequence_remove(g_sequence_get_begin_iter(open));
        if (visit.total >= best)
            break;
        if (!is_worth_leaving(costs, left, visit))
            continue;
        g_autoptr(GArray) ends = oracle_week(world, request, traveller, visit.berth);
        for (guint i = 0; i < ends->len; i++) {
            const WeekEnd *end = &g_array_index(ends, WeekEnd, i);
            Visit next = {end->berth,
                          visit.total + total_of(COST_WEEK + end->price, end->risk, end->steps)};
            if (end->arrives)
                best = MIN(best, next.total);
            else
                g_sequence_insert_sorted(open, g_memdup2(&next, sizeof next), compare_visits, NULL);
        }
    }
    return best;
}

static int risk_of_route(const World *world, const Traveller *traveller, const Route *route)
{
    const Tile *tiles = world_chart(world)->tiles;
    const Tile *from = &tiles[world_find_region(world, route->start)];
    int risk = 0;
    for (int week = 0; week < route_weeks(route); week++) {
        const Leg *leg = route_leg(route, (guint)week);
        for (guint i = leg->first_step; i < leg->first_step + leg->n_steps; i++) {
            const Tile *to = &tiles[world_find_region(world, route_step(route, i)->to)];
            risk += risk_of(world, traveller, week, from, to);
            from = to;
        }
    }
    return risk;
}

void assert_is_best(const World *world, const Request *request, const Route *route)
{
    Traveller traveller;
    g_assert_true(request_traveller(world, request, &traveller, NULL));
    int64_t total =
        route ? total_of(route->cost, risk_of_route(world, &traveller, route), route->steps->len)
              : G_MAXINT64;
    g_assert_cmpint(total, ==, best_total(world, request, &traveller));
}
