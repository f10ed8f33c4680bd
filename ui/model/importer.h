/* Opens what the player brings, in the background and in the order asked.
 *
 *   progressed ()
 *   refused (const GPtrArray *results)     the ImportResults that did not go in */
#pragma once

#include "ui/model/opening.h"

#define LOTSE_TYPE_IMPORTER (lotse_importer_get_type())
G_DECLARE_FINAL_TYPE(LotseImporter, lotse_importer, LOTSE, IMPORTER, GObject)

/* Both must outlive the importer. */
LotseImporter *lotse_importer_new(LotseSession *session, GKeyFile *settings);

/* Reports join the open atlas. With none open, they join a known atlas that they fit, or start
 * one. An atlas replaces the open one. `offset`, for the first report, may be NULL. */
void lotse_importer_open(LotseImporter *self, const char *const *paths, const Coord *offset);

/* As if no atlas were open. */
void lotse_importer_open_apart(LotseImporter *self, const char *const *paths);

void lotse_importer_open_example(LotseImporter *self);

/* Opens the atlas that was open last, if there is one. */
void lotse_importer_resume(LotseImporter *self);

/* Reports that have already gone in stay. */
void lotse_importer_cancel(LotseImporter *self);

bool lotse_importer_is_busy(LotseImporter *self);

/* Returns the share that is done, and the name of the file being read or NULL. Free the name. */
double lotse_importer_get_progress(LotseImporter *self, char **name);

typedef struct {
    char *text;
    char *file_name; /* of the first file that gave cause for it */
    guint n_files;
} Notice;

/* Each Notice that the latest import had for the player. The array never changes. */
GPtrArray *lotse_importer_get_notices(LotseImporter *self);
