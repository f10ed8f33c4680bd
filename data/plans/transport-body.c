#include "data/plans/transport-body.h"

#include "data/plans/route-body.h"
#include "engine/transport/shuttle.h"

/* New units have ids below zero. */
#define ANY_ID .least = -G_MAXINT32, .most = G_MAXINT32

static const Field lot_fields[] = {
    {"item", FIELD(NAME, Lot, item)},
    {"count", FIELD(NUMBER, Lot, count), .most = G_MAXINT32},
    {0},
};

static const Field ship_pin_fields[] = {
    {"unit", FIELD(ID, ShipPin, unit)},
    {"carrier", FIELD(ID, ShipPin, carrier)},
    {0},
};

static const Field place_pin_fields[] = {
    {"is_set", FIELD(FLAG, PlacePin, is_set)},
    {"at", FIELD(PLACE, PlacePin, at)},
    {0},
};

static const Field consignment_fields[] = {
    {"carrier", FIELD(ID, Consignment, carrier)},
    {"lot", FIELD(OBJECT, Consignment, lot), .parts = lot_fields},
    {0},
};

static const Field cargo_fields[] = {
    {"units", FIELD(LIST, TransportRequest, units), .entry = &any_unit_field},
    {"to", FIELD(PLACE, TransportRequest, to)},
    {"goods", FIELD(LIST, TransportRequest, goods), ENTRIES(OBJECT, Lot, lot_fields)},
    {"giver", FIELD(ID, TransportRequest, giver)},
    {"receiver", FIELD(ID, TransportRequest, receiver)},
    {"is_shuttle", FIELD(FLAG, TransportRequest, is_shuttle)},
    {"return_goods", FIELD(LIST, TransportRequest, return_goods), ENTRIES(OBJECT, Lot, lot_fields)},
    {"carriers", FIELD(LIST, TransportRequest, carriers), ENTRIES(ID, Id, NULL)},
    {"ship_pins", FIELD(LIST, TransportRequest, ship_pins),
     ENTRIES(OBJECT, ShipPin, ship_pin_fields)},
    {"port", FIELD(OBJECT, TransportRequest, port), .parts = place_pin_fields},
    {"landing", FIELD(OBJECT, TransportRequest, landing), .parts = place_pin_fields},
    {"conditions", FIELD(POINTER, TransportRequest, conditions), .parts = request_fields},
    {"crossed", FIELD(LIST, TransportRequest, crossed), ENTRIES(ID, Id, NULL)},
    {"withdrawn", FIELD(LIST, TransportRequest, withdrawn), .entry = &any_unit_field},
    {"consignments", FIELD(LIST, TransportRequest, consignments),
     ENTRIES(OBJECT, Consignment, consignment_fields)},
    {0},
};

static const Field action_fields[] = {
    {"week", FIELD(NUMBER, Action, week)},
    {"kind", FIELD(NUMBER, Action, kind), .most = ACTION_FEED},
    {"other", FIELD(ID, Action, other), ANY_ID},
    {"lot", FIELD(OBJECT, Action, lot), .parts = lot_fields},
    {0},
};

static const Field week_fields[] = {
    {"activity", FIELD(NUMBER, TimelineWeek, activity), .most = ACTIVITY_ABOARD},
    {"end", FIELD(PLACE, TimelineWeek, end)},
    {0},
};

static const Field timeline_fields[] = {
    {"role", FIELD(NUMBER, Timeline, role), .most = ROLE_DEPOT},
    {"unit", FIELD(ID, Timeline, unit), ANY_ID},
    {"ship", FIELD(ID, Timeline, ship)},
    {"people", FIELD(NUMBER, Timeline, people), .most = G_MAXINT32},
    {"start", FIELD(PLACE, Timeline, start)},
    {"actions", FIELD(LIST, Timeline, actions), ENTRIES(OBJECT, Action, action_fields)},
    {"stock", FIELD(LIST, Timeline, stock), ENTRIES(OBJECT, Lot, lot_fields)},
    {"weeks", FIELD(LIST, Timeline, weeks), ENTRIES(OBJECT, TimelineWeek, week_fields)},
    {0},
};

static const Field transport_fields[] = {
    {"cargo", FIELD(POINTER, Transport, request), .parts = cargo_fields},
    {"first_turn", FIELD(NUMBER, Transport, first_turn), .least = UNREPORTED},
    {"made_turn", FIELD(NUMBER, Transport, made_turn), .least = UNREPORTED},
    {"weeks", FIELD(NUMBER, Transport, weeks)},
    {"least_weeks", FIELD(NUMBER, Transport, least_weeks)},
    {0},
};

static const Field standing_order_fields[] = {
    {"unit", FIELD(ID, StandingOrder, unit)},
    {"taker", FIELD(ID, StandingOrder, taker)},
    {"quantity", FIELD(NUMBER, StandingOrder, quantity), .most = QUANTITY_ALL},
    {"lot", FIELD(OBJECT, StandingOrder, lot), .parts = lot_fields},
    {0},
};

