#include "ui/widgets/dialogs/export-options.h"

#include "data/orders/export.h"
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
    char *path;
};

G_DEFINE_FINAL_TYPE(LotseExportOptions, lotse_export_options, ADW_TYPE_BIN)

static guint exported_signal;

typedef struct {
    Book *book;
    GPtrArray *unsaved;
    char *path;
    ExportOptions options;
    GPtrArray *notes; /* filled by the worker */
} Exporting;

static void exporting_free(gpointer data)
{
    Exporting *exporting = data;
    book_unref(exporting->book);
    g_ptr_array_unref(exporting->unsaved);
    g_clear_pointer(&exporting->notes, g_ptr_array_unref);
    g_free(exporting->path);
    g_free(exporting);
}

static GPtrArray *word_notes(const World *world, const GArray *notes)
{
    GPtrArray *sentences = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < notes->len; i++) {
        const ExportNote *note = &g_array_index(notes, ExportNote, i);
        g_autofree char *name = roster_name(world, note->unit);
        /* Translators: a ship or unit, then a sentence about it. */
        g_ptr_array_add(sentences, g_strdup_printf(_("%s: %s"), name, note->message));
    }
    return sentences;
}

static void prepare_export(Job *job)
{
    Exporting *exporting = job->input;
    g_autoptr(OrderFile) into = NULL;
    if (exporting->path && !(into = order_file_load(exporting->path, job->world, &job->error)))
        return;

    if (!exporting->book->review && !book_review(exporting->book, REVIEW_LOOK, &job->error))
        return;
    g_autoptr(Export) export =
        book_export(exporting->book, exporting->unsaved, into, exporting->options);
    exporting->notes = word_notes(job->world, export->notes);
    job->result = g_steal_pointer(&export->change);
}

static void take_export(gpointer owner, Job *job)
{
    LotseExportOptions *self = owner;
    Exporting *exporting = job->input;
    if (job->error) {
        exporting->notes = g_ptr_array_new_with_free_func(g_free);
        g_ptr_array_add(exporting->notes, g_strdup(job->error->message));
    }
    lotse_change_dialog_set_change(self->dialog, g_steal_pointer(&job->result));
    lotse_change_dialog_set_notes(self->dialog, g_steal_pointer(&exporting->notes));
}

static void refresh(LotseExportOptions *self)
{
    static const JobKind kind = {prepare_export, take_export, exporting_free,
                                 (GDestroyNotify)order_change_free};
    if (!self->dialog || !workspace_world(self->workspace))
        return;
    Exporting exporting = {
        .book = book_ref(lotse_plan_book_get_book(self->workspace->book)),
        .unsaved = g_ptr_array_ref(self->unsaved),
        .path = g_strdup(self->path),
        .options = {adw_combo_row_get_selected(self->style),
                    adw_combo_row_get_selected(self->later_weeks)},
    };
    settings_set_number(self->workspace->settings, "export-style", (int)exporting.options.style);
    settings_set_number(self->workspace->settings, "later-weeks",
                        (int)exporting.options.later_weeks);

    g_autofree char *name = self->path ? g_filename_display_basename(self->path) : NULL;
    adw_action_row_set_subtitle(self->file,
                                name ? name
                                     : _("Choose your own order file or the server’s template, "
                                         "and all else in it stays as it is."));
    widget_set_style(self->choose, "suggested-action", !name);
    gtk_widget_set_visible(self->forget_file, name != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->later_weeks), exporting.options.style == EXPORT_WEEKLY);
    lotse_change_dialog_set_change(self->dialog, NULL);
    lotse_session_store(self->workspace->session,
                        (Job){.kind = &kind,
                              .owner = self,
                              .cancellable = jobs_supersede(&self->exporting),
                              .input = g_memdup2(&exporting, sizeof exporting)});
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
    g_clear_pointer(&self->path, g_free);
    refresh(self);
}

static void written(LotseExportOptions *self)
{
    g_signal_emit(self, exported_signal, 0, self->unsaved);
}

static void lotse_export_options_dispose(GObject *object)
{
    LotseExportOptions *self = LOTSE_EXPORT_OPTIONS(object);
    jobs_cancel(&self->exporting);
    self->dialog = NULL;
    g_clear_pointer(&self->unsaved, g_ptr_array_unref);
    g_clear_pointer(&self->path, g_free);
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
    self->path = g_strdup(workspace->order_file);
    adw_combo_row_set_selected(self->style,
                               (guint)settings_number(workspace->settings, "export-style",
                                                      EXPORT_ROUTE, EXPORT_WEEKLY, EXPORT_ROUTE));
    adw_combo_row_set_selected(self->later_weeks,
                               (guint)settings_number(workspace->settings, "later-weeks",
                                                      LATER_WEEKS_NONE, LATER_WEEKS_VORLAGE, 0));
    self->dialog = lotse_change_dialog_new(parent, workspace, _("Export Orders"));
    lotse_change_dialog_set_options(self->dialog, GTK_WIDGET(self));
    signal_listen(self->dialog, "written", written, self);
    signal_listen(workspace->book, "loaded", refresh, self);
    refresh(self);
    gtk_window_set_focus(GTK_WINDOW(self->dialog), self->choose);
    gtk_window_present(GTK_WINDOW(self->dialog));
    return self;
}
