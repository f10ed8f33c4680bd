#include "data/orders/transport-orders.h"

#include "data/orders/movement.h"
#include "engine/world/unit.h"

/* Words that orders spell in the faction's language. */
typedef struct {
    const char *make_temp, *end, *name_unit, *enter_ship, *leave, *reserve_all, *give, *people;
    const char *reserve, *all, *each;
} Phrases;

static const Phrases *phrases_in(const char *locale)
{
    static const Phrases german = {
        "MACHE", "ENDE",     "BENENNE EINHEIT", "BETRETE SCHIFF", "VERLASSE", "RESERVIERE ALLES",
        "GIB",   "PERSONEN", "RESERVIERE",      "ALLES",          "JE"};
    static const Phrases english = {"MAKE",    "END",         "NAME UNIT", "ENTER SHIP",
                                    "LEAVE",   "RESERVE ALL", "GIVE",      "MEN",
                                    "RESERVE", "ALL",         "EACH"};
    return g_str_equal(locale, "en") ? &english : &german;
}

/* One word for the server, which reads a tilde as a space. */
static char *item_spelling(const World *world, const char *name)
{
    const Item *item = rules_item(world->rules, name);
    if (item && phrases_in(world->locale) == phrases_in("en") &&
        g_str_equal(item->names.name, name))
        name = item->english ? item->english : item->names.key;
    return g_strdelimit(g_strdup(name), " \"\\;\r\n", '~');
}

static char *order_of_action(const World *world, const Action *action)
{
    const Phrases *say = phrases_in(world->locale);
    g_autofree char *item = action->lot.item ? item_spelling(world, action->lot.item) : NULL;
    IdText other = id_text(action->other);
    switch (action->kind) {
    case ACTION_SPLIT:
        return g_strdup_printf("%s %s %d %s", say->give, other.text, action->lot.count,
                               say->people);
    case ACTION_LEAVE:
        return g_strdup(say->leave);
    case ACTION_BOARD:
        return g_strdup_printf("%s %s", say->enter_ship, other.text);
    case ACTION_RESERVE:
        return g_strdup_printf("@%s %s", say->reserve_all, item);
    case ACTION_GIVE:
    case ACTION_FEED:
        break;
    }
    return g_strdup_printf("%s %s %d %s", say->give, other.text, action->lot.count, item);
}

char *standing_order_text(const World *world, const StandingOrder *order)
{
    const Phrases *say = phrases_in(world->locale);
    g_autofree char *verb = order->taker != ID_NONE
                                ? g_strdup_printf("@%s %s", say->give, id_text(order->taker).text)
                                : g_strconcat("@", say->reserve, NULL);
    g_autofree char *amount = order->quantity == QUANTITY_ALL ? g_strdup(say->all)
                              : order->quantity == QUANTITY_EACH
                                  ? g_strdup_printf("%s %d", say->each, order->lot.count)
                                  : g_strdup_printf("%d", order->lot.count);
    g_autofree char *item = order->lot.item ? item_spelling(world, order->lot.item) : NULL;
    return g_strjoin(" ", verb, amount, item, NULL);
}

static void add_short_orders(GPtrArray *orders, const World *world, const Timeline *timeline)
{
    for (guint i = 0; i < timeline->actions->len && timeline_action(timeline, i)->week == 0; i++)
        g_ptr_array_add(orders, order_of_action(world, timeline_action(timeline, i)));
}

/* Nothing in a name may end the quotes or the line. */
static char *quoted(const char *name)
{
    g_autofree char *plain = g_strdelimit(g_strdup(name), "\"\\;\r\n", ' ');
    return g_strdup_printf("\"%s\"", plain);
}

static void add_new_unit(GPtrArray *lines, const World *world, const Unit *whole,
                         const Timeline *part, ExportStyle style)
{
    const Phrases *say = phrases_in(world->locale);
    const Route *route = timeline_week(part, 0)->route;
    g_autofree char *name = whole->name ? quoted(whole->name) : NULL;
    g_ptr_array_add(lines, g_strjoin(" ", say->make_temp, id_text(part->unit).text, NULL));
    if (name)
        g_ptr_array_add(lines, g_strjoin(" ", say->name_unit, name, NULL));
    add_short_orders(lines, world, part);
    char *movement = route ? planned_movement(route, style, world->locale) : NULL;
    g_ptr_array_add(lines,
                    movement ? movement : g_strdup(keyword_spelling(KEYWORD_WORK, world->locale)));
    g_ptr_array_add(lines, g_strdup(say->end));
}

static PlannedOrders *orders_of_member(const World *world, const PlanStatus *status,
                                       const Timeline *timeline, ExportStyle style,
                                       LaterWeeks later_weeks)
{
    const Route *route = timeline_week(timeline, 0)->route;
    Part part = timeline->role == ROLE_DEPOT ? PART_DONE : route ? PART_LEAD : PART_STAY;
    PlannedOrders *planned =
        planned_orders_new(world_find_unit(world, timeline->unit), part, status);
    add_short_orders(planned->short_orders, world, timeline);
    if (route)
        planned_orders_move(planned, route, style, later_weeks, world->locale);
    for (guint i = 0; i < timeline->actions->len; i++) {
        const Action *action = timeline_action(timeline, i);
        if (action->kind == ACTION_SPLIT)
            add_new_unit(planned->new_units, world, planned->unit,
                         transport_find_timeline(status->transport, action->other), style);
    }
    return planned;
}

