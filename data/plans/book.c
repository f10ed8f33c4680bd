#include "data/plans/book.h"

#include "data/orders/commitments.h"
#include "data/orders/passengers.h"
#include "data/orders/plan-parts.h"
#include "data/orders/shuttle-orders.h"
#include "data/orders/standing.h"
#include "data/orders/typed-orders.h"
#include "data/plans/former-work.h"
#include "data/plans/laden.h"
#include "data/plans/ledger-store.h"
#include "engine/plans/transport-plan.h"
#include "engine/plans/upkeep.h"
#include "engine/world/derive.h"

#include <glib/gi18n.h>

static Supplies *supplies_after(World *reported, const OrderFile *orders)
{
    g_autoptr(Forecast) forecast = forecast_of_players_orders(reported, orders);
    return supplies_new(forecast);
}

Book *book_new_after_orders(Atlas *atlas, World *reported, OrderFile *orders)
{
    Supplies *supplies = orders ? supplies_after(reported, orders) : NULL;
    World *world = supplies ? supplies->forecast->start : reported;
    Book *book = g_atomic_rc_box_new(Book);
    *book = (Book){
        .atlas = atlas_ref(atlas),
        .world = world_ref(world),
        .reported = world_ref(reported),
        .orders = orders ? order_file_ref(orders) : NULL,
        .planner = planner_new(world),
        .supplies = supplies,
    };
    return book;
}

Book *book_new(Atlas *atlas, World *world)
{
    return book_new_after_orders(atlas, world, NULL);
}

Supplies *book_supplies(Book *book)
{
    if (!book->supplies)
        book->supplies = supplies_after(book->reported, NULL);
    return book->supplies;
}

Prospect book_prospect(Book *book, const Route *route, const GArray *marchers)
{
    /* Many routes through crowded regions are cheaper with one forecast for all. */
    if (book->supplies || book->units_forecast > book->reported->units->len)
        return prospect_of_route(book_supplies(book), route, marchers);

    g_autoptr(GArray) regions = g_array_new(FALSE, FALSE, sizeof(RegionId));
    for (guint done = 0; done <= route->legs->len; done++) {
        RegionId region = world_find_region(book->reported, route_place(route, done));
        if (region != REGION_NONE)
            g_array_append_val(regions, region);
    }
    g_autoptr(World) excerpt = world_excerpt(book->reported, regions, NULL, NULL);
    book->units_forecast += excerpt->units->len;
    g_autoptr(Supplies) supplies = supplies_after(excerpt, NULL);
    return prospect_of_route(supplies, route, marchers);
}

static void look_ahead(Book *book)
{
    if (book->review->statuses->len == 0)
        return;
    if (!book->ordered_routes)
        book->ordered_routes = routes_of_orders(book_supplies(book)->forecast);
    review_look_ahead(book->review, book->supplies, book->ordered_routes, true, NULL);
}

Book *book_ref(Book *book)
{
    return g_atomic_rc_box_acquire(book);
}

static void book_clear(gpointer data)
{
    Book *book = data;
    g_clear_pointer(&book->review, review_unref);
    g_clear_pointer(&book->ordered_routes, g_ptr_array_unref);
    g_clear_pointer(&book->supplies, supplies_unref);
    g_clear_pointer(&book->orders, order_file_unref);
    planner_free(book->planner);
    world_unref(book->reported);
    world_unref(book->world);
    atlas_unref(book->atlas);
}

void book_unref(Book *book)
{
    g_atomic_rc_box_release_full(book, book_clear);
}

static void drop_change(gpointer plan)
{
    if (plan)
        plan_unref(plan);
}

/* As review_amend() takes them. */
static GHashTable *changes_new(void)
{
    return g_hash_table_new_full(NULL, NULL, NULL, drop_change);
}

static void amend(Book *book, GHashTable *changes)
{
    g_autoptr(Review) old = book->review;
    book->review = review_amend(old, book->planner, changes);
}

