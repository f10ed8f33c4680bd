#include "data/atlas/database.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

G_DEFINE_QUARK(lotse - atlas - error, atlas_error)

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

bool database_check_marks(const Atlas *atlas, int64_t application_id, int64_t version,
                          GError **error)
{
    if (application_id == ATLAS_APPLICATION_ID && version == ATLAS_VERSION)
        return true;
    if (application_id == ATLAS_APPLICATION_ID && version > ATLAS_VERSION)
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
    return database_check_marks(atlas, GUINT32_FROM_BE(header.application_id),
                                GUINT32_FROM_BE(header.user_version), error);
}

GError *database_error(const Atlas *atlas)
{
    return g_error_new(ATLAS_ERROR, ATLAS_ERROR_STORAGE, _("%s: The atlas cannot be used (%s)."),
                       atlas->title, sqlite3_errmsg(atlas->database));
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

bool database_connect(Atlas *atlas, GError **error)
{
    if (atlas->database)
        return true;
    if (!check_file(atlas, error))
        return false;
    /* SQLite gives some relative names, such as "file:…", a meaning of their own. */
    g_autofree char *name =
        atlas->path ? g_canonicalize_filename(atlas->path, NULL) : g_strdup(":memory:");
    int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX;
    if (sqlite3_open_v2(name, &atlas->database, flags, NULL) != SQLITE_OK) {
        g_propagate_error(error, database_error(atlas));
        g_clear_pointer(&atlas->database, sqlite3_close);
        return false;
    }
    /* Atlases get passed around, so what one holds is data, never code to run. */
    sqlite3_db_config(atlas->database, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
    sqlite3_db_config(atlas->database, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
    sqlite3_exec(atlas->database, "PRAGMA secure_delete = FAST", NULL, NULL, NULL);
    read_data_version(atlas, &atlas->data_version);
    return true;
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

Atlas *atlas_open_source(const char *path, GError **error)
{
    if (atlas_is_database(path))
        return atlas_open(path, error);
    g_autoptr(Atlas) atlas = atlas_new(NULL, path);
    g_autoptr(GPtrArray) results = atlas_import(atlas, (const char *[]){path, NULL}, NULL);
    for (guint i = 0; i < results->len; i++) {
        ImportResult *result = g_ptr_array_index(results, i);
        if (result->error) {
            g_propagate_error(error, g_steal_pointer(&result->error));
            return NULL;
        }
    }
    return g_steal_pointer(&atlas);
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
