/* Far out, our travellers and the dangers are folded into groups with a count. */
#include "ui/map/layers/layers.h"
#include "ui/map/markers.h"
#include "ui/map/overview.h"

enum {
    BADGE_HEIGHT = 18
};

void layer_groups(const Painter *painter, Labels *labels, const GArray *groups)
{
    const Palette *palette = painter->palette;
    Box visible = painter_map_box(painter, 2 * BADGE_HEIGHT);
    for (guint i = 0; i < groups->len; i++) {
        const Post *group = &g_array_index(groups, Post, i);
        if (!box_holds(visible, group->centre))
            continue;
        int count = group->ships + group->units + group->dangers;
        char number[16];
        g_snprintf(number, sizeof number, "%d", count);
        Glyph glyph = group->dangers                 ? GLYPH_SKULL
                      : group->ships >= group->units ? GLYPH_SHIP
                                                     : GLYPH_PERSON;
        Badge badge = badge_new(painter, glyph, count > 1 ? number : NULL,
                                group->dangers ? palette->danger : palette->ours, group->dangers,
                                BADGE_HEIGHT);
        Point centre = viewport_to_screen(painter->viewport, group->centre);
        if (labels_claim_near(labels, &centre, badge.width + 1, badge.height + 1))
            badge_put(painter, &badge, centre);
    }
}
