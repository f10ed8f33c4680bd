#pragma once

#include "engine/route/query.h"

/* Takes `length` marks of a course from the query's start, and appends their weeks to `route`.
 * Fails with PLANNER_ERROR_NO_ROUTE unless they are lawful, meet the strict conditions and pass
 * every waypoint. Weeks of waiting may stand anywhere. */
bool follow(const Query *query, const guint8 *marks, guint length, Route *route, GError **error);

/* The route of a whole course, or NULL as follow() fails. */
Route *route_of_course(const Query *query, const GByteArray *course, GError **error);

/* Says why a price below zero rules out `place`. Free with g_free(). */
char *barred_describe(Price price, const World *world, Coord place);
