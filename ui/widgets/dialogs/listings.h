/* The dialogs that are lists. */
#pragma once

#include "ui/model/workspace.h"

#include <gtk/gtk.h>

/* The notices of the latest import and the atlas's reports, each of which can be removed. */
void listing_show_reports(GtkWindow *parent, Workspace *workspace);

/* The player's rulings, each of which can be taken back. */
void listing_show_rulings(GtkWindow *parent, Workspace *workspace);

/* What became of each plan that was worked out again: a Revision each. */
void listing_show_revisions(GtkWindow *parent, Workspace *workspace, GPtrArray *revisions);
