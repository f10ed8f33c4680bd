/* A skill from week to week: get_modifier() in the server. A report shows only the level of the
 * coming week, with whatever hunger, terrain and dreams do to it there. */
#pragma once

#include "engine/world/tile.h"

typedef struct {
    Term term;
    const RuleSet *rules;
    const Race *race;
    Footing here;
    int shown;
    int plain; /* what is sure to be left when nothing bears on it */
    bool stays_hungry;
} Skill;

/* A unit that `has_food` is no longer hungry after the coming week. */
Skill skill_of(const World *world, const Unit *unit, Term term, bool has_food);

/* The least level in week `week`, from 0, if that week starts on this footing. */
int skill_level(const Skill *skill, int week, Footing footing);

/* What it may come to, when fed, in the best terrain, with sweet dreams or after some practice. */
int skill_at_best(const Skill *skill);
