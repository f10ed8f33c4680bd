#include "data/atlas/transaction.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

G_DEFINE_QUARK(lotse - atlas - error, atlas_error)

struct Transaction {
    sqlite3 *database;
    const char *title;
    GMutex *lock;
    GCancellable *cancellable; /* may be NULL */
    GError *error;
};

Transaction *transaction_new(sqlite3 *database, const char *title, GMutex *lock)
{
    return g_memdup2(&(Transaction){database, title, lock, NULL, NULL}, sizeof(Transaction));
}

void transaction_allow_cancelling(Transaction *transaction)
{
    transaction->cancellable = g_cancellable_get_current();
}

static bool goes_on(Transaction *transaction)
{
    return !transaction->error &&
           !g_cancellable_set_error_if_cancelled(transaction->cancellable, &transaction->error);
}

GError *database_error(sqlite3 *database, const char *title)
{
    return g_error_new(ATLAS_ERROR, ATLAS_ERROR_STORAGE, _("%s: The atlas cannot be used (%s)."),
                       title, sqlite3_errmsg(database));
}

void transaction_fail(Transaction *transaction, GError *error)
{
    if (transaction->error)
        g_error_free(error);
    else
        transaction->error = error;
}

void transaction_refuse(Transaction *transaction, AtlasError code, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    GError *error = g_error_new_valist(ATLAS_ERROR, (int)code, format, arguments);
    va_end(arguments);
    g_prefix_error(&error, "%s: ", transaction->title);
    transaction_fail(transaction, error);
}

bool transaction_failed(const Transaction *transaction)
{
    return transaction->error != NULL;
}

static bool check(Transaction *transaction, int status)
{
    if (status != SQLITE_OK && status != SQLITE_ROW && status != SQLITE_DONE)
        transaction_fail(transaction, database_error(transaction->database, transaction->title));
    return !transaction->error;
}

void transaction_script(Transaction *transaction, const char *sql)
{
    if (goes_on(transaction))
        check(transaction, sqlite3_exec(transaction->database, sql, NULL, NULL, NULL));
}

bool transaction_commit(Transaction *transaction, GError **error)
{
    transaction_script(transaction, "COMMIT");
    if (transaction->error)
        g_propagate_error(error, g_error_copy(transaction->error));
    return !transaction->error;
}

void transaction_free(Transaction *transaction)
{
    sqlite3 *database = transaction->database;
    if (database && !sqlite3_get_autocommit(database))
        sqlite3_exec(database, "ROLLBACK", NULL, NULL, NULL);
    if (transaction->lock)
        g_mutex_unlock(transaction->lock);
    g_clear_error(&transaction->error);
    g_free(transaction);
}

static sqlite3_stmt *prepare(Transaction *transaction, const char *sql, const char *types,
                             va_list arguments)
{
    if (!goes_on(transaction))
        return NULL;
    g_autoptr(sqlite3_stmt) statement = NULL;
    int status = sqlite3_prepare_v2(transaction->database, sql, -1, &statement, NULL);
    for (int index = 1; *types && status == SQLITE_OK; index++, types++) {
        if (*types == 'i')
            status = sqlite3_bind_int(statement, index, va_arg(arguments, int));
        else if (*types == 'l')
            status = sqlite3_bind_int64(statement, index, va_arg(arguments, int64_t));
        else
            status = sqlite3_bind_text(statement, index, va_arg(arguments, const char *), -1,
                                       SQLITE_TRANSIENT);
    }
    return check(transaction, status) ? g_steal_pointer(&statement) : NULL;
}

sqlite3_stmt *transaction_query(Transaction *transaction, const char *sql, const char *types, ...)
{
    va_list arguments;
    va_start(arguments, types);
    sqlite3_stmt *statement = prepare(transaction, sql, types, arguments);
    va_end(arguments);
    return statement;
}

bool transaction_step(Transaction *transaction, sqlite3_stmt *statement)
{
    if (transaction->error)
        return false;
    int status = sqlite3_step(statement);
    return check(transaction, status) && status == SQLITE_ROW;
}

int64_t transaction_run(Transaction *transaction, const char *sql, const char *types, ...)
{
    va_list arguments;
    va_start(arguments, types);
    g_autoptr(sqlite3_stmt) statement = prepare(transaction, sql, types, arguments);
    va_end(arguments);

    if (!transaction_step(transaction, statement))
        return 0;
    int64_t first = sqlite3_column_int64(statement, 0);
    while (transaction_step(transaction, statement))
        continue;
    return first;
}

static sqlite3_blob *open_bytes(Transaction *transaction, const char *table, int64_t row,
                                bool writable)
{
    sqlite3_blob *blob = NULL;
    if (!transaction->error)
        check(transaction, sqlite3_blob_open(transaction->database, "main", table, "bytes", row,
                                             writable, &blob));
    return blob;
}

GBytes *transaction_read_bytes(Transaction *transaction, const char *table, int64_t row)
{
    sqlite3_blob *blob = open_bytes(transaction, table, row, false);
    int size = blob ? sqlite3_blob_bytes(blob) : 0;
    void *data = g_malloc((gsize)size);
    bool read = size > 0 && check(transaction, sqlite3_blob_read(blob, data, size, 0));
    sqlite3_blob_close(blob);
    return g_bytes_new_take(data, read ? (gsize)size : 0);
}

void transaction_write_bytes(Transaction *transaction, const char *table, int64_t row,
                             GBytes *bytes)
{
    gsize size = 0;
    const void *data = g_bytes_get_data(bytes, &size);
    /* REPLACE would take new pages before it frees the old ones. */
    g_autofree char *delete = g_strdup_printf("DELETE FROM %s WHERE rowid = ?", table);
    g_autofree char *insert = g_strdup_printf("INSERT INTO %s VALUES (?, zeroblob(?))", table);
    transaction_run(transaction, delete, "l", row);
    transaction_run(transaction, insert, "ll", row, (int64_t)size);
    sqlite3_blob *blob = size > 0 ? open_bytes(transaction, table, row, true) : NULL;
    if (blob)
        check(transaction, sqlite3_blob_write(blob, data, (int)size, 0));
    sqlite3_blob_close(blob);
}
