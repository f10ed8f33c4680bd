#include "engine/questions/arrivals.h"
#include "engine/questions/exploration.h"
#include "engine/questions/threats.h"
#include "engine/travel/pace.h"
#include "tests/engine/journeys.h"

enum {
    SIZE = 18,
    WIDE = 60, /* so that some ways are too long to weigh their storms */
    SCOUT = 10,
};

static const char *const ship_types[] = {"boat", "longboat", "caravel", "trireme"};

static void hand_over(World *world, Id captain, Id faction)
{
    for (guint i = 0; i < world->units->len; i++) {
        Unit *unit = &g_array_index(world->units, Unit, i);
        if (unit->id == captain || unit->id == captain + 1)
            unit->faction = faction;
    }
}

/* Islands with ships of `faction` and walkers of ours, where nobody else is. */
static World *peopled_world(GRand *dice, Id faction, int size)
{
    World *world = random_sketch(dice, 2, size);
    g_autofree bool *taken = g_new0(bool, world->regions->len);
    for (guint i = 0; i < world->units->len; i++)
        taken[world_unit_at(world, i)->region] = true;
    for (RegionId id = 0; (guint)id < world->regions->len; id++) {
        const Region *region = world_region(world, id);
        Id unit = 50000 + 2 * id;
        bool is_land = region->terrain->kind == TERRAIN_LAND;
        if (taken[id] || !(is_land || region->terrain->kind == TERRAIN_SEA) ||
            !one_in(dice, size * size / 40))
            continue;
        if (is_land && one_in(dice, 2)) {
            sketch_unit(world, region->at.x, region->at.y, unit, "human");
            continue;
        }
        const char *type = ship_types[g_rand_int_range(dice, 0, G_N_ELEMENTS(ship_types))];
        Ship *ship = sketch_ship(world, region->at.x, region->at.y, unit, type);
        ship->shore = is_land ? (Direction)g_rand_int_range(dice, 0, 7) : DIRECTION_NONE;
        hand_over(world, unit, faction);
    }
    world_finish(world);
    return world;
}

static const Arrival *arrival_of(const GArray *arrivals, Id unit)
{
    for (guint i = 0; i < arrivals->len; i++)
        if (g_array_index(arrivals, Arrival, i).unit == unit)
            return &g_array_index(arrivals, Arrival, i);
    return NULL;
}

static guint check_arrivals(Planner *planner, Request *request, int most_weeks)
{
    const World *world = planner_world(planner);
    g_autoptr(GArray) arrivals =
        arrivals_find(planner, (ArrivalTerms){request, most_weeks, 0, false});
    for (guint i = 1; i < arrivals->len; i++)
        g_assert_cmpint(g_array_index(arrivals, Arrival, i - 1).weeks, <=,
                        g_array_index(arrivals, Arrival, i).weeks);
    for (guint i = 0; i < world->units->len; i++) {
        const Unit *unit = world_unit_at(world, i);
        if (!world_is_ours(world, unit) ||
            coord_equal(world_region(world, unit->region)->at, request->to))
            continue;
        request->unit = unit->id;
        g_autoptr(Route) route = planner_route(planner, request, NULL, NULL);
        const Arrival *arrival = arrival_of(arrivals, unit->id);
        g_assert_cmpint(arrival ? arrival->weeks : 0, ==,
                        route && route_weeks(route) <= most_weeks ? route_weeks(route) : 0);
        if (arrival && route)
            g_assert_cmpint(arrival->route->cost, ==, route->cost);
    }
    return arrivals->len;
}

static void test_arrivals_agree_with_routes(void)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(18);
    guint n_arrivals = 0;
    for (int round = 0; round < 6; round++) {
        g_autoptr(World) world = peopled_world(dice, SKETCH_FACTION, round == 0 ? WIDE : SIZE);
        g_autoptr(Planner) planner = planner_new(world);
        for (int n = 0; n < 6; n++) {
            g_autoptr(Request) request = request_new();
            request->to = random_place(dice, world, n % 3 ? TRAIT_LAND : TRAIT_SEA);
            for (int i = 0; n > 0 && i < conditions_count(); i++)
                request->modes[i] = (Mode)g_rand_int_range(dice, 0, 3);
            n_arrivals += check_arrivals(planner, request, n % 2 ? 4 : G_MAXINT);
        }
    }
    g_assert_cmpuint(n_arrivals, >, 150);
}

