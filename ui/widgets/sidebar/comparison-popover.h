/* The fastest and the safest route side by side. While it is open, the map shows both. */
#pragma once

#include "ui/model/workspace.h"

#include <adwaita.h>

#define LOTSE_TYPE_COMPARISON_POPOVER (lotse_comparison_popover_get_type())
G_DECLARE_FINAL_TYPE(LotseComparisonPopover, lotse_comparison_popover, LOTSE, COMPARISON_POPOVER,
                     GtkPopover)

GtkWidget *lotse_comparison_popover_new(Workspace *workspace);
