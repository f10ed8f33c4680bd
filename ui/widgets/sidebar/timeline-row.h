/* One member of the fleet: where it is in the chosen week, above a bar of its weeks. */
#pragma once

#include "ui/model/workspace.h"

#include <gtk/gtk.h>

#define LOTSE_TYPE_TIMELINE_ROW (lotse_timeline_row_get_type())
G_DECLARE_FINAL_TYPE(LotseTimelineRow, lotse_timeline_row, LOTSE, TIMELINE_ROW, GtkBox)

GtkWidget *lotse_timeline_row_new(Workspace *workspace, Id unit);
