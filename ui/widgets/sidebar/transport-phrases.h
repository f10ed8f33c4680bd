/* How the sidebar speaks of transports. Free each text with g_free(). */
#pragma once

#include "engine/plans/status.h"

/* "Transport by Seeadler (k3x)", "Shuttle by …" or "Transport by 3 carriers". */
char *phrase_carriers(const Transport *transport, const World *world);

/* How a saved transport stands: where goods go, and its arrival or its amount a week; once it is
 * over, what it was. May be NULL. */
char *phrase_transport(const World *world, const PlanStatus *status);

/* The part of one member in a line: where it goes, and with which ship. */
char *phrase_timeline(const Transport *transport, const World *world, const Timeline *timeline);

/* All that it does in one week, from 0, a line for each. */
char *phrase_timeline_week(const Transport *transport, const World *world, const Timeline *timeline,
                           int week);

/* Its standing orders in a shuttle, with those of its passengers; or NULL. */
char *phrase_standing_orders(const Transport *transport, const World *world,
                             const Timeline *timeline);

/* The dangers on its ways, or NULL. */
char *phrase_timeline_dangers(const World *world, const Timeline *timeline);
