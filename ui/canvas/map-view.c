#include "ui/canvas/map-view-private.h"

#include "ui/canvas/texture.h"
#include "ui/map/overview.h"
#include "ui/map/tracks.h"

#include <adwaita.h>
#include <glib/gi18n.h>

/* In screen points: the first view shows markers, and a few islands. */
#define HOME_HEX_WIDTH 40.0

G_DEFINE_FINAL_TYPE(LotseMapView, lotse_map_view, GTK_TYPE_WIDGET)

GtkWidget *lotse_map_view_new(void)
{
    return g_object_new(LOTSE_TYPE_MAP_VIEW, NULL);
}

static void redraw(LotseMapView *self)
{
    g_clear_object(&self->texture);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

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
    redraw(self);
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
    redraw(self);
    g_signal_emit_by_name(self, "viewport-changed");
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
    viewport_pan(&self->viewport, 0, 0); /* which keeps the centre on the map */
    map_view_moved(self);
}

void lotse_map_view_zoom(LotseMapView *self, double factor)
{
    viewport_set_hex_width(&self->viewport, self->viewport.hex_width * factor);
    map_view_moved(self);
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

void lotse_map_view_show_route(LotseMapView *self, const Route *route)
{
    Box bounds = route_bounds(route);
    Box view = viewport_box(&self->viewport);
    if (route->start.plane == self->viewport.plane &&
        box_holds(view, (Point){bounds.left, bounds.top}) &&
        box_holds(view, (Point){bounds.right, bounds.bottom}))
        return;
    self->viewport.plane = route->start.plane;
    double margin = 0.08 * MAX(bounds.right - bounds.left, bounds.bottom - bounds.top);
    fit(self, box_grow(bounds, margin), MAX(self->viewport.hex_width, HOME_HEX_WIDTH));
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
    viewport_centre_on(&self->viewport, overview_home(self->scene->overview));
    viewport_set_hex_width(&self->viewport, HOME_HEX_WIDTH);
    map_view_moved(self);
}

static cairo_t *append_cairo(GtkSnapshot *snapshot, Box box)
{
    return gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT((float)box.left, (float)box.top,
                                                                   (float)(box.right - box.left),
                                                                   (float)(box.bottom - box.top)));
}

static void snapshot_cursor(LotseMapView *self, GtkSnapshot *snapshot, const Palette *palette)
{
    Point centre = viewport_place(&self->viewport, self->cursor);
    double width = MAX(self->viewport.hex_width, 10);
    Box box = box_around(centre, 1.3 * width + 8, 1.3 * width + 8);
    if (!boxes_overlap(box, (Box){0, 0, self->viewport.width, self->viewport.height}))
        return;
    cairo_t *cr = append_cairo(snapshot, box);
    if (self->cursor_side == DIRECTION_NONE) {
        path_hex(cr, centre, width);
        stroke_with_rim(cr, palette->ink, 1.5, palette->halo, 0.75);
    } else {
        path_hex_side(cr, centre, width, self->cursor_side);
        cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
        stroke_with_rim(cr, palette->routes[ROUTE_STYLE_ACTIVE], 7, palette->halo, 1.25);
    }
    cairo_destroy(cr);
}

static void snapshot_band(LotseMapView *self, GtkSnapshot *snapshot, const Palette *palette)
{
    Box band = map_view_band(self);
    cairo_t *cr = append_cairo(snapshot, box_grow(band, 2));
    cairo_rectangle(cr, band.left, band.top, band.right - band.left, band.bottom - band.top);
    set_colour(cr, palette->ours, 0.18);
    cairo_fill_preserve(cr);
    stroke_with_rim(cr, palette->ours, 1.5, palette->halo, 0.5);
    cairo_destroy(cr);
}

static void map_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    LotseMapView *self = LOTSE_MAP_VIEW(widget);
    const Viewport *viewport = &self->viewport;
    if (!self->scene->world || viewport->width <= 0 || viewport->height <= 0)
        return;
    if (!self->texture)
        self->texture = texture_take_image(
            frames_draw(self->frames, self->scene, viewport, gtk_widget_get_scale_factor(widget)));
    gtk_snapshot_append_texture(
        snapshot, self->texture,
        &GRAPHENE_RECT_INIT(0, 0, (float)viewport->width, (float)viewport->height));

    const Palette *palette = palette_for(self->scene->dark);
    if (self->has_cursor && self->cursor.plane == viewport->plane)
        snapshot_cursor(self, snapshot, palette);
    if (self->gesture.kind == GESTURE_BAND && self->gesture.moved)
        snapshot_band(self, snapshot, palette);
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
    g_clear_object(&self->texture);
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

    g_signal_connect(self, "notify::scale-factor", G_CALLBACK(redraw), NULL);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(follow_style), self, G_CONNECT_SWAPPED);
    follow_style(self);
}
