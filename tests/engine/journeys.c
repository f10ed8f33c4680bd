#include "tests/engine/journeys.h"

#include "engine/route/follow.h"
#include "engine/search/solver.h"
#include "engine/travel/simulate.h"

Request *request_for(Id unit, Coord to)
{
    Request *request = request_new();
    request->unit = unit;
    request->to = to;
    request_set(request, "danger", MODE_OFF);
    return request;
}

Request *request_as(const char *kind, Coord from, Coord to)
{
    Request *request = request_for(ID_NONE, to);
    request->kind = g_strdup(kind);
    request->from = from;
    return request;
}

void request_set(Request *request, const char *condition, Mode mode)
{
    g_assert_cmpint(condition_find(condition), >=, 0);
    request->modes[condition_find(condition)] = mode;
}

void request_add_stop(Request *request, Stop stop)
{
    g_array_append_val(request->stops, stop);
}

Route *route_for(World *world, const Request *request)
{
    g_autoptr(Planner) planner = planner_new(world);
    g_autoptr(GError) error = NULL;
    Route *route = planner_route(planner, request, NULL, &error);
    g_assert_no_error(error);
    return route;
}

int weeks_for(World *world, const Request *request)
{
    g_autoptr(Planner) planner = planner_new(world);
    g_autoptr(GError) error = NULL;
    g_autoptr(Route) route = planner_route(planner, request, NULL, &error);
    if (!route)
        g_assert_error(error, PLANNER_ERROR, PLANNER_ERROR_NO_ROUTE);
    return route ? route_weeks(route) : 0;
}

char *reason_for(World *world, const Request *request, Advice *advice)
{
    g_autoptr(Planner) planner = planner_new(world);
    g_autoptr(GError) error = NULL;
    g_assert_null(planner_route(planner, request, advice, &error));
    g_assert_error(error, PLANNER_ERROR, PLANNER_ERROR_NO_ROUTE);
    return g_strdup(error->message);
}

char *course_text(const Route *route)
{
    GString *text = g_string_new(NULL);
    const guint8 *marks = route->course->data;
    for (guint i = 0; i < route->course->len; i++) {
        if (i > 0 && marks[i] < N_DIRECTIONS && marks[i - 1] < N_DIRECTIONS)
            g_string_append_c(text, ' ');
        g_string_append(text, marks[i] < N_DIRECTIONS       ? direction_key(marks[i])
                              : marks[i] == COURSE_WEEK_END ? "|"
                                                            : ">");
    }
    return g_string_free(text, FALSE);
}

void assert_simulates(const World *world, const Request *request, const Route *route)
{
    Traveller traveller;
    g_assert_true(request_traveller(world, request, &traveller, NULL));
    WeekOutcome outcome = {.end = traveller.at, .shore = traveller.shore};
    for (guint week = 0; week < route->legs->len; week++) {
        const Leg *leg = route_leg(route, week);
        g_autoptr(GByteArray) order = g_byte_array_new();
        for (guint i = 0; i < leg->n_steps; i++)
            course_append(order, (guint8)route_step(route, leg->first_step + i)->direction, 1);
        /* Unless a PAUSE is asked for, the next step must not fit into the week. */
        if (leg->n_steps > 0 && !leg->needs_pause &&
            leg->first_step + leg->n_steps < route->steps->len)
            course_append(order,
                          (guint8)route_step(route, leg->first_step + leg->n_steps)->direction, 1);
        outcome = simulate_week(world, &traveller, (int)week, outcome.end, outcome.shore, order);
        g_assert_cmpint(outcome.refusal, ==, REFUSAL_NONE);
        g_assert_cmpuint(outcome.n_steps, ==, leg->n_steps);
        g_assert_true(coord_equal(outcome.end, leg->end));
        g_assert_cmpint(outcome.shore, ==, leg->shore);
    }
}

Route *route_behind(Planner *planner, const Request *request)
{
    g_autoptr(Query) query = query_new(planner_world(planner), request, NULL);
    return query_route_behind(planner, query);
}

Route *query_route_behind(Planner *planner, const Query *query)
{
    g_autoptr(Backward) backward = backward_new(query);
    g_autoptr(GByteArray) course = g_byte_array_new();
    Tactics tactics = {.uses_hex = true, .backward = backward};
    Solver *solver = planner_solver(planner);
    solver_begin(solver);
    SearchResult result = solver_search(solver, query, &tactics, course);
    solver->expanded += backward_expanded(backward);
    if (result != SEARCH_FOUND)
        return NULL;
    g_autoptr(GError) error = NULL;
    Route *route = route_of_course(query, course, &error);
    g_assert_no_error(error);
    return route;
}

