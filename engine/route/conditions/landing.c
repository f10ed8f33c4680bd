#include "engine/route/condition.h"

#include <glib/gi18n.h>

static Breaches breaches(G_GNUC_UNUSED const Traveller *traveller, DirectionSet land_from)
{
    return (Breaches){.arriving = land_from ? (DirectionSet)~land_from : 0};
}

const Condition landing_condition = {
    .key = "landing",
    .title = N_("Landing direction"),
    .summary = N_("The last step comes from one of the chosen sides of the target"),
    .default_mode = MODE_STRICT,
    .default_price = 2 * COST_WEEK,
    .breaches = breaches,
};
