/* A course is a journey as bare marks in a GByteArray: a Direction for each step, and the marks
 * below. It is what a search finds, what a plan stores and what a movement order says. */
#pragma once

#include "engine/hex.h"

enum {
    /* Closes each week, also the last; alone, it is a week of waiting. In an order: PAUSE. */
    COURSE_WEEK_END = DIRECTION_NONE,
    /* Stands first in a week: from here on the passengers march and the ship stays. */
    COURSE_DISEMBARK,
};
