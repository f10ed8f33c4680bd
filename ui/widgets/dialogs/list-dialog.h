/* A dialog that shows a list of any length. */
#pragma once

#include "ui/widgets/list-items.h"

#include <adwaita.h>

#define LOTSE_TYPE_LIST_DIALOG (lotse_list_dialog_get_type())
G_DECLARE_FINAL_TYPE(LotseListDialog, lotse_list_dialog, LOTSE, LIST_DIALOG, AdwWindow)

struct _LotseListDialog {
    AdwWindow parent;
    GListStore *list;
    gpointer owner;

    /*< private >*/
    GtkListView *view;
};

/* Its rows are built for `owner`, and may use the parent's actions. */
LotseListDialog *lotse_list_dialog_new(GtkWindow *parent, const char *title, gpointer owner);
