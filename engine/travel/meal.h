/* One week's meal in one region, as get_food() in the server shares it out. */
#pragma once

#include <glib.h>
#include <stdint.h>

/* A traveller's purse, followed from week to week. */
typedef struct {
    int64_t silver;
    int64_t food;    /* the silver that it eats in a week */
    int64_t lack;    /* all that it has gone without */
    int hunger_week; /* the first in which it did, from 1; or 0 */
} Eater;

/* Each Eater eats its own silver first, and then that of the others in the order of the array,
 * aboard its own ship or not. Those who stay in the region come before all of them, both to ask
 * and to be asked: `residents` is their silver after their own meal, below zero if they lack any.
 * Returns what they have left. */
int64_t meal_share(const GPtrArray *eaters, int64_t residents, int week);
