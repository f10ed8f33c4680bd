/* Roads, and the walls between regions. */
#include "ui/map/layers/layers.h"
#include "ui/map/stamp.h"

static void path_roads(cairo_t *cr, DirectionSet roads, double length)
{
    Point ends[N_DIRECTIONS];
    int count = 0;
    for (Direction side = 0; side < DIRECTION_NONE; side++)
        if (roads & direction_bit(side))
            ends[count++] = point_move((Point){0, 0}, hex_side(side), length);

    /* A road that only passes through takes the bend in a curve. */
    if (count == 2) {
        cairo_move_to(cr, ends[0].x, ends[0].y);
        cairo_curve_to(cr, ends[0].x / 3, ends[0].y / 3, ends[1].x / 3, ends[1].y / 3, ends[1].x,
                       ends[1].y);
        return;
    }
    for (int i = 0; i < count; i++) {
        cairo_move_to(cr, 0, 0);
        cairo_line_to(cr, ends[i].x, ends[i].y);
    }
}

/* The variant holds the finished roads, and above them the halves that lack their other half. */
static void draw_roads(cairo_t *cr, const Stamp *stamp, const Palette *palette)
{
    DirectionSet finished = stamp->variant & ((1U << N_DIRECTIONS) - 1);
    double width = CLAMP(stamp->size / 24, 0.8, 5);
    double rim = CLAMP(stamp->size / 70, 0.5, 1.2);

    path_roads(cr, (DirectionSet)(stamp->variant >> N_DIRECTIONS), 0.45 * stamp->size);
    cairo_set_dash(cr, (double[]){1.2 * width, 1.2 * width}, 2, 0);
    cairo_set_line_width(cr, 0.7 * width);
    set_colour(cr, palette->road_edge, 1);
    cairo_stroke(cr);
    cairo_set_dash(cr, NULL, 0, 0);

    path_roads(cr, finished, stamp->size / 2);
    cairo_set_line_width(cr, width + 2 * rim);
    cairo_stroke(cr);
    path_roads(cr, finished, stamp->size / 2 + 0.6);
    cairo_set_line_width(cr, width);
    set_colour(cr, palette->road, 1);
    cairo_stroke(cr);
}

static void put_roads(const Painter *painter, Point centre, double width, DirectionSet finished,
                      DirectionSet halves)
{
    Stamp stamp = {draw_roads, width, width / 2 + 2,
                   .variant = finished | (unsigned)(halves & ~finished) << N_DIRECTIONS,
                   .joins = true};
    stamp_put(painter, &stamp, centre);
}

/* A line with battlements. */
static void draw_wall(cairo_t *cr, const Stamp *stamp, const Palette *palette)
{
    double length = HEX_RADIUS * stamp->size;
    double width = CLAMP(stamp->size / 24, 1.5, 5);
    cairo_rotate(cr, hex_side_angle(stamp->variant));
    cairo_move_to(cr, 0, -length / 2);
    cairo_line_to(cr, 0, length / 2);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    stroke_with_rim(cr, stamp->colour, width, palette->halo, 0.5);
    for (int i = -1; i <= 1; i++)
        cairo_rectangle(cr, -1.1 * width, (i * 0.3 - 0.07) * length, 2.2 * width, 0.14 * length);
    cairo_fill(cr);
}

static void put_wall(const Painter *painter, Point at, double hex_width, Direction side,
                     Colour colour)
{
    Stamp stamp = {draw_wall, hex_width, 0.3 * hex_width + 4, colour, side % 3, true};
    stamp_put(painter, &stamp, at);
}

void road_put_sample(const Painter *painter, Point centre, double width, bool finished)
{
    DirectionSet sides = direction_bit(DIRECTION_W) | direction_bit(DIRECTION_E);
    put_roads(painter, centre, width, finished ? sides : 0, sides);
}

void wall_put_sample(const Painter *painter, Point centre, double width)
{
    put_wall(painter, centre, width / HEX_RADIUS, DIRECTION_NE, painter->palette->wall);
}

void layer_borders(const Painter *painter)
{
    if (painter->viewport->detail < DETAIL_ISLANDS)
        return;
    const Palette *palette = painter->palette;
    double width = painter->viewport->hex_width;
    for (RegionWalk walk = painter_walk(painter); region_walk_next(&walk);) {
        const Tile *tile = &painter->chart->tiles[walk.id];
        if (tile->roads || walk.region->roads)
            put_roads(painter, walk.centre, width, tile->roads, walk.region->roads);
        DirectionSet walls = tile->walls | tile->fire_walls;
        for (Direction side = 0; walls && side < DIRECTION_NONE; side++)
            if (walls & direction_bit(side))
                put_wall(painter, point_move(walk.centre, hex_side(side), width / 2), width, side,
                         tile->walls & direction_bit(side) ? palette->wall : palette->fire);
    }
}
