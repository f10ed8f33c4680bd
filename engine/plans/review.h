/* How all plans of a faction stand. A review never changes, so any thread may keep a reference. */
#pragma once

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
} Review;

/* Assesses each Plan. `damaged` holds the plan_key()s of those that could not be read. */
Review *review_new(Planner *planner, const GPtrArray *plans, const GArray *damaged);
Review *review_new_empty(void);

/* A new review, in which only the plans with the plan_key()s in `changes` are assessed anew. It
 * maps each to its Plan, or to NULL for none. */
Review *review_amend(const Review *review, Planner *planner, GHashTable *changes);

Review *review_ref(Review *review);
void review_unref(Review *review);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Review, review_unref)

/* NULL if the unit has no plan, and is no member of a transport. */
PlanStatus *review_find(const Review *review, Id unit);
