/* What a ship loses when units go ashore before it sails. */
#pragma once

#include "engine/world/world.h"

/* The levels of sailing skill that the unit adds to the ship's crew. */
int64_t crew_levels_of(const World *world, const Ship *ship, const Unit *unit);

/* Levels of sailing skill, for a ship of a known type. */
typedef struct {
    int aboard, needed;
} CrewLevels;

CrewLevels crew_levels(const World *world, const Ship *ship);
