/* The atlas: one SQLite file that remembers every report, and gives the world they add up to.
 *
 * Every call may run on any thread, and calls on one atlas take turns. Importing, removing,
 * loading a world and exporting take long on a large map, and belong on a worker thread. An import
 * holds up other calls only while it merges, not while it reads the file. A call that fails
 * changes nothing. */
#pragma once

#include "data/atlas/atlas-error.h"
#include "data/report/report-error.h"
#include "engine/world/world.h"

#include <gio/gio.h>

typedef struct Atlas Atlas;

/* Opens an atlas that exists. */
Atlas *atlas_open(const char *path, GError **error);

/* If there is no such file, it is created on first use; a report that cannot be read is no use. */
Atlas *atlas_open_or_create(const char *path, GError **error);

/* Opens an atlas, or reads a report into a temporary one that lives only in memory. */
Atlas *atlas_open_source(const char *path, GError **error);

/* Whether the file is an SQLite database, and so meant for atlas_open() rather than an import. */
bool atlas_is_database(const char *path);

Atlas *atlas_ref(Atlas *atlas);
void atlas_unref(Atlas *atlas);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Atlas, atlas_unref)

/* NULL for a temporary atlas. */
const char *atlas_path(const Atlas *atlas);

/* Whether another process, or another Atlas on the same file, has changed it since the last time
 * of asking. Never waits, so a timer on the main thread may call it. */
bool atlas_changed_elsewhere(Atlas *atlas);

/* For the code in data/ only; transaction.h has the rest. */

typedef enum {
    TRANSACTION_READ, /* never changes the file, even one of an older format */
    TRANSACTION_WRITE,
} TransactionMode;

/* Never NULL. Other threads wait until it is freed. Transactions do not nest, so call nothing else
 * on the atlas meanwhile. */
struct Transaction *transaction_begin(Atlas *atlas, TransactionMode mode);

/* An atlas that lives only in memory. `title` names it in messages. */
Atlas *atlas_new_temporary(const char *title);

/* Removes the file if this Atlas has created it, and no report has gone in. */
void atlas_discard_if_unused(Atlas *atlas);

/* The world */

/* The world as `faction` knows it; ID_NONE stands for the atlas's own faction. That one counts
 * from the origin of the first report, any other from that of its newest. With NULL for `rules`,
 * the reports choose among the built-in ones. */
World *atlas_load_world(Atlas *atlas, Id faction, RuleSet *rules, GError **error);

/* Sentences (char *) that name the world's terrains and ship types that its rules lack. */
GPtrArray *atlas_world_notices(const World *world);

/* Importing */

typedef struct {
    /* Where the report's 0,0 lies on the map of the atlas's own faction; NULL to work it out. */
    const Coord *offset;
    /* A new atlas belongs to the faction of the first file. Where the player has not chosen that,
     * as in a folder, owner.h looks for it; or it is `faction`. */
    bool is_unordered;
    Id faction;
    RuleSet *rules; /* decides what the notices call unknown; NULL for the built-in rules */
    GCancellable *cancellable;
    /* Called on the importing thread with the file being read and the share that is done. */
    void (*progress)(const char *path, double fraction, gpointer data);
    gpointer progress_data;
} ImportOptions;

typedef struct {
    char *path;
    GError *error;      /* REPORT_ERROR, ATLAS_ERROR or G_IO_ERROR_CANCELLED; NULL if it went in */
    bool known;         /* the atlas already had it */
    GPtrArray *notices; /* char *: sentences for the player, such as on unknown terrain */
} ImportResult;

/* Imports files, plain or packed, and the report files of folders, each whole or not at all. One
 * that cannot be aligned is tried again after the rest. Returns an ImportResult for each file, up
 * to the one that was cancelled; the array frees them. `options` may be NULL. */
GPtrArray *atlas_import(Atlas *atlas, const char *const *paths, const ImportOptions *options);

/* The files in and below a folder whose names are those of reports, sorted. */
GStrv atlas_find_reports(const char *folder, GError **error);

/* The reports in an atlas */

typedef struct {
    int64_t number; /* never changes, and is never used again */
    char *file_name;
    Id faction;
    char *faction_name; /* or NULL */
    int32_t turn;
    int32_t n_regions;
    Coord origin;    /* where its 0,0 lies on the map of the atlas's own faction */
    bool superseded; /* by a fuller file of the same turn and faction */
} AtlasReport;

/* AtlasReport, by turn; the array frees them. */
GPtrArray *atlas_list_reports(Atlas *atlas, GError **error);

/* Leaves the map as if the report had never come. Plans, rulings and bookmarks stay. */
bool atlas_remove_report(Atlas *atlas, int64_t number, GError **error);

/* The player's own word. It is given by the faction of `world` and in its coordinates,
 * and the next world that is loaded shows the change. */

/* Replaces a ruling on the same matter, such as foe with friend. Avoided regions hold for all of
 * the player's factions, the other rulings for this one. */
bool atlas_set_ruling(Atlas *atlas, const World *world, const Ruling *ruling, GError **error);

/* Takes back whichever ruling there is on the same matter. */
bool atlas_clear_ruling(Atlas *atlas, const World *world, const Ruling *ruling, GError **error);

/* Sets the bookmark of a place. NULL for `text` removes it, even one that came with a report. */
bool atlas_set_bookmark(Atlas *atlas, const World *world, Coord at, const char *text,
                        GError **error);

/* What an export holds beside terrain, names, roads, walls, buildings, islands and signs. */
typedef enum {
    MAP_ALONE = 0,
    MAP_BOOKMARKS = 1 << 0,
    MAP_UNITS = 1 << 1, /* with ships, factions, owners, spells on regions, and how we saw each */
    MAP_DETAILS = 1 << 2 | MAP_UNITS, /* items, skills, effects and alliances */
    MAP_ORDERS = 1 << 3 | MAP_UNITS,
    MAP_ALL = MAP_BOOKMARKS | MAP_DETAILS | MAP_ORDERS,
} MapContents;

/* Writes the map as a report that other clients read, as output_write() does. */
bool atlas_export(Atlas *atlas, Id faction, MapContents contents, const char *path, GError **error);
