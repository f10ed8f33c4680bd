#include "ui/map/shading.h"

#include <math.h>

/* In weeks: knowledge of this age is as old as the map can show. */
#define ANCIENT 100.0

/* From 0 to 1; the first weeks count most. */
static double oldness(int32_t age)
{
    return sqrt(CLAMP(age / ANCIENT, 0, 1));
}

double shading_fade(int32_t age)
{
    return age > 0 ? 0.2 + 0.3 * oldness(age) : 0;
}

Tint shading_age(const Palette *palette, int32_t age)
{
    if (age <= 0)
        return (Tint){0, 0};
    double share = oldness(age);
    return (Tint){colour_mix(palette->recent.colour, palette->ancient.colour, share),
                  (1 - share) * palette->recent.strength + share * palette->ancient.strength};
}

int shading_reach(const Scene *scene, RegionId id)
{
    if (scene->traveller && coord_equal(scene->traveller->at, world_region(scene->world, id)->at))
        return 1;
    return MIN(scene->reach[id], REACH_SHADES);
}

unsigned shading_overlays(const Painter *painter, RegionId id)
{
    Traits traits = painter->chart->tiles[id].traits;
    unsigned overlays = 0;
    if (traits &
        (TRAIT_GUARDED | TRAIT_MONSTER | TRAIT_FOE | TRAIT_SERPENT | TRAIT_ERUPTS | TRAIT_WRECKS))
        overlays |= OVERLAY_DANGER;
    if (!(traits & TRAIT_UNLIT))
        overlays |= OVERLAY_LIGHTHOUSES;
    else if (traits & TRAIT_OPEN_SEA)
        overlays |= OVERLAY_STORMS;
    return overlays & painter->scene->overlays;
}

static Colour lay_overlays(const Painter *painter, Colour colour, unsigned overlays)
{
    const Palette *palette = painter->palette;
    /* Far out, the groups tell of dangers, and the spots would outshine the land. */
    double emphasis = painter->viewport->detail == DETAIL_WORLD ? 0.55 : 1;
    if (overlays & OVERLAY_STORMS)
        colour = colour_tint(colour, palette->stormy);
    if (overlays & OVERLAY_LIGHTHOUSES)
        colour = colour_tint(colour, palette->lit);
    if (overlays & OVERLAY_DANGER)
        colour =
            colour_mix(colour, palette->threatened.colour, emphasis * palette->threatened.strength);
    return colour;
}

Colour shading_of_region(const Painter *painter, RegionId id)
{
    const Scene *scene = painter->scene;
    const Palette *palette = painter->palette;
    const Region *region = world_region(scene->world, id);
    Traits traits = painter->chart->tiles[id].traits;
    int32_t age = scene->world->turn - region->turn;

    Colour colour = painter->terrains[painter->chart->tiles[id].terrain];
    /* Beside the shades of a reach, the shallows would read as one more week. */
    if (traits & TRAIT_SEA && !(traits & (TRAIT_OPEN_SEA | TRAIT_WRECKS)))
        colour = colour_mix(colour, palette->shallows.colour,
                            palette->shallows.strength * (scene->reach ? 0.2 : 1));
    /* Far out, the shape of the land matters more than its patchwork. */
    if (traits & TRAIT_LAND && painter->viewport->detail == DETAIL_WORLD)
        colour = colour_tint(colour, palette->far_land);
    if (scene->overlays & OVERLAY_AGE)
        colour = colour_tint(colour, shading_age(palette, age));
    else if (age > 0)
        colour = colour_mix(colour, palette->faded, shading_fade(age));

    if (scene->reach) {
        /* Land keeps more of its colour, which tells the terrain. */
        Tint tint = palette_reach(palette, scene)[shading_reach(scene, id)];
        colour = colour_mix(colour, tint.colour, tint.strength * (traits & TRAIT_SEA ? 1 : 0.6));
    }
    if (scene->overlays)
        colour = lay_overlays(painter, colour, shading_overlays(painter, id));

    const TraceEvent *event = scene->trace ? g_hash_table_lookup(scene->traced, &region->at) : NULL;
    if (event)
        colour = colour_tint(colour, event->closed ? palette->closed : palette->open);
    return colour;
}
