#include "ui/widgets/dialogs/list-dialog.h"

#include "ui/widgets/widget-helpers.h"

enum {
    USUAL_ROW_HEIGHT = 44,
};

G_DEFINE_FINAL_TYPE(LotseListDialog, lotse_list_dialog, ADW_TYPE_WINDOW)

static void lotse_list_dialog_class_init(LotseListDialogClass *klass)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget, WIDGETS_RESOURCE("dialogs/list-dialog.ui"));
    gtk_widget_class_bind_template_child(widget, LotseListDialog, view);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void lotse_list_dialog_init(LotseListDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

LotseListDialog *lotse_list_dialog_new(GtkWindow *parent, const char *title, gpointer owner)
{
    LotseListDialog *self =
        g_object_new(LOTSE_TYPE_LIST_DIALOG, "transient-for", parent, "title", title, NULL);
    self->list = list_view_attach(self->view, GTK_TYPE_NO_SELECTION, USUAL_ROW_HEIGHT, owner);
    self->owner = owner;
    /* The dialog holds the parent for its actions, so it must go first. */
    g_signal_connect_object(parent, "unrealize", G_CALLBACK(gtk_window_destroy), self,
                            G_CONNECT_SWAPPED);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "win", G_ACTION_GROUP(parent));
    return self;
}