static const Field shuttle_fields[] = {
    {"loop", FIELD(POINTER, Shuttle, loop), .parts = request_fields},
    {"is_adopted", FIELD(FLAG, Shuttle, is_adopted)},
    {"lap_weeks", FIELD(NUMBER, Shuttle, lap_weeks)},
    {"delivers", FIELD(LIST, Shuttle, delivers), ENTRIES(OBJECT, Lot, lot_fields)},
    {"brings_back", FIELD(LIST, Shuttle, brings_back), ENTRIES(OBJECT, Lot, lot_fields)},
    {0},
};

/* Those of an adopted shuttle are read from each report instead. */
static const Field shuttle_orders_fields[] = {
    {"orders", FIELD(LIST, Shuttle, orders), ENTRIES(OBJECT, StandingOrder, standing_order_fields)},
    {0},
};

static json_t *shuttle_to_json(const Shuttle *shuttle, const Frame *frame)
{
    json_t *object = fields_write(shuttle_fields, shuttle, frame);
    if (!shuttle->is_adopted)
        json_object_update_new(object, fields_write(shuttle_orders_fields, shuttle, frame));
    return object;
}

static json_t *route_to_json(const Route *route, const Frame *frame)
{
    json_t *object = fields_write(route_fields, route, frame);
    route_write_steps(route, object, frame);
    return object;
}

json_t *transport_to_json(const Transport *transport, const Frame *frame)
{
    json_t *timelines = json_array();
    for (guint i = 0; i < transport->timelines->len; i++) {
        const Timeline *timeline = transport_timeline(transport, i);
        json_t *routes = json_array();
        for (guint k = 0; k < timeline->routes->len; k++)
            json_array_append_new(routes, route_to_json(timeline->routes->pdata[k], frame));
        json_t *entry = fields_write(timeline_fields, timeline, frame);
        json_object_set_new(entry, "routes", routes);
        json_array_append_new(timelines, entry);
    }
    json_t *object = fields_write(transport_fields, transport, frame);
    json_object_set_new(object, "timelines", timelines);
    if (transport->shuttle)
        json_object_set_new(object, "shuttle", shuttle_to_json(transport->shuttle, frame));
    return object;
}

static bool read_timeline(const json_t *object, Timeline *timeline, int weeks, const Frame *frame)
{
    if (!fields_read(timeline_fields, object, timeline, frame) ||
        (int)timeline->weeks->len != weeks)
        return false;
    const json_t *routes = json_object_get(object, "routes");
    for (size_t i = 0; i < json_array_size(routes); i++) {
        Route *route = route_new();
        g_ptr_array_add(timeline->routes, route);
        if (!fields_read(route_fields, json_array_get(routes, i), route, frame) ||
            !route_read_steps(route, json_array_get(routes, i), frame))
            return false;
    }
    for (guint i = 0; i < timeline->actions->len; i++) {
        const Action *action = timeline_action(timeline, i);
        if (action->week >= weeks || (action->kind >= ACTION_RESERVE && !action->lot.item))
            return false;
    }
    return true;
}

static bool lots_have_names(const GArray *lots)
{
    for (guint i = 0; i < lots->len; i++)
        if (!g_array_index(lots, Lot, i).item)
            return false;
    return true;
}

static bool goods_have_names(const TransportRequest *request)
{
    g_autoptr(GArray) goods = transport_request_all_goods(request);
    return lots_have_names(goods) && lots_have_names(request->return_goods);
}

static bool read_shuttle(const json_t *object, Transport *transport, const Frame *frame)
{
    g_autoptr(Request) blank = request_new();
    Shuttle *shuttle = transport->shuttle = shuttle_part_new(blank);
    const GPtrArray *routes = transport_timeline(transport, 0)->routes;
    if (!fields_read(shuttle_fields, object, shuttle, frame) ||
        !fields_read(shuttle_orders_fields, object, shuttle, frame))
        return false;
    for (guint i = 0; i < shuttle->orders->len; i++)
        if (!shuttle_order(shuttle, i)->lot.item || shuttle_order(shuttle, i)->unit == ID_NONE)
            return false;
    return shuttle->lap_weeks > 0 && routes->len == 1 && shuttle_route(transport)->lap_start >= 0 &&
           lots_have_names(shuttle->delivers) && lots_have_names(shuttle->brings_back);
}

Transport *transport_of_json(const json_t *object, const Frame *frame)
{
    g_autoptr(TransportRequest) blank = transport_request_new();
    g_autoptr(Transport) transport = transport_new(blank, 0);
    const json_t *timelines = json_object_get(object, "timelines");
    if (!fields_read(transport_fields, object, transport, frame) || transport->weeks == 0 ||
        json_array_size(timelines) == 0 || !goods_have_names(transport->request))
        return NULL;
    for (size_t i = 0; i < json_array_size(timelines); i++) {
        Timeline *timeline = timeline_new(ROLE_DEPOT, ID_NONE, (Coord){0});
        g_ptr_array_add(transport->timelines, timeline);
        if (!read_timeline(json_array_get(timelines, i), timeline, transport->weeks, frame))
            return NULL;
    }
    const json_t *shuttle = json_object_get(object, "shuttle");
    return !transport->request->is_shuttle || read_shuttle(shuttle, transport, frame)
               ? g_steal_pointer(&transport)
               : NULL;
}
