#include "data/orders/export.h"

#include "data/orders/export-notes.h"
#include "data/orders/movement.h"
#include "data/orders/passengers.h"
#include "data/orders/reconcile.h"
#include "data/orders/standing.h"
#include "data/orders/temp-orders.h"

#include <glib/gi18n.h>

typedef struct {
    const World *world;
    OrderFile *into;
    ExportOptions options;
    Export *export;
    GPtrArray *parts;     /* PlannedOrders */
    GHashTable *taken;    /* the ids of the units that have one, or must be left alone */
    OrderFile *report;    /* the orders in the report, for the units of `parts` */
    GHashTable *riders;   /* from passengers_find() */
    GHashTable *part_of;  /* by the ids of their units */
    GHashTable *exported; /* the PlanStatus.unit of each plan that is */
    GHashTable *temps;    /* the id of a maker to the PlannedOrders of its new units */
    GHashTable *helps; /* the id of a maker or bystander to that of the traveller whom it serves */
} Exporter;

static GHashTable *set_of(const GArray *ids)
{
    return ids ? id_set_new(ids) : g_hash_table_new(NULL, NULL);
}

static bool has_id(GHashTable *set, Id id)
{
    return g_hash_table_contains(set, GINT_TO_POINTER(id));
}

static Id id_of(const GPtrArray *parts, guint index)
{
    return ((const PlannedOrders *)parts->pdata[index])->unit->id;
}

static GArray *ids_of(const GPtrArray *parts)
{
    GArray *ids = g_array_sized_new(FALSE, FALSE, sizeof(Id), parts->len);
    for (guint i = 0; i < parts->len; i++)
        g_array_append_val(ids, ((const PlannedOrders *)parts->pdata[i])->unit->id);
    return ids;
}

static void leave_out(Exporter *exporter, Id unit, const char *why)
{
    ExportNote note = {unit, true,
                       g_strjoin(" ", why, _("Its orders were left as they are."), NULL)};
    g_array_append_val(exporter->export->notes, note);
    exporter->export->n_left_out++;
}

/* Who does what */

static GPtrArray *parts_new(void)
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

/* ID_NONE unless the file makes this unit. */
static Id maker_of(const Exporter *exporter, Id unit)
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
    if (id_is_temp(status->unit) && maker_of(exporter, status->unit) == ID_NONE)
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
    gpointer maker = GINT_TO_POINTER(maker_of(exporter, id));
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
    if (!options->forecast || status->plan->transport ||
        (!id_is_temp(status->unit) && status->plan->request->marchers->len == 0))
        return;
    g_autoptr(GPtrArray) parts =
        planned_orders_of(options->forecast->start, status, options->style, options->later_weeks);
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

static void find_parts(Exporter *exporter, const GPtrArray *statuses)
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
        g_autoptr(GPtrArray) parts = planned_orders_of(
            exporter->world, status, exporter->options.style, exporter->options.later_weeks);
        g_autofree char *obstacle = find_obstacle(exporter, status, parts, broken_fleets);
        if (obstacle)
            leave_out(exporter, status->unit, obstacle);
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

/* The part of a unit that `traveller` needs, if need be a new one. NULL if it must be left alone.
 */
static PlannedOrders *enlist(Exporter *exporter, Id id, Id traveller)
{
    const Unit *unit = world_find_unit(exporter->world, id);
    if (unit)
        take_part(exporter, planned_orders_new(unit, PART_NONE, NULL));
    PlannedOrders *planned = g_hash_table_lookup(exporter->part_of, GINT_TO_POINTER(id));
    if (planned && planned->part == PART_NONE)
        g_hash_table_insert(exporter->helps, GINT_TO_POINTER(id), GINT_TO_POINTER(traveller));
    return planned;
}

static void enlist_makers(Exporter *exporter)
{
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, exporter->temps);
    for (gpointer maker, temps; g_hash_table_iter_next(&iter, &maker, &temps);)
        enlist(exporter, GPOINTER_TO_INT(maker), id_of(temps, 0));
}

