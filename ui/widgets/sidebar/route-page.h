/* The sidebar's page for the draft. Its foot always shows the answer: the arrival and the way to
 * the orders, or why there is no route and what would work. */
#pragma once

#include "ui/model/workspace.h"

#include <adwaita.h>

#define LOTSE_TYPE_ROUTE_PAGE (lotse_route_page_get_type())
G_DECLARE_FINAL_TYPE(LotseRoutePage, lotse_route_page, LOTSE, ROUTE_PAGE, AdwBin)

GtkWidget *lotse_route_page_new(Workspace *workspace);
