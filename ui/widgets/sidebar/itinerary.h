/* The draft's route week by week, with its orders and risks, and what its conditions cost. */
#pragma once

#include "ui/model/workspace.h"

#include <adwaita.h>

#define LOTSE_TYPE_ITINERARY (lotse_itinerary_get_type())
G_DECLARE_FINAL_TYPE(LotseItinerary, lotse_itinerary, LOTSE, ITINERARY, AdwBin)

GtkWidget *lotse_itinerary_new(Workspace *workspace);
