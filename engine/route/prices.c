#include "engine/route/prices.h"

#include "engine/world/tile-class.h"

static Cost greatest_common_divisor(Cost a, Cost b)
{
    return b == 0 ? a : greatest_common_divisor(b, a % b);
}

Prices prices_new(const Request *request, const Traveller *traveller)
{
    Prices prices = {.grain = COST_WEEK};
    for (int i = 0; i < conditions_count(); i++) {
        Breaches breaches = condition_at(i)->breaches(traveller, request->land_from);
        g_assert(!(breaches.leaving & ~(Traits)TRAITS_OF_ORIGIN));
        if (request->modes[i] == MODE_OFF ||
            !(breaches.entering || breaches.resting || breaches.arriving))
            continue;
        Price price = request->modes[i] == MODE_STRICT ? BARRED_BY_CONDITION - i
                                                       : CLAMP(request->prices[i], 0, PRICE_MAX);
        prices.terms[prices.n_terms].breaches = breaches;
        prices.terms[prices.n_terms++].price = price;
        prices.entering |= breaches.entering;
        prices.resting |= breaches.resting;
        prices.bars_regions |= price < 0 && (breaches.entering || breaches.resting);
        prices.grain = greatest_common_divisor(prices.grain, MAX(price, 0));
    }
    return prices;
}

bool prices_equal(const Prices *a, const Prices *b)
{
    for (int i = 0; i < a->n_terms && a->n_terms == b->n_terms; i++) {
        const Breaches *one = &a->terms[i].breaches;
        const Breaches *other = &b->terms[i].breaches;
        if (a->terms[i].price != b->terms[i].price || one->entering != other->entering ||
            one->leaving != other->leaving || one->spared != other->spared ||
            one->once != other->once || one->resting != other->resting ||
            one->arriving != other->arriving)
            return false;
    }
    return a->n_terms == b->n_terms;
}

static Price add(Price total, Price price)
{
    return total < 0 ? total : price < 0 ? price : total + price;
}

Price prices_step(const Prices *prices, Traits from, Traits to, bool to_target)
{
    Price total = 0;
    for (int i = 0; i < prices->n_terms; i++) {
        const Breaches *breaches = &prices->terms[i].breaches;
        for (Traits met = breaches_of_step(breaches, from, to, to_target); met; met &= met - 1)
            total = add(total, prices->terms[i].price);
    }
    return total;
}

Price prices_rest(const Prices *prices, Traits at, bool has_paid)
{
    Price total = 0;
    for (int i = 0; i < prices->n_terms; i++)
        if (breaches_of_rest(&prices->terms[i].breaches, at, has_paid))
            total = add(total, prices->terms[i].price);
    return total;
}

Price prices_arrival(const Prices *prices, Direction direction)
{
    Price total = 0;
    for (int i = 0; i < prices->n_terms; i++)
        if (prices->terms[i].breaches.arriving & direction_bit(direction_opposite(direction)))
            total = add(total, prices->terms[i].price);
    return total;
}
