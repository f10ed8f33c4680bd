/* A request's conditions, a row for each in the engine's table, with their prices. They are folded
 * away under a summary.
 *
 *   changed () */
#pragma once

#include "engine/route/request.h"

#include <adwaita.h>

#define LOTSE_TYPE_CONDITIONS_LIST (lotse_conditions_list_get_type())
G_DECLARE_FINAL_TYPE(LotseConditionsList, lotse_conditions_list, LOTSE, CONDITIONS_LIST, AdwBin)

/* Shows those that concern the traveller, who may be NULL. */
void lotse_conditions_list_show(LotseConditionsList *self, const Request *request,
                                const Traveller *traveller);

/* Shows those that concern the ships of a transport or its walkers. */
void lotse_conditions_list_show_for_transport(LotseConditionsList *self, const Request *request);

/* Writes the conditions, as the player has set them, into the request. */
void lotse_conditions_list_read(LotseConditionsList *self, Request *request);

/* Whether the traveller could breach it at all: a walker never leaves the coast, and nobody lands
 * from the wrong side while none is chosen. */
bool condition_concerns(int condition, const Traveller *traveller, DirectionSet land_from);

/* In the interface language. */
const char *condition_mode_title(Mode mode);
