#include "engine/plans/shuttle-plan.h"

#include "engine/plans/rejoin.h"
#include "engine/plans/route-status.h"
#include "engine/plans/transport-plan.h"
#include "engine/transport/commitments.h"
#include "engine/transport/members.h"
#include "engine/transport/planning.h"
#include "engine/transport/shuttle-outfit.h"
#include "engine/transport/shuttle-planning.h"
#include "engine/transport/shuttle-rehearsal.h"
#include "engine/transport/wording.h"
#include "engine/travel/food.h"

#include <glib/gi18n.h>

/* Adopting */

static bool is_depot(const World *world, const Unit *carrier, Id id)
{
    const Unit *unit = world_find_unit(world, id);
    return unit && !shuttle_takes_along(carrier, unit);
}

static const StandingOrder *order_at(const GArray *orders, guint index)
{
    return &g_array_index(orders, StandingOrder, index);
}

/* Whether the gift only returns what is left of the taker's own. */
static bool is_return(const GArray *orders, const StandingOrder *gift)
{
    for (guint i = 0; i < orders->len; i++)
        if (order_at(orders, i)->unit == gift->taker &&
            order_at(orders, i)->lot.item == gift->lot.item)
            return true;
    return false;
}

/* What the depots' gifts of the item come to, or LOT_MAX unless they all name a number. */
static int32_t count_loaded(const World *world, const Unit *carrier, const GArray *orders,
                            const char *item)
{
    int64_t count = 0;
    for (guint i = 0; i < orders->len; i++) {
        const StandingOrder *order = order_at(orders, i);
        if (order->lot.item == item && order->taker != ID_NONE &&
            is_depot(world, carrier, order->unit))
            count += order->quantity == QUANTITY_COUNT ? order->lot.count : LOT_MAX;
    }
    return count > 0 ? (int32_t)MIN(count, LOT_MAX) : LOT_MAX;
}

/* The receiver is the first to get goods, and the giver the first other to load more than food. */
static void name_ends(TransportRequest *request, const World *world, const Unit *carrier,
                      const GArray *orders)
{
    request->giver = request->receiver = ID_NONE;
    for (guint i = 0; i < orders->len; i++) {
        const StandingOrder *order = order_at(orders, i);
        if (!is_depot(world, carrier, order->taker) || is_return(orders, order))
            continue;
        if (request->receiver == ID_NONE)
            request->receiver = order->taker;
        GArray *lots = order->taker == request->receiver ? request->goods : request->return_goods;
        if (order->lot.item && lots_count(lots, order->lot.item) == 0)
            lots_add(lots, order->lot.item, count_loaded(world, carrier, orders, order->lot.item));
    }
    for (guint i = 0; i < orders->len && request->giver == ID_NONE; i++) {
        const StandingOrder *order = order_at(orders, i);
        bool loads = g_strcmp0(order->lot.item, SILVER) != 0 ||
                     lots_count(request->goods, order->lot.item) > 0;
        if (loads && order->unit != request->receiver && is_depot(world, carrier, order->unit))
            request->giver = order->unit;
    }
}

/* `commitments` may be NULL. */
static Transport *adopted_shuttle(World *world, const Request *loop, Route *route,
                                  const GArray *orders, Commitments *commitments, GError **error)
{
    const Unit *carrier = world_find_unit(world, loop->unit);
    g_autoptr(TransportRequest) request = transport_request_new();
    request->is_shuttle = true;
    request->commitments = commitments ? commitments_ref(commitments) : NULL;
    request_free(request->conditions);
    request->conditions = request_copy(loop);
    g_array_append_val(request->carriers, carrier->id);
    name_ends(request, world, carrier, orders);
    g_autoptr(Transport) transport = shuttle_new(request, loop, world->turn);
    transport->shuttle->is_adopted = true;
    g_array_append_vals(transport->shuttle->orders, orders->data, orders->len);
    shuttle_enlist(transport, world, carrier, route);
    return shuttle_rehearse(transport, world, NULL, error) ? g_steal_pointer(&transport) : NULL;
}

Plan *shuttle_adopt(World *world, const Plan *loop, const GArray *orders)
{
    g_autoptr(Transport) transport =
        adopted_shuttle(world, loop->request, loop->route, orders, NULL, NULL);
    return transport && transport->request->receiver != ID_NONE
               ? plan_of_transport(world, transport, NULL)
               : NULL;
}

/* Following */

/* The id that a unit of the shuttle has now, or ID_NONE. */
static Id present_id(const World *world, const PlanStatus *status, Id id)
{
    const Transport *transport = status->plan->transport;
    const Unit *unit = member_find(transport, world, id);
    return id == transport_timeline(transport, 0)->unit ? status->unit : unit ? unit->id : ID_NONE;
}

/* Why a depot no longer serves, or NULL. */
static char *check_depots(const World *world, const Transport *transport)
{
    for (guint i = 1; i < transport->timelines->len; i++) {
        const Timeline *depot = transport_timeline(transport, i);
        const Unit *unit = member_find(transport, world, depot->unit);
        if (unit && unit->region == world_find_region(world, depot->start))
            continue;
        g_autofree char *label = unit_label(world, unit ? unit->id : depot->unit);
        g_autofree char *place = world_describe_place(world, depot->start);
        return g_strdup_printf(_("%s is no longer in %s, where the shuttle calls."), label, place);
    }
    return NULL;
}

