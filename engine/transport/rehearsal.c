#include "engine/transport/rehearsal.h"

#include "engine/planner/planner.h"
#include "engine/transport/commitments.h"
#include "engine/transport/dealings.h"
#include "engine/transport/members.h"
#include "engine/transport/shuttle.h"
#include "engine/transport/wording.h"
#include "engine/world/derive.h"
#include "engine/world/unit.h"

#include <glib/gi18n.h>

typedef struct {
    Transport *transport;
    const World *world; /* in which it starts */
    Dealings *dealings;
    int week;
} Rehearsal;

/* Takes over `cause`. */
static bool fail(const Rehearsal *rehearsal, const Timeline *timeline, char *cause, GError **error)
{
    g_autofree char *label = timeline_label(rehearsal->transport, rehearsal->world, timeline);
    fail_no_route(error, _("Week %d, %s: %s"), rehearsal->week + 1, label, cause);
    g_free(cause);
    return false;
}

static bool has_dealings(const Transport *transport, const GPtrArray *units)
{
    for (guint i = 0; i < units->len; i++) {
        const Unit *unit = units->pdata[i];
        if (commitments_dealings(transport->request->commitments, unit->id).count > 0)
            return true;
    }
    return false;
}

/* The members, and all aboard their ships. */
static GPtrArray *find_players(const Transport *transport, const World *world)
{
    GPtrArray *units = g_ptr_array_new();
    for (guint i = 0; i < transport->timelines->len; i++) {
        const Timeline *timeline = transport_timeline(transport, i);
        const Unit *member = world_find_unit(world, timeline->unit);
        if (member)
            g_ptr_array_add(units, (gpointer)member);
        const Ship *ship =
            timeline->role == ROLE_SHIP ? world_find_ship(world, timeline->ship) : NULL;
        for (const Unit *unit = ship_first_aboard(ship); unit; unit = ship_next_aboard(ship, unit))
            g_ptr_array_add(units, (gpointer)unit);
    }
    return units;
}

/* Our units that stay in the region. */
static GPtrArray *find_residents(const Transport *transport, const World *world, RegionId region)
{
    GPtrArray *residents = g_ptr_array_new();
    Span units = world_units_in(world, world_region(world, region));
    for (uint32_t i = 0; i < units.count; i++) {
        const Unit *unit = world_unit_at(world, units.first + i);
        if (world_is_ours(world, unit) &&
            !commitments_leave(transport->request->commitments, unit->id))
            g_ptr_array_add(residents, (gpointer)unit);
    }
    return residents;
}

static void add_stop(GArray *stops, GHashTable *seen, const World *world, Coord at)
{
    RegionId region = world_find_region(world, at);
    if (region != REGION_NONE && g_hash_table_add(seen, GINT_TO_POINTER(region)))
        g_array_append_val(stops, region);
}

/* The RegionId of each place in which a member begins or ends a week. */
static GArray *find_stops(const Transport *transport, const World *world)
{
    GArray *stops = g_array_new(FALSE, FALSE, sizeof(RegionId));
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < transport->timelines->len; i++) {
        const Timeline *timeline = transport_timeline(transport, i);
        add_stop(stops, seen, world, timeline->start);
        for (guint k = 0; k < timeline->routes->len; k++)
            for (int week = 0; week < route_weeks(timeline->routes->pdata[k]); week++)
                add_stop(stops, seen, world,
                         route_leg(timeline->routes->pdata[k], (guint)week)->end);
    }
    return stops;
}

/* Others play only where standing orders can make them matter. */
static void add_residents(GPtrArray *players, const Transport *transport, const World *world)
{
    g_autoptr(GArray) stops = find_stops(transport, world);
    bool members_deal = has_dealings(transport, players);
    for (guint i = 0; i < stops->len; i++) {
        g_autoptr(GPtrArray) residents =
            find_residents(transport, world, g_array_index(stops, RegionId, i));
        if (members_deal || has_dealings(transport, residents))
            g_ptr_array_extend(players, residents, NULL, NULL);
    }
}

