/* Weighs a supposition against all that the faction has under way. Nothing is written anywhere. */
#pragma once

#include "engine/plans/review.h"
#include "engine/questions/gains.h"
#include "engine/turn/forecast.h"

/* The gains of the review's plans, and of the ROUTEs in the forecast whose units have no plan.
 * The arguments are as for gains_new(). */
Gains *what_if(Planner *planner, const Review *review, const Forecast *forecast,
               GArray *suppositions);
