/* Those who arrive together all end the week before within a week of their targets. Whether there
 * is room for that is a matching of members to regions, and needs no search for a route. */
#pragma once

#include "engine/fleet/member.h"

/* Sets FleetMember.berth where room is scarce. Fails only if the members cannot both keep apart and
 * arrive together, in the fleet's weeks or later. */
bool berths_assign(const Fleet *fleet, GError **error);
