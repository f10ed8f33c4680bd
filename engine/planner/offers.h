/* Advice comes from quick checks. Before it is offered to the player as a cure, it is tried. */
#pragma once

#include "engine/planner/planner.h"

/* Keeps only the advice that gives `request` a route, at the cost of a search for each. */
void advice_confirm(Planner *planner, const Request *request, Advice *advice);
