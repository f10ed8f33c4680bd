#include "engine/world/supposition.h"

#include "engine/world/chart.h"
#include "engine/world/derive.h"

#include <glib/gi18n.h>

DirectionSet supposition_new_roads(const World *world, RegionId region)
{
    const Chart *chart = world_chart(world);
    const Tile *tile = &chart->tiles[region];
    DirectionSet edges = 0;
    for (Direction direction = 0; direction < DIRECTION_NONE; direction++) {
        RegionId next = chart->neighbours[region][direction];
        if (next != REGION_NONE && tile->traits & chart->tiles[next].traits & TRAIT_LAND)
            edges |= direction_bit(direction);
    }
    return edges & (DirectionSet) ~((tile->roads & ~tile->magic_roads) | tile->walls);
}

static bool may_have_coast(const Chart *chart, RegionId region)
{
    for (Direction direction = 0; direction < DIRECTION_NONE; direction++) {
        RegionId next = chart->neighbours[region][direction];
        if (next == REGION_NONE || chart->tiles[next].traits & TRAIT_SEA)
            return true;
    }
    return false;
}

const char *supposition_obstacle(const World *world, Supposition supposition)
{
    const Chart *chart = world_chart(world);
    Traits traits = chart->tiles[supposition.region].traits;
    if (!(traits & TRAIT_LAND))
        return _("Only land can be built on.");
    if (supposition.kind == SUPPOSE_ROADS)
        return supposition_new_roads(world, supposition.region)
                   ? NULL
                   : _("No land beside it lacks a road from here.");
    if (traits & TRAIT_HARBOUR)
        return _("It has a harbour that we can use.");
    return may_have_coast(chart, supposition.region) ? NULL : _("It has no coast.");
}

static void build_roads(Chart *chart, RegionId region, DirectionSet edges)
{
    chart->tiles[region].roads |= edges;
    chart->tiles[region].magic_roads &= (DirectionSet)~edges;
}

static void build(Chart *chart, const World *world, Supposition supposition)
{
    RegionId region = supposition.region;
    if (supposition.kind == SUPPOSE_HARBOUR) {
        tile_set_harbour(&chart->tiles[region], true);
        return;
    }
    DirectionSet edges = supposition_new_roads(world, region);
    build_roads(chart, region, edges);
    for (Direction direction = 0; direction < DIRECTION_NONE; direction++)
        if (edges & direction_bit(direction))
            build_roads(chart, chart->neighbours[region][direction],
                        direction_bit(direction_opposite(direction)));
}

World *world_suppose(World *world, const GArray *suppositions)
{
    g_autoptr(GArray) peopled = g_array_new(FALSE, FALSE, sizeof(RegionId));
    for (guint i = 0; i < world->units->len; i++)
        g_array_append_vals(peopled, &world_unit_at(world, i)->region, 1);
    for (guint i = 0; i < world->ships->len; i++)
        g_array_append_vals(peopled, &world_ship_at(world, i)->region, 1);
    World *supposed = world_excerpt(world, peopled, NULL, NULL);
    Chart *chart = world_fork_chart(supposed);
    for (guint i = 0; i < suppositions->len; i++)
        build(chart, world, g_array_index(suppositions, Supposition, i));
    return supposed;
}
