/* A bin whose width does not depend on its height. GTK asks boxes how wide they must be for a given
 * height, and around wrapped text they find out by laying it out hundreds of times. */
#pragma once

#include <adwaita.h>

#define LOTSE_TYPE_COLUMN (lotse_column_get_type())
G_DECLARE_FINAL_TYPE(LotseColumn, lotse_column, LOTSE, COLUMN, AdwBin)

GtkWidget *lotse_column_new(GtkWidget *child);
