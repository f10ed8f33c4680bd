/* The sidebar's page about one region: its terrain and age, who can land, and who is there. */
#pragma once

#include "ui/model/workspace.h"

#include <adwaita.h>

#define LOTSE_TYPE_REGION_PAGE (lotse_region_page_get_type())
G_DECLARE_FINAL_TYPE(LotseRegionPage, lotse_region_page, LOTSE, REGION_PAGE, AdwBin)

GtkWidget *lotse_region_page_new(Workspace *workspace);

void lotse_region_page_show(LotseRegionPage *self, Coord at);
