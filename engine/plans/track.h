/* Follows a movement order week by week, as the server will if nobody changes it. */
#pragma once

#include "engine/plans/plan.h"
#include "engine/simulate.h"

typedef struct {
    Route *route;     /* the weeks in which it moves; NULL if it takes no step */
    Refusal refusal;  /* what stopped it in the end, if anything did */
    int refusal_week; /* from 0 */
    Coord refused;
    guint n_steps; /* how many steps it took in all */
} Track;

/* `marks` are as movement_parse() gives them. A ROUTE `repeats`: it is followed until it stops or
 * comes round to where it has been, which sets Route.lap_start. */
Track track_order(const World *world, const Traveller *traveller, const GByteArray *marks,
                  bool repeats);

void track_clear(Track *track);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Track, track_clear)

/* The plan that a unit's ROUTE amounts to. Fails with PLANNER_ERROR_NO_ROUTE if the ROUTE goes
 * nowhere or meets a refusal. */
Plan *plan_adopt(Planner *planner, const Unit *unit, const GByteArray *marks, GError **error);
