#include "engine/transport/goods.h"

#include "engine/transport/commitments.h"
#include "engine/transport/cursor.h"
#include "engine/transport/haulage.h"
#include "engine/transport/wording.h"
#include "engine/world/unit.h"

#include <glib/gi18n.h>

bool goods_check_stock(const World *world, const TransportRequest *request, GError **error)
{
    for (guint i = 0; i < request->goods->len; i++) {
        Lot lot = g_array_index(request->goods, Lot, i);
        int held = (int)unit_holds(world, world_find_unit(world, request->giver), lot.item);
        int pledged =
            (int)MIN(commitments_pledged(request->commitments, request->giver, lot.item), held);
        if (held - pledged >= lot.count)
            continue;
        g_autofree char *giver = unit_label(world, request->giver);
        if (pledged > 0)
            fail_no_route(error,
                          _("%s has %d %s, of which other transports take %d: %d are missing."),
                          giver, held, lot.item, pledged, lot.count - held + pledged);
        else
            fail_no_route(error, _("%s has %d of the %d %s: %d are missing."), giver, held,
                          lot.count, lot.item, lot.count - held);
        return false;
    }
    return true;
}

static char *explain(const World *world, const TransportRequest *request, guint n_carriers,
                     int64_t most_room)
{
    g_autofree char *weight = weight_to_string(lots_weight(world->rules, request->goods));
    g_autofree char *room = weight_to_string(most_room);
    g_autofree char *receiver = unit_label(world, request->receiver);
    if (n_carriers == 0)
        return g_strdup_printf(_("There is no ship or caravan for the goods, which weigh %s."),
                               weight);
    if (most_room < 0)
        return g_strdup_printf(
            ngettext("The %u carrier finds no known way to bring the goods to %s. A ship has to "
                     "land in both regions, and a caravan needs a way over land.",
                     "None of the %u carriers finds a known way to bring the goods to %s. A ship "
                     "has to land in both regions, and a caravan needs a way over land.",
                     n_carriers),
            n_carriers, receiver);
    for (guint i = 0; i < request->goods->len; i++) {
        const char *item = g_array_index(request->goods, Lot, i).item;
        g_autofree char *piece = weight_to_string(rules_item(world->rules, item)->weight);
        if (rules_item(world->rules, item)->weight > most_room)
            return g_strdup_printf(_("One %s weighs %s, and no carrier that gets there can take "
                                     "more than %s and keep its pace."),
                                   item, piece, room);
    }
    return g_strdup_printf(_("The goods weigh %s, and no carrier takes more than %s on a trip. "
                             "That would take more than %d weeks."),
                           weight, room, TRANSPORT_WEEKS_MAX);
}

static Timeline *enlist_depot(Transport *transport, const World *world, Id id)
{
    return transport_enlist(transport, world, world_find_unit(world, id), ROLE_DEPOT);
}

static void hand_over(Timeline *from, int week, Id to, const GArray *lots)
{
    for (guint i = 0; i < lots->len; i++)
        timeline_add_action(from, (Action){week, ACTION_GIVE, to, g_array_index(lots, Lot, i)});
}

static bool write_haul(Transport *transport, const World *world, const Haul *haul, Cursor *cursor,
                       GError **error)
{
    const TransportRequest *request = transport->request;
    if (haul->fetches) {
        if (!cursor_move(cursor, haul->gait, haul->source, false, error))
            return false;
        hand_over(enlist_depot(transport, world, request->giver), cursor->week,
                  cursor->timeline->unit, haul->lots);
    }
    for (guint i = 0; i < haul->lots->len && haul->source.region != haul->destination.region; i++)
        cursor_act(cursor, ACTION_RESERVE, ID_NONE, g_array_index(haul->lots, Lot, i));
    if (!cursor_move(cursor, haul->gait, haul->destination, true, error))
        return false;
    hand_over(cursor->timeline, cursor->week, request->receiver, haul->lots);
    transport->weeks = MAX(transport->weeks, cursor->week + 1);
    return true;
}

static bool write_hauls(Transport *transport, const World *world, const GArray *hauls,
                        const Carrier *carrier, GError **error)
{
    Cursor cursor = {0};
    for (guint i = 0; i < hauls->len; i++) {
        const Haul *haul = &g_array_index(hauls, Haul, i);
        if (haul->carrier != carrier)
            continue;
        Role role = carrier->ship ? ROLE_SHIP : ROLE_CARAVAN;
        if (!cursor.timeline)
            cursor = cursor_new(transport_enlist(transport, world, carrier->unit, role),
                                &carrier->traveller, carrier->unit->region);
        if (!write_haul(transport, world, haul, &cursor, error))
            return false;
    }
    return true;
}

Transport *goods_plan(Planner *planner, const TransportRequest *request, GArray *carriers,
                      GError **error)
{
    const World *world = planner_world(planner);
    g_autoptr(Transport) transport = transport_new(request, world->turn);
    g_autoptr(TransportRequest) far = transport_request_copy(request);
    const Unit *receiver = world_find_unit(world, request->receiver);
    Timeline *giver =
        request->goods->len > 0 ? enlist_depot(transport, world, request->giver) : NULL;
    transport->request->to = enlist_depot(transport, world, receiver->id)->start;
    if (giver && coord_equal(giver->start, transport->request->to)) {
        hand_over(giver, 0, receiver->id, request->goods);
        g_array_set_size(far->goods, 0);
        transport->weeks = 1;
    }

    g_autoptr(Gaits) gaits = gaits_new(planner, request->conditions, transport->request->to);
    int64_t most_room = 0;
    g_autoptr(GArray) hauls = haulage_find(gaits, world, far, carriers, &most_room);
    if (!hauls) {
        g_autofree char *cause = explain(world, far, carriers->len, most_room);
        fail_no_route(error, "%s", cause);
        return NULL;
    }
    for (guint i = 0; i < carriers->len; i++)
        if (!write_hauls(transport, world, hauls, &g_array_index(carriers, Carrier, i), error))
            return NULL;
    transport->least_weeks = transport->weeks;
    return g_steal_pointer(&transport);
}
