#include "ui/canvas/minimap.h"

#include "ui/canvas/texture.h"
#include "ui/map/overview.h"
#include "ui/map/renderer.h"

#include <glib/gi18n.h>

enum {
    WIDTH = 180,
    HEIGHT = 124,
    FRAME_SIDE_MIN = 6,
};

struct _LotseMinimap { // NOLINT(bugprone-reserved-identifier): GObject's macros want this name
    GtkWidget parent_instance;

    LotseMapView *view;
    Scene *scene; /* the view's, with nothing but the world */
    Viewport viewport;
    GdkTexture *texture;
};

G_DEFINE_FINAL_TYPE(LotseMinimap, lotse_minimap, GTK_TYPE_WIDGET)

static bool is_up_to_date(LotseMinimap *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    int scale = gtk_widget_get_scale_factor(widget);
    const Scene *shown = lotse_map_view_get_scene(self->view);
    return self->texture && self->scene->world == shown->world &&
           self->scene->dark == shown->dark &&
           self->viewport.plane == lotse_map_view_get_viewport(self->view)->plane &&
           gdk_texture_get_width(self->texture) == gtk_widget_get_width(widget) * scale &&
           gdk_texture_get_height(self->texture) == gtk_widget_get_height(widget) * scale;
}

static void draw_plane(LotseMinimap *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    g_clear_pointer(&self->scene, scene_free);
    self->scene = scene_copy_bare(lotse_map_view_get_scene(self->view));

    Viewport *viewport = &self->viewport;
    *viewport = viewport_new(gtk_widget_get_width(widget), gtk_widget_get_height(widget));
    viewport->plane = lotse_map_view_get_viewport(self->view)->plane;
    viewport_fit(viewport, overview_bounds(self->scene->overview, viewport->plane),
                 HEX_WIDTH_USUAL);
    viewport->detail = DETAIL_WORLD;

    cairo_t *cr = texture_begin(widget, viewport->width, viewport->height);
    g_autoptr(Renderer) renderer = renderer_new();
    Painter painter = renderer_begin(renderer, cr, self->scene, viewport);
    renderer_draw_backdrop(renderer, &painter);
    g_clear_object(&self->texture);
    self->texture = texture_finish(cr);
}

/* What the view shows, kept large enough and near enough to be seen. */
static Box view_frame(LotseMinimap *self)
{
    const Viewport *viewport = &self->viewport;
    Box shown = viewport_box(lotse_map_view_get_viewport(self->view));
    Point from = viewport_to_screen(viewport, (Point){shown.left, shown.top});
    Point to = viewport_to_screen(viewport, (Point){shown.right, shown.bottom});
    Box frame = {CLAMP(from.x, 1, viewport->width - 1), CLAMP(from.y, 1, viewport->height - 1),
                 CLAMP(to.x, 1, viewport->width - 1), CLAMP(to.y, 1, viewport->height - 1)};
    return box_around(box_centre(frame), MAX(frame.right - frame.left, FRAME_SIDE_MIN),
                      MAX(frame.bottom - frame.top, FRAME_SIDE_MIN));
}

static void minimap_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    LotseMinimap *self = LOTSE_MINIMAP(widget);
    graphene_rect_t all = GRAPHENE_RECT_INIT(0, 0, (float)gtk_widget_get_width(widget),
                                             (float)gtk_widget_get_height(widget));
    if (!lotse_map_view_get_scene(self->view)->world || all.size.width < 2 || all.size.height < 2)
        return;
    if (!is_up_to_date(self))
        draw_plane(self);
    gtk_snapshot_append_texture(snapshot, self->texture, &all);

    const Palette *palette = palette_for(self->scene->dark);
    cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &all);
    path_rounded_box(cr, view_frame(self), 2);
    stroke_with_rim(cr, palette->ours, 1.5, palette->halo, 0.75);
    cairo_destroy(cr);
}

static void on_drag(LotseMinimap *self, double x G_GNUC_UNUSED, double y G_GNUC_UNUSED,
                    GtkGesture *drag)
{
    Point point;
    if (!self->texture ||
        !gtk_gesture_get_point(drag,
                               gtk_gesture_single_get_current_sequence(GTK_GESTURE_SINGLE(drag)),
                               &point.x, &point.y))
        return;
    point =
        (Point){CLAMP(point.x, 0, self->viewport.width), CLAMP(point.y, 0, self->viewport.height)};
    Viewport moved = *lotse_map_view_get_viewport(self->view);
    moved.centre = viewport_to_map(&self->viewport, point);
    lotse_map_view_set_viewport(self->view, &moved);
}

static void minimap_finalize(GObject *object)
{
    LotseMinimap *self = LOTSE_MINIMAP(object);
    g_clear_pointer(&self->scene, scene_free);
    g_clear_object(&self->texture);
    g_clear_object(&self->view);
    G_OBJECT_CLASS(lotse_minimap_parent_class)->finalize(object);
}

static void lotse_minimap_class_init(LotseMinimapClass *class)
{
    G_OBJECT_CLASS(class)->finalize = minimap_finalize;
    GTK_WIDGET_CLASS(class)->snapshot = minimap_snapshot;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "minimap");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void lotse_minimap_init(LotseMinimap *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    gtk_widget_set_size_request(widget, WIDTH, HEIGHT);
    gtk_widget_set_overflow(widget, GTK_OVERFLOW_HIDDEN);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Minimap"), -1);

    GtkGesture *drag = gtk_gesture_drag_new();
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag), self);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));
}

GtkWidget *lotse_minimap_new(LotseMapView *view)
{
    LotseMinimap *self = g_object_new(LOTSE_TYPE_MINIMAP, NULL);
    self->view = g_object_ref(view);
    g_signal_connect_object(view, "viewport-changed", G_CALLBACK(gtk_widget_queue_draw), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(view, "scene-changed", G_CALLBACK(gtk_widget_queue_draw), self,
                            G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}