/* Nobody stands in a building, whose upkeep would then fall on the travellers. */
World *rehearsal_cast(const Transport *transport, World *world)
{
    g_autoptr(GPtrArray) players = find_players(transport, world);
    if (!(transport->shuttle && transport->shuttle->is_adopted))
        add_residents(players, transport, world);
    things_put_in_order(players);

    World *cast = world_derive(world);
    g_autoptr(GPtrArray) ships = g_ptr_array_new();
    for (guint i = 0; i < players->len; i++) {
        const Unit *unit = players->pdata[i];
        derived_add_unit(cast, world, unit)->building = ID_NONE;
        const Ship *ship = world_find_ship(world, unit->ship);
        if (ship)
            g_ptr_array_add(ships, (gpointer)ship);
    }
    things_put_in_order(ships);
    for (guint i = 0; i < ships->len; i++)
        derived_add_ship(cast, ships->pdata[i]);
    derived_finish(cast);
    return cast;
}

static void add_action(TurnOrders *orders, Id unit, const Action *action)
{
    TurnOrder order = {
        .target = action->other, .count = action->lot.count, .name = action->lot.item};
    switch (action->kind) {
    case ACTION_SPLIT:
        turn_orders_add(orders, unit, &(TurnOrder){ORDER_MAKE_TEMP, .target = action->other});
        order.kind = ORDER_GIVE_PEOPLE;
        break;
    case ACTION_LEAVE:
        order.kind = ORDER_LEAVE;
        break;
    case ACTION_BOARD:
        order.kind = ORDER_ENTER_SHIP;
        break;
    case ACTION_RESERVE:
        order.kind = ORDER_RESERVE;
        order.quantity = QUANTITY_ALL;
        break;
    case ACTION_GIVE:
    case ACTION_FEED:
        order.kind = ORDER_GIVE;
        break;
    }
    turn_orders_add(orders, unit, &order);
}

void rehearsal_add_move(TurnOrders *orders, Id unit, const Route *route, const Leg *leg)
{
    guint offset = course_week_offset(route->course, (int)(leg - route_leg(route, 0)));
    if (leg->n_steps > 0)
        turn_orders_add(orders, unit,
                        &(TurnOrder){ORDER_MOVE, .marks = route->course->data + offset,
                                     .n_marks = leg->n_steps});
}

/* A claim brings goods from nowhere, just before the gifts. */
static void regain_goods(const Rehearsal *rehearsal, const Timeline *timeline, TurnOrders *orders)
{
    g_autoptr(GArray) goods = transport_request_all_goods(rehearsal->transport->request);
    for (guint i = 0; i < goods->len; i++) {
        const char *item = g_array_index(goods, Lot, i).item;
        int64_t count = member_regains(rehearsal->transport, rehearsal->world, timeline, item);
        if (count > 0)
            turn_orders_add(orders, timeline->unit,
                            &(TurnOrder){ORDER_CLAIM, .count = (int32_t)count, .name = item});
    }
}

/* Adds the week to the timeline as it is planned, and its orders to `orders`. */
static void plan_week(const Rehearsal *rehearsal, Timeline *timeline, TurnOrders *orders)
{
    if (rehearsal->week == 0)
        regain_goods(rehearsal, timeline, orders);
    for (guint i = 0; i < timeline->actions->len; i++)
        if (timeline_acts_in(timeline, i, rehearsal->week))
            add_action(orders, timeline->unit, timeline_action(timeline, i));

    int32_t turn = rehearsal->transport->first_turn + rehearsal->week;
    TimelineWeek week = {.route = timeline_route_in(timeline, turn)};
    if (week.route) {
        week.leg = route_leg(week.route, (guint)(turn - week.route->first_turn));
        week.activity = ACTIVITY_MOVING;
        rehearsal_add_move(orders, timeline->unit, week.route, week.leg);
    }
    g_array_append_val(timeline->weeks, week);
}

