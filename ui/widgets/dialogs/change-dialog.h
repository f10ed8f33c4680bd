/* Shows a change to an order file, and writes it once the player agrees.
 *
 *   written (const char *path)
 *   outdated ()                          the file has changed since it was read; set a new change
 *   ticked (const ChangeLine *heading)   `declined` tells what the player wants for that unit */
#pragma once

#include "data/orders/export.h"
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

/* Takes the export over, and shows it with its notes and a tick box for each unit. The Ids in
 * `new_units` are marked as those whose route is not saved yet. `after_tick` says that only the
 * choice of units differs from what is shown. */
void lotse_change_dialog_set_export(LotseChangeDialog *self, Export *export,
                                    const GArray *new_units, bool after_tick);

/* Says why there is nothing to write. */
void lotse_change_dialog_set_problem(LotseChangeDialog *self, const char *message);

/* What is shown cannot be written until one of those three calls replaces it. */
void lotse_change_dialog_expect_change(LotseChangeDialog *self);
