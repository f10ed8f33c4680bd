#include "engine/route/condition.h"

#include <glib/gi18n.h>

static Breaches breaches(G_GNUC_UNUSED const Traveller *traveller,
                         G_GNUC_UNUSED DirectionSet land_from)
{
    return (Breaches){.resting = TRAIT_SEA};
}

const Condition stop_on_land_condition = {
    .key = "stop-on-land",
    .title = N_("End weeks on land"),
    .summary = N_("Every week but the last ends on land"),
    .default_mode = MODE_OFF,
    .default_price = COST_WEEK,
    .breaches = breaches,
};
