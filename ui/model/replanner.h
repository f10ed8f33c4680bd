/* Works many plans out again, each in a job of its own and those in view first, and saves them.
 *
 *   finished (GPtrArray *outcomes)      an Outcome for each plan, once none is left to do */
#pragma once

#include "ui/model/plan-book.h"

typedef struct {
    Id unit;
    Plan *plan;    /* the new one; NULL if there is no route, and the old one stays */
    char *message; /* the old and the new arrival, or why there is no route */
} Outcome;

#define LOTSE_TYPE_REPLANNER (lotse_replanner_get_type())
G_DECLARE_FINAL_TYPE(LotseReplanner, lotse_replanner, LOTSE, REPLANNER, GObject)

/* Both must outlive the replanner. */
LotseReplanner *lotse_replanner_new(LotseSession *session, LotsePlanBook *book);

/* Each acts on the plans of `units`, or on all plans if that is NULL. */
void lotse_replanner_repair(LotseReplanner *self, const GArray *units);
void lotse_replanner_set_condition(LotseReplanner *self, const GArray *units, int condition,
                                   Mode mode);

/* How many plans or fleets are still to do. */
guint lotse_replanner_count_left(LotseReplanner *self);

/* The plans that are done stay as they are now, and the others as they were. */
void lotse_replanner_cancel(LotseReplanner *self);
