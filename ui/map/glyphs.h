/* The map's little pictures. */
#pragma once

#include "ui/map/palette.h"

typedef enum {
    GLYPH_NONE,
    /* Those that a rule set can give to a terrain. */
    GLYPH_GRASS,
    GLYPH_TREES,
    GLYPH_REEDS,
    GLYPH_DUNES,
    GLYPH_HILLS,
    GLYPH_MOUNTAIN,
    GLYPH_VOLCANO,
    GLYPH_ERUPTION,
    GLYPH_ICE,
    GLYPH_WHIRL,
    GLYPH_FLAMES,
    GLYPH_FOG,
    GLYPH_WALL,

    GLYPH_QUESTION,
    GLYPH_SHIP,
    GLYPH_PERSON,
    GLYPH_ANCHOR,
    GLYPH_BARRED_ANCHOR,
    GLYPH_LIGHTHOUSE,
    GLYPH_SERPENT,
    GLYPH_SKULL,
    GLYPH_SHIELD,
    GLYPH_EXCLAMATION,
    GLYPH_LIGHTNING,
    GLYPH_PAUSE,
    GLYPH_DOT,
    GLYPH_BAR,
    GLYPH_STAR,
    GLYPH_SIGNPOST,
    GLYPH_LOADING,
    GLYPH_UNLOADING,
    N_GLYPHS,
} Glyph;

typedef struct {
    Colour main;
    Colour light;  /* of the lit faces, and of holes */
    Colour accent; /* of fire */
} GlyphColours;

/* A question mark for a terrain that the rules lack. */
Glyph glyph_of_terrain(const Terrain *terrain);

/* Draws it into a square of that size about 0,0. */
void glyph_draw(cairo_t *cr, Glyph glyph, double size, GlyphColours colours);
