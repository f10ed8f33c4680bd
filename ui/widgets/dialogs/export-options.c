#include "ui/widgets/dialogs/export-options.h"

#include "data/orders/export.h"
#include "data/orders/load.h"
#include "ui/widgets/dialogs/change-dialog.h"
#include "ui/widgets/dialogs/dialogs.h"
#include "ui/widgets/widget-helpers.h"

#include <glib/gi18n.h>

struct _LotseExportOptions {
    AdwBin parent;
    AdwActionRow *file;
    GtkWidget *choose, *forget_file;
    AdwComboRow *style, *later_weeks;

    Workspace *workspace;
    LotseChangeDialog *dialog;
    GCancellable *exporting;
    GPtrArray *unsaved;
    GPtrArray *revised; /* the plans that the shown export has made anew; NULL before the first */
    char *path;
    GArray *unticked, *ticked; /* the Ids of the units whose box the player has set */
};

G_DEFINE_FINAL_TYPE(LotseExportOptions, lotse_export_options, ADW_TYPE_BIN)

static guint exported_signal;

typedef struct {
    GPtrArray *unsaved;
    char *path;
    ExportOptions options;
    bool after_tick;
} Exporting;

static void exporting_free(gpointer data)
{
    Exporting *exporting = data;
    g_ptr_array_unref(exporting->unsaved);
    g_array_unref(exporting->options.skipped);
    g_array_unref(exporting->options.overruled);
    g_free(exporting->path);
    g_free(exporting);
}

static void prepare_export(Job *job)
{
    Exporting *exporting = job->input;
    Book *book = job->shown->book;
    g_autoptr(OrderFile) into = NULL;
    if (exporting->path && !(into = order_file_load(exporting->path, book->reported, &job->error)))
        return;

    if (!book->review && !book_review(book, REVIEW_LOOK, &job->error))
        return;
    job->result = book_export(book, exporting->unsaved, into, exporting->options, &job->error);
}

static void take_export(gpointer owner, Job *job)
{
    LotseExportOptions *self = owner;
    const Exporting *exporting = job->input;
    if (job->error) {
        lotse_change_dialog_set_problem(self->dialog, job->error->message);
        return;
    }
    g_autoptr(GArray) new_units = g_array_new(FALSE, FALSE, sizeof(Id));
    for (guint i = 0; i < self->unsaved->len; i++) {
        g_autoptr(GArray) travellers = plan_travellers(self->unsaved->pdata[i]);
        g_array_append_vals(new_units, travellers->data, travellers->len);
    }
    g_clear_pointer(&self->revised, g_ptr_array_unref);
    self->revised = g_ptr_array_ref(((Export *)job->result)->plans);
    lotse_change_dialog_set_export(self->dialog, g_steal_pointer(&job->result), new_units,
                                   exporting->after_tick);
}

static void export_anew(LotseExportOptions *self, bool after_tick)
{
    static const JobKind kind = {prepare_export, take_export, exporting_free,
                                 .free_result = (GDestroyNotify)export_unref};
    if (!self->dialog || !workspace_world(self->workspace))
        return;
    Exporting exporting = {
        .unsaved = g_ptr_array_ref(self->unsaved),
        .path = g_strdup(self->path),
        .options = {.style = adw_combo_row_get_selected(self->style),
                    .later_weeks = adw_combo_row_get_selected(self->later_weeks),
                    .skipped = g_array_copy(self->unticked),
                    .overruled = g_array_copy(self->ticked)},
        .after_tick = after_tick,
    };
    settings_set_number(self->workspace->settings, "export-style", (int)exporting.options.style);
    settings_set_number(self->workspace->settings, "later-weeks",
                        (int)exporting.options.later_weeks);

    g_autofree char *name = self->path ? g_filename_display_basename(self->path) : NULL;
    adw_action_row_set_subtitle(
        self->file, name ? name
                         : _("Choose your own order file, the server’s template or its zip, "
                             "and all else in it stays as it is."));
    widget_set_style(self->choose, "suggested-action", !name);
    const char *linked = self->workspace->link->path;
    gtk_widget_set_visible(self->forget_file, name && g_strcmp0(self->path, linked) != 0);
    gtk_widget_set_visible(GTK_WIDGET(self->later_weeks), exporting.options.style == EXPORT_WEEKLY);
    lotse_change_dialog_expect_change(self->dialog);
    lotse_session_store(self->workspace->session, &kind, self, jobs_supersede(&self->exporting),
                        g_memdup2(&exporting, sizeof exporting));
}

static void refresh(LotseExportOptions *self)
{
    export_anew(self, false);
}

static void ticked(LotseExportOptions *self, const ChangeLine *heading)
{
    ids_remove(heading->declined ? self->ticked : self->unticked, heading->unit);
    g_array_append_val(heading->declined ? self->unticked : self->ticked, heading->unit);
    export_anew(self, true);
}

