/* What the player will change about the draft's unit before it sets out. */
#pragma once

#include "ui/model/workspace.h"

#include <gtk/gtk.h>

#define LOTSE_TYPE_ADJUSTMENTS_POPOVER (lotse_adjustments_popover_get_type())
G_DECLARE_FINAL_TYPE(LotseAdjustmentsPopover, lotse_adjustments_popover, LOTSE, ADJUSTMENTS_POPOVER,
                     GtkPopover)

GtkWidget *lotse_adjustments_popover_new(Workspace *workspace);
