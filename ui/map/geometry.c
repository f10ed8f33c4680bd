#include "ui/map/geometry.h"

#include <math.h>

Coord hex_at(Point point, int32_t plane)
{
    double y = CLAMP(-point.y / HEX_ROW_HEIGHT, -COORD_LIMIT, COORD_LIMIT);
    double x = CLAMP(point.x - 0.5 * y, -COORD_LIMIT, COORD_LIMIT);
    double whole_x = round(x);
    double whole_y = round(y);
    /* Of the three axes of the grid, the one that was rounded furthest gives way. */
    double off_x = x - whole_x;
    double off_y = y - whole_y;
    if (fabs(off_x) >= fabs(off_y))
        whole_x += round(off_x + 0.5 * off_y);
    else
        whole_y += round(off_y + 0.5 * off_x);
    return (Coord){(int32_t)whole_x, (int32_t)whole_y, plane};
}

Point hex_side(Direction side)
{
    return hex_centre(coord_step((Coord){0}, side));
}

double hex_side_angle(Direction side)
{
    return ((int)side - DIRECTION_E) * G_PI / 3;
}

Point hex_corner(Direction side)
{
    Point sum = point_move(hex_side(side), hex_side(side_turn(side, 1)), 1);
    return (Point){sum.x / 3, sum.y / 3};
}

double point_distance(Point a, Point b)
{
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

void box_include(Box *box, Point point)
{
    *box = (Box){MIN(box->left, point.x), MIN(box->top, point.y), MAX(box->right, point.x),
                 MAX(box->bottom, point.y)};
}
