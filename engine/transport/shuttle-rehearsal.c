#include "engine/transport/shuttle-rehearsal.h"

#include "engine/planner/planner.h"
#include "engine/transport/commitments.h"
#include "engine/transport/dealings.h"
#include "engine/transport/notes.h"
#include "engine/transport/rehearsal.h"
#include "engine/transport/wording.h"
#include "engine/travel/food.h"
#include "engine/world/unit.h"
#include "engine/world/world-builder.h"

#include <glib/gi18n.h>

/* Depots produce, and the lap that matters is one with a full load. */
static void stock_depot(World *cast, const Transport *transport, Id depot)
{
    Unit *unit = (Unit *)world_find_unit(cast, depot);
    g_autoptr(GArray) stock = g_array_new(FALSE, FALSE, sizeof(Lot));
    for (uint32_t i = 0; i < unit->items.count; i++) {
        Amount held = g_array_index(cast->amounts, Amount, unit->items.first + i);
        lots_add(stock, g_intern_string(held.name), held.count);
    }
    for (guint i = 0; i < transport->shuttle->orders->len; i++) {
        const StandingOrder *order = shuttle_order(transport->shuttle, i);
        if (order->unit == depot && order->quantity != QUANTITY_ALL)
            lots_add(stock, order->lot.item, MAX(LOT_MAX - lots_count(stock, order->lot.item), 0));
    }
    unit->items = (Span){0};
    for (guint i = 0; i < stock->len; i++) {
        Lot lot = g_array_index(stock, Lot, i);
        world_add_amount(cast, &unit->items, lot.item, lot.count);
    }
}

/* The shuttle's own orders are not marked as standing, which tells them from the player's. */
static void add_orders(const Transport *transport, int week, TurnOrders *orders)
{
    const Commitments *commitments = transport->request->commitments;
    /* The world after the player's order file has had this week's gifts already. */
    bool has_dealt =
        week == 0 && transport->shuttle->is_adopted && commitments && commitments->dealt;
    for (guint i = 0; i < transport->shuttle->orders->len; i++) {
        const StandingOrder *order = shuttle_order(transport->shuttle, i);
        if (has_dealt && order->taker != ID_NONE)
            continue;
        turn_orders_add(orders, order->unit,
                        &(TurnOrder){order->taker != ID_NONE ? ORDER_GIVE : ORDER_RESERVE,
                                     order->taker, order->quantity, order->lot.count,
                                     .name = order->lot.item});
    }
    const Route *route = shuttle_route(transport);
    const Leg *leg = loop_leg(route, week);
    Id carrier = transport_timeline(transport, 0)->unit;
    if (leg->needs_leave)
        turn_orders_add(orders, carrier, &(TurnOrder){.kind = ORDER_LEAVE});
    rehearsal_add_move(orders, carrier, route, leg);
}

/* The carrier's timeline stands for all aboard. */
static Timeline *timeline_of(const Transport *transport, Id unit)
{
    Timeline *timeline = transport_find_timeline(transport, unit);
    return timeline ? timeline : transport_timeline(transport, 0);
}

static void record_gifts(const Transport *transport, const Forecast *forecast, int week)
{
    for (guint i = 0; i < forecast->changes->len; i++) {
        const TurnChange *change = &g_array_index(forecast->changes, TurnChange, i);
        if (change->kind != TURN_GOODS || !change->order || change->order->kind != ORDER_GIVE ||
            change->order->persists || change->order->target != change->unit || change->amount <= 0)
            continue;
        Timeline *from = timeline_of(transport, change->by);
        const Timeline *to = timeline_of(transport, change->unit);
        Lot lot = {g_intern_string(change->name), (int32_t)MIN(change->amount, G_MAXINT32)};
        bool feeds =
            g_str_equal(lot.item, SILVER) && !transport_request_names(transport->request, lot.item);
        /* Nobody eats in a rehearsal, so the silver that is left over tells nothing. */
        if (from != to && !(feeds && role_carries(from->role)))
            timeline_add_action(from,
                                (Action){week, feeds ? ACTION_FEED : ACTION_GIVE, to->unit, lot});
    }
}

static char *check_margin(const Transport *transport, const TimelineWeek *week, int number)
{
    const Shuttle *shuttle = transport->shuttle;
    /* What is aboard already has to be carried to its end. */
    if (shuttle->is_adopted || number < transport->weeks - shuttle->lap_weeks ||
        !(week->leg->warnings & WARNING_OPEN_SEA) ||
        weight_fits(week->load.aboard, week->load.storm_limit))
        return NULL;
    return weights_describe(_("The load is %s, and after one storm the ship would carry only %s."),
                            week->load.aboard.cargo, week->load.storm_limit.cargo);
}

