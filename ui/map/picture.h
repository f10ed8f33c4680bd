/* The map as a PNG or SVG file, with its legend. */
#pragma once

#include "ui/map/scene.h"
#include "ui/map/viewport.h"

enum {
    PICTURE_SIDE_MAX = 16000, /* pixels */
};

/* The regions of a plane, and the routes that lead beyond them. */
Box picture_bounds(const Scene *scene, int32_t plane);

/* A view of all that, as large as suits its size. */
Viewport picture_whole_map(const Scene *scene, int32_t plane);

/* Writes the view atomically, in the format that the name ends in, with `scale` pixels of a PNG
 * for each logical pixel. Any thread may call this with a scene that no other is using. */
bool picture_save(const Scene *scene, const Viewport *viewport, double scale, const char *path,
                  GError **error);
