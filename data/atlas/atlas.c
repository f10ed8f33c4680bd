#include "data/atlas/atlas.h"

#include "data/atlas/format.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

struct Atlas {
    char *path;        /* NULL for a temporary atlas */
    char *title;       /* the file's name in messages */
    GMutex lock;       /* held by the transaction under way, and guards the fields below */
    sqlite3 *database; /* NULL until first used */
    int64_t data_version;
    bool created; /* there was no file before it connected */

    /* While the file is of an older format, reads go to a migrated copy in memory. */
    sqlite3 *copy;
    int64_t copied_version; /* the data_version that it shows */
};

enum {
    /* How long to wait for another process, which may be merging a very large report. */
    BUSY_MILLISECONDS = 60000
};

/* The start of every SQLite file. Numbers are big-endian. */
typedef struct {
    char magic[16];
    char other[44];
    uint32_t user_version, vacuum, application_id;
} FileHeader;

/* Reads through SQLite, since closing a descriptor of our own would drop this process's locks on
 * the file; but with no statement, which might write to a database that is not ours. */
static bool read_header(const char *path, FileHeader *header)
{
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return false;
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    sqlite3 *database = NULL;
    sqlite3_file *file = NULL;
    bool read =
        sqlite3_open_v2(absolute, &database, SQLITE_OPEN_READONLY, NULL) == SQLITE_OK &&
        sqlite3_file_control(database, "main", SQLITE_FCNTL_FILE_POINTER, &file) == SQLITE_OK &&
        file->pMethods && file->pMethods->xRead(file, header, sizeof *header, 0) == SQLITE_OK;
    sqlite3_close(database);
    return read && memcmp(header->magic, "SQLite format 3", sizeof header->magic) == 0;
}

bool atlas_is_database(const char *path)
{
    FileHeader header;
    return read_header(path, &header);
}

static bool check_marks(const Atlas *atlas, int64_t application_id, int64_t version, GError **error)
{
    if (application_id == ATLAS_APPLICATION_ID && version >= 1 && version <= ATLAS_FORMAT)
        return true;
    if (application_id == ATLAS_APPLICATION_ID && version > ATLAS_FORMAT)
        g_set_error(error, ATLAS_ERROR, ATLAS_ERROR_TOO_NEW, "%s: %s", atlas->title,
                    _("This atlas is from a newer version of Lotse."));
    else
        g_set_error(error, ATLAS_ERROR, ATLAS_ERROR_NOT_ATLAS, "%s: %s", atlas->title,
                    _("This file is not an atlas."));
    return false;
}

/* A file that is missing or empty can become an atlas. */
static bool check_file(const Atlas *atlas, GError **error)
{
    GStatBuf status;
    FileHeader header;
    if (!atlas->path || g_stat(atlas->path, &status) != 0 || status.st_size == 0)
        return true;
    if (g_access(atlas->path, R_OK) != 0) {
        g_set_error(error, ATLAS_ERROR, ATLAS_ERROR_STORAGE, "%s: %s", atlas->title,
                    g_strerror(errno));
        return false;
    }
    if (!read_header(atlas->path, &header))
        header = (FileHeader){0};
    return check_marks(atlas, GUINT32_FROM_BE(header.application_id),
                       GUINT32_FROM_BE(header.user_version), error);
}

/* Changes whenever another connection commits. Returns false while one is writing. */
static bool read_data_version(Atlas *atlas, int64_t *version)
{
    g_autoptr(sqlite3_stmt) statement = NULL;
    sqlite3_busy_timeout(atlas->database, 0);
    bool read = sqlite3_prepare_v2(atlas->database, "PRAGMA data_version", -1, &statement, NULL) ==
                    SQLITE_OK &&
                sqlite3_step(statement) == SQLITE_ROW;
    if (read)
        *version = sqlite3_column_int64(statement, 0);
    sqlite3_busy_timeout(atlas->database, BUSY_MILLISECONDS);
    return read;
}

