/* What units eat. After each week's movement everybody takes silver from its own purse, or else
 * from the faction's other units in the region. */
#pragma once

#include "engine/world/world.h"

enum {
    FOOD_A_HEAD = 10,     /* silver a week */
    WAGE_A_HEAD_MAX = 16, /* likewise, for plain work */
    SILVER_WEIGHT = 1,    /* in hundredths */
    /* Whoever gives silver for a journey keeps its own food for so many weeks. */
    FOOD_KEPT_WEEKS = 4,
};

/* As reports name it. */
#define SILVER "Silber"

/* The silver that so many people eat in so many weeks. */
static inline int64_t food_for(int64_t people, int weeks)
{
    return people * weeks * FOOD_A_HEAD;
}

/* What the unit eats in a week, by its race. */
int64_t food_of_unit(const World *world, const Unit *unit);

/* The weeks of food that a journey takes along: its own, and some for storms and other delays. */
static inline int food_weeks_with_margin(int weeks)
{
    return weeks + MAX(3, weeks / 2);
}

/* The silver that the unit can give away without going hungry itself. */
int64_t food_spare(const World *world, const Unit *unit);
