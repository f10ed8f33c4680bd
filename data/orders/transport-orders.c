#include "data/orders/transport-orders.h"

#include "data/orders/movement.h"

/* Words that orders spell in the faction's language. */
typedef struct {
    const char *make_temp, *end, *name_unit, *enter_ship, *leave, *reserve_all, *give, *people;
} Phrases;

static const Phrases *phrases_in(const char *locale)
{
    static const Phrases german = {
        "MACHE", "ENDE",    "BENENNE EINHEIT", "BETRETE SCHIFF", "VERLASSE", "RESERVIERE ALLES",
        "GIB",   "PERSONEN"};
    static const Phrases english = {"MAKE",  "END",         "NAME UNIT", "ENTER SHIP",
                                    "LEAVE", "RESERVE ALL", "GIVE",      "MEN"};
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

GPtrArray *transport_orders_of(const World *world, const PlanStatus *status, ExportStyle style,
                               LaterWeeks later_weeks)
{
    GPtrArray *parts = g_ptr_array_new_with_free_func((GDestroyNotify)planned_orders_free);
    const Transport *transport = status->transport;
    for (guint i = 0; !transport && i < status->members->len; i++) {
        const Unit *unit = world_find_unit(world, g_array_index(status->members, Id, i));
        g_ptr_array_add(parts,
                        planned_orders_new(unit, status->request ? PART_STAY : PART_DONE, status));
    }
    for (guint i = 0; transport && i < transport->timelines->len; i++) {
        const Timeline *timeline = transport_timeline(transport, i);
        bool gives_now = timeline->actions->len > 0 && timeline_action(timeline, 0)->week == 0;
        if (!id_is_temp(timeline->unit) && (timeline->role != ROLE_DEPOT || gives_now))
            g_ptr_array_add(parts, orders_of_member(world, status, timeline, style, later_weeks));
    }
    return parts;
}

int32_t transport_next_export(const Transport *transport, ExportStyle style, const char *locale)
{
    int weeks = style == EXPORT_WEEKLY ? 1 : transport->weeks;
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
