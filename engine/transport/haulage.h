/* Which carrier takes how much of the goods on which of its trips. Carriers do not get in each
 * other's way, so the earliest deadline by which their trips hold everything is the best. */
#pragma once

#include "engine/transport/carrier.h"
#include "engine/transport/gait.h"

/* From the giver to the receiver. */
typedef struct {
    const Carrier *carrier;
    Gait *gait;
    bool fetches; /* false for goods that it has already */
    Spot source, destination;
    Cost arrives;
    GArray *lots; /* Lot */
} Haul;

/* An array of Haul, those of one carrier in their order; NULL if they take too long or cannot take
 * all. `most_room` is then the greatest weight that any carrier can bring, or -1 if none has a way.
 */
GArray *haulage_find(Gaits *gaits, const World *world, const TransportRequest *request,
                     const GArray *carriers, int64_t *most_room);
