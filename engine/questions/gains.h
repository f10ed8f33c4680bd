/* What if there were a harbour or a road here? Compares the best way with a supposition to the best
 * without it, so that a detour which could be mended today is not put down to the building. */
#pragma once

#include "engine/plans/status.h"
#include "engine/world/supposition.h"

/* The weeks are those of a lap for a loop, else those until it arrives; 0 where there is no way. */
typedef struct {
    Id unit;
    bool is_saved; /* a plan, rather than a ROUTE */
    bool is_loop;
    int planned; /* on its present course */
    int before, after;
    Route *route; /* with the supposition; only to be shown */
} Gain;

typedef struct {
    GArray *gains;  /* Gain, the greatest first once it is finished */
    int n_journeys; /* how many were weighed */

    /*< private >*/
    Planner *real, *supposed;
    GArray *suppositions;
} Gains;

/* `planner` must outlive it. `suppositions` holds Supposition. */
Gains *gains_new(Planner *planner, GArray *suppositions);
void gains_free(Gains *gains);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Gains, gains_free)

/* The planner of the supposed world, for ROUTEs that only work there. */
Planner *gains_supposed_planner(const Gains *gains);

/* Weighs each PlanStatus that is on its way. `routed` is the set of units with a ROUTE. */
void gains_weigh_plans(Gains *gains, const GPtrArray *statuses, GHashTable *routed);

/* Weighs a ROUTE, as plan_adopt() gives it; `works` says whether it does so in the real world.
 * `pauses` holds the Coord of each PAUSE in it. */
void gains_weigh_route(Gains *gains, const Plan *adopted, bool works, const GArray *pauses);

void gains_finish(Gains *gains);

/* Sentences for the player. Free each with g_free(). */
char *gains_summary(const Gains *gains);
char *gain_describe(const Gain *gain);
/* NULL unless its present course is slower than it need be even now. */
char *gain_caution(const Gain *gain);

/* The supposed roads that the gain's route takes, by region and direction; NULL for none. */
char *gain_roads(const Gains *gains, const Gain *gain);