/* A transport has its own provisions, and gifts that a reservation would upset. */
static void add_rations(Exporter *exporter)
{
    const Lookahead *lookahead = exporter->options.lookahead;
    for (guint i = 0; lookahead && i < lookahead->rations->len; i++) {
        const Ration *ration = &g_array_index(lookahead->rations, Ration, i);
        if (ration->extra > 0 && !has_id(exporter->exported, ration->journey))
            continue;
        Id actor = id_is_temp(ration->unit) ? maker_of(exporter, ration->unit) : ration->unit;
        PlannedOrders *planned = enlist(exporter, actor, ration->journey);
        if (planned && !(planned->status && planned->status->transport))
            planned_orders_feed(planned, ration, exporter->world->locale);
    }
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
        PlannedOrders *rider = carry && !moves_on ? enlist(exporter, id, carrier->unit->id) : NULL;
        if (rider)
            rider->alights = !planned_orders_bind(rider);
        else if (carry && moves_on)
            g_ptr_array_add(carrier->tolerated, g_strdup(carry->text));
    }
}

static void release_passengers(Exporter *exporter)
{
    g_autoptr(GHashTable) riders = passengers_find(exporter->world, exporter->into, NULL);
    for (guint i = 0; i < exporter->parts->len; i++) {
        const GArray *ids = g_hash_table_lookup(riders, GINT_TO_POINTER(id_of(exporter->parts, i)));
        if (ids && !planned_orders_bind(exporter->parts->pdata[i]))
            release_riders(exporter, exporter->parts->pdata[i], ids);
    }
}

/* `file` names every unit of a part. Whoever travels by a plan of its own rides no longer. */
static void keep_passengers(Exporter *exporter, const OrderFile *file)
{
    g_autoptr(GHashTable) bound = set_of(NULL);
    for (guint i = 0; i < exporter->parts->len; i++)
        if (planned_orders_bind(exporter->parts->pdata[i]))
            g_hash_table_add(bound, GINT_TO_POINTER(id_of(exporter->parts, i)));
    exporter->riders = passengers_find(exporter->world, file, bound);
    for (guint i = 0; i < exporter->parts->len; i++)
        passengers_keep(exporter->parts->pdata[i], exporter->world, exporter->riders, file);
}

/* Writing */

static Evidence evidence_on(const Exporter *exporter, const PlannedOrders *planned)
{
    return evidence_gather(exporter->world, planned, exporter->options.ledger, exporter->report);
}

static bool file_names(const Exporter *exporter, Id unit)
{
    return exporter->into && order_file_find_unit(exporter->into, unit);
}

/* The ids of the units whose orders stay as they are, by the player's choice or newer order. */
static GHashTable *find_declined(Exporter *exporter, const OrderFile *file)
{
    GHashTable *declined = set_of(exporter->options.skipped);
    g_autoptr(GHashTable) only = set_of(exporter->options.only);
    g_autoptr(GHashTable) overruled = set_of(exporter->options.overruled);
    for (guint i = 0; i < exporter->parts->len; i++) {
        Id id = id_of(exporter->parts, i);
        Id served = GPOINTER_TO_INT(g_hash_table_lookup(exporter->helps, GINT_TO_POINTER(id)));
        if ((exporter->options.only && !has_id(only, id) && !has_id(only, served)) ||
            (id_is_temp(served) && has_id(declined, served)))
            g_hash_table_add(declined, GINT_TO_POINTER(id));
        if (has_id(declined, id) || has_id(overruled, id))
            continue;
        g_auto(Evidence) evidence = evidence_on(exporter, exporter->parts->pdata[i]);
        const Order *objection = reconcile_find_objection(&evidence, file);
        if (!objection)
            continue;
        g_autofree char *why =
            g_strdup_printf(_("Your order “%s” is newer than its plan."), objection->text);
        leave_out(exporter, id, why);
        g_hash_table_add(declined, GINT_TO_POINTER(id));
    }
    return declined;
}

/* The editor's file must name the units of the parts. */
static OrderChange *write_parts(Exporter *exporter, Editor *editor, const GPtrArray *parts)
{
    bool in_place = exporter->into && !exporter->into->was_packed && !exporter->options.keeps_file;
    for (guint i = 0; i < parts->len; i++) {
        g_auto(Evidence) evidence = evidence_on(exporter, parts->pdata[i]);
        ledger_put(exporter->export->ledger, reconcile(&evidence, editor, in_place));
        Id maker = id_of(parts, i);
        const GPtrArray *temps = g_hash_table_lookup(exporter->temps, GINT_TO_POINTER(maker));
        for (guint k = 0; temps && k < temps->len; k++) {
            const LedgerEntry *old = ledger_find(exporter->options.ledger, id_of(temps, k));
            ledger_put(exporter->export->ledger, temp_orders_write(editor, maker, temps->pdata[k],
                                                                   old, exporter->world->turn));
        }
    }
    return editor_finish(editor);
}

