/* Where the carriers of transports take aboard and set down, and in which weeks. */
#include "ui/map/layers/layers.h"
#include "ui/map/markers.h"

#define SIGN_GAP 4.0

static const MeetingPlace *meeting_at(const Transport *transport, guint index)
{
    return &g_array_index(transport->meetings, MeetingPlace, index);
}

static bool share_sign(const MeetingPlace *a, const MeetingPlace *b)
{
    return a->loads == b->loads && coord_equal(a->at, b->at);
}

static bool is_first_there(const Transport *transport, guint index)
{
    for (guint i = index; i-- > 0;)
        if (share_sign(meeting_at(transport, i), meeting_at(transport, index)))
            return false;
    return true;
}

static bool has_counterpart(const Transport *transport, const MeetingPlace *meeting)
{
    const MeetingPlace opposite = {.at = meeting->at, .loads = !meeting->loads};
    for (guint i = 0; i < transport->meetings->len; i++)
        if (share_sign(meeting_at(transport, i), &opposite))
            return true;
    return false;
}

/* On the region's lower rim, so that the traveller who stands there stays in sight. */
static bool claim_place(const Painter *painter, Labels *labels, const Transport *transport,
                        const MeetingPlace *meeting, Point size, Point *centre)
{
    if (!painter_locate(painter, meeting->at, centre))
        return false;
    centre->y += MAX(0.5 * painter->viewport->hex_width, 0.9 * size.y);
    if (has_counterpart(transport, meeting))
        centre->x += (meeting->loads ? 1 : -1) * (size.x / 2 + SIGN_GAP);
    return labels_claim_near(labels, centre, size.x, size.y);
}

static void put_badge(const Painter *painter, Labels *labels, const Transport *transport,
                      guint index)
{
    const MeetingPlace *first = meeting_at(transport, index);
    int last_week = first->week;
    for (guint i = index; !transport->shuttle && i < transport->meetings->len; i++)
        if (share_sign(meeting_at(transport, i), first))
            last_week = meeting_at(transport, i)->week;
    /* Those who arrive with the ship are there at the end of the last week. */
    int from = MIN(first->week + 1, transport->weeks), to = MIN(last_week + 1, transport->weeks);
    char text[32];
    g_snprintf(text, sizeof text, from == to ? "%d" : "%d–%d", from, to);
    Badge badge = badge_new(painter, first->loads ? GLYPH_LOADING : GLYPH_UNLOADING, text,
                            painter->palette->routes[ROUTE_STYLE_ACTIVE], true,
                            (int)CLAMP(units_marker_size(painter->viewport), 22, 28));
    Point centre;
    if (claim_place(painter, labels, transport, first, (Point){badge.width, badge.height}, &centre))
        badge_put(painter, &badge, centre);
}

static void put_marker(const Painter *painter, Labels *labels, const Transport *transport,
                       const MeetingPlace *meeting)
{
    double size = MAX(units_marker_size(painter->viewport), 16);
    Point centre;
    if (claim_place(painter, labels, transport, meeting, (Point){size, size}, &centre))
        marker_put(painter, meeting->loads ? MARKER_LOADING : MARKER_UNLOADING, centre, size, 1);
}

void layer_meetings(const Painter *painter, Labels *labels)
{
    const Scene *scene = painter->scene;
    for (guint i = 0; scene->transport && i < scene->transport->meetings->len; i++)
        if (is_first_there(scene->transport, i))
            put_badge(painter, labels, scene->transport, i);
    if (scene_has_focus(scene) || !scene_shows_style(scene, ROUTE_STYLE_SAVED) ||
        painter->viewport->detail < DETAIL_REGIONS)
        return;
    for (guint i = 0; i < scene->saved_transports->len; i++) {
        const Transport *transport = scene->saved_transports->pdata[i];
        for (guint k = 0; k < transport->meetings->len; k++)
            if (is_first_there(transport, k))
                put_marker(painter, labels, transport, meeting_at(transport, k));
    }
}
