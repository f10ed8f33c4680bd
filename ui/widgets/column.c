#include "ui/widgets/column.h"

struct _LotseColumn {
    AdwBin parent;
};

G_DEFINE_FINAL_TYPE(LotseColumn, lotse_column, ADW_TYPE_BIN)

static GtkSizeRequestMode get_request_mode(G_GNUC_UNUSED GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    gtk_widget_measure(adw_bin_get_child(ADW_BIN(widget)), orientation,
                       orientation == GTK_ORIENTATION_VERTICAL ? for_size : -1, minimum, natural,
                       minimum_baseline, natural_baseline);
}

static void allocate(GtkWidget *widget, int width, int height, int baseline)
{
    gtk_widget_allocate(adw_bin_get_child(ADW_BIN(widget)), width, height, baseline, NULL);
}

static void lotse_column_class_init(G_GNUC_UNUSED LotseColumnClass *klass)
{
}

static void lotse_column_init(LotseColumn *self)
{
    gtk_widget_set_layout_manager(GTK_WIDGET(self),
                                  gtk_custom_layout_new(get_request_mode, measure, allocate));
}

GtkWidget *lotse_column_new(GtkWidget *child)
{
    return g_object_new(LOTSE_TYPE_COLUMN, "child", child, NULL);
}
