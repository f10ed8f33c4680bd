/* Writes every file but the atlas itself: all of it or nothing, even if the process is killed.
 * A link stays a link, and a file keeps its permissions. An atlas, a folder or a device is never
 * replaced. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

/* What is replaced stays beside the file, with ~ added to its name. No such backup is ever
 * overwritten: the next ones end in .~2~, .~3~ and so on. `flags` count for a new file. */
bool output_write(const char *path, GBytes *bytes, GFileCreateFlags flags, GError **error);

/* Without a backup, for what holds no work of the player's. */
bool output_overwrite(const char *path, GBytes *bytes, GError **error);
