#include "ui/widgets/search-popover.h"

#include "ui/widgets/widget-helpers.h"

#include <glib/gi18n.h>

struct _LotseSearchPopover {
    GtkPopover parent;
    GtkEditable *entry;
    GtkListBox *list;
    GtkLabel *hint;

    Workspace *workspace;
    LotseMapView *map;
    GCancellable *searching; /* NULL unless a search is running */
    bool take_first;         /* Enter came before the finds */
    GArray *finds;
};

G_DEFINE_FINAL_TYPE(LotseSearchPopover, lotse_search_popover, GTK_TYPE_POPOVER)

static guint found_signal;

typedef struct {
    int32_t plane;
    char text[];
} Query;

static void choose(LotseSearchPopover *self, guint index)
{
    if (!self->finds || index >= self->finds->len)
        return;
    gtk_popover_popdown(GTK_POPOVER(self));
    g_signal_emit(self, found_signal, 0, &g_array_index(self->finds, Find, index));
}

static void search(Job *job)
{
    const Query *query = job->input;
    job->result = finder_search(job->world, query->text, query->plane);
}

static void take_finds(gpointer owner, Job *job)
{
    LotseSearchPopover *self = owner;
    const Query *query = job->input;
    g_clear_object(&self->searching);
    g_clear_pointer(&self->finds, g_array_unref);
    self->finds = g_steal_pointer(&job->result);
    list_clear(self->list);
    for (guint i = 0; i < self->finds->len; i++) {
        const Find *find = &g_array_index(self->finds, Find, i);
        GtkWidget *line = GTK_WIDGET(line_new(NULL, find->title, find->detail));
        gtk_list_box_append(self->list, line);
        widget_set_name(gtk_widget_get_parent(line), find->title);
    }
    label_show_text(self->hint, self->finds->len > 0 ? NULL
                                : *query->text       ? _("Nothing Found")
                                                     : _("Your bookmarks appear here."));
    if (self->take_first)
        choose(self, 0);
}

static void text_changed(LotseSearchPopover *self)
{
    static const JobKind kind = {search, take_finds, g_free, (GDestroyNotify)g_array_unref};
    const char *text = gtk_editable_get_text(self->entry);
    size_t size = strlen(text) + 1;
    Query *query = g_malloc(sizeof *query + size);
    query->plane = lotse_map_view_get_viewport(self->map)->plane;
    g_strlcpy(query->text, text, size);
    self->take_first = false;
    lotse_session_search(self->workspace->session, URGENCY_ACTIVE,
                         (Job){.kind = &kind,
                               .owner = self,
                               .cancellable = jobs_supersede(&self->searching),
                               .input = query});
}

static void entry_activated(LotseSearchPopover *self)
{
    self->take_first = self->searching != NULL;
    if (!self->take_first)
        choose(self, 0);
}

static void row_activated(LotseSearchPopover *self, GtkListBoxRow *row)
{
    choose(self, (guint)gtk_list_box_row_get_index(row));
}

static void shown(LotseSearchPopover *self)
{
    gtk_editable_select_region(self->entry, 0, -1);
    text_changed(self);
}

static void follow_world(LotseSearchPopover *self)
{
    jobs_cancel(&self->searching);
    g_clear_pointer(&self->finds, g_array_unref);
    gtk_popover_popdown(GTK_POPOVER(self));
}

static void lotse_search_popover_finalize(GObject *object)
{
    LotseSearchPopover *self = LOTSE_SEARCH_POPOVER(object);
    jobs_cancel(&self->searching);
    g_clear_pointer(&self->finds, g_array_unref);
    G_OBJECT_CLASS(lotse_search_popover_parent_class)->finalize(object);
}

static void lotse_search_popover_class_init(LotseSearchPopoverClass *klass)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = lotse_search_popover_finalize;
    found_signal = signal_new_with_pointer(klass, "found");
    gtk_widget_class_set_template_from_resource(widget, WIDGETS_RESOURCE("search-popover.ui"));
    gtk_widget_class_bind_template_child(widget, LotseSearchPopover, entry);
    gtk_widget_class_bind_template_child(widget, LotseSearchPopover, list);
    gtk_widget_class_bind_template_child(widget, LotseSearchPopover, hint);
    gtk_widget_class_bind_template_callback(widget, text_changed);
    gtk_widget_class_bind_template_callback(widget, entry_activated);
    gtk_widget_class_bind_template_callback(widget, row_activated);
    gtk_widget_class_bind_template_callback(widget, shown);
}

static void lotse_search_popover_init(LotseSearchPopover *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    signal_listen(self->entry, "stop-search", gtk_popover_popdown, self);
}

GtkWidget *lotse_search_popover_new(Workspace *workspace, LotseMapView *map)
{
    LotseSearchPopover *self = g_object_new(LOTSE_TYPE_SEARCH_POPOVER, NULL);
    self->workspace = workspace;
    self->map = map;
    signal_listen(workspace->session, "world-changed", follow_world, self);
    return GTK_WIDGET(self);
}