/* By a gift, or by the taker's own reservation, which may get there first. */
static int64_t goods_gained(const Forecast *forecast, const UnitForecast *taker, Id giver,
                            const char *item)
{
    int64_t count = 0;
    for (uint32_t i = 0; i < taker->changes.count; i++) {
        const TurnChange *change =
            &g_array_index(forecast->changes, TurnChange, taker->changes.first + i);
        if (change->kind == TURN_GOODS && g_str_equal(change->name, item) &&
            (change->by == giver || change->by == taker->unit))
            count += MAX(change->amount, 0);
    }
    return count;
}

/* Takes over `fault`, and adds the standing order that is behind it, if there is one. */
static char *with_blame(const Rehearsal *rehearsal, const Timeline *timeline, const char *item,
                        char *fault)
{
    g_autofree char *blame = dealings_blame(rehearsal->dealings, rehearsal->world, timeline, item);
    g_autofree char *fact = fault;
    return g_strjoin(" ", fact, blame, NULL);
}

/* What went wrong with an action of this week, or NULL. */
static char *check_action(const Rehearsal *rehearsal, const Forecast *forecast,
                          const Timeline *timeline, const Action *action)
{
    const UnitForecast *fate = forecast_find_unit(forecast, timeline->unit);
    if (action->kind == ACTION_BOARD && fate->ship != action->other)
        return g_strdup_printf(_("It cannot board the ship %s."), id_text(action->other).text);
    if (action->kind != ACTION_GIVE)
        return NULL;
    const UnitForecast *taker = forecast_find_unit(forecast, action->other);
    int64_t arrives = taker ? goods_gained(forecast, taker, fate->unit, action->lot.item) : 0;
    const Unit *giver = world_find_unit(forecast->before, fate->unit);
    int64_t held = rehearsal->week == 0 ? member_holds(rehearsal->transport, rehearsal->world,
                                                       timeline, action->lot.item)
                                        : unit_holds(forecast->before, giver, action->lot.item);
    int given = (int)MIN(arrives, held);
    if (given >= action->lot.count)
        return NULL;
    return g_strdup_printf(_("It can hand over only %d of %d %s."), given, action->lot.count,
                           action->lot.item);
}

char *rehearsal_explain_stop(const Forecast *forecast, const UnitForecast *fate,
                             const TimelineWeek *week)
{
    if (week->load.aboard.cargo > week->load.limit.cargo) {
        return weights_describe(_("The load is %s of %s."), week->load.aboard.cargo,
                                week->load.limit.cargo);
    }
    if (fate->traveller && fate->week.refusal)
        return refusal_describe(fate->week.refusal, forecast->start, fate->traveller,
                                fate->week.refused);
    return g_strdup(_("The traveller does not get that far in one week."));
}

/* A unit's limit takes a search, so it is kept for as long as its weight stays. */
Load rehearsal_load(const Forecast *forecast, const Timeline *timeline, int week)
{
    const UnitForecast *fate = forecast_find_unit(forecast, timeline->unit);
    const World *start = forecast->start;
    const Unit *unit = world_find_unit(start, timeline->unit);
    if (timeline->role == ROLE_SHIP)
        return ship_load(start, unit, world_find_ship(start, timeline->ship));
    if (timeline->role == ROLE_DEPOT)
        return (Load){0};
    const Load *before = week > 0 ? &timeline_week(timeline, week - 1)->load : NULL;
    return before && before->aboard.cargo == fate->weight ? *before : unit_load(start, unit);
}

