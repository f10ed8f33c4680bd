/* What remains to the goal, from a backward search that is resumed only as far as a question needs
 * (Reverse Resumable A*). It finds predecessors by asking the forward step. */
#pragma once

#include "engine/search/query.h"
#include "engine/search/search.h"

typedef enum {
    /* The true cost, other travellers ignored. */
    DISTANCE_TRUE,
    /* As if a week could end anywhere, for free, and points carried over. That leaves one node a
     * region, and still knows every obstacle and the price of every step. */
    DISTANCE_RELAXED,
    N_DISTANCE_KINDS,
} DistanceKind;

typedef struct Distance Distance;

/* Whether a backward search can serve the query: it has to know where to begin, and who moves. */
bool distance_serves(const Query *query);

/* Runs in `scratch`. Both must outlive it. It heads for the query's start, and answers for any
 * query that goes the same way. Once it has expanded `budget` nodes, unless that is 0, it only
 * answers from what it has. */
Distance *distance_new(const Query *query, DistanceKind kind, int64_t budget, Search *scratch);
void distance_free(Distance *distance);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Distance, distance_free)

/* A lower bound on what a forward node that has left its start must still pay, or SCORE_NEVER.
 * The search goes on until it is clear whether that exceeds `enough`; not at all for -1. */
Score distance_from(Distance *distance, const Node *node, Score enough);