static void use_file(GtkWidget *widget, G_GNUC_UNUSED const char *name, GVariant *target)
{
    LotseExportOptions *self = LOTSE_EXPORT_OPTIONS(widget);
    g_autofree const char **paths = g_variant_get_bytestring_array(target, NULL);
    g_free(self->path);
    self->path = g_strdup(paths[0]);
    refresh(self);
}

static void choose_file(LotseExportOptions *self)
{
    g_autofree char *folder = settings_folder(self->workspace->settings, FOLDER_ORDERS);
    dialog_choose_files(GTK_WIDGET(self), &(FileQuestion){CHOOSE_FILE, _("Choose the Order File"),
                                                          "export.use-file", .folder = folder});
}

static void forget_file_clicked(LotseExportOptions *self)
{
    g_free(self->path);
    self->path = g_strdup(self->workspace->link->path);
    refresh(self);
}

static void written(LotseExportOptions *self)
{
    g_autoptr(GPtrArray) plans = g_ptr_array_new();
    for (guint i = 0; i < self->unsaved->len; i++) {
        Plan *plan = self->unsaved->pdata[i];
        if (!ids_contain(self->unticked, plan->request->unit))
            g_ptr_array_add(plans, plan);
    }
    g_signal_emit(self, exported_signal, 0, plans);
    /* The orders follow these, so they must outlast the unsaved plans that they were made from. */
    if (plans->len > 0 && self->revised->len > 0)
        g_signal_emit(self, exported_signal, 0, self->revised);
}

static void lotse_export_options_dispose(GObject *object)
{
    LotseExportOptions *self = LOTSE_EXPORT_OPTIONS(object);
    jobs_cancel(&self->exporting);
    self->dialog = NULL;
    g_clear_pointer(&self->unsaved, g_ptr_array_unref);
    g_clear_pointer(&self->revised, g_ptr_array_unref);
    g_clear_pointer(&self->path, g_free);
    g_clear_pointer(&self->unticked, g_array_unref);
    g_clear_pointer(&self->ticked, g_array_unref);
    G_OBJECT_CLASS(lotse_export_options_parent_class)->dispose(object);
}

static void lotse_export_options_class_init(LotseExportOptionsClass *klass)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = lotse_export_options_dispose;
    exported_signal = signal_new_with_pointer(klass, "exported");
    gtk_widget_class_set_template_from_resource(widget,
                                                WIDGETS_RESOURCE("dialogs/export-options.ui"));
    gtk_widget_class_bind_template_child(widget, LotseExportOptions, file);
    gtk_widget_class_bind_template_child(widget, LotseExportOptions, choose);
    gtk_widget_class_bind_template_child(widget, LotseExportOptions, forget_file);
    gtk_widget_class_bind_template_child(widget, LotseExportOptions, style);
    gtk_widget_class_bind_template_child(widget, LotseExportOptions, later_weeks);
    gtk_widget_class_bind_template_callback(widget, refresh);
    gtk_widget_class_bind_template_callback(widget, choose_file);
    gtk_widget_class_bind_template_callback(widget, forget_file_clicked);
    gtk_widget_class_install_action(widget, "export.use-file", PATHS_TYPE, use_file);
}

static void lotse_export_options_init(LotseExportOptions *self)
{
    self->unticked = g_array_new(FALSE, FALSE, sizeof(Id));
    self->ticked = g_array_new(FALSE, FALSE, sizeof(Id));
    gtk_widget_init_template(GTK_WIDGET(self));
    widget_name_controls(GTK_WIDGET(self));
    widget_accept_files(GTK_WIDGET(self), "export.use-file");
}

LotseExportOptions *lotse_export_options_present(GtkWindow *parent, Workspace *workspace,
                                                 GPtrArray *unsaved)
{
    LotseExportOptions *self = g_object_new(LOTSE_TYPE_EXPORT_OPTIONS, NULL);
    self->workspace = workspace;
    self->unsaved = g_ptr_array_ref(unsaved);
    self->path = g_strdup(workspace->link->path);
    adw_combo_row_set_selected(self->style,
                               (guint)settings_number(workspace->settings, "export-style",
                                                      EXPORT_ROUTE, EXPORT_WEEKLY, EXPORT_ROUTE));
    adw_combo_row_set_selected(self->later_weeks,
                               (guint)settings_number(workspace->settings, "later-weeks",
                                                      LATER_WEEKS_NONE, LATER_WEEKS_VORLAGE, 0));
    self->dialog = lotse_change_dialog_new(parent, workspace, _("Export Orders"));
    lotse_change_dialog_set_options(self->dialog, GTK_WIDGET(self));
    lotse_change_dialog_set_problem(self->dialog, _("Working out the orders…"));
    signal_listen(self->dialog, "written", written, self);
    signal_listen(self->dialog, "outdated", refresh, self);
    signal_listen(self->dialog, "ticked", ticked, self);
    signal_listen(workspace->book, "loaded", refresh, self);
    refresh(self);
    gtk_window_set_focus(GTK_WINDOW(self->dialog), self->choose);
    gtk_window_present(GTK_WINDOW(self->dialog));
    return self;
}
