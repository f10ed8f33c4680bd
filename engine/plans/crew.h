/* What a ship loses when units go ashore before it sails. */
#pragma once

#include "engine/world/world.h"

/* The levels of sailing skill that the unit adds to the ship's crew. */
int64_t crew_levels_of(const World *world, const Ship *ship, const Unit *unit);

/* Whether the crew suffices now, but not without the units for which `leaves` holds. */
bool crew_falls_short(const World *world, const Ship *ship,
                      bool (*leaves)(const Unit *unit, gconstpointer data), gconstpointer data);

/* Levels of sailing skill, for a ship of a known type. */
typedef struct {
    int aboard, needed;
} CrewLevels;

CrewLevels crew_levels(const World *world, const Ship *ship);
