#include "engine/route/condition.h"

#include <glib/gi18n.h>

static Breaches breaches(const Traveller *traveller, G_GNUC_UNUSED DirectionSet land_from)
{
    return (Breaches){
        .resting =
            TRAIT_MONSTER | TRAIT_GUARDED | TRAIT_ERUPTS | (traveller->hunted ? TRAIT_SERPENT : 0),
        /* A guard never stops a ship. */
        .entering = traveller->mode == TRAVEL_SAILING ? 0 : TRAIT_GUARDED,
        .spares_target = true,
    };
}

const Condition danger_condition = {
    .key = "danger",
    .title = N_("Avoid danger"),
    .summary = N_("Stay clear of monsters, sea serpents, strangers’ guards and active volcanoes"),
    .default_mode = MODE_PREFER,
    .default_price = 3 * COST_WEEK,
    .safe_price = PRICE_MAX,
    .breaches = breaches,
};
