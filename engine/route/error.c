#include "engine/route/error.h"

G_DEFINE_QUARK(lotse_planner_error, planner_error)

bool fail_bad_request(GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(
        error, g_error_new_valist(PLANNER_ERROR, PLANNER_ERROR_BAD_REQUEST, format, arguments));
    va_end(arguments);
    return false;
}

bool fail_no_route(GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error,
                      g_error_new_valist(PLANNER_ERROR, PLANNER_ERROR_NO_ROUTE, format, arguments));
    va_end(arguments);
    return false;
}