static bool loses_orders(const World *world, const Editor *editor, const Unit *unit)
{
    for (uint32_t i = 0; i < unit->orders.count; i++)
        if (editor_omits(editor, g_ptr_array_index(world->orders, unit->orders.first + i)))
            return true;
    return false;
}

/* The server keeps the orders of a unit that the file does not name, so one that needs no change
 * is not added. A file of its own still shows who travels, unless that would cost an order. */
static bool belongs_in_file(const Exporter *exporter, const Editor *editor,
                            const PlannedOrders *planned, GHashTable *changed)
{
    return has_id(changed, planned->unit->id) || file_names(exporter, planned->unit->id) ||
           (!exporter->into && planned->part == PART_LEAD &&
            !loses_orders(exporter->world, editor, planned->unit));
}

/* Shows the change for every unit, but makes it only for those that are not declined. */
static void make_change(Exporter *exporter, Editor *editor, GHashTable *declined)
{
    Export *export = exporter->export;
    g_autoptr(OrderChange) offer = write_parts(exporter, editor, exporter->parts);
    g_autoptr(GHashTable) changed = set_of(NULL);
    for (guint i = 0; i < offer->lines->len; i++) {
        ChangeLine *line = &g_array_index(offer->lines, ChangeLine, i);
        line->declined = has_id(declined, line->unit);
        g_hash_table_add(changed, GINT_TO_POINTER(line->unit));
    }

    g_autoptr(GPtrArray) chosen = g_ptr_array_new();
    for (guint i = 0; i < exporter->parts->len; i++) {
        PlannedOrders *planned = exporter->parts->pdata[i];
        if (has_id(declined, planned->unit->id))
            g_hash_table_remove(export->ledger, GINT_TO_POINTER(planned->unit->id));
        else if (belongs_in_file(exporter, editor, planned, changed))
            g_ptr_array_add(chosen, planned);
    }
    if (chosen->len == exporter->parts->len) {
        export->change = g_steal_pointer(&offer);
        return;
    }
    g_autoptr(GArray) units = ids_of(chosen);
    g_autoptr(Editor) narrower = editor_new(exporter->world, exporter->into, units);
    export->change = write_parts(exporter, narrower, chosen);
    g_array_unref(export->change->lines);
    export->change->lines = g_array_ref(offer->lines);
}

/* What one plan orders can upset another, so this looks at the result. */
static void add_notes(const Exporter *exporter, const Editor *editor, GHashTable *declined)
{
    Export *export = exporter->export;
    Noter noter = {exporter->world, exporter->options.style, export->change->result,
                   exporter->riders, export->notes};
    for (guint i = 0; i < exporter->parts->len; i++) {
        const PlannedOrders *planned = exporter->parts->pdata[i];
        Id id = planned->unit->id;
        if (has_id(declined, id))
            continue;
        g_auto(Evidence) evidence = evidence_on(exporter, planned);
        note_unit(&noter, &evidence);
        bool added = !file_names(exporter, id) && order_file_find_unit(noter.file, id);
        if (added || (!exporter->into && planned->part == PART_LEAD))
            note_omissions(&noter, editor, planned->unit);
    }
}

static void note_food(const Exporter *exporter, GHashTable *declined)
{
    const Lookahead *lookahead = exporter->options.lookahead;
    for (guint i = 0; lookahead && i < lookahead->prospects->len; i++) {
        const Prospect *prospect = &g_array_index(lookahead->prospects, Prospect, i);
        if (!has_id(exporter->exported, prospect->unit) || has_id(declined, prospect->unit))
            continue;
        char *messages[] = {prospect_describe_reserve(prospect),
                            prospect_headline(exporter->world, prospect)};
        for (size_t k = 0; k < G_N_ELEMENTS(messages); k++)
            if (messages[k])
                g_array_append_vals(exporter->export->notes,
                                    &(ExportNote){prospect->unit, false, messages[k]}, 1);
    }
}

