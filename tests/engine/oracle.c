#include "tests/engine/oracle.h"

enum {
    NEVER = 1 << 24
};

typedef struct {
    const Chart *chart;
    const Request *request;
    const Traveller *traveller;
    GArray *ends;
} Week;

static Cost charge(const Request *request, const char *key, bool breached)
{
    int condition = condition_find(key);
    if (!breached || request->modes[condition] == MODE_OFF)
        return 0;
    return request->modes[condition] == MODE_STRICT ? NEVER : request->prices[condition];
}

static Cost entry_price(const Week *week, const Tile *from, RegionId region)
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
                  on_land && to->traits & TRAIT_GUARDED && !coord_equal(at, request->to));
}

static Cost rest_price(const Week *week, const Tile *tile)
{
    bool dangerous = tile->traits & (TRAIT_MONSTER | TRAIT_GUARDED | TRAIT_ERUPTS) ||
                     (week->traveller->hunted && tile->traits & TRAIT_SERPENT);
    return charge(week->request, "danger", dangerous) +
           charge(week->request, "stop-on-land", tile->traits & TRAIT_SEA);
}

static guint stops_passed_at(const Request *request, guint passed, Coord at)
{
    while (passed < request->stops->len &&
           coord_equal(g_array_index(request->stops, Stop, passed).at, at))
        passed++;
    return passed;
}

static void note(const Week *week, WeekEnd end, Cost price, bool arrives)
{
    end.price += price;
    end.arrives = arrives;
    if (end.price < NEVER)
        g_array_append_val(week->ends, end);
}

static void walk_on(const Week *week, WeekEnd so_far, int left)
{
    const Request *request = week->request;
    const Tile *here = &week->chart->tiles[so_far.berth.region];
    for (Direction direction = 0; direction < DIRECTION_NONE; direction++) {
        RegionId region = week->chart->neighbours[so_far.berth.region][direction];
        if (region == REGION_NONE)
            continue;
        const Tile *there = &week->chart->tiles[region];
        Step step = step_take(week->traveller, here, so_far.berth.shore, direction, there);
        Coord at = chart_coord(week->chart, region);
        WeekEnd end = {
            .berth = {region, step.shore, stops_passed_at(request, so_far.berth.stops_passed, at)},
            .price = so_far.price + entry_price(week, here, region),
            .steps = so_far.steps + 1,
        };
        if (step.refusal || step.points > left || end.price >= NEVER)
            continue;
        note(week, end, rest_price(week, there), false);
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
    Week week = {world_chart(world, ID_NONE), request, traveller,
                 g_array_new(FALSE, FALSE, sizeof(WeekEnd))};
    walk_on(&week, (WeekEnd){.berth = berth}, traveller->most_points);
    return week.ends;
}

typedef struct {
    Berth berth;
    int64_t total; /* the cost above the steps */
} Visit;

static int compare_visits(gconstpointer a, gconstpointer b, G_GNUC_UNUSED gpointer data)
{
    int64_t one = ((const Visit *)a)->total;
    int64_t other = ((const Visit *)b)->total;
    return (one > other) - (one < other);
}

bool oracle_best(const World *world, const Request *request, Cost *cost, int *steps)
{
    Traveller traveller;
    g_assert_true(request_traveller(world, request, &traveller, NULL));
    g_autofree int64_t *known =
        g_new0(int64_t, (gsize)world->regions->len * 8 * (request->stops->len + 1));
    g_autoptr(GSequence) open = g_sequence_new(g_free);
    Visit first = {{world_find_region(world, traveller.at), traveller.shore,
                    stops_passed_at(request, 0, traveller.at)},
                   0};
    g_sequence_append(open, g_memdup2(&first, sizeof first));
    int64_t best = G_MAXINT64;
    while (!g_sequence_is_empty(open)) {
        Visit visit = *(Visit *)g_sequence_get(g_sequence_get_begin_iter(open));
        g_sequence_remove(g_sequence_get_begin_iter(open));
        if (visit.total >= best)
            break;
        g_autoptr(GArray) ends = oracle_week(world, request, &traveller, visit.berth);
        for (guint i = 0; i < ends->len; i++) {
            const WeekEnd *end = &g_array_index(ends, WeekEnd, i);
            Visit next = {end->berth,
                          visit.total + (int64_t)(COST_WEEK + end->price) * NEVER + end->steps};
            int64_t *record =
                &known[(end->berth.stops_passed * world->regions->len + (guint)end->berth.region) *
                           8 +
                       end->berth.shore];
            if (end->arrives) {
                best = MIN(best, next.total);
            } else if (*record == 0 || next.total < *record) {
                *record = next.total;
                g_sequence_insert_sorted(open, g_memdup2(&next, sizeof next), compare_visits, NULL);
            }
        }
    }
    *cost = (Cost)(best / NEVER);
    *steps = (int)(best % NEVER);
    return best != G_MAXINT64;
}
