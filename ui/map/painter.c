#include "ui/map/painter.h"

#include <math.h>

/* In screen points: how far the drawing of a region reaches however small the region is. */
#define LEAST_REACH 2.0
#define LABEL_REACH 40.0

static int32_t to_coordinate(double value)
{
    return (int32_t)CLAMP(value, -2.0 * COORD_LIMIT, 2.0 * COORD_LIMIT);
}

Box painter_map_box(const Painter *painter, double margin)
{
    Box clip = box_grow(painter->clip, margin);
    Point north_west = viewport_to_map(painter->viewport, (Point){clip.left, clip.top});
    Point south_east = viewport_to_map(painter->viewport, (Point){clip.right, clip.bottom});
    return (Box){north_west.x, north_west.y, south_east.x, south_east.y};
}

RegionWalk painter_walk(const Painter *painter)
{
    Box box = painter_map_box(painter, painter->viewport->hex_width + LEAST_REACH);
    return (RegionWalk){
        .id = REGION_NONE,
        .painter = painter,
        .box = box,
        .origin = viewport_to_screen(painter->viewport, (Point){0, 0}),
        .next_row = to_coordinate(ceil(-box.bottom / HEX_ROW_HEIGHT)),
        .last_row = to_coordinate(floor(-box.top / HEX_ROW_HEIGHT)),
    };
}

bool region_walk_next_row(RegionWalk *walk)
{
    const World *world = walk->painter->scene->world;
    int32_t plane = walk->painter->viewport->plane;
    while (walk->next_row <= walk->last_row) {
        int32_t y = walk->next_row++;
        Coord west = {to_coordinate(ceil(walk->box.left - 0.5 * y)), y, plane};
        Coord past_east = {to_coordinate(floor(walk->box.right - 0.5 * y) + 1), y, plane};
        walk->id = world_lower_bound(world, west);
        if ((guint)walk->id == world->regions->len)
            break;
        Coord found = world_region(world, walk->id)->at;
        if (found.plane != plane)
            break;
        if (coord_compare(found, past_east) < 0) {
            walk->row_end = world_lower_bound(world, past_east);
            return true;
        }
        walk->next_row = MAX(walk->next_row, found.y);
    }
    return false;
}

bool painter_locate(const Painter *painter, Coord at, Point *centre)
{
    *centre = viewport_place(painter->viewport, at);
    return at.plane == painter->viewport->plane &&
           painter_sees(painter, *centre, painter->viewport->hex_width + LABEL_REACH);
}

void painter_outline(const Painter *painter, Coord at, Colour colour)
{
    Point centre;
    if (!painter_locate(painter, at, &centre))
        return;
    double width = painter->viewport->hex_width;
    path_hex(painter->cr, centre, MAX(width, 12));
    stroke_with_rim(painter->cr, colour, CLAMP(width / 26, 2, 4), painter->palette->halo, 1);
}

void path_hex(cairo_t *cr, Point centre, double width)
{
    cairo_new_sub_path(cr);
    for (Direction side = 0; side < DIRECTION_NONE; side++) {
        Point corner = point_move(centre, hex_corner(side), width);
        cairo_line_to(cr, corner.x, corner.y);
    }
    cairo_close_path(cr);
}

void path_hex_side(cairo_t *cr, Point centre, double width, Direction side)
{
    Point from = point_move(centre, hex_corner(side_turn(side, -1)), width);
    Point to = point_move(centre, hex_corner(side), width);
    cairo_move_to(cr, from.x, from.y);
    cairo_line_to(cr, to.x, to.y);
}

void path_circle(cairo_t *cr, Point centre, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, centre.x, centre.y, radius, 0, 2 * G_PI);
    cairo_close_path(cr);
}

void path_rounded_box(cairo_t *cr, Box box, double radius)
{
    Box inner = box_grow(box, -radius);
    cairo_new_sub_path(cr);
    cairo_arc(cr, inner.right, inner.top, radius, -G_PI_2, 0);
    cairo_arc(cr, inner.right, inner.bottom, radius, 0, G_PI_2);
    cairo_arc(cr, inner.left, inner.bottom, radius, G_PI_2, G_PI);
    cairo_arc(cr, inner.left, inner.top, radius, G_PI, 3 * G_PI_2);
    cairo_close_path(cr);
}

void path_arrowhead(cairo_t *cr, Point centre, double angle, double size)
{
    cairo_save(cr);
    cairo_translate(cr, centre.x, centre.y);
    cairo_rotate(cr, angle);
    cairo_move_to(cr, 0.55 * size, 0);
    cairo_line_to(cr, -0.45 * size, 0.5 * size);
    cairo_line_to(cr, -0.22 * size, 0);
    cairo_line_to(cr, -0.45 * size, -0.5 * size);
    cairo_close_path(cr);
    cairo_restore(cr);
}

static void stroke_rim(cairo_t *cr, Colour colour, double width)
{
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_width(cr, width);
    set_colour(cr, colour, 1);
    cairo_stroke_preserve(cr);
}

void path_side_arrows(cairo_t *cr, Point centre, DirectionSet sides, double distance, double size,
                      bool inwards)
{
    for (Direction side = 0; side < DIRECTION_NONE; side++)
        if (sides & direction_bit(side))
            path_arrowhead(cr, point_move(centre, hex_side(side), distance),
                           hex_side_angle(inwards ? direction_opposite(side) : side), size);
}

void fill_with_rim(cairo_t *cr, Colour colour, Colour rim_colour, double rim)
{
    stroke_rim(cr, rim_colour, 2 * rim);
    set_colour(cr, colour, 1);
    cairo_fill(cr);
}

void stroke_with_rim(cairo_t *cr, Colour colour, double width, Colour rim_colour, double rim)
{
    stroke_rim(cr, rim_colour, width + 2 * rim);
    stroke_rim(cr, colour, width);
    cairo_new_path(cr);
}