/* Returns whether anything was out of date. */
static bool keep_up(Book *book, ReviewMode mode)
{
    g_autoptr(GHashTable) updates = plans_upkeep(book->planner, book->review->statuses);
    if (g_hash_table_size(updates) == 0)
        return false;
    /* Failure is no reason to show nothing: the next review comes to the same result. */
    if (mode == REVIEW_RECORD)
        plan_store_update(book->atlas, book->world, updates, NULL);
    g_autoptr(GHashTable) changes = changes_new();
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, updates);
    for (gpointer before, after; g_hash_table_iter_next(&iter, &before, &after);) {
        if (!g_hash_table_contains(changes, GINT_TO_POINTER(plan_key(before))))
            g_hash_table_insert(changes, GINT_TO_POINTER(plan_key(before)), NULL);
        g_hash_table_insert(changes, GINT_TO_POINTER(plan_key(after)), plan_ref(after));
    }
    amend(book, changes);
    return true;
}

/* Without the ledger, Lotse's own orders pass for the player's, as they do in an export. */
static Commitments *read_commitments(const Book *book, const GPtrArray *plans)
{
    g_autoptr(Ledger) ledger = ledger_store_load(book->atlas, book->world, NULL);
    Forecast *forecast = book->supplies ? book->supplies->forecast : NULL;
    /* The forecast of a large faction takes longer than most transports, so it is not made for
     * this. */
    g_autoptr(TurnOrders) orders =
        forecast ? turn_orders_ref(forecast->orders) : typed_orders_read(book->reported, NULL);
    Commitments *commitments = commitments_read(book->world, orders, ledger, plans);
    commitments->dealt = forecast && book->orders ? forecast_ref(forecast) : NULL;
    return commitments;
}

static void set_commitments(TransportRequest *request, const Commitments *all, int plan)
{
    g_clear_pointer(&request->commitments, commitments_unref);
    request->commitments = commitments_beside(all, plan, request->units);
}

/* For plans that nobody else has yet. */
static void inform_transports(Book *book, const GPtrArray *plans)
{
    g_autoptr(Commitments) all = NULL;
    for (guint i = 0; i < plans->len; i++) {
        const Plan *plan = plans->pdata[i];
        if (!plan->transport)
            continue;
        all = all ? all : read_commitments(book, plans);
        set_commitments(plan->transport->request, all, plan_key(plan));
    }
    shuttle_orders_refresh(book->reported, plans);
}

Commitments *book_commitments(Book *book)
{
    g_autoptr(GPtrArray) plans = g_ptr_array_new();
    for (guint i = 0; i < book->review->statuses->len; i++) {
        const PlanStatus *status = book->review->statuses->pdata[i];
        if (status->request)
            g_ptr_array_add(plans, status->plan);
    }
    return read_commitments(book, plans);
}

void book_inform_request(Book *book, TransportRequest *request, const Plan *replaced)
{
    for (guint i = 0; !replaced && i < book->review->statuses->len; i++) {
        const Plan *plan = ((const PlanStatus *)book->review->statuses->pdata[i])->plan;
        if (plan->transport && transport_request_repeats(request, plan->transport->request))
            replaced = plan;
    }
    g_autoptr(Commitments) all = book_commitments(book);
    set_commitments(request, all, replaced ? plan_key(replaced) : 0);
    shuttle_orders_find_drains(book->world, request);
}

bool book_review(Book *book, ReviewMode mode, GError **error)
{
    g_autoptr(GArray) damaged = g_array_new(FALSE, FALSE, sizeof(int));
    g_autoptr(GPtrArray) plans = plan_store_load(book->atlas, book->world, damaged, error);
    if (!plans)
        return false;
    inform_transports(book, plans);
    g_clear_pointer(&book->review, review_unref);
    book->review = review_new(book->planner, plans, damaged);
    while (keep_up(book, mode))
        continue;
    look_ahead(book);
    return true;
}

/* Should this fail, the first export notes the same. */
static void note_work(Book *book, const GPtrArray *plans)
{
    g_autoptr(Ledger) ledger = ledger_store_load(book->atlas, book->world, NULL);
    g_autoptr(Ledger) entries = ledger ? export_note_work(book->reported, plans, ledger) : NULL;
    if (entries)
        ledger_store_save(book->atlas, book->world, entries, NULL);
}

