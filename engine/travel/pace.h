/* Makes travellers: how far a unit or a stand-in gets in a week, and where it can go. */
#pragma once

#include "engine/travel/traveller.h"

/* Derives the traveller from the unit's report; a captain stands for the ship. `adjustments` may
 * be NULL. Check `hindrance` afterwards. */
Traveller traveller_of_unit(const World *world, const Unit *unit, const Adjustments *adjustments);

/* `kind` is "foot", "rider" or the key of a ship type. Returns false for any other. */
bool traveller_of_kind(const World *world, const char *kind, Coord at, Traveller *traveller);

/* Every kind that traveller_of_kind() takes, as Names. Free with g_array_unref(). */
GArray *traveller_kinds(const RuleSet *rules);
