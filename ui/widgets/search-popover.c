#include "ui/widgets/search-popover.h"

#include "ui/widgets/list-items.h"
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
    GListStore *finds;
};

G_DEFINE_FINAL_TYPE(LotseSearchPopover, lotse_search_popover, GTK_TYPE_POPOVER)

static guint found_signal;

typedef struct {
    int32_t plane;
    char text[];
} Query;

static GtkWidget *build_row(G_GNUC_UNUSED LotseSearchPopover *self, const Find *find)
{
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child",
                                  line_new(NULL, find->title, find->detail), NULL);
    widget_name_after_text(row);
    return row;
}

DEFINE_ITEM_TYPE(LotseFindItem, find_item, Find, build_row)

static void choose(LotseSearchPopover *self, guint position)
{
    const Find *find = find_item_at(self->finds, position);
    if (!find)
        return;
    gtk_popover_popdown(GTK_POPOVER(self));
    g_signal_emit(self, found_signal, 0, find);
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
    g_list_store_remove_all(self->finds);
    list_add_records(self->finds, find_item_get_type(), job->result);
    label_show_text(self->hint, list_length(self->finds) > 0 ? NULL
                                : *query->text               ? _("Nothing Found")
                                                             : _("Your bookmarks appear here."));
    if (self->take_first)
        choose(self, 0);
}

static void text_changed(LotseSearchPopover *self)
{
    static const JobKind kind = {search, take_finds, g_free, (GDestroyNotify)g_array_unref,
                                 .urgency = URGENCY_ACTIVE};
    const char *text = gtk_editable_get_text(self->entry);
    size_t size = strlen(text) + 1;
    Query *query = g_malloc(sizeof *query + size);
    query->plane = lotse_map_view_get_viewport(self->map)->plane;
    g_strlcpy(query->text, text, size);
    self->take_first = false;
    lotse_session_search(self->workspace->session, &kind, self, jobs_supersede(&self->searching),
                         query);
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
    g_list_store_remove_all(self->finds);
    gtk_popover_popdown(GTK_POPOVER(self));
}

static void lotse_search_popover_dispose(GObject *object)
{
    jobs_cancel(&LOTSE_SEARCH_POPOVER(object)->searching);
    G_OBJECT_CLASS(lotse_search_popover_parent_class)->dispose(object);
}

static void lotse_search_popover_class_init(LotseSearchPopoverClass *klass)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = lotse_search_popover_dispose;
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
    self->finds = list_box_attach(self->list, self);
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
