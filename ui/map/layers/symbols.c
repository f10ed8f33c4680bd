/* A symbol in each region, so that terrain does not rest on colour alone. */
#include "ui/map/glyphs.h"
#include "ui/map/layers/layers.h"
#include "ui/map/shading.h"
#include "ui/map/stamp.h"

#include <math.h>

/* On ground darker than this, a symbol is light in either style. */
#define DARK_GROUND 115

static void draw_symbol(cairo_t *cr, const Stamp *stamp, const Palette *palette)
{
    if (colour_grey(stamp->colour) < DARK_GROUND)
        palette = palette_for(true);
    GlyphColours colours = {colour_tint(stamp->colour, palette->symbol),
                            colour_tint(stamp->colour, palette->symbol_light), palette->warning};
    glyph_draw(cr, stamp->variant, stamp->size, colours);
}

void symbol_put(const Painter *painter, const Terrain *terrain, Point at, double size,
                double opacity)
{
    Stamp stamp = {draw_symbol,
                   round(size),
                   round(size) / 2,
                   painter->terrains[terrain->index],
                   glyph_of_terrain(terrain),
                   false};
    if (stamp.variant != GLYPH_NONE)
        stamp_put_faint(painter, &stamp, at, opacity);
}

void layer_symbols(const Painter *painter)
{
    const Scene *scene = painter->scene;
    Detail detail = painter->viewport->detail;
    if (detail < DETAIL_REGIONS)
        return;
    double width = painter->viewport->hex_width;
    for (RegionWalk walk = painter_walk(painter); region_walk_next(&walk);) {
        const Terrain *terrain = walk.region->terrain;
        if ((!terrain->symbol && terrain->index) ||
            g_hash_table_contains(scene->traced, &walk.region->at))
            continue;
        /* It makes way for a name below it, and for markers in the middle. */
        double size = detail == DETAIL_NAMES ? 0.46 : 0.6;
        double rise = detail == DETAIL_NAMES && walk.region->name ? 0.08 : 0;
        if (units_cover_middle(painter, walk.id)) {
            if (detail < DETAIL_NAMES)
                continue;
            size = 0.26;
            rise = 0.33;
        }
        symbol_put(painter, terrain, (Point){walk.centre.x, walk.centre.y - rise * width},
                   size * width, 1 - shading_fade(scene->world->turn - walk.region->turn));
    }
}
