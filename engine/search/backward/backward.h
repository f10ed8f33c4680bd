/* What remains to the goal, other travellers ignored, from a backward search that is resumed only
 * as far as a question needs (Reverse Resumable A*). */
#pragma once

#include "engine/route/position.h"
#include "engine/search/packed-cost.h"

typedef struct Backward Backward;

/* It answers for any query that goes the same way as this one, which must outlast it. */
Backward *backward_new(const Query *query);
void backward_free(Backward *backward);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Backward, backward_free)

/* A lower bound for one who has left the start and whose spells have lapsed. It has no risk, and
 * its steps count only for ways of just that cost. The search goes on until it is clear whether the
 * cost exceeds `enough`; for -1, only through the later stages. */
PackedCost backward_from(Backward *backward, Position at, int64_t enough);

/* Whether it has met a limit, after which it is of no use. */
bool backward_is_exhausted(const Backward *backward);

int64_t backward_expanded(const Backward *backward);
size_t backward_bytes(const Backward *backward);
