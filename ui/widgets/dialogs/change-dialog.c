#include "ui/widgets/dialogs/change-dialog.h"

#include "ui/widgets/dialogs/dialogs.h"
#include "ui/widgets/list-items.h"
#include "ui/widgets/widget-helpers.h"

#include <glib/gi18n.h>

enum {
    USUAL_ROW_HEIGHT = 24,
    NAMES_IN_A_NOTE = 6,
};

/* One sentence, and some of those of whom the export says it. */
typedef struct {
    char *message;
    GString *names;
    guint n_names;
} SharedNote;

struct _LotseChangeDialog {
    AdwWindow parent;
    AdwBin *options;
    GtkButton *write;
    GtkLabel *notice;
    GtkListView *view;

    Workspace *workspace;
    GCancellable *open;
    GListStore *list; /* the notes, then the lines */
    Export *export;   /* or NULL */
    GPtrArray *notes; /* SharedNote, or NULL */
    GArray *lines;    /* those that the items keep, which after a tick are an earlier export's */
    GHashTable *new_units; /* NULL unless the player can choose among the units */
};

G_DEFINE_FINAL_TYPE(LotseChangeDialog, lotse_change_dialog, ADW_TYPE_WINDOW)

static guint written_signal, outdated_signal, ticked_signal;

static const ChangeLine *line_at(const Export *export, guint index)
{
    return &g_array_index(export->change->lines, ChangeLine, index);
}

static GtkWidget *build_note(G_GNUC_UNUSED const LotseChangeDialog *self, const SharedNote *note)
{
    GtkBox *line = line_new("dialog-warning-symbolic", note->message, note->names->str);
    line_tint_icon(line, "warning");
    return GTK_WIDGET(line);
}

DEFINE_ITEM_TYPE(LotseNoteItem, note_item, SharedNote, build_note)

static void shared_note_free(gpointer data)
{
    SharedNote *note = data;
    g_free(note->message);
    g_string_free(note->names, TRUE);
    g_free(note);
}

/* A row for each member of a fleet would push the change out of sight. */
static GPtrArray *share_notes(const World *world, const GArray *notes)
{
    GPtrArray *shared = g_ptr_array_new_with_free_func(shared_note_free);
    g_autoptr(GHashTable) by_message = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < notes->len; i++) {
        const ExportNote *note = &g_array_index(notes, ExportNote, i);
        SharedNote *row = g_hash_table_lookup(by_message, note->message);
        if (!row || row->n_names == NAMES_IN_A_NOTE) {
            row = g_new(SharedNote, 1);
            *row = (SharedNote){g_strdup(note->message), g_string_new(NULL), 0};
            g_ptr_array_add(shared, row);
            g_hash_table_insert(by_message, note->message, row);
        }
        g_autofree char *name = roster_name(world, note->unit);
        g_string_append_printf(row->names, row->n_names++ > 0 ? ", %s" : "%s", name);
    }
    return shared;
}

static void unit_ticked(GtkCheckButton *box, LotseChangeDialog *self)
{
    ChangeLine heading = {CHANGE_UNIT, GPOINTER_TO_INT(g_object_get_data(G_OBJECT(box), "unit")),
                          !gtk_check_button_get_active(box), NULL};
    g_signal_emit(self, ticked_signal, 0, &heading);
}

static GtkWidget *build_tick_box(LotseChangeDialog *self, const ChangeLine *heading)
{
    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    gtk_box_append(GTK_BOX(content), paragraph_new(heading->text, "heading"));
    if (g_hash_table_contains(self->new_units, GINT_TO_POINTER(heading->unit))) {
        GtkWidget *mark = gtk_label_new(_("New route"));
        gtk_widget_add_css_class(mark, "change-new");
        gtk_widget_set_valign(mark, GTK_ALIGN_CENTER);
        gtk_widget_set_tooltip_text(mark, _("The route on the map, which is not kept yet"));
        gtk_box_append(GTK_BOX(content), mark);
    }
    GtkWidget *box =
        g_object_new(GTK_TYPE_CHECK_BUTTON, "active", !heading->declined, "child", content, NULL);
    gtk_widget_add_css_class(box, "change-unit");
    widget_set_name(box, heading->text);
    g_object_set_data(G_OBJECT(box), "unit", GINT_TO_POINTER(heading->unit));
    g_signal_connect(box, "toggled", G_CALLBACK(unit_ticked), self);
    return box;
}

