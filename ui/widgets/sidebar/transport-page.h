/* The sidebar's page for the transport draft: what is asked for, a timeline, and the outcome. */
#pragma once

#include "ui/model/workspace.h"

#include <adwaita.h>

#define LOTSE_TYPE_TRANSPORT_PAGE (lotse_transport_page_get_type())
G_DECLARE_FINAL_TYPE(LotseTransportPage, lotse_transport_page, LOTSE, TRANSPORT_PAGE, AdwBin)

GtkWidget *lotse_transport_page_new(Workspace *workspace);
