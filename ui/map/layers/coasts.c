/* A beach and a coastline, in pieces that each turn one corner: from the middle of one edge
 * between land and sea to the middle of the next. The beach hides the corner that they round. */
#include "ui/map/layers/layers.h"
#include "ui/map/stamp.h"

#include <math.h>

/* In hex widths. */
#define HALF_EDGE (HEX_RADIUS / 2)
#define BEND_RADIUS 0.3
#define BEACH_WIDTH 0.1
#define SURF_DISTANCE 0.11

/* In screen points: pieces overlap, so that no seam shows. */
#define OVERLAP 0.4

typedef enum {
    PIECE_CAPE,
    PIECE_BAY,
    PIECE_END,   /* up to a corner beyond which there is neither land nor sea */
    PIECE_START, /* from such a corner */
} Piece;

/* The corner is at 0,0, the coast comes to it along the x axis, and the land lies below. */
static void path_piece(cairo_t *cr, Piece piece, double width, double seawards, double overlap)
{
    double edge = HALF_EDGE * width + overlap;
    if (piece == PIECE_END || piece == PIECE_START) {
        cairo_move_to(cr, piece == PIECE_END ? -edge : edge, -seawards);
        cairo_line_to(cr, 0, -seawards);
        return;
    }
    double radius = BEND_RADIUS * width;
    double tangent = radius * tan(G_PI / 6);
    double turn = piece == PIECE_CAPE ? G_PI / 3 : -G_PI / 3;
    cairo_move_to(cr, -edge, -seawards);
    if (piece == PIECE_CAPE)
        cairo_arc(cr, -tangent, radius, radius + seawards, -G_PI_2, -G_PI_2 + turn);
    else
        cairo_arc_negative(cr, -tangent, -radius, radius - seawards, G_PI_2, G_PI_2 + turn);
    cairo_rel_line_to(cr, (edge - tangent) * cos(turn), (edge - tangent) * sin(turn));
}

static void draw_piece(cairo_t *cr, const Stamp *stamp, const Palette *palette)
{
    Piece piece = stamp->variant / N_DIRECTIONS;
    double width = stamp->size;
    cairo_rotate(cr, hex_side_angle(stamp->variant % N_DIRECTIONS) + G_PI_2);

    path_piece(cr, piece, width, SURF_DISTANCE * width, 0);
    cairo_set_line_width(cr, (2 * SURF_DISTANCE - BEACH_WIDTH) * width);
    set_colour(cr, palette->surf.colour, palette->surf.strength);
    cairo_stroke(cr);

    path_piece(cr, piece, width, 0, OVERLAP);
    cairo_set_line_width(cr, BEACH_WIDTH * width);
    set_colour(cr, palette->beach, 1);
    cairo_stroke(cr);

    path_piece(cr, piece, width, BEACH_WIDTH * width / 2, 2 * OVERLAP);
    cairo_set_line_width(cr, CLAMP(width / 44, 0.7, 2));
    set_colour(cr, palette->coastline, 1);
    cairo_stroke(cr);
}

static void put_piece(const Painter *painter, Point corner, Direction side, Piece piece)
{
    double width = painter->viewport->hex_width;
    Stamp stamp = {draw_piece, width, 0.35 * width + 1, .variant = piece * N_DIRECTIONS + side,
                   .joins = true};
    stamp_put(painter, &stamp, corner);
}

static Traits kind_beside(const Chart *chart, RegionId id, Direction side)
{
    RegionId beside = chart->neighbours[id][side];
    return beside == REGION_NONE ? 0 : chart->tiles[beside].traits & (TRAIT_SEA | TRAIT_LAND);
}

void layer_coasts(const Painter *painter)
{
    if (painter->viewport->detail < DETAIL_ISLANDS)
        return;
    double width = painter->viewport->hex_width;
    for (RegionWalk walk = painter_walk(painter); region_walk_next(&walk);) {
        if (walk.region->terrain->kind != TERRAIN_LAND)
            continue;
        for (Direction side = 0; side < DIRECTION_NONE; side++) {
            if (kind_beside(painter->chart, walk.id, side) != TRAIT_SEA)
                continue;
            Traits next = kind_beside(painter->chart, walk.id, side_turn(side, 1));
            put_piece(painter, point_move(walk.centre, hex_corner(side), width), side,
                      next == TRAIT_SEA    ? PIECE_CAPE
                      : next == TRAIT_LAND ? PIECE_BAY
                                           : PIECE_END);
            Direction previous = side_turn(side, -1);
            if (!kind_beside(painter->chart, walk.id, previous))
                put_piece(painter, point_move(walk.centre, hex_corner(previous), width), side,
                          PIECE_START);
        }
    }
}
