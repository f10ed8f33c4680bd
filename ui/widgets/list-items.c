#include "ui/widgets/list-items.h"

#include "ui/widgets/widget-helpers.h"

G_DEFINE_FINAL_TYPE(LotseUnitItem, lotse_unit_item, G_TYPE_OBJECT)

static void lotse_unit_item_class_init(G_GNUC_UNUSED LotseUnitItemClass *klass)
{
}

static void lotse_unit_item_init(G_GNUC_UNUSED LotseUnitItem *self)
{
}

typedef struct {
    RowBuilder build;
    gpointer owner;
} Builder;

static void bind_row(G_GNUC_UNUSED GtkListItemFactory *factory, GtkListItem *item, Builder *builder)
{
    GtkWidget *content = builder->build(builder->owner, gtk_list_item_get_position(item));
    gtk_list_item_set_child(item, content);
    widget_name_after_text(gtk_widget_get_parent(content));
}

GListStore *list_view_attach_store(GtkListView *view, gboolean selectable, RowBuilder build,
                                   gpointer owner)
{
    g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();
    Builder *builder = g_memdup2(&(Builder){build, owner}, sizeof *builder);
    g_object_set_data_full(G_OBJECT(factory), "builder", builder, g_free);
    g_signal_connect(factory, "bind", G_CALLBACK(bind_row), builder);
    GListStore *store = g_list_store_new(G_TYPE_OBJECT);
    g_autoptr(GtkSelectionModel) selection =
        selectable ? GTK_SELECTION_MODEL(gtk_multi_selection_new(G_LIST_MODEL(store)))
                   : GTK_SELECTION_MODEL(gtk_no_selection_new(G_LIST_MODEL(store)));
    gtk_list_view_set_factory(view, factory);
    gtk_list_view_set_model(view, selection);
    return store;
}

void list_store_set_units(GListStore *store, const GArray *units)
{
    g_autoptr(GHashTable) known = g_hash_table_new_full(NULL, NULL, NULL, g_object_unref);
    bool same = g_list_model_get_n_items(G_LIST_MODEL(store)) == units->len;
    LotseUnitItem *item;
    for (guint i = 0; (item = g_list_model_get_item(G_LIST_MODEL(store), i)); i++) {
        g_hash_table_insert(known, GINT_TO_POINTER(item->unit), item);
        same = same && item->unit == g_array_index(units, Id, i);
    }
    if (same)
        return;
    g_autoptr(GPtrArray) items = g_ptr_array_new_full(units->len, g_object_unref);
    for (guint i = 0; i < units->len; i++) {
        Id unit = g_array_index(units, Id, i);
        item = g_hash_table_lookup(known, GINT_TO_POINTER(unit));
        item = item ? g_object_ref(item) : g_object_new(LOTSE_TYPE_UNIT_ITEM, NULL);
        item->unit = unit;
        g_ptr_array_add(items, item);
    }
    g_list_store_splice(store, 0, g_list_model_get_n_items(G_LIST_MODEL(store)), items->pdata,
                        items->len);
}

Id list_store_get_unit(GListStore *store, guint position)
{
    g_autoptr(LotseUnitItem) item = g_list_model_get_item(G_LIST_MODEL(store), position);
    return item->unit;
}

void list_store_renew(GListStore *store, guint first, guint n_old, guint n_new)
{
    g_autoptr(GPtrArray) items = g_ptr_array_new_full(n_new, g_object_unref);
    while (items->len < n_new)
        g_ptr_array_add(items, g_object_new(G_TYPE_OBJECT, NULL));
    g_list_store_splice(store, first, n_old, items->pdata, n_new);
}

void list_store_reset(GListStore *store, guint length)
{
    list_store_renew(store, 0, g_list_model_get_n_items(G_LIST_MODEL(store)), length);
}