static void test_arrivals_by_room(void)
{
    g_autoptr(World) world = sketch_world(2, "......p");
    sketch_ship(world, 0, 0, 10, "caravel");
    sketch_ship(world, 4, 0, 20, "longboat");
    sketch_unit(world, 6, 0, 30, "human");
    world_finish(world);
    g_autoptr(Planner) planner = planner_new(world);
    g_autoptr(Request) request = request_for(ID_NONE, AT(6, 0));
    g_autoptr(GArray) all = arrivals_find(planner, (ArrivalTerms){request, G_MAXINT, 0, false});
    g_assert_cmpuint(all->len, ==, 3);
    g_assert_cmpint(arrival_of(all, 30)->weeks, ==, 0);
    g_assert_cmpint(arrival_of(all, 30)->room, ==, 540);
    g_assert_cmpint(arrival_of(all, 20)->weeks, ==, 1);
    g_autoptr(GArray) roomy = arrivals_find(planner, (ArrivalTerms){request, 2, 60000, false});
    g_assert_cmpuint(roomy->len, ==, 1);
    g_assert_cmpint(arrival_of(roomy, 10)->weeks, ==, 2);
}

/* Where no harbour tells the two apart, a stranger needs the weeks of its fastest route. */
static void test_threats_agree_with_routes(void)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(81);
    guint n_equal = 0, n_sooner = 0;
    for (int round = 0; round < 20; round++) {
        g_autoptr(World) world = peopled_world(dice, SKETCH_STRANGER, SIZE);
        Coord at = random_place(dice, world, round % 2 ? TRAIT_LAND : TRAIT_SEA);
        RegionId region = world_find_region(world, at);
        g_autoptr(GArray) comers = threats_find(world, (ThreatTerms){region, 5, false});
        for (guint i = 0; i < comers->len; i++) {
            const Comer *comer = &g_array_index(comers, Comer, i);
            g_autofree uint8_t *shades = threats_shade(world, comer, 1, 5);
            g_assert_cmpint(shades[region], ==, MAX(comer->weeks, 1));
        }
        for (guint i = 0; i < world->ships->len; i++) {
            const Ship *ship = world_ship_at(world, i);
            g_autoptr(Request) request = request_for(ship->captain, at);
            int weeks = ship->region == region ? 0 : weeks_for(world, request);
            int feared = G_MAXINT;
            for (guint n = 0; n < comers->len; n++)
                if (g_array_index(comers, Comer, n).ship == ship)
                    feared = g_array_index(comers, Comer, n).weeks;
            if (weeks == 0 || weeks > 5)
                continue;
            g_assert_cmpint(feared, <=, weeks);
            *(feared == weeks ? &n_equal : &n_sooner) += 1;
        }
    }
    g_assert_cmpuint(n_equal, >, 100);
    g_assert_cmpuint(n_sooner, <, n_equal / 5);
}

static void test_threats_by_type(void)
{
    g_autoptr(World) world = sketch_world(2, "p........ppp");
    sketch_ship(world, 1, 0, 10, "caravel");
    hand_over(world, 10, SKETCH_ALLY);
    sketch_ship(world, 5, 0, 20, "boat")->turn = SKETCH_TURN - 3;
    hand_over(world, 20, SKETCH_STRANGER);
    sketch_monster(world, 8, 0, 30, "seaserpent");
    sketch_monster(world, 10, 0, 40, "skeleton");
    world_finish(world);

    g_autoptr(GArray) comers = threats_find(world, (ThreatTerms){0, 1, false});
    g_assert_cmpuint(comers->len, ==, 1);
    const Comer *boat = &g_array_index(comers, Comer, 0);
    g_assert_cmpint(boat->weeks, ==, 3);
    g_assert_cmpint(boat->age, ==, 3);
    g_assert_nonnull(comer_caution(boat));
    g_autofree uint8_t *shades = threats_shade(world, boat, 1, 2);
    static const uint8_t expected[] = {0, 2, 2, 1, 1, 1, 1, 1, 2, 2, 0, 0};
    g_assert_true(memcmp(shades, expected, sizeof expected) == 0);

    g_autoptr(GArray) all = threats_find(world, (ThreatTerms){4, 8, true});
    g_assert_cmpuint(all->len, ==, 3);
    g_assert_cmpint(g_array_index(all, Comer, 2).kind, ==, COMER_MONSTER);
    g_assert_cmpint(g_array_index(all, Comer, 2).weeks, ==, 4);
}

