/* The map widget in a real window, against an empty window of the same size. */
#include "tests/bench/bench.h"
#include "ui/canvas/map-view.h"

#include <adwaita.h>
#include <math.h>
#include <stdio.h>

enum {
    WIDTH = 1600,
    HEIGHT = 1000,
    N_ROUTES = 100,
    ROUTE_DISTANCE = 60,
    WARM_UP_FRAMES = 5,
    N_FRAMES = 60,
};

typedef struct {
    double wall, cpu; /* seconds */
} FrameTime;

typedef void (*Change)(GtkWidget *widget, int frame);

typedef struct {
    Change change;
    int frame;
    FrameTime start;
} Animation;

static FrameTime now(void)
{
    return (FrameTime){(double)g_get_monotonic_time() / G_USEC_PER_SEC, cpu_seconds()};
}

static gboolean on_tick(GtkWidget *widget, GdkFrameClock *clock G_GNUC_UNUSED, gpointer data)
{
    Animation *animation = data;
    if (++animation->frame == 0)
        animation->start = now();
    animation->change(widget, animation->frame);
    return animation->frame < N_FRAMES;
}

static FrameTime time_frames(GtkWidget *widget, Change change)
{
    Animation animation = {change, -WARM_UP_FRAMES, {0, 0}};
    gtk_widget_add_tick_callback(widget, on_tick, &animation, NULL);
    while (animation.frame < N_FRAMES)
        g_main_context_iteration(NULL, TRUE);
    FrameTime end = now();
    return (FrameTime){(end.wall - animation.start.wall) / N_FRAMES,
                       (end.cpu - animation.start.cpu) / N_FRAMES};
}

/* GTK would skip a frame in which nothing changes. */
static void recolour(GtkWidget *widget, int frame)
{
    gtk_widget_set_css_classes(widget, (const char *[]){frame % 2 ? "view" : "background", NULL});
}

/* In a circle, as fast as a hand drags. */
static void pan(GtkWidget *widget, int frame)
{
    Viewport viewport = *lotse_map_view_get_viewport(LOTSE_MAP_VIEW(widget));
    viewport_pan(&viewport, 14 * cos(frame / 10.0), 14 * sin(frame / 10.0));
    lotse_map_view_set_viewport(LOTSE_MAP_VIEW(widget), &viewport);
}

static void zoom(GtkWidget *widget, int frame)
{
    lotse_map_view_zoom(LOTSE_MAP_VIEW(widget), (frame + N_FRAMES) / 10 % 2 ? 1.02 : 1 / 1.021);
}

static void fill_scene(const Bench *bench, Scene *scene)
{
    g_autoptr(GPtrArray) routes = NULL;
    g_ptr_array_unref(voyages_planned(bench, N_ROUTES, ROUTE_DISTANCE, &routes));
    scene_set_world(scene, bench->world);
    scene_set_routes(scene, ROUTE_STYLE_SAVED, routes);
}

static void time_zoom_level(const Bench *bench, LotseMapView *view, double hex_width,
                            FrameTime empty)
{
    static const struct {
        const char *title;
        Change change;
    } moves[] = {{"panning", pan}, {"zooming", zoom}};
    for (size_t i = 0; i < G_N_ELEMENTS(moves); i++) {
        lotse_map_view_set_viewport(view, &(Viewport){.hex_width = hex_width});
        FrameTime time = time_frames(GTK_WIDGET(view), moves[i].change);
        g_autofree char *what =
            g_strdup_printf("%s, regions %g px wide", moves[i].title, hex_width);
        print_figure(bench, what, (Effort){time.wall, 0},
                     "%.2f times the empty window; CPU %.1f ms", time.wall / empty.wall,
                     1000 * time.cpu);
    }
}

void bench_frames(Bench *bench)
{
    if (!gtk_init_check()) {
        puts("  skipped: there is no display");
        return;
    }
    adw_init();
    GtkWindow *window = g_object_new(GTK_TYPE_WINDOW, "default-width", WIDTH, "default-height",
                                     HEIGHT, "decorated", FALSE, "child", adw_bin_new(), NULL);
    gtk_window_present(window);
    FrameTime empty = time_frames(gtk_window_get_child(window), recolour);
    print_figure(bench, "empty window", (Effort){empty.wall, 0}, "CPU %.1f ms, %s",
                 1000 * empty.cpu, G_OBJECT_TYPE_NAME(gtk_native_get_renderer(GTK_NATIVE(window))));

    LotseMapView *view = g_object_new(LOTSE_TYPE_MAP_VIEW, NULL);
    gtk_window_set_child(window, GTK_WIDGET(view));
    fill_scene(bench, lotse_map_view_edit_scene(view));
    static const double hex_widths[] = {2, 5, 12, 26, 68, 200};
    for (size_t i = 0; i < G_N_ELEMENTS(hex_widths); i++)
        time_zoom_level(bench, view, hex_widths[i], empty);
    gtk_window_destroy(window);
}
