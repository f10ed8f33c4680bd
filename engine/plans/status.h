/* How a plan stands in the world of a later report. */
#pragma once

#include "engine/plans/plan.h"

typedef enum {
    PLAN_ON_COURSE,
    PLAN_OFF_COURSE, /* not in the planned region, or not on the planned shore */
    PLAN_BLOCKED,    /* the way ahead is no longer lawful, or no longer meets the conditions */
    PLAN_ARRIVED,
    PLAN_LOST,
} PlanState;

/* Immutable and reference-counted. */
typedef struct {
    Plan *plan;
    PlanState state;
    char *cause;      /* sentences for the player; NULL if it is on course or has arrived */
    Id unit;          /* who gives the orders now; if it is lost, who gave them last */
    Coord at;         /* where the traveller is; if it is lost, where it should be */
    bool as_if;       /* it rests on adjustments that no report has confirmed yet */
    Request *request; /* what remains to be done, from here; NULL if it has arrived or is lost */
    Route *remaining; /* from this turn on; NULL unless it is on course */

    /* All NULL unless the plan is a transport, for which `unit` is one of the members. */
    GArray *members;         /* Id: those whom it still moves; once it is over, those whom it did */
    TransportRequest *cargo; /* what remains to be done, as `request` */
    Transport *transport;    /* from this turn on, as `remaining` */
} PlanStatus;

/* Follows the plan without searching, so it is quick. */
PlanStatus *plan_assess(Planner *planner, Plan *plan);

/* A PlanStatus for each Plan, in order. */
GPtrArray *plans_assess(Planner *planner, const GPtrArray *plans);

/* On course, and where it should be by now; for plan_assess() to complete. */
PlanStatus *plan_status_new(Plan *plan, const World *world);
PlanStatus *plan_status_ref(PlanStatus *status);
void plan_status_unref(PlanStatus *status);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PlanStatus, plan_status_unref)

/* Whether the plan is that of a unit in the set, or a transport with such a member. */
bool plan_concerns(const PlanStatus *status, GHashTable *units);

/* Whether the planner's own search repairs it, by its `request`. So it is for all plans but
 * transports, and for a march as long as its passengers are together. */
static inline bool plan_is_routed(const PlanStatus *status)
{
    return !status->plan->transport || (status->request && status->request->marchers->len > 0);
}

/* What to say of a transport whose silver does not last; NULL for any other plan. */
static inline const char *plan_transport_hunger(const PlanStatus *status)
{
    return status->transport ? transport_hunger(status->transport) : NULL;
}

/* Off course or blocked: a repair can help, and an export leaves it out. */
static inline bool plan_needs_repair(const PlanStatus *status)
{
    return status->state == PLAN_OFF_COURSE || status->state == PLAN_BLOCKED;
}

/* "on course" and so on: for scripts, and in the interface language. */
const char *plan_state_key(PlanState state);
const char *plan_state_title(PlanState state);

/* The sentence that marks a plan as PlanStatus.as_if. */
const char *plan_as_if_text(void);