static Transport *rest_of(World *world, const PlanStatus *status, GError **error)
{
    const Shuttle *planned = status->plan->transport->shuttle;
    if (planned->is_adopted)
        return adopted_shuttle(world, status->request, status->remaining, planned->orders,
                               status->cargo->commitments, error);
    g_autoptr(Transport) rest = shuttle_new(status->cargo, status->request, world->turn);
    for (guint i = 0; i < planned->orders->len; i++) {
        StandingOrder order = *shuttle_order(planned, i);
        order.unit = present_id(world, status, order.unit);
        order.taker = order.taker != ID_NONE ? present_id(world, status, order.taker) : ID_NONE;
        g_array_append_val(rest->shuttle->orders, order);
    }
    g_array_append_vals(rest->shuttle->delivers, planned->delivers->data, planned->delivers->len);
    g_array_append_vals(rest->shuttle->brings_back, planned->brings_back->data,
                        planned->brings_back->len);
    shuttle_enlist(rest, world, world_find_unit(world, status->unit), status->remaining);
    return shuttle_rehearse(rest, world, NULL, error) ? g_steal_pointer(&rest) : NULL;
}

/* Takes over `cause`. */
static void conclude(PlanStatus *status, PlanState state, char *cause)
{
    status->state = state;
    g_free(status->cause);
    status->cause = cause;
    g_clear_pointer(&status->remaining, route_unref);
    if (state == PLAN_LOST) {
        g_clear_pointer(&status->request, request_free);
        g_clear_pointer(&status->cargo, transport_request_free);
    }
}

/* Returns whether the shuttle can go on as planned. */
static bool check_ends(PlanStatus *status, const World *world)
{
    const Transport *transport = status->plan->transport;
    TransportRequest *cargo = status->cargo;
    cargo->giver = present_id(world, status, cargo->giver);
    cargo->receiver = present_id(world, status, cargo->receiver);
    char *fault = check_depots(world, transport);
    if (fault)
        conclude(status,
                 cargo->giver == ID_NONE || cargo->receiver == ID_NONE ? PLAN_LOST : PLAN_BLOCKED,
                 fault);
    return !fault;
}

void shuttle_assess(Planner *planner, PlanStatus *status)
{
    World *world = planner_world(planner);
    const Plan *plan = status->plan;
    bool is_adopted = plan->transport->shuttle->is_adopted;
    const Unit *carrier = member_find(plan->transport, world, plan->request->unit);
    Request *loop = request_copy(plan->request);
    loop->unit = carrier ? carrier->id : loop->unit;
    route_assess_as(planner, status, loop, plan->ship);
    status->as_if = false; /* its adjustments only stand for unloading */
    status->members = g_array_new(FALSE, FALSE, sizeof(Id));
    if (status->state != PLAN_LOST)
        g_array_append_val(status->members, status->unit);
    else if (is_adopted || plan_renumbered_ship(plan, world) != ID_NONE)
        return;
    else
        status->state = PLAN_BLOCKED;

    if (!status->request)
        status->request = request_copy(plan->request);
    status->cargo = transport_request_copy(plan->transport->request);
    if ((!is_adopted && !check_ends(status, world)) || status->state != PLAN_ON_COURSE)
        return;
    g_autoptr(GError) error = NULL;
    status->transport = rest_of(world, status, &error);
    if (status->transport)
        status->transport->made_turn = plan->transport->made_turn;
    else
        conclude(status, PLAN_BLOCKED, g_strdup(error->message));
}

/* Repairing */

/* `carrier` is NULL if the shuttle is adopted. */
static Transport *resume(Planner *planner, const PlanStatus *status, const TransportRequest *cargo,
                         const Carrier *carrier, GHashTable *busy, GError **error)
{
    World *world = planner_world(planner);
    const Shuttle *former = status->plan->transport->shuttle;
    g_autoptr(Transport) transport = shuttle_new(cargo, cargo->conditions, world->turn);
    Request *loop = transport->shuttle->loop;
    if (carrier)
        loop->adjustments = carrier_unloading(world, cargo, carrier->unit);
    g_autoptr(Route) fresh = shuttle_find_route(planner, transport, error);
    g_autoptr(Route) route = fresh ? rejoin_route(planner, status, loop, fresh) : NULL;
    if (route && !carrier)
        return adopted_shuttle(world, loop, route, former->orders, cargo->commitments, error);
    return route && shuttle_outfit(transport, world, carrier, route, former, busy, error) &&
                   shuttle_rehearse(transport, world, NULL, error)
               ? g_steal_pointer(&transport)
               : NULL;
}

static Transport *plan_again(Planner *planner, const PlanStatus *status,
                             const TransportRequest *cargo, GHashTable *busy, GError **error)
{
    const World *world = planner_world(planner);
    if (status->plan->transport->shuttle->is_adopted)
        return resume(planner, status, cargo, NULL, busy, error);
    g_autofree char *moved = check_depots(world, status->plan->transport);
    g_autoptr(GArray) carriers =
        !moved && status->members->len > 0 ? carriers_find(world, cargo, busy) : NULL;
    return carriers && carriers->len > 0
               ? resume(planner, status, cargo, &g_array_index(carriers, Carrier, 0), busy, error)
               : transport_plan(planner, cargo, busy, error);
}

Plan *shuttle_replan(Planner *planner, const PlanStatus *status, const Request *conditions,
                     GHashTable *busy, GError **error)
{
    g_autoptr(TransportRequest) cargo = transport_request_copy(status->cargo);
    request_free(cargo->conditions);
    cargo->conditions = request_copy(conditions);
    g_array_set_size(cargo->carriers, 0);
    g_array_append_vals(cargo->carriers, status->members->data, status->members->len);
    g_autoptr(Transport) transport = plan_again(planner, status, cargo, busy, error);
    return transport ? plan_of_transport(planner_world(planner), transport, status->plan) : NULL;
}
