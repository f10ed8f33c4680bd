#include "engine/route/follow.h"

#include "engine/route/error.h"
#include "engine/route/position.h"
#include "engine/route/warnings.h"

#include <glib/gi18n.h>

typedef struct {
    const Query *query;
    Route *route;
    const guint8 *marks;
    guint length;
    guint last_step; /* the index of the mark with which it arrives */

    Position at;
    int spare;      /* points left after the latest step, had the week been the best possible */
    int weeks_owed; /* to be waited before the next step */
    bool mover_departed;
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
    if (price == BARRED_BY_ICE)
        return g_strdup_printf(_("The ice of %s will have melted or drifted off by then."), name);
    if (price == BARRED_BY_CREW)
        return g_strdup_printf(_("In %s the crew would lack the skill to sail on."), name);
    if (price == BARRED_BY_FLEET)
        return g_strdup_printf(_("%s is full that week."), name);
    return g_strdup_printf(_("%s is to be avoided."), name);
}

static int week_of(const Follower *follower)
{
    return follower->at.week.number - follower->query->first_week;
}

static const Mover *mover_of(const Follower *follower)
{
    return position_mover(follower->query, &follower->at);
}

static Coord place_of(const Follower *follower, RegionId region)
{
    return chart_coord(follower->query->chart, region);
}

