/* What lies behind and ahead after some weeks of a route. For the code in engine/plans/ only.
 * `done` counts weeks, and is at most the number of legs. */
#pragma once

#include "engine/plans/plan.h"

Direction progress_shore(const Route *route, guint elapsed);

/* The weeks whose stops a traveller at `at` can be trusted to have passed after `elapsed`. */
guint progress_weeks_made(const World *world, const Route *route, guint elapsed, Coord at);

/* Sets the request's stops passed and weeks still to wait, for a traveller at `at`. */
void progress_advance(const Plan *plan, guint done, Coord at, Request *request);

/* Also counts the stops that week `done` passed before the place where a message says it failed. */
void progress_heed_mishap(const World *world, const Plan *plan, guint done, Request *request);

/* Appends weeks `first` up to `end` of the route to a course, without any COURSE_DISEMBARK. */
void progress_append_weeks(GByteArray *course, const Route *route, guint first, guint end);

/* Follows the rest of the route: on a loop, the rest of this lap and then a whole one. */
Route *progress_follow(Planner *planner, const Request *request, const Route *route, guint done,
                       GError **error);
