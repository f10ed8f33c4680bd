#include "ui/widgets/list-items.h"

#include "ui/widgets/widget-helpers.h"

enum {
    /* Those at the top are built at once, so that a new list is never blank for a frame. */
    EAGER_ROWS = 8,
};

typedef struct {
    gconstpointer record;
    gpointer array; /* that holds the record, or NULL */
    GDestroyNotify release;
} LotseItemPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(LotseItem, lotse_item, G_TYPE_OBJECT)

static void item_hold(LotseItem *item, LotseItemPrivate content)
{
    LotseItemPrivate *old = lotse_item_get_instance_private(item);
    if (old->array)
        old->release(old->array);
    *old = content;
}

static gconstpointer item_record(LotseItem *item)
{
    return ((LotseItemPrivate *)lotse_item_get_instance_private(item))->record;
}

static void lotse_item_finalize(GObject *object)
{
    item_hold(LOTSE_ITEM(object), (LotseItemPrivate){0});
    G_OBJECT_CLASS(lotse_item_parent_class)->finalize(object);
}

static void lotse_item_class_init(LotseItemClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = lotse_item_finalize;
}

static void lotse_item_init(G_GNUC_UNUSED LotseItem *self)
{
}

gconstpointer list_get_record(GListStore *list, GType type, guint position)
{
    g_autoptr(LotseItem) item = g_list_model_get_item(G_LIST_MODEL(list), position);
    return item && G_OBJECT_TYPE(item) == type ? item_record(item) : NULL;
}

static LotseItemPrivate element_of(GArray *records, guint index)
{
    return (LotseItemPrivate){records->data + (gsize)index * g_array_get_element_size(records),
                              g_array_ref(records), (GDestroyNotify)g_array_unref};
}

static GPtrArray *items_new(GType type, guint count)
{
    GPtrArray *items = g_ptr_array_new_full(count, g_object_unref);
    while (items->len < count)
        g_ptr_array_add(items, g_object_new(type, NULL));
    return items;
}

void list_add_records(GListStore *list, GType type, GArray *records)
{
    g_autoptr(GPtrArray) items = items_new(type, records->len);
    for (guint i = 0; i < items->len; i++)
        item_hold(items->pdata[i], element_of(records, i));
    g_list_store_splice(list, list_length(list), 0, items->pdata, items->len);
}

void list_add_pointers(GListStore *list, GType type, GPtrArray *records)
{
    g_autoptr(GPtrArray) items = items_new(type, records->len);
    for (guint i = 0; i < items->len; i++)
        item_hold(items->pdata[i], (LotseItemPrivate){records->pdata[i], g_ptr_array_ref(records),
                                                      (GDestroyNotify)g_ptr_array_unref});
    g_list_store_splice(list, list_length(list), 0, items->pdata, items->len);
}

void list_put(GListStore *list, guint position, guint n_old, GType type, gconstpointer record)
{
    g_autoptr(LotseItem) item = g_object_new(type, NULL);
    item_hold(item, (LotseItemPrivate){.record = record});
    g_list_store_splice(list, position, n_old, (gpointer[]){item}, 1);
}

void list_set_units(GListStore *list, GType type, GArray *units)
{
    g_autoptr(GHashTable) known = g_hash_table_new_full(NULL, NULL, NULL, g_object_unref);
    bool same = list_length(list) == units->len;
    LotseItem *item;
    for (guint i = 0; (item = g_list_model_get_item(G_LIST_MODEL(list), i)); i++) {
        Id unit = *(const Id *)item_record(item);
        g_hash_table_insert(known, GINT_TO_POINTER(unit), item);
        same = same && unit == g_array_index(units, Id, i);
    }
    if (same)
        return;
    g_autoptr(GPtrArray) items = g_ptr_array_new_full(units->len, g_object_unref);
    for (guint i = 0; i < units->len; i++) {
        item = g_hash_table_lookup(known, GINT_TO_POINTER(g_array_index(units, Id, i)));
        g_ptr_array_add(items, item ? g_object_ref(item) : g_object_new(type, NULL));
        item_hold(items->pdata[i], element_of(units, i));
    }
    g_list_store_splice(list, 0, list_length(list), items->pdata, items->len);
}

