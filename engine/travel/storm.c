#include "engine/travel/storm.h"

double storm_chance(const RuleSet *rules, const Traveller *traveller, int range, int32_t turn,
                    const Tile *from, const Tile *to)
{
    if (range <= 0 || turn < traveller->calm_until || !(from->traits & STORM_LEAVING) ||
        !(to->traits & STORM_ENTERING))
        return 0;
    int month = MAX(turn - rules->first_turn, 0) / rules->weeks_per_month % rules->n_months;
    /* The server divides in integers, applies the ship's factor, and counts every whole roll below
     * the product, which rounds it up. */
    int in_ten_thousand = (5 * rules->storms[month] / range * traveller->storm_percent + 99) / 100;
    return in_ten_thousand / 10000.0;
}
