/* The map's colours in the light and the dark style. Those of terrains come from the rule set. */
#pragma once

#include "ui/map/scene.h"

#include <cairo.h>

typedef uint32_t Colour; /* 0xRRGGBB */

typedef struct {
    Colour colour;
    double strength; /* 0 to 1 */
} Tint;

/* What a style does to a terrain's colour; 1 leaves it as it is. */
typedef struct {
    double brightness, vividness;
} Tone;

typedef struct {
    Colour paper, hatching; /* where no report shows anything */
    Colour ink, halo;       /* text, and the rim that keeps it legible */
    Tone land, sea;
    Tint far_land, shallows, surf, grid;
    Tint symbol, symbol_light; /* from the colour of the terrain */
    Colour faded;
    Colour beach, coastline, road, road_edge, wall, fire;

    Colour ours, allies, strangers, danger, warning, lamp;
    Colour on_marker;
    Colour routes[N_ROUTE_STYLES];

    Tint reach[REACH_SHADES + 1]; /* by week; the first is for what is out of reach */
    Tint threats[REACH_SHADES + 1];
    Colour reach_edge;
    Tint threatened, stormy, lit;
    Tint recent, ancient;
    Tint open, closed; /* in a search */
} Palette;

const Palette *palette_for(bool dark);

/* The REACH_SHADES + 1 tints for the scene's reach. */
static inline const Tint *palette_reach(const Palette *palette, const Scene *scene)
{
    return scene->reach_threatens ? palette->threats : palette->reach;
}

/* `share` is in 256ths of `b`. */
static inline Colour colour_blend(Colour a, Colour b, uint32_t share)
{
    uint32_t red_blue = (a & 0xff00ff) * (256 - share) + (b & 0xff00ff) * share;
    uint32_t green = (a & 0x00ff00) * (256 - share) + (b & 0x00ff00) * share;
    return ((red_blue & 0xff00ff00) | (green & 0x00ff0000)) >> 8;
}

static inline Colour colour_mix(Colour a, Colour b, double share)
{
    return colour_blend(a, b, (uint32_t)(share * 256));
}

static inline Colour colour_tint(Colour colour, Tint tint)
{
    return colour_mix(colour, tint.colour, tint.strength);
}

/* How bright it looks, from 0 to 255. */
static inline double colour_grey(Colour colour)
{
    return 0.3 * (colour >> 16 & 0xff) + 0.59 * (colour >> 8 & 0xff) + 0.11 * (colour & 0xff);
}

Colour palette_terrain(const Palette *palette, const Terrain *terrain);

void set_colour(cairo_t *cr, Colour colour, double opacity);
