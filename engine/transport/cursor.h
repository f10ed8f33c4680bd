/* Writes a timeline from its first week on. */
#pragma once

#include "engine/transport/gait.h"
#include "engine/transport/transport.h"

typedef struct {
    Timeline *timeline;
    const Traveller *traveller;
    Spot spot; /* where it is, */
    int week;  /* from this week on */
    bool must_leave;
} Cursor;

Cursor cursor_new(Timeline *timeline, const Traveller *traveller, RegionId start);

void cursor_act(Cursor *cursor, ActionKind kind, Id other, Lot lot);

/* Leaves its ship or building now, if it is in one that it cannot simply walk out of. */
void cursor_leave(Cursor *cursor);

/* Adds the best route there, unless it is there. `to.shore` may be ANY_SHORE. Fails with
 * PLANNER_ERROR_NO_ROUTE. */
bool cursor_move(Cursor *cursor, Gait *gait, Spot to, bool delivers, GError **error);