static bool record_week(const Transport *transport, const Forecast *forecast, Dealings *dealings,
                        int number, GError **error)
{
    for (guint i = 1; i < transport->timelines->len; i++) {
        Timeline *depot = transport_timeline(transport, i);
        g_array_append_vals(depot->weeks, &(TimelineWeek){.end = depot->start}, 1);
    }
    Timeline *carrier = transport_timeline(transport, 0);
    const UnitForecast *fate = forecast_find_unit(forecast, carrier->unit);
    TimelineWeek week = {.activity = ACTIVITY_MOVING, .end = fate->end, .ship = fate->ship};
    week.route = shuttle_route(transport);
    week.leg = loop_leg(week.route, number);
    week.load = rehearsal_load(forecast, carrier, number);
    g_array_append_val(carrier->weeks, week);
    if (week.leg->needs_leave)
        timeline_add_action(carrier, (Action){number, ACTION_LEAVE, ID_NONE, {0}});
    record_gifts(transport, forecast, number);
    dealings_record(dealings, forecast, number);

    g_autofree char *fault = coord_equal(week.leg->end, week.end)
                                 ? check_margin(transport, &week, number)
                                 : rehearsal_explain_stop(forecast, fate, &week);
    if (!fault)
        return true;
    g_autofree char *label = timeline_label(transport, forecast->before, carrier);
    g_autofree char *blame = dealings_blame(dealings, forecast->before, carrier, NULL);
    g_autofree char *cause = g_strjoin(" ", fault, blame, NULL);
    return fail_no_route(error, _("Week %d, %s: %s"), number + 1, label, cause);
}

/* What the depot gets in the last lap, since the first also delivers whatever is aboard now. For
 * goods that have run out by the last lap, the earlier deliveries count instead. */
static void measure_deliveries(const Transport *transport, Id depot, GArray *lots)
{
    const Timeline *carrier = transport_timeline(transport, 0);
    int last_lap = transport->weeks - transport->shuttle->lap_weeks;
    g_autoptr(GArray) last = g_array_new(FALSE, FALSE, sizeof(Lot));
    for (guint i = 0; i < carrier->actions->len; i++) {
        const Action *action = timeline_action(carrier, i);
        if (action->other == depot && action->week >= last_lap)
            lots_add(last, action->lot.item, action->lot.count);
    }
    for (guint i = 0; i < carrier->actions->len; i++) {
        const Action *action = timeline_action(carrier, i);
        if (action->other == depot &&
            (action->week >= last_lap || lots_count(last, action->lot.item) == 0))
            lots_add(lots, action->lot.item, action->lot.count);
    }
}

static void note_stock(Transport *transport, const World *world, Id depot, const GArray *lots)
{
    for (guint i = 0; i < lots->len; i++) {
        Lot lot = g_array_index(lots, Lot, i);
        int held = (int)unit_holds(world, world_find_unit(world, depot), lot.item);
        g_autofree char *label = held < lot.count ? unit_label(world, depot) : NULL;
        if (label)
            transport_add_note(transport, NOTE_STOCK, depot,
                               g_strdup_printf(_("%s has %d of the %d %s that a lap can take."),
                                               label, held, lot.count, lot.item));
    }
}

static void annotate(Transport *transport, const World *world, GHashTable *busy)
{
    Shuttle *shuttle = transport->shuttle;
    const TransportRequest *request = transport->request;
    transport_annotate(transport, world, busy);
    for (guint i = 1; shuttle->is_adopted && i < transport->timelines->len; i++) {
        Id depot = transport_timeline(transport, i)->unit;
        measure_deliveries(transport, depot,
                           depot == request->giver ? shuttle->brings_back : shuttle->delivers);
    }
    if (shuttle->is_adopted)
        return;
    note_stock(transport, world, request->giver, shuttle->delivers);
    note_stock(transport, world, request->receiver, shuttle->brings_back);
}

/* What is reserved cannot be given, so no standing order could keep the cargo from the pool. */
static bool check_drains(const Transport *transport, const World *world, GError **error)
{
    const Drain *drain = shuttle_drain_met(transport, world, shuttle_route(transport));
    if (!drain)
        return true;
    g_autofree char *carrier = timeline_label(transport, world, transport_timeline(transport, 0));
    g_autofree char *place = world_describe_place(world, drain->at);
    g_autofree char *taker = unit_label(world, drain->unit);
    return fail_no_route(error,
                         _("%s stops in %s, where the order “%s” of %s can take the goods from the "
                           "pool. A shuttle cannot reserve them; a single transport can."),
                         carrier, place, drain->order, taker);
}

bool shuttle_rehearse(Transport *transport, World *world, GHashTable *busy, GError **error)
{
    bool is_adopted = transport->shuttle->is_adopted;
    if (!is_adopted && !check_drains(transport, world, error))
        return false;
    g_autoptr(Dealings) dealings = dealings_new(transport);
    g_autoptr(World) now = rehearsal_cast(transport, world);
    for (guint i = 1; i < transport->timelines->len; i++)
        stock_depot(now, transport, transport_timeline(transport, i)->unit);
    for (int week = 0; week < transport->weeks; week++) {
        g_autoptr(TurnOrders) orders = turn_orders_new(NULL);
        if (!is_adopted)
            dealings_add_orders(dealings, now, week, orders);
        add_orders(transport, week, orders);
        g_autoptr(Forecast) forecast = forecast_new(now, orders);
        if (!record_week(transport, forecast, dealings, week, error))
            return false;
        world_unref(now);
        now = forecast_next_world(forecast);
    }
    annotate(transport, world, busy);
    return true;
}
