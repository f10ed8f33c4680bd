#include "engine/plans/track.h"

enum {
    /* Twenty years of play. */
    TRACK_WEEKS_MAX = 1000,
};

/* All that decides how the order goes on. */
typedef struct {
    Coord at;
    Direction shore;
    guint rotation;
} Moment;

static int find_moment(const GArray *moments, guint first, Moment moment)
{
    for (guint week = first; week < moments->len; week++) {
        const Moment *other = &g_array_index(moments, Moment, week);
        if (other->rotation == moment.rotation && other->shore == moment.shore &&
            coord_equal(other->at, moment.at))
            return (int)week;
    }
    return -1;
}

static void add_week(Route *route, const World *world, Coord at, const GByteArray *marks,
                     const WeekOutcome *outcome)
{
    Leg leg = {.first_step = route->steps->len,
               .n_steps = outcome->n_steps,
               .end = outcome->end,
               .shore = outcome->shore};
    for (guint i = 0; i < leg.n_steps; i++) {
        Direction direction = marks->data[i];
        at = world_region(world, world_find_region(world, coord_step(at, direction)))->at;
        RouteStep step = {.direction = direction, .to = at};
        g_array_append_val(route->steps, step);
    }
    g_array_append_val(route->legs, leg);
    g_byte_array_append(route->course, marks->data, leg.n_steps);
    course_append(route->course, COURSE_WEEK_END, 1);
}

Track track_order(const World *world, const Traveller *traveller, const GByteArray *marks,
                  bool repeats)
{
    g_autoptr(Route) route = route_new();
    route->unit = traveller->unit;
    route->ship = traveller->ship;
    route->start = traveller->at;
    route->start_shore = traveller->shore;
    route->first_turn = world->turn;
    route->lap_start = -1;

    g_autoptr(GByteArray) order = g_byte_array_append(g_byte_array_new(), marks->data, marks->len);
    g_autoptr(GArray) moments = g_array_new(FALSE, FALSE, sizeof(Moment));
    Moment now = {traveller->at, traveller->shore, 0};
    Track track = {.paused = g_byte_array_new()};
    for (int week = 0; week < (repeats ? TRACK_WEEKS_MAX : 1) && route->lap_start < 0; week++) {
        WeekOutcome outcome = simulate_week(world, traveller, week, now.at, now.shore, order);
        if (outcome.n_steps > 0)
            add_week(route, world, now.at, order, &outcome);
        guint8 paused =
            outcome.n_steps < order->len && order->data[outcome.n_steps] == COURSE_WEEK_END;
        track = (Track){NULL, outcome.refusal, week, outcome.refused,
                        g_byte_array_append(track.paused, &paused, 1)};
        if (outcome.n_steps == 0 || outcome.refusal != REFUSAL_NONE || !repeats)
            break;

        g_array_append_val(moments, now);
        guint passed = outcome.n_steps + paused;
        now = (Moment){outcome.end, outcome.shore, (now.rotation + passed) % order->len};
        simulate_rotate(order, outcome.n_steps);
        route->lap_start = find_moment(moments, traveller->steady_week, now);
    }
    track.route = route->legs->len > 0 ? g_steal_pointer(&route) : NULL;
    return track;
}

void track_clear(Track *track)
{
    g_clear_pointer(&track->route, route_unref);
    g_clear_pointer(&track->paused, g_byte_array_unref);
}
