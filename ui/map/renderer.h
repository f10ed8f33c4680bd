/* Draws a scene, to the screen and to pictures alike. A renderer only keeps what makes the next
 * drawing faster. Use it on the thread that made it. */
#pragma once

#include "ui/map/painter.h"

typedef struct Renderer Renderer;

Renderer *renderer_new(void);
void renderer_free(Renderer *renderer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Renderer, renderer_free)

/* A painter for the clip of `cr`, valid until the next is asked for. The scene must have a world.
 * If `cr` draws to an image, its scale must be the image's device scale and nothing else.
 * A legend needs no `viewport`. */
Painter renderer_begin(Renderer *renderer, cairo_t *cr, const Scene *scene,
                       const Viewport *viewport);

/* All that depends only on the zoom and on the scene's revision. */
void renderer_draw_backdrop(Renderer *renderer, const Painter *painter);

/* The rest. */
void renderer_draw_foreground(Renderer *renderer, const Painter *painter);
