/* "Export Orders": the choice of order file and style, which keeps a change dialog up to date.
 *
 *   exported (GPtrArray *unsaved)      the orders are written; these were ticked */
#pragma once

#include "ui/model/workspace.h"

#include <adwaita.h>

#define LOTSE_TYPE_EXPORT_OPTIONS (lotse_export_options_get_type())
G_DECLARE_FINAL_TYPE(LotseExportOptions, lotse_export_options, LOTSE, EXPORT_OPTIONS, AdwBin)

/* Opens the dialog for the saved plans and for `unsaved`, whose Plans replace their units' saved
 * ones. Returns a widget of the dialog. */
LotseExportOptions *lotse_export_options_present(GtkWindow *parent, Workspace *workspace,
                                                 GPtrArray *unsaved);
