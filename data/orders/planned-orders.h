/* What a plan asks of one unit this week, and how that is put among the unit's orders. */
#pragma once

#include "data/orders/editor.h"
#include "data/orders/export.h"

typedef enum {
    PART_LEAD, /* gives the orders of the route's first week, which may be a week of waiting */
    PART_STAY, /* a passenger who must not walk off yet */
    PART_DONE, /* its part of the journey is over */
} Part;

typedef struct {
    Part kind;
    const Unit *unit;
    const PlanStatus *status;
} PlannedOrders;

/* Whether the unit must give LEAVE this week. */
bool planned_orders_leaves(const World *world, const PlannedOrders *planned);

/* Whether the unit belongs in the file even if that lacks it. */
bool planned_orders_needs_unit(const World *world, const PlannedOrders *planned);

/* Edits the orders of the unit, which the editor's file must name. */
void planned_orders_write(const World *world, const PlannedOrders *planned, ExportOptions options,
                          Editor *editor);
