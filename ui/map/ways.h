/* The routes that stand for a plan or a transport on the map. Each function adds borrowed Routes,
 * which are the same ones from call to call. */
#pragma once

#include "engine/plans/status.h"

/* Travellers on one way need only one line. Keeps the first of each, and `most` in all. */
void ways_keep_distinct(GPtrArray *routes, guint most);

/* Every voyage and every march. */
void ways_add_transport(GPtrArray *routes, const Transport *transport);

/* What remains of the plan or, if it is not on course, all that was planned. */
void ways_add_plan(GPtrArray *routes, const PlanStatus *status);
