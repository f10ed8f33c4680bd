#include "data/orders/export-notes.h"

#include "data/orders/movement.h"
#include "data/orders/passengers.h"
#include "data/orders/standing.h"
#include "data/orders/transport-orders.h"

#include <glib/gi18n.h>

G_GNUC_PRINTF(3, 4)
static void add_note(const Noter *noter, Id unit, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    ExportNote note = {unit, false, g_strdup_vprintf(format, arguments)};
    va_end(arguments);
    g_array_append_val(noter->notes, note);
}

static void note_warnings(const Noter *noter, Id unit, const Route *route, guint weeks)
{
    /* Each is told once, for the first week in which it applies. */
    unsigned untold = WARNINGS_OF_DANGER | WARNING_GAMBLE | WARNING_GIVES_UP_POST;
    for (guint week = 0; week < weeks; week++) {
        unsigned warnings = route_leg(route, week)->warnings & untold;
        untold &= ~warnings;
        for (unsigned warning = 1; warning <= WARNING_LAST; warning <<= 1)
            if (warning & warnings)
                /* Translators: %s is a sentence about that week of a route. */
                add_note(noter, unit, _("%s (Week %u)"), warning_text((Warning)warning), week + 1);
    }
}

static void note_plan(const Noter *noter, const PlanStatus *status)
{
    const World *world = noter->world;
    const Route *route = status->remaining;
    RouteReach reach;
    g_free(movement_route_order(route, 0, world->locale, &reach));
    if (reach.weeks == 0)
        add_note(noter, status->unit, _("It waits this week. Export again in turn %d."),
                 world->turn + 1);
    else if (!reach.complete && noter->style == EXPORT_ROUTE)
        add_note(noter, status->unit,
                 ngettext("The ROUTE covers %u week of the plan. Export again in turn %d.",
                          "The ROUTE covers %u weeks of the plan. Export again in turn %d.",
                          reach.weeks),
                 reach.weeks, world->turn + (int)reach.weeks);
    note_warnings(noter, status->unit, route, reach.weeks);
}

/* A format that takes the order, if that can upset the move; else NULL. */
static const char *rival_of_move(const Noter *noter, const PlannedOrders *planned,
                                 const Order *order)
{
    const World *world = noter->world;
    switch (order->keyword) {
    case KEYWORD_ATTACK:
        return _("A battle on land can stop the move: %s");
    case KEYWORD_FOLLOW:
        return _("This order cancels the move if its target moves: %s");
    case KEYWORD_LEAVE:
    case KEYWORD_ENTER:
        return orders_include(planned->short_orders, order->text, world->locale)
                   ? NULL
                   : _("This order is carried out before the move, and can change who moves: %s");
    case KEYWORD_DEFAULT: {
        Keyword next = order_default_keyword(order->text, world->locale);
        bool upsets =
            noter->style == EXPORT_ROUTE ? keyword_is_long(next) : keyword_is_movement(next);
        return upsets ? _("This order takes the place of the plan next week: %s") : NULL;
    }
    default:
        return NULL;
    }
}

static void note_rivals(const Noter *noter, const Evidence *evidence, const GPtrArray *orders)
{
    for (guint i = 0; i < orders->len; i++) {
        const Order *order = orders->pdata[i];
        const char *format = rival_of_move(noter, evidence->planned, order);
        if (format && !order_is_lotses(evidence, order))
            add_note(noter, evidence->planned->unit->id, format, order->text);
    }
}

static void note_crew(const Noter *noter, const PlannedOrders *planned)
{
    const World *world = noter->world;
    const Ship *ship = world_find_ship(world, planned->ship);
    for (const Unit *unit = ship_first_aboard(ship); unit; unit = ship_next_aboard(ship, unit)) {
        if (unit != planned->unit && world_is_ours(world, unit) &&
            standing_order_moves(world, noter->file, unit))
            add_note(noter, planned->unit->id,
                     _("Unit %s is on board and has an order to walk off before the ship sails."),
                     id_text(unit->id).text);
    }
}

