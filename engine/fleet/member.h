/* One traveller of a fleet, and what the fleet's parts share. */
#pragma once

#include "engine/fleet/terms.h"
#include "engine/fleet/ways.h"
#include "engine/route/error.h"
#include "engine/search/solver.h"

typedef struct {
    const Request *request;
    Query *query;
    Route *alone;        /* its best route if there were no others */
    Route *route;        /* its route in the fleet so far, or NULL */
    guint twin;          /* the first member with the same start, pace and request; often itself */
    const Region *berth; /* where there is room for it the week before a common arrival, or NULL */
    bool sets_pace;      /* it has been found late for some meeting, so it counts in choosing one */
    int queued_weeks;    /* of the last route for which it had to queue */
} FleetMember;

typedef struct {
    Solver *solver;
    const FleetTerms *terms;
    const GPtrArray *others;
    Ways *ways;
    FleetMember *members;
    guint n_members;
    GPtrArray *queue;    /* the members that have had to queue, the latest last */
    guint most_placed;   /* the most members that any attempt found routes for */
    int weeks;           /* in which all are to arrive, or 0 */
    bool waits_at_start; /* spare weeks are spent there if possible, and not where it is safest */
    DirectionSet meeting_sides; /* from which all are to enter the meeting place; 0 for any */
} Fleet;

/* The member that would take the most weeks alone. */
FleetMember *fleet_slowest(const Fleet *fleet);

/* Takes over `route`. */
void member_set_route(FleetMember *member, Route *route);

/* A table that holds the plans outside the fleet. */
Reservations *fleet_new_reservations(const Fleet *fleet);

/* The best route for the request's query if there were no others, or NULL. The query must outlive
 * `ways`. */
Route *fleet_route_alone(const Fleet *fleet, Ways *ways, const Request *request,
                         const Query *query);

/* The member's best route around the reservations, in the fleet's weeks if those are set. */
Route *member_plan(Fleet *fleet, FleetMember *member, const Reservations *reservations);
