#include "engine/route/condition.h"

#include <glib/gi18n.h>

static Breaches breaches(G_GNUC_UNUSED const Traveller *traveller,
                         G_GNUC_UNUSED DirectionSet land_from)
{
    return (Breaches){.entering = TRAIT_OPEN_SEA};
}

const Condition coast_condition = {
    .key = "coast",
    .title = N_("Keep to the coast"),
    .summary = N_("Every sea region entered touches land"),
    .default_mode = MODE_OFF,
    .default_price = COST_WEEK / 4,
    .breaches = breaches,
};
