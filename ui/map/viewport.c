#include "ui/map/viewport.h"

#include <math.h>

/* How far past a threshold the zoom must go before the level of detail follows. */
#define HYSTERESIS 1.06
/* In hex widths from the centre: where a region's rim begins. */
#define RIM 0.3
#define MAP_EXTENT (1.5 * COORD_LIMIT)

static Detail detail_for(double hex_width)
{
    static const double least_width[] = {
        [DETAIL_ISLANDS] = 10, [DETAIL_REGIONS] = 23, [DETAIL_NAMES] = 60};
    Detail detail = DETAIL_NAMES;
    while (hex_width < least_width[detail])
        detail--;
    return detail;
}

Viewport viewport_new(int width, int height)
{
    return (Viewport){.hex_width = HEX_WIDTH_USUAL,
                      .width = width,
                      .height = height,
                      .detail = detail_for(HEX_WIDTH_USUAL)};
}

void viewport_set_hex_width(Viewport *viewport, double hex_width)
{
    viewport->hex_width = fmin(fmax(hex_width, HEX_WIDTH_MIN), HEX_WIDTH_MAX);
    Detail least = detail_for(viewport->hex_width / HYSTERESIS);
    Detail most = detail_for(viewport->hex_width * HYSTERESIS);
    viewport->detail = CLAMP(viewport->detail, least, most);
}

void viewport_zoom(Viewport *viewport, double factor, Point anchor)
{
    Point held = viewport_to_map(viewport, anchor);
    viewport_set_hex_width(viewport, viewport->hex_width * factor);
    Point moved = viewport_to_screen(viewport, held);
    viewport_pan(viewport, anchor.x - moved.x, anchor.y - moved.y);
}

void viewport_pan(Viewport *viewport, double dx, double dy)
{
    Point centre = point_move(viewport->centre, (Point){dx, dy}, -1 / viewport->hex_width);
    viewport->centre = (Point){fmin(fmax(centre.x, -MAP_EXTENT), MAP_EXTENT),
                               fmin(fmax(centre.y, -MAP_EXTENT), MAP_EXTENT)};
}

void viewport_centre_on(Viewport *viewport, Coord at)
{
    viewport->centre = hex_centre(at);
    viewport->plane = at.plane;
}

/* How far `position` must move to lie at least `margin` inside `length`. */
static double shortfall(double position, double length, double margin)
{
    margin = MIN(margin, length / 2);
    return CLAMP(position, margin, length - margin) - position;
}

void viewport_reveal(Viewport *viewport, Coord at)
{
    Point place = viewport_place(viewport, at);
    double margin = MAX(1.5 * viewport->hex_width, 40);
    double right = shortfall(place.x, viewport->width, margin);
    double down = shortfall(place.y, viewport->height, margin);
    viewport->plane = at.plane;
    if (ABS(right) > viewport->width / 2.0 || ABS(down) > viewport->height / 2.0)
        viewport_centre_on(viewport, at);
    else
        viewport_pan(viewport, right, down);
}

void viewport_fit(Viewport *viewport, Box box, double largest)
{
    double fitting =
        MIN(viewport->width / (box.right - box.left), viewport->height / (box.bottom - box.top));
    viewport->centre = box_centre(box);
    viewport_set_hex_width(viewport, MIN(fitting, largest));
}

Box viewport_box(const Viewport *viewport)
{
    return box_around(viewport->centre, viewport->width / viewport->hex_width,
                      viewport->height / viewport->hex_width);
}

Point viewport_to_screen(const Viewport *viewport, Point on_map)
{
    Point middle = {viewport->width / 2.0, viewport->height / 2.0};
    return point_move(middle, point_move(on_map, viewport->centre, -1), viewport->hex_width);
}

Point viewport_to_map(const Viewport *viewport, Point on_screen)
{
    Point from_middle = {on_screen.x - viewport->width / 2.0, on_screen.y - viewport->height / 2.0};
    return point_move(viewport->centre, from_middle, 1 / viewport->hex_width);
}

Point viewport_place(const Viewport *viewport, Coord at)
{
    return viewport_to_screen(viewport, hex_centre(at));
}

Coord viewport_coord_at(const Viewport *viewport, Point on_screen)
{
    return hex_at(viewport_to_map(viewport, on_screen), viewport->plane);
}

Direction viewport_side_at(const Viewport *viewport, Coord at, Point on_screen)
{
    if (!coord_equal(viewport_coord_at(viewport, on_screen), at))
        return DIRECTION_NONE;
    Point offset = point_move(viewport_to_map(viewport, on_screen), hex_centre(at), -1);
    Direction nearest = DIRECTION_NONE;
    double furthest = RIM;
    for (Direction side = 0; side < DIRECTION_NONE; side++) {
        double towards = offset.x * hex_side(side).x + offset.y * hex_side(side).y;
        if (towards > furthest) {
            furthest = towards;
            nearest = side;
        }
    }
    return nearest;
}