/* Takes over `cause`. */
static bool fail(const Follower *follower, char *cause, GError **error)
{
    fail_no_route(error, _("Week %d: %s"), route_weeks(follower->route) + 1, cause);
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

static void begin_moving(Follower *follower)
{
    follower->mover_departed = false;
    follower->route->assumptions |= mover_of(follower)->traveller.assumptions;
    if (position_is_held(follower->query, &follower->at)) {
        follower->weeks_owed = MAX(follower->weeks_owed, 1);
        follower->leg.needs_leave = true;
    }
}

static int week_ends_after(const Follower *follower, guint index)
{
    int count = 0;
    while (++index < follower->length && follower->marks[index] == COURSE_WEEK_END)
        count++;
    return count;
}

/* A round trip may call at its target from a side that has a price, and again from one that has
 * none. The second call is the one that counts. */
static bool calls_again_for_free(const Follower *follower, guint index, int halt_weeks)
{
    const Query *query = follower->query;
    RegionId to = follower->at.week.region;
    while (++index < follower->last_step) {
        Direction direction = follower->marks[index];
        if (direction >= DIRECTION_NONE)
            continue;
        RegionId from = to;
        to = query_neighbours(query, from)[direction];
        if (to == REGION_NONE)
            return false;
        if (query_enters(query, follower->at.stage, from, to) &&
            prices_arrival(&mover_of(follower)->prices, direction) == 0 &&
            week_ends_after(follower, index) >= halt_weeks)
            return true;
    }
    return false;
}

/* Lets the step with that index pass the next waypoint, if it does all that the waypoint asks. */
static bool pass_waypoint(Follower *follower, guint index, GError **error)
{
    const Query *query = follower->query;
    Position after = follower->at;
    Price price = position_call(query, &after, follower->marks[index]);
    int halt_weeks = position_halt_weeks(query, &after);
    if (position_has_arrived(query, &after)
            ? index != follower->last_step
            : price < 0 || week_ends_after(follower, index) < halt_weeks ||
                  (price > 0 && calls_again_for_free(follower, index, halt_weeks)))
        return true;
    follower->leg.stops_passed = query->waypoints[follower->at.stage].stops_passed;
    follower->at = after;
    return pay(follower, price, follower->at.week.region, error);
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
        step_points(traveller, &follower->query->chart->tiles[follower->at.week.region], direction);
    if (before->n_steps > 0 && before->marching == follower->leg.marching &&
        points > follower->spare)
        before->needs_pause = false;
}

/* Fails unless the move is open to it now. */
static bool check_move(const Follower *follower, Move move, Direction direction, GError **error)
{
    const Week *week = &follower->at.week;
    RegionId region = follower->query->chart->neighbours[week->region][direction];
    if (region == REGION_NONE)
        return refuse(follower, REFUSAL_UNKNOWN_REGION,
                      coord_step(place_of(follower, week->region), direction), error);
    Coord to = place_of(follower, region);
    if (mover_of(follower)->traveller.hindrance || (week->left == 0 && follower->leg.n_steps == 0))
        return refuse(follower, REFUSAL_HINDERED, to, error);
    if (move.step.refusal)
        return refuse(follower, move.step.refusal, to, error);
    if (follower->weeks_owed > 0 && follower->leg.needs_leave)
        return refuse(follower, REFUSAL_GUARD, to, error);
    if (follower->weeks_owed > 0)
        return fail(follower, g_strdup(_("The route sets out before the wait is over.")), error);
    return true;
}

/* Writes down the step that is about to be taken. */
static void note_step(Follower *follower, Direction direction, Step step)
{
    const Query *query = follower->query;
    const Mover *mover = mover_of(follower);
    const Traveller *traveller = &mover->traveller;
    const Week *week = &follower->at.week;
    const Tile *tile = &query->chart->tiles[week->region];
    RegionId to = query->chart->neighbours[week->region][direction];
    Leg *leg = &follower->leg;

    settle_pause(follower, direction);
    if (leg->n_steps++ == 0)
        follower->spare = traveller->lucky_points;
    follower->spare -= step_points(traveller, tile, direction);
    /* Where ice has gone, nothing ends the week. */
    if (step.ends_week && !step_may_follow(traveller) &&
        !(query_traits(query, to, week->number) & (TRAIT_MELTING | TRAIT_MELTED)))
        follower->spare = 0;
    if (!follower->mover_departed && query->first_week == 0) {
        leg->needs_leave = traveller->must_leave && !step_held_aboard(traveller, tile);
        leg->warnings |= traveller->holds_post ? WARNING_GIVES_UP_POST : 0U;
    }
    follower->mover_departed = true;
    warnings_note_step(query, mover, follower->route, leg, week_of(follower), week->region,
                       week->shore, direction);
    RouteStep noted = {direction, place_of(follower, to),
                       query->chart->tiles[to].traits & TRAIT_UNCHARTED};
    g_array_append_val(follower->route->steps, noted);
}

static bool take_step(Follower *follower, guint index, GError **error)
{
    const Query *query = follower->query;
    Direction direction = follower->marks[index];
    RegionId from = follower->at.week.region;
    Move move = query_move(query, mover_of(follower), &follower->at.week, direction);
    if (!check_move(follower, move, direction, error))
        return false;
    Position next = follower->at;
    if (!position_take(query, &next, direction, move))
        return fail(follower, g_strdup(_("The traveller does not get that far in one week.")),
                    error);
    if (!pay(follower, move.price, next.week.region, error))
        return false;
    note_step(follower, direction, move.step);
    follower->at = next;
    return position_has_arrived(query, &next) ||
           !query_enters(query, next.stage, from, next.week.region) ||
           pass_waypoint(follower, index, error);
}

static bool end_week(Follower *follower, GError **error)
{
    const Query *query = follower->query;
    RegionId region = follower->at.week.region;
    bool arrived = position_has_arrived(query, &follower->at);
    if (!pay(follower, arrived ? COST_WEEK : position_rest(query, &follower->at, 1), region, error))
        return false;

    Leg *leg = &follower->leg;
    leg->end = place_of(follower, region);
    leg->shore = follower->at.week.shore;
    leg->in_target = query_is_target(query, region);
    leg->needs_pause = leg->n_steps > 0 && follower->spare > 0;
    warnings_note_rest(query, mover_of(follower), follower->route, leg, region, arrived);
    g_array_append_val(follower->route->legs, *leg);
    *leg = (Leg){.first_step = follower->route->steps->len,
                 .marching = leg->marching,
                 .stops_passed = leg->stops_passed};
    follower->weeks_owed = MAX(follower->weeks_owed - 1, 0);
    return true;
}

static bool disembark(Follower *follower, GError **error)
{
    if (!follower->query->marches || follower->leg.n_steps > 0)
        return fail(follower, g_strdup(_("Nobody can go ashore here.")), error);
    if (!follower->leg.marching) {
        follower->leg.marching = true;
        position_disembark(follower->query, &follower->at);
        begin_moving(follower);
    }
    return true;
}

static bool check_arrival(const Follower *follower, GError **error)
{
    const Query *query = follower->query;
    if (follower->at.stage == query->n_waypoints &&
        follower->marks[follower->length - 1] == COURSE_WEEK_END)
        return true;
    const Waypoint *missed = &query->waypoints[MIN(follower->at.stage, query->n_waypoints - 1)];
    g_autofree char *place = world_describe_place(query->world, missed->at);
    if (missed->region == REGION_NONE)
        fail_no_route(error, _("The route no longer ends at such a place."));
    else
        fail_no_route(error, _("The route does not call at %s."), place);
    return false;
}

bool follow(const Query *query, const guint8 *marks, guint length, Route *route, GError **error)
{
    Follower follower = {
        .query = query,
        .route = route,
        .marks = marks,
        .length = length,
        .at = position_start(query),
        .weeks_owed = query->start_wait_weeks,
        .leg = {.first_step = route->steps->len,
                .marching = query->starts_marching,
                .stops_passed = query->stops_passed},
    };
    follower.last_step = length;
    for (guint i = 0; i < length; i++)
        if (marks[i] < N_DIRECTIONS)
            follower.last_step = i;
    /* Between two laps of a loop there may be nothing left but to wait at home; nor for a
     * member of a fleet that lies in its target. */
    if (length > 0 && follower.last_step == length &&
        (query->returns_home || query->n_waypoints == 1) &&
        query->start == query->waypoints[query->n_waypoints - 1].region)
        follower.at.stage = (uint8_t)query->n_waypoints;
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
