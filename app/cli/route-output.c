#include "app/cli/route-output.h"

#include "app/cli/output.h"
#include "data/orders/movement.h"

#include <glib/gi18n.h>
#include <stdio.h>

static JsonObject *leg_object(const World *world, const Route *route, guint week)
{
    const Leg *leg = route_leg(route, week);
    JsonObject *object = json_object_new();
    g_autofree char *order = movement_weekly_order(route, week, world->locale);
    json_object_set_string_member(object, "order", order);
    output_set_coord(object, "end", leg->end);
    JsonArray *warnings = json_array_new();
    for (unsigned warning = 1; warning <= WARNING_LAST; warning <<= 1)
        if (leg->warnings & warning)
            json_array_add_string_element(warnings, warning_key(warning));
    json_object_set_array_member(object, "warnings", warnings);
    json_object_set_string_member(object, "shore", direction_key(leg->shore));
    json_object_set_double_member(object, "storm_chance", leg->storm_chance);
    if (leg->marching)
        json_object_set_boolean_member(object, "marching", TRUE);
    if (leg->needs_leave)
        json_object_set_boolean_member(object, "leave", TRUE);
    return object;
}

void route_output_fill(JsonObject *object, const World *world, const Route *route)
{
    IdText unit = id_text(route->unit);
    json_object_set_string_member(object, "unit", route->unit != ID_NONE ? unit.text : NULL);
    json_object_set_int_member(object, "weeks", route_weeks(route));
    json_object_set_int_member(object, "steps", route->steps->len);
    JsonArray *legs = json_array_new();
    for (guint week = 0; week < route->legs->len; week++)
        json_array_add_object_element(legs, leg_object(world, route, week));
    json_object_set_array_member(object, "legs", legs);

    g_autofree char *order = movement_route_order(route, 0, world->locale, NULL);
    json_object_set_string_member(object, "route_order", order);
    json_object_set_int_member(object, "arrival_turn", route_arrival_turn(route));
    json_object_set_double_member(object, "cost", (double)route->cost / COST_WEEK);
    json_object_set_int_member(object, "open_sea_steps", route->open_sea_steps);
    json_object_set_int_member(object, "dangers", route->dangers);
    json_object_set_double_member(object, "storm_chance", route->storm_chance);
    if (route->lap_start >= 0)
        json_object_set_int_member(object, "lap_start", route->lap_start);
    JsonArray *assumptions = json_array_new();
    for (unsigned assumption = 1; assumption <= ASSUMED_LAST; assumption <<= 1)
        if (route->assumptions & assumption)
            json_array_add_string_element(assumptions, assumption_text(assumption));
    json_object_set_array_member(object, "assumptions", assumptions);
}

void route_output_set_stats(JsonObject *object, PlannerStats stats, gint64 elapsed_us)
{
    json_object_set_int_member(object, "search_us", elapsed_us - stats.tables_us);
    json_object_set_int_member(object, "tables_us", stats.tables_us);
    json_object_set_int_member(object, "expanded", stats.expanded);
}

static void print_leg(const World *world, const Route *route, guint week)
{
    const Leg *leg = route_leg(route, week);
    if ((int)week == route->lap_start && week > 0)
        printf("     %s\n", _("From here on, the weeks repeat:"));
    if (leg->marching && (week == 0 || !route_leg(route, week - 1)->marching))
        printf("     %s\n", _("The passengers go on by land:"));
    g_autofree char *order = movement_weekly_order(route, week, world->locale);
    g_autofree char *place = world_describe_place(world, leg->end);
    printf("%3u  %-28s  %s\n", week + 1, order ? order : _("(waits)"), place);
    if (leg->needs_leave)
        printf("       %s\n", _("The unit must leave its ship or building this week."));
    /* The total stands below, so open sea needs no line in every week. */
    for (unsigned warning = 1; warning <= WARNING_LAST; warning <<= 1)
        if (leg->warnings & warning && warning != WARNING_OPEN_SEA)
            printf("       %s\n", warning_text(warning));
}

void route_output_print(const World *world, const Route *route)
{
    g_autofree char *summary = route_summary(route);
    puts(summary);
    for (guint week = 0; week < route->legs->len; week++)
        print_leg(world, route, week);
    if (route->storm_chance > 0)
        printf(_("Chance of a storm on the way: %.1f%%\n"), 100 * route->storm_chance);
    for (unsigned assumption = 1; assumption <= ASSUMED_LAST; assumption <<= 1)
        if (route->assumptions & assumption)
            puts(assumption_text(assumption));

    RouteReach reach = {0};
    g_autofree char *order = movement_route_order(route, 0, world->locale, &reach);
    if (order)
        puts(order);
    if (order && !reach.complete)
        printf(ngettext("This order covers %u week; the rest needs a later one.\n",
                        "This order covers %u weeks; the rest needs a later one.\n", reach.weeks),
               reach.weeks);
}
