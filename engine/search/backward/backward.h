/* What remains to the goal, other travellers ignored, from a backward search that is resumed only
 * as far as a question needs (Reverse Resumable A*). */
#pragma once

#include "engine/route/query.h"
#include "engine/search/search.h"

typedef struct Backward Backward;

Backward *backward_new(void);
void backward_free(Backward *backward);

/* Whether it can answer for the query. After the nearest of a kind, nobody knows where the way goes
 * on from. */
bool backward_serves(const Query *query);

/* Forgets the last search. From now on it answers for any query that goes the same way as this
 * one, which must last as long as it is asked. */
void backward_start(Backward *backward, const Query *query);

/* A lower bound for a forward node that has left its start and whose spells have lapsed. Its steps
 * count only for ways of just that cost. The search goes on until it is clear whether the cost
 * exceeds `enough`; for -1, only through the stages after the node's. */
Estimate backward_from(Backward *backward, const Node *node, Score enough);

/* Whether it has met a limit, after which it is of no use. */
bool backward_is_exhausted(const Backward *backward);

int64_t backward_expanded(const Backward *backward);
size_t backward_bytes(const Backward *backward);
