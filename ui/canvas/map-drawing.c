/* What the map view shows: the map's image, with the cursor and the rubber band over it. */
#include "ui/canvas/map-view-private.h"

#include "ui/canvas/texture.h"
#include "ui/map/overview.h"

#include <math.h>

enum {
    /* Where a new zoom takes longer than this to draw, the old image is stretched while the zoom
     * goes on changing, and replaced once it has settled. */
    SLOW_FRAME_US = 14000,
    SETTLE_MS = 80,
    STRETCH_MAX = 3,
};

void map_view_redraw(LotseMapView *self)
{
    self->image.stale = true;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static gboolean on_settled(gpointer data)
{
    LotseMapView *self = data;
    self->image.settling = 0;
    map_view_redraw(self);
    return G_SOURCE_REMOVE;
}

/* Zooming out ends where the whole plane fills half the view, and then brings it to the middle. */
static void zoom_within_sight(Viewport *viewport, Box plane, double factor, Point anchor)
{
    Viewport whole = *viewport;
    viewport_fit(&whole, plane, HEX_WIDTH_USUAL);
    double least = MIN(whole.hex_width / 2 / viewport->hex_width, 1);
    viewport_zoom(viewport, MAX(factor, least), anchor);
    if (factor < least)
        viewport->centre = point_move(whole.centre, point_move(viewport->centre, whole.centre, -1),
                                      factor / least);
}

void map_view_zoom_about(LotseMapView *self, double factor, Point anchor)
{
    if (!self->scene->world)
        return;
    zoom_within_sight(&self->viewport, overview_bounds(self->scene->overview, self->viewport.plane),
                      factor, anchor);
    map_view_moved(self);
    MapImage *image = &self->image;
    g_clear_handle_id(&image->settling, g_source_remove);
    if (image->slow &&
        fabs(log(self->viewport.hex_width / image->viewport.hex_width)) < log(STRETCH_MAX))
        image->settling = g_timeout_add(SETTLE_MS, on_settled, self);
}

static void update_image(LotseMapView *self)
{
    MapImage *image = &self->image;
    gint64 start = g_get_monotonic_time();
    g_clear_object(&image->texture);
    image->texture = texture_take_image(frames_draw(self->frames, self->scene, &self->viewport,
                                                    gtk_widget_get_scale_factor(GTK_WIDGET(self))));
    if (image->viewport.hex_width != self->viewport.hex_width)
        image->slow = g_get_monotonic_time() - start > SLOW_FRAME_US;
    image->viewport = self->viewport;
    image->stale = false;
}

static graphene_rect_t to_rect(Box box)
{
    return GRAPHENE_RECT_INIT((float)box.left, (float)box.top, (float)(box.right - box.left),
                              (float)(box.bottom - box.top));
}

static cairo_t *append_cairo(GtkSnapshot *snapshot, Box box)
{
    graphene_rect_t rect = to_rect(box);
    return gtk_snapshot_append_cairo(snapshot, &rect);
}

static void snapshot_image(LotseMapView *self, GtkSnapshot *snapshot, const Palette *palette)
{
    const Viewport *viewport = &self->viewport;
    MapImage *image = &self->image;
    if (image->stale && (!image->settling || image->viewport.plane != viewport->plane))
        update_image(self);

    graphene_rect_t rect = to_rect((Box){0, 0, viewport->width, viewport->height});
    if (image->stale) {
        GdkRGBA paper = {(float)(palette->paper >> 16) / 255,
                         (float)(palette->paper >> 8 & 0xff) / 255,
                         (float)(palette->paper & 0xff) / 255, 1};
        gtk_snapshot_append_color(snapshot, &paper, &rect);
        double stretch = viewport->hex_width / image->viewport.hex_width;
        rect =
            to_rect(box_around(viewport_to_screen(viewport, image->viewport.centre),
                               stretch * image->viewport.width, stretch * image->viewport.height));
    }
    gtk_snapshot_append_texture(snapshot, image->texture, &rect);
}

static void snapshot_cursor(LotseMapView *self, GtkSnapshot *snapshot, const Palette *palette)
{
    Point centre = viewport_place(&self->viewport, self->cursor);
    double width = MAX(self->viewport.hex_width, 10);
    Box box = box_around(centre, 1.3 * width + 8, 1.3 * width + 8);
    /* The target has its own ring, and the cursor would strike out the numbers on its rim. */
    bool on_target = self->scene->has_target && coord_equal(self->scene->request->to, self->cursor);
    if ((on_target && self->cursor_side == DIRECTION_NONE) ||
        !boxes_overlap(box, (Box){0, 0, self->viewport.width, self->viewport.height}))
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

void map_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    LotseMapView *self = LOTSE_MAP_VIEW(widget);
    if (!self->scene->world || self->viewport.width <= 0 || self->viewport.height <= 0)
        return;
    const Palette *palette = palette_for(self->scene->dark);
    snapshot_image(self, snapshot, palette);
    if (self->has_cursor && self->cursor.plane == self->viewport.plane)
        snapshot_cursor(self, snapshot, palette);
    if (self->gesture.kind == GESTURE_BAND && self->gesture.moved)
        snapshot_band(self, snapshot, palette);
}
