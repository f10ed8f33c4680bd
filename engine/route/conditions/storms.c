#include "engine/route/condition.h"
#include "engine/travel/storm.h"

#include <glib/gi18n.h>

static Breaches breaches(const Traveller *traveller, G_GNUC_UNUSED DirectionSet land_from)
{
    if (traveller->storm_percent == 0)
        return (Breaches){0};
    return (Breaches){.leaving = STORM_LEAVING, .entering = STORM_ENTERING};
}

const Condition storms_condition = {
    .key = "storms",
    .title = N_("Avoid storms"),
    .summary = N_("Take no step on which a storm can strike"),
    .default_mode = MODE_OFF,
    .default_price = COST_WEEK / 4,
    .safe_price = COST_WEEK,
    .breaches = breaches,
};
