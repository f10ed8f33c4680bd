/* One ship or unit of the transport draft: its weeks, its load, and its pin. */
#pragma once

#include "ui/model/workspace.h"

#include <gtk/gtk.h>

#define LOTSE_TYPE_TRANSPORT_ROW (lotse_transport_row_get_type())
G_DECLARE_FINAL_TYPE(LotseTransportRow, lotse_transport_row, LOTSE, TRANSPORT_ROW, GtkBox)

/* The unit need not have a timeline, as while there is no transport. */
GtkWidget *lotse_transport_row_new(Workspace *workspace, Id unit);
