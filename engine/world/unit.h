/* What follows from a unit's report and the rules. */
#pragma once

#include "engine/world/world.h"

/* The rules' first race stands in for one that they lack. */
const Race *unit_race(const World *world, const Unit *unit);

/* The ship whose captain it is, or NULL. `unit` may be NULL. */
const Ship *ship_commanded_by(const World *world, const Unit *unit);

/* The skill as the report shows it; all 0 if it does not. */
Amount unit_skill_entry(const World *world, const Unit *unit, Term skill);

/* Its level for the coming week. */
int unit_skill(const World *world, const Unit *unit, Term skill);

/* The report's figure, or the sum of what is known; then `sure` turns false if some is not. */
int64_t unit_weight(const World *world, const Unit *unit, bool *sure);

/* How many horses and the like the report shows it with. */
int64_t unit_animals(const World *world, const Unit *unit);

/* How many it holds of the item that reports call so. */
int64_t unit_holds(const World *world, const Unit *unit, const char *item);
