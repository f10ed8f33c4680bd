/* A traveller in figures: heads, food, load, crew and damage. A captain stands for the ship and all
 * aboard. The report tells most of this only of our own. Free each text with g_free(). */
#pragma once

#include "engine/plans/supplies.h"

/* "Caravel · 9 people · food for 4 weeks · 4% damage", above "load 120 of 2,880 WU · crew 32 of 30"
 */
char *figures_in_brief(const World *world, const Supplies *supplies, const Unit *unit);

/* The same without the kind, and for a ship what it can take and still sail after a storm. */
char *figures_in_full(const World *world, const Supplies *supplies, const Unit *unit);
