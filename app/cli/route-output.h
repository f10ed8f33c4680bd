/* A route as the command line shows it. */
#pragma once

#include "engine/planner/planner.h"
#include "engine/plans/lookahead.h"

#include <jansson.h>

/* A new object with the route's fields: weeks, steps, legs, route_order and the rest. */
json_t *route_output_json(const World *world, const Route *route);

/* A new object for a request that has no route. */
json_t *route_output_refusal(const char *reason);

/* Sets what the search cost; `elapsed_us` includes the tables. */
void route_output_set_stats(json_t *object, PlannerStats stats, gint64 elapsed_us);

/* The weeks with their orders and warnings, for people. */
void route_output_print(const World *world, const Route *route);

/* Adds the route's food and later loads to its JSON, unless `prospect` is NULL or of no unit. */
void route_output_set_prospect(json_t *object, const World *world, const Prospect *prospect);
