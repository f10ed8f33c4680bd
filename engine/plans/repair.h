/* Plans again from where the travellers are now. */
#pragma once

#include "engine/plans/status.h"

/* What became of one plan. */
typedef struct {
    PlanStatus *before;
    Plan *after;   /* NULL if there is no route */
    char *message; /* the old and the new arrival, or why there is no route */
} Repair;

/* For a plan that is on course and sails alone: a route that arrives sooner at no greater cost, if
 * new knowledge has opened one, or that is worth taking to avoid a new danger; else NULL. Takes one
 * search. */
Route *plan_faster_route(Planner *planner, const PlanStatus *status);

/* "A faster way has opened: it arrives in turn 1203 instead of 1205." Free with g_free(). */
char *plan_describe_faster(const PlanStatus *status, const Route *faster);

/* Returns a Repair for each of `statuses` that needs repair or has a faster route; the array owns
 * them. A new route is as good as one planned afresh, and rejoins the old one where that costs
 * nothing. A fleet is repaired as one. With `only`, one of `statuses`, just that plan or its fleet
 * is repaired. Nothing is saved. */
GPtrArray *plans_repair(Planner *planner, const GPtrArray *statuses, const PlanStatus *only);

/* As plans_repair(), for the fleets that are on course but plan only some weeks ahead, and have not
 * done so in this turn. */
GPtrArray *plans_move_windows(Planner *planner, const GPtrArray *statuses);

/* The new plans among the repairs, ready to be saved. */
GPtrArray *repairs_plans(const GPtrArray *repairs);
