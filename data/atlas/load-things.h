/* Puts the buildings, ships and units of a scene into the region that a world got last. */
#pragma once

#include "data/atlas/view.h"

typedef struct {
    View *view;
    World *world;
    GHashTable *unpaid; /* a building's Id to the last turn in which its upkeep failed */
    bool mages_have_haste;
} Loader;

void load_things(const Loader *loader, const Scene *scene, const Region *region);
