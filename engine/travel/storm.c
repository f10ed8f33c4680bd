#include "engine/travel/storm.h"

int storm_risk(const RuleSet *rules, const Traveller *traveller, int range, int32_t turn)
{
    if (range <= 0 || turn < traveller->calm_until)
        return 0;
    int month = MAX(turn - rules->first_turn, 0) / rules->weeks_per_month;
    /* The server divides in integers, applies the ship's factor, and counts every whole roll below
     * the product, which rounds it up. */
    return (5 * rules->storms[month % rules->n_months] / range * traveller->storm_percent + 99) /
           100;
}

double storm_chance(const RuleSet *rules, const Traveller *traveller, int range, int32_t turn,
                    const Tile *from, const Tile *to)
{
    return storm_can_strike(from, to) ? storm_risk(rules, traveller, range, turn) / 10000.0 : 0;
}
