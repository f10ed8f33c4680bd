#include "engine/fleet/blame.h"

#include "engine/fleet/waiting.h"
#include "engine/travel/grammar.h"
#include "engine/world/shorten.h"

#include <glib/gi18n.h>

char *fleet_name(const Fleet *fleet, const Route *route)
{
    const Ship *ship = world_find_ship(fleet->solver->world, route->ship);
    const Unit *unit = world_find_unit(fleet->solver->world, route->unit);
    if (!unit)
        return coord_to_string(route->start);
    return ship ? name_with_id(ship->name, ship->id) : name_with_id(unit->name, unit->id);
}

/* For a common arrival that is the last clash, as time to spare gets round the earlier ones. */
static int telling_clash(const Fleet *fleet, const Reservations *reservations, const Route *route)
{
    int week = reservations_next_clash(reservations, route, 0);
    for (int next = week; fleet->weeks > 0 && next >= 0;
         next = reservations_next_clash(reservations, route, week + 1))
        week = next;
    return week;
}

void fleet_blame(const Fleet *fleet, const FleetMember *member, const Route *wanted,
                 const Reservations *reservations, GError **error)
{
    if (!error)
        return;
    g_autoptr(Route) route =
        waiting_fill(fleet->solver, member->query, wanted, MAX(fleet->weeks, route_weeks(wanted)));
    g_autofree char *name = fleet_name(fleet, wanted);
    int week = route ? telling_clash(fleet, reservations, route) : -1;
    if (week < 0) {
        fail_no_route(error,
                      _("%s has no way to arrive in turn %d: its conditions or the others leave it "
                        "nowhere to wait."),
                      name, wanted->first_turn + fleet->weeks);
        return;
    }
    Coord at = route_leg(route, (guint)week)->end;
    g_autofree char *blocker = fleet_name(fleet, reservations_blocker(reservations, at, week));
    g_autofree char *place = grammar_in_place(fleet->solver->world, at);
    fail_no_route(error, _("%s blocks %s %s in week %d, and no way round was found."), blocker,
                  name, place, week + 1);
}
