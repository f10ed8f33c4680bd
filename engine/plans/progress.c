#include "engine/plans/progress.h"

#include "engine/transport/march.h"
#include "engine/world/events.h"

Direction progress_shore(const Route *route, guint elapsed)
{
    /* A lap that begins with a wait does so on the shore of the lap before. */
    for (; elapsed > 0; elapsed--) {
        const Leg *leg = route_leg(route, route_weeks_done(route, elapsed) - 1);
        if (leg->n_steps > 0)
            return leg->shore;
    }
    return route->start_shore;
}

/* Reports do not say when a traveller strayed, so take the latest week that ended nearest to it.
 * The week just past counts only if it ended in the right region. */
guint progress_weeks_made(const World *world, const Route *route, guint elapsed, Coord at)
{
    guint weeks = route->legs->len;
    guint latest = route->lap_start < 0 ? MIN(elapsed, weeks) : elapsed;
    guint best = 0;
    int32_t least = G_MAXINT32;
    for (guint back = 0; back <= MIN(latest, weeks); back++) {
        guint done = route_weeks_done(route, latest - back);
        int32_t distance = world_distance(world, at, route_place(route, done));
        if (distance < least && (back > 0 || distance == 0)) {
            least = distance;
            best = done;
        }
    }
    return best;
}

/* Where the lead-in or the lap ends that is under way. */
static guint end_of_lap(const Route *route, guint done)
{
    return (int)done <= route->lap_start ? (guint)route->lap_start : route->legs->len;
}

/* Up to the next stop, which may lie in the same region and brings its own wait. */
static int waits_ahead(const Route *route, guint done)
{
    guint week = done;
    for (; week < end_of_lap(route, done); week++) {
        const Leg *leg = route_leg(route, week);
        if (leg->n_steps > 0 || leg->needs_leave ||
            leg->stops_passed != route_leg(route, done - 1)->stops_passed)
            break;
    }
    return (int)(week - done);
}

/* The longest wait that the player has asked for at a place; a fleet's own waits are not owed. */
static int wait_asked(const Plan *plan, Coord at)
{
    const Request *request = plan->request;
    int weeks = coord_equal(at, plan->route->start) ? request->start_wait_weeks : 0;
    for (guint i = 0; i < request->stops->len; i++) {
        const Stop *stop = &g_array_index(request->stops, Stop, i);
        if (coord_equal(at, stop->at))
            weeks += stop->wait_weeks;
    }
    if (request->trip != TRIP_ONE_WAY && coord_equal(at, request->to))
        weeks += request->target_wait_weeks;
    if (request->trip == TRIP_LOOP && coord_equal(at, request->home))
        weeks += request->home_wait_weeks;
    return weeks;
}

static bool is_between_laps(const Route *route, guint done)
{
    for (guint week = done; week < end_of_lap(route, done); week++)
        if (route_leg(route, week)->n_steps > 0)
            return false;
    return true;
}

void progress_advance(const Plan *plan, guint done, Coord at, Request *request)
{
    const Route *route = plan->route;
    if (!coord_equal(at, route_place(route, done)))
        request->start_wait_weeks = 0;
    else if (done > 0)
        request->start_wait_weeks = MIN(waits_ahead(route, done), wait_asked(plan, at));
    if (done > 0)
        request->stops_passed = route_leg(route, done - 1)->stops_passed;
    if (request->trip == TRIP_LOOP && request->stops_passed > request->stops->len &&
        is_between_laps(route, done))
        request->stops_passed = 0;
}

/* How many of the leg's steps came before the mishap. A guard's place was entered, any other not.
 */
static guint steps_before(const Route *route, const Leg *leg, const Event *event)
{
    for (guint i = 0; event->has_place && i < leg->n_steps; i++)
        if (coord_equal(route_step(route, leg->first_step + i)->to, event->at))
            return i + (event->kind == EVENT_STOPPED_BY_GUARD);
    return 0;
}

/* The first thing that befell the traveller in week `done`, on a loop in its latest lap. */
static const Event *mishap_in(const World *world, const Route *route, Span events, guint done)
{
    for (uint32_t i = 0; i < events.count; i++) {
        const Event *event = world_event_at(world, events.first + i);
        int64_t week = (int64_t)event->turn - 1 - route->first_turn;
        bool is_past_lap = route->lap_start >= 0 && world->turn - event->turn >= route_weeks(route);
        if (event->has_place && week >= 0 && !is_past_lap &&
            route_weeks_done(route, (guint)week + 1) == done + 1)
            return event;
    }
    return NULL;
}

void progress_heed_mishap(const World *world, const Plan *plan, guint done, Request *request)
{
    Span events = plan->ship != ID_NONE ? world_events_of(world, SUBJECT_SHIP, plan->ship)
                                        : world_events_of(world, SUBJECT_UNIT, request->unit);
    const Event *mishap = mishap_in(world, plan->route, events, done);
    if (!mishap)
        return;
    const Leg *leg = route_leg(plan->route, done);
    guint made = steps_before(plan->route, leg, mishap);
    for (guint i = 0; i < made && request->stops_passed < request->stops->len; i++) {
        const Stop *stop = &g_array_index(request->stops, Stop, request->stops_passed);
        if (!stop->halts && stop->wait_weeks == 0 &&
            coord_equal(stop->at, route_step(plan->route, leg->first_step + i)->to))
            request->stops_passed++;
    }
}

void progress_append_weeks(GByteArray *course, const Route *route, guint first, guint end)
{
    for (guint week = first; week < end; week++) {
        const Leg *leg = route_leg(route, week);
        for (guint i = 0; i < leg->n_steps; i++)
            course_append(course, (uint8_t)route_step(route, leg->first_step + i)->direction, 1);
        course_append(course, COURSE_WEEK_END, 1);
    }
}

Route *progress_follow(Planner *planner, const Request *request, const Route *route, guint done,
                       GError **error)
{
    guint weeks = route->legs->len;
    guint march = MAX(march_first_week(route), done);
    g_autoptr(GByteArray) course = g_byte_array_new();
    progress_append_weeks(course, route, done, march);
    if (march < weeks && request_marches(request))
        course_append(course, COURSE_DISEMBARK, 1);
    progress_append_weeks(course, route, march, weeks);

    int lap_start = route->lap_start < 0 ? -1 : route->lap_start - (int)done;
    if (route->lap_start >= 0 && lap_start < 0) {
        progress_append_weeks(course, route, (guint)route->lap_start, weeks);
        lap_start = (int)(weeks - done);
    }
    return planner_follow(planner, request, course, lap_start, error);
}
