/* What the player should know about a week: its risks, and what it relies on. */
#pragma once

#include "engine/route/query.h"

/* Each adds to the leg, and to the route's totals. `week` counts from the query's start. */
void warnings_note_step(const Query *query, const Mover *mover, Route *route, Leg *leg, int week,
                        RegionId from, Direction shore, Direction direction);
void warnings_note_rest(const Query *query, const Mover *mover, Route *route, Leg *leg,
                        RegionId region, bool arrived);
