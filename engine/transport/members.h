/* Finds the members of a transport in a later report. */
#pragma once

#include "engine/transport/transport.h"

/* Our unit that had the id when the transport began, under whatever id it has now: NUMMER changes
 * it, a new unit gets its own, and a ship's part falls to whoever commands it. NULL if it is gone,
 * has been given another plan, or is not made yet. */
const Unit *member_find(const Transport *transport, const World *world, Id unit);

/* The weeks of the transport that should lie behind. */
static inline int transport_weeks_done(const Transport *transport, const World *world)
{
    return CLAMP(world->turn - transport->first_turn, 0, transport->weeks);
}

/* Whether the member is where the transport wants it in this turn. */
bool member_is_in_place(const Transport *transport, const World *world, const Timeline *timeline);

/* The world after the player's orders has been played without the transport's own. This is how much
 * of the item, which is interned, the member has lost there although its reservation or its gift
 * of this week comes first. */
int64_t member_regains(const Transport *transport, const World *world, const Timeline *timeline,
                       const char *item);

/* What it has for the transport, with what it regains; 0 if it is gone. */
int64_t member_holds(const Transport *transport, const World *world, const Timeline *timeline,
                     const char *item);

/* Notes in each timeline what it holds of the goods, for later reports to be compared with. */
void transport_take_stock(Transport *transport, const World *world);
