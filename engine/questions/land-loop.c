#include "engine/questions/land-loop.h"

#include "engine/transport/shuttle.h"

static bool must_halt(const Route *route, int week, const GArray *calls)
{
    const Leg *leg = loop_leg(route, week);
    const Leg *next = loop_leg(route, week + 1);
    /* The last leg knows nothing of the next, and so always has a PAUSE. */
    bool stops_short = leg->needs_pause && week + 1 < route_weeks(route);
    if (stops_short || leg->n_steps == 0 || next->n_steps == 0)
        return true;
    for (guint i = 0; i < calls->len; i++)
        if (coord_equal(g_array_index(calls, Coord, i), leg->end))
            return true;
    return route_step(route, next->first_step)->direction ==
           direction_opposite(route_step(route, leg->first_step + leg->n_steps - 1)->direction);
}

Request *land_loop_loosen(const Request *request, const Route *route, const GArray *calls)
{
    Request *loose = request_copy(request);
    if (route->ship != ID_NONE || route->lap_start < 0 ||
        (int)request->stops->len + 2 != loop_lap_weeks(route))
        return loose;
    g_autoptr(GArray) halts = g_array_new(FALSE, FALSE, sizeof(int));
    for (int week = route->lap_start; week < route_weeks(route); week++)
        if (must_halt(route, week, calls))
            g_array_append_val(halts, week);
    if (halts->len < 2)
        return loose;

    int home = g_array_index(halts, int, halts->len - 1);
    int target = g_array_index(halts, int, halts->len - 2);
    g_array_set_size(loose->stops, 0);
    for (guint i = 0; i + 2 < halts->len; i++) {
        Stop stop = {.at = loop_leg(route, g_array_index(halts, int, i))->end, .halts = true};
        g_array_append_val(loose->stops, stop);
    }
    loose->to = loop_leg(route, target)->end;
    loose->has_home = true;
    loose->home = loop_leg(route, home)->end;
    loose->stops_passed = coord_equal(route->start, loose->home) ? 0 : loose->stops->len + 1;
    return loose;
}
