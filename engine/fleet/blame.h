/* Says who blocks whom, where and when. */
#pragma once

#include "engine/fleet/member.h"

/* The name of the ship or unit with the id of who gives the orders, or for a stand-in its place.
 * Free with g_free(). */
char *fleet_name(const Fleet *fleet, const Route *route);

/* Sets `error` to who blocks the route that the member wanted, where and when. */
void fleet_blame(const Fleet *fleet, const FleetMember *member, const Route *wanted,
                 const Reservations *reservations, GError **error);
