/* Who travels in the draft, with the choice of someone else and this week's changes. */
#pragma once

#include "ui/model/workspace.h"

#include <gtk/gtk.h>

#define LOTSE_TYPE_TRAVELLER_ROW (lotse_traveller_row_get_type())
G_DECLARE_FINAL_TYPE(LotseTravellerRow, lotse_traveller_row, LOTSE, TRAVELLER_ROW, GtkListBoxRow)

GtkWidget *lotse_traveller_row_new(Workspace *workspace);
