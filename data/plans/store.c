#include "data/plans/store.h"

#include "data/plans/body.h"

#include <glib/gi18n.h>

/* One transaction on the plans of a faction. */
typedef struct {
    Transaction *transaction;
    const World *world;
    Frame frame;
} Shelf;

static Shelf shelf_open(Atlas *atlas, const World *world, TransactionMode mode)
{
    return (Shelf){transaction_begin(atlas, mode), world, frame_of_world(world)};
}

static void shelf_close(Shelf *shelf)
{
    transaction_free(shelf->transaction);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Shelf, shelf_close)

/* A ship's plan outlasts its captain, so it is filed under the ship's id, made negative. */
static int key_of(const Plan *plan)
{
    return plan->ship != ID_NONE ? -plan->ship : plan->request->unit;
}

static void fail_as_damaged(Shelf *shelf)
{
    transaction_fail(shelf->transaction,
                     g_error_new_literal(ATLAS_ERROR, ATLAS_ERROR_STORAGE,
                                         _("A plan or named route in the atlas is damaged.")));
}

static void put(Shelf *shelf, const Plan *plan)
{
    g_autofree char *body = body_of_plan(plan, &shelf->frame);
    transaction_run(shelf->transaction,
                    "INSERT OR REPLACE INTO plan (faction, unit, body) VALUES (?, ?, ?)", "iis",
                    shelf->world->faction, key_of(plan), body);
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
    transaction_run(shelf->transaction, "DELETE FROM plan WHERE faction = ? AND unit = ?", "ii",
                    shelf->world->faction, key);
}

GPtrArray *plan_store_load(Atlas *atlas, const World *world, GError **error)
{
    g_auto(Shelf) shelf = shelf_open(atlas, world, TRANSACTION_READ);
    g_autoptr(GPtrArray) plans = plan_array_new();
    g_autoptr(sqlite3_stmt) query = transaction_query(
        shelf.transaction, "SELECT body FROM plan WHERE faction = ?", "i", world->faction);
    while (transaction_step(shelf.transaction, query)) {
        Plan *plan = plan_of_body(column_text(query, 0), &shelf.frame);
        if (plan)
            g_ptr_array_add(plans, plan);
        else
            fail_as_damaged(&shelf);
    }
    return transaction_commit(shelf.transaction, error) ? g_steal_pointer(&plans) : NULL;
}

static bool has_marcher(const Plan *plan, Id unit)
{
    for (guint i = 0; i < plan->request->marchers->len; i++)
        if (g_array_index(plan->request->marchers, Id, i) == unit)
            return true;
    return false;
}

/* A ship that has put its passengers ashore is free for a new plan, and they keep the old one. */
static void hand_to_marchers(Shelf *shelf, const Plan *successor)
{
    g_autoptr(Plan) old = get(shelf, key_of(successor));
    if (!old || old->arrived_turn != 0 || !plan_has_landed(old, shelf->world))
        return;
    old->ship = ID_NONE;
    old->request->unit = g_array_index(old->request->marchers, Id, 0);
    g_autoptr(Plan) own = get(shelf, key_of(old));
    if (!own && !has_marcher(successor, old->request->unit))
        put(shelf, old);
}

/* A captain either sails or leaves the ship. */
static void make_room(Shelf *shelf, const Plan *plan)
{
    const Unit *unit = world_find_unit(shelf->world, plan->request->unit);
    const Ship *ship = unit ? world_find_ship(shelf->world, unit->ship) : NULL;
    if (plan->ship != ID_NONE) {
        drop(shelf, plan->request->unit);
        hand_to_marchers(shelf, plan);
    } else if (ship && ship->captain == unit->id) {
        drop(shelf, -ship->id);
    }
}

bool plan_store_save(Atlas *atlas, const World *world, const GPtrArray *plans, GError **error)
{
    g_auto(Shelf) shelf = shelf_open(atlas, world, TRANSACTION_WRITE);
    for (guint i = 0; i < plans->len; i++) {
        make_room(&shelf, plans->pdata[i]);
        put(&shelf, plans->pdata[i]);
    }
    return transaction_commit(shelf.transaction, error);
}

