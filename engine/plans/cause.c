#include "engine/plans/cause.h"

#include "engine/plans/progress.h"

#include <glib/gi18n.h>

/* Without new orders a traveller carries on with a ROUTE, or stays where it is. */
static bool lacked_orders(const Event *event, const Route *route, Coord at)
{
    guint week = (guint)(event->turn - 1 - route->first_turn);
    return week == 0 || coord_equal(at, route_place(route, route_weeks_done(route, week)));
}

static bool befell(const Event *event, const PlanStatus *status)
{
    const Plan *plan = status->plan;
    if (event->turn <= plan->route->first_turn || event->kind == EVENT_RENUMBERED)
        return false;
    if (event->kind == EVENT_NO_ORDERS)
        return status->state == PLAN_OFF_COURSE && lacked_orders(event, plan->route, status->at);
    return event->ship != ID_NONE ? event->ship == plan->ship : event->unit == status->unit;
}

/* A sinking says most, and missing orders least; otherwise the first mishap led to the others. */
static bool says_more(const Event *event, const Event *other)
{
    if (!other || event->kind == EVENT_SUNK || other->kind == EVENT_NO_ORDERS)
        return true;
    return other->kind != EVENT_SUNK && event->kind != EVENT_NO_ORDERS && event->turn < other->turn;
}

static char *describe(const World *world, const Event *event)
{
    g_autofree char *place = event->has_place ? world_describe_place(world, event->at) : NULL;
    switch (event->kind) {
    case EVENT_STORM:
        return place ? g_strdup_printf(_("A storm drove it off on the way into %s."), place)
                     : g_strdup(_("A storm drove it off."));
    case EVENT_STOPPED_BY_GUARD:
        return g_strdup(_("A guard stopped it."));
    case EVENT_DRIFTED:
        return g_strdup(_("The ship was adrift."));
    case EVENT_LANDING_REFUSED:
        return g_strdup(_("The ship could not land."));
    case EVENT_SUNK:
        return g_strdup(_("The ship has sunk."));
    case EVENT_NO_ORDERS:
    case EVENT_RENUMBERED:
        break;
    }
    return g_strdup(_("The server received no orders."));
}

char *cause_explain(const World *world, const PlanStatus *status, const char *fact)
{
    const Event *best = NULL;
    for (guint i = 0; i < world->events->len; i++) {
        const Event *event = &g_array_index(world->events, Event, i);
        if (befell(event, status) && says_more(event, best))
            best = event;
    }
    g_autofree char *mishap = best ? describe(world, best) : NULL;
    return mishap ? g_strjoin(" ", mishap, fact, NULL) : g_strdup(fact);
}
