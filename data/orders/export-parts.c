/* Which units an export concerns, and what it wants of each. */
#include "data/orders/export-private.h"

#include "data/orders/passengers.h"
#include "data/orders/plan-parts.h"
#include "data/orders/reconcile.h"
#include "data/orders/standing.h"
#include "data/orders/temp-orders.h"

#include <glib/gi18n.h>

GArray *parts_ids(const GPtrArray *parts)
{
    GArray *ids = g_array_sized_new(FALSE, FALSE, sizeof(Id), parts->len);
    for (guint i = 0; i < parts->len; i++)
        g_array_append_val(ids, ((const PlannedOrders *)parts->pdata[i])->unit->id);
    return ids;
}

void exporter_leave_out(Exporter *exporter, Id unit, const char *why)
{
    ExportNote note = {unit, true,
                       g_strjoin(" ", why, _("Its orders were left as they are."), NULL)};
    g_array_append_val(exporter->export->notes, note);
    exporter->export->n_left_out++;
}

GPtrArray *parts_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)planned_orders_free);
}

static void move_texts(GPtrArray *to, GPtrArray *from)
{
    while (from->len > 0)
        g_ptr_array_add(to, g_ptr_array_steal_index(from, 0));
}

/* Takes the part over. A unit may hand things to several transports. */
static void take_part(Exporter *exporter, PlannedOrders *planned)
{
    if (g_hash_table_add(exporter->taken, GINT_TO_POINTER(planned->unit->id))) {
        g_ptr_array_add(exporter->parts, planned);
        g_hash_table_insert(exporter->part_of, GINT_TO_POINTER(planned->unit->id), planned);
        return;
    }
    PlannedOrders *earlier =
        g_hash_table_lookup(exporter->part_of, GINT_TO_POINTER(planned->unit->id));
    if (earlier) {
        move_texts(earlier->short_orders, planned->short_orders);
        move_texts(earlier->tolerated, planned->tolerated);
    }
    planned_orders_free(planned);
}

Id exporter_maker_of(const Exporter *exporter, Id unit)
{
    const Forecast *forecast = exporter->options.forecast;
    const UnitForecast *fate = forecast ? forecast_find_unit(forecast, unit) : NULL;
    return fate && temp_orders_find(exporter->into, fate->maker, unit) ? fate->maker : ID_NONE;
}

/* Why the plan cannot be exported, or NULL. */
static char *find_obstacle(const Exporter *exporter, const PlanStatus *status,
                           const GPtrArray *parts, GHashTable *broken_fleets)
{
    if (status->cause)
        return g_strdup(status->cause);
    if (status->state == PLAN_ON_COURSE &&
        g_hash_table_contains(broken_fleets, GUINT_TO_POINTER(status->plan->fleet)))
        return g_strdup(_("Its fleet needs repair."));
    if (id_is_temp(status->unit) && exporter_maker_of(exporter, status->unit) == ID_NONE)
        return g_strdup(_("The order file does not make this unit."));
    for (guint i = 0; i < parts->len; i++)
        if (planned_orders_bind(parts->pdata[i]) && has_id(exporter->taken, id_of(parts, i)))
            return g_strdup_printf(_("Unit %s is part of another plan too."),
                                   id_text(id_of(parts, i)).text);
    return NULL;
}

static int compare_parts(gconstpointer a, gconstpointer b)
{
    Id first = (*(const PlannedOrders *const *)a)->unit->id;
    Id second = (*(const PlannedOrders *const *)b)->unit->id;
    return (first > second) - (first < second);
}

/* Takes over the part of a new unit, which is written with its maker's. */
static void take_temp(Exporter *exporter, PlannedOrders *planned)
{
    Id id = planned->unit->id;
    gpointer maker = GINT_TO_POINTER(exporter_maker_of(exporter, id));
    if (!maker || !g_hash_table_add(exporter->taken, GINT_TO_POINTER(id))) {
        planned_orders_free(planned);
        return;
    }
    if (!g_hash_table_contains(exporter->temps, maker))
        g_hash_table_insert(exporter->temps, maker, parts_new());
    g_ptr_array_add(g_hash_table_lookup(exporter->temps, maker), planned);
}

