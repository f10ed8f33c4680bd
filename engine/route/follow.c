#include "engine/route/follow.h"

#include "engine/route/error.h"
#include "engine/route/warnings.h"

#include <glib/gi18n.h>

typedef struct {
    const Query *query;
    Route *route;
    const guint8 *marks;
    guint length;
    guint last_step; /* the index of the mark with which it arrives */
    int first_week;  /* the route's week in which this course begins */

    RegionId region;
    Direction shore;
    int stage;
    int left;
    int spare;      /* points left after the latest step, had the week been the best possible */
    int weeks_owed; /* to be waited before the next step */
    bool departed;
    bool mover_departed;
    bool week_is_over;
    Leg leg;
} Follower;

char *barred_describe(Price price, const World *world, Coord place)
{
    g_autofree char *name = world_describe_place(world, place);
    if (price <= BARRED_BY_CONDITION)
        return g_strdup_printf(_("The condition “%s” rules out %s."),
                               _(condition_at(BARRED_BY_CONDITION - price)->title), name);
    if (price == BARRED_BY_WRECKS)
        return g_strdup_printf(_("%s wrecks ships, so no route enters it."), name);
    if (price == BARRED_BY_FLEET)
        return g_strdup_printf(_("%s is full that week."), name);
    return g_strdup_printf(_("%s is to be avoided."), name);
}

static int week_of(const Follower *follower)
{
    return route_weeks(follower->route) - follower->first_week;
}

static const Mover *mover_of(const Follower *follower)
{
    return &follower->query->movers[follower->leg.marching];
}

static Coord place_of(const Follower *follower, RegionId region)
{
    return chart_coord(follower->query->chart, region);
}

/* Takes over `cause`. */
static bool fail(const Follower *follower, char *cause, GError **error)
{
    g_set_error(error, PLANNER_ERROR, PLANNER_ERROR_NO_ROUTE, _("Week %d: %s"),
                route_weeks(follower->route) + 1, cause);
    g_free(cause);
    return false;
}

static bool refuse(const Follower *follower, Refusal refusal, Coord to, GError **error)
{
    return fail(
        follower,
        refusal_describe(refusal, follower->query->world, &mover_of(follower)->traveller, to),
        error);
}

static bool pay(const Follower *follower, Price price, RegionId region, GError **error)
{
    if (price < 0)
        return fail(follower,
                    barred_describe(price, follower->query->world, place_of(follower, region)),
                    error);
    follower->route->cost = (Cost)MIN((int64_t)follower->route->cost + price, G_MAXINT32);
    return true;
}

static void begin_week(Follower *follower)
{
    const Query *query = follower->query;
    follower->left = query_points(query, mover_of(follower), follower->region, week_of(follower));
    follower->week_is_over = false;
}

/* Whoever walks off a ship under a guard's eyes spends a week on that alone. */
static void begin_moving(Follower *follower)
{
    const Query *query = follower->query;
    const Traveller *traveller = &mover_of(follower)->traveller;
    follower->mover_departed = false;
    follower->route->assumptions |= traveller->assumptions;
    if (query->first_week == 0 &&
        step_held_aboard(traveller, &query->chart->tiles[follower->region])) {
        follower->weeks_owed = MAX(follower->weeks_owed, 1);
        follower->leg.needs_leave = true;
    }
    begin_week(follower);
}

static int week_ends_after(const Follower *follower, guint index)
{
    int count = 0;
    while (++index < follower->length && follower->marks[index] == COURSE_WEEK_END)
        count++;
    return count;
}

static bool stays_for(const Follower *follower, const Waypoint *waypoint, guint index)
{
    return !waypoint->halts || week_ends_after(follower, index) > waypoint->wait_weeks;
}

/* A round trip may call at its target from a side that has a price, and again from one that has
 * none. The second call is the one that counts. */
static bool calls_again_for_free(const Follower *follower, guint index)
{
    const Query *query = follower->query;
    RegionId to = follower->region;
    while (++index < follower->last_step) {
        Direction direction = follower->marks[index];
        if (direction >= DIRECTION_NONE)
            continue;
        RegionId from = to;
        to = query_neighbours(query, from)[direction];
        if (to == REGION_NONE)
            return false;
        if (query_enters(query, follower->stage, from, to) &&
            prices_arrival(&mover_of(follower)->prices, direction) == 0 &&
            stays_for(follower, &query->waypoints[follower->stage], index))
            return true;
    }
    return false;
}

