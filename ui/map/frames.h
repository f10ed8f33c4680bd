/* Makes the images for a moving view. While the map is only panned, it shifts the backdrop of the
 * frame before and draws just the strips that have come into view. */
#pragma once

#include "ui/map/renderer.h"

typedef struct Frames Frames;

Frames *frames_new(void);
void frames_free(Frames *frames);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Frames, frames_free)

/* An opaque image with `scale` pixels for each screen point. It stays as it is for as long as the
 * caller holds this reference to it. The scene must have a world, and the viewport an area. */
cairo_surface_t *frames_draw(Frames *frames, const Scene *scene, const Viewport *viewport,
                             int scale);