/* The report knows no new units, so their parts come from the world after the orders. */
static void take_temps(Exporter *exporter, const PlanStatus *status)
{
    const ExportOptions *options = &exporter->options;
    if (!options->forecast ||
        !(plan_marches(status->plan) || (id_is_temp(status->unit) && !status->plan->transport)))
        return;
    g_autoptr(GPtrArray) parts =
        plan_parts(options->forecast->start, status, options->style, options->later_weeks);
    for (guint i = parts->len; i-- > 0;)
        if (id_is_temp(id_of(parts, i)))
            take_temp(exporter, g_ptr_array_steal_index(parts, i));
}

static void take_former_temp(Exporter *exporter, Id id)
{
    const Unit *unit = world_find_unit(exporter->options.forecast->start, id);
    if (unit)
        take_temp(exporter, planned_orders_new(unit, PART_NONE, NULL));
}

/* Units that no plan names may still have orders from one that was removed. */
static void take_former_travellers(Exporter *exporter)
{
    g_autoptr(GPtrArray) former = g_ptr_array_new();
    g_autoptr(GList) entries = exporter->options.ledger
                                   ? g_hash_table_get_values((Ledger *)exporter->options.ledger)
                                   : NULL;
    for (const GList *link = entries; link; link = link->next) {
        Id id = ((const LedgerEntry *)link->data)->unit;
        const Unit *unit = world_find_unit(exporter->world, id);
        if (unit && world_is_ours(exporter->world, unit))
            g_ptr_array_add(former, planned_orders_new(unit, PART_NONE, NULL));
        else if (!id_is_temp(id) ||
                 ((const LedgerEntry *)link->data)->turn != exporter->world->turn)
            ledger_put(exporter->export->ledger, ledger_entry_new(id));
        else if (exporter->options.forecast && !has_id(exporter->taken, id))
            take_former_temp(exporter, id);
    }
    g_ptr_array_sort(former, compare_parts);
    for (guint i = 0; i < former->len; i++)
        take_part(exporter, former->pdata[i]);
}

static void take_plan(Exporter *exporter, const PlanStatus *status)
{
    exporter->export->n_exported += status->state == PLAN_ON_COURSE;
    if (status->remaining && !status->transport)
        g_hash_table_add(exporter->exported, GINT_TO_POINTER(status->unit));
    take_temps(exporter, status);
}

void exporter_find_parts(Exporter *exporter, const GPtrArray *statuses)
{
    g_autoptr(GHashTable) broken_fleets = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < statuses->len; i++) {
        const PlanStatus *status = statuses->pdata[i];
        if (status->plan->fleet != 0 && plan_needs_repair(status))
            g_hash_table_add(broken_fleets, GUINT_TO_POINTER(status->plan->fleet));
    }

    g_autoptr(GPtrArray) finished = g_ptr_array_new();
    g_autoptr(GPtrArray) hindered = parts_new();
    for (guint i = 0; i < statuses->len; i++) {
        const PlanStatus *status = statuses->pdata[i];
        g_autoptr(GPtrArray) parts = plan_parts(exporter->world, status, exporter->options.style,
                                                exporter->options.later_weeks);
        g_autofree char *obstacle = find_obstacle(exporter, status, parts, broken_fleets);
        if (obstacle)
            exporter_leave_out(exporter, status->unit, obstacle);
        else
            take_plan(exporter, status);
        if (obstacle && id_is_temp(status->unit))
            g_hash_table_add(exporter->taken, GINT_TO_POINTER(status->unit));
        for (guint n = 0; n < parts->len; n++) {
            PlannedOrders *planned = parts->pdata[n];
            /* A shuttle's depot keeps its standing orders, and may serve others meanwhile. */
            bool stands = !planned_orders_bind(planned) && planned->tolerated->len > 0;
            if (!obstacle && planned_orders_bind(planned))
                take_part(exporter, planned);
            else
                g_ptr_array_add(obstacle && !stands ? hindered : finished, planned);
        }
        g_ptr_array_set_free_func(parts, NULL);
    }
    /* A journey that is over has no say in the orders of a unit that has set out again. */
    for (guint i = 0; i < hindered->len; i++)
        g_hash_table_add(exporter->taken, GINT_TO_POINTER(id_of(hindered, i)));
    for (guint i = 0; i < finished->len; i++)
        take_part(exporter, finished->pdata[i]);
    take_former_travellers(exporter);
}

