/* Each report and faction counts from an origin of its own. What the atlas stores is in the
 * atlas's coordinates, which never move. For the code in data/ only. */
#pragma once

#include "data/atlas/transaction.h"
#include "engine/world/world.h"

enum {
    PLANES_MAX = 16,
    /* As far apart as two places of an atlas can be seen from any origin. */
    FRAME_REACH = 4 * COORD_LIMIT,
};

/* The coordinates that one axis of a plane has, if it wraps. */
typedef struct {
    int32_t first;
    int32_t size; /* 0 unless it is known to wrap */
} Extent;

typedef struct {
    Extent x, y;
} Seams;

/* Where 0,0 of each plane lies in the atlas. A plane that is not listed is not shifted. */
typedef struct {
    Coord origins[PLANES_MAX];
    Seams seams[PLANES_MAX]; /* for each origin; only the frames of views and worlds have any */
    int n_origins;
} Frame;

/* The frame in which the world was loaded. An import or removal may have moved the faction's since.
 */
Frame frame_of_world(const World *world);

Coord frame_to_atlas(const Frame *frame, Coord at);

/* Also brings a place that lies beyond a seam to this side of it. */
Coord frame_from_atlas(const Frame *frame, Coord at);

/* NULL for a plane that is not listed. */
const Coord *frame_origin(const Frame *frame, int32_t plane);

/* Does nothing if the plane is listed already. */
void frame_add_origin(Frame *frame, Coord origin);

/* Learns from a report that `beyond` stands for `real`, both as that report counts. Returns whether
 * this shows a seam. */
bool frame_note_wrap(Frame *frame, Coord beyond, Coord real);

/* The places just beyond the seams that stand for `at`. Returns how many there are. */
int frame_wraps(const Frame *frame, Coord at, Coord beyond[3]);

/* Gives the world its origins, and the wraps of all its regions. */
void frame_apply(const Frame *frame, World *world);

/* From three columns: x, y and plane. */
Coord column_coord(sqlite3_stmt *statement, int first_column);
