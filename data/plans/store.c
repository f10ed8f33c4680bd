#include "data/plans/store.h"

#include "data/plans/body.h"
#include "engine/plans/transport-plan.h"
#include "engine/world/unit.h"

#include <glib/gi18n.h>

/* One transaction on the plans of a faction. */
typedef struct {
    Transaction *transaction;
    const World *world;
    Frame frame;
    GHashTable *written; /* or NULL */
} Shelf;

static Shelf shelf_open(Atlas *atlas, const World *world, TransactionMode mode)
{
    return (Shelf){transaction_begin(atlas, mode), world, frame_of_world(world), NULL};
}

static void shelf_close(Shelf *shelf)
{
    transaction_free(shelf->transaction);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Shelf, shelf_close)

static void fail_as_damaged(Shelf *shelf)
{
    transaction_fail(shelf->transaction, g_error_new_literal(ATLAS_ERROR, ATLAS_ERROR_STORAGE,
                                                             _("That named route is damaged.")));
}

static void put(Shelf *shelf, Plan *plan)
{
    if (shelf->written)
        g_hash_table_insert(shelf->written, GINT_TO_POINTER(plan_key(plan)), plan_ref(plan));
    g_autofree char *body = body_of_plan(plan, &shelf->frame);
    transaction_run(shelf->transaction,
                    "INSERT OR REPLACE INTO plan (faction, unit, body) VALUES (?, ?, ?)", "iis",
                    shelf->world->faction, plan_key(plan), body);
}

static Plan *get(Shelf *shelf, int key)
{
    g_autoptr(sqlite3_stmt) query = transaction_query(
        shelf->transaction, "SELECT body FROM plan WHERE faction = ? AND unit = ?", "ii",
        shelf->world->faction, key);
    return transaction_step(shelf->transaction, query)
               ? plan_of_body(column_text(query, 0), &shelf->frame)
               : NULL;
}

static void drop(Shelf *shelf, int key)
{
    if (shelf->written)
        g_hash_table_insert(shelf->written, GINT_TO_POINTER(key), NULL);
    transaction_run(shelf->transaction, "DELETE FROM plan WHERE faction = ? AND unit = ?", "ii",
                    shelf->world->faction, key);
}

GPtrArray *plan_store_load(Atlas *atlas, const World *world, GArray *damaged, GError **error)
{
    g_auto(Shelf) shelf = shelf_open(atlas, world, TRANSACTION_READ);
    g_autoptr(GPtrArray) plans = plan_array_new();
    g_autoptr(sqlite3_stmt) query = transaction_query(
        shelf.transaction, "SELECT body, unit FROM plan WHERE faction = ?", "i", world->faction);
    while (transaction_step(shelf.transaction, query)) {
        Plan *plan = plan_of_body(column_text(query, 0), &shelf.frame);
        int key = sqlite3_column_int(query, 1);
        if (plan)
            g_ptr_array_add(plans, plan);
        else if (damaged)
            g_array_append_val(damaged, key);
    }
    return transaction_commit(shelf.transaction, error) ? g_steal_pointer(&plans) : NULL;
}

/* A captain either sails or leaves the ship. */
static void make_room(Shelf *shelf, const Plan *plan)
{
    const Unit *unit = world_find_unit(shelf->world, plan->request->unit);
    const Ship *ship = ship_commanded_by(shelf->world, unit);
    if (plan->ship != ID_NONE)
        drop(shelf, plan_key_of_unit(plan->request->unit));
    else if (ship)
        drop(shelf, -ship->id);
}

static void make_room_for_transport(Shelf *shelf, const Plan *plan)
{
    for (guint i = 0; i < plan->transport->timelines->len; i++) {
        const Timeline *timeline = transport_timeline(plan->transport, i);
        if (timeline->role == ROLE_SHIP)
            drop(shelf, -timeline->ship);
    }
    g_autoptr(GArray) units = plan_travellers(plan);
    for (guint i = 0; i < units->len; i++)
        drop(shelf, plan_key_of_unit(g_array_index(units, Id, i)));
}

/* Takes the travellers of these plans out of all other transports. */
static void leave_transports(Shelf *shelf, const GPtrArray *plans)
{
    g_autoptr(GPtrArray) transports = plan_array_new();
    g_autoptr(sqlite3_stmt) query = transaction_query(
        shelf->transaction, "SELECT body FROM plan WHERE faction = ? AND unit >= ?", "ii",
        shelf->world->faction, TRANSPORT_KEY_FIRST);
    while (transaction_step(shelf->transaction, query)) {
        Plan *plan = plan_of_body(column_text(query, 0), &shelf->frame);
        if (plan)
            g_ptr_array_add(transports, plan);
    }
    g_autoptr(GHashTable) successors = plans_by_traveller(plans);
    for (guint i = 0; i < transports->len; i++) {
        Plan *old = transports->pdata[i];
        g_autoptr(Plan) rest =
            old->transport ? transport_yield(old, successors, shelf->world) : plan_ref(old);
        if (!rest)
            drop(shelf, plan_key(old));
        else if (rest != old)
            put(shelf, rest);
    }
}