PlannedOrders *exporter_enlist(Exporter *exporter, Id id, Id traveller)
{
    const Unit *unit = world_find_unit(exporter->world, id);
    if (unit)
        take_part(exporter, planned_orders_new(unit, PART_NONE, NULL));
    PlannedOrders *planned = g_hash_table_lookup(exporter->part_of, GINT_TO_POINTER(id));
    if (planned && planned->part == PART_NONE)
        g_hash_table_insert(exporter->helps, GINT_TO_POINTER(id), GINT_TO_POINTER(traveller));
    return planned;
}

void exporter_enlist_makers(Exporter *exporter)
{
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, exporter->temps);
    for (gpointer maker, temps; g_hash_table_iter_next(&iter, &maker, &temps);)
        exporter_enlist(exporter, GPOINTER_TO_INT(maker), id_of(temps, 0));
}

/* Lotse takes its CARRY back once the journey is over, and the passenger gets its work again. If
 * the player sends the carrier on, both stay as they are. */
static void release_riders(Exporter *exporter, PlannedOrders *carrier, const GArray *riders)
{
    const World *world = exporter->world;
    g_autoptr(GArray) alone = g_array_new(FALSE, FALSE, sizeof(Id));
    g_autoptr(OrderFile) report =
        order_file_of_report(world, g_array_append_val(alone, carrier->unit->id));
    g_auto(Evidence) evidence = evidence_gather(world, carrier, exporter->options.ledger, report);
    bool moves_on = standing_order_moves(world, exporter->into, carrier->unit);
    for (guint i = 0; i < riders->len; i++) {
        Id id = g_array_index(riders, Id, i);
        const Order *carry = passengers_kept_order(&evidence, id);
        PlannedOrders *rider =
            carry && !moves_on ? exporter_enlist(exporter, id, carrier->unit->id) : NULL;
        if (rider)
            rider->alights = !planned_orders_bind(rider);
        else if (carry && moves_on)
            g_ptr_array_add(carrier->tolerated, g_strdup(carry->text));
    }
}

void exporter_release_passengers(Exporter *exporter)
{
    g_autoptr(GHashTable) riders = passengers_find(exporter->world, exporter->into, NULL);
    for (guint i = 0; i < exporter->parts->len; i++) {
        const GArray *ids = g_hash_table_lookup(riders, GINT_TO_POINTER(id_of(exporter->parts, i)));
        if (ids && !planned_orders_bind(exporter->parts->pdata[i]))
            release_riders(exporter, exporter->parts->pdata[i], ids);
    }
}

void exporter_keep_passengers(Exporter *exporter, const OrderFile *file)
{
    g_autoptr(GHashTable) bound = set_of(NULL);
    for (guint i = 0; i < exporter->parts->len; i++)
        if (planned_orders_bind(exporter->parts->pdata[i]))
            g_hash_table_add(bound, GINT_TO_POINTER(id_of(exporter->parts, i)));
    exporter->riders = passengers_find(exporter->world, file, bound);
    for (guint i = 0; i < exporter->parts->len; i++)
        passengers_keep(exporter->parts->pdata[i], exporter->world, exporter->riders, file);
}
