/* What the colours and signs on a map view mean. It asks for the room that it needs. */
#pragma once

#include "ui/canvas/map-view.h"

#define LOTSE_TYPE_LEGEND_VIEW (lotse_legend_view_get_type())
G_DECLARE_FINAL_TYPE(LotseLegendView, lotse_legend_view, LOTSE, LEGEND_VIEW, GtkWidget)

/* It follows the view for as long as both live. */
GtkWidget *lotse_legend_view_new(LotseMapView *view);
