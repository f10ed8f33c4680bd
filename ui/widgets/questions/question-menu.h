/* The questions as items of a menu. */
#pragma once

#include "engine/world/world.h"

#include <gtk/gtk.h>

/* The target of win.ask: a topic's key, the place, and the ship that is meant or ID_NONE. */
#define QUESTION_TYPE "(s(iii)i)"

/* Appends all that can be asked of the place, or of that ship there unless `ship` is ID_NONE. */
void question_menu_fill(GMenu *menu, const World *world, Coord at, Id ship);

/* A button with that menu for a ship. The world must outlive it. */
GtkWidget *question_button_new(const World *world, const Ship *ship);
