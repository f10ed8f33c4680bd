#include "ui/widgets/sidebar/stop-row.h"

#include "ui/widgets/widget-helpers.h"

#include <glib/gi18n.h>

struct _LotseStopRow {
    GtkListBoxRow parent;
    GtkLabel *title, *detail;
    GtkCheckButton *halts;
    GtkSpinButton *wait;
    GtkWidget *earlier, *later, *remove;
    GtkPopover *popover;

    Workspace *workspace;
    guint index;
    bool refreshing;
};

G_DEFINE_FINAL_TYPE(LotseStopRow, lotse_stop_row, GTK_TYPE_LIST_BOX_ROW)

static char *describe_stop(const Stop *stop)
{
    if (stop->wait_weeks > 0)
        return g_strdup_printf(
            ngettext("Waits %d week", "Waits %d weeks", (gulong)stop->wait_weeks),
            stop->wait_weeks);
    return g_strdup(stop->halts ? _("Ends the week here") : _("Passes through"));
}

void lotse_stop_row_refresh(LotseStopRow *self)
{
    const GArray *stops = workspace_request(self->workspace)->stops;
    const Stop *stop = &g_array_index(stops, Stop, self->index);
    g_autofree char *place = world_describe_place(workspace_world(self->workspace), stop->at);
    g_autofree char *detail = self->index < workspace_request(self->workspace)->stops_passed
                                  ? g_strdup(_("Already passed"))
                                  : describe_stop(stop);
    self->refreshing = true;
    label_show_text(self->title, place);
    gtk_label_set_text(self->detail, detail);
    gtk_check_button_set_active(self->halts, stop->halts);
    gtk_spin_button_set_value(self->wait, stop->wait_weeks);
    gtk_widget_set_sensitive(self->earlier, self->index > 0);
    gtk_widget_set_sensitive(self->later, self->index + 1 < stops->len);
    self->refreshing = false;
}

static void edit_halt(LotseStopRow *self, bool halts, int wait_weeks)
{
    if (self->refreshing)
        return;
    Request *request = lotse_draft_begin(self->workspace->draft)->request;
    Stop *stop = &g_array_index(request->stops, Stop, self->index);
    stop->halts = halts;
    stop->wait_weeks = wait_weeks;
    lotse_draft_commit(self->workspace->draft);
}

static void halts_toggled(LotseStopRow *self)
{
    edit_halt(self, gtk_check_button_get_active(self->halts), 0);
}

static void wait_changed(LotseStopRow *self)
{
    edit_halt(self, true, gtk_spin_button_get_value_as_int(self->wait));
}

static void move_stop(LotseStopRow *self, guint from, guint to)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "win.move-stop", "(uu)", from, to);
}

static void move_clicked(LotseStopRow *self, GtkWidget *button)
{
    gtk_popover_popdown(self->popover);
    move_stop(self, self->index, button == self->earlier ? self->index - 1 : self->index + 1);
}

static GdkContentProvider *drag_prepared(LotseStopRow *self, double x, double y,
                                         GtkDragSource *source)
{
    g_autoptr(GdkPaintable) picture = gtk_widget_paintable_new(GTK_WIDGET(self));
    gtk_drag_source_set_icon(source, picture, (int)x, (int)y);
    return gdk_content_provider_new_typed(LOTSE_TYPE_STOP_ROW, self);
}

static gboolean dropped(LotseStopRow *self, const GValue *value)
{
    LotseStopRow *dragged = g_value_get_object(value);
    if (dragged == self || dragged->workspace != self->workspace)
        return FALSE;
    move_stop(self, dragged->index, self->index);
    return TRUE;
}

static void lotse_stop_row_class_init(LotseStopRowClass *klass)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget, WIDGETS_RESOURCE("sidebar/stop-row.ui"));
    gtk_widget_class_bind_template_child(widget, LotseStopRow, title);
    gtk_widget_class_bind_template_child(widget, LotseStopRow, detail);
    gtk_widget_class_bind_template_child(widget, LotseStopRow, halts);
    gtk_widget_class_bind_template_child(widget, LotseStopRow, wait);
    gtk_widget_class_bind_template_child(widget, LotseStopRow, earlier);
    gtk_widget_class_bind_template_child(widget, LotseStopRow, later);
    gtk_widget_class_bind_template_child(widget, LotseStopRow, remove);
    gtk_widget_class_bind_template_child(widget, LotseStopRow, popover);
    gtk_widget_class_bind_template_callback(widget, halts_toggled);
    gtk_widget_class_bind_template_callback(widget, wait_changed);
    gtk_widget_class_bind_template_callback(widget, move_clicked);
    gtk_widget_class_bind_template_callback(widget, drag_prepared);
}

static void lotse_stop_row_init(LotseStopRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_spin_button_set_range(self->wait, 0, WAIT_WEEKS_MAX);
    widget_name_controls(GTK_WIDGET(self));

    GtkDropTarget *target = gtk_drop_target_new(LOTSE_TYPE_STOP_ROW, GDK_ACTION_MOVE);
    signal_listen(target, "drop", dropped, self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(target));
}

GtkWidget *lotse_stop_row_new(Workspace *workspace, guint index)
{
    LotseStopRow *self = g_object_new(LOTSE_TYPE_STOP_ROW, NULL);
    self->workspace = workspace;
    self->index = index;
    gtk_actionable_set_action_target(GTK_ACTIONABLE(self->remove), "u", index);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(self->remove), "win.remove-stop");
    return GTK_WIDGET(self);
}
