/* How all plans of a faction stand. A review never changes, so any thread may keep a reference. */
#pragma once

#include "engine/plans/lookahead.h"
#include "engine/plans/status.h"

/* A plan that the atlas holds, but that cannot be read. */
typedef struct {
    int key;       /* see plan_key() */
    Id unit;       /* whose it is; for a ship without a captain, the ship's id */
    char *message; /* a sentence that names it */
} DamagedPlan;

typedef struct {
    GPtrArray *statuses; /* PlanStatus, by unit */
    GPtrArray *damaged;  /* DamagedPlan */
    GHashTable *status_of;
    Lookahead *lookahead; /* NULL until review_look_ahead() */
} Review;

/* Assesses each Plan. `damaged` holds the plan_key()s of those that could not be read. */
Review *review_new(Planner *planner, const GPtrArray *plans, const GArray *damaged);
Review *review_new_empty(void);

/* A new review, in which only the plans with the plan_key()s in `changes` are assessed anew. It
 * maps each to its Plan, or to NULL for none. */
Review *review_amend(const Review *review, Planner *planner, GHashTable *changes);

/* For a review that is not yet shared: counts the food and loads of the plans that are on course,
 * beside those who travel by `ordered`, the routes from routes_of_orders(). `left_alone` is as in
 * Restraints. */
void review_look_ahead(Review *review, const Supplies *supplies, const GPtrArray *ordered,
                       bool provisioned, GHashTable *left_alone);

Review *review_ref(Review *review);
void review_unref(Review *review);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Review, review_unref)

/* NULL if the unit has no plan, and is no member of a transport. */
PlanStatus *review_find(const Review *review, Id unit);

/* What lies ahead of the plan; NULL unless it is on course. A transport counts its own food. */
const Prospect *review_prospect(const Review *review, const PlanStatus *status);