static sqlite3 *open_database(const char *name, const char *title, GError **error)
{
    sqlite3 *database = NULL;
    int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX;
    if (sqlite3_open_v2(name, &database, flags, NULL) != SQLITE_OK) {
        g_propagate_error(error, database_error(database, title));
        sqlite3_close(database);
        return NULL;
    }
    /* Atlases get passed around, so what one holds is data, never code to run. */
    sqlite3_db_config(database, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
    sqlite3_db_config(database, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
    sqlite3_exec(database, "PRAGMA secure_delete = FAST", NULL, NULL, NULL);
    return database;
}

/* Connects, unless it has done so. Leaves alone a file that is no atlas that we can use. */
static bool database_connect(Atlas *atlas, GError **error)
{
    if (atlas->database)
        return true;
    if (!check_file(atlas, error))
        return false;
    /* SQLite gives some relative names, such as "file:…", a meaning of their own. */
    g_autofree char *name =
        atlas->path ? g_canonicalize_filename(atlas->path, NULL) : g_strdup(":memory:");
    atlas->created = atlas->path && !g_file_test(name, G_FILE_TEST_EXISTS);
    atlas->database = open_database(name, atlas->title, error);
    if (atlas->database)
        read_data_version(atlas, &atlas->data_version);
    return atlas->database != NULL;
}

/* Asked anew each time, since another Lotse may have migrated the file. */
static int64_t read_format(const Atlas *atlas, Transaction *transaction)
{
    int64_t application_id = transaction_run(transaction, "PRAGMA application_id", "");
    int64_t format = transaction_run(transaction, "PRAGMA user_version", "");
    GError *error = NULL;
    if (!check_marks(atlas, application_id, format, &error))
        transaction_fail(transaction, error);
    return transaction_failed(transaction) ? ATLAS_FORMAT : format;
}

static sqlite3 *copy_migrated(const Atlas *atlas, GError **error)
{
    sqlite3 *copy = open_database(":memory:", atlas->title, error);
    if (!copy)
        return NULL;
    g_autoptr(Transaction) transaction = transaction_new(copy, atlas->title, NULL);
    sqlite3_backup *backup = sqlite3_backup_init(copy, "main", atlas->database, "main");
    bool copied = backup && sqlite3_backup_step(backup, -1) == SQLITE_DONE;
    sqlite3_backup_finish(backup);
    if (!copied)
        transaction_fail(transaction, database_error(copy, atlas->title));
    transaction_script(transaction, "BEGIN");
    format_migrate_for_reading(transaction);
    if (transaction_commit(transaction, error))
        return copy;
    g_clear_pointer(&transaction, transaction_free);
    sqlite3_close(copy);
    return NULL;
}

/* The connection for the next transaction, or NULL. */
static sqlite3 *prepare_database(Atlas *atlas, TransactionMode mode, GError **error)
{
    if (!database_connect(atlas, error))
        return NULL;
    g_autoptr(Transaction) look = transaction_new(atlas->database, atlas->title, NULL);
    format_create_if_blank(look);
    bool is_old = transaction_run(look, "PRAGMA user_version", "") < ATLAS_FORMAT;
    if (is_old && mode == TRANSACTION_WRITE)
        format_prepare_migration(look);
    transaction_script(look, "BEGIN");
    bool needs_copy = read_format(atlas, look) < ATLAS_FORMAT && mode == TRANSACTION_READ;
    int64_t version = transaction_run(look, "PRAGMA data_version", "");
    if (!needs_copy || version != atlas->copied_version)
        g_clear_pointer(&atlas->copy, sqlite3_close);
    atlas->copied_version = version;
    if (needs_copy && !atlas->copy && !(atlas->copy = copy_migrated(atlas, error)))
        return NULL;
    if (!transaction_commit(look, error))
        return NULL;
    return needs_copy ? atlas->copy : atlas->database;
}

Transaction *transaction_begin(Atlas *atlas, TransactionMode mode)
{
    g_mutex_lock(&atlas->lock);
    GError *error = NULL;
    Transaction *transaction =
        transaction_new(prepare_database(atlas, mode, &error), atlas->title, &atlas->lock);
    if (error)
        transaction_fail(transaction, error);
    /* A read is never cancelled, since it may show what a write has just done. */
    if (mode == TRANSACTION_WRITE)
        transaction_allow_cancelling(transaction);
    transaction_script(transaction, mode == TRANSACTION_WRITE ? "BEGIN IMMEDIATE" : "BEGIN");
    if (read_format(atlas, transaction) < ATLAS_FORMAT)
        format_migrate(transaction);
    return transaction;
}

void atlas_discard_if_unused(Atlas *atlas)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&atlas->lock);
    if (!atlas->created || !atlas->database)
        return;
    g_autoptr(Transaction) look = transaction_new(atlas->database, atlas->title, NULL);
    transaction_script(look, "BEGIN");
    bool unused =
        format_is_blank(look) || !transaction_run(look, "SELECT 1 FROM report LIMIT 1", "");
    atlas->created = false;
    if (!transaction_commit(look, NULL) || !unused)
        return;
    g_clear_pointer(&look, transaction_free);
    g_clear_pointer(&atlas->database, sqlite3_close);
    g_unlink(atlas->path);
}

static Atlas *atlas_new(const char *path, const char *title)
{
    Atlas *atlas = g_atomic_rc_box_new0(Atlas);
    atlas->path = g_strdup(path);
    atlas->title = g_filename_display_name(title);
    g_mutex_init(&atlas->lock);
    return atlas;
}

static void atlas_clear(gpointer data)
{
    Atlas *atlas = data;
    sqlite3_close(atlas->database);
    sqlite3_close(atlas->copy);
    g_mutex_clear(&atlas->lock);
    g_free(atlas->path);
    g_free(atlas->title);
}

Atlas *atlas_ref(Atlas *atlas)
{
    return g_atomic_rc_box_acquire(atlas);
}

void atlas_unref(Atlas *atlas)
{
    g_atomic_rc_box_release_full(atlas, atlas_clear);
}

Atlas *atlas_open_or_create(const char *path, GError **error)
{
    g_autoptr(Atlas) atlas = atlas_new(path, path);
    if (g_file_test(path, G_FILE_TEST_EXISTS) && !database_connect(atlas, error))
        return NULL;
    return g_steal_pointer(&atlas);
}

Atlas *atlas_open(const char *path, GError **error)
{
    if (g_file_test(path, G_FILE_TEST_EXISTS))
        return atlas_open_or_create(path, error);
    g_autofree char *title = g_filename_display_name(path);
    g_set_error(error, ATLAS_ERROR, ATLAS_ERROR_STORAGE, "%s: %s", title, g_strerror(ENOENT));
    return NULL;
}

Atlas *atlas_new_temporary(const char *title)
{
    return atlas_new(NULL, title);
}

const char *atlas_path(const Atlas *atlas)
{
    return atlas->path;
}

bool atlas_changed_elsewhere(Atlas *atlas)
{
    if (!g_mutex_trylock(&atlas->lock))
        return false;
    int64_t known = atlas->data_version;
    if (atlas->database)
        read_data_version(atlas, &atlas->data_version);
    else if (atlas->path && g_file_test(atlas->path, G_FILE_TEST_EXISTS))
        database_connect(atlas, NULL);
    bool changed = atlas->data_version != known;
    g_mutex_unlock(&atlas->lock);
    return changed;
}
