#include "engine/likeness.h"

enum {
    ORIGIN_BITS = 4,
    NO_ORIGIN = (1 << ORIGIN_BITS) - 1,
    HASH_BITS = 14,
};
G_STATIC_ASSERT((int)TRAITS_OF_ORIGIN < (int)NO_ORIGIN);

typedef struct {
    uint64_t nature;
    uint32_t origins; /* never 0, so that fresh memory is like no region */
    uint32_t number;
} Likeness;

static uint32_t origins_of(const Chart *chart, RegionId region)
{
    uint32_t origins = 1;
    for (Direction side = 0; side < DIRECTION_NONE; side++) {
        RegionId from = chart->neighbours[region][side];
        origins = origins << ORIGIN_BITS |
                  (from == REGION_NONE ? NO_ORIGIN : chart->tiles[from].traits & TRAITS_OF_ORIGIN);
    }
    return origins;
}

void chart_find_likenesses(Chart *chart)
{
    const uint64_t golden_ratio = 0x9E3779B97F4A7C15;
    g_autofree Likeness *recent = g_new0(Likeness, 1 << HASH_BITS);
    chart->likenesses = g_new(uint32_t, (gsize)chart->n_tiles);
    uint32_t count = 0;
    for (RegionId region = 0; region < chart->n_tiles; region++) {
        Likeness own = {chart->tiles[region].nature, origins_of(chart, region), count};
        uint64_t hash = (own.origins * golden_ratio + own.nature) * golden_ratio;
        Likeness *seen = &recent[hash >> (64 - HASH_BITS)];
        if (seen->nature != own.nature || seen->origins != own.origins) {
            *seen = own;
            count++;
        }
        chart->likenesses[region] = seen->number;
    }
    chart->n_likenesses = count;
}
