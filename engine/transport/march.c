#include "engine/transport/march.h"

#include "engine/transport/commitments.h"
#include "engine/transport/notes.h"
#include "engine/transport/provisions.h"
#include "engine/transport/rehearsal.h"

guint march_first_week(const Route *route)
{
    guint week = 0;
    while (week < route->legs->len && !route_leg(route, week)->marching)
        week++;
    return week;
}

/* A wait or the landing ends a timeline's route, and the next step begins another. */
static void add_move(Timeline *timeline, const Route *whole, guint week)
{
    int32_t turn = whole->first_turn + (int32_t)week;
    const Leg *leg = route_leg(whole, week);
    Route *route = (Route *)timeline_route_in(timeline, turn - 1);
    if (!route || route_leg(route, 0)->marching != leg->marching) {
        route = route_new();
        route->unit = timeline->unit;
        route->ship = leg->marching ? ID_NONE : whole->ship;
        route->start = route_place(whole, week);
        route->start_shore = week > 0 ? route_leg(whole, week - 1)->shore : whole->start_shore;
        route->first_turn = turn;
        route->assumptions = whole->assumptions;
        g_ptr_array_add(timeline->routes, route);
    }
    route_append_leg(route, whole, *leg);
}

static void add_member(Transport *transport, const Route *route, Role role, Id unit)
{
    Timeline *timeline = timeline_new(role, unit, route->start);
    timeline->ship = route->ship;
    g_ptr_array_add(transport->timelines, timeline);
    bool marches = transport_is_passenger(transport, timeline);
    for (guint week = 0; week < route->legs->len; week++) {
        const Leg *leg = route_leg(route, week);
        if (leg->marching ? !marches : role != ROLE_SHIP)
            continue;
        if (leg->needs_leave)
            timeline_add_action(timeline, (Action){.week = (int)week, .kind = ACTION_LEAVE});
        if (leg->n_steps > 0)
            add_move(timeline, route, week);
    }
}

/* Says where everybody is by the route, and leaves the loads as they are. */
static void write_weeks(const Transport *transport, const Route *route, Timeline *timeline)
{
    g_array_set_size(timeline->weeks, route->legs->len);
    bool marches = transport_is_passenger(transport, timeline);
    for (int number = 0; number < transport->weeks; number++) {
        const Leg *leg = route_leg(route, (guint)number);
        bool goes_along = leg->marching ? marches : timeline->role != ROLE_DEPOT;
        int32_t turn = transport->first_turn + number;
        TimelineWeek *week = &g_array_index(timeline->weeks, TimelineWeek, number);
        week->route = timeline_route_in(timeline, turn);
        week->leg =
            week->route ? route_leg(week->route, (guint)(turn - week->route->first_turn)) : NULL;
        week->activity = week->route                      ? ACTIVITY_MOVING
                         : goes_along && leg->n_steps > 0 ? ACTIVITY_ABOARD
                                                          : ACTIVITY_WAITING;
        week->end = goes_along ? leg->end : timeline_place(timeline, number);
        week->ship = marches && leg->marching ? ID_NONE : timeline->ship;
    }
}

Transport *march_divide(const TransportRequest *cargo, const Route *route)
{
    Transport *transport = transport_new(cargo, route->first_turn);
    transport->weeks = transport->least_weeks = route_weeks(route);
    if (march_first_week(route) > 0)
        add_member(transport, route, ROLE_SHIP, route->unit);
    for (guint i = 0; i < cargo->units->len; i++)
        if (!transport_find_timeline(transport, g_array_index(cargo->units, Id, i)))
            add_member(transport, route, ROLE_PASSENGER, g_array_index(cargo->units, Id, i));
    for (guint i = 0; i < transport->timelines->len; i++)
        write_weeks(transport, route, transport_timeline(transport, i));
    return transport;
}

int timeline_overload_week(const Timeline *timeline)
{
    for (int number = 0; number < (int)timeline->weeks->len; number++) {
        const TimelineWeek *week = timeline_week(timeline, number);
        if (week->leg && !weight_fits(week->load.aboard, week->load.limit))
            return number;
    }
    return -1;
}

/* Gives the weeks that were not played the last load that is known. Returns whether the timeline
 * has become too heavy on the way; one that starts so is planned as if that were going to change.
 */
static bool carry_loads_on(Timeline *timeline, const World *world)
{
    const Unit *unit = world_find_unit(world, timeline->unit);
    Load load = timeline->role == ROLE_SHIP
                    ? ship_load(world, unit, world_find_ship(world, timeline->ship))
                    : unit_load(world, unit);
    bool starts_light = weight_fits(load.aboard, load.limit);
    for (guint number = 0; number < timeline->weeks->len; number++) {
        TimelineWeek *week = &g_array_index(timeline->weeks, TimelineWeek, number);
        load = week->load = week->load.limit.cargo > 0 ? week->load : load;
    }
    return starts_light && timeline_overload_week(timeline) >= 0;
}

/* The planner has proved the route. The forecast cannot follow it into the unknown, or where it
 * counts on changes that no report shows, so the rehearsal only tells the loads as far as it gets.
 * Returns who is too heavy, if that is the `fault`. */
static Id play(Transport *transport, const Route *route, World *world, GError **fault)
{
    bool works = transport_rehearse(transport, world, fault);
    Id overloaded = ID_NONE;
    for (guint i = transport->timelines->len; i-- > 0;) {
        Timeline *timeline = transport_timeline(transport, i);
        write_weeks(transport, route, timeline);
        if (timeline->role != ROLE_DEPOT && carry_loads_on(timeline, world) && !works)
            overloaded = timeline->unit;
    }
    return overloaded;
}

Transport *march_outfit(const TransportRequest *cargo, const Route *route, World *world)
{
    Transport *transport = march_divide(cargo, route);
    for (guint i = 0; i < transport->timelines->len; i++) {
        Timeline *timeline = transport_timeline(transport, i);
        timeline->people = world_find_unit(world, timeline->unit)->people;
    }
    play(transport, route, world, NULL);
    provisions_supply(transport, world, cargo->commitments ? cargo->commitments->leavers : NULL);
    g_autoptr(GError) fault = NULL;
    Id overloaded = play(transport, route, world, &fault);
    if (overloaded != ID_NONE)
        transport_add_note(transport, NOTE_OVERLOAD, overloaded, g_strdup(fault->message));
    transport_annotate(transport, world, NULL);
    return transport;
}
