/* Answers a request for a transport. The same request on the same world gives the same answer. */
#pragma once

#include "engine/planner/planner.h"
#include "engine/transport/commitments.h"
#include "engine/transport/transport.h"

/* The transport with the earliest arrival that is found, provisioned and rehearsed. It has 0 weeks
 * if everybody is there already. `busy` is the set of our units that have a plan or a ROUTE, with
 * GINT_TO_POINTER(id) as keys, or NULL; they carry only if they are named. Errors are
 * PLANNER_ERROR, and where it cannot be done they say what is missing. */
Transport *transport_plan(Planner *planner, const TransportRequest *request, GHashTable *busy,
                          GError **error);

/* What to offer where a request has no route: the transport that takes its land unit, or its
 * marchers on its ship, to its target under its conditions. NULL if it asks for more than that, or
 * if there is none. `commitments` may be NULL. */
Transport *transport_in_place_of_route(Planner *planner, const Request *request, GHashTable *busy,
                                       const Commitments *commitments);
