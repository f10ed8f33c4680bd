#include "ui/widgets/dialogs/change-dialog.h"

#include "ui/widgets/dialogs/dialogs.h"
#include "ui/widgets/lazy-list.h"
#include "ui/widgets/widget-helpers.h"

#include <glib/gi18n.h>

struct _LotseChangeDialog {
    AdwWindow parent;
    AdwBin *options;
    GtkButton *write;
    GtkLabel *notice;
    GtkListView *view;

    Workspace *workspace;
    GCancellable *open;
    LotseLazyList *list; /* the notes, then the lines */
    GPtrArray *notes;
    OrderChange *change;
};

G_DEFINE_FINAL_TYPE(LotseChangeDialog, lotse_change_dialog, ADW_TYPE_WINDOW)

static guint written_signal;

static GtkWidget *build_row(gpointer owner, guint position)
{
    static const char *const styles[] = {"change-unit", "change-removed", "change-added"};
    static const char *const signs[] = {"", "− ", "+ "};
    LotseChangeDialog *self = owner;
    if (position < self->notes->len) {
        GtkBox *note = line_new("dialog-warning-symbolic", self->notes->pdata[position], NULL);
        line_tint_icon(note, "warning");
        return GTK_WIDGET(note);
    }
    const ChangeLine *line =
        &g_array_index(self->change->lines, ChangeLine, position - self->notes->len);
    g_autofree char *text = g_strconcat(signs[line->kind], line->text, NULL);
    return paragraph_new(text, styles[line->kind]);
}

static void show_change(LotseChangeDialog *self)
{
    const OrderChange *change = self->change;
    guint n_lines = change ? change->lines->len : 0;
    const char *notice = NULL;
    if (change && !change->before)
        notice = order_change_own_file_notice();
    else if (change && n_lines == 0)
        notice = _("The file needs no change.");
    else if (change)
        notice = _("Only these lines change. The old file is kept as a backup.");
    label_show_text(self->notice, notice);
    if (change) {
        gtk_button_set_label(self->write, change->before ? _("_Update File") : _("_Save As…"));
        widget_set_style(GTK_WIDGET(self->write), "suggested-action", change->before != NULL);
    }
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "change.write", n_lines > 0);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "change.write-to", n_lines > 0);
    lotse_lazy_list_reset(self->list, self->notes->len + n_lines);
}

void lotse_change_dialog_set_change(LotseChangeDialog *self, OrderChange *change)
{
    g_clear_pointer(&self->change, order_change_free);
    g_ptr_array_set_size(self->notes, 0);
    self->change = change;
    show_change(self);
}

void lotse_change_dialog_set_notes(LotseChangeDialog *self, GPtrArray *notes)
{
    g_ptr_array_unref(self->notes);
    self->notes = notes;
    show_change(self);
}

static void write_change(Job *job)
{
    order_change_write(job->result, job->input, &job->error);
}

static void change_written(gpointer owner, Job *job)
{
    LotseChangeDialog *self = owner;
    gtk_widget_set_sensitive(GTK_WIDGET(self), TRUE);
    if (job->error) {
        self->change = g_steal_pointer(&job->result);
        show_change(self);
        dialog_ask(GTK_WIDGET(self),
                   &(Question){.heading = _("Orders Not Written"), .body = job->error->message});
        return;
    }
    g_autofree char *name = g_filename_display_basename(job->input);
    /* Translators: %s is a file. */
    g_autofree char *message = g_strdup_printf(_("Orders written to %s"), name);
    workspace_set_order_file(self->workspace, job->input);
    /* Translators: a verb; looks for mistakes in the order file. */
    Toast toast = {message, _("C_heck"), "win.check-order-file"};
    lotse_session_tell(self->workspace->session, toast);
    g_signal_emit(self, written_signal, 0, job->input);
    gtk_window_destroy(GTK_WINDOW(self));
}

