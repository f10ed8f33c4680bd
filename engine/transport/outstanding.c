#include "engine/transport/outstanding.h"

#include "engine/transport/members.h"
#include "engine/transport/provisions.h"
#include "engine/travel/food.h"

typedef struct {
    const Transport *transport;
    const World *world;
    int done;
    TransportRequest *request;
} Audit;

static Id present_id(const Audit *audit, Id unit)
{
    const Unit *found = member_find(audit->transport, audit->world, unit);
    return found ? found->id : ID_NONE;
}

static void keep_carriers(const Audit *audit)
{
    const TransportRequest *old = audit->transport->request;
    TransportRequest *request = audit->request;
    for (guint i = 0; i < old->carriers->len; i++) {
        Id id = present_id(audit, g_array_index(old->carriers, Id, i));
        if (id != ID_NONE && !ids_contain(request->carriers, id))
            g_array_append_val(request->carriers, id);
    }
    for (guint i = 0; i < old->ship_pins->len; i++) {
        ShipPin pin = g_array_index(old->ship_pins, ShipPin, i);
        pin = (ShipPin){present_id(audit, pin.unit), present_id(audit, pin.carrier)};
        if (pin.carrier != ID_NONE && ids_contain(request->units, pin.unit))
            g_array_append_val(request->ship_pins, pin);
    }
}

/* Whether it has been where it was to leave its ship, going by where it is now. */
static bool has_crossed(const Audit *audit, const Timeline *timeline, const Unit *unit)
{
    if (ids_contain(audit->transport->request->crossed, timeline->unit))
        return true;
    Coord at = world_region(audit->world, unit->region)->at;
    for (int week = audit->transport->weeks - 1; week >= 0; week--) {
        if (coord_equal(timeline_week(timeline, week)->end, at))
            return true;
        if (timeline_week(timeline, week)->activity == ACTIVITY_ABOARD)
            break;
    }
    return false;
}

/* Returns whether anybody has arrived. Whoever has is free to go, once it has nothing left to do.
 */
static bool keep_passengers(const Audit *audit)
{
    const Transport *transport = audit->transport;
    RegionId target = world_find_region(audit->world, transport->request->to);
    bool anybody_is_there = false;
    bool all_are_there = true;
    for (guint i = 0; i < transport->timelines->len; i++) {
        const Timeline *timeline = transport_timeline(transport, i);
        const Unit *unit = member_find(transport, audit->world, timeline->unit);
        if (!transport_is_passenger(transport, timeline) || !unit)
            continue;
        anybody_is_there |= unit->region == target;
        all_are_there &= unit->region == target;
        if (unit->region == target &&
            !timeline_goes_on(timeline, transport->first_turn, audit->world->turn))
            continue;
        g_array_append_val(audit->request->units, unit->id);
        if (has_crossed(audit, timeline, unit))
            g_array_append_val(audit->request->crossed, unit->id);
    }
    if (all_are_there)
        g_array_set_size(audit->request->units, 0);
    return anybody_is_there;
}

/* How much of the item the one was to give the other in the weeks that lie behind. */
static int64_t given(const Audit *audit, Id from, Id to, const char *item)
{
    const Timeline *giver = transport_find_timeline(audit->transport, from);
    int64_t count = 0;
    for (guint i = 0; giver && i < giver->actions->len; i++) {
        const Action *action = timeline_action(giver, i);
        if (action->kind == ACTION_GIVE && action->week < audit->done && action->other == to &&
            action->lot.item == item)
            count += action->lot.count;
    }
    return count;
}

static int64_t consigned(const TransportRequest *request, Id carrier, const char *item)
{
    int64_t count = 0;
    for (guint i = 0; i < request->consignments->len; i++) {
        Consignment held = g_array_index(request->consignments, Consignment, i);
        if (held.lot.item == item && (carrier == ID_NONE || held.carrier == carrier))
            count += held.lot.count;
    }
    return count;
}

/* How much more of the item the member holds than at the start. */
static int64_t gain_of(const Audit *audit, Id member, const char *item)
{
    const Timeline *timeline = transport_find_timeline(audit->transport, member);
    const Unit *unit = timeline ? member_find(audit->transport, audit->world, member) : NULL;
    if (!unit)
        return 0;
    return member_holds(audit->transport, audit->world, timeline, item) -
           lots_count(timeline->stock, item);
}

/* Silver is also eaten and earned, so purses tell little, and the plan is believed. A gift counts
 * as missed only if the purses on both sides show less than half of it. */