static void note_clear(gpointer data)
{
    g_free(((ExportNote *)data)->message);
}

Export *export_new(OrderChange *change)
{
    Export *export = g_atomic_rc_box_new0(Export);
    export->change = change;
    export->ledger = ledger_new();
    export->plans = plan_array_new();
    export->notes = g_array_new(FALSE, FALSE, sizeof(ExportNote));
    g_array_set_clear_func(export->notes, note_clear);
    return export;
}

Export *export_plans(const World *world, const GPtrArray *statuses, OrderFile *into,
                     ExportOptions options)
{
    Export *export = export_new(NULL);
    g_autoptr(GPtrArray) parts = parts_new();
    g_autoptr(GHashTable) taken = set_of(NULL);
    g_autoptr(GHashTable) part_of = set_of(NULL);
    g_autoptr(GHashTable) exported = set_of(NULL);
    g_autoptr(GHashTable) helps = set_of(NULL);
    g_autoptr(GHashTable) temps =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
    Exporter exporter = {world, into, options, export,   parts, taken,
                         NULL,  NULL, part_of, exported, temps, helps};
    find_parts(&exporter, statuses);
    enlist_makers(&exporter);
    add_rations(&exporter);
    release_passengers(&exporter);

    g_autoptr(GArray) units = ids_of(parts);
    g_autoptr(Editor) editor = editor_new(world, into, units);
    exporter.report = order_file_of_report(world, units);
    keep_passengers(&exporter, editor_file(editor));
    g_autoptr(GHashTable) declined = find_declined(&exporter, editor_file(editor));
    make_change(&exporter, editor, declined);
    add_notes(&exporter, editor, declined);
    note_food(&exporter, declined);

    order_file_unref(exporter.report);
    g_hash_table_unref(exporter.riders);
    return export;
}

Export *export_ref(Export *export)
{
    return g_atomic_rc_box_acquire(export);
}

static void export_clear(gpointer data)
{
    Export *export = data;
    g_clear_pointer(&export->change, order_change_free);
    g_hash_table_unref(export->ledger);
    g_ptr_array_unref(export->plans);
    g_free(export->warning);
    g_array_unref(export->notes);
}

void export_unref(Export *export)
{
    g_atomic_rc_box_release_full(export, export_clear);
}

Ledger *export_note_work(const World *world, const GPtrArray *plans, const Ledger *ledger)
{
    g_autoptr(GPtrArray) parts = parts_new();
    for (guint i = 0; i < plans->len; i++) {
        g_autoptr(GArray) travellers = plan_travellers(plans->pdata[i]);
        for (guint n = 0; n < travellers->len; n++) {
            const Unit *unit = world_find_unit(world, g_array_index(travellers, Id, n));
            if (unit && world_is_ours(world, unit))
                g_ptr_array_add(parts, planned_orders_new(unit, PART_NONE, NULL));
        }
    }
    g_autoptr(GArray) units = ids_of(parts);
    g_autoptr(OrderFile) report = order_file_of_report(world, units);
    Ledger *entries = ledger_new();
    for (guint i = 0; i < parts->len; i++) {
        g_auto(Evidence) evidence = evidence_gather(world, parts->pdata[i], ledger, report);
        LedgerEntry *entry = reconcile_note_work(&evidence);
        if (entry)
            ledger_put(entries, entry);
    }
    return entries;
}

char *export_bare_orders(const World *world, const Route *route, ExportStyle style)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_autofree char *movement = planned_movement(route, style, world->locale);
    const Unit *unit = world_find_unit(world, route->unit);
    if (route_leg(route, 0)->needs_leave)
        g_strv_builder_add(builder, keyword_spelling(KEYWORD_LEAVE, world->locale));
    if (movement)
        g_strv_builder_add(builder, movement);
    if (movement && style == EXPORT_WEEKLY && unit && standing_has_route(world, unit)) {
        g_autofree char *work = movement_displace_route(world->locale);
        g_strv_builder_add(builder, work);
    }
    g_auto(GStrv) lines = g_strv_builder_end(builder);
    return g_strjoinv("\n", lines);
}
