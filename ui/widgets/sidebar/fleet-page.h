/* The sidebar's page for several travellers: their terms, and a timeline of who is where. */
#pragma once

#include "ui/model/workspace.h"

#include <adwaita.h>

#define LOTSE_TYPE_FLEET_PAGE (lotse_fleet_page_get_type())
G_DECLARE_FINAL_TYPE(LotseFleetPage, lotse_fleet_page, LOTSE, FLEET_PAGE, AdwBin)

GtkWidget *lotse_fleet_page_new(Workspace *workspace);
