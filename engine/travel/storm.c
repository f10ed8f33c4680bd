#include "engine/travel/storm.h"

static int risk_of(const Traveller *traveller, int range, int storms)
{
    /* The server divides in integers, applies the ship's factor, and counts every whole roll below
     * the product, which rounds it up. */
    return range > 0 ? (5 * storms / range * traveller->storm_percent + 99) / 100 : 0;
}

static int month_of(const RuleSet *rules, int32_t turn)
{
    return MAX(turn - rules->first_turn, 0) / rules->weeks_per_month;
}

int storm_risk(const RuleSet *rules, const Traveller *traveller, int range, int32_t turn)
{
    int storms = rules->storms[month_of(rules, turn) % rules->n_months];
    return turn < traveller->calm_until ? 0 : risk_of(traveller, range, storms);
}

int storm_least_risk(const RuleSet *rules, const Traveller *traveller, int32_t turn, int weeks)
{
    int first = month_of(rules, turn);
    int last = MIN(month_of(rules, turn + weeks - 1), first + rules->n_months - 1);
    int storms = G_MAXINT;
    for (int month = first; month <= last; month++)
        storms = MIN(storms, rules->storms[month % rules->n_months]);
    return turn < traveller->calm_until ? 0 : risk_of(traveller, traveller->most_points, storms);
}

double storm_chance(const RuleSet *rules, const Traveller *traveller, int range, int32_t turn,
                    const Tile *from, const Tile *to)
{
    return storm_can_strike(from, to) ? storm_risk(rules, traveller, range, turn) / 10000.0 : 0;
}