/* Lets the step with that index pass the next waypoint, if it does all that the waypoint asks. */
static bool pass_waypoint(Follower *follower, guint index, GError **error)
{
    const Query *query = follower->query;
    const Waypoint *waypoint = &query->waypoints[follower->stage];
    bool is_last = follower->stage == query->n_waypoints - 1;
    Price price = query_arrival(query, mover_of(follower), follower->stage, follower->marks[index],
                                follower->shore);
    if (is_last ? index != follower->last_step
                : price < 0 || !stays_for(follower, waypoint, index) ||
                      (price > 0 && calls_again_for_free(follower, index)))
        return true;
    follower->stage++;
    follower->leg.stops_passed = waypoint->stops_passed;
    return pay(follower, price, follower->region, error);
}

/* A ROUTE runs on into the next week's steps unless the week is spent. */
static void settle_pause(const Follower *follower, Direction direction)
{
    GArray *legs = follower->route->legs;
    if (follower->leg.n_steps > 0 || week_of(follower) == 0)
        return;
    Leg *before = &g_array_index(legs, Leg, legs->len - 1);
    const Traveller *traveller = &mover_of(follower)->traveller;
    int points =
        step_points(traveller, &follower->query->chart->tiles[follower->region], direction);
    if (before->n_steps > 0 && before->marching == follower->leg.marching &&
        points > follower->spare)
        before->needs_pause = false;
}

static bool take_step(Follower *follower, guint index, GError **error)
{
    const Query *query = follower->query;
    const Mover *mover = mover_of(follower);
    Direction direction = follower->marks[index];
    RegionId from = follower->region;
    RegionId to = query_neighbours(query, from)[direction];
    if (to == REGION_NONE)
        return refuse(follower, REFUSAL_UNKNOWN_REGION,
                      coord_step(place_of(follower, from), direction), error);
    Move move =
        query_move_in_week(query, mover, week_of(follower), from, follower->shore, direction, to);
    if (mover->traveller.hindrance || (follower->left == 0 && follower->leg.n_steps == 0))
        return refuse(follower, REFUSAL_HINDERED, place_of(follower, to), error);
    if (move.step.refusal)
        return refuse(follower, move.step.refusal, place_of(follower, to), error);
    if (follower->weeks_owed > 0 && follower->leg.needs_leave)
        return refuse(follower, REFUSAL_GUARD, place_of(follower, to), error);
    if (follower->weeks_owed > 0)
        return fail(follower, g_strdup(_("The route sets out before the wait is over.")), error);
    if (follower->week_is_over || move.step.points > follower->left)
        return fail(follower, g_strdup(_("The traveller does not get that far in one week.")),
                    error);
    if (!pay(follower, move.price, to, error))
        return false;

    settle_pause(follower, direction);
    if (follower->leg.n_steps == 0)
        follower->spare = mover->traveller.most_points;
    if (!follower->mover_departed && query->first_week == 0) {
        follower->leg.needs_leave =
            mover->traveller.must_leave &&
            !step_held_aboard(&mover->traveller, &query->chart->tiles[from]);
        follower->leg.warnings |= mover->traveller.holds_post ? WARNING_GIVES_UP_POST : 0U;
    }
    warnings_note_step(query, mover, follower->route, &follower->leg, week_of(follower), from,
                       follower->shore, direction);
    RouteStep step = {direction, place_of(follower, to),
                      query->chart->tiles[to].traits & TRAIT_UNCHARTED};
    g_array_append_val(follower->route->steps, step);
    follower->leg.n_steps++;
    follower->left -= move.step.points;
    follower->spare = move.step.ends_week && !step_may_follow(&mover->traveller)
                          ? 0
                          : follower->spare - step_points(&mover->traveller,
                                                          &query->chart->tiles[from], direction);
    follower->week_is_over = move.step.ends_week;
    follower->region = to;
    follower->shore = move.step.shore;
    follower->departed = follower->mover_departed = true;
    return follower->stage == query->n_waypoints ||
           !query_enters(query, follower->stage, from, to) || pass_waypoint(follower, index, error);
}

