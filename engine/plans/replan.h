/* Plans again from where the travellers are now. */
#pragma once

#include "engine/plans/status.h"

typedef enum {
    REPLAN_REPAIR,    /* what is off course or blocked, or has a faster way */
    REPLAN_CONDITION, /* what does not have the condition in that mode yet */
    REPLAN_WINDOW,    /* the fleets that plan only some weeks ahead, and have not in this turn */
} ReplanReason;

typedef struct {
    ReplanReason reason;
    const GArray *units; /* Id: whose plans; NULL for all */
    int condition;
    Mode mode;
    GHashTable *routed; /* the set of units with a ROUTE, which no transport takes; may be NULL */
    /* Told now and then how many plans are still to do; false gives those up. May be NULL. If it
     * is set, it takes the place of the planner's interrupt. */
    bool (*proceed)(guint n_left, gpointer data);
    gpointer data;
} Replan;

/* What became of an attempt to give a unit a new plan. */
typedef struct {
    Id unit;
    Plan *plan;    /* NULL if there is no route */
    char *message; /* the old and the new arrival, or why there is no route; may be NULL */
} Revision;

/* An array that owns its revisions, and adding one that takes over `plan` and `message`. */
GPtrArray *revision_array_new(void);
void revisions_add(GPtrArray *revisions, Id unit, Plan *plan, char *message);

/* The new plans among the revisions, ready to be saved. */
GPtrArray *revisions_plans(const GPtrArray *revisions);

/* Returns a Revision for each of `statuses` that `replan` concerns. A new route is as good as one
 * planned afresh, and rejoins the old one where that costs nothing. A fleet is planned as one, and
 * keeps clear of the other plans as they will be once repaired. Nothing is saved. */
GPtrArray *plans_replan(Planner *planner, const GPtrArray *statuses, const Replan *replan);

/* For a plan that is on course and travels alone: the sentence that says what a repair would gain,
 * if new knowledge has opened a faster way or a way round a new danger; else NULL. Takes one
 * search. Free with g_free(). */
char *plan_faster_way(Planner *planner, const PlanStatus *status);

/* fleet_plan(), keeping clear of those of `statuses` whose unit has no Request in `requests`. */
GPtrArray *plans_route_fleet(Planner *planner, const GPtrArray *statuses, const GPtrArray *requests,
                             const FleetTerms *terms, GError **error);

/* The terms of the plan's fleet, without a meeting that lies behind it. */
FleetTerms plan_terms_ahead(const Plan *plan, const World *world);
