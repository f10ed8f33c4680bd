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
    BARRED_BY_CONDITION = -5, /* less the condition's index */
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
} Tariff;

Tariff tariff_new(const Request *request, const Traveller *traveller);
bool tariff_equal(const Tariff *a, const Tariff *b);

Price tariff_step(const Tariff *tariff, Traits from, Traits to, bool to_target);
Price tariff_rest(const Tariff *tariff, Traits at);

/* The price of a last step in `direction`. */
Price tariff_arrival(const Tariff *tariff, Direction direction);