static bool end_week(Follower *follower, GError **error)
{
    const Query *query = follower->query;
    const Mover *mover = mover_of(follower);
    bool arrived = follower->stage == query->n_waypoints;
    Price price =
        arrived ? 0
                : query_rest(query, mover, follower->region, week_of(follower), follower->departed);
    if (!pay(follower, price, follower->region, error) ||
        !pay(follower, COST_WEEK, follower->region, error))
        return false;

    Leg *leg = &follower->leg;
    leg->end = place_of(follower, follower->region);
    leg->shore = follower->shore;
    leg->in_target = query_is_target(query, follower->region);
    leg->needs_pause = leg->n_steps > 0 && follower->spare > 0;
    warnings_note_rest(query, mover, follower->route, leg, follower->region, arrived);
    g_array_append_val(follower->route->legs, *leg);
    *leg = (Leg){.first_step = follower->route->steps->len,
                 .marching = leg->marching,
                 .stops_passed = leg->stops_passed};
    follower->weeks_owed = MAX(follower->weeks_owed - 1, 0);
    begin_week(follower);
    return true;
}

static bool disembark(Follower *follower, GError **error)
{
    if (!follower->query->marches || follower->leg.n_steps > 0)
        return fail(follower, g_strdup(_("Nobody can go ashore here.")), error);
    if (!follower->leg.marching) {
        follower->leg.marching = true;
        follower->shore = DIRECTION_NONE;
        begin_moving(follower);
    }
    return true;
}

static bool check_arrival(const Follower *follower, GError **error)
{
    const Query *query = follower->query;
    if (follower->stage == query->n_waypoints &&
        follower->marks[follower->length - 1] == COURSE_WEEK_END)
        return true;
    const Waypoint *missed = &query->waypoints[MIN(follower->stage, query->n_waypoints - 1)];
    g_autofree char *place = world_describe_place(query->world, missed->at);
    if (missed->region == REGION_NONE)
        g_set_error_literal(error, PLANNER_ERROR, PLANNER_ERROR_NO_ROUTE,
                            _("The route no longer ends at such a place."));
    else
        g_set_error(error, PLANNER_ERROR, PLANNER_ERROR_NO_ROUTE,
                    _("The route does not call at %s."), place);
    return false;
}

bool follow(const Query *query, const guint8 *marks, guint length, Route *route, GError **error)
{
    Follower follower = {
        .query = query,
        .route = route,
        .marks = marks,
        .length = length,
        .first_week = route_weeks(route),
        .region = query->start,
        .shore = query->shore,
        .weeks_owed = query->start_wait_weeks,
        .leg = {.first_step = route->steps->len,
                .marching = query->starts_marching,
                .stops_passed = query->stops_passed},
    };
    follower.last_step = length;
    for (guint i = 0; i < length; i++)
        if (marks[i] < N_DIRECTIONS)
            follower.last_step = i;
    /* Between two laps of a loop there may be nothing left but to wait at home. */
    if (length > 0 && follower.last_step == length && query->returns_home &&
        query->start == query->waypoints[query->n_waypoints - 1].region)
        follower.stage = query->n_waypoints;
    if (route->legs->len == 0) {
        route->unit = query->unit;
        route->ship = query->movers[0].traveller.ship;
        route->start = chart_coord(query->chart, query->start);
        route->start_shore = query->shore;
        route->first_turn = query->world->turn;
    }

    begin_moving(&follower);
    for (guint i = 0; i < length; i++) {
        bool lawful = marks[i] < N_DIRECTIONS       ? take_step(&follower, i, error)
                      : marks[i] == COURSE_WEEK_END ? end_week(&follower, error)
                                                    : disembark(&follower, error);
        if (!lawful)
            return false;
    }
    g_byte_array_append(route->course, marks, length);
    return check_arrival(&follower, error);
}

Route *route_of_course(const Query *query, const GByteArray *course, GError **error)
{
    g_autoptr(Route) route = route_new();
    return follow(query, course->data, course->len, route, error) ? g_steal_pointer(&route) : NULL;
}
