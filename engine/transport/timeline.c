#include "engine/transport/timeline.h"

Timeline *timeline_new(Role role, Id unit, Coord start)
{
    Timeline *timeline = g_new(Timeline, 1);
    *timeline = (Timeline){
        .role = role,
        .unit = unit,
        .start = start,
        .routes = g_ptr_array_new_with_free_func((GDestroyNotify)route_unref),
        .actions = g_array_new(FALSE, FALSE, sizeof(Action)),
        .stock = g_array_new(FALSE, FALSE, sizeof(Lot)),
        .weeks = g_array_new(FALSE, TRUE, sizeof(TimelineWeek)),
    };
    return timeline;
}

void timeline_free(Timeline *timeline)
{
    g_ptr_array_unref(timeline->routes);
    g_array_unref(timeline->actions);
    g_array_unref(timeline->stock);
    g_array_unref(timeline->weeks);
    g_free(timeline);
}

void timeline_add_action(Timeline *timeline, Action action)
{
    guint index = timeline->actions->len;
    while (index > 0 && timeline_action(timeline, index - 1)->week > action.week)
        index--;
    g_array_insert_val(timeline->actions, index, action);
}

bool timeline_acts_in(const Timeline *timeline, guint index, int week)
{
    const Action *action = timeline_action(timeline, index);
    if (action->week >= week || action->kind != ACTION_RESERVE)
        return action->week == week;
    while (++index < timeline->actions->len) {
        const Action *later = timeline_action(timeline, index);
        if (later->kind == ACTION_GIVE && later->lot.item == action->lot.item)
            return later->week > week;
    }
    return false;
}

const Route *timeline_route_in(const Timeline *timeline, int32_t turn)
{
    for (guint i = 0; i < timeline->routes->len; i++) {
        const Route *route = g_ptr_array_index(timeline->routes, i);
        if (route->first_turn <= turn && turn < route_arrival_turn(route))
            return route;
    }
    return NULL;
}

bool timeline_goes_on(const Timeline *timeline, int32_t first_turn, int32_t turn)
{
    const GPtrArray *routes = timeline->routes;
    guint n_actions = timeline->actions->len;
    return (routes->len > 0 && route_arrival_turn(routes->pdata[routes->len - 1]) > turn) ||
           (n_actions > 0 && first_turn + timeline_action(timeline, n_actions - 1)->week >= turn);
}

void route_append_leg(Route *route, const Route *from, Leg leg)
{
    for (guint i = 0; i < leg.n_steps; i++) {
        const RouteStep *step = route_step(from, leg.first_step + i);
        g_array_append_vals(route->steps, step, 1);
        course_append(route->course, (guint8)step->direction, 1);
    }
    course_append(route->course, COURSE_WEEK_END, 1);
    leg.first_step = route->steps->len - leg.n_steps;
    g_array_append_val(route->legs, leg);
    route->cost += COST_WEEK;
    route->storm_chance += (1 - route->storm_chance) * leg.storm_chance;
}
