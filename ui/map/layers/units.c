/* Markers for the ships, units, buildings and dangers of each region. What moves or needs
 * attention gets a badge in the middle; who merely lives there, a faint mark at the rim. */
#include "ui/map/layers/layers.h"
#include "ui/map/markers.h"
#include "ui/map/overview.h"

#define FAINT_OPACITY 0.7

enum {
    MARKERS_MAX = 6,
    /* In weeks. Older sightings of others are no longer shown. */
    SIGHTING_AGE_MAX = 30,
};

typedef struct {
    struct {
        Marker marker;
        double opacity;
    } items[MARKERS_MAX];
    int count;
} Markers;

typedef struct {
    Markers badges, faint;
} Lineup;

static void add(Lineup *lineup, Marker marker, int32_t age)
{
    Markers *markers = marker_is_faint(marker) ? &lineup->faint : &lineup->badges;
    if (markers->count == MARKERS_MAX || age > SIGHTING_AGE_MAX)
        return;
    markers->items[markers->count].marker = marker;
    markers->items[markers->count++].opacity =
        age > SIGHTING_WEEKS ? MARKER_OPACITY_OLD : 1 - 0.1 * MAX(age, 0);
}

/* The most important first. */
static Lineup line_up(const Painter *painter, RegionId id)
{
    static const Marker threats[] = {[THREAT_GUARD] = MARKER_GUARD,
                                     [THREAT_FOE] = MARKER_FOE,
                                     [THREAT_MONSTER] = MARKER_MONSTER,
                                     [THREAT_SERPENT] = MARKER_SERPENT};
    const Scene *scene = painter->scene;
    const Region *region = world_region(scene->world, id);
    Traits traits = painter->chart->tiles[id].traits;
    bool empty = !world_units_in(scene->world, region).count && !region->buildings.count &&
                 !(traits & (TRAIT_AVOIDED | TRAIT_HARBOUR));
    Lineup lineup = {0};
    if (empty || scene->overlays & OVERLAY_NO_BADGES ||
        g_hash_table_contains(scene->traced, &region->at))
        return lineup;
    if (painter->viewport->detail < DETAIL_REGIONS) {
        if (traits & TRAIT_HARBOUR && painter->viewport->detail == DETAIL_ISLANDS)
            add(&lineup, MARKER_HARBOUR, 0);
        return lineup;
    }

    Presence presence = overview_presence(scene->overview, id);
    if (presence.our_ships)
        add(&lineup, MARKER_OUR_SHIP, 0);
    if (presence.our_units)
        add(&lineup, MARKER_OUR_UNIT, 0);
    if (presence.threat != THREAT_NONE)
        add(&lineup, threats[presence.threat], presence.threat_age);
    if (presence.harbour || traits & TRAIT_HARBOUR)
        add(&lineup, traits & TRAIT_HARBOUR ? MARKER_HARBOUR : MARKER_CLOSED_HARBOUR, 0);
    if (traits & TRAIT_AVOIDED)
        add(&lineup, MARKER_AVOIDED, 0);
    if (presence.lighthouse)
        add(&lineup, MARKER_LIGHTHOUSE, 0);
    if (presence.allied_ships || presence.allied_units)
        add(&lineup, presence.allied_ships ? MARKER_ALLIED_SHIP : MARKER_ALLIED_UNIT,
            presence.others_age);
    if (presence.strange_ships || (presence.strange_units && presence.threat == THREAT_NONE))
        add(&lineup, presence.strange_ships ? MARKER_STRANGE_SHIP : MARKER_STRANGE_UNIT,
            presence.others_age);
    return lineup;
}

double units_marker_size(const Viewport *viewport)
{
    if (viewport->detail < DETAIL_REGIONS)
        return CLAMP(0.5 * viewport->hex_width + 5, 11, 15);
    return MIN(0.19 * viewport->hex_width + 11, 42);
}

bool units_cover_middle(const Painter *painter, RegionId region)
{
    return line_up(painter, region).badges.count > 0;
}

/* Side by side, or overlapping where the region is too narrow. */
static void put_side_by_side(const Painter *painter, const Markers *badges, int first, int count,
                             Point centre, double size)
{
    double room = 0.98 * painter->viewport->hex_width - size;
    double pitch = count > 1 ? MIN(size + 1, room / (count - 1)) : 0;
    for (int i = count - 1; i >= 0; i--)
        marker_put(painter, badges->items[first + i].marker,
                   (Point){centre.x + (i - (count - 1) / 2.0) * pitch, centre.y}, size,
                   badges->items[first + i].opacity);
}

static void put_badges(const Painter *painter, const Markers *badges, Point centre)
{
    const Viewport *viewport = painter->viewport;
    int count = badges->count;
    double size = units_marker_size(viewport);
    if (count > 1)
        size = CLAMP(viewport->hex_width / count, 0.82 * size, size);
    if (count <= 2 || viewport->detail == DETAIL_NAMES) {
        put_side_by_side(painter, badges, 0, count, centre, size);
        return;
    }
    int upper = (count + 1) / 2;
    put_side_by_side(painter, badges, upper, count - upper,
                     (Point){centre.x, centre.y + 0.5 * size}, size);
    put_side_by_side(painter, badges, 0, upper, (Point){centre.x, centre.y - 0.38 * size}, size);
}

/* Down the north-eastern side, from the top. */
static void put_faint_marks(const Painter *painter, const Markers *faint, Point centre)
{
    double width = painter->viewport->hex_width;
    double size = CLAMP(0.17 * width, 6, 20);
    Point at = point_move(centre, hex_corner(DIRECTION_NE), width - 1.5 * size);
    Point along = point_move(hex_corner(DIRECTION_NW), hex_corner(DIRECTION_NE), -1);
    for (int i = faint->count - 1; i >= 0; i--)
        marker_put(painter, faint->items[i].marker,
                   point_move(at, along, 0.95 * i * size / HEX_RADIUS), size,
                   FAINT_OPACITY * faint->items[i].opacity);
}

void units_put(const Painter *painter, RegionId region)
{
    Lineup lineup = line_up(painter, region);
    if (lineup.badges.count + lineup.faint.count == 0)
        return;
    Point centre =
        viewport_place(painter->viewport, world_region(painter->scene->world, region)->at);
    put_faint_marks(painter, &lineup.faint, centre);
    put_badges(painter, &lineup.badges, centre);
}

void units_claim_room(const Painter *painter, Labels *labels)
{
    Detail detail = painter->viewport->detail;
    if (detail != DETAIL_ISLANDS && detail != DETAIL_REGIONS)
        return;
    double size = units_marker_size(painter->viewport);
    for (RegionWalk walk = painter_walk(painter); region_walk_next(&walk);)
        if (world_units_in(painter->scene->world, walk.region).count +
                walk.region->buildings.count &&
            units_cover_middle(painter, walk.id))
            labels_claim(labels, box_around(walk.centre, size, size));
}

void layer_units(const Painter *painter)
{
    if (painter->viewport->detail == DETAIL_WORLD)
        return;
    for (RegionWalk walk = painter_walk(painter); region_walk_next(&walk);)
        units_put(painter, walk.id);
}
