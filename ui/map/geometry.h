/* Where regions lie on the map: in hex widths from the centre of 0,0, with y growing southwards. */
#pragma once

#include "engine/world/hex.h"

/* From row to row, and from a centre to a corner. */
#define HEX_ROW_HEIGHT 0.8660254037844386
#define HEX_RADIUS 0.5773502691896258

typedef struct {
    double x, y;
} Point;

typedef struct {
    double left, top, right, bottom;
} Box;

/* Holds nothing until box_include() is called on it. */
#define BOX_EMPTY ((Box){G_MAXDOUBLE, G_MAXDOUBLE, -G_MAXDOUBLE, -G_MAXDOUBLE})

static inline Point hex_centre(Coord at)
{
    return (Point){at.x + 0.5 * at.y, -HEX_ROW_HEIGHT * at.y};
}

/* The region that holds the point. */
Coord hex_at(Point point, int32_t plane);

/* From a centre to the neighbour's on that side. */
Point hex_side(Direction side);
double hex_side_angle(Direction side);

/* From a centre to the corner at which the side ends, going clockwise. */
Point hex_corner(Direction side);

/* The side that lies so many sixths of a turn further clockwise. */
static inline Direction side_turn(Direction side, int sixths)
{
    return (Direction)(((int)side + sixths + N_DIRECTIONS) % N_DIRECTIONS);
}

/* `from` plus `factor` times `by`. */
static inline Point point_move(Point from, Point by, double factor)
{
    return (Point){from.x + factor * by.x, from.y + factor * by.y};
}

double point_distance(Point a, Point b);

static inline Box box_around(Point centre, double width, double height)
{
    return (Box){centre.x - width / 2, centre.y - height / 2, centre.x + width / 2,
                 centre.y + height / 2};
}

static inline Box box_grow(Box box, double margin)
{
    return (Box){box.left - margin, box.top - margin, box.right + margin, box.bottom + margin};
}

static inline Point box_centre(Box box)
{
    return (Point){(box.left + box.right) / 2, (box.top + box.bottom) / 2};
}

static inline bool box_holds(Box box, Point point)
{
    return point.x >= box.left && point.x <= box.right && point.y >= box.top &&
           point.y <= box.bottom;
}

static inline bool boxes_overlap(Box a, Box b)
{
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

void box_include(Box *box, Point point);