bool plan_store_save(Atlas *atlas, const World *world, const GPtrArray *plans, GHashTable *written,
                     GError **error)
{
    g_auto(Shelf) shelf = shelf_open(atlas, world, TRANSACTION_WRITE);
    shelf.written = written;
    leave_transports(&shelf, plans);
    for (guint i = 0; i < plans->len; i++) {
        Plan *plan = plans->pdata[i];
        (plan->transport ? make_room_for_transport : make_room)(&shelf, plan);
        put(&shelf, plan);
    }
    return transaction_commit(shelf.transaction, error);
}

bool plan_store_remove(Atlas *atlas, const World *world, const GArray *keys, GError **error)
{
    g_auto(Shelf) shelf = shelf_open(atlas, world, TRANSACTION_WRITE);
    for (guint i = 0; i < keys->len; i++)
        drop(&shelf, g_array_index(keys, int, i));
    return transaction_commit(shelf.transaction, error);
}

/* The player may have saved or removed the plan while it was being reviewed. */
static bool is_stored(Shelf *shelf, const Plan *before)
{
    g_autoptr(Plan) stored = get(shelf, plan_key(before));
    g_autofree char *present = stored ? body_of_plan(stored, &shelf->frame) : NULL;
    g_autofree char *expected = body_of_plan(before, &shelf->frame);
    return g_strcmp0(present, expected) == 0;
}

bool plan_store_update(Atlas *atlas, const World *world, GHashTable *updates, GError **error)
{
    g_auto(Shelf) shelf = shelf_open(atlas, world, TRANSACTION_WRITE);
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, updates);
    /* All go first, since a successor may take the key of another plan. */
    g_autoptr(GPtrArray) successors = g_ptr_array_new();
    for (gpointer before, after; g_hash_table_iter_next(&iter, &before, &after);) {
        if (is_stored(&shelf, before)) {
            drop(&shelf, plan_key(before));
            g_ptr_array_add(successors, after);
        }
    }
    for (guint i = 0; i < successors->len; i++)
        put(&shelf, successors->pdata[i]);
    return transaction_commit(shelf.transaction, error);
}

GStrv named_route_names(Atlas *atlas, GError **error)
{
    g_autoptr(Transaction) transaction = transaction_begin(atlas, TRANSACTION_READ);
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    g_autoptr(sqlite3_stmt) query = transaction_query(
        transaction, "SELECT name FROM named_route ORDER BY name COLLATE NOCASE", "");
    while (transaction_step(transaction, query))
        g_strv_builder_add(names, column_text(query, 0));
    return transaction_commit(transaction, error) ? g_strv_builder_end(names) : NULL;
}

bool named_route_save(Atlas *atlas, const World *world, const char *name, const Request *request,
                      const Route *route, GError **error)
{
    g_auto(Shelf) shelf = shelf_open(atlas, world, TRANSACTION_WRITE);
    g_autoptr(Request) reusable = request_for_reuse(request, route);
    g_autofree char *body = body_of_request(reusable, &shelf.frame);
    transaction_run(shelf.transaction,
                    "INSERT OR REPLACE INTO named_route (name, body) VALUES (?, ?)", "ss", name,
                    body);
    return transaction_commit(shelf.transaction, error);
}

static void fail_as_unknown(Transaction *transaction, const char *name)
{
    transaction_fail(transaction, g_error_new(ATLAS_ERROR, ATLAS_ERROR_NOT_FOUND,
                                              _("No route is named “%s”."), name));
}

Request *named_route_load(Atlas *atlas, const World *world, const char *name, Id unit,
                          GError **error)
{
    g_auto(Shelf) shelf = shelf_open(atlas, world, TRANSACTION_READ);
    g_autoptr(sqlite3_stmt) query = transaction_query(
        shelf.transaction, "SELECT body FROM named_route WHERE name = ?", "s", name);
    bool found = transaction_step(shelf.transaction, query);
    g_autoptr(Request) request =
        found ? request_of_body(column_text(query, 0), &shelf.frame) : NULL;
    if (request)
        request->unit = unit;
    else if (found)
        fail_as_damaged(&shelf);
    else
        fail_as_unknown(shelf.transaction, name);
    return transaction_commit(shelf.transaction, error) ? g_steal_pointer(&request) : NULL;
}

bool named_route_remove(Atlas *atlas, const char *name, GError **error)
{
    g_autoptr(Transaction) transaction = transaction_begin(atlas, TRANSACTION_WRITE);
    if (!transaction_run(transaction, "DELETE FROM named_route WHERE name = ? RETURNING 1", "s",
                         name))
        fail_as_unknown(transaction, name);
    return transaction_commit(transaction, error);
}
