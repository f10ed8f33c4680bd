/* What the parts of the order check share. */
#pragma once

#include "data/orders/finding.h"
#include "engine/turn/forecast.h"

typedef struct {
    OrderCheck *check;
    Planner *planner;   /* for the world in which movement starts */
    const World *world; /* the same */

    /* The unit whose orders are being checked, new or not; NULL for the file as a whole. */
    const UnitForecast *fate;
    OrderList orders;
} Inspection;

/* Adds a finding on that line in the first week, taking over `message`. It may be completed until
 * the next is added. */
Finding *inspection_report(const Inspection *inspection, guint line, Severity severity,
                           const char *cause, char *message);

/* Offers to replace `order`. Takes over `label` and `replacement`. */
void inspection_offer(const Inspection *inspection, Finding *finding, char *label,
                      const TurnOrder *order, char *replacement);
void inspection_offer_removal(const Inspection *inspection, Finding *finding,
                              const TurnOrder *order);

/* The unit's first order of that kind for this week, or NULL. */
const TurnOrder *inspection_find_order(const Inspection *inspection, TurnOrderKind kind);

/* Looks for what the server does not read, or not as it was meant. */
void inspect_file(const Inspection *inspection);

/* Looks at long orders beyond the one that counts. */
void inspect_long_orders(const Inspection *inspection);

/* Looks at what other orders do to the unit's move. Returns false if it is not even tried, or if
 * its outcome cannot be told. */
bool inspect_rivals(const Inspection *inspection);

/* Follows the unit's move. */
void inspect_movement(const Inspection *inspection);

/* Why the traveller cannot move, with figures. Free with g_free(). */
char *describe_hindrance(const World *world, const Traveller *traveller);

/* Follows all moves that have been inspected, and the ships at sea, for hunger and later loads. */
void inspect_later_weeks(const Inspection *whole);
