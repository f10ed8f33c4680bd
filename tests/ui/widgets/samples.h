/* Made-up reports and plans for the window to work on. */
#pragma once

#include "data/generator/generator.h"
#include "engine/planner/planner.h"
#include "engine/plans/plan.h"

enum {
    FIRST_TURN = 1201,
};

/* Each returns the path of a new report; the first is of the example world in that turn. */
char *write_report(int32_t turn);
char *write_generated_report(const GeneratorOptions *options);

/* To some region that is just so many weeks away; NULL if the unit does not get that far. */
Plan *plan_voyage(Planner *planner, Id unit, int weeks);
