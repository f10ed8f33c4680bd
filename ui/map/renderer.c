#include "ui/map/renderer.h"

#include "ui/map/layers/layers.h"
#include "ui/map/overview.h"
#include "ui/map/stamp.h"
#include "ui/map/text.h"

#include <math.h>

/* In screen points: the squares in which markers are grouped. The largest is more than twice the
 * smallest, so that groups do not flicker between two sizes. */
#define GROUP_SQUARE_MIN 110.0
#define GROUP_SQUARE_MAX 250.0

struct Renderer {
    StampCache *stamps;
    TextCache *texts;

    GPtrArray *tracks;
    guint tracks_revision;

    GArray *groups;
    Overview *grouped_overview;
    int32_t grouped_plane;
    double group_square; /* in hex widths */
};

Renderer *renderer_new(void)
{
    Renderer *renderer = g_new0(Renderer, 1);
    renderer->stamps = stamp_cache_new();
    renderer->texts = text_cache_new();
    return renderer;
}

static void forget_groups(Renderer *renderer)
{
    g_clear_pointer(&renderer->groups, g_array_unref);
    g_clear_pointer(&renderer->grouped_overview, overview_unref);
}

void renderer_free(Renderer *renderer)
{
    stamp_cache_free(renderer->stamps);
    text_cache_free(renderer->texts);
    g_clear_pointer(&renderer->tracks, g_ptr_array_unref);
    forget_groups(renderer);
    g_free(renderer);
}

Painter renderer_begin(Renderer *renderer, cairo_t *cr, const Scene *scene,
                       const Viewport *viewport)
{
    text_cache_trim(renderer->texts);
    if (renderer->grouped_overview != scene->overview)
        forget_groups(renderer);

    cairo_surface_t *target = cairo_get_target(cr);
    Painter painter = {
        .cr = cr,
        .scene = scene,
        .viewport = viewport,
        .palette = palette_for(scene->dark),
        .chart = world_chart(scene->world),
        .vector = cairo_surface_get_type(target) != CAIRO_SURFACE_TYPE_IMAGE,
        .stamps = renderer->stamps,
        .texts = renderer->texts,
    };
    const GPtrArray *terrains = scene->world->rules->terrains;
    for (guint i = 0; i < terrains->len; i++)
        painter.terrains[i] = palette_terrain(painter.palette, g_ptr_array_index(terrains, i));
    Box *clip = &painter.clip;
    cairo_clip_extents(cr, &clip->left, &clip->top, &clip->right, &clip->bottom);
    cairo_surface_get_device_scale(target, &painter.scale, &painter.scale);
    return painter;
}

void renderer_draw_backdrop(Renderer *renderer, const Painter *painter)
{
    if (renderer->tracks_revision != painter->scene->routes_revision) {
        g_clear_pointer(&renderer->tracks, g_ptr_array_unref);
        renderer->tracks = tracks_lay_out(painter->scene);
        renderer->tracks_revision = painter->scene->routes_revision;
    }
    cairo_save(painter->cr);
    layer_terrain(painter);
    layer_outlines(painter);
    layer_coasts(painter);
    layer_borders(painter);
    layer_symbols(painter);
    layer_routes(painter, (Track **)renderer->tracks->pdata, renderer->tracks->len);
    layer_trace(painter);
    layer_units(painter);
    cairo_restore(painter->cr);
}

static const GArray *groups_for(Renderer *renderer, const Painter *painter)
{
    const Viewport *viewport = painter->viewport;
    double square = renderer->group_square * viewport->hex_width;
    if (!renderer->groups || renderer->grouped_plane != viewport->plane ||
        square < GROUP_SQUARE_MIN || square > GROUP_SQUARE_MAX) {
        forget_groups(renderer);
        renderer->grouped_overview = overview_ref(painter->scene->overview);
        renderer->grouped_plane = viewport->plane;
        renderer->group_square = exp2(ceil(log2(1.07 * GROUP_SQUARE_MIN / viewport->hex_width)));
        renderer->groups =
            overview_group_posts(painter->scene->overview, viewport->plane, renderer->group_square);
    }
    return renderer->groups;
}

/* It changes with each move of the pointer, and so cannot be part of the backdrop. */
static void draw_hover_route(const Painter *painter, Route *route)
{
    g_autoptr(Track) track = track_new(route, ROUTE_STYLE_HOVER);
    layer_routes(painter, &track, 1);
    RegionId start = world_find_region(painter->scene->world, route->start);
    if (start != REGION_NONE && route->start.plane == painter->viewport->plane)
        units_put(painter, start);
}

void renderer_draw_foreground(Renderer *renderer, const Painter *painter)
{
    const Viewport *viewport = painter->viewport;
    const GPtrArray *hovered = painter->scene->routes[ROUTE_STYLE_HOVER];
    cairo_save(painter->cr);
    for (guint i = 0; i < hovered->len; i++)
        draw_hover_route(painter, g_ptr_array_index(hovered, i));

    /* The most important first, since the first to come gets the room. */
    g_autoptr(Labels) labels = labels_new(viewport->width, viewport->height);
    layer_traveller(painter, labels);
    layer_request(painter, labels);
    layer_fleet(painter, labels);
    layer_meetings(painter, labels);
    for (int style = N_ROUTE_STYLES - 1; style >= 0; style--)
        layer_weeks(painter, labels, (RouteStyle)style);
    layer_marks(painter, labels);
    units_claim_room(painter, labels);
    routes_claim_room(painter, labels);
    if (viewport->detail < DETAIL_REGIONS && !painter->scene->trace &&
        !(painter->scene->overlays & OVERLAY_NO_BADGES))
        layer_groups(painter, labels, groups_for(renderer, painter));
    layer_names(painter, labels);
    cairo_restore(painter->cr);
}
