/* Opens what the player brings, in the background and in the order asked.
 *
 *   refused (const GPtrArray *results)     the ImportResults that did not go in */
#pragma once

#include "ui/model/opening.h"
#include "ui/model/session.h"

#define LOTSE_TYPE_IMPORTER (lotse_importer_get_type())
G_DECLARE_FINAL_TYPE(LotseImporter, lotse_importer, LOTSE, IMPORTER, GObject)

typedef struct {
    char *text;
    char *file_name; /* of the first file that gave cause for it */
    guint n_files;
} Notice;

struct _LotseImporter {
    GObject parent;
    bool busy;          /* a property */
    GPtrArray *notices; /* each Notice that the latest import had; replaced, but never changed */

    /*< private >*/
    LotseSession *session;
    GKeyFile *settings;
    GQueue waiting; /* Opening */
};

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