static int64_t silver_load_of(const Audit *audit, const Timeline *carrier, int64_t before,
                              int64_t fetched)
{
    const TransportRequest *old = audit->transport->request;
    const char *silver = g_intern_static_string(SILVER);
    int64_t handed = given(audit, carrier->unit, old->receiver, silver);
    int64_t gain = gain_of(audit, carrier->unit, silver);
    int64_t eaten = provisions_of(audit->transport, audit->world, carrier).food * audit->done;
    bool missed_fetch = handed == 0 && gain + eaten < fetched / 2 &&
                        -gain_of(audit, old->giver, silver) < fetched / 2;
    bool missed_delivery =
        fetched == 0 && -gain < handed / 2 && gain_of(audit, old->receiver, silver) < handed / 2;
    int64_t load = missed_fetch || missed_delivery ? before : before + fetched - handed;
    return CLAMP(load, 0, member_holds(audit->transport, audit->world, carrier, silver));
}

static int64_t load_of(const Audit *audit, const Timeline *carrier, const char *item,
                       int64_t fetched)
{
    int64_t before = consigned(audit->transport->request, carrier->unit, item);
    if (!member_find(audit->transport, audit->world, carrier->unit))
        return 0;
    if (g_str_equal(item, SILVER))
        return silver_load_of(audit, carrier, before, fetched);
    return CLAMP(before + gain_of(audit, carrier->unit, item), 0, before + fetched);
}

/* No report says that a gift was made, and the giver may quarry while the receiver builds. So what
 * was due counts as delivered as far as any of three witnesses says so: the receiver's gain, the
 * giver's loss, and the carriers that had the goods and no longer do. */
static void account_for(const Audit *audit, Lot lot)
{
    const Transport *transport = audit->transport;
    const TransportRequest *old = transport->request;
    int64_t due = given(audit, old->giver, old->receiver, lot.item);
    int64_t by_giver = consigned(old, ID_NONE, lot.item) - gain_of(audit, old->giver, lot.item);
    int64_t by_carriers = 0;
    int64_t left = lot.count;
    for (guint i = 0; i < transport->timelines->len; i++) {
        const Timeline *carrier = transport_timeline(transport, i);
        if (!role_carries(carrier->role))
            continue;
        Id id = present_id(audit, carrier->unit);
        int64_t fetched = given(audit, old->giver, carrier->unit, lot.item);
        int64_t handed = given(audit, carrier->unit, old->receiver, lot.item);
        int64_t load = MIN(load_of(audit, carrier, lot.item, fetched), left);
        int64_t had = consigned(old, carrier->unit, lot.item);
        due += handed;
        left -= load;
        by_giver -= id != ID_NONE ? load : had + fetched;
        had += member_is_in_place(transport, audit->world, carrier) ? fetched : 0;
        by_carriers += id != ID_NONE ? CLAMP(had - load, 0, handed) : 0;
        if (load > 0)
            g_array_append_vals(audit->request->consignments,
                                &(Consignment){id, {lot.item, (int32_t)load}}, 1);
    }
    int64_t witnessed = MAX(MAX(gain_of(audit, old->receiver, lot.item), by_giver), by_carriers);
    lots_add(audit->request->goods, lot.item, (int32_t)(left - CLAMP(witnessed, 0, due)));
}

/* Returns false if the goods can no longer be delivered. */
static bool keep_goods(const Audit *audit)
{
    const TransportRequest *old = audit->transport->request;
    TransportRequest *request = audit->request;
    g_autoptr(GArray) goods = transport_request_all_goods(old);
    for (guint i = 0; i < goods->len; i++)
        account_for(audit, g_array_index(goods, Lot, i));
    request->giver = present_id(audit, old->giver);
    request->receiver = present_id(audit, old->receiver);
    bool is_over = transport_request_is_empty(request);
    if (request->giver == ID_NONE || request->receiver == ID_NONE)
        g_array_set_size(request->goods, 0);
    if (request->receiver == ID_NONE)
        g_array_set_size(request->consignments, 0);
    return is_over || !transport_request_is_empty(request);
}

TransportRequest *transport_outstanding(const Transport *transport, const World *world,
                                        bool *is_lost)
{
    TransportRequest *request = transport_request_copy(transport->request);
    GArray *lists[] = {request->units,       request->goods,   request->carriers,
                       request->ship_pins,   request->crossed, request->withdrawn,
                       request->consignments};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
        g_array_set_size(lists[i], 0);
    Audit audit = {transport, world, transport_weeks_done(transport, world), request};
    if (transport_carries_people(transport->request))
        *is_lost = !keep_passengers(&audit) && request->units->len == 0;
    else
        *is_lost = !keep_goods(&audit);
    keep_carriers(&audit);
    return request;
}
