/* The plans of one faction in one turn, and all that the player does with them. Both programs call
 * these functions. Each is synchronous, and changes the atlas wholly or not at all; its errors are
 * the atlas's. A book may move between threads, but serves one at a time. */
#pragma once

#include "data/orders/export.h"
#include "data/plans/store.h"
#include "engine/plans/replan.h"
#include "engine/plans/review.h"

typedef struct {
    Atlas *atlas;
    World *world;      /* in which routes are planned: after `orders`, if there are any */
    World *reported;   /* as the report shows it; order files are read against this */
    OrderFile *orders; /* or NULL */
    Planner *planner;
    Review *review; /* NULL until book_review(); every later call keeps it up to date */

    /*< private >*/
    Supplies *supplies;
    guint units_forecast; /* by book_prospect(), in all */
    GPtrArray *ordered_routes;
} Book;

Book *book_new(Atlas *atlas, World *world);

/* A book in which loads, ranges, captains and routes are those after the player's orders in the
 * file, new units included, and whose exports go into it. With NULL, it is book_new(). */
Book *book_new_after_orders(Atlas *atlas, World *reported, OrderFile *orders);

Book *book_ref(Book *book);
void book_unref(Book *book);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Book, book_unref)

/* For prospect_of_route() and the like. The book owns it, and any thread may take a reference. */
Supplies *book_supplies(Book *book);

/* prospect_of_route(), at the cost of only the regions in which the route's weeks end. */
Prospect book_prospect(Book *book, const Route *route, const GArray *marchers);

typedef enum {
    REVIEW_LOOK,   /* never writes to the atlas */
    REVIEW_RECORD, /* stores the result of plans_upkeep(), if the atlas can be written */
} ReviewMode;

/* Reads the plans and sees how they stand. All calls but book_save() need this first. */
bool book_review(Book *book, ReviewMode mode, GError **error);

/* Saves each Plan in place of its traveller's earlier one. See also plans_of_fleet() and
 * plan_of_transport(). */
bool book_save(Book *book, const GPtrArray *plans, GError **error);

/* Removes the plans of these units, damaged ones too; with NULL, all that have arrived, are lost or
 * are damaged. Returns each Plan that book_save() can bring back. */
GPtrArray *book_remove(Book *book, const GArray *units, GError **error);

/* The set of units that no transport takes unasked: those with a plan or a ROUTE. */
GHashTable *book_busy_units(const Book *book);

/* What a new transport has to reckon with. The caller owns it. */
struct Commitments *book_commitments(Book *book);

/* Gives that to a request before it is planned, with a shuttle's drains. `replaced` is the plan
 * whose place it takes, or NULL. */
void book_inform_request(Book *book, TransportRequest *request, const Plan *replaced);

/* Each of these three saves the new plans, and returns a Revision for every unit that it tried. */

/* Repairs, or changes a condition; see plans_replan(). */
GPtrArray *book_replan(Book *book, const Replan *replan, GError **error);

/* Makes plans of the ROUTEs of these units; with NULL, of all who have one and no plan. */
GPtrArray *book_adopt(Book *book, const GArray *units, GError **error);

/* Sends the units along a named route. */
GPtrArray *book_use_route(Book *book, const char *name, const GArray *units, GError **error);

/* This week's orders for the plans, as they would be after book_save() of `unsaved`, which may be
 * NULL. Writes nothing. The book supplies the options' ledger, forecast and look-ahead, and with
 * NULL for `into` its own orders. */
Export *book_export(Book *book, const GPtrArray *unsaved, OrderFile *into, ExportOptions options,
                    GError **error);

/* Writes the orders as order_change_write() does, unless `path` is NULL because they go elsewhere,
 * and remembers what they displaced. If only that fails, it sets Export.warning and succeeds. */
bool book_write_export(Book *book, Export *export, const char *path, GError **error);
