#include "engine/questions/gains.h"

#include "engine/plans/transport-plan.h"
#include "engine/plans/transport-status.h"
#include "engine/questions/land-loop.h"
#include "engine/transport/shuttle.h"

#include <glib/gi18n.h>

static void clear_gain(gpointer gain)
{
    route_unref(((Gain *)gain)->route);
}

Gains *gains_new(Planner *planner, GArray *suppositions)
{
    g_autoptr(World) supposed = world_suppose(planner_world(planner), suppositions);
    Gains gains = {.gains = g_array_new(FALSE, FALSE, sizeof(Gain)),
                   .real = planner,
                   .supposed = planner_new(supposed),
                   .suppositions = g_array_ref(suppositions)};
    g_array_set_clear_func(gains.gains, clear_gain);
    return g_memdup2(&gains, sizeof gains);
}

void gains_free(Gains *gains)
{
    g_array_unref(gains->gains);
    g_array_unref(gains->suppositions);
    planner_free(gains->supposed);
    g_free(gains);
}

Planner *gains_supposed_planner(const Gains *gains)
{
    return gains->supposed;
}

/* Weighing */

typedef struct {
    const Request *request;
    const PlanStatus *transport; /* NULL for a plain route */
    GHashTable *busy;
} Errand;

static int weeks_of(const Route *route, const Transport *transport)
{
    if (transport && !transport->shuttle)
        return transport->weeks;
    return !route ? 0 : route->lap_start >= 0 ? loop_lap_weeks(route) : route_weeks(route);
}

