/* The fastest and the safest route side by side. While it is open, the map shows both. */
#pragma once

#include "ui/model/workspace.h"

#include <adwaita.h>

GtkWidget *comparison_popover_new(Workspace *workspace);
