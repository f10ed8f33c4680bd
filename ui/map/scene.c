#include "ui/map/scene.h"

#include "engine/plans/status.h"
#include "ui/map/overview.h"

#include <string.h>

static guint next_revision(void)
{
    static gint last;
    return (guint)g_atomic_int_add(&last, 1) + 1;
}

Scene *scene_new(void)
{
    Scene *scene = g_new0(Scene, 1);
    for (int style = 0; style < N_ROUTE_STYLES; style++)
        scene->routes[style] = g_ptr_array_new_with_free_func((GDestroyNotify)route_unref);
    scene->saved_transports = g_ptr_array_new_with_free_func((GDestroyNotify)transport_unref);
    scene->selection = g_array_new(FALSE, FALSE, sizeof(Coord));
    scene->traced = g_hash_table_new(coord_key_hash, coord_key_equal);
    scene->week = WEEK_NONE;
    scene->revision = scene->routes_revision = next_revision();
    return scene;
}

Scene *scene_copy_bare(const Scene *scene)
{
    Scene *copy = scene_new();
    scene_set_overview(copy, scene->overview);
    scene_set_dark(copy, scene->dark);
    return copy;
}

Scene *scene_copy(const Scene *scene)
{
    Scene *copy = scene_copy_bare(scene);
    scene_set_overlays(copy, scene->overlays);
    for (RouteStyle style = 0; style < N_ROUTE_STYLES; style++)
        scene_set_routes(copy, style, scene->routes[style]);
    for (guint i = 0; i < scene->saved_transports->len; i++)
        g_ptr_array_add(copy->saved_transports, transport_ref(scene->saved_transports->pdata[i]));
    scene_set_transport(copy, scene->transport);
    scene_set_traveller(copy, scene->traveller);
    scene_set_request(copy, scene->request, scene->has_target);
    scene_set_selection(copy, scene->selection);
    scene_set_reach(copy, scene->reach);
    copy->reach_threatens = scene->reach_threatens;
    scene_set_week(copy, scene->week);
    scene_set_trace(copy, scene->trace, scene->trace_length);
    return copy;
}

void scene_free(Scene *scene)
{
    scene_set_world(scene, NULL);
    scene_set_request(scene, NULL, false);
    for (int style = 0; style < N_ROUTE_STYLES; style++)
        g_ptr_array_unref(scene->routes[style]);
    scene_set_transport(scene, NULL);
    g_ptr_array_unref(scene->saved_transports);
    g_array_unref(scene->selection);
    g_hash_table_unref(scene->traced);
    g_free(scene);
}

void scene_set_world(Scene *scene, World *world)
{
    g_autoptr(Overview) overview = world ? overview_new(world) : NULL;
    scene_set_overview(scene, overview);
}

void scene_set_overview(Scene *scene, Overview *overview)
{
    Overview *kept = overview ? overview_ref(overview) : NULL;
    scene_set_reach(scene, NULL);
    scene_set_traveller(scene, NULL);
    scene_set_trace(scene, NULL, 0);
    g_clear_pointer(&scene->overview, overview_unref);
    scene->overview = kept;
    scene->world = kept ? kept->world : NULL;
    scene->revision = next_revision();
}

void scene_set_dark(Scene *scene, bool dark)
{
    if (scene->dark != dark)
        scene->revision = next_revision();
    scene->dark = dark;
}

void scene_set_overlays(Scene *scene, unsigned overlays)
{
    if (scene->overlays != overlays)
        scene->revision = scene->routes_revision = next_revision();
    scene->overlays = overlays;
}

bool scene_shows_style(const Scene *scene, RouteStyle style)
{
    return route_style_is_strong(style) || !(scene->overlays & OVERLAY_NO_OTHER_PLANS);
}

bool scene_has_focus(const Scene *scene)
{
    return scene->routes[ROUTE_STYLE_ACTIVE]->len > 0 ||
           scene->routes[ROUTE_STYLE_STANDING]->len > 0 || scene->reach;
}

