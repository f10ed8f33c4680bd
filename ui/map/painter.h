/* What every layer draws with: a cairo context in screen points, and what is to be drawn. */
#pragma once

#include "ui/map/palette.h"
#include "ui/map/viewport.h"

typedef struct {
    cairo_t *cr;
    const Scene *scene;
    const Viewport *viewport;
    const Palette *palette;
    const Chart *chart;
    Colour terrains[TERRAINS_MAX]; /* by index, in the palette's tone */
    Box clip;                      /* all that needs drawing */
    double scale;                  /* pixels of the target for a screen point */
    bool vector;                   /* the target keeps shapes rather than pixels */
    struct StampCache *stamps;
    struct TextCache *texts;
} Painter;

/* Visits the regions in and just beside the clip, in time that depends on their number alone:
 *     for (RegionWalk walk = painter_walk(painter); region_walk_next(&walk);) */
typedef struct {
    RegionId id;
    const Region *region;
    Point centre; /* on the screen */

    /*< private >*/
    const Painter *painter;
    Box box;
    Point origin;
    RegionId row_end;
    int32_t next_row, last_row;
} RegionWalk;

RegionWalk painter_walk(const Painter *painter);

/* The second half of region_walk_next(). */
bool region_walk_next_row(RegionWalk *walk);

static inline bool region_walk_next(RegionWalk *walk)
{
    if (++walk->id >= walk->row_end && !region_walk_next_row(walk))
        return false;
    const Painter *painter = walk->painter;
    walk->region = world_region(painter->scene->world, walk->id);
    /* Regions are large, and some layers need few of them. */
    const Tile *tile = &painter->chart->tiles[walk->id];
    walk->centre = point_move(walk->origin, hex_centre((Coord){tile->x, tile->y, 0}),
                              painter->viewport->hex_width);
    return true;
}

/* Whether something of that radius round the point may reach into the clip. */
static inline bool painter_sees(const Painter *painter, Point centre, double radius)
{
    return box_holds(box_grow(painter->clip, radius), centre);
}

/* Sets `centre` to the region's place on the screen. False if that is far from the clip. */
bool painter_locate(const Painter *painter, Coord at, Point *centre);

/* The clip, grown by so many screen points, as a box on the map. */
Box painter_map_box(const Painter *painter, double margin);

/* Draws a line round the region, or round the spot where it is too small for that. */
void painter_outline(const Painter *painter, Coord at, Colour colour);

/* Each adds a closed shape to the path. */
void path_hex(cairo_t *cr, Point centre, double width);
void path_circle(cairo_t *cr, Point centre, double radius);
void path_rounded_box(cairo_t *cr, Box box, double radius);

/* Adds the line along one side of a hex. */
void path_hex_side(cairo_t *cr, Point centre, double width, Direction side);

/* An arrowhead, `size` long, whose middle is at `centre`. */
void path_arrowhead(cairo_t *cr, Point centre, double angle, double size);

/* An arrowhead beyond each of these sides, `distance` from the centre. */
void path_side_arrows(cairo_t *cr, Point centre, DirectionSet sides, double distance, double size,
                      bool inwards);

/* Each draws the path in a colour over a rim that is `rim` wide, and clears it. */
void fill_with_rim(cairo_t *cr, Colour colour, Colour rim_colour, double rim);
void stroke_with_rim(cairo_t *cr, Colour colour, double width, Colour rim_colour, double rim);
