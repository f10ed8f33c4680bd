/* Why a request fails. */
#pragma once

#include <glib.h>

#define PLANNER_ERROR (planner_error_quark())
GQuark planner_error_quark(void);

typedef enum {
    PLANNER_ERROR_BAD_REQUEST, /* it names a unit, kind or region that the world lacks */
    PLANNER_ERROR_NO_ROUTE,
} PlannerError;
