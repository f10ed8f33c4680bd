#include "data/orders/check.h"

#include "data/orders/editor.h"
#include "data/orders/inspection.h"
#include "data/orders/typed-orders.h"

#include <glib/gi18n.h>

Finding *inspection_report(const Inspection *inspection, guint line, Severity severity,
                           const char *cause, char *message)
{
    GArray *findings = inspection->check->findings;
    Finding *finding =
        &g_array_index(g_array_set_size(findings, findings->len + 1), Finding, findings->len - 1);
    finding->week = 1;
    finding->line = line;
    finding->cause = cause;
    finding->severity = severity;
    finding->fails = severity == SEVERITY_ERROR;
    finding->message = message;
    if (inspection->fate) {
        finding->unit = inspection->fate->unit;
        finding->at = inspection->fate->start;
    }
    return finding;
}

void inspection_offer(const Inspection *inspection, Finding *finding, char *label,
                      const TurnOrder *order, char *replacement)
{
    finding->fix = label;
    finding->listing = inspection->fate->maker ? inspection->fate->maker : inspection->fate->unit;
    finding->order = order;
    finding->replacement = replacement;
}

void inspection_offer_removal(const Inspection *inspection, Finding *finding,
                              const TurnOrder *order)
{
    inspection_offer(inspection, finding, g_strdup_printf(_("Remove “%s”"), order->text), order,
                     NULL);
}

const TurnOrder *inspection_find_order(const Inspection *inspection, TurnOrderKind kind)
{
    for (guint i = 0; i < inspection->orders.count; i++)
        if (inspection->orders.orders[i].kind == kind && !inspection->orders.orders[i].deferred)
            return &inspection->orders.orders[i];
    return NULL;
}

/* A standing order to board may well wait for its ship. */
static void inspect_failures(const Inspection *inspection)
{
    const UnitForecast *fate = inspection->fate;
    for (uint32_t i = 0; i < fate->changes.count; i++) {
        const TurnChange *change = &g_array_index(inspection->check->forecast->changes, TurnChange,
                                                  fate->changes.first + i);
        const TurnOrder *order = change->order;
        if (change->kind != TURN_FAILURE)
            continue;
        if (order->kind == ORDER_MAKE_TEMP)
            inspection_report(
                inspection, order->line, SEVERITY_ERROR, "unit-limit",
                g_strdup_printf(_("“%s” fails: the faction has as many units as it may have."),
                                order->text));
        else if (order->kind == ORDER_ENTER_SHIP && !order->persists && fate->ship == ID_NONE)
            inspection_report(
                inspection, order->line, SEVERITY_WARNING, "cannot-board",
                g_strdup_printf(_("“%s” fails, so the unit stays ashore."), order->text));
    }
}

static void finding_clear(gpointer data)
{
    Finding *finding = data;
    g_free(finding->message);
    g_free(finding->fix);
    g_free(finding->replacement);
}

/* Those in the file by their lines, and then those in the report. */
static int compare_findings(gconstpointer a, gconstpointer b)
{
    guint first = ((const Finding *)a)->line - 1;
    guint second = ((const Finding *)b)->line - 1;
    return (first > second) - (first < second);
}

OrderCheck *order_check(Planner *planner, OrderFile *file)
{
    g_autoptr(Forecast) forecast = forecast_of_file(planner_world(planner), file);
    return order_check_forecast(forecast, file);
}

OrderCheck *order_check_forecast(Forecast *forecast, OrderFile *file)
{
    OrderCheck *check = g_new(OrderCheck, 1);
    *check = (OrderCheck){
        .findings = g_array_new(FALSE, TRUE, sizeof(Finding)),
        .routes = g_ptr_array_new_with_free_func((GDestroyNotify)route_unref),
        .forecast = forecast_ref(forecast),
        .file = file ? order_file_ref(file) : NULL,
    };
    g_array_set_clear_func(check->findings, finding_clear);

    g_autoptr(Planner) after_orders = planner_new(forecast->start);
    Inspection inspection = {.check = check, .planner = after_orders, .world = forecast->start};
    if (file)
        inspect_file(&inspection);
    for (guint i = 0; i < forecast->units->len; i++) {
        inspection.fate = &g_array_index(forecast->units, UnitForecast, i);
        inspection.orders = turn_orders_of(forecast->orders, inspection.fate->unit);
        inspect_long_orders(&inspection);
        inspect_failures(&inspection);
        if (inspection.fate->move)
            inspect_movement(&inspection);
    }
    inspect_later_weeks(&inspection);
    g_array_sort(check->findings, compare_findings);
    return check;
}

void order_check_free(OrderCheck *check)
{
    g_array_unref(check->findings);
    g_ptr_array_unref(check->routes);
    forecast_unref(check->forecast);
    g_clear_pointer(&check->file, order_file_unref);
    g_free(check);
}

static bool is_chosen(const Finding *finding, const Finding *only)
{
    return finding->fix && (only ? finding == only : finding->fails);
}

/* The editor adds units from the report, so lines shift; within a unit's listing they do not. */
static const Order *find_in_edited(const OrderCheck *check, const OrderFile *edited,
                                   const Finding *finding)
{
    const UnitOrders *named =
        check->file ? order_file_find_unit(check->file, finding->listing) : NULL;
    const UnitOrders *listing = order_file_find_unit(edited, finding->listing);
    g_autofree char *text = g_strstrip(g_strdup(finding->order->text));
    for (guint i = 0; listing && i < listing->n_orders; i++) {
        const Order *order = order_file_order(edited, listing, i);
        if (named ? i < named->n_orders &&
                        order_file_order(check->file, named, i)->line == finding->order->line
                  : g_str_equal(order->text, text) && order->of_temp == id_is_temp(finding->unit))
            return order;
    }
    return NULL;
}

OrderChange *order_check_fix(const OrderCheck *check, const Finding *only)
{
    g_autoptr(GArray) units = g_array_new(FALSE, FALSE, sizeof(Id));
    g_autoptr(GHashTable) listed = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < check->findings->len; i++) {
        const Finding *finding = &g_array_index(check->findings, Finding, i);
        if (is_chosen(finding, only) && g_hash_table_add(listed, GINT_TO_POINTER(finding->listing)))
            g_array_append_val(units, finding->listing);
    }

    g_autoptr(Editor) editor = editor_new(check->forecast->before, check->file, units);
    g_autoptr(GHashTable) changed = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < check->findings->len; i++) {
        const Finding *finding = &g_array_index(check->findings, Finding, i);
        const Order *order =
            is_chosen(finding, only) ? find_in_edited(check, editor_file(editor), finding) : NULL;
        if (order && finding->inserts)
            editor_insert_after(editor, order, finding->replacement);
        else if (!order || !g_hash_table_add(changed, (gpointer)order))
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
