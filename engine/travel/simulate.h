/* Carries out movement orders as the server does, with chance switched off. */
#pragma once

#include "engine/travel/course.h"
#include "engine/travel/step.h"

/* Where one week of an order leaves a traveller. */
typedef struct {
    Coord end;
    Direction shore;
    guint n_steps; /* how many of the order's directions were taken */
    Refusal refusal;
    Coord refused; /* the region that it did not get into, if there is a refusal */
} WeekOutcome;

/* Carries out week `week`, from 0, of the order `marks` (directions, and COURSE_WEEK_END for
 * PAUSE), starting at `from` on `shore`. Running out of points is no refusal. */
WeekOutcome simulate_week(const World *world, const Traveller *traveller, int week, Coord from,
                          Direction shore, const GByteArray *marks);

/* Moves to the end of a ROUTE order what the server moves there after a week of `n_steps`. */
void simulate_rotate(GByteArray *marks, guint n_steps);
