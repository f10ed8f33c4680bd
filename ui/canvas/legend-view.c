#include "ui/canvas/legend-view.h"

#include "ui/canvas/texture.h"
#include "ui/map/legend.h"

#include <glib/gi18n.h>

struct _LotseLegendView { // NOLINT(bugprone-reserved-identifier): GObject's macros want this name
    GtkWidget parent_instance;

    LotseMapView *view;
    Renderer *renderer;
    Legend *legend; /* NULL without a world */
    guint revision;
};

G_DEFINE_FINAL_TYPE(LotseLegendView, lotse_legend_view, GTK_TYPE_WIDGET)

static void update(LotseLegendView *self)
{
    const Scene *scene = lotse_map_view_get_scene(self->view);
    if (self->revision == scene->revision)
        return;
    self->revision = scene->revision;
    g_clear_pointer(&self->legend, legend_free);
    if (scene->world) {
        self->legend = legend_new(self->renderer, scene, G_MAXINT); /* in one column */
        g_autofree char *text = legend_to_text(self->legend);
        gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                       text, -1);
    }
}

static void on_scene_changed(LotseLegendView *self)
{
    if (self->revision != lotse_map_view_get_scene(self->view)->revision)
        gtk_widget_queue_resize(GTK_WIDGET(self));
}

static void legend_view_measure(GtkWidget *widget, GtkOrientation orientation,
                                int for_size G_GNUC_UNUSED, int *minimum, int *natural,
                                int *minimum_baseline, int *natural_baseline)
{
    LotseLegendView *self = LOTSE_LEGEND_VIEW(widget);
    update(self);
    *minimum = *natural = 0;
    *minimum_baseline = *natural_baseline = -1;
    if (self->legend)
        *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL
                                  ? legend_width(self->legend)
                                  : legend_height(self->legend);
}

static void legend_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    LotseLegendView *self = LOTSE_LEGEND_VIEW(widget);
    update(self);
    if (!self->legend)
        return;
    int width = legend_width(self->legend);
    int height = legend_height(self->legend);
    cairo_t *cr = texture_begin(widget, width, height);
    Painter painter =
        renderer_begin(self->renderer, cr, lotse_map_view_get_scene(self->view), NULL);
    legend_draw(self->legend, &painter, (Point){0, 0});
    g_autoptr(GdkTexture) texture = texture_finish(cr);
    gtk_snapshot_append_texture(snapshot, texture,
                                &GRAPHENE_RECT_INIT(0, 0, (float)width, (float)height));
}

static void legend_view_finalize(GObject *object)
{
    LotseLegendView *self = LOTSE_LEGEND_VIEW(object);
    g_clear_pointer(&self->legend, legend_free);
    renderer_free(self->renderer);
    g_clear_object(&self->view);
    G_OBJECT_CLASS(lotse_legend_view_parent_class)->finalize(object);
}

static void lotse_legend_view_class_init(LotseLegendViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = legend_view_finalize;
    widget_class->measure = legend_view_measure;
    widget_class->snapshot = legend_view_snapshot;
    gtk_widget_class_set_css_name(widget_class, "legend");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void lotse_legend_view_init(LotseLegendView *self)
{
    self->renderer = renderer_new();
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Legend"),
                                   -1);
}

GtkWidget *lotse_legend_view_new(LotseMapView *view)
{
    LotseLegendView *self = g_object_new(LOTSE_TYPE_LEGEND_VIEW, NULL);
    self->view = g_object_ref(view);
    g_signal_connect_object(view, "scene-changed", G_CALLBACK(on_scene_changed), self,
                            G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}
