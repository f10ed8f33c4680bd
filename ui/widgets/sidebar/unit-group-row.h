/* The units of one ship, building or faction in a region, folded under a heading. */
#pragma once

#include "engine/plans/supplies.h"
#include "ui/model/roster.h"

#include <adwaita.h>

/* Its units get their rows only once it is unfolded, and then some at a time. */
GtkWidget *unit_group_row_new(World *world, Supplies *supplies, const UnitGroup *group);
