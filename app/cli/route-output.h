/* A route as the command line shows it. */
#pragma once

#include "engine/planner/planner.h"

#include <json-glib/json-glib.h>

/* Sets the route's fields: weeks, steps, legs, route_order and the rest. */
void route_output_fill(JsonObject *object, const World *world, const Route *route);

/* Sets what the search cost; `elapsed_us` includes the tables. */
void route_output_set_stats(JsonObject *object, PlannerStats stats, gint64 elapsed_us);

/* The weeks with their orders and warnings, for people. */
void route_output_print(const World *world, const Route *route);
