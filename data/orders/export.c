#include "data/orders/export.h"

#include "data/orders/movement.h"
#include "data/orders/planned-orders.h"
#include "data/orders/standing.h"

#include <glib/gi18n.h>

typedef struct {
    const World *world;
    ExportOptions options;
    Export *export;
    GArray *parts;    /* PlannedOrders */
    GHashTable *busy; /* the ids of the units that have one */
} Exporter;

G_GNUC_PRINTF(3, 4)
static void add_note(Exporter *exporter, Id unit, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    ExportNote note = {unit, false, g_strdup_vprintf(format, arguments)};
    va_end(arguments);
    g_array_append_val(exporter->export->notes, note);
}

static void leave_out(Exporter *exporter, const PlanStatus *status, const char *why)
{
    ExportNote note = {status->unit, true,
                       g_strjoin(" ", why, _("Its orders were left as they are."), NULL)};
    g_array_append_val(exporter->export->notes, note);
    exporter->export->n_left_out++;
}

/* Who does what */

static void add_part(GArray *parts, const World *world, Part kind, Id id, const PlanStatus *status)
{
    PlannedOrders planned = {kind, world_find_unit(world, id), status};
    bool listed = false;
    for (guint i = 0; i < parts->len; i++)
        listed |= g_array_index(parts, PlannedOrders, i).unit == planned.unit;
    if (!listed && planned.unit && world_is_ours(world, planned.unit))
        g_array_append_val(parts, planned);
}

static GArray *parts_of(const World *world, const PlanStatus *status)
{
    GArray *parts = g_array_new(FALSE, FALSE, sizeof(PlannedOrders));
    const GArray *marchers = status->plan->request->marchers;
    Part lead = status->state == PLAN_ARRIVED ? PART_DONE : PART_LEAD;
    add_part(parts, world, lead, status->unit, status);
    for (guint i = 0; i < marchers->len; i++)
        add_part(parts, world, status->landed || lead == PART_DONE ? lead : PART_STAY,
                 g_array_index(marchers, Id, i), status);
    const Ship *ship = status->landed ? world_find_ship(world, status->plan->ship) : NULL;
    if (ship)
        add_part(parts, world, PART_DONE, ship->captain, status);
    return parts;
}

static bool is_busy(const Exporter *exporter, const Unit *unit)
{
    return g_hash_table_contains(exporter->busy, GINT_TO_POINTER(unit->id));
}

static void take_part(Exporter *exporter, const PlannedOrders *planned)
{
    if (g_hash_table_add(exporter->busy, GINT_TO_POINTER(planned->unit->id)))
        g_array_append_val(exporter->parts, *planned);
}

/* Takes on the parts of a sound plan, but keeps those that are over for `finished`. */
static void take_plan(Exporter *exporter, const PlanStatus *status, GArray *finished)
{
    g_autoptr(GArray) parts = parts_of(exporter->world, status);
    for (guint i = 0; i < parts->len; i++) {
        const PlannedOrders *planned = &g_array_index(parts, PlannedOrders, i);
        if (planned->kind != PART_DONE && is_busy(exporter, planned->unit)) {
            g_autofree char *why = g_strdup_printf(_("Unit %s is part of another plan too."),
                                                   id_text(planned->unit->id).text);
            leave_out(exporter, status, why);
            return;
        }
    }
    for (guint i = 0; i < parts->len; i++) {
        const PlannedOrders *planned = &g_array_index(parts, PlannedOrders, i);
        if (planned->kind == PART_DONE)
            g_array_append_val(finished, *planned);
        else
            take_part(exporter, planned);
    }
    exporter->export->n_exported += status->state == PLAN_ON_COURSE;
}

static void find_parts(Exporter *exporter, const GPtrArray *statuses)
{
    g_autoptr(GHashTable) broken_fleets = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < statuses->len; i++) {
        const PlanStatus *status = statuses->pdata[i];
        if (status->plan->fleet != 0 && plan_needs_repair(status))
            g_hash_table_add(broken_fleets, GUINT_TO_POINTER(status->plan->fleet));
    }

    g_autoptr(GArray) finished = g_array_new(FALSE, FALSE, sizeof(PlannedOrders));
    for (guint i = 0; i < statuses->len; i++) {
        const PlanStatus *status = statuses->pdata[i];
        if (status->cause)
            leave_out(exporter, status, status->cause);
        else if (status->state == PLAN_ON_COURSE &&
                 g_hash_table_contains(broken_fleets, GUINT_TO_POINTER(status->plan->fleet)))
            leave_out(exporter, status, _("Its fleet needs repair."));
        else
            take_plan(exporter, status, finished);
    }
    /* A journey that is over has no say in the orders of a unit that has set out again. */
    for (guint i = 0; i < finished->len; i++)
        take_part(exporter, &g_array_index(finished, PlannedOrders, i));
}

/* What the player should know */

