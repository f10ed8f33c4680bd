/* The draft's route week by week, with its orders and risks, and what its conditions cost. */
#pragma once

#include "ui/model/workspace.h"

#include <adwaita.h>

#define LOTSE_TYPE_ITINERARY (lotse_itinerary_get_type())
G_DECLARE_FINAL_TYPE(LotseItinerary, lotse_itinerary, LOTSE, ITINERARY, AdwBin)

GtkWidget *lotse_itinerary_new(Workspace *workspace);

/* "2 dangers", and "Chance of a storm: 2.4%". Free each with g_free(). */
char *describe_dangers(const Route *route);
char *describe_storms(double chance);
