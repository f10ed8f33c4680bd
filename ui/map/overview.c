#include "ui/map/overview.h"

#include "engine/world/chart.h"

#include <math.h>

/* In hex widths: about what a first view shows. */
#define HOME_SQUARE 16.0
/* In hex widths: the least that a minimap takes in, and how many views wide it is at least. */
#define SURROUNDINGS_MIN 80.0
#define SURROUNDINGS_VIEWS 3

static void note_presence(Overview *overview, RegionId id)
{
    const Region *region = world_region(overview->world, id);
    Presence presence = presence_in(overview->world, region);
    g_hash_table_insert(overview->presences, GINT_TO_POINTER(id),
                        g_memdup2(&presence, sizeof presence));
    const int counts[N_POST_KINDS] = {presence.our_ships, presence.our_units,
                                      presence_is_dangerous(&presence)};
    for (PostKind kind = 0; kind < N_POST_KINDS; kind++) {
        Post post = {hex_centre(region->at), region->at.plane, kind, counts[kind]};
        if (post.count > 0)
            g_array_append_val(overview->posts, post);
    }
}

static void note_island(Overview *overview, const Region *region)
{
    Island *island = &g_array_index(overview->islands, Island, region->island);
    if (island->regions == 0) {
        island->plane = region->at.plane;
        island->south_cape = hex_centre(region->at);
    }
    if (island->plane != region->at.plane)
        return;
    island->north_cape = hex_centre(region->at);
    Point off_centre = point_move(hex_centre(region->at), island->centre, -1);
    island->centre = point_move(island->centre, off_centre, 1.0 / ++island->regions);
}

static bool has_room_for_name(const World *world, Point place, int32_t plane)
{
    for (int i = -1; i <= 2; i++) {
        RegionId id = world_find_region(world, hex_at((Point){place.x + i - 0.5, place.y}, plane));
        if (id != REGION_NONE && world_region(world, id)->terrain->kind == TERRAIN_LAND)
            return false;
    }
    return true;
}

static void find_offshore(const World *world, Island *island)
{
    Point south = {island->south_cape.x, island->south_cape.y + HEX_ROW_HEIGHT};
    Point north = {island->north_cape.x, island->north_cape.y - HEX_ROW_HEIGHT};
    if (has_room_for_name(world, south, island->plane))
        island->offshore[island->n_offshore++] = south;
    if (has_room_for_name(world, north, island->plane))
        island->offshore[island->n_offshore++] = north;
}

static int compare_islands(gconstpointer a, gconstpointer b)
{
    return ((const Island *)b)->regions - ((const Island *)a)->regions;
}

static void list_terrains(Overview *overview, TerrainSet present)
{
    const GPtrArray *known = overview->world->rules->terrains;
    for (guint i = 1; i <= known->len; i++) {
        guint index = i % known->len; /* the unknown one last */
        if (present & (1U << index))
            g_ptr_array_add(overview->terrains, g_ptr_array_index(known, index));
    }
}

Overview *overview_new(World *world)
{
    Overview *overview = g_atomic_rc_box_new(Overview);
    *overview = (Overview){world_ref(world), g_array_new(FALSE, FALSE, sizeof(Island)),
                           g_array_new(FALSE, FALSE, sizeof(Post)), g_ptr_array_new(),
                           g_hash_table_new_full(NULL, NULL, NULL, g_free)};
    for (guint i = 0; i < world->islands->len; i++) {
        Island island = {.name = g_ptr_array_index(world->islands, i)};
        g_array_append_val(overview->islands, island);
    }

    TerrainSet present = 0;
    for (RegionId id = 0; id < (RegionId)world->regions->len; id++) {
        const Region *region = world_region(world, id);
        present |= 1U << region->terrain->index;
        if (region->island != UNREPORTED)
            note_island(overview, region);
        if (world_units_in(world, region).count || region->buildings.count)
            note_presence(overview, id);
    }
    for (guint i = 0; i < overview->islands->len; i++)
        find_offshore(world, &g_array_index(overview->islands, Island, i));
    g_array_sort(overview->islands, compare_islands);
    list_terrains(overview, present);
    world_chart(world); /* or the first frame would wait for it */
    return overview;
}

static void overview_clear(gpointer data)
{
    Overview *overview = data;
    g_array_unref(overview->islands);
    g_array_unref(overview->posts);
    g_ptr_array_unref(overview->terrains);
    g_hash_table_unref(overview->presences);
    world_unref(overview->world);
}

Overview *overview_ref(Overview *overview)
{
    return g_atomic_rc_box_acquire(overview);
}

void overview_unref(Overview *overview)
{
    g_atomic_rc_box_release_full(overview, overview_clear);
}

static void post_add(Post *group, const Post *post)
{
    group->count += post->count;
    group->centre = point_move(group->centre, point_move(post->centre, group->centre, -1),
                               (double)post->count / group->count);
}

