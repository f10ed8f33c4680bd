/* Finds the atlas for some files and reads them into it. It takes long, and needs no main loop. */
#pragma once

#include "ui/model/loaded-atlas.h"

typedef struct {
    GStrv paths;                /* reports and folders, or one atlas; NULL for the example world */
    bool joins;                 /* the atlas that is open when its turn comes */
    Atlas *atlas;               /* the one to join; NULL for the first of `candidates` that fits */
    GStrv candidates;           /* paths of atlases; where none fits, a new one is started */
    const LoadedAtlas *earlier; /* what was shown before, or NULL */
    Id faction;                 /* whose view to take */
    bool has_offset;            /* for the first report; those after it can align with that one */
    Coord offset;
    ImportOptions options;

    GPtrArray *results;  /* ImportResult */
    LoadedAtlas *loaded; /* NULL if nothing new is to be shown */
} Opening;

/* Fills `results` and `loaded`. A file that is refused is a result, not a failure. */
bool opening_run(Opening *opening, GError **error);

void opening_free(Opening *opening);

/* Whether the report is sound, but of another world or not aligned with this one. */
bool import_result_is_foreign(const ImportResult *result);
