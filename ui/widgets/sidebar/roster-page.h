/* The sidebar's list of travellers and their plans, filtered and sorted in the background.
 *
 *   selection-changed ()      the player has selected others */
#pragma once

#include "ui/model/workspace.h"

#include <adwaita.h>

#define LOTSE_TYPE_ROSTER_PAGE (lotse_roster_page_get_type())
G_DECLARE_FINAL_TYPE(LotseRosterPage, lotse_roster_page, LOTSE, ROSTER_PAGE, AdwBin)

GtkWidget *lotse_roster_page_new(Workspace *workspace);

/* The Ids of the selected travellers. */
GArray *lotse_roster_page_get_selection(LotseRosterPage *self);

void lotse_roster_page_lift_filter(LotseRosterPage *self);

/* Selects just these units, and lifts the filter to show them. NULL selects none. */
void lotse_roster_page_select(LotseRosterPage *self, const GArray *units);

void lotse_roster_page_focus_list(LotseRosterPage *self);
