#include "engine/transport/request.h"

#include "engine/planner/planner.h"
#include "engine/transport/commitments.h"

#include <glib/gi18n.h>
#include <string.h>

TransportRequest *transport_request_new(void)
{
    TransportRequest *request = g_new0(TransportRequest, 1);
    request->units = g_array_new(FALSE, FALSE, sizeof(Id));
    request->goods = g_array_new(FALSE, FALSE, sizeof(Lot));
    request->return_goods = g_array_new(FALSE, FALSE, sizeof(Lot));
    request->drains = g_array_new(FALSE, FALSE, sizeof(Drain));
    request->carriers = g_array_new(FALSE, FALSE, sizeof(Id));
    request->ship_pins = g_array_new(FALSE, FALSE, sizeof(ShipPin));
    request->crossed = g_array_new(FALSE, FALSE, sizeof(Id));
    request->withdrawn = g_array_new(FALSE, FALSE, sizeof(Id));
    request->consignments = g_array_new(FALSE, FALSE, sizeof(Consignment));
    request->conditions = request_new();
    return request;
}

TransportRequest *transport_request_copy(const TransportRequest *request)
{
    TransportRequest *copy = g_memdup2(request, sizeof *request);
    copy->units = g_array_copy(request->units);
    copy->goods = g_array_copy(request->goods);
    copy->return_goods = g_array_copy(request->return_goods);
    copy->drains = g_array_copy(request->drains);
    copy->carriers = g_array_copy(request->carriers);
    copy->ship_pins = g_array_copy(request->ship_pins);
    copy->crossed = g_array_copy(request->crossed);
    copy->withdrawn = g_array_copy(request->withdrawn);
    copy->consignments = g_array_copy(request->consignments);
    copy->conditions = request_copy(request->conditions);
    copy->commitments = request->commitments ? commitments_ref(request->commitments) : NULL;
    return copy;
}

void transport_request_free(TransportRequest *request)
{
    if (!request)
        return;
    GArray *arrays[] = {request->units,        request->goods,     request->return_goods,
                        request->carriers,     request->crossed,   request->ship_pins,
                        request->consignments, request->withdrawn, request->drains};
    for (size_t i = 0; i < G_N_ELEMENTS(arrays); i++)
        g_array_unref(arrays[i]);
    request_free(request->conditions);
    g_clear_pointer(&request->commitments, commitments_unref);
    g_free(request);
}

static bool check_unit(const World *world, Id id, GError **error)
{
    g_autoptr(Request) named = request_new();
    named->unit = id;
    Traveller traveller;
    if (!request_traveller(world, named, &traveller, error))
        return false;
    return world_is_ours(world, world_find_unit(world, id)) ||
           fail_bad_request(error, _("The unit %s is not yours."), id_text(id).text);
}

static bool check_units(const World *world, const GArray *ids, GError **error)
{
    if (ids->len > TRANSPORT_UNITS_MAX)
        return fail_bad_request(error, _("A transport can name at most %d units."),
                                TRANSPORT_UNITS_MAX);
    for (guint i = 0; i < ids->len; i++) {
        Id id = g_array_index(ids, Id, i);
        if (!check_unit(world, id, error))
            return false;
        for (guint before = 0; before < i; before++)
            if (g_array_index(ids, Id, before) == id)
                return fail_bad_request(error, _("The unit %s is named twice."), id_text(id).text);
    }
    return true;
}

static bool check_place(const World *world, Coord at, GError **error)
{
    g_autofree char *place = coord_to_string(at);
    return world_find_region(world, at) != REGION_NONE ||
           fail_bad_request(error, _("The region %s is not on the map."), place);
}

static bool check_people(const TransportRequest *request, const World *world, GError **error)
{
    if (!check_units(world, request->units, error) || !check_place(world, request->to, error) ||
        (request->port.is_set && !check_place(world, request->port.at, error)) ||
        (request->landing.is_set && !check_place(world, request->landing.at, error)))
        return false;
    for (guint i = 0; i < request->units->len; i++) {
        const Unit *unit = world_find_unit(world, g_array_index(request->units, Id, i));
        const Ship *ship = world_find_ship(world, unit->ship);
        if (ship && ship->captain == unit->id)
            return fail_bad_request(error,
                                    _("The unit %s commands a ship. Name it as a "
                                      "carrier, or hand the command over first."),
                                    id_text(unit->id).text);
    }
    for (guint i = 0; i < request->ship_pins->len; i++) {
        ShipPin pin = g_array_index(request->ship_pins, ShipPin, i);
        if (!check_unit(world, pin.carrier, error))
            return false;
        if (!ids_contain(request->units, pin.unit))
            return fail_bad_request(error, _("The unit %s is not among those who travel."),
                                    id_text(pin.unit).text);
    }
    return true;
}