static void note_plan(Exporter *exporter, const PlanStatus *status)
{
    const World *world = exporter->world;
    const Route *route = status->remaining;
    RouteReach reach;
    g_free(movement_route_order(route, 0, world->locale, &reach));
    if (reach.weeks == 0)
        add_note(exporter, status->unit, _("It waits this week. Export again in turn %d."),
                 world->turn + 1);
    else if (!reach.complete && exporter->options.style == EXPORT_ROUTE)
        add_note(exporter, status->unit,
                 ngettext("The ROUTE covers %u week of the plan. Export again in turn %d.",
                          "The ROUTE covers %u weeks of the plan. Export again in turn %d.",
                          reach.weeks),
                 reach.weeks, world->turn + (int)reach.weeks);
    if (status->as_if)
        add_note(exporter, status->unit, "%s", plan_as_if_text());
    /* Each is told once, for the first week in which it applies. */
    unsigned untold = WARNINGS_OF_DANGER | WARNING_GAMBLE | WARNING_GIVES_UP_POST;
    for (guint week = 0; week < reach.weeks; week++) {
        unsigned warnings = route_leg(route, week)->warnings & untold;
        untold &= ~warnings;
        for (unsigned warning = 1; warning <= WARNING_LAST; warning <<= 1)
            if (warning & warnings)
                /* Translators: %s is a sentence about that week of a route. */
                add_note(exporter, status->unit, _("%s (Week %u)"), warning_text((Warning)warning),
                         week + 1);
    }
}

/* A format that takes the order, if that can upset the move; else NULL. */
static const char *rival_of_move(const Exporter *exporter, const PlannedOrders *planned,
                                 const Order *order)
{
    const World *world = exporter->world;
    switch (order->keyword) {
    case KEYWORD_ATTACK:
        return _("A battle on land can stop the move: %s");
    case KEYWORD_FOLLOW:
        return _("This order cancels the move if its target moves: %s");
    case KEYWORD_LEAVE:
    case KEYWORD_ENTER:
        return order->keyword == KEYWORD_LEAVE && planned_orders_leaves(world, planned)
                   ? NULL
                   : _("This order is carried out before the move, and can change who moves: %s");
    case KEYWORD_DEFAULT: {
        Keyword next = order_default_keyword(order->text, world->locale);
        bool upsets = exporter->options.style == EXPORT_ROUTE ? keyword_is_long(next)
                                                              : keyword_is_movement(next);
        return upsets ? _("This order takes the place of the plan next week: %s") : NULL;
    }
    default:
        return NULL;
    }
}

static void note_rivals(Exporter *exporter, const OrderFile *file, const PlannedOrders *planned)
{
    const UnitOrders *orders = order_file_find_unit(file, planned->unit->id);
    for (guint i = 0; i < orders->n_orders; i++) {
        const Order *order = order_file_order(file, orders, i);
        const char *format = order->of_temp || order_is_signed(order)
                                 ? NULL
                                 : rival_of_move(exporter, planned, order);
        if (format)
            add_note(exporter, planned->unit->id, format, order->text);
    }
}

static void note_crew(Exporter *exporter, const OrderFile *file, const PlannedOrders *planned)
{
    const World *world = exporter->world;
    Span units = world_region(world, planned->unit->region)->units;
    for (uint32_t i = 0; i < units.count; i++) {
        const Unit *unit = world_unit_at(world, units.first + i);
        if (unit->ship == planned->status->plan->ship && unit != planned->unit &&
            world_is_ours(world, unit) && standing_order_moves(world, file, unit))
            add_note(exporter, planned->unit->id,
                     _("Unit %s is on board and has an order to walk off before the ship sails."),
                     id_text(unit->id).text);
    }
}

static void note_part(Exporter *exporter, const OrderFile *file, const PlannedOrders *planned)
{
    const PlanStatus *status = planned->status;
    if (planned->kind != PART_LEAD)
        return;
    if (planned->unit->id == status->unit)
        note_plan(exporter, status);
    if (route_leg(status->remaining, 0)->n_steps == 0)
        return;
    note_rivals(exporter, file, planned);
    if (status->plan->ship != ID_NONE && !status->landed)
        note_crew(exporter, file, planned);
}

static void note_clear(gpointer data)
{
    g_free(((ExportNote *)data)->message);
}

Export *export_plans(const World *world, const GPtrArray *statuses, OrderFile *into,
                     ExportOptions options)
{
    Export *export = g_new0(Export, 1);
    export->notes = g_array_new(FALSE, FALSE, sizeof(ExportNote));
    g_array_set_clear_func(export->notes, note_clear);
    g_autoptr(GArray) parts = g_array_new(FALSE, FALSE, sizeof(PlannedOrders));
    g_autoptr(GHashTable) busy = g_hash_table_new(NULL, NULL);
    Exporter exporter = {world, options, export, parts, busy};
    find_parts(&exporter, statuses);

    g_autoptr(GArray) units = g_array_new(FALSE, FALSE, sizeof(Id));
    for (guint i = 0; i < parts->len; i++) {
        const PlannedOrders *planned = &g_array_index(parts, PlannedOrders, i);
        if ((into && order_file_find_unit(into, planned->unit->id)) ||
            planned_orders_needs_unit(world, planned))
            g_array_append_val(units, planned->unit->id);
    }

    g_autoptr(Editor) editor = editor_new(world, into, units);
    for (guint i = 0; i < parts->len; i++) {
        const PlannedOrders *planned = &g_array_index(parts, PlannedOrders, i);
        if (order_file_find_unit(editor_file(editor), planned->unit->id))
            planned_orders_write(world, planned, options, editor);
    }
    export->change = editor_finish(editor);

    /* What one plan orders can upset another. */
    g_autoptr(OrderFile) result = order_file_scan(export->change->after, world);
    for (guint i = 0; i < parts->len; i++)
        note_part(&exporter, result, &g_array_index(parts, PlannedOrders, i));
    return export;
}

void export_free(Export *export)
{
    g_clear_pointer(&export->change, order_change_free);
    g_array_unref(export->notes);
    g_free(export);
}
