/* "Who can be here by turn N?" */
#pragma once

#include "engine/planner/planner.h"

typedef struct {
    const Request *request; /* only a target and conditions */
    int most_weeks;         /* G_MAXINT for any */
    int64_t least_room;     /* in the reports' hundredths */
    bool only_ships;
} ArrivalTerms;

typedef struct {
    Id unit;
    TravelMode mode;
    int weeks;        /* 0 for one that is there already */
    Route *route;     /* of the weeks and cost of planner_route()'s; NULL for 0 weeks */
    int64_t room;     /* the weight that it can take on and keep its pace */
    bool leaves_ship; /* it is aboard, and would walk off */
} Arrival;

/* An Arrival for each of our units that meets the terms: the soonest first, then the roomiest. A
 * captain stands for the ship. Free with g_array_unref(). */
GArray *arrivals_find(Planner *planner, ArrivalTerms terms);

/* "4 weeks, turn 1205 · room for 2,880 WU". Free with g_free(). */
char *arrival_describe(const World *world, const Arrival *arrival);

/* What speaks against sending it, in the interface language; or NULL. */
const char *arrival_caution(const Arrival *arrival);
