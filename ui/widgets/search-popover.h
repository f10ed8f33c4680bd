/* Searches as the player types; with no text, it lists the bookmarks.
 *
 *   found (const Find *find) */
#pragma once

#include "ui/canvas/map-view.h"
#include "ui/model/finder.h"
#include "ui/model/workspace.h"

#define LOTSE_TYPE_SEARCH_POPOVER (lotse_search_popover_get_type())
G_DECLARE_FINAL_TYPE(LotseSearchPopover, lotse_search_popover, LOTSE, SEARCH_POPOVER, GtkPopover)

/* Bare coordinates are sought in the plane that `map` shows. */
GtkWidget *lotse_search_popover_new(Workspace *workspace, LotseMapView *map);
