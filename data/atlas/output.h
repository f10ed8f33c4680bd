/* Writes the files that the player exports. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

/* Writes all of `bytes` or nothing. A file that is replaced stays beside it, with ~ added to its
 * name. An atlas, a folder or a device is never replaced. */
bool output_write(const char *path, GBytes *bytes, GFileCreateFlags flags, GError **error);
