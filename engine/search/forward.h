/* The search from the start to the goal: its moves, and the course that it finds. */
#pragma once

#include "engine/search/backward/backward.h"
#include "engine/search/search.h"
#include "engine/search/trace.h"

typedef struct {
    bool uses_hex;
    Backward *backward; /* a better bound, or NULL */
    double weight;
    bool takes_any_way; /* at any cost, so it seldom comes back to a region; not with most_weeks */
    int64_t budget;     /* give up after expanding so many nodes, unless 0 */
    int budget_a_step;  /* and so many more for each step of the way that it is trying */
    int64_t backward_budget; /* or once `backward` has expanded so many, unless 0 */
    GArray *trace;           /* of TraceEvent, or NULL */
} Tactics;

typedef enum {
    SEARCH_FOUND,
    SEARCH_IMPOSSIBLE,
    SEARCH_GAVE_UP,
} SearchResult;

/* Searches in `scratch`, and on success appends the course to `course`. */
SearchResult forward_search(Search *scratch, const Query *query, const Tactics *tactics,
                            GByteArray *course);

/* Sets weeks[region] for the world's regions that are reached in at most `max_weeks`. */
void forward_reach(Search *scratch, const Query *query, int max_weeks, uint8_t *weeks);
