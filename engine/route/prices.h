/* A request's conditions as they apply to one traveller: what each step and rest costs. */
#pragma once

#include "engine/route/request.h"

/* A Cost, or below zero the reason why something is ruled out. */
typedef int32_t Price;
enum {
    BARRED_BY_RULES = -1, /* the step function refuses */
    BARRED_BY_WRECKS = -2,
    BARRED_BY_AVOID = -3,
    BARRED_BY_FLEET = -4,
    BARRED_BY_ICE = -5,
    BARRED_BY_CREW = -6,      /* the ship would lie at sea without the skill to go on */
    BARRED_BY_CONDITION = -7, /* less the condition's index */
};

typedef struct {
    struct {
        Breaches breaches;
        Price price;
    } terms[CONDITIONS_MAX];
    int n_terms;
    Traits entering, resting; /* the traits to which any term objects */
    bool bars_regions;        /* some term rules out a step or a rest */
    Cost grain;               /* every cost is a multiple of this */
} Prices;

Prices prices_new(const Request *request, const Traveller *traveller);
bool prices_equal(const Prices *a, const Prices *b);

Price prices_step(const Prices *prices, Traits from, Traits to, bool to_target);
Price prices_rest(const Prices *prices, Traits at, bool has_paid);

/* The price of a last step in `direction`. */
Price prices_arrival(const Prices *prices, Direction direction);
