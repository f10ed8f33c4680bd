/* The draft's conditions, a row for each in the engine's table, with their prices. They
 * are folded away under a summary. */
#pragma once

#include "ui/model/workspace.h"

#include <adwaita.h>

#define LOTSE_TYPE_CONDITIONS_LIST (lotse_conditions_list_get_type())
G_DECLARE_FINAL_TYPE(LotseConditionsList, lotse_conditions_list, LOTSE, CONDITIONS_LIST, AdwBin)

GtkWidget *lotse_conditions_list_new(Workspace *workspace);

/* Whether the traveller could breach it at all: a walker never leaves the coast, and nobody lands
 * from the wrong side while none is chosen. */
bool condition_concerns(int condition, const Traveller *traveller, DirectionSet land_from);

/* In the interface language. */
const char *condition_mode_title(Mode mode);
