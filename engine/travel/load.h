/* What ships and land units carry, and how much more they can. Weights are in the reports'
 * hundredths. */
#pragma once

#include "engine/world/world.h"

enum {
    /* Reports count weight in hundredths of what players read. */
    WEIGHT_UNIT = 100,
};

/* A ship with cabins carries bodies apart from its cargo. For any other, `bodies` is 0. */
typedef struct {
    int64_t cargo, bodies;
} Weight;

typedef struct {
    Weight aboard;
    Weight limit;       /* above this it does not move */
    Weight storm_limit; /* up to this it still moves after the damage of one storm */
} Load;

static inline Weight weight_add(Weight a, Weight b)
{
    return (Weight){a.cargo + b.cargo, a.bodies + b.bodies};
}

static inline Weight weight_subtract(Weight a, Weight b)
{
    return (Weight){a.cargo - b.cargo, a.bodies - b.bodies};
}

static inline bool weight_fits(Weight weight, Weight limit)
{
    return weight.cargo <= limit.cargo && weight.bodies <= limit.bodies;
}

/* What people with their belongings, who weigh `total` and `bodies` without, add to such a ship. */
static inline Weight weight_aboard(const ShipType *type, int64_t total, int64_t bodies)
{
    return type->cabins > 0 ? (Weight){total - bodies, bodies} : (Weight){total, 0};
}

/* For a ship of a known type, under this captain. */
Load ship_load(const World *world, const Unit *captain, const Ship *ship);

/* For a unit on its own feet. Both limits are the most that it can weigh and keep its pace. */
Load unit_load(const World *world, const Unit *unit);

/* What decides whether a unit gets away on its own feet in the coming week. */
typedef struct {
    int64_t weight, most_weight; /* with its passengers */
    int64_t bodies;              /* the part of both that is its own people */
    int64_t animals, most_animals;
} Burden;

Burden unit_burden(const World *world, const Unit *unit);

/* "3,120" or "5.4", as players read weights. Free with g_free(). */
char *weight_to_string(int64_t weight);

/* The same for two weights, in a format that has a %s for each. */
char *weights_describe(const char *format, int64_t load, int64_t limit);
