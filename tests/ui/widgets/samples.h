/* Made-up reports and plans for the window to work on. */
#pragma once

#include "data/generator/generator.h"
#include "engine/planner/planner.h"
#include "engine/plans/plan.h"

enum {
    FIRST_TURN = 1201,
    NAVY_FIRST_ID = 1400000, /* of the captains, who follow one another */
};

/* A harbour of ours in the example world, with one ship. */
static const Coord home_port = {-1, 2, 0};

/* Each returns the path of a new report; the first is of the example world in that turn. */
char *write_report(int32_t turn);
char *write_generated_report(const GeneratorOptions *options);

/* Of the example world, with so many more ships of ours at sea, a few to a region. */
char *write_report_with_navy(int32_t turn, int n_ships);

/* Of the example world, in which the game, the factions, the islands and all in its home port have
 * names of so many letters. So have a race, a type of ship and some goods there. */
char *write_report_with_long_names(gsize length);

/* To some region that is just so many weeks away; NULL if the unit does not get that far. */
Plan *plan_voyage(Planner *planner, Id unit, int weeks);
