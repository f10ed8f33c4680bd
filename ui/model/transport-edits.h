/* What the player's clicks mean for a TransportRequest, and the first guesses that they refine. */
#pragma once

#include "engine/transport/transport.h"

/* Each takes the conditions of `model`. Captains among the units are named as carriers. Goods begin
 * as all of the kind that weighs most with the giver. */
TransportRequest *transport_request_for_units(const World *world, const GArray *units,
                                              const Request *model);
TransportRequest *transport_request_for_goods(const World *world, Id giver, const Request *model);

/* For the same journey, if it is simply that of a land unit of ours to a region; else NULL. */
TransportRequest *transport_request_for_route(const World *world, const Request *route);

/* Whether it is ours and commands no ship. */
bool transport_can_take(const World *world, Id unit);
bool transport_can_take_all(const World *world, const GArray *units);

/* Of our units there other than `except`, the one with most goods, ashore if possible; or ID_NONE.
 */
Id transport_likeliest_depot(const World *world, Coord at, Id except);

/* An array of Lot: what the unit holds that has a known weight. The heaviest wares come first,
 * and silver, animals and carts last. */
GArray *transport_stock_of(const World *world, Id unit);

/* The count that stands for "all" of an item that this end of the transport gives. */
int32_t transport_all_of(const TransportRequest *request, const World *world, Id giver,
                         const char *item);

/* Keeps those kinds of goods that the new giver has too. */
void transport_change_giver(TransportRequest *request, const World *world, Id giver);

/* A shuttle begins by taking all that fits, and a single transport all that is there. */
void transport_change_shuttle(TransportRequest *request, const World *world, bool is_shuttle);

/* The last passenger stays. */
void transport_drop_passenger(TransportRequest *request, Id unit);

/* The captain with whom the unit has to go, or ID_NONE; and changing that. */
Id transport_pinned_ship(const TransportRequest *request, Id unit);
void transport_pin_ship(TransportRequest *request, Id unit, Id carrier);

/* Pins to the carrier all who board it in `answer`; for goods, names it. */
void transport_hold_on_to(TransportRequest *request, const Transport *answer, Id carrier);
void transport_let_go_of(TransportRequest *request, Id carrier);