/* The commitments with all plans in the atlas, if it can be read. */
static Commitments *read_stored_commitments(const Book *book)
{
    g_autoptr(GPtrArray) stored = plan_store_load(book->atlas, book->world, NULL, NULL);
    return read_commitments(book, stored ? stored : &(GPtrArray){0});
}

/* The same plans, with the provisions for each march, which its route knows nothing of. */
static GPtrArray *provision_marches(const Book *book, const GPtrArray *plans)
{
    GPtrArray *provisioned = plan_array_new();
    g_autoptr(Commitments) all = NULL;
    for (guint i = 0; plans && i < plans->len; i++) {
        Plan *plan = plans->pdata[i];
        bool is_due = plan_marches(plan) && plan->route->first_turn == book->world->turn;
        all = all || !is_due ? all : read_stored_commitments(book);
        g_ptr_array_add(provisioned,
                        is_due ? plan_provision_march(book->planner, plan, all) : plan_ref(plan));
    }
    return provisioned;
}

bool book_save(Book *book, const GPtrArray *plans, GError **error)
{
    if (plans->len == 0)
        return true;
    g_autoptr(GPtrArray) provisioned = provision_marches(book, plans);
    g_autoptr(GHashTable) changes = changes_new();
    if (!plan_store_save(book->atlas, book->world, provisioned, changes, error))
        return false;
    note_work(book, plans);
    if (book->review) {
        amend(book, changes);
        look_ahead(book);
    }
    return true;
}

GPtrArray *book_remove(Book *book, const GArray *units, GError **error)
{
    const Review *review = book->review;
    g_autoptr(GHashTable) chosen = units ? id_set_new(units) : NULL;
    g_autoptr(GPtrArray) plans = plan_array_new();
    g_autoptr(GArray) keys = g_array_new(FALSE, FALSE, sizeof(int));
    for (guint i = 0; i < review->statuses->len; i++) {
        const PlanStatus *status = review->statuses->pdata[i];
        int key = plan_key(status->plan);
        if (chosen ? plan_concerns(status, chosen) : !status->request) {
            g_ptr_array_add(plans, plan_ref(status->plan));
            g_array_append_val(keys, key);
        }
    }
    for (guint i = 0; i < review->damaged->len; i++) {
        const DamagedPlan *damaged = review->damaged->pdata[i];
        if (!chosen || g_hash_table_contains(chosen, GINT_TO_POINTER(damaged->unit)))
            g_array_append_val(keys, damaged->key);
    }
    if (!plan_store_remove(book->atlas, book->world, keys, error))
        return NULL;
    g_autoptr(GHashTable) changes = changes_new();
    for (guint i = 0; i < keys->len; i++)
        g_hash_table_insert(changes, GINT_TO_POINTER(g_array_index(keys, int, i)), NULL);
    amend(book, changes);
    look_ahead(book);
    return g_steal_pointer(&plans);
}

/* The world after an order file still has the report's orders; the forecast has those that count.
 */
static const UnitForecast *fate_after_orders(const Book *book, const Unit *unit)
{
    return book->orders ? forecast_find_unit(book->supplies->forecast, unit->id) : NULL;
}

static const char *long_order_of(const Book *book, const Unit *unit)
{
    const UnitForecast *fate = fate_after_orders(book, unit);
    if (fate)
        return fate->long_order ? fate->long_order->text : NULL;
    return world_is_ours(book->world, unit) ? standing_long_order(book->world, NULL, unit) : NULL;
}

static GHashTable *routed_units(const Book *book)
{
    const World *world = book->world;
    GHashTable *units = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < world->units->len; i++) {
        const Unit *unit = world_unit_at(world, i);
        const UnitForecast *fate = fate_after_orders(book, unit);
        if (fate ? fate->move != NULL
                 : world_is_ours(world, unit) && standing_order_moves(world, NULL, unit))
            g_hash_table_add(units, GINT_TO_POINTER(unit->id));
    }
    return units;
}

GHashTable *book_busy_units(const Book *book)
{
    g_autoptr(GHashTable) routed = routed_units(book);
    return plans_busy_units(book->review->statuses, routed, NULL);
}

