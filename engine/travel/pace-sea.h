#pragma once

#include "engine/travel/traveller.h"

/* Completes a traveller whose unit and place are set. */
void pace_at_sea(const World *world, const Unit *captain, const Ship *ship,
                 const Adjustments *adjustments, Traveller *traveller);

/* Traveller.hindrance alone, which takes a fraction of the time. */
Hindrance pace_hindrance_at_sea(const World *world, const Unit *captain, const Ship *ship);

/* What follows from the type alone. */
void pace_take_ship_type(const RuleSet *rules, const ShipType *type, Traveller *traveller);
