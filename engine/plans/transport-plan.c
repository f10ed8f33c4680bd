#include "engine/plans/transport-plan.h"

#include "engine/transport/members.h"
#include "engine/transport/shuttle.h"

/* The giver stands in where nobody has to travel. */
static const Timeline *lead_of(const Transport *transport)
{
    g_autoptr(GArray) units = transport_travellers(transport);
    return units->len > 0 ? transport_find_timeline(transport, g_array_index(units, Id, 0))
                          : transport_timeline(transport, 0);
}

static void add_outline_week(Route *outline, const TimelineWeek *week, Coord end)
{
    Leg leg = {.end = end, .shore = DIRECTION_NONE};
    if (week->leg) {
        leg = *week->leg;
        leg.in_target = false;
        for (guint i = 0; i < leg.n_steps; i++) {
            const RouteStep *step = route_step(week->route, leg.first_step + i);
            g_array_append_vals(outline->steps, step, 1);
            course_append(outline->course, (guint8)step->direction, 1);
        }
        outline->storm_chance += (1 - outline->storm_chance) * leg.storm_chance;
    }
    leg.first_step = outline->steps->len - leg.n_steps;
    g_array_append_val(outline->legs, leg);
    course_append(outline->course, COURSE_WEEK_END, 1);
}

Route *transport_outline(const Transport *transport)
{
    const Timeline *lead = lead_of(transport);
    Route *outline = route_new();
    outline->unit = lead->unit;
    outline->start = lead->start;
    outline->start_shore = DIRECTION_NONE;
    outline->first_turn = transport->first_turn;
    outline->cost = transport->weeks * COST_WEEK;
    for (int number = 0; number < transport->weeks; number++) {
        const TimelineWeek *week = timeline_week(lead, number);
        const Timeline *ship =
            week->activity == ACTIVITY_ABOARD ? transport_find_ship(transport, week->ship) : NULL;
        add_outline_week(outline, ship ? timeline_week(ship, number) : week, week->end);
    }
    return outline;
}

Request *transport_outline_request(const TransportRequest *cargo, Id unit)
{
    Request *request = request_copy(cargo->conditions);
    request->unit = unit;
    request->to = cargo->to;
    return request;
}

/* The same transport gets the same key, whichever program saves it. */
static int transport_key_of(const World *world, const Transport *transport)
{
    guint32 hash = (guint32)world->turn;
    for (guint i = 0; i < transport->timelines->len; i++)
        hash = hash * 1000003U + (guint32)transport_timeline(transport, i)->unit;
    const GArray *goods = transport->request->goods;
    for (guint i = 0; i < goods->len; i++)
        hash = hash * 1000003U + g_str_hash(g_array_index(goods, Lot, i).item);
    return TRANSPORT_KEY_FIRST + (int)(hash % TRANSPORT_KEY_FIRST);
}

Plan *plan_of_transport(const World *world, Transport *transport, const Plan *model)
{
    Id lead = lead_of(transport)->unit;
    Plan *plan = transport->shuttle
                     ? plan_new(world, transport->shuttle->loop, shuttle_route(transport))
                     : plan_assemble(NULL, transport_outline_request(transport->request, lead),
                                     transport_outline(transport));
    plan->transport = transport_ref(transport);
    plan->transport_key = model ? model->transport_key : transport_key_of(world, transport);
    return plan;
}

bool transport_yield(Plan *plan, const Plan *successor, const World *world, bool *is_obsolete)
{
    const Transport *transport = plan->transport;
    TransportRequest *request = transport->request;
    if (plan_key(successor) == plan_key(plan))
        return false;
    g_autoptr(GArray) taken = plan_travellers(successor);
    guint n_withdrawn = request->withdrawn->len;
    bool keeps_passengers = false;
    bool keeps_carriers = false;
    for (guint i = 0; i < transport->timelines->len; i++) {
        const Timeline *timeline = transport_timeline(transport, i);
        const Unit *unit = member_find(transport, world, timeline->unit);
        if (!unit || timeline->role == ROLE_DEPOT)
            continue;
        if (ids_contain(taken, unit->id))
            g_array_append_val(request->withdrawn, unit->id);
        else
            *(timeline->role == ROLE_PASSENGER ? &keeps_passengers : &keeps_carriers) = true;
    }
    /* Goods that have only lost their carrier get another in a repair. */
    const TransportRequest *next = successor->transport ? successor->transport->request : NULL;
    bool is_repeated = next && transport_request_repeats(next, request);
    *is_obsolete =
        transport_carries_people(request)
            ? !keeps_passengers
            : transport->shuttle || is_repeated || (!keeps_carriers && plan->arrived_turn != 0);
    return request->withdrawn->len > n_withdrawn;
}

static void list_lap(const Plan *plan, Id giver, const GArray *lots, GArray *pledges)
{
    for (guint i = 0; i < lots->len; i++) {
        Lot lot = g_array_index(lots, Lot, i);
        Pledge pledge = {plan_key(plan), giver, plan->request->unit, lot.item, lot.count};
        g_array_append_val(pledges, pledge);
    }
}

void plan_list_pledges(const Plan *plan, int32_t turn, GArray *pledges)
{
    const Transport *transport = plan->transport;
    if (transport && transport->shuttle) {
        list_lap(plan, transport->request->giver, transport->shuttle->delivers, pledges);
        list_lap(plan, transport->request->receiver, transport->shuttle->brings_back, pledges);
        return;
    }
    for (guint i = 0; transport && i < transport->timelines->len; i++) {
        const Timeline *timeline = transport_timeline(transport, i);
        for (guint k = 0; timeline->role == ROLE_DEPOT && k < timeline->actions->len; k++) {
            const Action *action = timeline_action(timeline, k);
            Pledge pledge = {plan_key(plan), timeline->unit, action->other, action->lot.item,
                             action->lot.count};
            if (action_gives(action) && transport->first_turn + action->week >= turn)
                g_array_append_val(pledges, pledge);
        }
    }
}

GHashTable *plans_busy_units(const GPtrArray *statuses, GHashTable *routed,
                             const PlanStatus *except)
{
    GHashTable *busy = g_hash_table_new(NULL, NULL);
    g_autoptr(GList) units = routed ? g_hash_table_get_keys(routed) : NULL;
    for (const GList *link = units; link; link = link->next)
        g_hash_table_add(busy, link->data);
    for (guint i = 0; except && i < except->members->len; i++)
        g_hash_table_remove(busy, GINT_TO_POINTER(g_array_index(except->members, Id, i)));
    for (guint i = 0; i < statuses->len; i++) {
        const PlanStatus *status = statuses->pdata[i];
        if (status == except || !status->request)
            continue;
        const GArray *others = status->members ? status->members : status->request->marchers;
        if (!status->members)
            g_hash_table_add(busy, GINT_TO_POINTER(status->unit));
        for (guint k = 0; k < others->len; k++)
            g_hash_table_add(busy, GINT_TO_POINTER(g_array_index(others, Id, k)));
    }
    return busy;
}
