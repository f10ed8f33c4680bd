#pragma once

#include "engine/travel/traveller.h"

/* Completes a traveller whose unit and place are set. */
void pace_on_land(const World *world, const Unit *unit, const Adjustments *adjustments,
                  Traveller *traveller);
