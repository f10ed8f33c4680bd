/* Makes up a world from a seed, and writes it as the report that a faction would get. */
#pragma once

#include <glib.h>
#include <stdint.h>

enum {
    GENERATOR_REGIONS_MIN = 200,
    GENERATOR_REGIONS_MAX = 1000000,
    GENERATOR_GROWTH_MAX = 100,
};

typedef struct {
    uint32_t seed;
    int regions;  /* about so many, and never more */
    int32_t turn; /* the land depends only on seed and size; monsters move from turn to turn */
    /* 0 for a young faction. 1 for one of some years: 400 units among 3,700, 76 ships, 24
     * shuttles, and a far colony, which adds some 700 regions. More multiplies units and ships. */
    int growth;
} GeneratorOptions;

/* The options of the example world. */
extern const GeneratorOptions generator_example;

/* The report as UTF-8 text, the same for the same options. Free with g_bytes_unref(). */
GBytes *generator_write_report(const GeneratorOptions *options);
