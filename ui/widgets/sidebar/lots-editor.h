/* The goods that the transport draft carries one way: a line for each kind, and a menu of more. */
#pragma once

#include "ui/model/workspace.h"

#include <gtk/gtk.h>

#define LOTSE_TYPE_LOTS_EDITOR (lotse_lots_editor_get_type())
G_DECLARE_FINAL_TYPE(LotseLotsEditor, lotse_lots_editor, LOTSE, LOTS_EDITOR, GtkBox)

/* With `returns`, they are those that a shuttle brings back. */
GtkWidget *lotse_lots_editor_new(Workspace *workspace, bool returns);
