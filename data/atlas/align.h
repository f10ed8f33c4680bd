/* Finds where the origin of a report lies in the atlas, for one plane. */
#pragma once

#include "data/atlas/frame.h"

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

/* The regions that the atlas knows, by place, id and name. */
typedef struct Landmarks Landmarks;

Landmarks *landmarks_new(void);
void landmarks_free(Landmarks *known);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Landmarks, landmarks_free)

/* Adds the regions of the planes that `frame` lists; with NULL, those of the merged map. */
void landmarks_add(Landmarks *known, GBytes *snapshot, const Frame *frame);

/* Sets `origin` if it is aligned, and for ALIGN_CONTRADICTED to what the ids show. In a plane of
 * which nothing is known, anything fits. The time grows with the snapshot, not with the atlas. */
Alignment align(Landmarks *known, GBytes *snapshot, const AlignHints *hints, Coord *origin);
