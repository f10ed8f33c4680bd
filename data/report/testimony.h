/* What a week's messages prove about who helps us. They name only a guard or a harbour, so it takes
 * the same week's regions to tell the faction behind it. */
#pragma once

#include "data/report/report.h"

/* Adds REPORTED_HINDERED and REPORTED_HELPED to the events of a report that has its snapshot. */
void testimony_draw(Report *report, const RuleSet *rules);
