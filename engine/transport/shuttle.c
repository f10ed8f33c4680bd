#include "engine/transport/shuttle.h"

Transport *shuttle_new(const TransportRequest *request, const Request *loop, int32_t first_turn)
{
    Transport *transport = transport_new(request, first_turn);
    transport->shuttle = shuttle_part_new(loop);
    return transport;
}

Shuttle *shuttle_part_new(const Request *loop)
{
    Shuttle *shuttle = g_new(Shuttle, 1);
    *shuttle = (Shuttle){
        .loop = request_copy(loop),
        .orders = g_array_new(FALSE, TRUE, sizeof(StandingOrder)),
        .delivers = g_array_new(FALSE, TRUE, sizeof(Lot)),
        .brings_back = g_array_new(FALSE, TRUE, sizeof(Lot)),
    };
    return shuttle;
}

void shuttle_free(Shuttle *shuttle)
{
    request_free(shuttle->loop);
    g_array_unref(shuttle->orders);
    g_array_unref(shuttle->delivers);
    g_array_unref(shuttle->brings_back);
    g_free(shuttle);
}

static void enlist_depot(Transport *transport, const World *world, const Unit *carrier, Id id)
{
    const Unit *unit = world_find_unit(world, id);
    if (unit && !shuttle_takes_along(carrier, unit))
        transport_enlist(transport, world, unit, ROLE_DEPOT);
}

void shuttle_enlist(Transport *transport, const World *world, const Unit *carrier, Route *route)
{
    Shuttle *shuttle = transport->shuttle;
    Role role = route->ship != ID_NONE ? ROLE_SHIP : ROLE_CARAVAN;
    g_ptr_array_add(transport_enlist(transport, world, carrier, role)->routes, route_ref(route));
    for (guint i = 0; i < shuttle->orders->len; i++) {
        enlist_depot(transport, world, carrier, shuttle_order(shuttle, i)->unit);
        enlist_depot(transport, world, carrier, shuttle_order(shuttle, i)->taker);
    }
    const Timeline *receiver = transport_find_timeline(transport, transport->request->receiver);
    transport->request->to = receiver ? receiver->start : shuttle->loop->to;
    shuttle->lap_weeks = loop_lap_weeks(route);
    transport->weeks = transport->least_weeks = route_weeks(route) + shuttle->lap_weeks;
}

bool shuttle_takes_along(const Unit *carrier, const Unit *unit)
{
    return unit->id == carrier->id || (carrier->ship != ID_NONE && unit->ship == carrier->ship);
}

GPtrArray *shuttle_company(const World *world, const Unit *carrier)
{
    GPtrArray *units = g_ptr_array_new();
    const Ship *ship = world_find_ship(world, carrier->ship);
    for (const Unit *unit = ship_first_aboard(ship); unit; unit = ship_next_aboard(ship, unit))
        g_ptr_array_add(units, (gpointer)unit);
    if (units->len == 0)
        g_ptr_array_add(units, (gpointer)carrier);
    return units;
}

const Leg *loop_leg(const Route *route, int week)
{
    return route_leg(route, route_weeks_done(route, (guint)week + 1) - 1);
}

bool loop_meets_open_sea(const Route *route)
{
    for (guint week = 0; week < route->legs->len; week++)
        if (route_leg(route, week)->warnings & WARNING_OPEN_SEA)
            return true;
    return false;
}

bool loop_calls_at(const Route *route, Coord at)
{
    for (guint week = (guint)route->lap_start; week < route->legs->len; week++)
        if (coord_equal(route_leg(route, week)->end, at))
            return true;
    return false;
}

bool shuttle_lies_in_pool(const Transport *transport, const World *world, Coord at)
{
    const Unit *carrier = world_find_unit(world, transport_timeline(transport, 0)->unit);
    for (guint i = 1; i < transport->timelines->len; i++)
        if (coord_equal(transport_timeline(transport, i)->start, at))
            return false;
    RegionId region = world_find_region(world, at);
    Span units =
        region != REGION_NONE ? world_units_in(world, world_region(world, region)) : (Span){0};
    for (uint32_t i = 0; i < units.count; i++) {
        const Unit *unit = world_unit_at(world, units.first + i);
        if (world_is_ours(world, unit) && !shuttle_takes_along(carrier, unit))
            return true;
    }
    return false;
}

const Drain *shuttle_drain_met(const Transport *transport, const World *world, const Route *route)
{
    const TransportRequest *request = transport->request;
    const Unit *carrier = world_find_unit(world, transport->shuttle->loop->unit);
    const Unit *giver = world_find_unit(world, request->giver);
    const Unit *receiver = world_find_unit(world, request->receiver);
    if (!giver || !receiver)
        return NULL;
    RegionId source = giver->region;
    RegionId destination = receiver->region;
    RegionId loaded_in = carrier->region;
    for (int week = 0; week < route_weeks(route) + loop_lap_weeks(route); week++) {
        Coord at = loop_leg(route, week)->end;
        RegionId region = world_find_region(world, at);
        if (region == source || region == destination)
            loaded_in = region;
        for (guint i = 0; region != source && region != destination && i < request->drains->len;
             i++) {
            const Drain *drain = &g_array_index(request->drains, Drain, i);
            bool takes = loaded_in == source
                             ? drain->takes_goods
                             : loaded_in == destination && drain->takes_return_goods;
            const Unit *taker =
                takes && coord_equal(drain->at, at) ? world_find_unit(world, drain->unit) : NULL;
            if (taker && !shuttle_takes_along(carrier, taker))
                return drain;
        }
    }
    return NULL;
}
