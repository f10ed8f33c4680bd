/* A dialog that shows a list of any length. */
#pragma once

#include "ui/widgets/list-items.h"

#include <adwaita.h>

#define LOTSE_TYPE_LIST_DIALOG (lotse_list_dialog_get_type())
G_DECLARE_FINAL_TYPE(LotseListDialog, lotse_list_dialog, LOTSE, LIST_DIALOG, AdwWindow)

/* `build` gets `data`, which the dialog frees in the end. Rows may use the parent's actions. */
LotseListDialog *lotse_list_dialog_new(GtkWindow *parent, const char *title, RowBuilder build,
                                       gpointer data, GDestroyNotify free_data);

/* Builds all rows anew. */
void lotse_list_dialog_reset(LotseListDialog *self, guint length);

gpointer lotse_list_dialog_get_data(LotseListDialog *self);
