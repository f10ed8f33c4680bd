/* SQL on an atlas, for the code in data/ only. The first error sticks to the transaction: later
 * statements do nothing, and transaction_commit() reports it. */
#pragma once

#include "data/atlas/atlas-error.h"

#include <sqlite3.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct Transaction Transaction;

/* What transaction_begin() builds on. `title` names the atlas in messages, and `lock`, unless NULL,
 * is released when the transaction is freed. `database` may be NULL if it is failed at once. */
Transaction *transaction_new(sqlite3 *database, const char *title, GMutex *lock);

/* Makes it fail once the thread's current GCancellable is cancelled, if there is one. */
void transaction_allow_cancelling(Transaction *transaction);

/* The connection's last error. */
GError *database_error(sqlite3 *database, const char *title);

/* Also ends a read, to learn whether all went well. */
bool transaction_commit(Transaction *transaction, GError **error);

/* Rolls back unless committed. */
void transaction_free(Transaction *transaction);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Transaction, transaction_free)

/* Makes it fail with this error, which it takes over, unless it has failed already. */
void transaction_fail(Transaction *transaction, GError *error);
bool transaction_failed(const Transaction *transaction);

/* Fails it with an ATLAS_ERROR: the name of the atlas, and then this sentence. */
void transaction_refuse(Transaction *transaction, AtlasError code, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* Runs any number of statements that take no arguments. */
void transaction_script(Transaction *transaction, const char *sql);

/* Prepares a statement, with an argument bound for each letter of `types`: i for an int, l for an
 * int64_t, s for text or NULL. NULL after an error. */
sqlite3_stmt *transaction_query(Transaction *transaction, const char *sql, const char *types, ...);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(sqlite3_stmt, sqlite3_finalize)

/* Whether there is another row. */
bool transaction_step(Transaction *transaction, sqlite3_stmt *statement);

/* Runs a statement to its end, and returns the first column of its first row, or else 0. */
int64_t transaction_run(Transaction *transaction, const char *sql, const char *types, ...);

/* For tables of only a row id and `bytes`, which these move without a second copy. Never NULL. */
GBytes *transaction_read_bytes(Transaction *transaction, const char *table, int64_t row);
void transaction_write_bytes(Transaction *transaction, const char *table, int64_t row,
                             GBytes *bytes);

static inline const char *column_text(sqlite3_stmt *statement, int column)
{
    return (const char *)sqlite3_column_text(statement, column);
}
