#include "ui/widgets/lazy-list.h"

struct _LotseLazyList {
    GObject parent;
    RowBuilder build;
    gpointer owner;
    guint length;
    GHashTable *items; /* by position: a view expects the same item each time that it asks */
};

static void list_model_init(GListModelInterface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE(LotseLazyList, lotse_lazy_list, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

static GType get_item_type(G_GNUC_UNUSED GListModel *model)
{
    return G_TYPE_OBJECT;
}

static guint get_n_items(GListModel *model)
{
    return LOTSE_LAZY_LIST(model)->length;
}

static gpointer get_item(GListModel *model, guint position)
{
    LotseLazyList *self = LOTSE_LAZY_LIST(model);
    if (position >= self->length)
        return NULL;
    GObject *item = g_hash_table_lookup(self->items, GUINT_TO_POINTER(position));
    if (!item) {
        item = g_object_new(G_TYPE_OBJECT, NULL);
        g_hash_table_insert(self->items, GUINT_TO_POINTER(position), item);
    }
    return g_object_ref(item);
}

static void list_model_init(GListModelInterface *interface)
{
    interface->get_item_type = get_item_type;
    interface->get_n_items = get_n_items;
    interface->get_item = get_item;
}

static void bind_row(LotseLazyList *self, GtkListItem *item)
{
    gtk_list_item_set_child(item, self->build(self->owner, gtk_list_item_get_position(item)));
}

void lotse_lazy_list_reset(LotseLazyList *self, guint length)
{
    guint old_length = self->length;
    self->length = length;
    g_hash_table_remove_all(self->items);
    g_list_model_items_changed(G_LIST_MODEL(self), 0, old_length, length);
}

static void lotse_lazy_list_finalize(GObject *object)
{
    g_hash_table_unref(LOTSE_LAZY_LIST(object)->items);
    G_OBJECT_CLASS(lotse_lazy_list_parent_class)->finalize(object);
}

static void lotse_lazy_list_class_init(LotseLazyListClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = lotse_lazy_list_finalize;
}

static void lotse_lazy_list_init(LotseLazyList *self)
{
    self->items = g_hash_table_new_full(NULL, NULL, NULL, g_object_unref);
}

LotseLazyList *lotse_lazy_list_attach(GtkListView *view, gboolean selectable, RowBuilder build,
                                      gpointer owner)
{
    LotseLazyList *self = g_object_new(LOTSE_TYPE_LAZY_LIST, NULL);
    self->build = build;
    self->owner = owner;

    g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();
    g_signal_connect_object(factory, "bind", G_CALLBACK(bind_row), self, G_CONNECT_SWAPPED);
    g_autoptr(GtkSelectionModel) selection =
        selectable ? GTK_SELECTION_MODEL(gtk_multi_selection_new(G_LIST_MODEL(self)))
                   : GTK_SELECTION_MODEL(gtk_no_selection_new(G_LIST_MODEL(self)));
    gtk_list_view_set_factory(view, factory);
    gtk_list_view_set_model(view, selection);
    return self;
}
