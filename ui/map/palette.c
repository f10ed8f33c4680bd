#include "ui/map/palette.h"

static const Palette light_palette = {
    .paper = 0xe6e3dc,
    .hatching = 0xd9d5cb,
    .ink = 0x26313b,
    .halo = 0xffffff,
    .land = {1, 1},
    .sea = {1, 1},
    .far_land = {0xb3c284, 0.4},
    .shallows = {0xe6fbfa, 0.36},
    .grid = {0x1d3b53, 0.11},
    .surf = {0xffffff, 0.3},
    .symbol = {0x16241c, 0.5},
    .symbol_light = {0xffffff, 0.5},
    .faded = 0xe4e2dc,
    .beach = 0xf7efd2,
    .coastline = 0x4d7d99,
    .road = 0xfff6dc,
    .road_edge = 0x8a6a3c,
    .wall = 0x3d3846,
    .fire = 0xe8520e,
    .ours = 0x1a4fa0,
    .allies = 0x1f8a5b,
    .strangers = 0x77767b,
    .danger = 0xc81e2b,
    .warning = 0xffc226,
    .lamp = 0xd98a00,
    .on_marker = 0xffffff,
    .routes =
        {
            [ROUTE_STYLE_STALE] = 0x7d8590,
            [ROUTE_STYLE_SAVED] = 0x3b6db8,
            [ROUTE_STYLE_ORDER] = 0x0a7f78,
            [ROUTE_STYLE_ATTENTION] = 0xd95f00,
            [ROUTE_STYLE_ALTERNATIVE] = 0x6a45d1,
            [ROUTE_STYLE_STANDING] = 0xd1127e,
            [ROUTE_STYLE_HOVER] = 0x3a3550,
            [ROUTE_STYLE_ACTIVE] = 0xd1127e,
        },
    .reach = {{0x7f8791, 0.42}, {0xf0ffff, 0.66}, {0xe6fcff, 0.42}, {0xe0f8ff, 0.2}, {0, 0}},
    .threats = {{0, 0}, {0xff6070, 0.6}, {0xff9cac, 0.6}, {0xffc8dc, 0.55}, {0xffe0f4, 0.36}},
    .reach_edge = 0xffffff,
    .threatened = {0xff6a6a, 0.45},
    .stormy = {0x4a3f8f, 0.34},
    .lit = {0xfffde8, 0.62},
    .recent = {0xf6dcec, 0.72},
    .ancient = {0x7d3a78, 0.8},
    .open = {0xffdf5e, 0.95},
    .closed = {0xc6b3f7, 0.9},
};

static const Palette dark_palette = {
    .paper = 0x1b1c20,
    .hatching = 0x24262b,
    .ink = 0xeef1f4,
    .halo = 0x10161d,
    .land = {0.5, 0.82},
    .sea = {0.2, 0.72},
    .far_land = {0x66784a, 0.45},
    .shallows = {0x3c93b4, 0.17},
    .grid = {0xcfe6ff, 0.06},
    .surf = {0x6fc3e0, 0.13},
    .symbol = {0xffffff, 0.45},
    .symbol_light = {0x000000, 0.1},
    .faded = 0x25272c,
    .beach = 0xa39a74,
    .coastline = 0x0b1d2b,
    .road = 0xb5a27a,
    .road_edge = 0x2b2316,
    .wall = 0xdeddda,
    .fire = 0xff7a33,
    .ours = 0x8cc0ff,
    .allies = 0x6fdba0,
    .strangers = 0xa9a8ad,
    .danger = 0xff6b66,
    .warning = 0xffcf4d,
    .lamp = 0xffd45e,
    .on_marker = 0x10161d,
    .routes =
        {
            [ROUTE_STYLE_STALE] = 0x8a929c,
            [ROUTE_STYLE_SAVED] = 0x7db2f2,
            [ROUTE_STYLE_ORDER] = 0x45d1c4,
            [ROUTE_STYLE_ATTENTION] = 0xffa348,
            [ROUTE_STYLE_ALTERNATIVE] = 0xb79cff,
            [ROUTE_STYLE_STANDING] = 0xff66b8,
            [ROUTE_STYLE_HOVER] = 0xf1ecff,
            [ROUTE_STYLE_ACTIVE] = 0xff66b8,
        },
    .reach = {{0x111215, 0.55}, {0x6cc4f5, 0.36}, {0x6cc4f5, 0.22}, {0x6cc4f5, 0.10}, {0, 0}},
    .threats = {{0, 0}, {0xe0303a, 0.62}, {0xe0303a, 0.44}, {0xe0303a, 0.3}, {0xe0303a, 0.17}},
    .reach_edge = 0x6ea6c7,
    .threatened = {0xe0303a, 0.42},
    .stormy = {0xb09cff, 0.24},
    .lit = {0xd6f0ff, 0.2},
    .recent = {0x4d3454, 0.72},
    .ancient = {0xe6a3dc, 0.78},
    .open = {0x9a7410, 0.85},
    .closed = {0x54429a, 0.85},
};

const Palette *palette_for(bool dark)
{
    return dark ? &dark_palette : &light_palette;
}

Colour palette_terrain(const Palette *palette, const Terrain *terrain)
{
    Tone tone = terrain->kind == TERRAIN_SEA ? palette->sea : palette->land;
    Colour given = terrain->colour;
    double grey = colour_grey(given);
    Colour toned = 0;
    for (int shift = 0; shift <= 16; shift += 8) {
        double channel = tone.brightness * grey + tone.vividness * ((given >> shift & 0xff) - grey);
        toned |= (Colour)CLAMP(channel + 0.5, 0, 0xff) << shift;
    }
    return toned;
}

void set_colour(cairo_t *cr, Colour colour, double opacity)
{
    cairo_set_source_rgba(cr, (colour >> 16 & 0xff) / 255.0, (colour >> 8 & 0xff) / 255.0,
                          (colour & 0xff) / 255.0, opacity);
}
