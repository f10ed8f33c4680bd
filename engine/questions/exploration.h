/* "Where should I explore?" */
#pragma once

#include "engine/planner/planner.h"
#include "engine/plans/review.h"

enum {
    EXPLORATION_WEEKS_USUAL = 4,
    EXPLORATION_WEEKS_MAX = 12,
};

typedef struct {
    /* Who, and under which conditions. With `unknown_is_sea` the voyage may gamble; without, it
     * enters only known regions, and shows those beside them. With `has_home` it ends at `home`. */
    const Request *request;
    int weeks;    /* at most, up to EXPLORATION_WEEKS_MAX */
    bool returns; /* to the start, unless the request has a home */
    /* What the others will show on these routes counts for nothing. Either may be NULL. */
    const Review *review;
    const GPtrArray *standing; /* Route */
} ExplorationTerms;

typedef struct {
    Request *request; /* with stops that hold a plan to this voyage */
    Route *route;
    GArray *shown;   /* Coord: the unknown regions that it shows */
    int gamble_week; /* the first, from 1, in which it enters an unknown region; or 0 */
    Coord gamble_at;
} Exploration;

/* Fails with PLANNER_ERROR_NO_ROUTE if nothing can be shown, and as planner_route() does. */
Exploration *exploration_plan(Planner *planner, const ExplorationTerms *terms, GError **error);
void exploration_free(Exploration *exploration);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Exploration, exploration_free)

/* "Shows 23 unknown regions". Free it. */
char *exploration_summary(const Exploration *exploration);

/* Where it gambles and on what; NULL if it does not. Free it. */
char *exploration_gamble(const Exploration *exploration);
