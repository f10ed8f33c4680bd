/* Schedules the calls of data/plans/book.h, one after another, and keeps what they show: the saved
 * plans, the ROUTEs in the report, and the named routes.
 *
 *   changed ()                         anything has, or the check of the orders
 *   loaded ()                          the plans of a new world are there
 *   saved (GPtrArray *plans)           the atlas has them; a failure goes to the session instead
 *   removed (GPtrArray *plans)         likewise
 *   replanned (GPtrArray *revisions)   at least one */
#pragma once

#include "ui/model/checker.h"

#define LOTSE_TYPE_PLAN_BOOK (lotse_plan_book_get_type())
G_DECLARE_FINAL_TYPE(LotsePlanBook, lotse_plan_book, LOTSE, PLAN_BOOK, GObject)

struct _LotsePlanBook {
    GObject parent;
    bool is_loaded;
    /* These three are replaced but never changed, so a worker may keep a reference. */
    Review *review;
    GPtrArray *standing;  /* Route */
    GHashTable *troubled; /* maps each who needs attention, for a plan or orders, to a Severity */
    GStrv route_names;
    /* Properties. */
    int n_repairable, n_troubled;
    bool busy; /* some call has not come back */

    /*< private >*/
    LotseSession *session;
    LotseChecker *checker;
    Book *book; /* that of the present world */
    GCancellable *this_world;
    GQueue jobs;             /* of the calls that have not come back */
    GHashTable *standing_of; /* by unit */
    GHashTable *faster_of;   /* by PlanStatus, so that an edit of the plan outdates it */
    GPtrArray *removed;
};

/* Both must outlive the book. */
LotsePlanBook *lotse_plan_book_new(LotseSession *session, LotseChecker *checker);

/* Each gives NULL if the unit has none. */
PlanStatus *lotse_plan_book_find(LotsePlanBook *self, Id unit);
Route *lotse_plan_book_find_standing(LotsePlanBook *self, Id unit);
const Prospect *lotse_plan_book_find_prospect(LotsePlanBook *self, Id unit); /* of its plan */
const char *lotse_plan_book_find_faster(LotsePlanBook *self, Id unit);

/* Whether a repair would change the plan: it is not sound, or a faster way has opened. */
bool lotse_plan_book_can_repair(LotsePlanBook *self, const PlanStatus *status);

/* A stale plan is being worked out again, saved or removed. */
bool lotse_plan_book_is_stale(LotsePlanBook *self, Id unit);

/* Each schedules the call of that name, and copies what it needs. */
void lotse_plan_book_save(LotsePlanBook *self, GPtrArray *plans);
void lotse_plan_book_remove(LotsePlanBook *self, GArray *units);
void lotse_plan_book_adopt(LotsePlanBook *self, GArray *units);
void lotse_plan_book_replan(LotsePlanBook *self, Replan replan);

/* Saves, and then tells the player so. */
void lotse_plan_book_keep(LotsePlanBook *self, GPtrArray *plans);

/* Saves again what was removed last. */
void lotse_plan_book_restore(LotsePlanBook *self);

void lotse_plan_book_name_route(LotsePlanBook *self, const char *name, const Request *request,
                                Route *route);
void lotse_plan_book_forget_route(LotsePlanBook *self, const char *name);
