/* Finds where the origin of a report lies in the atlas, for one plane. */
#pragma once

#include "engine/world/hex.h"

typedef enum {
    ALIGNED,
    ALIGNED_BY_FORCE,   /* at the offset given, though much of the terrain differs there */
    ALIGN_NO_MATCH,     /* no offset fits */
    ALIGN_AMBIGUOUS,    /* more than one does */
    ALIGN_OTHER_WORLD,  /* the region ids show that it is not the same map */
    ALIGN_CONTRADICTED, /* they show another origin than the one given */
    ALIGN_TOO_FAR,      /* it would reach past COORD_LIMIT */
} Alignment;

typedef struct {
    int32_t plane;
    const Coord *given; /* the player's word, or NULL */
    const Coord *usual; /* that of the faction's other reports, or NULL */
} AlignHints;

static inline bool is_aligned(Alignment alignment)
{
    return alignment <= ALIGNED_BY_FORCE;
}

/* Sets `origin` if it is aligned, and for ALIGN_CONTRADICTED to what the ids show. In a plane of
 * which the merged map knows nothing, anything fits. */
Alignment align(GBytes *merged, GBytes *snapshot, const AlignHints *hints, Coord *origin);