bool plan_store_remove(Atlas *atlas, const World *world, const GPtrArray *plans, GError **error)
{
    g_auto(Shelf) shelf = shelf_open(atlas, world, TRANSACTION_WRITE);
    for (guint i = 0; i < plans->len; i++)
        drop(&shelf, key_of(plans->pdata[i]));
    return transaction_commit(shelf.transaction, error);
}

/* The player may have saved or removed the plan while it was being reviewed. */
static void update(Shelf *shelf, const Plan *before, const Plan *after)
{
    g_autoptr(Plan) stored = get(shelf, key_of(before));
    g_autofree char *present = stored ? body_of_plan(stored, &shelf->frame) : NULL;
    g_autofree char *expected = body_of_plan(before, &shelf->frame);
    if (g_strcmp0(present, expected) != 0)
        return;
    drop(shelf, key_of(before));
    put(shelf, after);
}

static Plan *copy_plan(const Plan *plan)
{
    return plan_assemble(plan, request_copy(plan->request), route_ref(plan->route));
}

static bool ship_has_plan(const GPtrArray *statuses, Id ship)
{
    for (guint i = 0; i < statuses->len; i++)
        if (((const PlanStatus *)statuses->pdata[i])->plan->ship == ship)
            return true;
    return false;
}

/* The plan with what must outlast this turn's report, or NULL if there is nothing to note. */
static Plan *note_changes(const World *world, const GPtrArray *statuses, const PlanStatus *status)
{
    Plan *plan = NULL;
    Id ship = status->state == PLAN_LOST ? plan_renumbered_ship(status->plan, world) : ID_NONE;
    if (ship != ID_NONE && !ship_has_plan(statuses, ship)) {
        plan = copy_plan(status->plan);
        plan->ship = ship;
        plan->request->adjustments.ship = ID_NONE;
    } else if (status->state == PLAN_ARRIVED && status->plan->arrived_turn == 0) {
        plan = copy_plan(status->plan);
        plan->arrived_turn = world->turn;
    }
    return plan;
}

/* For each status, the plan that should take the place of its own, or none. */
static GHashTable *find_updates(Planner *planner, const GPtrArray *statuses)
{
    GHashTable *updates = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)plan_unref);
    for (guint i = 0; i < statuses->len; i++) {
        Plan *plan = note_changes(planner_world(planner), statuses, statuses->pdata[i]);
        if (plan)
            g_hash_table_insert(updates, statuses->pdata[i], plan);
    }
    g_autoptr(GPtrArray) repairs = plans_move_windows(planner, statuses);
    for (guint i = 0; i < repairs->len; i++) {
        const Repair *repair = repairs->pdata[i];
        if (repair->after)
            g_hash_table_insert(updates, repair->before, plan_ref(repair->after));
    }
    return updates;
}

/* Failure is no reason to show nothing: the next review comes to the same result. */
static void try_to_update(Atlas *atlas, const World *world, GHashTable *updates)
{
    g_auto(Shelf) shelf = shelf_open(atlas, world, TRANSACTION_WRITE);
    GHashTableIter iterator;
    gpointer status = NULL;
    gpointer plan = NULL;
    g_hash_table_iter_init(&iterator, updates);
    while (g_hash_table_iter_next(&iterator, &status, &plan))
        update(&shelf, ((const PlanStatus *)status)->plan, plan);
    transaction_commit(shelf.transaction, NULL);
}

static int compare_by_unit(gconstpointer a, gconstpointer b)
{
    Id first = (*(const PlanStatus *const *)a)->unit;
    Id second = (*(const PlanStatus *const *)b)->unit;
    return (first > second) - (first < second);
}

GPtrArray *plan_store_review(Atlas *atlas, Planner *planner, GError **error)
{
    g_autoptr(GPtrArray) plans = plan_store_load(atlas, planner_world(planner), error);
    if (!plans)
        return NULL;
    GPtrArray *statuses = plans_assess(planner, plans);
    g_autoptr(GHashTable) updates = find_updates(planner, statuses);
    if (g_hash_table_size(updates) > 0)
        try_to_update(atlas, planner_world(planner), updates);
    for (guint i = 0; i < statuses->len; i++) {
        g_autoptr(PlanStatus) old = statuses->pdata[i];
        Plan *updated = g_hash_table_lookup(updates, old);
        statuses->pdata[i] = updated ? plan_assess(planner, updated) : g_steal_pointer(&old);
    }
    g_ptr_array_sort(statuses, compare_by_unit);
    return statuses;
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
