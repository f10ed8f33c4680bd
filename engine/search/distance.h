/* What remains to the goal, from a backward search that is resumed only as far as a question needs
 * (Reverse Resumable A*). It finds predecessors by asking the forward step. */
#pragma once

#include "engine/search/query.h"
#include "engine/search/search.h"

typedef enum {
    /* The true cost, other travellers ignored. It spreads evenly, so it serves any start. */
    DISTANCE_TRUE,
    /* As if a week could end anywhere, for free, and points carried over. That still knows every
     * obstacle and the price of every step, and it heads for the query's start. */
    DISTANCE_RELAXED,
} DistanceKind;

typedef struct Distance Distance;

Distance *distance_new(void);
void distance_free(Distance *distance);

/* Whether a backward search can serve the query: it has to know where to begin, and who moves. */
bool distance_serves(const Query *query);

/* The tightest kind for the query. An endless sea rules out the one that spreads evenly. */
DistanceKind distance_best_kind(const Query *query);

/* Forgets the last search. From now on it answers for any query that goes the same way as this
 * one, which must last as long as it is asked. */
void distance_start(Distance *distance, const Query *query, DistanceKind kind);

/* Lower bounds for a forward node that has left its start. The search goes on until it is clear
 * whether the cost exceeds `enough`; not at all for -1. */
Estimate distance_from(Distance *distance, const Node *node, Score enough);

int64_t distance_expanded(const Distance *distance);
