/* What the parts of the order check share. */
#pragma once

#include "data/orders/finding.h"
#include "data/orders/influence.h"

/* One unit's orders while they are checked. */
typedef struct {
    OrderCheck *check;
    Planner *planner;
    const World *world;
    const OrderFile *file;
    const Influences *influences;
    const UnitOrders *orders;
    const Unit *unit; /* NULL if the report lacks it */
} Inspection;

/* Adds a finding on `order` in the first week, taking over `message`. It may be completed until the
 * next is added. */
Finding *inspection_report(const Inspection *inspection, const Order *order, Severity severity,
                           const char *cause, char *message);

/* Offers to replace `order`. Takes over `label` and `replacement`. */
void inspection_offer(const Inspection *inspection, Finding *finding, char *label,
                      const Order *order, char *replacement);
void inspection_offer_removal(const Inspection *inspection, Finding *finding, const Order *order);

/* Follows the unit's first movement order. */
void inspect_movement(const Inspection *inspection, const Order *order);

/* Looks at what other orders do to that movement. Returns false if they cancel it. */
bool inspect_rivals(const Inspection *inspection, const Order *order, const Traveller *traveller);