static PlannedOrders *part_of(GPtrArray *parts, const Unit *unit, Part part,
                              const PlanStatus *status)
{
    for (guint i = 0; i < parts->len; i++)
        if (((PlannedOrders *)parts->pdata[i])->unit == unit)
            return parts->pdata[i];
    g_ptr_array_add(parts, planned_orders_new(unit, part, status));
    return parts->pdata[parts->len - 1];
}

/* What is reserved cannot be given, so no standing order can keep the cargo from the pool. An
 * export can, for its one week. */
static void shield_cargo(PlannedOrders *planned, const World *world, const Transport *transport)
{
    if (transport->shuttle->is_adopted ||
        !shuttle_lies_in_pool(transport, world, planned->status->at))
        return;
    const GArray *directions[] = {transport->shuttle->delivers, transport->shuttle->brings_back};
    for (size_t k = 0; k < G_N_ELEMENTS(directions); k++) {
        for (guint i = 0; i < directions[k]->len; i++) {
            const char *name = g_array_index(directions[k], Lot, i).item;
            g_autofree char *item = item_spelling(world, name);
            if (unit_holds(world, planned->unit, name) > 0)
                g_ptr_array_add(planned->short_orders,
                                g_strjoin(" ", phrases_in(world->locale)->reserve_all, item, NULL));
        }
    }
}

static void add_shuttle_parts(GPtrArray *parts, const World *world, const PlanStatus *status,
                              ExportStyle style, LaterWeeks later_weeks)
{
    const Transport *transport = status->transport ? status->transport : status->plan->transport;
    const Shuttle *shuttle = transport->shuttle;
    bool asks = status->transport && !shuttle->is_adopted;
    PlannedOrders *lead =
        status->members->len > 0
            ? part_of(parts, world_find_unit(world, status->unit), PART_LEAD, status)
            : NULL;
    if (lead && status->transport)
        planned_orders_follow(lead, style, later_weeks, world->locale);
    /* A carrier is fed for as long as it runs, and one that is lost may be replaced. */
    for (guint i = 0; (lead || status->request) && i < shuttle->orders->len; i++) {
        const StandingOrder *order = shuttle_order(shuttle, i);
        const Unit *unit = world_find_unit(world, order->unit);
        if (!unit || !world_is_ours(world, unit))
            continue;
        PlannedOrders *planned = part_of(parts, unit, asks ? PART_DONE : PART_NONE, status);
        g_ptr_array_add(asks ? planned->short_orders : planned->tolerated,
                        standing_order_text(world, order));
    }
    if (lead && status->transport)
        shield_cargo(lead, world, transport);
}

GPtrArray *transport_orders_of(const World *world, const PlanStatus *status, ExportStyle style,
                               LaterWeeks later_weeks)
{
    GPtrArray *parts = g_ptr_array_new_with_free_func((GDestroyNotify)planned_orders_free);
    if (status->plan->transport->shuttle) {
        add_shuttle_parts(parts, world, status, style, later_weeks);
        return parts;
    }
    const Transport *transport = status->transport;
    for (guint i = 0; !transport && i < status->members->len; i++) {
        const Unit *unit = world_find_unit(world, g_array_index(status->members, Id, i));
        if (unit && world_is_ours(world, unit))
            g_ptr_array_add(
                parts, planned_orders_new(unit, status->request ? PART_STAY : PART_DONE, status));
    }
    for (guint i = 0; transport && i < transport->timelines->len; i++) {
        const Timeline *timeline = transport_timeline(transport, i);
        bool gives_now = timeline->actions->len > 0 && timeline_action(timeline, 0)->week == 0;
        if (world_find_unit(world, timeline->unit) && (timeline->role != ROLE_DEPOT || gives_now))
            g_ptr_array_add(parts, orders_of_member(world, status, timeline, style, later_weeks));
    }
    /* After a march's landing, the captain may still have what is left of its ROUTE. */
    const Ship *ship = world_find_ship(world, status->plan->route->ship);
    const Unit *captain = ship ? world_find_unit(world, ship->captain) : NULL;
    if (captain && world_is_ours(world, captain))
        part_of(parts, captain, PART_DONE, status);
    return parts;
}

int32_t transport_next_export(const Transport *transport, ExportStyle style, const char *locale)
{
    int weeks = style == EXPORT_WEEKLY ? 1 : transport->weeks;
    if (transport->shuttle) {
        RouteReach reach;
        g_free(movement_route_order(shuttle_route(transport), 0, locale, &reach));
        return transport->first_turn + (reach.complete ? weeks : CLAMP((int)reach.weeks, 1, weeks));
    }
    for (guint i = 0; i < transport->timelines->len; i++) {
        const Timeline *timeline = transport_timeline(transport, i);
        for (guint k = 0; k < timeline->actions->len; k++)
            if (timeline_action(timeline, k)->week > 0)
                weeks = MIN(weeks, timeline_action(timeline, k)->week);
        for (guint k = 0; k < timeline->routes->len; k++) {
            const Route *route = timeline->routes->pdata[k];
            RouteReach reach = {.weeks = (guint)(route->first_turn - transport->first_turn)};
            if (reach.weeks == 0)
                g_free(movement_route_order(route, 0, locale, &reach));
            if (!reach.complete)
                weeks = MIN(weeks, MAX((int)reach.weeks, 1));
        }
    }
    return transport->first_turn + weeks;
}