static GtkWidget *build_line(LotseChangeDialog *self, const ChangeLine *line)
{
    static const char *const styles[] = {"change-unit", "change-removed", "change-added"};
    static const char *const signs[] = {"", "− ", "+ "};
    if (line->kind == CHANGE_UNIT && self->new_units)
        return build_tick_box(self, line);
    g_autofree char *text = g_strconcat(signs[line->kind], line->text, NULL);
    GtkWidget *label = paragraph_new(text, styles[line->kind]);
    widget_set_style(label, "change-declined", line->declined);
    return label;
}

DEFINE_ITEM_TYPE(LotseChangeItem, change_item, ChangeLine, build_line)

static void allow_writing(LotseChangeDialog *self, bool allowed)
{
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "change.write", allowed);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "change.write-to", allowed);
}

static bool same_lines(const Export *a, const Export *b)
{
    bool same = a->change->lines->len == b->change->lines->len;
    for (guint i = 0; same && i < a->change->lines->len; i++)
        same = line_at(a, i)->kind == line_at(b, i)->kind &&
               g_str_equal(line_at(a, i)->text, line_at(b, i)->text);
    return same;
}

/* After a tick, the list stays where it is, and the box keeps the focus. */
static void show_rows(LotseChangeDialog *self, const Export *old, bool after_tick)
{
    const Export *export = self->export;
    g_autoptr(GPtrArray) old_notes = self->notes;
    self->notes = share_notes(workspace_world(self->workspace), export->notes);
    if (!after_tick || !old || !same_lines(old, export)) {
        self->lines = export->change->lines;
        g_list_store_remove_all(self->list);
        list_add_pointers(self->list, note_item_get_type(), self->notes);
        list_add_records(self->list, change_item_get_type(), self->lines);
        return;
    }
    guint n_notes = self->notes->len;
    g_list_store_splice(self->list, 0, old_notes->len, NULL, 0);
    for (guint i = 0; i < n_notes; i++)
        list_put(self->list, i, 0, note_item_get_type(), self->notes->pdata[i]);
    for (guint i = 0; i < self->lines->len; i++) {
        ChangeLine *line = &g_array_index(self->lines, ChangeLine, i);
        bool differs = line->declined != line_at(export, i)->declined;
        line->declined = line_at(export, i)->declined;
        if (differs && line->kind != CHANGE_UNIT)
            list_put(self->list, n_notes + i, 1, change_item_get_type(), line);
    }
}

static void show_export(LotseChangeDialog *self, Export *export, bool after_tick)
{
    g_autoptr(Export) old = self->export;
    self->export = export;
    const OrderChange *change = export->change;
    bool empty = order_change_is_empty(change);
    bool in_place = order_change_path(change) != NULL;
    const char *notice = order_change_notice(change);
    if (!notice)
        notice = empty ? _("The file needs no change.")
                       : _("Only these lines change. The old file is kept as a backup.");
    label_show_text(self->notice, notice);
    gtk_button_set_label(self->write, in_place ? _("_Update File") : _("_Save As…"));
    widget_set_style(GTK_WIDGET(self->write), "suggested-action", change->before != NULL);
    allow_writing(self, !empty);
    show_rows(self, old, after_tick);
}

void lotse_change_dialog_set_change(LotseChangeDialog *self, OrderChange *change)
{
    if (change)
        show_export(self, export_new(change), false);
    else
        lotse_change_dialog_set_problem(self, NULL);
}

void lotse_change_dialog_set_export(LotseChangeDialog *self, Export *export,
                                    const GArray *new_units, bool after_tick)
{
    g_clear_pointer(&self->new_units, g_hash_table_unref);
    self->new_units = id_set_new(new_units);
    show_export(self, export, after_tick);
}

