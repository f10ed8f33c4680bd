/* The map with what floats above it: the hint, zoom buttons, layers, planes, legend and minimap. */
#pragma once

#include "ui/canvas/map-view.h"
#include "ui/model/workspace.h"

#include <adwaita.h>

#define LOTSE_TYPE_MAP_PANE (lotse_map_pane_get_type())
G_DECLARE_FINAL_TYPE(LotseMapPane, lotse_map_pane, LOTSE, MAP_PANE, AdwBin)

LotseMapPane *lotse_map_pane_new(Workspace *workspace);

LotseMapView *lotse_map_pane_get_view(LotseMapPane *self);

/* Says what is under the pointer, and how the preview gets there. NULL hides the hint. `picked` is
 * the unit that a click would pick, or ID_NONE. */
void lotse_map_pane_point_at(LotseMapPane *self, const Coord *at, Id picked);

void lotse_map_pane_show_menu(LotseMapPane *self, GMenuModel *menu, double x, double y);
