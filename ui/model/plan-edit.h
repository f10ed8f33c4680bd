/* One change to the stored plans or named routes, and how they stand afterwards. For a worker. */
#pragma once

#include "data/plans/store.h"

typedef enum {
    PLAN_EDIT_NONE,
    PLAN_EDIT_SAVE,         /* `plans` */
    PLAN_EDIT_REMOVE,       /* `plans`, which `units` follow now */
    PLAN_EDIT_ADOPT,        /* the ROUTEs of `units` */
    PLAN_EDIT_NAME_ROUTE,   /* `request` and `route` under `name` */
    PLAN_EDIT_FORGET_ROUTE, /* `name` */
} PlanEditKind;

typedef struct {
    PlanEditKind kind;
    GPtrArray *plans;
    GArray *units;
    char *name;
    Request *request;
    Route *route;

    /* Filled even if the change failed, unless they cannot be read. */
    GPtrArray *statuses;
    GStrv route_names;
} PlanEdit;

void plan_edit_apply(PlanEdit *edit, Atlas *atlas, Planner *planner, GError **error);
void plan_edit_free(PlanEdit *edit);
