/* Who travels where the player has not said so. */
#pragma once

#include "engine/travel/pace.h"

/* Whether the region is land beside the sea. */
bool world_is_coast(const World *world, RegionId region);

/* The type of the first ship that was seen in the place, as a kind of stand-in; or NULL. */
const char *traveller_kind_seen(const World *world, Coord at);

/* A kind of stand-in that can set out from the place: `wished` if that can, which may be NULL. */
const char *traveller_suitable_kind(const World *world, Coord at, const char *wished);

/* The Ids of our units aboard the traveller's ship, other than its captain. */
GArray *traveller_passengers(const World *world, const Traveller *traveller);

/* Appends to `marchers` those of them who are no sailors; the others stay as the crew. */
void traveller_choose_marchers(const World *world, const Traveller *traveller, GArray *marchers);
