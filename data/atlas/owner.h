/* Finds the player's own among the reports for a new atlas. */
#pragma once

#include "engine/world/id.h"

#include <glib.h>

/* The indexes (guint) of the paths with a report of `faction`. With ID_NONE, that is the only
 * faction in the topmost folder, or else the one with the most turns, if the newest is among them.
 * NULL with an ATLAS_ERROR if there is no such faction. */
GArray *owner_find_reports(const GPtrArray *paths, Id faction, GError **error);
