#include "data/orders/check.h"
#include "data/orders/editor.h"

#include "data/orders/inspection.h"

#include <glib/gi18n.h>

Finding *inspection_report(const Inspection *inspection, const Order *order, Severity severity,
                           const char *cause, char *message)
{
    GArray *findings = inspection->check->findings;
    Finding *finding =
        &g_array_index(g_array_set_size(findings, findings->len + 1), Finding, findings->len - 1);
    finding->unit = inspection->orders->id;
    finding->week = 1;
    finding->line = inspection->check->of_report ? 0 : order->line;
    finding->cause = cause;
    finding->severity = severity;
    finding->message = message;
    if (inspection->unit)
        finding->at = world_region(inspection->world, inspection->unit->region)->at;
    return finding;
}

void inspection_offer(const Inspection *inspection, Finding *finding, char *label,
                      const Order *order, char *replacement)
{
    finding->fix = label;
    finding->order = (guint)(order - order_file_order(inspection->file, inspection->orders, 0));
    finding->replacement = replacement;
}

void inspection_offer_removal(const Inspection *inspection, Finding *finding, const Order *order)
{
    inspection_offer(inspection, finding, g_strdup_printf(_("Remove “%s”"), order->text), order,
                     NULL);
}

/* Trade goes with trade, though only one purchase, and spells go with spells. */
static bool combines(Keyword first, Keyword next)
{
    if (first == KEYWORD_CAST)
        return next == KEYWORD_CAST;
    return (first == KEYWORD_SELL && next == KEYWORD_BUY) ||
           ((first == KEYWORD_SELL || first == KEYWORD_BUY) && next == KEYWORD_SELL);
}

static void report_second_long_order(const Inspection *inspection, const Order *first,
                                     const Order *second)
{
    Finding *finding = inspection_report(
        inspection, second, SEVERITY_ERROR, "second-long-order",
        g_strdup_printf(_("A unit has one long order a week: “%s” counts, and “%s” does not."),
                        first->text, second->text));
    /* A movement order is written on purpose, and the other is usually left from the template. */
    const Order *surplus =
        keyword_is_movement(second->keyword) && !keyword_is_movement(first->keyword) ? first
                                                                                     : second;
    inspection_offer_removal(inspection, finding, surplus);
}

static void inspect_unit(const Inspection *inspection)
{
    const Order *first = order_file_long_order(inspection->file, inspection->orders);
    const Order *movement = NULL;
    Keyword standing = first ? first->keyword : KEYWORD_NONE;
    for (guint i = 0; i < inspection->orders->n_orders; i++) {
        const Order *order = order_file_order(inspection->file, inspection->orders, i);
        if (order->keyword == KEYWORD_NONE &&
            order_keyword(order->text, locale_other(inspection->world->locale), NULL) ==
                KEYWORD_MOVE)
            inspection_report(
                inspection, order, SEVERITY_ERROR, "language",
                g_strdup_printf(_("“%s” is not in the faction’s language."), order->text));
        if (!movement && !order->of_temp && keyword_is_movement(order->keyword))
            movement = order;
        if (!first || order == first || order->of_temp || !keyword_is_long(order->keyword))
            continue;
        if (!combines(standing, order->keyword))
            report_second_long_order(inspection, first, order);
        else if (order->keyword == KEYWORD_BUY)
            standing = KEYWORD_BUY;
    }
    /* Even if another long order is in its way, so that one round of fixes mends all. */
    if (movement)
        inspect_movement(inspection, movement);
}

/* The orders in the report, as a file. */
static OrderFile *file_of_report(const World *world)
{
    g_autoptr(GArray) units = g_array_new(FALSE, FALSE, sizeof(Id));
    for (guint i = 0; i < world->units->len; i++) {
        const Unit *unit = world_unit_at(world, i);
        if (world_is_ours(world, unit) && unit->orders.count > 0)
            g_array_append_val(units, unit->id);
    }
    g_autoptr(Editor) editor = editor_new(world, NULL, units);
    return order_file_ref(editor_file(editor));
}

static void finding_clear(gpointer data)
{
    Finding *finding = data;
    g_free(finding->message);
    g_free(finding->fix);
    g_free(finding->replacement);
}

OrderCheck *order_check(Planner *planner, OrderFile *file)
{
    World *world = planner_world(planner);
    OrderCheck *check = g_new(OrderCheck, 1);
    *check =
        (OrderCheck){g_array_new(FALSE, TRUE, sizeof(Finding)),
                     g_ptr_array_new_with_free_func((GDestroyNotify)route_unref), world_ref(world),
                     file ? order_file_ref(file) : file_of_report(world), file == NULL};
    g_array_set_clear_func(check->findings, finding_clear);

    g_autoptr(Influences) influences = influences_find(world, check->file);
    for (guint i = 0; i < check->file->units->len; i++) {
        const UnitOrders *orders = &g_array_index(check->file->units, UnitOrders, i);
        const Unit *unit = world_find_unit(world, orders->id);
        Inspection inspection = {check, planner, world, check->file, influences, orders, unit};
        if (unit && world_is_ours(world, unit))
            inspect_unit(&inspection);
        else
            inspection_report(&inspection,
                              &g_array_index(check->file->orders, Order, orders->heading),
                              SEVERITY_ERROR, "unknown-unit",
                              g_strdup(_("The report shows no such unit of ours.")));
    }
    return check;
}

void order_check_free(OrderCheck *check)
{
    g_array_unref(check->findings);
    g_ptr_array_unref(check->routes);
    world_unref(check->world);
    order_file_unref(check->file);
    g_free(check);
}

static bool is_chosen(const Finding *finding, const Finding *only)
{
    return finding->fix && (!only || finding == only);
}

OrderChange *order_check_fix(const OrderCheck *check, const Finding *only)
{
    /* A unit's findings follow each other. */
    g_autoptr(GArray) units = g_array_new(FALSE, FALSE, sizeof(Id));
    for (guint i = 0; i < check->findings->len; i++) {
        const Finding *finding = &g_array_index(check->findings, Finding, i);
        if (is_chosen(finding, only) &&
            (units->len == 0 || g_array_index(units, Id, units->len - 1) != finding->unit))
            g_array_append_val(units, finding->unit);
    }

    g_autoptr(Editor) editor =
        editor_new(check->world, check->of_report ? NULL : check->file, units);
    const OrderFile *file = editor_file(editor);
    g_autoptr(GHashTable) changed = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < check->findings->len; i++) {
        const Finding *finding = &g_array_index(check->findings, Finding, i);
        if (!is_chosen(finding, only))
            continue;
        const Order *order =
            order_file_order(file, order_file_find_unit(file, finding->unit), finding->order);
        if (finding->inserts)
            editor_insert_after(editor, order, finding->replacement);
        else if (!g_hash_table_add(changed, (gpointer)order))
            continue;
        else if (finding->replacement)
            editor_replace(editor, order, finding->replacement);
        else
            editor_remove(editor, order);
    }
    return editor_finish(editor);
}

const char *severity_key(Severity severity)
{
    static const char *const keys[] = {
        [SEVERITY_ERROR] = N_("error"),
        [SEVERITY_WARNING] = N_("warning"),
        [SEVERITY_UNCERTAIN] = N_("uncertain"),
    };
    return keys[severity];
}

const char *severity_title(Severity severity)
{
    return _(severity_key(severity));
}
