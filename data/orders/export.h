/* Turns plans into this week's orders. */
#pragma once

#include "data/orders/change.h"
#include "engine/plans/status.h"

typedef enum {
    EXPORT_ROUTE,  /* one ROUTE that stops at the target */
    EXPORT_WEEKLY, /* this week's MOVE */
} ExportStyle;

/* How the weekly style writes the later weeks as comments. */
typedef enum {
    LATER_WEEKS_NONE,
    LATER_WEEKS_MAGELLAN,
    LATER_WEEKS_VORLAGE,
} LaterWeeks;

typedef struct {
    ExportStyle style;
    LaterWeeks later_weeks;
} ExportOptions;

/* Something that the player should know before sending the orders. */
typedef struct {
    Id unit;
    bool left_out; /* the plan is not sound, so the unit's orders are as they were */
    char *message;
} ExportNote;

typedef struct {
    OrderChange *change; /* may be stolen */
    GArray *notes;       /* ExportNote */
    guint n_exported, n_left_out;
} Export;

/* Puts the orders for each PlanStatus into `into`, or into a file of its own if that is NULL.
 * Nothing is written yet; see order_change_write(). */
Export *export_plans(const World *world, const GPtrArray *statuses, OrderFile *into,
                     ExportOptions options);

void export_free(Export *export);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Export, export_free)

/* The bare orders for the first week of a route, a line each, to paste into another client; empty
 * for a week of waiting. Free with g_free(). */
char *export_bare_orders(const World *world, const Route *route, ExportStyle style);
