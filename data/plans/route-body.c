/* To store another field, see body.c. */
#include "data/plans/route-body.h"

enum {
    STOPS_PASSED_MAX = STOPS_MAX + 2
};

const Field any_unit_field = {.kind = FIELD_ID, .size = sizeof(Id), .least = -G_MAXINT32};

static const Field stop_fields[] = {
    {"at", FIELD(PLACE, Stop, at)},
    {"halts", FIELD(FLAG, Stop, halts)},
    {"wait_weeks", FIELD(NUMBER, Stop, wait_weeks), .most = WAIT_WEEKS_MAX},
    {0},
};

static const Field adjustment_fields[] = {
    {"ready", FIELD(FLAG, Adjustments, ready)},
    {"leave_ship", FIELD(FLAG, Adjustments, leave_ship)},
    {"range", FIELD(NUMBER, Adjustments, range)},
    {"has_load", FIELD(FLAG, Adjustments, has_load)},
    {"load", FIELD(NUMBER, Adjustments, load), .most = G_MAXINT64},
    {"has_horses", FIELD(FLAG, Adjustments, has_horses)},
    {"horses", FIELD(NUMBER, Adjustments, horses), .most = G_MAXINT32},
    {"ship", FIELD(ID, Adjustments, ship)},
    {0},
};

const Field request_fields[] = {
    {"unit", FIELD(ID, Request, unit), .least = -G_MAXINT32},
    {"adjustments", FIELD(OBJECT, Request, adjustments), .parts = adjustment_fields},
    {"to", FIELD(PLACE, Request, to)},
    {"stops", FIELD(LIST, Request, stops), ENTRIES(OBJECT, Stop, stop_fields), .most = STOPS_MAX},
    {"avoid", FIELD(LIST, Request, avoid), ENTRIES(PLACE, Coord, NULL)},
    {"trip", FIELD(NUMBER, Request, trip), .most = TRIP_LOOP},
    {"target_wait_weeks", FIELD(NUMBER, Request, target_wait_weeks)},
    {"home_wait_weeks", FIELD(NUMBER, Request, home_wait_weeks)},
    {"stops_passed", FIELD(NUMBER, Request, stops_passed), .most = STOPS_PASSED_MAX},
    {"start_wait_weeks", FIELD(NUMBER, Request, start_wait_weeks)},
    {"has_home", FIELD(FLAG, Request, has_home)},
    {"home", FIELD(PLACE, Request, home)},
    {"modes", FIELD(BY_CONDITION, Request, modes), .most = MODE_STRICT},
    {"prices", FIELD(BY_CONDITION, Request, prices)},
    {"land_from", FIELD(NUMBER, Request, land_from), .most = UINT8_MAX},
    {"unknown_is_sea", FIELD(FLAG, Request, unknown_is_sea)},
    {"marchers", FIELD(LIST, Request, marchers), .entry = &any_unit_field},
    {"march_kind", FIELD(TEXT, Request, march_kind)},
    {0},
};

static const Field leg_fields[] = {
    {"steps", FIELD(NUMBER, Leg, n_steps)},
    {"end", FIELD(PLACE, Leg, end)},
    {"shore", FIELD(NUMBER, Leg, shore), .most = DIRECTION_NONE, .usual = DIRECTION_NONE},
    {"marching", FIELD(FLAG, Leg, marching)},
    {"in_target", FIELD(FLAG, Leg, in_target)},
    {"needs_leave", FIELD(FLAG, Leg, needs_leave)},
    {"needs_pause", FIELD(FLAG, Leg, needs_pause)},
    {"stops_passed", FIELD(NUMBER, Leg, stops_passed), .most = STOPS_PASSED_MAX},
    {"warnings", FIELD(NUMBER, Leg, warnings)},
    {"storm_chance", FIELD(CHANCE, Leg, storm_chance)},
    {0},
};

