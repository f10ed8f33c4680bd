#include "ui/canvas/map-view-private.h"

#include "ui/map/overview.h"
#include "ui/map/tracks.h"

#include <adwaita.h>
#include <glib/gi18n.h>

enum {
    FLOATING_PIXELS = 150,
    BUTTONS_PIXELS = 60,
};

/* In screen points: the first view shows markers, and a few islands. */
#define HOME_HEX_WIDTH 40.0
/* In hex widths: a map up to this size is shown whole, which makes its regions larger. */
#define SMALL_MAP_WIDTH 14.0

G_DEFINE_FINAL_TYPE(LotseMapView, lotse_map_view, GTK_TYPE_WIDGET)

const Scene *lotse_map_view_get_scene(LotseMapView *self)
{
    return self->scene;
}

static gboolean announce_scene(gpointer data)
{
    LotseMapView *self = data;
    self->announcement = 0;
    g_signal_emit_by_name(self, "scene-changed");
    return G_SOURCE_REMOVE;
}

Scene *lotse_map_view_edit_scene(LotseMapView *self)
{
    map_view_redraw(self);
    /* Once the caller has made its changes, and before the next frame. */
    if (!self->announcement)
        self->announcement = g_idle_add_full(G_PRIORITY_HIGH_IDLE, announce_scene, self, NULL);
    return self->scene;
}

const Viewport *lotse_map_view_get_viewport(LotseMapView *self)
{
    return &self->viewport;
}

void map_view_moved(LotseMapView *self)
{
    self->fit_pending = false;
    map_view_redraw(self);
    g_signal_emit_by_name(self, "viewport-changed");
}

void map_view_pan(LotseMapView *self, double dx, double dy)
{
    viewport_pan(&self->viewport, dx, dy);
    map_view_moved(self);
}

void map_view_set_cursor(LotseMapView *self, const Coord *at, Direction side)
{
    bool same = at ? self->has_cursor && coord_equal(*at, self->cursor) : !self->has_cursor;
    if (same && side == self->cursor_side)
        return;
    self->has_cursor = at != NULL;
    self->cursor = at ? *at : self->cursor;
    self->cursor_side = side;
    gtk_widget_queue_draw(GTK_WIDGET(self));
    if (!same)
        g_signal_emit_by_name(self, "hovered", at);
}

void lotse_map_view_set_viewport(LotseMapView *self, const Viewport *viewport)
{
    self->viewport.centre = viewport->centre;
    self->viewport.plane = viewport->plane;
    viewport_set_hex_width(&self->viewport, viewport->hex_width);
    map_view_pan(self, 0, 0); /* which keeps the centre on the map */
}

void lotse_map_view_zoom(LotseMapView *self, double factor)
{
    map_view_zoom_about(self, factor, viewport_to_screen(&self->viewport, self->viewport.centre));
}

void lotse_map_view_show_place(LotseMapView *self, Coord at)
{
    viewport_centre_on(&self->viewport, at);
    if (self->viewport.detail < DETAIL_NAMES)
        viewport_set_hex_width(&self->viewport, HEX_WIDTH_USUAL);
    map_view_moved(self);
    map_view_set_cursor(self, &at, DIRECTION_NONE);
}

static void fit(LotseMapView *self, Box box, double largest)
{
    if (self->viewport.width > 0 && self->viewport.height > 0) {
        viewport_fit(&self->viewport, box, largest);
        map_view_moved(self);
        return;
    }
    viewport_set_hex_width(&self->viewport, largest);
    self->viewport.centre = box_centre(box);
    self->fit_pending = true;
    self->pending_box = box;
}

static void reveal(LotseMapView *self, Box bounds, int32_t plane)
{
    /* The minimap and the toasts float over this share of the view, at its bottom, and the zoom
     * buttons at its right. */
    double covered = (double)FLOATING_PIXELS / MAX(self->viewport.height, 3 * FLOATING_PIXELS);
    Box view = viewport_box(&self->viewport);
    view.bottom -= covered * (view.bottom - view.top);
    view.right -= BUTTONS_PIXELS / self->viewport.hex_width;
    if (plane == self->viewport.plane && box_holds(view, (Point){bounds.left, bounds.top}) &&
        box_holds(view, (Point){bounds.right, bounds.bottom}))
        return;
    self->viewport.plane = plane;
    double margin = 0.08 * MAX(bounds.right - bounds.left, bounds.bottom - bounds.top);
    bounds = box_grow(bounds, margin);
    bounds.bottom += covered * (bounds.bottom - bounds.top);
    fit(self, bounds, MAX(self->viewport.hex_width, HOME_HEX_WIDTH));
}

void lotse_map_view_show_route(LotseMapView *self, const Route *route)
{
    reveal(self, route_bounds(route), route->start.plane);
}

