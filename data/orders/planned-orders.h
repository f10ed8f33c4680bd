/* The orders that a plan wants its units to have this week. A plan says only that; reconcile.h
 * fits it to the player's orders, and takes back whatever is no longer asked for. */
#pragma once

#include "data/orders/words.h"
#include "engine/plans/lookahead.h"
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

typedef enum {
    PART_LEAD, /* moves by orders of its own, or waits to do so */
    PART_STAY, /* must not walk off: it is aboard, or has to hand something over */
    PART_DONE, /* its part of the journey is over, or it only supplies the travellers */
    PART_NONE, /* its plan has been removed */
} Part;

/* For one unit. Orders are in the faction's language, and the struct owns them. */
typedef struct {
    const Unit *unit;
    Part part;
    const PlanStatus *status; /* NULL for PART_NONE */
    int32_t since;            /* the turn in which the plan was made or last repaired */
    char *long_order;         /* NULL if it is free for its own work */
    Id ship;                  /* that it sails by this order, or ID_NONE */
    bool alights;             /* its carrier has arrived, so its RIDE makes way for its work */
    GPtrArray *short_orders; /* in their order; with an @ if they are to run on without an export */
    GPtrArray *tolerated;    /* short orders that are neither added nor taken back */
    GPtrArray *new_units;    /* the lines of whole blocks, each from MAKE TEMP to END */
    GPtrArray *later_weeks;  /* comments in place of all that hold a MOVE; NULL leaves those */
} PlannedOrders;

/* With no orders yet. `status` may be NULL. */
PlannedOrders *planned_orders_new(const Unit *unit, Part part, const PlanStatus *status);
void planned_orders_free(PlannedOrders *planned);

/* Adds a short order: the keyword, followed by `parameters` unless that is NULL. With `kept`, the
 * server repeats it every week. */
void planned_orders_add(PlannedOrders *planned, Keyword keyword, bool kept, const char *parameters,
                        const char *locale);

/* Adds the order for a ration, to its unit or, since a new unit cannot reserve, to its maker. */
void planned_orders_feed(PlannedOrders *planned, const Ration *ration, const char *locale);

/* Sets the long order, the ship and the comments on later weeks, for a route that begins now. */
void planned_orders_move(PlannedOrders *planned, const Route *route, ExportStyle style,
                         LaterWeeks later_weeks, const char *locale);

/* The same for what remains of its plan's own route, with the LEAVE that this may need. */
void planned_orders_follow(PlannedOrders *planned, ExportStyle style, LaterWeeks later_weeks,
                           const char *locale);

/* Whether the plan still has a say in where the unit is. */
static inline bool planned_orders_bind(const PlannedOrders *planned)
{
    return planned->part == PART_LEAD || planned->part == PART_STAY;
}

/* The long order for the first week of a route; NULL if that has no steps. Free with g_free(). */
char *planned_movement(const Route *route, ExportStyle style, const char *locale);
