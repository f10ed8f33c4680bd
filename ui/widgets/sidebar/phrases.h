/* How the sidebar speaks of travellers and their routes. Free each text with g_free(). */
#pragma once

#include "data/orders/finding.h"
#include "engine/route/request.h"
#include "engine/route/route.h"

const char *traveller_icon(TravelMode mode);

/* An icon, and the CSS class of its colour. */
const char *severity_icon(Severity severity);
const char *severity_style(Severity severity);

/* Beside a plan, it says that the fault lies with the orders that the plan has yet to replace. */
char *phrase_finding(const Finding *finding, bool has_plan);

/* "To Datles (1,2), in turn 1205", or for a loop "Datles (1,2) ↔ Lorvik (7,0)". `request` is NULL
 * for a ROUTE of the report. */
char *phrase_way(const World *world, const Route *route, const Request *request);

/* "Skeletons in Datles (1,2)": names the danger and the place, if the warning is of one. */
char *phrase_warning(const World *world, const Route *route, guint week, Warning warning);

/* The first dangers of the whole route, and whether it leads through the unknown; NULL for
 * neither. */
char *phrase_dangers(const World *world, const Route *route);

/* "Chance of a storm: 2.4%" */
char *phrase_storms(double chance);

/* NULL unless the route arrives from another side than those that the request has chosen. */
char *phrase_missed_side(const Route *route, const Request *request);
