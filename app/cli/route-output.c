#include "app/cli/route-output.h"

#include "app/cli/output.h"
#include "data/orders/movement.h"

#include <glib/gi18n.h>

static json_t *leg_json(const World *world, const Route *route, guint week)
{
    const Leg *leg = route_leg(route, week);
    g_autofree char *order = movement_weekly_order(route, week, world->locale);
    json_t *warnings = json_array();
    for (unsigned warning = 1; warning <= WARNING_LAST; warning <<= 1)
        if (leg->warnings & warning)
            json_array_append_new(warnings, json_string(warning_key(warning)));
    json_t *object = json_pack("{s:s?, s:o, s:o, s:s?, s:f}", "order", order, "end",
                               output_coord(leg->end), "warnings", warnings, "shore",
                               direction_key(leg->shore), "storm_chance", leg->storm_chance);
    if (leg->marching)
        json_object_set_new(object, "marching", json_true());
    if (leg->needs_leave)
        json_object_set_new(object, "leave", json_true());
    return object;
}

json_t *route_output_json(const World *world, const Route *route)
{
    json_t *legs = json_array();
    for (guint week = 0; week < route->legs->len; week++)
        json_array_append_new(legs, leg_json(world, route, week));
    json_t *assumptions = json_array();
    for (unsigned assumption = 1; assumption <= ASSUMED_LAST; assumption <<= 1)
        if (route->assumptions & assumption)
            json_array_append_new(assumptions, json_string(assumption_text(assumption)));
    g_autofree char *order = movement_route_order(route, 0, world->locale, NULL);

    json_t *object = json_pack("{s:o, s:i, s:i, s:o, s:s?}", "unit", output_id(route->unit),
                               "weeks", route_weeks(route), "steps", (int)route->steps->len, "legs",
                               legs, "route_order", order);
    json_object_set_new(object, "arrival_turn", json_integer(route_arrival_turn(route)));
    json_object_set_new(object, "cost", json_real((double)route->cost / COST_WEEK));
    json_object_set_new(object, "open_sea_steps", json_integer(route->open_sea_steps));
    json_object_set_new(object, "dangers", json_integer(route->dangers));
    json_object_set_new(object, "storm_chance", json_real(route->storm_chance));
    if (route->lap_start >= 0)
        json_object_set_new(object, "lap_start", json_integer(route->lap_start));
    json_object_set_new(object, "assumptions", assumptions);
    return object;
}

json_t *route_output_refusal(const char *reason)
{
    return json_pack("{s:n, s:s?}", "weeks", "reason", reason);
}

void route_output_set_stats(json_t *object, PlannerStats stats, gint64 elapsed_us)
{
    json_object_set_new(object, "search_us", json_integer(elapsed_us - stats.tables_us));
    json_object_set_new(object, "tables_us", json_integer(stats.tables_us));
    json_object_set_new(object, "expanded", json_integer(stats.expanded));
}

/* As the check prints it. Takes over `message`, which may be NULL. */
static void add_finding(json_t *object, const char *cause, int week, char *message)
{
    if (!message)
        return;
    if (!json_object_get(object, "findings"))
        json_object_set_new(object, "findings", json_array());
    json_array_append_new(json_object_get(object, "findings"),
                          json_pack("{s:i, s:s, s:s, s:s}", "week", week, "message", message,
                                    "severity", "warning", "cause", cause));
    const json_t *leg = json_array_get(json_object_get(object, "legs"), (size_t)week - 1);
    if (leg)
        json_array_append_new(json_object_get(leg, "warnings"), json_string(cause));
    g_free(message);
}

void route_output_set_prospect(json_t *object, const World *world, const Prospect *prospect)
{
    if (!prospect || prospect->unit == ID_NONE)
        return;
    if (prospect->reserve > 0)
        json_object_set_new(object, "reserve", json_integer(prospect->reserve));
    if (prospect->shortfall > 0)
        json_object_set_new(object, "shortfall", json_integer(prospect->shortfall));
    add_finding(object, "hunger", prospect->hunger_week, prospect_describe_hunger(world, prospect));
    add_finding(object, "overload", prospect->overload_week,
                prospect_describe_overload(world, prospect));
}

static void print_leg(const World *world, const Route *route, guint week)
{
    const Leg *leg = route_leg(route, week);
    if ((int)week == route->lap_start && week > 0)
        g_print("     %s\n", _("From here on, the weeks repeat:"));
    if (leg->marching && (week == 0 || !route_leg(route, week - 1)->marching))
        g_print("     %s\n", _("The passengers go on by land:"));
    g_autofree char *order = movement_weekly_order(route, week, world->locale);
    g_autofree char *place = world_describe_place(world, leg->end);
    g_print("%3u  %-28s  %s\n", week + 1, order ? order : _("(waits)"), place);
    if (leg->needs_leave)
        g_print("       %s\n", _("The unit must leave its ship or building this week."));
    /* The total stands below, so open sea needs no line in every week. */
    for (unsigned warning = 1; warning <= WARNING_LAST; warning <<= 1)
        if (leg->warnings & warning && warning != WARNING_OPEN_SEA)
            g_print("       %s\n", warning_text(warning));
}

void route_output_print(const World *world, const Route *route)
{
    g_autofree char *summary = route_summary(route);
    g_print("%s\n", summary);
    for (guint week = 0; week < route->legs->len; week++)
        print_leg(world, route, week);
    if (route->storm_chance > 0)
        g_print(_("Chance of a storm on the way: %.1f%%\n"), 100 * route->storm_chance);
    for (unsigned assumption = 1; assumption <= ASSUMED_LAST; assumption <<= 1)
        if (route->assumptions & assumption)
            g_print("%s\n", assumption_text(assumption));

    RouteReach reach = {0};
    g_autofree char *order = movement_route_order(route, 0, world->locale, &reach);
    if (order)
        g_print("%s\n", order);
    if (order && !reach.complete)
        g_print(ngettext("This order covers %u week; the rest needs a later one.\n",
                         "This order covers %u weeks; the rest needs a later one.\n", reach.weeks),
                reach.weeks);
}
