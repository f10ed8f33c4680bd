/* An export has a carrier take all who ride with it, whom its plan may not have weighed. */
#pragma once

#include "data/orders/export.h"
#include "engine/plans/review.h"

/* Replaces `*review`, which is of `world`, by one in which carriers bear their passengers and are
 * planned again where that slows them. Returns a Revision for each of those. `into` may be NULL. */
GPtrArray *laden_review(Review **review, World *world, const World *reported,
                        const OrderFile *into);

/* Gives the export the new plans to store, and a note on each revision. */
void laden_add_revisions(Export *export, const GPtrArray *revisions);
