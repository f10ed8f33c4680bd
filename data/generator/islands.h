/* Raises the islands of a made-up landscape, and has them settled. */
#pragma once

#include "data/generator/landscape.h"

/* Has at most `regions` known plots, and nearly so many. That of a grown faction has a colony far
 * in the east and the way to it besides, and only the islands nearest to 0,0 are ours. */
Landscape *landscape_new(const RuleSet *rules, uint32_t seed, int regions, bool grown);
