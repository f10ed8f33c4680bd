/* What the transport draft asks for: who or what goes where, with which carriers and pins, and
 * under which conditions. */
#pragma once

#include "ui/model/workspace.h"

#include <gtk/gtk.h>

#define LOTSE_TYPE_TRANSPORT_FORM (lotse_transport_form_get_type())
G_DECLARE_FINAL_TYPE(LotseTransportForm, lotse_transport_form, LOTSE, TRANSPORT_FORM, GtkBox)

GtkWidget *lotse_transport_form_new(Workspace *workspace);
