#include "engine/transport/deadline.h"

Cost deadline_find(Cost earliest, bool (*meets)(Cost deadline, void *data), void *data)
{
    Cost failed = earliest - COST_WEEK;
    Cost met = earliest;
    for (Cost stride = COST_WEEK; !meets(met, data); stride *= 2) {
        if (met >= COST_LATEST)
            return COST_NEVER;
        failed = met;
        met = MIN(met + stride, COST_LATEST);
    }
    while (met - failed > COST_WEEK) {
        Cost middle = failed + MAX((met - failed) / COST_WEEK / 2, 1) * COST_WEEK;
        *(meets(middle, data) ? &met : &failed) = middle;
    }
    return met;
}
