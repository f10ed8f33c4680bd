/* The player's own rulings and bookmarks. */
#pragma once

#include "data/atlas/atlas.h"
#include "data/atlas/frame.h"

/* Appends each Ruling that holds for `faction`, which is not an alias for the atlas's own. */
void rulings_read(Transaction *transaction, Id faction, const Frame *frame, GArray *rulings);

/* Maps Coord to the text of the bookmark there, or to NULL where the player has removed one. */
GHashTable *bookmarks_read(Transaction *transaction, const Frame *frame);
