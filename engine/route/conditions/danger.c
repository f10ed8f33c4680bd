#include "engine/route/condition.h"
#include "engine/travel/step.h"

#include <glib/gi18n.h>

static Breaches breaches(const Traveller *traveller, G_GNUC_UNUSED DirectionSet land_from)
{
    bool sails = traveller->mode == TRAVEL_SAILING;
    Traits stopping = step_stopped_by(traveller);
    Traits ice = traveller->flies ? 0U : TRAIT_MELTING;
    return (Breaches){
        /* A guard stops no ship, but it is there when the ship has landed. */
        .resting = TRAIT_MONSTER | TRAIT_FOE | TRAIT_ERUPTS | (sails ? TRAIT_GUARDED : stopping) |
                   ice | (traveller->hunted ? TRAIT_SERPENT : 0U),
        .entering = sails ? 0 : stopping | ice | TRAIT_BEHIND_FIRE,
        .spared = stopping,
        .once = stopping,
    };
}

const Condition danger_condition = {
    .key = "danger",
    .title = N_("Avoid danger"),
    .summary = N_("Stay clear of monsters, sea serpents, foes’ ships, strangers’ guards, "
                  "active volcanoes, melting ice and walls of fire"),
    .default_mode = MODE_PREFER,
    .default_price = 3 * COST_WEEK,
    .safe_price = PRICE_MAX,
    .breaches = breaches,
};
