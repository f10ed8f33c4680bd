/* The sidebar's page for the order check: what will go wrong, and the fixes.
 *
 *   checked (GPtrArray *routes)      the ways that the orders take; NULL while there are none */
#pragma once

#include "ui/model/workspace.h"

#include <adwaita.h>

#define LOTSE_TYPE_CHECK_PAGE (lotse_check_page_get_type())
G_DECLARE_FINAL_TYPE(LotseCheckPage, lotse_check_page, LOTSE, CHECK_PAGE, AdwBin)

GtkWidget *lotse_check_page_new(Workspace *workspace);

/* Checks the order file, or the orders in the report if `path` is NULL. */
void lotse_check_page_check(LotseCheckPage *self, const char *path);