/* Sets `weeks` to 0 if there is no way. */
static Route *best_way(Planner *planner, const Errand *errand, int *weeks)
{
    if (!errand->transport) {
        Route *route = planner_route(planner, errand->request, NULL, NULL);
        *weeks = weeks_of(route, NULL);
        return route;
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(Plan) plan =
        transport_replan(planner, errand->transport, errand->request, errand->busy, &error);
    *weeks = plan ? weeks_of(plan->route, plan->transport) : 0;
    return plan ? route_ref(plan->route) : NULL;
}

/* Harbours do nothing for those on land, nor roads for a ship. */
static bool may_gain(const Gains *gains, const Errand *errand)
{
    const Unit *unit = world_find_unit(planner_world(gains->real), errand->request->unit);
    const Ship *ship = unit ? world_find_ship(planner_world(gains->real), unit->ship) : NULL;
    bool sails = ship && ship->captain == unit->id;
    if (errand->transport || request_marches(errand->request))
        return true;
    for (guint i = 0; i < gains->suppositions->len; i++)
        if (sails == (g_array_index(gains->suppositions, Supposition, i).kind == SUPPOSE_HARBOUR))
            return true;
    return false;
}

static bool beats(int weeks, int other)
{
    return weeks > 0 && (other == 0 || weeks < other);
}

static void weigh(Gains *gains, const Errand *errand, Gain gain)
{
    gains->n_journeys++;
    if (!may_gain(gains, errand))
        return;
    g_autoptr(Route) route = best_way(gains->supposed, errand, &gain.after);
    if (!beats(gain.after, gain.planned))
        return;
    g_autoptr(Route) today = best_way(gains->real, errand, &gain.before);
    if (!today || beats(gain.planned, gain.before))
        gain.before = gain.planned;
    if (!beats(gain.after, gain.before))
        return;
    gain.is_loop = route->lap_start >= 0;
    gain.route = g_steal_pointer(&route);
    g_array_append_val(gains->gains, gain);
}

static Request *request_of_plan(const PlanStatus *status)
{
    const Transport *transport = status->plan->transport;
    g_autoptr(GArray) depots = g_array_new(FALSE, FALSE, sizeof(Coord));
    for (guint i = 1; transport && i < transport->timelines->len; i++)
        g_array_append_vals(depots, &transport_timeline(transport, i)->start, 1);
    return status->remaining ? land_loop_loosen(status->request, status->remaining, depots)
                             : request_copy(status->request);
}

void gains_weigh_plans(Gains *gains, const GPtrArray *statuses, GHashTable *routed)
{
    g_autoptr(GHashTable) busy = plans_busy_units(statuses, routed, NULL);
    for (guint i = 0; i < statuses->len; i++) {
        const PlanStatus *status = statuses->pdata[i];
        if (!status->request)
            continue;
        /* A transport's own members are free for it, and for it alone. */
        guint n_members = status->members ? status->members->len : 0;
        for (guint k = 0; k < n_members; k++)
            g_hash_table_remove(busy, GINT_TO_POINTER(g_array_index(status->members, Id, k)));
        g_autoptr(Request) request = request_of_plan(status);
        weigh(gains, &(Errand){request, plan_is_routed(status) ? NULL : status, busy},
              (Gain){status->unit, .is_saved = true,
                     .planned = weeks_of(status->remaining, status->transport)});
        for (guint k = 0; k < n_members; k++)
            g_hash_table_add(busy, GINT_TO_POINTER(g_array_index(status->members, Id, k)));
    }
}

void gains_weigh_route(Gains *gains, const Plan *adopted, bool works, const GArray *pauses)
{
    g_autoptr(Request) request = land_loop_loosen(adopted->request, adopted->route, pauses);
    weigh(gains, &(Errand){.request = request},
          (Gain){adopted->request->unit, .planned = works ? weeks_of(adopted->route, NULL) : 0});
}

static int worth(const Gain *gain)
{
    return gain->before == 0 ? G_MAXINT : gain->before - gain->after;
}

static int compare_gains(gconstpointer a, gconstpointer b)
{
    return (worth(a) < worth(b)) - (worth(a) > worth(b));
}

void gains_finish(Gains *gains)
{
    g_array_sort(gains->gains, compare_gains);
}

/* Wording */

char *gains_summary(const Gains *gains)
{
    if (gains->n_journeys == 0)
        return g_strdup(_("There is no plan and no ROUTE that could gain."));
    if (gains->gains->len == 0)
        return g_strdup(_("No plan or ROUTE would gain a week."));
    return g_strdup_printf(ngettext("%u of %d plans and ROUTEs would gain.",
                                    "%u of %d plans and ROUTEs would gain.", gains->gains->len),
                           gains->gains->len, gains->n_journeys);
}

char *gain_describe(const Gain *gain)
{
    gulong after = (gulong)gain->after;
    if (gain->before == 0)
        return g_strdup_printf(gain->is_loop ? ngettext("Becomes possible: %d week a lap",
                                                        "Becomes possible: %d weeks a lap", after)
                                             : ngettext("Becomes possible: %d week",
                                                        "Becomes possible: %d weeks", after),
                               gain->after);
    gulong saved = (gulong)worth(gain);
    return g_strdup_printf(gain->is_loop ? ngettext("Gains %d week a lap: %d instead of %d",
                                                    "Gains %d weeks a lap: %d instead of %d", saved)
                                         : ngettext("Gains %d week: %d instead of %d",
                                                    "Gains %d weeks: %d instead of %d", saved),
                           worth(gain), gain->after, gain->before);
}

char *gain_caution(const Gain *gain)
{
    int lost = gain->planned - gain->before;
    return lost > 0 ? g_strdup_printf(ngettext("A better route would gain %d week even now.",
                                               "A better route would gain %d weeks even now.",
                                               (gulong)lost),
                                      lost)
                    : NULL;
}

static DirectionSet edges_walked(const Route *route, Coord at)
{
    DirectionSet edges = 0;
    Coord from = route->start;
    for (guint i = 0; i < route->steps->len; i++) {
        const RouteStep *step = route_step(route, i);
        if (coord_equal(from, at))
            edges |= direction_bit(step->direction);
        if (coord_equal(step->to, at))
            edges |= direction_bit(direction_opposite(step->direction));
        from = step->to;
    }
    return edges;
}

char *gain_roads(const Gains *gains, const Gain *gain)
{
    const World *world = planner_world(gains->real);
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < gains->suppositions->len; i++) {
        Supposition one = g_array_index(gains->suppositions, Supposition, i);
        Coord at = world_region(world, one.region)->at;
        DirectionSet edges =
            edges_walked(gain->route, at) & supposition_new_roads(world, one.region);
        if (one.kind != SUPPOSE_ROADS || !edges)
            continue;
        g_autofree char *place = world_describe_place(world, at);
        g_string_append_printf(text, "%s%s", text->len > 0 ? "; " : "", place);
        const char *separator = ": ";
        for (Direction direction = 0; direction < DIRECTION_NONE; direction++) {
            if (edges & direction_bit(direction)) {
                g_string_append_printf(text, "%s%s", separator, direction_title(direction));
                separator = ", ";
            }
        }
    }
    return text->len > 0 ? g_strdup_printf(_("New roads in %s"), text->str) : NULL;
}
