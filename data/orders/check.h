/* Follows the movement orders of a file or a report, and says what will go wrong. */
#pragma once

#include "data/orders/finding.h"

/* Checks `file`, which may be NULL, and the report's orders of the units that it does not name. */
OrderCheck *order_check(Planner *planner, OrderFile *file);

/* The same, for whoever has forecast_of_file() already. */
OrderCheck *order_check_forecast(Forecast *forecast, OrderFile *file);

void order_check_free(OrderCheck *check);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OrderCheck, order_check_free)

/* The change that fixes `only` or, if that is NULL, every order that is sure to fail.
 * Without a file it is a file of its own, with just the units that are fixed. */
OrderChange *order_check_fix(const OrderCheck *check, const Finding *only);

/* A word for scripts, and a title in the interface language. */
const char *severity_key(Severity severity);
const char *severity_title(Severity severity);
