/* The whole plane in small, with a frame round what a map view shows. Click or drag to move it. */
#pragma once

#include "ui/canvas/map-view.h"

#define LOTSE_TYPE_MINIMAP (lotse_minimap_get_type())
G_DECLARE_FINAL_TYPE(LotseMinimap, lotse_minimap, LOTSE, MINIMAP, GtkWidget)

/* It follows the view for as long as both live. */
GtkWidget *lotse_minimap_new(LotseMapView *view);
