/* A slow and plain search, week by week over every sequence of steps. It shares only the step
 * function with the planner, and spells out the conditions by itself. */
#pragma once

#include "tests/engine/journeys.h"

#include "engine/travel/step.h"

/* Where a traveller is between two weeks. */
typedef struct {
    RegionId region;
    Direction shore;
    guint stops_passed;
    int week; /* the coming one, from 0, up to the first that is like all later ones */
} Berth;

typedef struct {
    Berth berth;
    Cost price;
    int steps;
    bool arrives;
} WeekEnd;

/* Every way, waiting apart, in which a week from `berth` can end, as WeekEnd. The price leaves out
 * the week itself. */
GArray *oracle_week(const World *world, const Request *request, const Traveller *traveller,
                    Berth berth);

/* The least cost of a one-way request, and the fewest steps at that cost. False if it has no route.
 */
bool oracle_best(const World *world, const Request *request, Cost *cost, int *steps);
