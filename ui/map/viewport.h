/* Which part of the map is shown, and how large. A plain value that needs no window.
 * Screen points are in logical pixels from the top left corner. */
#pragma once

#include "ui/map/geometry.h"

/* In pixels. */
#define HEX_WIDTH_MIN 0.0002
#define HEX_WIDTH_USUAL 68.0
#define HEX_WIDTH_MAX 240.0

typedef enum {
    DETAIL_WORLD,   /* colours, counted groups and island names */
    DETAIL_ISLANDS, /* also coasts, roads and harbours */
    DETAIL_REGIONS, /* symbols, and a marker for each region instead of groups */
    DETAIL_NAMES,   /* also the names of regions */
} Detail;

typedef struct {
    Point centre; /* on the map */
    double hex_width;
    int32_t plane;
    int width, height;
    Detail detail; /* follows `hex_width`, a little late, so that it never flickers */
} Viewport;

Viewport viewport_new(int width, int height);

void viewport_set_hex_width(Viewport *viewport, double hex_width);

/* Zooms so that the map under the screen point `anchor` stays there. */
void viewport_zoom(Viewport *viewport, double factor, Point anchor);

/* Moves the map by so many pixels. */
void viewport_pan(Viewport *viewport, double dx, double dy);

/* Also changes the plane. */
void viewport_centre_on(Viewport *viewport, Coord at);

/* Pans as little as will bring the region well into view; one far off comes to the middle. */
void viewport_reveal(Viewport *viewport, Coord at);

/* Shows all of a box of the map, with regions at most `largest` pixels wide. */
void viewport_fit(Viewport *viewport, Box box, double largest);

/* The part of the map that is in view. */
Box viewport_box(const Viewport *viewport);

Point viewport_to_screen(const Viewport *viewport, Point on_map);
Point viewport_to_map(const Viewport *viewport, Point on_screen);

/* The centre of a region on the screen, and the region at a point of the screen. */
Point viewport_place(const Viewport *viewport, Coord at);
Coord viewport_coord_at(const Viewport *viewport, Point on_screen);

/* The side of the region whose rim holds the screen point, or DIRECTION_NONE. */
Direction viewport_side_at(const Viewport *viewport, Coord at, Point on_screen);
