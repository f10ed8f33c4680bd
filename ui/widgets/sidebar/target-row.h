/* Where the draft leads, with the other kinds of target, the trip and the sides to arrive from. */
#pragma once

#include "ui/model/workspace.h"

#include <gtk/gtk.h>

#define LOTSE_TYPE_TARGET_ROW (lotse_target_row_get_type())
G_DECLARE_FINAL_TYPE(LotseTargetRow, lotse_target_row, LOTSE, TARGET_ROW, GtkListBoxRow)

GtkWidget *lotse_target_row_new(Workspace *workspace);
