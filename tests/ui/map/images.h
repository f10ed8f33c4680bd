/* Draws scenes, and looks at the pixels. */
#pragma once

#include "ui/map/frames.h"

typedef cairo_surface_t Image;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Image, cairo_surface_destroy)

/* Takes the world over. */
Scene *scene_of(World *world);

Image *draw(const Scene *scene, const Viewport *viewport, int scale);

Colour pixel_at(Image *image, Point point);

/* The pixels of just that colour in a box, which must lie inside the image. */
int count_colour(Image *image, Box box, Colour colour);

/* Those that differ enough to be seen. */
int count_differences(Image *a, Image *b);
