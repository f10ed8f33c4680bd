#include "data/atlas/database.h"

struct Transaction {
    Atlas *atlas;
    GError *error;
};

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
    g_prefix_error(&error, "%s: ", transaction->atlas->title);
    transaction_fail(transaction, error);
}

bool transaction_failed(const Transaction *transaction)
{
    return transaction->error != NULL;
}

static bool check(Transaction *transaction, int status)
{
    if (status != SQLITE_OK && status != SQLITE_ROW && status != SQLITE_DONE)
        transaction_fail(transaction, database_error(transaction->atlas));
    return !transaction->error;
}

static void run_script(Transaction *transaction, const char *sql)
{
    if (!transaction->error)
        check(transaction, sqlite3_exec(transaction->atlas->database, sql, NULL, NULL, NULL));
}

static bool is_blank(Transaction *transaction)
{
    return transaction_run(transaction, "PRAGMA schema_version", "") == 0;
}

static void create_tables(Transaction *transaction)
{
    run_script(transaction, "BEGIN IMMEDIATE");
    /* Another process may have been quicker. */
    if (is_blank(transaction)) {
        g_autofree char *marks =
            g_strdup_printf("PRAGMA application_id = %d; PRAGMA user_version = %d",
                            ATLAS_APPLICATION_ID, ATLAS_VERSION);
        run_script(transaction, marks);
        run_script(transaction, database_schema);
    }
    run_script(transaction, "COMMIT");
}

Transaction *transaction_begin(Atlas *atlas, TransactionMode mode)
{
    Transaction *transaction = g_new(Transaction, 1);
    *transaction = (Transaction){.atlas = atlas};
    g_mutex_lock(&atlas->lock);
    if (database_connect(atlas, &transaction->error) && is_blank(transaction))
        create_tables(transaction);
    run_script(transaction, mode == TRANSACTION_WRITE ? "BEGIN IMMEDIATE" : "BEGIN");

    /* A newer Lotse may have converted the file since it was opened. */
    int64_t application_id = transaction_run(transaction, "PRAGMA application_id", "");
    int64_t version = transaction_run(transaction, "PRAGMA user_version", "");
    if (!transaction->error)
        database_check_marks(atlas, application_id, version, &transaction->error);
    return transaction;
}

bool transaction_commit(Transaction *transaction, GError **error)
{
    run_script(transaction, "COMMIT");
    if (transaction->error)
        g_propagate_error(error, g_error_copy(transaction->error));
    return !transaction->error;
}

void transaction_free(Transaction *transaction)
{
    sqlite3 *database = transaction->atlas->database;
    if (database && !sqlite3_get_autocommit(database))
        sqlite3_exec(database, "ROLLBACK", NULL, NULL, NULL);
    g_mutex_unlock(&transaction->atlas->lock);
    g_clear_error(&transaction->error);
    g_free(transaction);
}

static sqlite3_stmt *prepare(Transaction *transaction, const char *sql, const char *types,
                             va_list arguments)
{
    if (transaction->error)
        return NULL;
    g_autoptr(sqlite3_stmt) statement = NULL;
    int status = sqlite3_prepare_v2(transaction->atlas->database, sql, -1, &statement, NULL);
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
                                TransactionMode mode)
{
    sqlite3_blob *blob = NULL;
    if (!transaction->error)
        check(transaction, sqlite3_blob_open(transaction->atlas->database, "main", table, "bytes",
                                             row, mode == TRANSACTION_WRITE, &blob));
    return blob;
}

GBytes *transaction_read_bytes(Transaction *transaction, const char *table, int64_t row)
{
    sqlite3_blob *blob = open_bytes(transaction, table, row, TRANSACTION_READ);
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
    sqlite3_blob *blob = size > 0 ? open_bytes(transaction, table, row, TRANSACTION_WRITE) : NULL;
    if (blob)
        check(transaction, sqlite3_blob_write(blob, data, (int)size, 0));
    sqlite3_blob_close(blob);
}

Coord column_coord(sqlite3_stmt *statement, int first_column)
{
    /* As far apart as two places of an atlas can be seen from any origin. */
    const int reach = 4 * COORD_LIMIT;
    int x = sqlite3_column_int(statement, first_column);
    int y = sqlite3_column_int(statement, first_column + 1);
    return (Coord){CLAMP(x, -reach, reach), CLAMP(y, -reach, reach),
                   sqlite3_column_int(statement, first_column + 2)};
}
