/* Puts the buildings, ships and units of a scene into the region that a world got last. */
#pragma once

#include "data/atlas/stances.h"

typedef struct {
    View *view;
    World *world;
    GHashTable *unpaid; /* a building's Id to the last turn in which its upkeep failed */
    Stances *stances;
    bool mages_have_haste;
} Loader;

void load_things(const Loader *loader, const Scene *scene, const Region *region);

/* A spell that was seen in `turn`, with the weeks that are left of it now. */
Spell spell_seen(const World *world, const char *sentence, int32_t turn);
