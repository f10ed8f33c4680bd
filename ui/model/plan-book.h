/* The saved plans as they stand in the present world, the ROUTEs that the report shows, and the
 * named routes. Changes go to the atlas in the background.
 *
 *   changed ()                 anything has
 *   editing (const Id *unit)   its plan is about to be saved or removed
 *   reviewed ()                the statuses are new
 *   loaded ()                  the plans of a new world are there */
#pragma once

#include "engine/plans/repair.h"
#include "ui/map/viewport.h"
#include "ui/model/session.h"

#define LOTSE_TYPE_PLAN_BOOK (lotse_plan_book_get_type())
G_DECLARE_FINAL_TYPE(LotsePlanBook, lotse_plan_book, LOTSE, PLAN_BOOK, GObject)

/* The session must outlive the book. */
LotsePlanBook *lotse_plan_book_new(LotseSession *session);

/* PlanStatus. Neither array ever changes, so a worker may keep a reference. */
GPtrArray *lotse_plan_book_get_statuses(LotsePlanBook *self);
/* Route */
GPtrArray *lotse_plan_book_get_standing(LotsePlanBook *self);

const char *const *lotse_plan_book_get_route_names(LotsePlanBook *self);

/* Each gives NULL if the unit has none. */
PlanStatus *lotse_plan_book_find(LotsePlanBook *self, Id unit);
Route *lotse_plan_book_find_standing(LotsePlanBook *self, Id unit);
const char *lotse_plan_book_find_faster(LotsePlanBook *self, Id unit);

/* Whether a repair would change the plan: it is not sound, or a faster way has opened. */
bool lotse_plan_book_can_repair(LotsePlanBook *self, const PlanStatus *status);
guint lotse_plan_book_count_repairable(LotsePlanBook *self);

/* A stale plan is being worked out again, saved or removed. */
bool lotse_plan_book_is_stale(LotsePlanBook *self, Id unit);
void lotse_plan_book_set_stale(LotsePlanBook *self, Id unit, bool stale);

/* Work on plans in this view comes before work on the others. */
void lotse_plan_book_set_viewport(LotsePlanBook *self, const Viewport *viewport);
Urgency lotse_plan_book_urgency(LotsePlanBook *self, const PlanStatus *status);

/* After each, the units are stale until the atlas has the change. */
void lotse_plan_book_save(LotsePlanBook *self, GPtrArray *plans);
/* Returns how many of the units had a plan. */
guint lotse_plan_book_remove(LotsePlanBook *self, GArray *units);

/* Saves again what was removed last. */
void lotse_plan_book_restore(LotsePlanBook *self);

/* Makes plans of the ROUTEs of these units. */
void lotse_plan_book_adopt(LotsePlanBook *self, GArray *units);

void lotse_plan_book_name_route(LotsePlanBook *self, const char *name, const Request *request,
                                Route *route);
void lotse_plan_book_forget_route(LotsePlanBook *self, const char *name);

/* Hands what is still unsaved to the session. */
void lotse_plan_book_flush(LotsePlanBook *self);
