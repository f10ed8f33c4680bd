/* All that can be done with a region, as a menu of the window's actions. */
#pragma once

#include "ui/widgets/map-feed.h"

/* For a fleet, the menu offers its target and meeting place instead of the draft's edits. */
GMenuModel *region_menu_new(const Workspace *workspace, Coord at, Subject subject);

/* The target of win.rule: the kind, the faction, the place, and whether it is to hold. */
#define RULING_TYPE "(ui(iii)b)"
GVariant *ruling_to_variant(const Ruling *ruling, bool holds);
