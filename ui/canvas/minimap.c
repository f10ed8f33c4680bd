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

/* The surroundings of the view in small. A worker draws them, since they can be the whole map. */
typedef struct {
    Scene *scene; /* the view's, with nothing but the world */
    Box surroundings;
    Viewport viewport;
    cairo_t *cr; /* while it is being drawn */
    GdkTexture *texture;
} Thumbnail;

struct _LotseMinimap { // NOLINT(bugprone-reserved-identifier): GObject's macros want this name
    GtkWidget parent_instance;

    LotseMapView *view;
    Thumbnail *shown; /* NULL until the first is done */
    bool drawing;
    GtkGesture *drag;
};

G_DEFINE_FINAL_TYPE(LotseMinimap, lotse_minimap, GTK_TYPE_WIDGET)

static void thumbnail_free(Thumbnail *thumbnail)
{
    scene_free(thumbnail->scene);
    g_object_unref(thumbnail->texture);
    g_free(thumbnail);
}

/* The picture holds still under a dragging pointer. */
static Box wanted_surroundings(LotseMinimap *self)
{
    if (self->shown && gtk_gesture_is_active(self->drag))
        return self->shown->surroundings;
    return overview_surroundings(lotse_map_view_get_scene(self->view)->overview,
                                 lotse_map_view_get_viewport(self->view));
}

static bool boxes_equal(Box a, Box b)
{
    return a.left == b.left && a.top == b.top && a.right == b.right && a.bottom == b.bottom;
}

static bool is_up_to_date(LotseMinimap *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    int scale = gtk_widget_get_scale_factor(widget);
    const Scene *scene = lotse_map_view_get_scene(self->view);
    const Thumbnail *shown = self->shown;
    return shown && shown->scene->world == scene->world && shown->scene->dark == scene->dark &&
           shown->viewport.plane == lotse_map_view_get_viewport(self->view)->plane &&
           boxes_equal(shown->surroundings, wanted_surroundings(self)) &&
           gdk_texture_get_width(shown->texture) == gtk_widget_get_width(widget) * scale &&
           gdk_texture_get_height(shown->texture) == gtk_widget_get_height(widget) * scale;
}

static void draw_thumbnail(GTask *task, gpointer source G_GNUC_UNUSED, gpointer data,
                           GCancellable *cancellable G_GNUC_UNUSED)
{
    Thumbnail *thumbnail = data;
    g_autoptr(Renderer) renderer = renderer_new();
    Painter painter =
        renderer_begin(renderer, thumbnail->cr, thumbnail->scene, &thumbnail->viewport);
    renderer_draw_backdrop(renderer, &painter);
    g_task_return_boolean(task, TRUE);
}

/* `data` is a reference to the minimap. The task holds none, as a worker may be the last to go. */
static void take_thumbnail(GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data)
{
    g_autoptr(LotseMinimap) self = data;
    g_clear_pointer(&self->shown, thumbnail_free);
    self->shown = g_task_get_task_data(G_TASK(result));
    self->shown->texture = texture_finish(g_steal_pointer(&self->shown->cr));
    self->drawing = false;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void order_thumbnail(LotseMinimap *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    Thumbnail *thumbnail = g_new0(Thumbnail, 1);
    thumbnail->scene = scene_copy_bare(lotse_map_view_get_scene(self->view));

    Viewport *viewport = &thumbnail->viewport;
    *viewport = viewport_new(gtk_widget_get_width(widget), gtk_widget_get_height(widget));
    viewport->plane = lotse_map_view_get_viewport(self->view)->plane;
    thumbnail->surroundings = wanted_surroundings(self);
    viewport_fit(viewport, thumbnail->surroundings, HEX_WIDTH_USUAL);
    viewport->detail = DETAIL_WORLD;
    thumbnail->cr = texture_begin(widget, viewport->width, viewport->height);

    g_autoptr(GTask) task = g_task_new(NULL, NULL, take_thumbnail, g_object_ref(self));
    g_task_set_task_data(task, thumbnail, NULL);
    g_task_run_in_thread(task, draw_thumbnail);
    self->drawing = true;
}

/* What the view shows, kept large enough and near enough to be seen. */
static Box view_frame(LotseMinimap *self)
{
    const Viewport *viewport = &self->shown->viewport;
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
    if (!self->drawing && !is_up_to_date(self))
        order_thumbnail(self);
    if (!self->shown)
        return;
    gtk_snapshot_append_texture(snapshot, self->shown->texture, &all);

    const Palette *palette = palette_for(self->shown->scene->dark);
    cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &all);
    path_rounded_box(cr, view_frame(self), 2);
    stroke_with_rim(cr, palette->ours, 1.5, palette->halo, 0.75);
    cairo_destroy(cr);
}

static void on_drag(LotseMinimap *self, double x G_GNUC_UNUSED, double y G_GNUC_UNUSED,
                    GtkGesture *drag)
{
    Point point;
    if (!is_up_to_date(self) ||
        !gtk_gesture_get_point(drag,
                               gtk_gesture_single_get_current_sequence(GTK_GESTURE_SINGLE(drag)),
                               &point.x, &point.y))
        return;
    const Viewport *viewport = &self->shown->viewport;
    point = (Point){CLAMP(point.x, 0, viewport->width), CLAMP(point.y, 0, viewport->height)};
    Viewport moved = *lotse_map_view_get_viewport(self->view);
    moved.centre = viewport_to_map(viewport, point);
    lotse_map_view_set_viewport(self->view, &moved);
}

static void minimap_finalize(GObject *object)
{
    LotseMinimap *self = LOTSE_MINIMAP(object);
    g_clear_pointer(&self->shown, thumbnail_free);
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

    GtkGesture *drag = self->drag = gtk_gesture_drag_new();
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(gtk_widget_queue_draw), self);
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
