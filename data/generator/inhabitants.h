/* Fills the regions of a made-up landscape with buildings, ships and units. */
#pragma once

#include "data/generator/landscape.h"

enum {
    FACTION_OURS = 1011952,
    FACTION_ALLIES = 813407,
    FACTION_STRANGERS = 1279614,
};

typedef struct {
    const RuleSet *rules;
    const Landscape *landscape;
    GRand *dice;         /* the same in every turn */
    GRand *monster_dice; /* another in each turn */
    int32_t n_ids, n_monsters;
} Inhabitants;

/* Appends the blocks of all that is in the region. Returns whether a unit of ours is among it. */
bool inhabitants_write(Inhabitants *inhabitants, const Plot *plot, GString *report);
