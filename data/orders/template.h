/* Finds the order template in the archive that the server mails. */
#pragma once

#include "engine/world/world.h"

/* Whether the bytes are a zip, gzip, bzip2 or xz file. */
bool template_is_packed(GBytes *bytes);

/* The text file that holds the orders of the world's faction, cut off just past ORDER_FILE_MAX.
 * Fails with ORDER_FILE_ERROR, naming `path`, also if its name shows that it is of another turn. */
GBytes *template_unpack(GBytes *packed, const char *path, const World *world, GError **error);