static void test_foes_are_dangers(void)
{
    for (int is_foe = 0; is_foe < 2; is_foe++) {
        g_autoptr(World) world = sketch_world(2, ".....");
        sketch_ship(world, 2, 0, 20, "boat");
        hand_over(world, 20, SKETCH_STRANGER);
        Ruling ruling = {.kind = RULING_FOE, .faction = SKETCH_STRANGER};
        g_array_append_vals(world->rulings, &ruling, (guint)is_foe);
        world_finish(world);
        g_autoptr(Request) request = request_as("boat", AT(0, 0), AT(4, 0));
        g_autoptr(Route) heedless = route_for(world, request);
        g_assert_cmpint(!!(route_leg(heedless, 0)->warnings & WARNING_FOE), ==, is_foe);
        request_set(request, "danger", MODE_PREFER);
        g_assert_cmpint(weeks_for(world, request), ==, 2 + is_foe);
    }
}

static void add_unknown_around(const World *world, Coord at, GHashTable *shown)
{
    for (Direction side = 0; side < DIRECTION_NONE; side++) {
        Coord beside = coord_step(at, side);
        if (world_find_region(world, beside) == REGION_NONE)
            g_hash_table_add(shown, g_memdup2(&beside, sizeof beside));
    }
}

static GHashTable *shown_by(const World *world, const Route *route)
{
    GHashTable *shown = g_hash_table_new_full(coord_key_hash, coord_key_equal, g_free, NULL);
    for (guint i = 0; i < route->steps->len; i++) {
        Coord at = route_step(route, i)->to;
        add_unknown_around(world, at, shown);
        if (world_find_region(world, at) == REGION_NONE)
            g_hash_table_add(shown, g_memdup2(&at, sizeof at));
    }
    return shown;
}

static void test_explorations_are_lawful(void)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(7);
    int n_found = 0;
    for (int round = 0; round < 48; round++) {
        g_autoptr(World) world = random_world(dice, 2, SIZE);
        g_autoptr(Planner) planner = planner_new(world);
        bool walks = round % 6 == 5;
        Coord from = random_place(dice, world, walks ? TRAIT_LAND : TRAIT_SEA);
        g_autoptr(Request) request =
            request_as(walks ? "rider" : ship_types[round % 4], from, from);
        request->unknown_is_sea = one_in(dice, 3);
        request_set(request, "danger", (Mode)(round % 3));
        ExplorationTerms terms = {request, g_rand_int_range(dice, 1, 7),
                                  .returns = one_in(dice, 2)};
        g_autoptr(GError) error = NULL;
        g_autoptr(Exploration) found = exploration_plan(planner, &terms, &error);
        if (!found) {
            g_assert_true(g_str_has_prefix(error->message, "It cannot see"));
            continue;
        }
        n_found++;
        g_autoptr(GHashTable) shown = shown_by(world, found->route);
        g_assert_cmpuint(found->shown->len, ==, g_hash_table_size(shown));
        g_assert_cmpint(route_weeks(found->route), <=, terms.weeks);
        g_assert_true(!terms.returns || coord_equal(route_end(found->route), from));
        g_assert_true(request->unknown_is_sea || found->gamble_week == 0);
        if (found->gamble_week == 0)
            assert_simulates(world, found->request, found->route);
    }
    g_assert_cmpint(n_found, >, 24);
}