static void write_to(LotseChangeDialog *self, const char *path)
{
    static const JobKind kind = {write_change, change_written, g_free,
                                 (GDestroyNotify)order_change_free};
    /* The job holds the change until it is done, in case the dialog goes first. */
    lotse_session_store(self->workspace->session, (Job){.kind = &kind,
                                                        .owner = self,
                                                        .cancellable = self->open,
                                                        .input = g_strdup(path),
                                                        .result = self->change});
    self->change = NULL;
    show_change(self);
    gtk_widget_set_sensitive(GTK_WIDGET(self), FALSE);
}

static void write_to_activated(GtkWidget *widget, G_GNUC_UNUSED const char *name, GVariant *target)
{
    g_autofree const char **paths = g_variant_get_bytestring_array(target, NULL);
    write_to(LOTSE_CHANGE_DIALOG(widget), paths[0]);
}

static void write_activated(GtkWidget *widget, G_GNUC_UNUSED const char *name,
                            G_GNUC_UNUSED GVariant *target)
{
    LotseChangeDialog *self = LOTSE_CHANGE_DIALOG(widget);
    if (self->change->before) {
        write_to(self, self->change->before->path);
        return;
    }
    /* Translators: a file name; %d is the turn. */
    g_autofree char *suggestion =
        g_strdup_printf(_("orders-%d.txt"), workspace_world(self->workspace)->turn);
    g_autofree char *folder = settings_folder(self->workspace->settings, FOLDER_ORDERS);
    dialog_choose_files(widget, &(FileQuestion){.choice = CHOOSE_NEW_FILE,
                                                .title = _("Save Orders"),
                                                .action = "change.write-to",
                                                .folder = folder,
                                                .name = suggestion});
}

void lotse_change_dialog_set_options(LotseChangeDialog *self, GtkWidget *options)
{
    adw_bin_set_child(self->options, options);
    gtk_widget_set_visible(GTK_WIDGET(self->options), TRUE);
}

static void lotse_change_dialog_dispose(GObject *object)
{
    jobs_cancel(&LOTSE_CHANGE_DIALOG(object)->open);
    G_OBJECT_CLASS(lotse_change_dialog_parent_class)->dispose(object);
}

static void lotse_change_dialog_finalize(GObject *object)
{
    LotseChangeDialog *self = LOTSE_CHANGE_DIALOG(object);
    g_clear_pointer(&self->change, order_change_free);
    g_ptr_array_unref(self->notes);
    G_OBJECT_CLASS(lotse_change_dialog_parent_class)->finalize(object);
}

static void lotse_change_dialog_class_init(LotseChangeDialogClass *klass)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = lotse_change_dialog_dispose;
    G_OBJECT_CLASS(klass)->finalize = lotse_change_dialog_finalize;
    written_signal = signal_new_with_pointer(klass, "written");
    gtk_widget_class_set_template_from_resource(widget,
                                                WIDGETS_RESOURCE("dialogs/change-dialog.ui"));
    gtk_widget_class_bind_template_child(widget, LotseChangeDialog, options);
    gtk_widget_class_bind_template_child(widget, LotseChangeDialog, write);
    gtk_widget_class_bind_template_child(widget, LotseChangeDialog, notice);
    gtk_widget_class_bind_template_child(widget, LotseChangeDialog, view);
    gtk_widget_class_install_action(widget, "change.write", NULL, write_activated);
    gtk_widget_class_install_action(widget, "change.write-to", PATHS_TYPE, write_to_activated);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void lotse_change_dialog_init(LotseChangeDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->open = g_cancellable_new();
    self->notes = g_ptr_array_new();
    self->list = lotse_lazy_list_attach(self->view, FALSE, build_row, self);
    show_change(self);
}

LotseChangeDialog *lotse_change_dialog_new(GtkWindow *parent, Workspace *workspace,
                                           const char *title)
{
    LotseChangeDialog *self =
        g_object_new(LOTSE_TYPE_CHANGE_DIALOG, "transient-for", parent, "title", title, NULL);
    self->workspace = workspace;
    signal_listen(workspace->session, "world-changed", gtk_window_destroy, self);
    return self;
}
