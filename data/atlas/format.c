#include "data/atlas/format.h"

#include "data/atlas/history.h"
#include "data/atlas/merged-map.h"
#include "data/atlas/old-plans.h"
#include "data/report/secrets.h"

/* docs/atlas.md explains the tables. A new atlas takes the same steps as an old one. */
static const char format_1[] =
    "CREATE TABLE report ("
    "  number INTEGER PRIMARY KEY AUTOINCREMENT, file_name TEXT NOT NULL,"
    "  game TEXT, age INTEGER NOT NULL, faction INTEGER NOT NULL, turn INTEGER NOT NULL,"
    "  from_client INTEGER NOT NULL, fullness INTEGER NOT NULL, regions INTEGER NOT NULL,"
    "  checksum INTEGER NOT NULL, base INTEGER);"
    "CREATE TABLE origin ("
    "  report INTEGER NOT NULL, plane INTEGER NOT NULL, x INTEGER, y INTEGER,"
    "  PRIMARY KEY (report, plane)) WITHOUT ROWID;"
    "CREATE TABLE survey (report INTEGER PRIMARY KEY, bytes BLOB NOT NULL);"
    "CREATE TABLE news (report INTEGER PRIMARY KEY, bytes BLOB NOT NULL);"
    "CREATE TABLE present (id INTEGER PRIMARY KEY, bytes BLOB NOT NULL);"
    "CREATE TABLE present_checksum (id INTEGER PRIMARY KEY, checksum INTEGER NOT NULL);"
    "CREATE TABLE ruling ("
    "  faction INTEGER, matter TEXT, subject INTEGER, x INTEGER, y INTEGER, plane INTEGER,"
    "  favourable INTEGER NOT NULL,"
    "  PRIMARY KEY (faction, matter, subject, x, y, plane)) WITHOUT ROWID;"
    "CREATE TABLE bookmark ("
    "  x INTEGER, y INTEGER, plane INTEGER, text TEXT, PRIMARY KEY (x, y, plane)) WITHOUT ROWID;"
    "CREATE TABLE plan ("
    "  faction INTEGER, unit INTEGER, body TEXT NOT NULL, PRIMARY KEY (faction, unit));"
    "CREATE TABLE named_route (name TEXT PRIMARY KEY, body TEXT NOT NULL);";

static const char format_2[] =
    "ALTER TABLE survey RENAME TO snapshot;"
    "ALTER TABLE news RENAME TO events;"
    "ALTER TABLE present RENAME TO merged_map;"
    "ALTER TABLE present_checksum RENAME TO merged_map_checksum;"
    "ALTER TABLE report ADD COLUMN reader INTEGER NOT NULL DEFAULT 1;"
    "CREATE TABLE ledger ("
    "  faction INTEGER NOT NULL, unit INTEGER NOT NULL, body TEXT NOT NULL,"
    "  PRIMARY KEY (faction, unit)) WITHOUT ROWID;"
    "CREATE TABLE traffic (report INTEGER PRIMARY KEY, bytes BLOB NOT NULL);"
    "PRAGMA user_version = 2;";

/* A sail and march has become a transport, and the keys of those lie from 2^30 on. */
static const char marches_to_transports[] =
    "UPDATE plan SET unit = 0x40000000 | (unit & 0x3fffffff),"
    "  body = json_set(body, '$.transport_key', 0x40000000 | (unit & 0x3fffffff)) "
    "WHERE iif(json_valid(body), json_array_length(body, '$.request.marchers'), 0) > 0";

bool format_is_blank(Transaction *transaction)
{
    return transaction_run(transaction, "PRAGMA schema_version", "") == 0;
}

void format_create_if_blank(Transaction *transaction)
{
    if (!format_is_blank(transaction))
        return;
    transaction_script(transaction, "BEGIN IMMEDIATE");
    /* Another process may have been quicker. */
    if (format_is_blank(transaction)) {
        g_autofree char *mark = g_strdup_printf("PRAGMA application_id = %d", ATLAS_APPLICATION_ID);
        transaction_script(transaction, mark);
        transaction_script(transaction, format_1);
        transaction_script(transaction, format_2);
    }
    transaction_script(transaction, "COMMIT");
}

/* Format 1 let some passwords through. They must not stay behind in pages that are free. */
void format_prepare_migration(Transaction *transaction)
{
    transaction_script(transaction, "PRAGMA secure_delete = ON; VACUUM");
}

static GBytes *without_secrets(const Entry *entry G_GNUC_UNUSED, GBytes *snapshot,
                               gpointer data G_GNUC_UNUSED)
{
    return secrets_hide_in_old_snapshot(snapshot);
}

/* A body that is damaged stays as it is, to be named and removed like any other. */
static void convert_bodies(Transaction *transaction, const char *table)
{
    g_autofree char *select = g_strdup_printf("SELECT rowid, body FROM %s ORDER BY rowid", table);
    g_autofree char *update = g_strdup_printf("UPDATE %s SET body = ? WHERE rowid = ?", table);
    g_autoptr(sqlite3_stmt) rows = transaction_query(transaction, select, "");
    while (transaction_step(transaction, rows)) {
        g_autofree char *body = old_plan_convert(column_text(rows, 1));
        if (body)
            transaction_run(transaction, update, "sl", body, sqlite3_column_int64(rows, 0));
    }
}

void format_migrate_for_reading(Transaction *transaction)
{
    transaction_script(transaction, format_2);
    convert_bodies(transaction, "plan");
    transaction_script(transaction, marches_to_transports);
    convert_bodies(transaction, "named_route");
    g_autoptr(GBytes) merged = merged_map_read(transaction);
    g_autoptr(GBytes) masked = secrets_hide_in_old_snapshot(merged);
    merged_map_write(transaction, masked);
}

void format_migrate(Transaction *transaction)
{
    format_migrate_for_reading(transaction);
    g_autoptr(Catalogue) catalogue = catalogue_read(transaction);
    history_revise(transaction, catalogue, without_secrets, NULL);
}
