#include "engine/plans/transport-plan.h"

#include "engine/transport/march.h"
#include "engine/transport/members.h"
#include "engine/transport/shuttle.h"

/* The giver stands in where nobody has to travel. */
static const Timeline *lead_of(const Transport *transport)
{
    g_autoptr(GArray) units = transport_travellers(transport);
    return units->len > 0 ? transport_find_timeline(transport, g_array_index(units, Id, 0))
                          : transport_timeline(transport, 0);
}

Route *transport_outline(const Transport *transport)
{
    const Timeline *lead = lead_of(transport);
    Route *outline = route_new();
    outline->unit = lead->unit;
    outline->start = lead->start;
    outline->start_shore = DIRECTION_NONE;
    outline->first_turn = transport->first_turn;
    for (int number = 0; number < transport->weeks; number++) {
        const TimelineWeek *week = timeline_week(lead, number);
        const Timeline *ship =
            week->activity == ACTIVITY_ABOARD ? transport_find_ship(transport, week->ship) : NULL;
        const TimelineWeek *move = ship ? timeline_week(ship, number) : week;
        Leg leg = move->leg ? *move->leg : (Leg){.end = week->end, .shore = DIRECTION_NONE};
        leg.in_target = false;
        route_append_leg(outline, move->route, leg);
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

Plan *plan_of_transport(const World *world, Transport *transport, const Plan *model)
{
    Id lead = lead_of(transport)->unit;
    Plan *plan = transport->shuttle
                     ? plan_new(world, transport->shuttle->loop, shuttle_route(transport))
                     : plan_assemble(NULL, transport_outline_request(transport->request, lead),
                                     transport_outline(transport));
    plan->transport = transport_ref(transport);
    plan->transport_key = model ? model->transport_key : plan_key_of_transport(transport);
    return plan;
}

bool plan_march_needs_ship(const Plan *plan, const World *world)
{
    guint week = march_first_week(plan->route);
    bool is_due = world->turn - plan->route->first_turn >= (int32_t)week;
    RegionId landing = world_find_region(world, route_place(plan->route, week));
    const GArray *marchers = plan->request->marchers;
    for (guint i = 0; plan->ship != ID_NONE && i < marchers->len; i++) {
        const Unit *unit = member_find(plan->transport, world, g_array_index(marchers, Id, i));
        if (unit && unit->ship != ID_NONE && !(is_due && unit->region == landing))
            return true;
    }
    return false;
}

GHashTable *plans_by_traveller(const GPtrArray *plans)
{
    GHashTable *table = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < plans->len; i++) {
        g_autoptr(GArray) units = plan_travellers(plans->pdata[i]);
        for (guint k = 0; k < units->len; k++)
            g_hash_table_insert(table, GINT_TO_POINTER(g_array_index(units, Id, k)),
                                plans->pdata[i]);
    }
    return table;
}

static Plan *plan_without(const Plan *plan, const GArray *withdrawn)
{
    const Transport *whole = plan->transport;
    Transport *transport = transport_new(whole->request, whole->first_turn);
    g_array_append_vals(transport->request->withdrawn, withdrawn->data, withdrawn->len);
    transport->made_turn = whole->made_turn;
    transport->weeks = whole->weeks;
    transport->least_weeks = whole->least_weeks;
    g_ptr_array_unref(transport->timelines);
    transport->timelines = g_ptr_array_ref(whole->timelines);
    Plan *rest = plan_copy(plan);
    transport_unref(rest->transport);
    rest->transport = transport;
    return rest;
}

Plan *transport_yield(Plan *plan, GHashTable *successors, const World *world)
{
    const Transport *transport = plan->transport;
    g_autoptr(GArray) withdrawn = g_array_new(FALSE, FALSE, sizeof(Id));
    bool keeps_passengers = false, keeps_carriers = false, is_repeated = false;
    for (guint i = 0; i < transport->timelines->len; i++) {
        const Timeline *timeline = transport_timeline(transport, i);
        const Unit *unit = member_find(transport, world, timeline->unit);
        if (!unit || timeline->role == ROLE_DEPOT)
            continue;
        const Plan *next = g_hash_table_lookup(successors, GINT_TO_POINTER(unit->id));
        if (next && plan_key(next) != plan_key(plan)) {
            g_array_append_val(withdrawn, unit->id);
            is_repeated |= next->transport &&
                           transport_request_repeats(next->transport->request, transport->request);
        } else {
            keeps_passengers |= transport_is_passenger(transport, timeline);
            keeps_carriers |= role_carries(timeline->role);
        }
    }
    if (withdrawn->len == 0)
        return plan_ref(plan);
    /* A march goes with its ship until the landing. Any other transport that has only lost its
     * carrier gets another in a repair. */
    bool is_obsolete =
        transport_carries_people(transport->request)
            ? !keeps_passengers || (!keeps_carriers && plan_march_needs_ship(plan, world))
            : transport->shuttle || is_repeated || (!keeps_carriers && plan->arrived_turn != 0);
    Plan *rest = is_obsolete ? NULL : plan_without(plan, withdrawn);
    if (rest && !keeps_carriers)
        rest->ship = ID_NONE;
    return rest;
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

void plan_commit(const Plan *plan, int32_t turn, Commitments *commitments)
{
    g_autoptr(GArray) pledges = g_array_new(FALSE, FALSE, sizeof(Pledge));
    plan_list_pledges(plan, turn, pledges);
    for (guint i = 0; i < pledges->len; i++)
        commitments_add_pledge(commitments, g_array_index(pledges, Pledge, i));
    g_autoptr(GArray) travellers = plan_travellers(plan);
    for (guint i = 0; plan->arrived_turn == 0 && i < travellers->len; i++)
        g_hash_table_add(commitments->leavers, GINT_TO_POINTER(g_array_index(travellers, Id, i)));
}

Plan *plan_provision_march(Planner *planner, const Plan *plan, Commitments *commitments)
{
    Plan *provisioned = plan_copy(plan);
    plan_divide_march(provisioned);
    TransportRequest *cargo = provisioned->transport->request;
    g_autoptr(GArray) travellers = plan_travellers(plan);
    g_clear_pointer(&cargo->commitments, commitments_unref);
    cargo->commitments = commitments_beside(commitments, plan_key(plan), travellers);
    g_autoptr(PlanStatus) status = plan_assess(planner, provisioned);
    if (status->transport) {
        transport_unref(provisioned->transport);
        provisioned->transport = transport_ref(status->transport);
    }
    plan_commit(provisioned, plan->route->first_turn, commitments);
    return provisioned;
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
        for (guint k = 0; status->members && k < status->members->len; k++)
            g_hash_table_add(busy, GINT_TO_POINTER(g_array_index(status->members, Id, k)));
        if (!status->members)
            g_hash_table_add(busy, GINT_TO_POINTER(status->unit));
    }
    return busy;
}
