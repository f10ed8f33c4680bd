#pragma once

#include <glib.h>

#define ATLAS_ERROR (atlas_error_quark())
GQuark atlas_error_quark(void);

typedef enum {
    ATLAS_ERROR_STORAGE, /* the file is missing, damaged, locked or read-only, or the disk full */
    ATLAS_ERROR_NOT_ATLAS,
    ATLAS_ERROR_TOO_NEW,
    ATLAS_ERROR_OTHER_WORLD, /* the report needs an atlas of its own */
    ATLAS_ERROR_UNALIGNED,   /* the report needs an offset */
    ATLAS_ERROR_NOT_FOUND,   /* there is no such report or faction, or no report at all */
    ATLAS_ERROR_WHOSE,       /* the reports do not show which faction is the player's */
} AtlasError;
