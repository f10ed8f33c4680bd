/* The draft from top to bottom: who travels, the stops, the target, who marches on from the
 * landing, and the regions to avoid. */
#pragma once

#include "ui/model/workspace.h"

#include <adwaita.h>

#define LOTSE_TYPE_JOURNEY_LIST (lotse_journey_list_get_type())
G_DECLARE_FINAL_TYPE(LotseJourneyList, lotse_journey_list, LOTSE, JOURNEY_LIST, AdwBin)

GtkWidget *lotse_journey_list_new(Workspace *workspace);