const Field route_fields[] = {
    {"unit", FIELD(ID, Route, unit), .least = -G_MAXINT32},
    {"ship", FIELD(ID, Route, ship)},
    {"start", FIELD(PLACE, Route, start)},
    {"start_shore", FIELD(NUMBER, Route, start_shore), .most = DIRECTION_NONE,
     .usual = DIRECTION_NONE},
    {"first_turn", FIELD(NUMBER, Route, first_turn), .least = UNREPORTED},
    {"course", FIELD(DIGITS, Route, course), .most = COURSE_DISEMBARK},
    {"legs", FIELD(LIST, Route, legs), ENTRIES(OBJECT, Leg, leg_fields)},
    {"lap_start", FIELD(NUMBER, Route, lap_start), .least = -1, .usual = -1},
    {"cost", FIELD(NUMBER, Route, cost)},
    {"assumptions", FIELD(NUMBER, Route, assumptions)},
    {"open_sea_steps", FIELD(NUMBER, Route, open_sea_steps)},
    {"dangers", FIELD(NUMBER, Route, dangers)},
    {"storm_chance", FIELD(CHANCE, Route, storm_chance)},
    {0},
};

/* A route's steps follow from its course. Only those are stored that cross the seam of the world
 * or enter an uncharted region. */
typedef struct {
    guint index;
    Coord to;
    bool uncharted;
} OddStep;

static const Field odd_step_fields[] = {
    {"index", FIELD(NUMBER, OddStep, index)},
    {"to", FIELD(PLACE, OddStep, to)},
    {"uncharted", FIELD(FLAG, OddStep, uncharted)},
    {0},
};

static const Field odd_steps_fields[] = {
    {"odd_steps", .kind = FIELD_LIST, ENTRIES(OBJECT, OddStep, odd_step_fields)},
    {0},
};

static GArray *find_odd_steps(const Route *route)
{
    GArray *odd = g_array_new(FALSE, FALSE, sizeof(OddStep));
    Coord at = route->start;
    for (guint i = 0; i < route->steps->len; i++) {
        const RouteStep *step = route_step(route, i);
        if (step->uncharted || !coord_equal(step->to, coord_step(at, step->direction)))
            g_array_append_vals(odd, &(OddStep){i, step->to, step->uncharted}, 1);
        at = step->to;
    }
    return odd;
}

/* Returns whether the course and the legs agree. */
static bool restore_steps(Route *route, const GArray *odd)
{
    Coord at = route->start;
    guint next_odd = 0;
    for (guint i = 0; i < route->course->len; i++) {
        RouteStep step = {.direction = route->course->data[i]};
        if (route->course->data[i] >= N_DIRECTIONS)
            continue;
        const OddStep *stored = next_odd < odd->len ? &g_array_index(odd, OddStep, next_odd) : NULL;
        bool is_odd = stored && stored->index == route->steps->len;
        at = step.to = is_odd ? stored->to : coord_step(at, step.direction);
        step.uncharted = is_odd && stored->uncharted;
        next_odd += is_odd;
        g_array_append_val(route->steps, step);
    }

    guint64 n_steps = 0;
    for (guint week = 0; week < route->legs->len; week++) {
        g_array_index(route->legs, Leg, week).first_step = (guint)n_steps;
        n_steps += route_leg(route, week)->n_steps;
    }
    return n_steps == route->steps->len && route->legs->len > 0 &&
           course_weeks(route->course) == route_weeks(route) &&
           route->lap_start < route_weeks(route);
}

void route_write_steps(const Route *route, json_t *object, const Frame *frame)
{
    g_autoptr(GArray) odd = find_odd_steps(route);
    json_object_update_new(object, fields_write(odd_steps_fields, &odd, frame));
}

bool route_read_steps(Route *route, const json_t *object, const Frame *frame)
{
    g_autoptr(GArray) odd = g_array_new(FALSE, TRUE, sizeof(OddStep));
    return fields_read(odd_steps_fields, object, &odd, frame) && restore_steps(route, odd);
}
