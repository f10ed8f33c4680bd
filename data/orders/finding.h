/* What the order check finds. */
#pragma once

#include "data/orders/change.h"
#include "engine/plans/plan.h"
#include "engine/turn/forecast.h"

typedef enum {
    SEVERITY_ERROR,     /* the server will not do what the order says */
    SEVERITY_WARNING,   /* it will, but that is risky or hardly meant */
    SEVERITY_UNCERTAIN, /* the outcome cannot be told */
} Severity;

typedef struct {
    Id unit;           /* ID_NONE if it is about the file as a whole */
    int week;          /* from 1 */
    guint line;        /* in the file; 0 for the orders in a report */
    const char *cause; /* a word for scripts, such as "wrong-shore" */
    Severity severity;
    char *message;
    Coord at; /* the region to show */

    bool has_target; /* the order was meant to lead to `target`, so a plan can replace it */
    Coord target;

    char *fix; /* what order_check_fix() would do, as a button's label; NULL if there is no fix */

    /*< private >*/
    bool fails;             /* the order is sure to fail, so that the fix may be applied unasked */
    Id listing;             /* the unit under which the order stands */
    const TurnOrder *order; /* the one that the fix changes */
    char *replacement;      /* NULL to remove it */
    bool inserts;           /* the replacement is added, and the order stays */
} Finding;

typedef struct {
    GArray *findings;   /* Finding */
    GPtrArray *routes;  /* Route: the way that each movement order really takes, for drawing */
    Forecast *forecast; /* on which the findings rest */

    /*< private >*/
    OrderFile *file; /* NULL for the orders in the report */
} OrderCheck;