static GtkWidget *build_row(gpointer item, gpointer owner)
{
    return LOTSE_ITEM_GET_CLASS(item)->build_row(owner, item_record(item));
}

GListStore *list_box_attach(GtkListBox *box, gpointer owner)
{
    g_autoptr(GListStore) list = g_list_store_new(LOTSE_TYPE_ITEM);
    gtk_list_box_bind_model(box, G_LIST_MODEL(list), build_row, owner, NULL);
    return list;
}

/* A view keeps some 200 rows, and building, updating and laying out them all would stall the
 * window. So each is a slot, which is empty unless it is in sight. */
typedef struct {
    gpointer owner;
    int usual_height;
    GtkListItem *place;
} Slot;

static Slot *slot_of(gpointer object)
{
    return g_object_get_data(object, "slot");
}

static void fill_slot(GtkWidget *bin)
{
    const Slot *slot = slot_of(bin);
    adw_bin_set_child(ADW_BIN(bin), build_row(gtk_list_item_get_item(slot->place), slot->owner));
    gtk_widget_set_size_request(bin, -1, -1);
    widget_name_after_text(gtk_widget_get_parent(bin));
}

static gboolean tend_slot(GtkWidget *bin, G_GNUC_UNUSED GdkFrameClock *clock,
                          G_GNUC_UNUSED gpointer data)
{
    bool in_sight = gtk_widget_get_mapped(bin), is_filled = adw_bin_get_child(ADW_BIN(bin)) != NULL;
    /* All new rows are mapped, until the view has been laid out. */
    if (in_sight && gtk_widget_get_width(bin) == 0)
        return G_SOURCE_CONTINUE;
    if (in_sight && !is_filled) {
        fill_slot(bin);
    } else if (!in_sight && is_filled && !gtk_widget_get_focus_child(bin) &&
               gtk_widget_get_mapped(gtk_widget_get_ancestor(bin, GTK_TYPE_LIST_VIEW))) {
        gtk_widget_set_size_request(bin, -1, gtk_widget_get_height(bin));
        adw_bin_set_child(ADW_BIN(bin), NULL);
    }
    return G_SOURCE_REMOVE;
}

/* The view shows and hides its rows in mid-layout, when nothing may change. */
static void tend_with_next_frame(GtkWidget *bin)
{
    gtk_widget_add_tick_callback(bin, tend_slot, NULL, NULL);
}

static void bind_slot(GtkListItemFactory *factory, GtkListItem *place)
{
    Slot *slot = g_memdup2(slot_of(factory), sizeof *slot);
    slot->place = place;
    GtkWidget *bin = g_object_new(ADW_TYPE_BIN, "height-request", slot->usual_height, NULL);
    g_object_set_data_full(G_OBJECT(bin), "slot", slot, g_free);
    g_signal_connect(bin, "map", G_CALLBACK(tend_with_next_frame), NULL);
    g_signal_connect(bin, "unmap", G_CALLBACK(tend_with_next_frame), NULL);
    gtk_list_item_set_child(place, bin);
    if (gtk_list_item_get_position(place) < EAGER_ROWS)
        fill_slot(bin);
}

static void unbind_slot(G_GNUC_UNUSED GtkListItemFactory *factory, GtkListItem *place)
{
    gtk_list_item_set_child(place, NULL);
}

GListStore *list_view_attach(GtkListView *view, GType selection, int usual_height, gpointer owner)
{
    g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();
    g_object_set_data_full(G_OBJECT(factory), "slot",
                           g_memdup2(&(Slot){owner, usual_height, NULL}, sizeof(Slot)), g_free);
    g_signal_connect(factory, "bind", G_CALLBACK(bind_slot), NULL);
    g_signal_connect(factory, "unbind", G_CALLBACK(unbind_slot), NULL);
    g_autoptr(GListStore) list = g_list_store_new(LOTSE_TYPE_ITEM);
    g_autoptr(GtkSelectionModel) model = g_object_new(selection, "model", list, NULL);
    g_object_set(view, "factory", factory, "model", model, NULL);
    return list;
}
