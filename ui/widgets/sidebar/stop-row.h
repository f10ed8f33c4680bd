/* One stop of the draft: drag it to reorder, or open it to halt and wait there. */
#pragma once

#include "ui/model/workspace.h"

#include <gtk/gtk.h>

#define LOTSE_TYPE_STOP_ROW (lotse_stop_row_get_type())
G_DECLARE_FINAL_TYPE(LotseStopRow, lotse_stop_row, LOTSE, STOP_ROW, GtkListBoxRow)

/* The row shows whichever stop is at `index`, and must go before that index does. */
GtkWidget *lotse_stop_row_new(Workspace *workspace, guint index);

void lotse_stop_row_refresh(LotseStopRow *self);