void assert_as_good(const Route *route, const Route *best)
{
    g_assert_cmpint(route != NULL, ==, best != NULL);
    if (route) {
        g_assert_cmpint(route->cost, ==, best->cost);
        g_assert_cmpuint(route->steps->len, ==, best->steps->len);
    }
}

char *square_rows(char terrain, int size)
{
    g_autofree char *row = g_strnfill((gsize)size, terrain);
    GString *rows = g_string_new(NULL);
    for (int y = 0; y < size; y++)
        g_string_append_printf(rows, "%s\n", row);
    return g_string_free(rows, FALSE);
}

bool one_in(GRand *dice, int chances)
{
    return g_rand_int_range(dice, 0, chances) == 0;
}

static char *random_rows(GRand *dice, int size)
{
    static const char lands[] = "pppffsdhmmgVH";
    static const char seas[] = "..............................@ #";
    GString *rows = g_string_new(NULL);
    for (int y = 0; y < size; y++) {
        for (int x = 0; x < size; x++) {
            /* Land grows on land, which makes islands. */
            const char *end = rows->str + rows->len;
            int beside =
                (x > 0 && strchr(lands, end[-1])) + (y > 0 && strchr(lands, end[-size - 1]));
            const char *pool = g_rand_int_range(dice, 0, 100) < 9 + 33 * beside ? lands : seas;
            g_string_append_c(rows, pool[g_rand_int_range(dice, 0, (int)strlen(pool))]);
        }
        g_string_append_c(rows, '\n');
    }
    rows->str[0] = 'p';
    rows->str[1] = '.';
    return g_string_free(rows, FALSE);
}

World *random_sketch(GRand *dice, int age, int size)
{
    g_autofree char *rows = random_rows(dice, size);
    World *world = sketch_world(age, rows);
    sketch_seasons(world, age);
    for (guint i = 0; i < world->regions->len; i++) {
        Region *region = &g_array_index(world->regions, Region, i);
        Id id = (Id)i + 1;
        bool land = region->terrain->kind == TERRAIN_LAND;
        if (land)
            region->roads = (DirectionSet)(g_rand_int(dice) | g_rand_int(dice)) & 63;
        if (one_in(dice, 25))
            region->walls = direction_bit((Direction)g_rand_int_range(dice, 0, N_DIRECTIONS));
        if (land && one_in(dice, 8))
            sketch_guard(world, region->at.x, region->at.y, id);
        else if (one_in(dice, 30))
            sketch_monster(world, region->at.x, region->at.y, id, land ? "wyrm" : "seaserpent");
    }
    return world;
}

World *random_world(GRand *dice, int age, int size)
{
    World *world = random_sketch(dice, age, size);
    world_finish(world);
    return world;
}

Coord random_place(GRand *dice, const World *world, Trait trait)
{
    const Chart *chart = world_chart(world);
    while (true) {
        RegionId region = g_rand_int_range(dice, 0, chart->n_tiles);
        if (chart->tiles[region].traits & trait)
            return chart_coord(chart, region);
    }
}

Request *random_request(GRand *dice, const World *world, const char *kind)
{
    Trait ground = rules_ship_type(world->rules, kind) ? TRAIT_SEA | TRAIT_LAND : TRAIT_LAND;
    Coord from = random_place(dice, world, ground);
    Coord to = random_place(dice, world, ground);
    /* Walkers stay on their island, so most far targets would be impossible. */
    for (int i = 0; i < 50 && ground == TRAIT_LAND && coord_distance(from, to) > 4; i++)
        to = random_place(dice, world, ground);
    Request *request = request_as(kind, from, to);
    for (int i = 0; i < conditions_count(); i++) {
        request->modes[i] = one_in(dice, 6)   ? MODE_STRICT
                            : one_in(dice, 2) ? MODE_PREFER
                                              : MODE_OFF;
        if (one_in(dice, 5))
            request->prices[i] = g_rand_int_range(dice, 0, 4 * COST_WEEK);
    }
    if (one_in(dice, 3))
        request->land_from = (DirectionSet)g_rand_int_range(dice, 1, 64);
    if (one_in(dice, 3))
        request_add_stop(request, (Stop){.at = random_place(dice, world, ground)});
    if (one_in(dice, 3)) {
        Coord avoided = random_place(dice, world, ground);
        g_array_append_val(request->avoid, avoided);
    }
    return request;
}