/* Puts each group where its most central post is, so that no marker points at empty sea. */
static void move_to_members(GArray *groups, const GArray *posts, const guint *group_of,
                            int32_t plane)
{
    g_autofree const Post **central = g_new0(const Post *, groups->len);
    for (guint i = 0; i < posts->len; i++) {
        const Post *post = &g_array_index(posts, Post, i);
        if (post->plane != plane)
            continue;
        const Post **best = &central[group_of[i]];
        Point middle = g_array_index(groups, Post, group_of[i]).centre;
        if (!*best ||
            point_distance(post->centre, middle) < point_distance((*best)->centre, middle))
            *best = post;
    }
    for (guint i = 0; i < groups->len; i++)
        if (central[i])
            g_array_index(groups, Post, i).centre = central[i]->centre;
}

GArray *overview_group_posts(const Overview *overview, int32_t plane, double square)
{
    const GArray *posts = overview->posts;
    GArray *groups = g_array_new(FALSE, FALSE, sizeof(Post));
    g_autofree Coord *squares = g_new(Coord, posts->len);
    g_autofree guint *group_of = g_new0(guint, posts->len);
    g_autoptr(GHashTable) groups_by_square = g_hash_table_new(coord_key_hash, coord_key_equal);
    for (guint i = 0; i < posts->len; i++) {
        const Post *post = &g_array_index(posts, Post, i);
        if (post->plane != plane)
            continue;
        /* The third number keeps the kinds apart. */
        squares[i] = (Coord){(int32_t)floor(post->centre.x / square + 0.5),
                             (int32_t)floor(post->centre.y / square + 0.5), (int32_t)post->kind};
        const guint *known = g_hash_table_lookup(groups_by_square, &squares[i]);
        group_of[i] = known ? *known : groups->len;
        if (known) {
            post_add(&g_array_index(groups, Post, *known), post);
        } else {
            g_hash_table_insert(groups_by_square, &squares[i], &group_of[i]);
            g_array_append_vals(groups, post, 1);
        }
    }
    move_to_members(groups, posts, group_of, plane);
    return groups;
}

Presence overview_presence(const Overview *overview, RegionId region)
{
    const Presence *presence = g_hash_table_lookup(overview->presences, GINT_TO_POINTER(region));
    return presence ? *presence : (Presence){0};
}

bool overview_has_plane(const Overview *overview, int32_t plane)
{
    return world_plane_start(overview->world, plane) < world_plane_end(overview->world, plane);
}

Box overview_bounds(const Overview *overview, int32_t plane)
{
    const World *world = overview->world;
    Box bounds = BOX_EMPTY;
    RegionId first = world_plane_start(world, plane);
    RegionId end = world_plane_end(world, plane);
    if (first == end)
        box_include(&bounds, (Point){0, 0});
    while (first < end) {
        Coord west = world_region(world, first)->at;
        first = world_lower_bound(world, (Coord){G_MAXINT32, west.y, plane});
        box_include(&bounds, hex_centre(west));
        box_include(&bounds, hex_centre(world_region(world, first - 1)->at));
    }
    return box_grow(bounds, 1);
}

Box overview_surroundings(const Overview *overview, const Viewport *viewport)
{
    const World *world = overview->world;
    double views = SURROUNDINGS_VIEWS * viewport->width / viewport->hex_width;
    double span = SURROUNDINGS_MIN * exp2(ceil(log2(MAX(views / SURROUNDINGS_MIN, 1))));
    double grid = span / 4;
    Point centre = {grid * round(viewport->centre.x / grid),
                    grid * round(viewport->centre.y / grid)};
    Box around = box_around(centre, span, span);

    Box known = BOX_EMPTY;
    RegionId end = world_plane_end(world, viewport->plane);
    for (RegionId row = world_plane_start(world, viewport->plane); row < end;) {
        Coord first = world_region(world, row)->at;
        row = world_lower_bound(world, (Coord){G_MAXINT32, first.y, first.plane});
        double y = hex_centre(first).y;
        if (y < around.top || y > around.bottom)
            continue;
        RegionId west = world_lower_bound(world, hex_at((Point){around.left, y}, first.plane));
        RegionId east = world_lower_bound(world, hex_at((Point){around.right, y}, first.plane));
        if (west < east) {
            box_include(&known, hex_centre(world_region(world, west)->at));
            box_include(&known, hex_centre(world_region(world, east - 1)->at));
        }
    }
    return known.left <= known.right ? box_grow(known, 1)
                                     : overview_bounds(overview, viewport->plane);
}

int32_t overview_main_plane(const Overview *overview)
{
    const World *world = overview->world;
    if (world->regions->len == 0 || overview_has_plane(overview, 0))
        return 0;
    return world_region(world, 0)->at.plane;
}

bool overview_find_home(const Overview *overview, Coord *home)
{
    int32_t plane = overview_main_plane(overview);
    g_autoptr(GArray) groups = overview_group_posts(overview, plane, HOME_SQUARE);
    int most = 0;
    for (guint i = 0; i < groups->len; i++) {
        const Post *group = &g_array_index(groups, Post, i);
        if (group->kind != POST_DANGERS && group->count > most) {
            most = group->count;
            *home = hex_at(group->centre, plane);
        }
    }
    return most > 0;
}
