/* Explains the terrains, markers, lines and shades that a scene can show. */
#pragma once

#include "ui/map/renderer.h"

typedef struct Legend Legend;

/* Laid out in as few even columns as fit into `max_height`. The scene must have a world. */
Legend *legend_new(Renderer *renderer, const Scene *scene, int max_height);
void legend_free(Legend *legend);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Legend, legend_free)

int legend_width(const Legend *legend);
int legend_height(const Legend *legend);

/* The titles of all entries, a line each. Free with g_free(). */
char *legend_to_text(const Legend *legend);

/* Draws it without a background, with its top left corner at `corner`. */
void legend_draw(const Legend *legend, const Painter *painter, Point corner);
