/* A course is a journey as bare marks in a GByteArray: a Direction for each step, and the marks
 * below. It is what a search finds, what a plan stores and what a movement order says. */
#pragma once

#include "engine/world/hex.h"

enum {
    /* Closes each week, also the last; alone, it is a week of waiting. In an order: PAUSE. */
    COURSE_WEEK_END = DIRECTION_NONE,
    /* Stands first in a week: from here on the passengers march and the ship stays. */
    COURSE_DISEMBARK,
};

void course_append(GByteArray *course, guint8 mark, int count);
int course_weeks(const GByteArray *course);

/* The index of the first mark of week `week`, from 0; the course's length if it is shorter. */
guint course_week_offset(const GByteArray *course, int week);
