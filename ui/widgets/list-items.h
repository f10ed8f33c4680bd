/* The items of list views, which stand in a GListStore. */
#pragma once

#include "engine/world/id.h"

#include <gtk/gtk.h>

#define LOTSE_TYPE_UNIT_ITEM (lotse_unit_item_get_type())
G_DECLARE_FINAL_TYPE(LotseUnitItem, lotse_unit_item, LOTSE, UNIT_ITEM, GObject)

struct _LotseUnitItem {
    GObject parent;
    Id unit;
};

typedef GtkWidget *(*RowBuilder)(gpointer owner, guint position);

/* Gives `view` an empty store, which the view owns. */
GListStore *list_view_attach_store(GtkListView *view, gboolean selectable, RowBuilder build,
                                   gpointer owner);

/* One item for each Id. A unit that stays keeps its item, and so its row and its selection. */
void list_store_set_units(GListStore *store, const GArray *units);
Id list_store_get_unit(GListStore *store, guint position);

/* New items in place of some or all, for rows that are told apart by their position alone. */
void list_store_renew(GListStore *store, guint first, guint n_old, guint n_new);
void list_store_reset(GListStore *store, guint length);