/* The most that any course shows, by trying them all. */
static guint most_shown(const World *world, const Traveller *scout, Week week, int weeks,
                        GArray *way)
{
    const Chart *chart = world_chart(world);
    g_autoptr(GHashTable) shown =
        g_hash_table_new_full(coord_key_hash, coord_key_equal, g_free, NULL);
    for (guint i = 0; i < way->len; i++)
        add_unknown_around(world, g_array_index(way, Coord, i), shown);
    guint most = g_hash_table_size(shown);
    if (week.left == 0)
        week_end(&week, chart, scout);
    for (Direction direction = 0; week.number < weeks && direction < DIRECTION_NONE; direction++) {
        Week next = week;
        Step step = week_step(&week, chart, scout, direction);
        if (step.refusal || !week_take(&next, chart, direction, step) ||
            chart->tiles[next.region].traits & TRAIT_WRECKS)
            continue;
        g_array_append_vals(way, &world_region(world, next.region)->at, 1);
        guint count = most_shown(world, scout, next, weeks, way);
        most = MAX(most, count);
        g_array_set_size(way, way->len - 1);
    }
    return most;
}

static void test_short_explorations_are_best(void)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(3);
    for (int round = 0; round < 10; round++) {
        g_autoptr(World) world = random_world(dice, 2, 9);
        g_autoptr(Planner) planner = planner_new(world);
        Coord from = random_place(dice, world, TRAIT_SEA);
        g_autoptr(Request) request = request_as("longboat", from, from);
        g_autoptr(Exploration) found =
            exploration_plan(planner, &(ExplorationTerms){request, .weeks = 2}, NULL);
        Traveller scout;
        g_assert_true(traveller_of_kind(world, "longboat", from, &scout));
        Week week = week_begin(world_chart(world), &scout, 0, world_find_region(world, from),
                               DIRECTION_NONE);
        g_autoptr(GArray) way = g_array_new(FALSE, FALSE, sizeof(Coord));
        g_assert_cmpuint(found ? found->shown->len : 0, ==,
                         most_shown(world, &scout, week, 2, way));
    }
}

static void test_scouts_keep_clear(void)
{
    g_autofree char *rows = square_rows('.', 15);
    g_autoptr(World) world = sketch_world(2, rows);
    sketch_ship(world, 7, 1, SCOUT, "caravel");
    sketch_ship(world, 7, 1, SCOUT + 10, "caravel");
    world_finish(world);
    g_autoptr(Planner) planner = planner_new(world);
    g_autoptr(Request) request = request_for(SCOUT, AT(0, 0));
    ExplorationTerms terms = {request, .weeks = 2};
    g_autoptr(Exploration) first = exploration_plan(planner, &terms, NULL);
    g_autoptr(GPtrArray) plans = plan_array_new();
    g_ptr_array_add(plans, plan_new(world, first->request, first->route));
    g_autoptr(GArray) damaged = g_array_new(FALSE, FALSE, sizeof(int));
    g_autoptr(Review) review = review_new(planner, plans, damaged);
    g_assert_cmpint(review_find(review, SCOUT)->state, ==, PLAN_ON_COURSE);
    g_assert_cmpint(weeks_for(world, first->request), ==, 2);

    request->unit = SCOUT + 10;
    terms.review = review;
    g_autoptr(Exploration) second = exploration_plan(planner, &terms, NULL);
    g_autoptr(GHashTable) taken = shown_by(world, first->route);
    g_assert_cmpuint(second->shown->len, >=, 9);
    for (guint i = 0; i < second->shown->len; i++)
        g_assert_false(g_hash_table_contains(taken, &g_array_index(second->shown, Coord, i)));

    request->unknown_is_sea = true;
    g_autoptr(Exploration) bold = exploration_plan(planner, &terms, NULL);
    g_assert_cmpint(bold->gamble_week, ==, 1);
    g_assert_cmpint(world_find_region(world, bold->gamble_at), ==, REGION_NONE);
    g_assert_cmpuint(bold->shown->len, >, second->shown->len);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/arrivals/agree-with-routes", test_arrivals_agree_with_routes);
    g_test_add_func("/arrivals/by-room", test_arrivals_by_room);
    g_test_add_func("/threats/agree-with-routes", test_threats_agree_with_routes);
    g_test_add_func("/threats/by-type", test_threats_by_type);
    g_test_add_func("/threats/foes-are-dangers", test_foes_are_dangers);
    g_test_add_func("/exploration/lawful", test_explorations_are_lawful);
    g_test_add_func("/exploration/short-ones-are-best", test_short_explorations_are_best);
    g_test_add_func("/exploration/scouts-keep-clear", test_scouts_keep_clear);
    return g_test_run();
}
