#include "ui/widgets/lazy-list.h"

#include "ui/model/signals.h"
#include "ui/widgets/widget-helpers.h"

enum {
    ROWS_AT_ONCE = 16,
    BLANK_HEIGHT = 50,
    /* New rows have their place only after the next frame. */
    FRAMES_TO_WATCH = 2,
};

struct _LotseLazyList {
    GObject parent;
    RowBuilder build;
    gpointer owner;
    guint length;
    GHashTable *items; /* by position: a view expects the same item each time that it asks */

    /* A view keeps 200 rows, and laying out their text would hold up a dozen frames. So a row
     * stays blank until it comes near the screen. */
    GtkWidget *view;
    GHashTable *blanks; /* GtkListItem */
    int frames_left;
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

static void fill_row(LotseLazyList *self, GtkListItem *item)
{
    GtkWidget *content = self->build(self->owner, gtk_list_item_get_position(item));
    gtk_list_item_set_child(item, content);
    widget_name_after_text(gtk_widget_get_parent(content));
}

static bool is_near_the_screen(LotseLazyList *self, GtkListItem *item)
{
    float height = (float)gtk_widget_get_height(self->view);
    graphene_rect_t row;
    return gtk_widget_compute_bounds(gtk_list_item_get_child(item), self->view, &row) &&
           row.size.height > 0 && row.origin.y > -height / 2 && row.origin.y < height * 3 / 2;
}

static gboolean fill_near_rows(G_GNUC_UNUSED GtkWidget *view, G_GNUC_UNUSED GdkFrameClock *clock,
                               gpointer data)
{
    LotseLazyList *self = data;
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, self->blanks);
    for (gpointer item; g_hash_table_iter_next(&iter, &item, NULL);) {
        if (!is_near_the_screen(self, item))
            continue;
        g_hash_table_iter_remove(&iter);
        fill_row(self, item);
        self->frames_left = FRAMES_TO_WATCH + 1;
    }
    return --self->frames_left > 0;
}

static void watch_blanks(LotseLazyList *self)
{
    if (g_hash_table_size(self->blanks) == 0)
        return;
    if (self->frames_left == 0)
        gtk_widget_add_tick_callback(self->view, fill_near_rows, g_object_ref(self),
                                     g_object_unref);
    self->frames_left = FRAMES_TO_WATCH;
}

static void bind_row(LotseLazyList *self, GtkListItem *item)
{
    if (gtk_list_item_get_position(item) < ROWS_AT_ONCE) {
        fill_row(self, item);
        return;
    }
    gtk_list_item_set_child(item, g_object_new(ADW_TYPE_BIN, "height-request", BLANK_HEIGHT, NULL));
    g_hash_table_add(self->blanks, item);
    watch_blanks(self);
}

static void unbind_row(LotseLazyList *self, GtkListItem *item)
{
    g_hash_table_remove(self->blanks, item);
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
    g_hash_table_unref(LOTSE_LAZY_LIST(object)->blanks);
    G_OBJECT_CLASS(lotse_lazy_list_parent_class)->finalize(object);
}

static void lotse_lazy_list_class_init(LotseLazyListClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = lotse_lazy_list_finalize;
}

static void lotse_lazy_list_init(LotseLazyList *self)
{
    self->items = g_hash_table_new_full(NULL, NULL, NULL, g_object_unref);
    self->blanks = g_hash_table_new(NULL, NULL);
}

LotseLazyList *lotse_lazy_list_attach(GtkListView *view, gboolean selectable, RowBuilder build,
                                      gpointer owner)
{
    LotseLazyList *self = g_object_new(LOTSE_TYPE_LAZY_LIST, NULL);
    self->build = build;
    self->owner = owner;
    self->view = GTK_WIDGET(view);
    GtkAdjustment *scrolling = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(view));
    signal_listen(scrolling, "changed", watch_blanks, self);
    signal_listen(scrolling, "value-changed", watch_blanks, self);

    g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();
    signal_listen(factory, "bind", bind_row, self);
    signal_listen(factory, "unbind", unbind_row, self);
    g_autoptr(GtkSelectionModel) selection =
        selectable ? GTK_SELECTION_MODEL(gtk_multi_selection_new(G_LIST_MODEL(self)))
                   : GTK_SELECTION_MODEL(gtk_no_selection_new(G_LIST_MODEL(self)));
    gtk_list_view_set_factory(view, factory);
    gtk_list_view_set_model(view, selection);
    return self;
}
