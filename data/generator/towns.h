/* Settles the islands of a made-up landscape. */
#pragma once

#include "data/generator/landscape.h"

/* Gives the island with these plots a capital in the first, and harbours, roads and the like. */
void towns_found(const Landscape *landscape, GRand *dice, const GPtrArray *plots,
                 Settlers settlers);
