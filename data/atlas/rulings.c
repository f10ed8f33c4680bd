#include "data/atlas/rulings.h"

typedef struct {
    const char *matter;
    bool favourable;
} Verdict;

static const Verdict verdicts[] = {
    [RULING_FRIEND] = {"faction", true},         [RULING_FOE] = {"faction", false},
    [RULING_HARBOUR_USABLE] = {"harbour", true}, [RULING_HARBOUR_CLOSED] = {"harbour", false},
    [RULING_AVOID] = {"region", false},
};

static bool change_ruling(Atlas *atlas, const World *world, const Ruling *ruling, const char *sql,
                          GError **error)
{
    g_autoptr(Transaction) transaction = transaction_begin(atlas, TRANSACTION_WRITE);
    Frame frame = frame_of_world(world);
    Id subject = ruling_is_about_faction(ruling->kind) ? ruling->faction : ID_NONE;
    Coord at =
        ruling_is_about_faction(ruling->kind) ? (Coord){0} : frame_to_atlas(&frame, ruling->at);
    const Verdict *verdict = &verdicts[ruling->kind];
    transaction_run(transaction, sql, "iisiiii", verdict->favourable,
                    ruling->kind == RULING_AVOID ? ID_NONE : world->faction, verdict->matter,
                    subject, at.x, at.y, at.plane);
    return transaction_commit(transaction, error);
}

bool atlas_set_ruling(Atlas *atlas, const World *world, const Ruling *ruling, GError **error)
{
    return change_ruling(atlas, world, ruling,
                         "REPLACE INTO ruling (favourable, faction, matter, subject, x, y, plane)"
                         " VALUES (?, ?, ?, ?, ?, ?, ?)",
                         error);
}

bool atlas_clear_ruling(Atlas *atlas, const World *world, const Ruling *ruling, GError **error)
{
    return change_ruling(atlas, world, ruling,
                         "DELETE FROM ruling WHERE faction IN (0, ?2)"
                         " AND (matter, subject, x, y, plane) = (?3, ?4, ?5, ?6, ?7)",
                         error);
}

void rulings_read(Transaction *transaction, Id faction, const Frame *frame, GArray *rulings)
{
    /* Of two rulings on one matter, the faction's own comes first, and alone. */
    g_autoptr(sqlite3_stmt) rows = transaction_query(
        transaction,
        "SELECT matter, favourable, subject, x, y, plane, max(faction) FROM ruling"
        " WHERE faction IN (0, ?) GROUP BY matter, subject, plane, y, x",
        "i", faction);
    while (transaction_step(transaction, rows)) {
        for (RulingKind kind = 0; kind < G_N_ELEMENTS(verdicts); kind++) {
            if (g_strcmp0(verdicts[kind].matter, column_text(rows, 0)) != 0 ||
                verdicts[kind].favourable != sqlite3_column_int(rows, 1))
                continue;
            Ruling ruling = {.kind = kind, .faction = sqlite3_column_int(rows, 2)};
            if (!ruling_is_about_faction(kind))
                ruling.at = frame_from_atlas(frame, column_coord(rows, 3));
            g_array_append_val(rulings, ruling);
        }
    }
}

bool atlas_set_bookmark(Atlas *atlas, const World *world, Coord at, const char *text,
                        GError **error)
{
    g_autoptr(Transaction) transaction = transaction_begin(atlas, TRANSACTION_WRITE);
    Frame frame = frame_of_world(world);
    Coord place = frame_to_atlas(&frame, at);
    transaction_run(transaction, "REPLACE INTO bookmark VALUES (?, ?, ?, ?)", "iiis", place.x,
                    place.y, place.plane, text);
    return transaction_commit(transaction, error);
}

GHashTable *bookmarks_read(Transaction *transaction, const Frame *frame)
{
    GHashTable *bookmarks = g_hash_table_new_full(coord_key_hash, coord_key_equal, g_free, g_free);
    g_autoptr(sqlite3_stmt) rows =
        transaction_query(transaction, "SELECT x, y, plane, text FROM bookmark", "");
    while (transaction_step(transaction, rows)) {
        Coord at = frame_from_atlas(frame, column_coord(rows, 0));
        g_hash_table_insert(bookmarks, g_memdup2(&at, sizeof at), g_strdup(column_text(rows, 3)));
    }
    return bookmarks;
}
