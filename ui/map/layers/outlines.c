/* Lines round the weeks of a reach and round overlays, so that they do not rest on shades alone. */
#include "ui/map/layers/layers.h"
#include "ui/map/shading.h"
#include "ui/map/stamp.h"

static void draw_edge(cairo_t *cr, const Stamp *stamp, const Palette *palette G_GNUC_UNUSED)
{
    cairo_rotate(cr, hex_side_angle(stamp->variant));
    cairo_move_to(cr, 0, -HEX_RADIUS / 2 * stamp->size);
    cairo_line_to(cr, 0, HEX_RADIUS / 2 * stamp->size);
    cairo_set_line_width(cr, CLAMP(stamp->size / 22, 1.2, 2.5));
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    set_colour(cr, stamp->colour, 1);
    cairo_stroke(cr);
}

static void put_edge(const Painter *painter, Point centre, Direction side, Colour colour)
{
    double width = painter->viewport->hex_width;
    Stamp stamp = {draw_edge, width, 0.3 * width + 2, colour, side % 3, true};
    stamp_put(painter, &stamp, point_move(centre, hex_side(side), width / 2));
}

static bool reach_ends_between(const Scene *scene, RegionId inner, RegionId outer)
{
    /* A ship only touches the land, where lines would be scraps. */
    if (scene->traveller && scene->traveller->mode == TRAVEL_SAILING &&
        world_region(scene->world, inner)->terrain->kind != TERRAIN_SEA)
        return false;
    int week = shading_reach(scene, inner);
    int week_beyond = shading_reach(scene, outer);
    return week > 0 && week < REACH_SHADES && (week_beyond == 0 || week_beyond > week);
}

static void outline_side(const Painter *painter, const RegionWalk *walk, Direction side)
{
    const Scene *scene = painter->scene;
    RegionId beside = scene->world->neighbours[walk->id][side];
    /* A coast is line enough. */
    if (beside == REGION_NONE ||
        world_region(scene->world, beside)->terrain->kind != walk->region->terrain->kind)
        return;
    unsigned ending = shading_overlays(painter, walk->id) & ~shading_overlays(painter, beside);
    if (ending & OVERLAY_DANGER)
        put_edge(painter, walk->centre, side, painter->palette->danger);
    else if (ending & OVERLAY_LIGHTHOUSES)
        put_edge(painter, walk->centre, side, painter->palette->lamp);
    else if (scene->reach && reach_ends_between(scene, walk->id, beside))
        put_edge(painter, walk->centre, side, painter->palette->reach_edge);
}

void layer_outlines(const Painter *painter)
{
    if ((!painter->scene->reach && !painter->scene->overlays) ||
        painter->viewport->detail < DETAIL_ISLANDS)
        return;
    for (RegionWalk walk = painter_walk(painter); region_walk_next(&walk);)
        for (Direction side = 0; side < DIRECTION_NONE; side++)
            outline_side(painter, &walk, side);
}
