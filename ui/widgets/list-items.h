/* The items of lists. Each type of item stands for one type of record, and knows how to make its
 * row, so one list can hold several. */
#pragma once

#include "engine/world/id.h"

#include <gtk/gtk.h>

#define LOTSE_TYPE_ITEM (lotse_item_get_type())
G_DECLARE_DERIVABLE_TYPE(LotseItem, lotse_item, LOTSE, ITEM, GObject)

struct _LotseItemClass {
    GObjectClass parent;
    GtkWidget *(*build_row)(gpointer owner, gconstpointer record);
};

/* Defines type_name_get_type(), for items whose rows come from
 *   GtkWidget *build(Owner *owner, const Record *record)
 * and type_name_at(), which gives the record at a position if it is of this type, and else NULL. */
#define DEFINE_ITEM_TYPE(TypeName, type_name, Record, build)                                       \
    typedef LotseItem TypeName;                                                                    \
    typedef LotseItemClass TypeName##Class;                                                        \
    static GType type_name##_get_type(void);                                                       \
    G_DEFINE_FINAL_TYPE(TypeName, type_name, LOTSE_TYPE_ITEM)                                      \
    static GtkWidget *type_name##_build_row(gpointer owner, gconstpointer record)                  \
    {                                                                                              \
        return build(owner, (const Record *)record);                                               \
    }                                                                                              \
    static void type_name##_class_init(TypeName##Class *klass)                                     \
    {                                                                                              \
        klass->build_row = type_name##_build_row;                                                  \
    }                                                                                              \
    static void type_name##_init(G_GNUC_UNUSED TypeName *self)                                     \
    {                                                                                              \
    }                                                                                              \
    G_GNUC_UNUSED static const Record *type_name##_at(GListStore *list, guint position)            \
    {                                                                                              \
        return list_get_record(list, type_name##_get_type(), position);                            \
    }
gconstpointer list_get_record(GListStore *list, GType type, guint position);

/* Each gives the widget an empty list, which it owns. A view builds a row only while it is in
 * sight, and until then takes it to be of `usual_height`. */
GListStore *list_view_attach(GtkListView *view, GType selection, int usual_height, gpointer owner);
GListStore *list_box_attach(GtkListBox *box, gpointer owner);

/* Each appends an item for every element. The items keep the array, which must not change. */
void list_add_records(GListStore *list, GType type, GArray *records);
void list_add_pointers(GListStore *list, GType type, GPtrArray *records);

/* Replaces `n_old` items with one, whose record must outlive it. */
void list_put(GListStore *list, guint position, guint n_old, GType type, gconstpointer record);

/* Leaves just one item for each Id. A unit that stays keeps its item, and so its row. */
void list_set_units(GListStore *list, GType type, GArray *units);

static inline guint list_length(GListStore *list)
{
    return g_list_model_get_n_items(G_LIST_MODEL(list));
}
