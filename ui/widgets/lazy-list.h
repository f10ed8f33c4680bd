/* A list model that is nothing but a length, for list views whose rows come from an array. Only
 * the rows near the visible ones exist, so a list of any length opens at once. */
#pragma once

#include <gtk/gtk.h>

#define LOTSE_TYPE_LAZY_LIST (lotse_lazy_list_get_type())
G_DECLARE_FINAL_TYPE(LotseLazyList, lotse_lazy_list, LOTSE, LAZY_LIST, GObject)

typedef GtkWidget *(*RowBuilder)(gpointer owner, guint position);

/* Gives `view` an empty model, which the view owns. */
LotseLazyList *lotse_lazy_list_attach(GtkListView *view, gboolean selectable, RowBuilder build,
                                      gpointer owner);

/* Builds all rows anew. */
void lotse_lazy_list_reset(LotseLazyList *self, guint length);
