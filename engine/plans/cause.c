#include "engine/plans/cause.h"

#include "engine/travel/grammar.h"
#include "engine/world/events.h"

#include <glib/gi18n.h>

/* Without new orders a traveller carries on with a ROUTE, or stays where it is. */
static bool explains(const Event *event, const PlanStatus *status)
{
    const Route *route = status->plan->route;
    if (event->turn <= route->first_turn)
        return false;
    guint week = (guint)(event->turn - 1 - route->first_turn);
    return event->kind != EVENT_NO_ORDERS ||
           (status->state == PLAN_OFF_COURSE &&
            (week == 0 ||
             coord_equal(status->at, route_place(route, route_weeks_done(route, week)))));
}

/* A sinking says most; otherwise the first mishap led to the others. */
static const Event *most_telling(const World *world, Span events, const PlanStatus *status,
                                 const Event *best)
{
    for (uint32_t i = 0; i < events.count; i++) {
        const Event *event = world_event_at(world, events.first + i);
        if (explains(event, status) && (!best || event->kind == EVENT_SUNK ||
                                        (best->kind != EVENT_SUNK && event->turn < best->turn)))
            best = event;
    }
    return best;
}

static char *describe(const World *world, const Event *event)
{
    g_autofree char *place = event->has_place ? grammar_in_place(world, event->at) : NULL;
    switch (event->kind) {
    case EVENT_STORM: /* Translators: %s is "in" and a region. */
        return place ? g_strdup_printf(_("A storm drove it off %s."), place)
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

char *cause_find(const World *world, const PlanStatus *status, Id unit, Id ship)
{
    const Event *best =
        most_telling(world, world_events_of(world, SUBJECT_SHIP, ship), status, NULL);
    best = most_telling(world, world_events_of(world, SUBJECT_UNIT, unit), status, best);
    if (!best)
        best = most_telling(world, world_events_of(world, SUBJECT_FACTION, ID_NONE), status, NULL);
    return best ? describe(world, best) : NULL;
}
