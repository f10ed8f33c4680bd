/* What a transport has in addition if it runs lap after lap: one carrier on a loop, and orders that
 * the server repeats every week. Its timelines show the way to the loop and two laps. */
#pragma once

#include "engine/transport/transport.h"
#include "engine/turn/orders.h"

typedef struct {
    Id unit;
    Id taker; /* of a gift; ID_NONE for a reservation */
    Quantity quantity;
    Lot lot; /* with QUANTITY_ALL, no count, and no item if it gives everything */
} StandingOrder;

typedef struct Shuttle {
    Request *loop;   /* from where the carrier is; the route of its timeline answers this */
    GArray *orders;  /* StandingOrder, those of one unit in their order */
    bool is_adopted; /* the orders are the player's, and no export touches them */
    int lap_weeks;
    GArray *delivers, *brings_back; /* Lot: what a lap moves while both ends have the goods */
} Shuttle;

/* A transport with such a part, as yet without orders and timelines. Copies both requests. */
Transport *shuttle_new(const TransportRequest *request, const Request *loop, int32_t first_turn);

/* The part alone. */
Shuttle *shuttle_part_new(const Request *loop);

static inline const StandingOrder *shuttle_order(const Shuttle *shuttle, guint index)
{
    return &g_array_index(shuttle->orders, StandingOrder, index);
}

/* The carrier's loop. */
static inline Route *shuttle_route(const Transport *transport)
{
    return g_ptr_array_index(transport_timeline(transport, 0)->routes, 0);
}

/* Gives a shuttle that has its orders a timeline for the carrier, who takes `route`, and for each
 * other unit that the orders name. */
void shuttle_enlist(Transport *transport, const World *world, const Unit *carrier, Route *route);

/* Whether the unit is the carrier, or aboard its ship. */
bool shuttle_takes_along(const Unit *carrier, const Unit *unit);

/* All those units. The caller owns the array. */
GPtrArray *shuttle_company(const World *world, const Unit *carrier);

/* Whether other units of ours could draw on the cargo there, away from the shuttle's depots. */
bool shuttle_lies_in_pool(const Transport *transport, const World *world, Coord at);

/* The first of the request's drains at which `route` ends a week between its ends, with
 * goods aboard that it takes; or NULL. */
const Drain *shuttle_drain_met(const Transport *transport, const World *world, const Route *route);

/* The leg of a week from 0, however many laps lie between. */
const Leg *loop_leg(const Route *route, int week);

static inline int loop_lap_weeks(const Route *route)
{
    return route_weeks(route) - route->lap_start;
}

bool loop_meets_open_sea(const Route *route);

/* Whether a week of every lap ends there. */
bool loop_calls_at(const Route *route, Coord at);