void lotse_map_view_show_routes(LotseMapView *self, const GPtrArray *routes)
{
    if (routes->len == 0)
        return;
    const Route *first = routes->pdata[0];
    Box bounds = route_bounds(first);
    for (guint i = 1; i < routes->len; i++) {
        Box way = route_bounds(routes->pdata[i]);
        box_include(&bounds, (Point){way.left, way.top});
        box_include(&bounds, (Point){way.right, way.bottom});
    }
    reveal(self, bounds, first->start.plane);
}

void lotse_map_view_show_plane(LotseMapView *self, int32_t plane)
{
    self->viewport.plane = plane;
    if (self->scene->world)
        fit(self, overview_bounds(self->scene->overview, plane), HEX_WIDTH_USUAL);
}

void lotse_map_view_show_home(LotseMapView *self)
{
    if (!self->scene->world)
        return;
    Coord home;
    int32_t plane = overview_main_plane(self->scene->overview);
    Box all = overview_bounds(self->scene->overview, plane);
    bool is_small = MAX(all.right - all.left, all.bottom - all.top) <= SMALL_MAP_WIDTH;
    if (is_small || !overview_find_home(self->scene->overview, &home)) {
        lotse_map_view_show_plane(self, plane);
        return;
    }
    viewport_centre_on(&self->viewport, home);
    viewport_set_hex_width(&self->viewport, HOME_HEX_WIDTH);
    map_view_moved(self);
}

static void map_view_size_allocate(GtkWidget *widget, int width, int height,
                                   int baseline G_GNUC_UNUSED)
{
    LotseMapView *self = LOTSE_MAP_VIEW(widget);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        if (GTK_IS_POPOVER(child))
            gtk_popover_present(GTK_POPOVER(child));
    if (width == self->viewport.width && height == self->viewport.height)
        return;
    self->viewport.width = width;
    self->viewport.height = height;
    if (self->fit_pending)
        fit(self, self->pending_box, self->viewport.hex_width);
    else
        map_view_moved(self);
}

static void follow_style(LotseMapView *self)
{
    scene_set_dark(lotse_map_view_edit_scene(self),
                   adw_style_manager_get_dark(adw_style_manager_get_default()));
}

static void map_view_dispose(GObject *object)
{
    GtkWidget *child;
    while ((child = gtk_widget_get_first_child(GTK_WIDGET(object))))
        gtk_widget_unparent(child);
    G_OBJECT_CLASS(lotse_map_view_parent_class)->dispose(object);
}

static void map_view_finalize(GObject *object)
{
    LotseMapView *self = LOTSE_MAP_VIEW(object);
    g_clear_handle_id(&self->announcement, g_source_remove);
    g_clear_handle_id(&self->image.settling, g_source_remove);
    g_clear_object(&self->image.texture);
    frames_free(self->frames);
    scene_free(self->scene);
    G_OBJECT_CLASS(lotse_map_view_parent_class)->finalize(object);
}

#define ADD_SIGNAL(name, ...)                                                                      \
    g_signal_new(name, LOTSE_TYPE_MAP_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,   \
                 __VA_ARGS__)

static void lotse_map_view_class_init(LotseMapViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = map_view_dispose;
    G_OBJECT_CLASS(class)->finalize = map_view_finalize;
    widget_class->snapshot = map_view_snapshot;
    widget_class->size_allocate = map_view_size_allocate;
    gtk_widget_class_set_css_name(widget_class, "mapview");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);

    ADD_SIGNAL("hovered", 1, G_TYPE_POINTER);
    ADD_SIGNAL("picked", 2, G_TYPE_POINTER, G_TYPE_UINT);
    ADD_SIGNAL("side-picked", 1, G_TYPE_INT);
    ADD_SIGNAL("menu-requested", 3, G_TYPE_POINTER, G_TYPE_DOUBLE, G_TYPE_DOUBLE);
    ADD_SIGNAL("dragged", 1, G_TYPE_POINTER);
    ADD_SIGNAL("band-selected", 1, G_TYPE_POINTER);
    ADD_SIGNAL("viewport-changed", 0);
    ADD_SIGNAL("scene-changed", 0);
}

static void lotse_map_view_init(LotseMapView *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    self->scene = scene_new();
    self->viewport = viewport_new(0, 0);
    self->frames = frames_new();
    self->cursor_side = DIRECTION_NONE;

    gtk_widget_set_focusable(widget, TRUE);
    gtk_widget_set_hexpand(widget, TRUE);
    gtk_widget_set_vexpand(widget, TRUE);
    gtk_widget_set_overflow(widget, GTK_OVERFLOW_HIDDEN);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Map"),
                                   -1);
    map_view_add_pointer_controllers(self);
    map_view_add_key_controller(self);

    g_signal_connect(self, "notify::scale-factor", G_CALLBACK(map_view_redraw), NULL);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(follow_style), self, G_CONNECT_SWAPPED);
    follow_style(self);
}
