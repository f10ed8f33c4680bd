/* Lines between the weeks of a traveller's reach, so that they do not rest on shades alone. */
#include "ui/map/layers/layers.h"
#include "ui/map/shading.h"
#include "ui/map/stamp.h"

static void draw_edge(cairo_t *cr, const Stamp *stamp, const Palette *palette)
{
    cairo_rotate(cr, hex_side_angle(stamp->variant));
    cairo_move_to(cr, 0, -HEX_RADIUS / 2 * stamp->size);
    cairo_line_to(cr, 0, HEX_RADIUS / 2 * stamp->size);
    cairo_set_line_width(cr, CLAMP(stamp->size / 22, 1.2, 2.5));
    set_colour(cr, palette->reach_edge, 0.85);
    cairo_stroke(cr);
}

void layer_reach(const Painter *painter)
{
    const Scene *scene = painter->scene;
    if (!scene->reach || painter->viewport->detail < DETAIL_ISLANDS)
        return;
    double width = painter->viewport->hex_width;
    /* A ship only touches the land, where lines would be scraps. */
    bool sails = scene->traveller && scene->traveller->mode == TRAVEL_SAILING;
    for (RegionWalk walk = painter_walk(painter); region_walk_next(&walk);) {
        if (sails && walk.region->terrain->kind != TERRAIN_SEA)
            continue;
        int week = shading_reach(scene, walk.id);
        for (Direction side = 0; week && week < REACH_SHADES && side < DIRECTION_NONE; side++) {
            RegionId beside = scene->world->neighbours[walk.id][side];
            /* A coast is line enough. */
            if (beside == REGION_NONE ||
                world_region(scene->world, beside)->terrain->kind != walk.region->terrain->kind)
                continue;
            int week_beside = shading_reach(scene, beside);
            Stamp stamp = {draw_edge, width, 0.3 * width + 1, .variant = side % 3, .joins = true};
            if (week_beside == 0 || week_beside > week)
                stamp_put(painter, &stamp, point_move(walk.centre, hex_side(side), width / 2));
        }
    }
}
