/* Follows a transport into a later report, without searching. */
#pragma once

#include "engine/planner/planner.h"
#include "engine/transport/transport.h"

/* The first member that is still needed and is gone or somewhere else; NULL if all are on course.
 * `outstanding` is from transport_outstanding(). */
const Timeline *transport_find_stray(const Transport *transport, const World *world,
                                     const TransportRequest *outstanding);

/* What remains of a transport that is on course, from this turn on, rehearsed and with its notes.
 * Fails with PLANNER_ERROR_NO_ROUTE if that no longer works or meets the conditions. */
Transport *transport_remainder(Planner *planner, const Transport *transport,
                               const TransportRequest *outstanding, GError **error);
