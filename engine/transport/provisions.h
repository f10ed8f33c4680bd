/* Silver for everybody in a transport, for all of its weeks. */
#pragma once

#include "engine/transport/transport.h"

/* Those who eat from one purse: a unit, or a ship's crew. */
typedef struct {
    int64_t food; /* a week */
    int64_t silver;
    int64_t reserved; /* what its standing orders ask for every week */
} Provisions;

/* Before any gift. */
Provisions provisions_of(const Transport *transport, const World *world, const Timeline *timeline);

/* The silver that the unit gets in all weeks, less what it gives. */
int64_t provisions_gained(const Transport *transport, Id unit);

bool action_gives_silver(const Action *action);

/* The silver that the unit lacks for so many weeks. A captain stands for all of ours aboard who are
 * not passengers of the request. */
int64_t provisions_lacking(const World *world, const TransportRequest *request, const Unit *unit,
                           int weeks);

/* What our other units in its region can spare. */
int64_t provisions_at_hand(const World *world, const TransportRequest *request, const Unit *unit);

/* Adds gifts of silver to a transport that has been rehearsed: from units that can spare it, where
 * the travellers start or stop, and never so much that anybody slows or loses the margin for a
 * storm. Units in `busy`, which may be NULL, give nothing. Rehearse it again afterwards. */
void provisions_supply(Transport *transport, const World *world, GHashTable *busy);