static void replace_routes(Scene *scene, RouteStyle style, gpointer *routes, guint count)
{
    GPtrArray *old = scene->routes[style];
    if (old->len == count &&
        (count == 0 || memcmp(old->pdata, routes, count * sizeof(gpointer)) == 0))
        return;
    scene->routes[style] = g_ptr_array_new_full(count, (GDestroyNotify)route_unref);
    for (guint i = 0; i < count; i++)
        if (routes[i])
            g_ptr_array_add(scene->routes[style], route_ref(routes[i]));
    g_ptr_array_unref(old);
    if (style != ROUTE_STYLE_HOVER)
        scene->revision = scene->routes_revision = next_revision();
}

void scene_set_routes(Scene *scene, RouteStyle style, const GPtrArray *routes)
{
    replace_routes(scene, style, routes ? routes->pdata : NULL, routes ? routes->len : 0);
}

void scene_set_route(Scene *scene, RouteStyle style, Route *route)
{
    replace_routes(scene, style, (gpointer[]){route}, route ? 1 : 0);
}

void scene_set_saved_transports(Scene *scene, const GPtrArray *statuses)
{
    g_ptr_array_set_size(scene->saved_transports, 0);
    for (guint i = 0; statuses && i < statuses->len; i++) {
        const PlanStatus *status = statuses->pdata[i];
        if (status->transport)
            g_ptr_array_add(scene->saved_transports, transport_ref(status->transport));
    }
}

void scene_set_transport(Scene *scene, Transport *transport)
{
    Transport *kept = transport ? transport_ref(transport) : NULL;
    g_clear_pointer(&scene->transport, transport_unref);
    scene->transport = kept;
}

void scene_set_traveller(Scene *scene, const Traveller *traveller)
{
    Traveller *copy = g_memdup2(traveller, sizeof *traveller);
    g_free(scene->traveller);
    scene->traveller = copy;
}

void scene_set_request(Scene *scene, const Request *request, bool has_target)
{
    Request *copy = request ? request_copy(request) : NULL;
    g_clear_pointer(&scene->request, request_free);
    scene->request = copy;
    scene->has_target = request && has_target;
}

void scene_set_selection(Scene *scene, const GArray *places)
{
    g_array_set_size(scene->selection, 0);
    if (places)
        g_array_append_vals(scene->selection, places->data, places->len);
}

void scene_set_reach(Scene *scene, const uint8_t *reach)
{
    g_return_if_fail(!reach || scene->world);
    g_autofree uint8_t *old = scene->reach;
    scene->reach = reach ? g_memdup2(reach, scene->world->regions->len) : NULL;
    scene->reach_threatens = false;
    if (old || reach)
        scene->revision = next_revision();
}

void scene_set_threats(Scene *scene, const uint8_t *threats)
{
    scene_set_reach(scene, threats);
    scene->reach_threatens = threats != NULL;
}

void scene_set_week(Scene *scene, int week)
{
    scene->week = week;
}

void scene_set_trace(Scene *scene, GArray *trace, guint length)
{
    length = trace ? MIN(length, trace->len) : 0;
    if (trace == scene->trace && length == scene->trace_length)
        return;
    if (trace != scene->trace || length < scene->trace_length) {
        GArray *kept = trace ? g_array_ref(trace) : NULL;
        g_hash_table_remove_all(scene->traced);
        g_clear_pointer(&scene->trace, g_array_unref);
        scene->trace = kept;
        scene->trace_length = 0;
    }
    for (; scene->trace_length < length; scene->trace_length++) {
        TraceEvent *event = &g_array_index(trace, TraceEvent, scene->trace_length);
        const TraceEvent *before = g_hash_table_lookup(scene->traced, &event->at);
        /* A region has many nodes. It shows the first that is closed, else the most promising. */
        if (!before ||
            (!before->closed && (event->closed || event->g + event->h < before->g + before->h)))
            g_hash_table_insert(scene->traced, &event->at, event);
    }
    scene->revision = next_revision();
}
