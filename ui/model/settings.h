/* What the window remembers from one start to the next: a key file in the user's folder. Plain
 * preferences are read and written with GKeyFile's own functions. */
#pragma once

#include "engine/world/world.h"
#include "ui/map/viewport.h"

/* Empty if there is no file yet. */
GKeyFile *settings_load(void);
bool settings_save(GKeyFile *settings, GError **error);

/* The number under `key`, or `fallback` unless there is one from `least` to `most`. */
int settings_number(GKeyFile *settings, const char *key, int least, int most, int fallback);
void settings_set_number(GKeyFile *settings, const char *key, int number);

typedef enum {
    FOLDER_REPORTS,
    FOLDER_ORDERS,
} Folder;

/* Where the last file of that kind was, or NULL. Free with g_free(). */
char *settings_folder(GKeyFile *settings, Folder folder);
void settings_remember_folder_of(GKeyFile *settings, Folder folder, const char *path);

/* The paths of the atlases that were open and still exist, the latest first. */
GStrv settings_atlases(GKeyFile *settings);

/* Makes this atlas the latest. */
void settings_remember_atlas(GKeyFile *settings, const char *path, const char *title, Id faction);
char *settings_atlas_title(GKeyFile *settings, const char *path);
Id settings_atlas_faction(GKeyFile *settings, const char *path);

/* The order file that is linked for the world's faction and turn in that atlas, or NULL. Only one
 * turn's is kept. Free with g_free(). */
char *settings_orders(GKeyFile *settings, const char *path, const World *world);
void settings_remember_orders(GKeyFile *settings, const char *path, const World *world,
                              const char *orders);

void settings_remember_view(GKeyFile *settings, const char *path, const Viewport *viewport);
bool settings_recall_view(GKeyFile *settings, const char *path, Viewport *viewport);