static GPtrArray *save_revisions(Book *book, GPtrArray *revisions, GError **error)
{
    g_autoptr(GPtrArray) plans = revisions_plans(revisions);
    return book_save(book, plans, error) ? g_ptr_array_ref(revisions) : NULL;
}

GPtrArray *book_replan(Book *book, const Replan *replan, GError **error)
{
    g_autoptr(GHashTable) routed = routed_units(book);
    Replan informed = *replan;
    informed.routed = routed;
    g_autoptr(GPtrArray) revisions = plans_replan(book->planner, book->review->statuses, &informed);
    return save_revisions(book, revisions, error);
}

GPtrArray *book_adopt(Book *book, const GArray *units, GError **error)
{
    g_autoptr(GHashTable) chosen = units ? id_set_new(units) : NULL;
    g_autoptr(ShuttleOrders) standing =
        shuttle_orders_new(book->world, typed_orders_read(book->reported, book->orders));
    g_autoptr(Commitments) commitments = book_commitments(book);
    g_autoptr(GPtrArray) revisions = revision_array_new();
    for (guint i = 0; i < book->world->units->len; i++) {
        const Unit *unit = world_unit_at(book->world, i);
        if (chosen ? !g_hash_table_contains(chosen, GINT_TO_POINTER(unit->id))
                   : review_find(book->review, unit->id) != NULL)
            continue;
        const char *order = long_order_of(book, unit);
        g_autoptr(Route) route = chosen ? NULL : standing_route_of(book->world, unit, order);
        if (!chosen && !route)
            continue;
        g_autoptr(GError) why = NULL;
        Plan *plan =
            shuttle_orders_adopt(standing, standing_route_adopt(book->planner, unit, order, &why));
        if (plan && plan->transport)
            set_commitments(plan->transport->request, commitments, 0);
        revisions_add(revisions, unit->id, plan, plan ? NULL : g_strdup(why->message));
    }
    return save_revisions(book, revisions, error);
}

GPtrArray *book_use_route(Book *book, const char *name, const GArray *units, GError **error)
{
    g_autoptr(Request) request = named_route_load(book->atlas, book->world, name, ID_NONE, error);
    if (!request)
        return NULL;
    g_autoptr(GPtrArray) revisions = revision_array_new();
    for (guint i = 0; i < units->len; i++) {
        request->unit = g_array_index(units, Id, i);
        g_autoptr(GError) why = NULL;
        g_autoptr(Route) route = planner_route(book->planner, request, NULL, &why);
        revisions_add(revisions, request->unit,
                      route ? plan_new(book->world, request, route) : NULL,
                      route ? NULL : g_strdup(why->message));
    }
    return save_revisions(book, revisions, error);
}

static bool lacks_work(const Ledger *ledger, Id unit)
{
    const LedgerEntry *entry = ledger_find(ledger, unit);
    return !entry || entry->work->len == 0;
}

/* The units whose ROUTE is about to make way for their work, of which the ledger knows nothing. */
static GHashTable *find_unknown_work(const Book *book, const Ledger *ledger, ExportStyle style)
{
    GHashTable *units = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < book->review->statuses->len; i++) {
        const PlanStatus *status = book->review->statuses->pdata[i];
        if (status->cause)
            continue;
        g_autoptr(GPtrArray) parts = plan_parts(book->world, status, style, LATER_WEEKS_NONE);
        for (guint k = 0; k < parts->len; k++) {
            const Unit *unit = ((const PlannedOrders *)parts->pdata[k])->unit;
            if (lacks_work(ledger, unit->id) && standing_has_route(book->world, unit) &&
                (style == EXPORT_WEEKLY || !standing_order_moves(book->world, NULL, unit)))
                g_hash_table_add(units, GINT_TO_POINTER(unit->id));
        }
    }
    return units;
}

