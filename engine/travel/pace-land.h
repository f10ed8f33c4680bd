#pragma once

#include "engine/travel/traveller.h"

/* Completes a traveller whose unit, place and group are set. */
void pace_on_land(const World *world, const Unit *unit, const Adjustments *adjustments,
                  Traveller *traveller);
