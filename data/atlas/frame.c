#include "data/atlas/frame.h"

enum {
    SEAM_SIZE_MIN = 3
};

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

static int32_t fold(Extent extent, int32_t number)
{
    if (extent.size == 0)
        return number;
    int32_t rest = (number - extent.first) % extent.size;
    return extent.first + (rest < 0 ? rest + extent.size : rest);
}

Coord frame_from_atlas(const Frame *frame, Coord at)
{
    const Coord *origin = frame_origin(frame, at.plane);
    if (!origin)
        return at;
    const Seams *seams = &frame->seams[origin - frame->origins];
    return (Coord){fold(seams->x, at.x - origin->x), fold(seams->y, at.y - origin->y), at.plane};
}

/* The server gives every faction the coordinates from -(size - 1) / 2 to size / 2. If the size is
 * even, it marks a region as wrapping that lies one short of that edge. Only a report that counts
 * otherwise is taken at its word. */
static void note_extent(Extent *extent, int32_t beyond, int32_t real)
{
    int32_t size = ABS(beyond - real);
    if (size < SEAM_SIZE_MIN || (extent->size != 0 && extent->size <= size))
        return;
    *extent = (Extent){-((size - 1) / 2), size};
    if (fold(*extent, real) != real)
        extent->first = beyond < real ? beyond + 1 : real;
}

/* NULL for a plane that is not listed. */
static Seams *seams_of(Frame *frame, int32_t plane)
{
    const Coord *origin = frame_origin(frame, plane);
    return origin ? &frame->seams[origin - frame->origins] : NULL;
}

bool frame_note_wrap(Frame *frame, Coord beyond, Coord real)
{
    Seams *seams = seams_of(frame, real.plane);
    if (seams && beyond.y == real.y)
        note_extent(&seams->x, beyond.x, real.x);
    if (seams && beyond.x == real.x)
        note_extent(&seams->y, beyond.y, real.y);
    return seams && (seams->x.size != 0 || seams->y.size != 0);
}

/* How far it is to the stand-in of a place on the edge; 0 for any other. */
static int32_t leap(Extent extent, int32_t number)
{
    if (number == extent.first)
        return extent.size;
    return number == extent.first + extent.size - 1 ? -extent.size : 0;
}

int frame_wraps(const Frame *frame, Coord at, Coord beyond[3])
{
    const Coord *origin = frame_origin(frame, at.plane);
    Seams seams = origin ? frame->seams[origin - frame->origins] : (Seams){0};
    int32_t dx = leap(seams.x, at.x);
    int32_t dy = leap(seams.y, at.y);
    int count = 0;
    if (dx != 0)
        beyond[count++] = (Coord){at.x + dx, at.y, at.plane};
    if (dy != 0)
        beyond[count++] = (Coord){at.x, at.y + dy, at.plane};
    if (dx != 0 && dy != 0)
        beyond[count++] = (Coord){at.x + dx, at.y + dy, at.plane};
    return count;
}

static void add_wraps(const Frame *frame, World *world, Coord at)
{
    Coord beyond[3];
    for (int i = frame_wraps(frame, at, beyond); i-- > 0;)
        g_array_append_vals(world->wraps, &(Wrap){beyond[i], at}, 1);
}

/* The first corner of a plane has its wraps even if it is unknown, for frame_of_world() to find. */
void frame_apply(const Frame *frame, World *world)
{
    g_array_append_vals(world->origins, frame->origins, (guint)frame->n_origins);
    for (int i = 0; i < frame->n_origins; i++)
        add_wraps(
            frame, world,
            (Coord){frame->seams[i].x.first, frame->seams[i].y.first, frame->origins[i].plane});
    bool wraps = world->wraps->len > 0;
    for (RegionId id = 0; wraps && (guint)id < world->regions->len; id++)
        add_wraps(frame, world, world_region(world, id)->at);
}

Frame frame_of_world(const World *world)
{
    Frame frame = {0};
    for (guint i = 0; i < world->origins->len; i++)
        frame_add_origin(&frame, g_array_index(world->origins, Coord, i));
    for (guint i = 0; i < world->wraps->len; i++) {
        Wrap wrap = g_array_index(world->wraps, Wrap, i);
        Seams *seams = seams_of(&frame, wrap.real.plane);
        if (seams && wrap.beyond.x > wrap.real.x)
            seams->x = (Extent){wrap.real.x, wrap.beyond.x - wrap.real.x};
        if (seams && wrap.beyond.y > wrap.real.y)
            seams->y = (Extent){wrap.real.y, wrap.beyond.y - wrap.real.y};
    }
    return frame;
}

Coord column_coord(sqlite3_stmt *statement, int first_column)
{
    int x = sqlite3_column_int(statement, first_column);
    int y = sqlite3_column_int(statement, first_column + 1);
    return (Coord){CLAMP(x, -FRAME_REACH, FRAME_REACH), CLAMP(y, -FRAME_REACH, FRAME_REACH),
                   sqlite3_column_int(statement, first_column + 2)};
}
