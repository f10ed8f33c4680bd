/* Sail and march: the transport of one ship's passengers along a route that the planner has found
 * for all of them together. So it may have stops, cross the unknown and keep a fleet's terms. */
#pragma once

#include "engine/transport/transport.h"

/* The week, from 0, in which the passengers go on by land; the number of weeks if they never do. */
guint march_first_week(const Route *route);

/* The timelines that the route makes for its captain and the cargo's units, without loads. */
Transport *march_divide(const TransportRequest *cargo, const Route *route);

/* The same for a route that begins in this world: with loads, provisions and notes. */
Transport *march_outfit(const TransportRequest *cargo, const Route *route, World *world);

/* The first week, from 0, in which it is too heavy for its move; -1 if there is none. */
int timeline_overload_week(const Timeline *timeline);
