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

/* Where 0,0 of each plane lies in the atlas. A plane that is not listed is not shifted. */
typedef struct {
    Coord origins[PLANES_MAX];
    int n_origins;
} Frame;

/* The frame in which the world was loaded. An import or removal may have moved the faction's since.
 */
Frame frame_of_world(const World *world);

Coord frame_to_atlas(const Frame *frame, Coord at);
Coord frame_from_atlas(const Frame *frame, Coord at);

/* NULL for a plane that is not listed. */
const Coord *frame_origin(const Frame *frame, int32_t plane);

/* Does nothing if the plane is listed already. */
void frame_add_origin(Frame *frame, Coord origin);

/* From three columns: x, y and plane. */
Coord column_coord(sqlite3_stmt *statement, int first_column);
