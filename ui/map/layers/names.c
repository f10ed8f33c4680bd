/* The names of regions or, further out, of islands. */
#include "ui/map/layers/layers.h"
#include "ui/map/overview.h"
#include "ui/map/text.h"

#include <math.h>

enum {
    /* In screen points: an island that looks smaller goes without its name. */
    ISLAND_WIDTH_MIN = 30,
    ISLAND_NAME_WIDTH_MAX = 200,
};

/* In a few steps, so that a name is not laid out anew at each zoom. */
static TextStyle region_style(const Painter *painter)
{
    static const struct {
        int hex_width, size;
    } steps[] = {{58, 10}, {66, 11}, {90, 13}, {140, 16}};
    size_t step = G_N_ELEMENTS(steps) - 1;
    while (step > 0 && painter->viewport->hex_width < steps[step].hex_width)
        step--;
    return (TextStyle){FACE_PLAIN, steps[step].size, steps[step].hex_width, painter->palette->ink,
                       true};
}

static void name_regions(const Painter *painter, Labels *labels)
{
    TextStyle style = region_style(painter);
    for (RegionWalk walk = painter_walk(painter); region_walk_next(&walk);) {
        const Region *region = walk.region;
        const char *name = region->terrain->index ? region->name : region->terrain->names.title;
        if (!name || g_hash_table_contains(painter->scene->traced, &region->at))
            continue;
        Text *text = text_lay_out(painter, style, name);
        Point centre = {walk.centre.x,
                        walk.centre.y + 0.18 * painter->viewport->hex_width + 0.55 * style.size};
        if (labels_claim(labels, box_around(centre, text_width(text), style.size)))
            text_put(painter, text, centre);
    }
}

static void name_islands(const Painter *painter, Labels *labels)
{
    const Viewport *viewport = painter->viewport;
    const GArray *islands = painter->scene->overview->islands;
    Box visible = painter_map_box(painter, ISLAND_NAME_WIDTH_MAX / 2.0);
    for (guint i = 0; i < islands->len; i++) {
        const Island *island = &g_array_index(islands, Island, i);
        double width = sqrt(island->regions) * viewport->hex_width;
        if (width < ISLAND_WIDTH_MIN)
            break;
        /* Near enough to see markers, a name would hide them: there it stands off the coast. */
        Point place = viewport->detail < DETAIL_REGIONS ? island->centre : island->offshore;
        if (!island->name || !*island->name || island->plane != viewport->plane ||
            !box_holds(visible, place))
            continue;
        TextStyle style = {FACE_SPACED,
                           width < 70    ? 10
                           : width < 160 ? 12
                                         : 15,
                           ISLAND_NAME_WIDTH_MAX, painter->palette->ink, true};
        Text *text = text_lay_out(painter, style, island->name);
        Point centre = viewport_to_screen(viewport, place);
        if (labels_claim_near(labels, &centre, text_width(text) + 8, text_height(text)))
            text_put(painter, text, centre);
    }
}

void layer_names(const Painter *painter, Labels *labels)
{
    if (painter->viewport->detail == DETAIL_NAMES)
        name_regions(painter, labels);
    else if (!painter->scene->trace)
        name_islands(painter, labels);
}
