/* The window's keys. One table binds them and fills the dialog that lists them. */
#pragma once

#include <gtk/gtk.h>

void shortcuts_install(GtkWindow *window);
void shortcuts_show(GtkWindow *parent);
