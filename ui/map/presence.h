/* Who and what stands in a region, as far as the map shows it. */
#pragma once

#include "engine/world/chart.h"

typedef struct {
    int our_ships, our_units; /* units aboard a ship count as that ship */
    bool allied_ships, allied_units, strange_ships, strange_units;
    bool harbour, lighthouse;
    Threat threat;      /* the greatest of those seen last */
    int32_t threat_age; /* in weeks */
    int32_t others_age; /* of the newest sighting of an ally or a stranger */
} Presence;

Presence presence_in(const World *world, const Region *region);

/* Whether the threat was seen so lately that routes heed it. */
static inline bool presence_is_dangerous(const Presence *presence)
{
    return presence->threat != THREAT_NONE && presence->threat_age <= SIGHTING_WEEKS;
}
