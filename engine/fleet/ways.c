#include "engine/fleet/ways.h"

/* A backward search can cover the whole world, so only a few are kept. */
enum {
    KEPT_WAYS = 16,
    KEPT_BYTES = 64 << 20,
};

typedef struct {
    const Query *query;
    Backward *backward;
} Way;

struct Ways {
    Solver *solver;
    Way kept[KEPT_WAYS]; /* the oldest first */
    int n_kept;
};

Ways *ways_new(Solver *solver)
{
    Ways *ways = g_new0(Ways, 1);
    ways->solver = solver;
    return ways;
}

static void drop_oldest(Ways *ways)
{
    ways->solver->expanded += backward_expanded(ways->kept[0].backward);
    backward_free(ways->kept[0].backward);
    ways->n_kept--;
    for (int i = 0; i < ways->n_kept; i++)
        ways->kept[i] = ways->kept[i + 1];
}

void ways_free(Ways *ways)
{
    while (ways->n_kept > 0)
        drop_oldest(ways);
    g_free(ways);
}

static size_t kept_bytes(const Ways *ways)
{
    size_t bytes = 0;
    for (int i = 0; i < ways->n_kept; i++)
        bytes += backward_bytes(ways->kept[i].backward);
    return bytes;
}

Backward *ways_backward(Ways *ways, const Query *query)
{
    for (int i = 0; i < ways->n_kept; i++)
        if (ways->kept[i].query == query || query_same_way(ways->kept[i].query, query))
            return ways->kept[i].backward;
    while (ways->n_kept == KEPT_WAYS || kept_bytes(ways) > KEPT_BYTES)
        drop_oldest(ways);
    Backward *backward = backward_new(query);
    ways->kept[ways->n_kept++] = (Way){query, backward};
    return backward;
}
