/* "Explain This Route": replays the search for a request, with a choice of heuristics. */
#pragma once

#include "engine/planner/planner.h"
#include "ui/map/overview.h"

#include <adwaita.h>

#define LOTSE_TYPE_EXPLAIN_WINDOW (lotse_explain_window_get_type())
G_DECLARE_FINAL_TYPE(LotseExplainWindow, lotse_explain_window, LOTSE, EXPLAIN_WINDOW, AdwWindow)

/* Keeps the overview and a copy of the request, and searches off the main thread.
 * Show it with gtk_window_present(). `parent` may be NULL. */
GtkWindow *lotse_explain_window_new(GtkWindow *parent, Overview *overview, const Request *request);
