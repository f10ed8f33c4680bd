/* Follows a movement order week by week, as the server will if nobody changes it. */
#pragma once

#include "engine/route/route.h"
#include "engine/travel/simulate.h"

typedef struct {
    Route *route;     /* the weeks in which it moves; NULL if it takes no step */
    Refusal refusal;  /* what stopped it in the end, if anything did */
    int refusal_week; /* from 0 */
    Coord refused;
    GByteArray *paused; /* by week: whether a PAUSE in the order ended it */
} Track;

/* `marks` are as movement_parse() gives them. A ROUTE `repeats`: it is followed until it stops or
 * comes round to where it has been, which sets Route.lap_start. Pauses, warnings and costs of
 * the legs are not worked out. */
Track track_order(const World *world, const Traveller *traveller, const GByteArray *marks,
                  bool repeats);

void track_clear(Track *track);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Track, track_clear)
