/* Offers a ship for the draft's land unit, where there is no way over land or a ship is faster.
 * It is hidden at all other times. */
#pragma once

#include "ui/model/workspace.h"

#include <gtk/gtk.h>

#define LOTSE_TYPE_TRANSPORT_OFFER (lotse_transport_offer_get_type())
G_DECLARE_FINAL_TYPE(LotseTransportOffer, lotse_transport_offer, LOTSE, TRANSPORT_OFFER, GtkBox)

GtkWidget *lotse_transport_offer_new(Workspace *workspace);
