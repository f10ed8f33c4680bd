#include "data/orders/export.h"

#include "data/orders/export-private.h"
#include "data/orders/movement.h"
#include "data/orders/plan-parts.h"
#include "data/orders/reconcile.h"
#include "data/orders/standing.h"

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
    exporter_find_parts(&exporter, statuses);
    exporter_enlist_makers(&exporter);
    exporter_add_rations(&exporter);
    exporter_release_passengers(&exporter);

    g_autoptr(GArray) units = parts_ids(parts);
    g_autoptr(Editor) editor = editor_new(world, into, units);
    exporter.report = order_file_of_report(world, units);
    exporter_keep_passengers(&exporter, editor_file(editor));
    g_autoptr(GHashTable) declined = exporter_find_declined(&exporter, editor_file(editor));
    exporter_make_change(&exporter, editor, declined);
    exporter_add_notes(&exporter, editor, declined);
    exporter_note_food(&exporter, declined);
    export->left_alone = exporter_find_left_alone(&exporter, declined);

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
    g_clear_pointer(&export->left_alone, g_hash_table_unref);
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
    g_autoptr(GArray) units = parts_ids(parts);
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

static void append_lines(GString *text, const GPtrArray *lines)
{
    for (guint i = 0; i < lines->len; i++)
        g_string_append_printf(text, "%s\n", (const char *)lines->pdata[i]);
}

char *export_bare_plan(const World *world, const PlanStatus *status)
{
    g_autoptr(GPtrArray) parts = plan_parts(world, status, EXPORT_ROUTE, LATER_WEEKS_NONE);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < parts->len; i++) {
        const PlannedOrders *planned = parts->pdata[i];
        if (!planned->long_order && planned->short_orders->len == 0)
            continue;
        g_string_append_printf(text, "%s %s\n", keyword_spelling(KEYWORD_UNIT, world->locale),
                               id_text(planned->unit->id).text);
        if (planned->long_order)
            g_string_append_printf(text, "%s\n", planned->long_order);
        append_lines(text, planned->short_orders);
        append_lines(text, planned->new_units);
    }
    return g_string_free(text, FALSE);
}
