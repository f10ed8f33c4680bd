#include "engine/transport/planning.h"

#include "engine/transport/carrier.h"
#include "engine/transport/goods.h"
#include "engine/transport/notes.h"
#include "engine/transport/people.h"
#include "engine/transport/provisions.h"
#include "engine/transport/rehearsal.h"
#include "engine/transport/shuttle-planning.h"
#include "engine/transport/wording.h"

#include <glib/gi18n.h>

static bool check_stays(const World *world, Id unit, GHashTable *busy, GError **error)
{
    if (!busy || !g_hash_table_contains(busy, GINT_TO_POINTER(unit)))
        return true;
    g_autofree char *label = unit_label(world, unit);
    g_set_error(error, PLANNER_ERROR, PLANNER_ERROR_NO_ROUTE,
                _("%s has a plan or a ROUTE, but would have to stay for the goods."), label);
    return false;
}

static bool check_pins(const World *world, const TransportRequest *request, const GArray *carriers,
                       GError **error)
{
    for (guint i = 0; i < request->ship_pins->len; i++) {
        Id captain = g_array_index(request->ship_pins, ShipPin, i).carrier;
        bool serves = false;
        for (guint k = 0; k < carriers->len; k++)
            serves |= g_array_index(carriers, Carrier, k).unit->id == captain;
        if (serves)
            continue;
        g_autofree char *label = unit_label(world, captain);
        g_set_error(error, PLANNER_ERROR, PLANNER_ERROR_NO_ROUTE,
                    _("%s is pinned, but cannot carry."), label);
        return false;
    }
    return true;
}

static Transport *draft(Planner *planner, const TransportRequest *request, GHashTable *busy,
                        GError **error)
{
    const World *world = planner_world(planner);
    g_autoptr(GArray) carriers = carriers_find(world, request, busy);
    g_autoptr(GError) cause = NULL;
    Transport *transport = NULL;
    if (request->is_shuttle && !transport_carries_people(request))
        transport = shuttle_plan(planner, request, carriers, busy, &cause);
    else if (!transport_carries_people(request))
        transport = goods_plan(planner, request, carriers, &cause);
    else if (check_pins(world, request, carriers, &cause))
        transport = people_plan(planner, request, carriers, &cause);
    if (!transport) {
        g_autofree char *more = carriers_explain(world, request, busy);
        g_set_error(error, PLANNER_ERROR, PLANNER_ERROR_NO_ROUTE, "%s%s", cause->message, more);
    }
    return transport;
}

Transport *transport_plan(Planner *planner, const TransportRequest *request, GHashTable *busy,
                          GError **error)
{
    World *world = planner_world(planner);
    if (!transport_request_check(request, world, error))
        return NULL;
    if (!transport_carries_people(request) &&
        !((request->goods->len == 0 || check_stays(world, request->giver, busy, error)) &&
          check_stays(world, request->receiver, busy, error)))
        return NULL;
    g_autoptr(Transport) transport = draft(planner, request, busy, error);
    if (!transport || transport->shuttle)
        return g_steal_pointer(&transport);
    if (!transport_rehearse(transport, world, error))
        return NULL;
    provisions_supply(transport, world, busy);
    if (!transport_rehearse(transport, world, error))
        return NULL;
    transport_take_stock(transport, world);
    transport_annotate(transport, world, busy);
    return g_steal_pointer(&transport);
}

Transport *transport_in_place_of_route(Planner *planner, const Request *request, GHashTable *busy)
{
    if (request->unit == ID_NONE || request->goal != GOAL_REGION || request->trip != TRIP_ONE_WAY ||
        request->stops->len > 0)
        return NULL;
    g_autoptr(TransportRequest) cargo = transport_request_new();
    cargo->to = request->to;
    request_take_conditions(cargo->conditions, request);
    g_array_append_vals(cargo->units, request->marchers->data, request->marchers->len);
    if (!ids_contain(cargo->units, request->unit))
        g_array_append_val(cargo->units->len > 0 ? cargo->carriers : cargo->units, request->unit);
    return transport_plan(planner, cargo, busy, NULL);
}