void lotse_change_dialog_set_problem(LotseChangeDialog *self, const char *message)
{
    g_list_store_remove_all(self->list);
    g_clear_pointer(&self->export, export_unref);
    label_show_text(self->notice, message);
    allow_writing(self, false);
}

void lotse_change_dialog_expect_change(LotseChangeDialog *self)
{
    allow_writing(self, false);
}

typedef struct {
    Export *export;
    char *path;
} Writing;

static void writing_free(gpointer data)
{
    Writing *writing = data;
    export_unref(writing->export);
    g_free(writing->path);
    g_free(writing);
}

static void write_change(Job *job)
{
    Writing *writing = job->input;
    book_write_export(job->shown->book, writing->export, writing->path, &job->error);
}

static void change_written(gpointer owner, Job *job)
{
    LotseChangeDialog *self = owner;
    const Writing *writing = job->input;
    gtk_widget_set_sensitive(GTK_WIDGET(self), TRUE);
    if (job->error) {
        dialog_ask(GTK_WIDGET(self),
                   &(Question){.heading = _("Orders Not Written"), .body = job->error->message});
        if (g_error_matches(job->error, ORDER_FILE_ERROR, ORDER_FILE_ERROR_CHANGED)) {
            lotse_change_dialog_set_problem(self, job->error->message);
            g_signal_emit(self, outdated_signal, 0);
        }
        return;
    }
    g_autofree char *name = g_filename_display_basename(writing->path);
    /* Translators: %s is a file. */
    g_autofree char *message = g_strdup_printf(_("Orders written to %s"), name);
    const char *warning = writing->export->warning;
    /* Translators: a verb; looks for mistakes in the order file. */
    Toast toast = {warning ? warning : message, _("C_heck"), "win.show-findings"};
    lotse_session_tell(self->workspace->session, toast);
    g_signal_emit(self, written_signal, 0, writing->path);
    /* A file with only some units does not displace the player's own. */
    LotseOrderLink *link = self->workspace->link;
    if (writing->export->change->before || !link->path)
        lotse_order_link_set(link, writing->path);
    gtk_window_destroy(GTK_WINDOW(self));
}

static void write_to(LotseChangeDialog *self, const char *path)
{
    static const JobKind kind = {write_change, change_written, writing_free,
                                 .title = N_("Saving…")};
    Writing writing = {export_ref(self->export), g_strdup(path)};
    lotse_session_store(self->workspace->session, &kind, self, self->open,
                        g_memdup2(&writing, sizeof writing));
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
    const char *path = order_change_path(self->export->change);
    if (path) {
        write_to(self, path);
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
    g_clear_pointer(&self->export, export_unref);
    g_clear_pointer(&self->notes, g_ptr_array_unref);
    g_clear_pointer(&self->new_units, g_hash_table_unref);
    G_OBJECT_CLASS(lotse_change_dialog_parent_class)->finalize(object);
}

static void lotse_change_dialog_class_init(LotseChangeDialogClass *klass)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = lotse_change_dialog_dispose;
    G_OBJECT_CLASS(klass)->finalize = lotse_change_dialog_finalize;
    written_signal = signal_new_with_pointer(klass, "written");
    ticked_signal = signal_new_with_pointer(klass, "ticked");
    outdated_signal = signal_new(klass, "outdated");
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
    self->list = list_view_attach(self->view, GTK_TYPE_NO_SELECTION, USUAL_ROW_HEIGHT, self);
    allow_writing(self, false);
}

static void follow_world(LotseChangeDialog *self, const WorldChange *change)
{
    if (*change != WORLD_REORDERED) {
        gtk_window_destroy(GTK_WINDOW(self));
        return;
    }
    lotse_change_dialog_set_problem(self, _("The order file has changed in the meantime."));
    g_signal_emit(self, outdated_signal, 0);
}

LotseChangeDialog *lotse_change_dialog_new(GtkWindow *parent, Workspace *workspace,
                                           const char *title)
{
    LotseChangeDialog *self =
        g_object_new(LOTSE_TYPE_CHANGE_DIALOG, "transient-for", parent, "title", title, NULL);
    self->workspace = workspace;
    signal_listen(workspace->session, "world-changed", follow_world, self);
    return self;
}