static bool check_lots(const GArray *lots, const World *world, GError **error)
{
    for (guint i = 0; i < lots->len; i++) {
        const char *item = g_array_index(lots, Lot, i).item;
        if (!rules_item(world->rules, item))
            return fail_bad_request(error,
                                    _("The weight of “%s” is not known. Name goods as "
                                      "the report does, such as Stein or Holz."),
                                    item);
        for (guint before = 0; before < i; before++)
            if (g_array_index(lots, Lot, before).item == item)
                return fail_bad_request(error, _("“%s” is named twice."), item);
    }
    return true;
}

static bool check_goods(const TransportRequest *request, const World *world, GError **error)
{
    if (request->goods->len == 0 && request->consignments->len == 0)
        return fail_bad_request(error, _("A transport needs units or goods to carry."));
    if (request->giver == request->receiver)
        return fail_bad_request(error, _("The giver and the receiver are the same unit."));
    for (guint i = 0; i < request->return_goods->len; i++) {
        const char *item = g_array_index(request->return_goods, Lot, i).item;
        if (lots_count(request->goods, item) > 0)
            return fail_bad_request(error, _("“%s” is named for both directions."), item);
    }
    return (request->goods->len == 0 || check_unit(world, request->giver, error)) &&
           check_unit(world, request->receiver, error) &&
           check_lots(request->goods, world, error) &&
           check_lots(request->return_goods, world, error);
}

bool transport_request_check(const TransportRequest *request, const World *world, GError **error)
{
    return check_units(world, request->carriers, error) &&
           (transport_carries_people(request) ? check_people(request, world, error)
                                              : check_goods(request, world, error));
}

bool transport_holds_on_to(const TransportRequest *request, Id carrier)
{
    for (guint i = 0; i < request->ship_pins->len; i++)
        if (g_array_index(request->ship_pins, ShipPin, i).carrier == carrier)
            return true;
    return ids_contain(request->carriers, carrier);
}

GArray *transport_request_all_goods(const TransportRequest *request)
{
    GArray *all = g_array_copy(request->goods);
    for (guint i = 0; i < request->consignments->len; i++) {
        Lot lot = g_array_index(request->consignments, Consignment, i).lot;
        lots_add(all, lot.item, lot.count);
    }
    return all;
}

int32_t lots_count(const GArray *lots, const char *item)
{
    for (guint i = 0; i < lots->len; i++)
        if (g_array_index(lots, Lot, i).item == item)
            return g_array_index(lots, Lot, i).count;
    return 0;
}

void lots_add(GArray *lots, const char *item, int32_t count)
{
    guint index = 0;
    while (index < lots->len && g_array_index(lots, Lot, index).item != item)
        index++;
    if (index == lots->len)
        g_array_append_vals(lots, &(Lot){item, 0}, 1);
    Lot *lot = &g_array_index(lots, Lot, index);
    lot->count = (int32_t)CLAMP((int64_t)lot->count + count, 0, G_MAXINT32);
    if (lot->count == 0)
        g_array_remove_index(lots, index);
}

char *lots_describe(const GArray *lots)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < lots->len; i++) {
        Lot lot = g_array_index(lots, Lot, i);
        g_string_append_printf(text, "%s%d %s", i > 0 ? ", " : "", lot.count, lot.item);
    }
    return g_string_free(text, FALSE);
}

void request_take_conditions(Request *request, const Request *from)
{
    memcpy(request->modes, from->modes, sizeof request->modes);
    memcpy(request->prices, from->prices, sizeof request->prices);
    request->land_from = from->land_from;
    g_array_append_vals(request->avoid, from->avoid->data, from->avoid->len);
}

bool ids_contain(const GArray *ids, Id id)
{
    for (guint i = 0; i < ids->len; i++)
        if (g_array_index(ids, Id, i) == id)
            return true;
    return false;
}
