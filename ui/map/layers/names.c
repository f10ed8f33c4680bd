/* The names of regions, and close up their coordinates; further out, the names of islands. */
#include "ui/map/layers/layers.h"
#include "ui/map/overview.h"
#include "ui/map/text.h"

#include <math.h>

enum {
    /* In screen points: an island that looks smaller goes without its name. */
    ISLAND_WIDTH_MIN = 30,
    ISLAND_NAME_WIDTH_MAX = 200,
    /* A region this wide has room for its coordinates too. */
    COORDINATES_WIDTH_MIN = 110,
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

static void number_regions(const Painter *painter, Labels *labels)
{
    TextStyle style = {FACE_PLAIN, region_style(painter).size - 3, .halo = false};
    for (RegionWalk walk = painter_walk(painter); region_walk_next(&walk);) {
        char numbers[32];
        g_snprintf(numbers, sizeof numbers, "%d,%d", walk.region->at.x, walk.region->at.y);
        style.colour =
            colour_mix(painter->terrains[walk.region->terrain->index], painter->palette->ink, 0.65);
        Text *text = text_lay_out(painter, style, numbers);
        Point centre = {walk.centre.x, walk.centre.y + 0.38 * painter->viewport->hex_width};
        if (labels_claim(labels, box_around(centre, text_width(text), style.size)))
            text_put(painter, text, centre);
    }
}

/* `width` is about that of the island on the screen. */
static void name_island(const Painter *painter, Labels *labels, const Island *island, double width)
{
    int size = width < 70 ? 10 : width < 160 ? 12 : 15;
    Text *name = text_lay_out(
        painter, (TextStyle){FACE_SPACED, size, ISLAND_NAME_WIDTH_MAX, painter->palette->ink, true},
        island->name);
    const Viewport *viewport = painter->viewport;
    double length = text_width(name) + 8;
    /* Near enough to see symbols, a name would hide them: there it stands off the coast. It does
     * not give way there, since it might end up beside another island. */
    for (int i = 0; viewport->detail >= DETAIL_REGIONS && i < island->n_offshore; i++) {
        Point centre = viewport_to_screen(viewport, island->offshore[i]);
        Box box = box_around(centre, length, size);
        if (!boxes_overlap(box, painter->clip))
            return;
        if (labels_claim(labels, box)) {
            text_put(painter, name, centre);
            return;
        }
    }
    Point centre = viewport_to_screen(viewport, island->centre);
    if (labels_claim_near(labels, &centre, length, text_height(name)))
        text_put(painter, name, centre);
}

static void name_islands(const Painter *painter, Labels *labels)
{
    const Viewport *viewport = painter->viewport;
    const GArray *islands = painter->scene->overview->islands;
    for (guint i = 0; i < islands->len; i++) {
        const Island *island = &g_array_index(islands, Island, i);
        double width = sqrt(island->regions) * viewport->hex_width;
        if (width < ISLAND_WIDTH_MIN)
            break;
        if (island->name && *island->name && island->plane == viewport->plane &&
            painter_sees(painter, viewport_to_screen(viewport, island->centre),
                         width + ISLAND_NAME_WIDTH_MAX / 2.0))
            name_island(painter, labels, island, width);
    }
}

void layer_names(const Painter *painter, Labels *labels)
{
    if (painter->viewport->detail == DETAIL_NAMES)
        name_regions(painter, labels);
    else if (!painter->scene->trace)
        name_islands(painter, labels);
    if (painter->viewport->hex_width >= COORDINATES_WIDTH_MIN)
        number_regions(painter, labels);
}
