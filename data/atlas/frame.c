#include "data/atlas/frame.h"

const Coord *frame_origin(const Frame *frame, int32_t plane)
{
    for (int i = 0; i < frame->n_origins; i++)
        if (frame->origins[i].plane == plane)
            return &frame->origins[i];
    return NULL;
}

void frame_add_origin(Frame *frame, Coord origin)
{
    if (frame->n_origins < PLANES_MAX && !frame_origin(frame, origin.plane))
        frame->origins[frame->n_origins++] = origin;
}

Coord frame_to_atlas(const Frame *frame, Coord at)
{
    const Coord *origin = frame_origin(frame, at.plane);
    return origin ? (Coord){at.x + origin->x, at.y + origin->y, at.plane} : at;
}

Coord frame_from_atlas(const Frame *frame, Coord at)
{
    const Coord *origin = frame_origin(frame, at.plane);
    return origin ? (Coord){at.x - origin->x, at.y - origin->y, at.plane} : at;
}

Frame frame_of_world(const World *world)
{
    Frame frame = {0};
    for (guint i = 0; i < world->origins->len; i++)
        frame_add_origin(&frame, g_array_index(world->origins, Coord, i));
    return frame;
}

Coord column_coord(sqlite3_stmt *statement, int first_column)
{
    int x = sqlite3_column_int(statement, first_column);
    int y = sqlite3_column_int(statement, first_column + 1);
    return (Coord){CLAMP(x, -FRAME_REACH, FRAME_REACH), CLAMP(y, -FRAME_REACH, FRAME_REACH),
                   sqlite3_column_int(statement, first_column + 2)};
}
