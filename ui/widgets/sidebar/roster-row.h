/* One traveller in the list, with the state of its plan. It keeps itself up to date. */
#pragma once

#include "ui/model/workspace.h"

#include <gtk/gtk.h>

#define LOTSE_TYPE_ROSTER_ROW (lotse_roster_row_get_type())
G_DECLARE_FINAL_TYPE(LotseRosterRow, lotse_roster_row, LOTSE, ROSTER_ROW, GtkBox)

GtkWidget *lotse_roster_row_new(Workspace *workspace, Id unit);
