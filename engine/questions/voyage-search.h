/* Looks for the course that shows the most. No quick method is sure to find it, so this is a beam
 * search: step by step it keeps the courses that have shown much or are close to doing so. */
#pragma once

#include "engine/route/query.h"

typedef struct {
    /* Its chart must grow, so that unknown regions have ids. With `ends_in_target` the course ends
     * in its target, which otherwise means nothing. */
    const Query *query;
    int weeks;
    bool ends_in_target;
    bool gambles;        /* it may enter unknown regions */
    const bool *claimed; /* by RegionId: unknown regions that others will show */
} VoyageTerms;

/* Fills the empty `course`, and appends to `shown` the RegionId of each unknown region that it
 * shows and nobody has claimed. Both stay empty if there is none to be shown. */
void voyage_search(const VoyageTerms *terms, GByteArray *course, GArray *shown);
