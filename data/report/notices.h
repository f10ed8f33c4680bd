/* Tells the player of names that the rules lack. */
#pragma once

#include <glib.h>

/* Takes two sets of names, and adds a sentence to `notices` for each that is not empty. */
void notices_add_unknown(GPtrArray *notices, GHashTable *terrains, GHashTable *ship_types);