/* Next week the new unit has another id, which no order of today can name. */
static void note_new_passengers(const Noter *noter, Id unit, const GPtrArray *orders)
{
    for (guint i = 0; i < orders->len; i++) {
        const Order *order = orders->pdata[i];
        const char *rest = order->rest;
        Word word;
        if (order->keyword == KEYWORD_CARRY && order_next_word(&rest, &word) &&
            word_parameter(&word, noter->world->locale) == PARAMETER_TEMP)
            add_note(noter, unit, _("It carries a new unit. Export again in turn %d to keep it."),
                     noter->world->turn + 1);
    }
}

static void note_after_journey(const Noter *noter, const Evidence *evidence,
                               const GPtrArray *orders)
{
    const Unit *unit = evidence->planned->unit;
    for (guint i = 0; i < orders->len; i++) {
        const Order *order = orders->pdata[i];
        if (order_travels(order) && order_was_written_earlier(evidence, order) &&
            !order_is_lotses(evidence, order))
            add_note(
                noter, unit->id,
                _("Its journey is over. This order repeats the last one, and stays as yours: %s"),
                order->text);
    }
    const GArray *riders = g_hash_table_lookup(noter->riders, GINT_TO_POINTER(unit->id));
    if (!riders || !evidence->planned->status ||
        standing_order_moves(noter->world, noter->file, unit))
        return;
    for (guint i = 0; i < riders->len; i++) {
        Id rider = g_array_index(riders, Id, i);
        if (!passengers_kept_order(evidence, rider))
            add_note(noter, rider, _("Its carrier %s has arrived, so it needs a new order."),
                     id_text(unit->id).text);
    }
}

static void note_member(const Noter *noter, const PlannedOrders *planned)
{
    const Transport *transport = planned->status->transport;
    Id unit = planned->unit->id;
    int32_t next = transport_next_export(transport, noter->style, noter->world->locale);
    if (unit == planned->status->unit && noter->style == EXPORT_ROUTE &&
        next < transport_arrival_turn(transport))
        add_note(noter, unit, _("Its transport needs the next export in turn %d."), next);
    for (guint i = 0; i < transport->notes->len; i++) {
        const TransportNote *note = &g_array_index(transport->notes, TransportNote, i);
        if (note->unit == unit)
            add_note(noter, unit, "%s", note->text);
    }
    const Route *route = timeline_week(transport_find_timeline(transport, unit), 0)->route;
    if (route)
        note_warnings(noter, unit, route, route->legs->len);
}

void note_unit(const Noter *noter, const Evidence *evidence)
{
    const PlannedOrders *planned = evidence->planned;
    const PlanStatus *status = planned->status;
    const UnitOrders *named = order_file_find_unit(noter->file, planned->unit->id);
    g_autoptr(GPtrArray) orders =
        named ? order_file_own_orders(noter->file, named) : g_ptr_array_ref(evidence->reported);
    if (!planned_orders_bind(planned))
        note_after_journey(noter, evidence, orders);
    else if (status->transport)
        note_member(noter, planned);
    else
        note_plan(noter, status);
    if (planned_orders_bind(planned) && status->as_if && planned->unit->id == status->unit)
        add_note(noter, status->unit, "%s", plan_as_if_text());
    if (!planned->long_order)
        return;
    note_rivals(noter, evidence, orders);
    if (planned->ship != ID_NONE)
        note_crew(noter, planned);
    else if (status->remaining->legs->len > 1)
        note_new_passengers(noter, planned->unit->id, orders);
}

void note_omissions(const Noter *noter, const Editor *editor, const Unit *unit)
{
    for (uint32_t i = 0; i < unit->orders.count; i++) {
        const char *order = g_ptr_array_index(noter->world->orders, unit->orders.first + i);
        if (!editor_omits(editor, order))
            continue;
        g_autofree char *shown = g_utf8_make_valid(order, -1);
        if (order_holds_secret(shown))
            shown[strcspn(shown, " \t")] = '\0';
        add_note(noter, unit->id,
                 !order_file_find_unit(noter->file, unit->id)
                     ? _("It needs no change and is not in the file, so the server keeps this "
                         "order, which Lotse cannot write: %s")
                     : _("Lotse cannot write this order as it was, so it is missing. Add it "
                         "yourself, or "
                         "export into your own order file: %s"),
                 shown);
    }
}
