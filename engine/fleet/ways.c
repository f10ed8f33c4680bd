#include "engine/fleet/ways.h"

/* A backward search can cover the whole world, so only a few are kept. */
enum {
    KEPT_WAYS = 16,
    KEPT_LABELS = 2000000,
};

typedef struct {
    const Query *query;
    Distance *distance;
    DistanceKind kind;
} Way;

struct Ways {
    PlannerStats *stats;
    Way kept[KEPT_WAYS]; /* the oldest first */
    int n_kept;
};

Ways *ways_new(PlannerStats *stats)
{
    Ways *ways = g_new0(Ways, 1);
    ways->stats = stats;
    return ways;
}

static void drop_oldest(Ways *ways)
{
    ways->stats->expanded += distance_expanded(ways->kept[0].distance);
    distance_free(ways->kept[0].distance);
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

static int64_t kept_labels(const Ways *ways)
{
    int64_t labels = 0;
    for (int i = 0; i < ways->n_kept; i++)
        labels += distance_expanded(ways->kept[i].distance);
    return labels;
}

static void begin_way(Ways *ways, Way *way, const Query *query, DistanceKind kind)
{
    ways->stats->expanded += distance_expanded(way->distance);
    way->query = query;
    way->kind = kind;
    distance_start(way->distance, query, kind);
}

static Way *way_of(Ways *ways, const Query *query)
{
    for (int i = 0; i < ways->n_kept; i++)
        if (ways->kept[i].query == query || query_same_way(ways->kept[i].query, query))
            return &ways->kept[i];
    while (ways->n_kept == KEPT_WAYS || kept_labels(ways) > KEPT_LABELS)
        drop_oldest(ways);
    Way *way = &ways->kept[ways->n_kept++];
    way->distance = distance_new();
    begin_way(ways, way, query, planner_first_distance(query));
    return way;
}

Distance *ways_distance(Ways *ways, const Query *query)
{
    /* A relaxed distance heads for one start, while the true one serves all. */
    Way *way = way_of(ways, query);
    if (way->kind == DISTANCE_RELAXED && way->query != query)
        begin_way(ways, way, query, distance_best_kind(query));
    return way->distance;
}

bool ways_sharpen(Ways *ways, const Query *query)
{
    Way *way = way_of(ways, query);
    if (way->kind == distance_best_kind(query))
        return false;
    begin_way(ways, way, query, distance_best_kind(query));
    return true;
}
