/* What remains to the goal, other travellers ignored, from a backward search that is resumed only
 * as far as a question needs (Reverse Resumable A*). */
#pragma once

#include "engine/search/query.h"
#include "engine/search/search.h"

typedef struct Distance Distance;

Distance *distance_new(void);
void distance_free(Distance *distance);

/* Whether it can answer for the query. After the nearest of a kind, nobody knows where the way goes
 * on from. */
bool distance_serves(const Query *query);

/* Forgets the last search. From now on it answers for any query that goes the same way as this
 * one, which must last as long as it is asked. */
void distance_start(Distance *distance, const Query *query);

/* A lower bound for a forward node that has left its start and whose spells have lapsed. Its steps
 * count only for ways of just that cost. The search goes on until it is clear whether the cost
 * exceeds `enough`; for -1, only through the stages after the node's. */
Estimate distance_from(Distance *distance, const Node *node, Score enough);

/* Whether it has met a limit, after which it is of no use. */
bool distance_is_exhausted(const Distance *distance);

int64_t distance_expanded(const Distance *distance);
size_t distance_bytes(const Distance *distance);
