/* The player's signs and bookmarks. */
#include "ui/map/layers/layers.h"
#include "ui/map/markers.h"

enum {
    MARKER_SIZE = 17
};

static void put_mark(const Painter *painter, Labels *labels, const Mark *mark, Point centre)
{
    Detail detail = painter->viewport->detail;
    if (detail >= DETAIL_REGIONS)
        centre.y -= 0.4 * painter->viewport->hex_width;
    Text *text = NULL;
    if (mark->text && *mark->text && detail > DETAIL_WORLD)
        text = text_lay_out(painter, (TextStyle){FACE_BOLD, 11, 160, painter->palette->ink, true},
                            mark->text);

    double length = text ? text_width(text) + 4 : 0;
    Point middle = {centre.x + length / 2, centre.y};
    if (!labels_claim_near(labels, &middle, MARKER_SIZE + length, MARKER_SIZE))
        return;
    marker_put(painter, mark->kind == MARK_SIGN ? MARKER_SIGN : MARKER_BOOKMARK,
               (Point){middle.x - length / 2, middle.y}, MARKER_SIZE, 1);
    if (text)
        text_put(painter, text, (Point){middle.x + MARKER_SIZE / 2.0 + 1, middle.y});
}

void layer_marks(const Painter *painter, Labels *labels)
{
    const GArray *marks = painter->scene->world->marks;
    for (guint i = 0; i < marks->len; i++) {
        const Mark *mark = &g_array_index(marks, Mark, i);
        Point centre;
        if (painter_locate(painter, mark->at, &centre))
            put_mark(painter, labels, mark, centre);
    }
}
