/* Far out, our travellers and the dangers are folded into groups with a count. */
#include "ui/map/layers/layers.h"
#include "ui/map/markers.h"
#include "ui/map/overview.h"

enum {
    BADGE_HEIGHT = 18
};

static void put_group(const Painter *painter, Labels *labels, const Post *group)
{
    static const Glyph glyphs[N_POST_KINDS] = {
        [POST_SHIPS] = GLYPH_SHIP, [POST_UNITS] = GLYPH_PERSON, [POST_DANGERS] = GLYPH_SKULL};
    const Palette *palette = painter->palette;
    char number[16];
    g_snprintf(number, sizeof number, "%d", group->count);
    Badge badge = badge_new(painter, glyphs[group->kind], group->count > 1 ? number : NULL,
                            group->kind == POST_DANGERS ? palette->danger : palette->ours,
                            group->kind != POST_SHIPS, BADGE_HEIGHT);
    Point centre = viewport_to_screen(painter->viewport, group->centre);
    if (labels_claim_near(labels, &centre, badge.width + 1, badge.height + 1))
        badge_put(painter, &badge, centre);
}

void layer_groups(const Painter *painter, Labels *labels, const GArray *groups)
{
    Box visible = painter_map_box(painter, 2 * BADGE_HEIGHT);
    for (guint i = 0; i < groups->len; i++)
        if (box_holds(visible, g_array_index(groups, Post, i).centre))
            put_group(painter, labels, &g_array_index(groups, Post, i));
}
