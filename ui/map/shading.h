/* The colour of a region: its terrain, its age, and whatever the scene lays over it. */
#pragma once

#include "ui/map/painter.h"

Colour shading_of_region(const Painter *painter, RegionId id);

/* Those of the scene's overlays that mark the region, but for the age. */
unsigned shading_overlays(const Painter *painter, RegionId id);

/* An index into Palette.reach. The scene must have a reach. */
int shading_reach(const Scene *scene, RegionId id);

/* How far to fade what was seen so many weeks ago, from 0 to 1. */
double shading_fade(int32_t age);

/* The tint of the overlay for the age of knowledge. */
Tint shading_age(const Palette *palette, int32_t age);
