/* Shows a change to an order file, and writes it once the player agrees.
 *
 *   written (const char *path) */
#pragma once

#include "data/orders/change.h"
#include "ui/model/workspace.h"

#include <adwaita.h>

#define LOTSE_TYPE_CHANGE_DIALOG (lotse_change_dialog_get_type())
G_DECLARE_FINAL_TYPE(LotseChangeDialog, lotse_change_dialog, LOTSE, CHANGE_DIALOG, AdwWindow)

/* It closes itself if the world changes, since its orders were meant for the old one. */
LotseChangeDialog *lotse_change_dialog_new(GtkWindow *parent, Workspace *workspace,
                                           const char *title);

/* Shows the widget above the change. */
void lotse_change_dialog_set_options(LotseChangeDialog *self, GtkWidget *options);

/* Takes the change over. With NULL there is nothing to write. */
void lotse_change_dialog_set_change(LotseChangeDialog *self, OrderChange *change);

/* Takes over sentences to show above the lines of the present change. */
void lotse_change_dialog_set_notes(LotseChangeDialog *self, GPtrArray *notes);
