/* Puts the parts into the file, as far as the player lets it. */
#include "data/orders/export-private.h"

#include "data/orders/reconcile.h"
#include "data/orders/temp-orders.h"

#include <glib/gi18n.h>

static Evidence evidence_on(const Exporter *exporter, const PlannedOrders *planned)
{
    return evidence_gather(exporter->world, planned, exporter->options.ledger, exporter->report);
}

static bool file_names(const Exporter *exporter, Id unit)
{
    return exporter->into && order_file_find_unit(exporter->into, unit);
}

GHashTable *exporter_find_declined(Exporter *exporter, const OrderFile *file)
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
        exporter_leave_out(exporter, id, why);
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

void exporter_make_change(Exporter *exporter, Editor *editor, GHashTable *declined)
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
    g_autoptr(GArray) units = parts_ids(chosen);
    g_autoptr(Editor) narrower = editor_new(exporter->world, exporter->into, units);
    export->change = write_parts(exporter, narrower, chosen);
    g_array_unref(export->change->lines);
    export->change->lines = g_array_ref(offer->lines);
}

void exporter_add_notes(const Exporter *exporter, const Editor *editor, GHashTable *declined)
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