/* Adds the passengers who may be about to alight. */
static void find_riders_without_work(const Book *book, const Ledger *ledger, GHashTable *units)
{
    g_autoptr(GHashTable) riders = passengers_find(book->reported, NULL, NULL);
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, riders);
    for (gpointer carrier, ids; g_hash_table_iter_next(&iter, &carrier, &ids);) {
        const PlanStatus *status = review_find(book->review, GPOINTER_TO_INT(carrier));
        if (!ledger_find(ledger, GPOINTER_TO_INT(carrier)) || (status && status->request))
            continue;
        for (guint i = 0; i < ((GArray *)ids)->len; i++) {
            Id id = g_array_index((GArray *)ids, Id, i);
            if (lacks_work(ledger, id))
                g_hash_table_add(units, GINT_TO_POINTER(id));
        }
    }
}

/* Only an export tells which units it has to leave alone. If food was to be reserved with the help
 * of one, that is shared out again without it. */
static Export *export_provisioned(const Book *book, Review *review, const Supplies *supplies,
                                  OrderFile *into, ExportOptions options)
{
    g_autoptr(GPtrArray) ordered = routes_of_orders(supplies->forecast);
    review_look_ahead(review, supplies, ordered, !options.reserves_nothing, NULL);
    options.forecast = supplies->forecast;
    options.lookahead = review->lookahead;
    g_autoptr(Export) first = export_plans(book->reported, review->statuses, into, options);
    if (!first->left_alone)
        return g_steal_pointer(&first);
    review_look_ahead(review, supplies, ordered, true, first->left_alone);
    options.lookahead = review->lookahead;
    return export_plans(book->reported, review->statuses, into, options);
}

/* The review as it would be after book_save(). */
static Review *review_with(const Book *book, const GPtrArray *unsaved)
{
    g_autoptr(GPtrArray) plans = provision_marches(book, unsaved);
    g_autoptr(GHashTable) successors = plans_by_traveller(plans);
    g_autoptr(GHashTable) changes = changes_new();
    for (guint i = 0; i < book->review->statuses->len; i++) {
        const PlanStatus *status = book->review->statuses->pdata[i];
        Plan *old = status->plan;
        if (plan_concerns(status, successors))
            g_hash_table_insert(changes, GINT_TO_POINTER(plan_key(old)),
                                old->transport ? transport_yield(old, successors, book->world)
                                               : NULL);
    }
    for (guint i = 0; i < plans->len; i++)
        g_hash_table_insert(changes, GINT_TO_POINTER(plan_key(plans->pdata[i])),
                            plan_ref(plans->pdata[i]));
    return review_amend(book->review, book->planner, changes);
}

Export *book_export(Book *book, const GPtrArray *unsaved, OrderFile *into, ExportOptions options,
                    GError **error)
{
    g_autoptr(Ledger) ledger = ledger_store_load(book->atlas, book->world, error);
    if (!ledger)
        return NULL;
    g_autoptr(GHashTable) unknown = find_unknown_work(book, ledger, options.style);
    find_riders_without_work(book, ledger, unknown);
    former_work_recall(book->atlas, book->world, unknown, ledger);
    options.ledger = ledger;
    g_autoptr(Review) review = review_with(book, unsaved);
    into = into ? into : book->orders;
    g_autoptr(GPtrArray) revisions = laden_review(&review, book->world, book->reported, into);
    g_autoptr(Supplies) supplies = into == book->orders ? supplies_ref(book_supplies(book))
                                                        : supplies_after(book->reported, into);
    Export *export = export_provisioned(book, review, supplies, into, options);
    laden_add_revisions(export, revisions);
    for (guint i = 0; i < review->damaged->len; i++) {
        const DamagedPlan *damaged = review->damaged->pdata[i];
        ExportNote note = {
            .unit = damaged->unit, .left_out = true, .message = g_strdup(damaged->message)};
        g_array_append_val(export->notes, note);
        export->n_left_out++;
    }
    return export;
}

bool book_write_export(Book *book, Export *export, const char *path, GError **error)
{
    if (path && !order_change_write(export->change, path, error))
        return false;
    g_autoptr(GError) why = NULL;
    if (!ledger_store_save(book->atlas, book->world, export->ledger, &why) ||
        !book_save(book, export->plans, &why))
        export->warning = g_strdup_printf(
            _("The orders are written, but a later export may not take them back. %s"),
            why->message);
    return true;
}
