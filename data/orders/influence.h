/* Which travellers the orders of a file change before anybody moves. For the check only. */
#pragma once

#include "data/orders/order-file.h"

typedef enum {
    INFLUENCE_NONE,
    INFLUENCE_RELIEF,     /* may cure too much load or too little crew, but hardly does harm */
    INFLUENCE_SUCCESSION, /* the captain leaves, and this unit may take command */
    INFLUENCE_LOAD,       /* may change whether and how far it moves */
    INFLUENCE_ROLE,       /* may change who moves, and by what means */
} InfluenceKind;

typedef struct {
    InfluenceKind kind;
    const Order *order; /* that has the influence */
} Influence;

typedef struct Influences Influences;

Influences *influences_find(const World *world, const OrderFile *file);
void influences_free(Influences *influences);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Influences, influences_free)

/* The strongest influence on the unit or, if it `sails`, on its ship. */
Influence influence_on(const Influences *influences, const Unit *unit, bool sails);
