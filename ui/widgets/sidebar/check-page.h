/* The sidebar's page for the order check: which file is linked, what will go wrong, and the fixes.
 */
#pragma once

#include "ui/model/workspace.h"

#include <adwaita.h>

#define LOTSE_TYPE_CHECK_PAGE (lotse_check_page_get_type())
G_DECLARE_FINAL_TYPE(LotseCheckPage, lotse_check_page, LOTSE, CHECK_PAGE, AdwBin)

GtkWidget *lotse_check_page_new(Workspace *workspace);
