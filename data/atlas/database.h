/* An atlas's connection to its file. */
#pragma once

#include "data/atlas/transaction.h"

struct Atlas {
    char *path;        /* NULL for a temporary atlas */
    char *title;       /* the file's name in messages */
    GMutex lock;       /* held by the transaction under way, and guards the fields below */
    sqlite3 *database; /* NULL until first used */
    int64_t data_version;
};

enum {
    ATLAS_APPLICATION_ID = 0x4c6f7473, /* "Lots" */
    ATLAS_VERSION = 1,
};

/* Connects, unless it has done so. Leaves alone a file that is no atlas of this version. */
bool database_connect(Atlas *atlas, GError **error);

/* Fails unless these are the marks of an atlas that this version can use. */
bool database_check_marks(const Atlas *atlas, int64_t application_id, int64_t version,
                          GError **error);

/* The connection's last error. */
GError *database_error(const Atlas *atlas);

/* The statements that turn an empty file into an atlas. */
extern const char database_schema[];

/* Fails it with an ATLAS_ERROR: the name of the atlas, and then this sentence. */
void transaction_refuse(Transaction *transaction, AtlasError code, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
