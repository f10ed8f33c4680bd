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
    int week;    /* the coming one, from 0, up to the first that is like all later ones */
    int elapsed; /* the same without that limit, for the season */
} Berth;

typedef struct {
    Berth berth;
    Cost price;
    int risk; /* of storms, summed over the steps, in ten-thousandths */
    int steps;
    bool arrives;
} WeekEnd;

/* Every way, waiting apart, in which a week from `berth` can end, as WeekEnd. The price leaves out
 * the week itself. */
GArray *oracle_week(const World *world, const Request *request, const Traveller *traveller,
                    Berth berth);

/* Asserts that the route of a one-way request has the least cost, then the least risk, then the
 * fewest steps; or that there is none, if it is NULL. */
void assert_is_best(const World *world, const Request *request, const Route *route);
