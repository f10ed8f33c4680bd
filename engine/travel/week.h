/* One week of travel: the points that it grants, how steps spend them, and what ends it. The
 * searches, following a course and the simulation of orders all go through here. */
#pragma once

#include "engine/travel/step.h"

/* How far a traveller has got in a week. */
typedef struct {
    int32_t number; /* from 0, the coming week */
    RegionId region;
    uint8_t shore; /* a Direction */
    uint8_t left;  /* points */
} Week;

/* Week `number` of a traveller that lies there, with all of its points. */
static inline Week week_begin(const Chart *chart, const Traveller *traveller, int number,
                              RegionId region, Direction shore)
{
    int points = traveller_points(traveller, number, tile_footing(&chart->tiles[region]));
    return (Week){number, region, (uint8_t)shore, (uint8_t)points};
}

/* Ends the week where it has got to, and begins the next. */
static inline void week_end(Week *week, const Chart *chart, const Traveller *traveller)
{
    *week = week_begin(chart, traveller, week->number + 1, week->region, week->shore);
}

/* What the rules say to the next step, whether or not the points cover it. */
static inline Step week_step(const Week *week, const Chart *chart, const Traveller *traveller,
                             Direction direction)
{
    RegionId to = chart->neighbours[week->region][direction];
    if (to == REGION_NONE)
        return step_refused(REFUSAL_UNKNOWN_REGION);
    return step_in_week(traveller, week->number, &chart->tiles[week->region], week->shore,
                        direction, &chart->tiles[to]);
}

/* Takes a step that week_step() allows. Returns false, and changes nothing, if the points do not
 * cover it. */
static inline bool week_take(Week *week, const Chart *chart, Direction direction, Step step)
{
    if (step.points > week->left)
        return false;
    week->region = chart->neighbours[week->region][direction];
    week->shore = step.shore;
    week->left = step.ends_week ? 0 : (uint8_t)(week->left - step.points);
    return true;
}
