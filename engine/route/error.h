/* Why a request fails. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define PLANNER_ERROR (planner_error_quark())
GQuark planner_error_quark(void);

typedef enum {
    PLANNER_ERROR_BAD_REQUEST, /* it names a unit, kind or region that the world lacks */
    PLANNER_ERROR_NO_ROUTE,
} PlannerError;

/* Each sets the error, and returns false. */
bool fail_bad_request(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);
bool fail_no_route(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);
