/* Lotse's main window. All that it can do is an action; see actions/. */
#pragma once

#include "ui/model/workspace.h"

#include <adwaita.h>

#define LOTSE_TYPE_WINDOW (lotse_window_get_type())
G_DECLARE_FINAL_TYPE(LotseWindow, lotse_window, LOTSE, WINDOW, AdwApplicationWindow)

/* `rules`, unless NULL, replaces the built-in rules. */
LotseWindow *lotse_window_new(GtkApplication *application, RuleSet *rules);

/* Returns to the atlas and view that were open last, if there are any. */
void lotse_window_resume(LotseWindow *self);

/* Opens reports, folders of them or an atlas. */
void lotse_window_open(LotseWindow *self, GFile **files, int n_files);