static bool record_week(const Rehearsal *rehearsal, const Forecast *forecast, Timeline *timeline,
                        GError **error)
{
    const UnitForecast *fate = forecast_find_unit(forecast, timeline->unit);
    if (!fate || fate->people == 0 || (timeline->role == ROLE_SHIP && fate->ship != timeline->ship))
        return fail(rehearsal, timeline, g_strdup(_("It is no longer there.")), error);
    TimelineWeek *week = &g_array_index(timeline->weeks, TimelineWeek, rehearsal->week);
    week->end = fate->end;
    week->ship = fate->ship;
    week->load = rehearsal_load(forecast, timeline, rehearsal->week);
    if (timeline->role == ROLE_SHIP)
        week->load.aboard.cargo += dealings_wages(rehearsal->dealings, timeline);
    if (fate->passage == PASSAGE_ABOARD)
        week->activity = ACTIVITY_ABOARD;

    for (guint i = 0; i < timeline->actions->len; i++) {
        const Action *action = timeline_action(timeline, i);
        char *fault = action->week == rehearsal->week
                          ? check_action(rehearsal, forecast, timeline, action)
                          : NULL;
        if (fault && action->lot.item)
            fault = with_blame(rehearsal, timeline, action->lot.item, fault);
        if (fault)
            return fail(rehearsal, timeline, fault, error);
    }
    bool is_too_heavy = timeline->role == ROLE_SHIP && fate->move &&
                        week->load.aboard.cargo > week->load.limit.cargo &&
                        dealings_wages(rehearsal->dealings, timeline) > 0;
    if (!week->leg || (coord_equal(week->leg->end, week->end) && !is_too_heavy))
        return true;
    char *fault = rehearsal_explain_stop(forecast, fate, week);
    return fail(rehearsal, timeline, with_blame(rehearsal, timeline, NULL, fault), error);
}

/* The world a week later. */
static World *play_week(const Rehearsal *rehearsal, World *world, GError **error)
{
    const Transport *transport = rehearsal->transport;
    g_autoptr(TurnOrders) orders = turn_orders_new(NULL);
    dealings_add_orders(rehearsal->dealings, world, rehearsal->week, orders);
    for (guint i = 0; i < transport->timelines->len; i++)
        plan_week(rehearsal, transport_timeline(transport, i), orders);
    g_autoptr(Forecast) forecast = forecast_new(world, orders);
    dealings_record(rehearsal->dealings, forecast, rehearsal->week);
    for (guint i = 0; i < transport->timelines->len; i++)
        if (!record_week(rehearsal, forecast, transport_timeline(transport, i), error))
            return NULL;
    return forecast_next_world(forecast);
}

static int64_t handed_over(const Transport *transport, const char *item)
{
    int64_t count = 0;
    for (guint i = 0; i < transport->timelines->len; i++) {
        const Timeline *timeline = transport_timeline(transport, i);
        for (guint k = 0; k < timeline->actions->len; k++) {
            const Action *action = timeline_action(timeline, k);
            if (action->kind == ACTION_GIVE && action->other == transport->request->receiver &&
                action->lot.item == item)
                count += action->lot.count;
        }
    }
    return count;
}

static bool check_arrival(const Rehearsal *rehearsal, GError **error)
{
    const Transport *transport = rehearsal->transport;
    for (guint i = 0; i < transport->timelines->len; i++) {
        const Timeline *timeline = transport_timeline(transport, i);
        RegionId end =
            world_find_region(rehearsal->world, timeline_place(timeline, transport->weeks));
        if (timeline->role == ROLE_PASSENGER &&
            end != world_find_region(rehearsal->world, transport->request->to))
            return fail(rehearsal, timeline, g_strdup(_("It does not get to the target.")), error);
    }
    g_autoptr(GArray) goods = transport_request_all_goods(transport->request);
    for (guint i = 0; i < goods->len; i++) {
        Lot lot = g_array_index(goods, Lot, i);
        int count = (int)handed_over(transport, lot.item);
        if (count == lot.count)
            continue;
        return fail_no_route(error, _("%d %s are still to be delivered, but the plan brings %d."),
                             lot.count, lot.item, count);
    }
    return true;
}

bool transport_rehearse(Transport *transport, World *world, GError **error)
{
    for (guint i = 0; i < transport->timelines->len; i++)
        g_array_set_size(transport_timeline(transport, i)->weeks, 0);
    g_autoptr(Dealings) dealings = dealings_new(transport);
    Rehearsal rehearsal = {transport, world, dealings, 0};
    g_autoptr(World) now = rehearsal_cast(transport, world);
    for (; rehearsal.week < transport->weeks; rehearsal.week++) {
        g_autoptr(World) before = now;
        now = play_week(&rehearsal, before, error);
        if (!now)
            return false;
    }
    rehearsal.week = MAX(transport->weeks - 1, 0);
    return check_arrival(&rehearsal, error);
}
