/* Turns plans into this week's orders. */
#pragma once

#include "data/orders/change.h"
#include "data/orders/export-notes.h"
#include "data/orders/ledger.h"
#include "data/orders/planned-orders.h"
#include "engine/plans/lookahead.h"

typedef struct {
    ExportStyle style;
    LaterWeeks later_weeks;
    const Ledger *ledger;  /* NULL if nothing has been exported yet */
    bool keeps_file;       /* the result will not be written over the file that it is made from */
    bool reserves_nothing; /* for food on the way */

    /* Of the player's orders in the file, and of the plans after those. Both may be NULL. */
    const Forecast *forecast;
    const Lookahead *lookahead;

    /* The player's choice of units. Each holds Ids, or is NULL. */
    GArray *only;
    GArray *skipped;
    GArray *overruled; /* the plan replaces even an order that is newer than it */
} ExportOptions;

/* Reference-counted. */
typedef struct {
    OrderChange *change;
    GArray *notes;    /* ExportNote */
    Ledger *ledger;   /* the entries to store once the orders are written */
    GPtrArray *plans; /* Plan: those that were made anew for their passengers, to be stored too */
    char *warning;    /* set if they were written, but that could not be stored */
    guint n_exported, n_left_out;
    /* The set of units that keep their orders as they are, if a ration needs one; else NULL. */
    GHashTable *left_alone;
} Export;

/* Puts the orders for each PlanStatus into `into`, or into a file of its own if that is NULL.
 * Nothing is written yet; see book_write_export(). */
Export *export_plans(const World *world, const GPtrArray *statuses, OrderFile *into,
                     ExportOptions options);

/* Takes over a change that no plan has made, to show and write it in the same way. */
Export *export_new(OrderChange *change);

Export *export_ref(Export *export);
void export_unref(Export *export);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Export, export_unref)

/* The entries to store when each Plan is saved, so that the work of its units is known even
 * if their first orders do not come from an export. */
Ledger *export_note_work(const World *world, const GPtrArray *plans, const Ledger *ledger);

/* The bare orders for the first week of a route, a line each, to paste into another client; empty
 * for a week of waiting. Free with g_free(). */
char *export_bare_orders(const World *world, const Route *route, ExportStyle style);

/* The same for all units that the plan has orders for, each under its UNIT line. */
char *export_bare_plan(const World *world, const PlanStatus *status);
