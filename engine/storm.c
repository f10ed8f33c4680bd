#include "engine/storm.h"

double storm_chance(const RuleSet *rules, const Traveller *traveller, int range, int32_t turn,
                    const Tile *from, const Tile *to)
{
    if (range <= 0 || !(from->traits & STORM_LEAVING) || !(to->traits & STORM_ENTERING))
        return 0;
    int month = MAX(turn - rules->first_turn, 0) / rules->weeks_per_month % rules->n_months;
    /* The server divides in integers before it applies the ship's factor. */
    int in_ten_thousand = 5 * rules->storms[month] / range;
    return in_ten_thousand * (traveller->storm_percent / 100.0) / 10000;
}
