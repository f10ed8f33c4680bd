/* Fills the regions of a made-up landscape with buildings, ships and units. */
#pragma once

#include "data/generator/site.h"

/* Appends the blocks of all that is in the region. Returns whether a unit of ours is among it. */
bool inhabitants_write(Inhabitants *inhabitants, const Plot *plot, GString *report);
