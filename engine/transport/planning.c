#include "engine/transport/planning.h"

#include "engine/transport/carrier.h"
#include "engine/transport/goods.h"
#include "engine/transport/members.h"
#include "engine/transport/notes.h"
#include "engine/transport/people.h"
#include "engine/transport/provisions.h"
#include "engine/transport/rehearsal.h"
#include "engine/transport/shuttle-planning.h"
#include "engine/transport/wording.h"

#include <glib/gi18n.h>

enum {
    PLANNING_ROUNDS_MAX = 5
};

static bool check_stays(const World *world, Id unit, GHashTable *busy, GError **error)
{
    if (!busy || !g_hash_table_contains(busy, GINT_TO_POINTER(unit)))
        return true;
    g_autofree char *label = unit_label(world, unit);
    return fail_no_route(
        error, _("%s has a plan or a ROUTE, but would have to stay for the goods."), label);
}

static bool check_ends(const World *world, const TransportRequest *request, GHashTable *busy,
                       GError **error)
{
    return (request->goods->len == 0 || check_stays(world, request->giver, busy, error)) &&
           check_stays(world, request->receiver, busy, error) &&
           (request->is_shuttle || goods_check_stock(world, request, error));
}

/* Passengers who cannot get off would be left on their ship at sea, with no plan and no food. */
static bool check_land(const World *world, const TransportRequest *request, GError **error)
{
    RegionId target = world_find_region(world, request->to);
    if (world_region(world, target)->terrain->kind != TERRAIN_SEA)
        return true;
    for (guint i = 0; i < request->units->len; i++) {
        const Unit *unit = world_find_unit(world, g_array_index(request->units, Id, i));
        Traveller walker = walker_of_unit(world, unit);
        if (walker.swims || walker.flies)
            continue;
        g_autofree char *label = unit_label(world, unit->id);
        g_autofree char *place = world_describe_place(world, request->to);
        return fail_no_route(error,
                             _("%s cannot go ashore in %s. Choose a target on land, or plan a "
                               "route for the ship instead."),
                             label, place);
    }
    return true;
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
        return fail_no_route(error, _("%s is pinned, but cannot carry."), label);
    }
    return true;
}

static int gain_of(GHashTable *gains, Id unit)
{
    return GPOINTER_TO_INT(g_hash_table_lookup(gains, GINT_TO_POINTER(unit)));
}

/* `gains` has by Id the weight for which to leave room beside that of a unit, or of a ship's crew.
 */
static Transport *draft(Planner *planner, const TransportRequest *request, GHashTable *busy,
                        GHashTable *gains, GError **error)
{
    const World *world = planner_world(planner);
    g_autoptr(GArray) carriers = carriers_find(world, request, busy);
    for (guint i = 0; i < carriers->len; i++) {
        Carrier *carrier = &g_array_index(carriers, Carrier, i);
        carrier->load.aboard.cargo += gain_of(gains, carrier->unit->id);
    }
    g_autoptr(GError) cause = NULL;
    Transport *transport = NULL;
    if (request->is_shuttle && !transport_carries_people(request))
        transport = shuttle_plan(planner, request, carriers, busy, &cause);
    else if (!transport_carries_people(request))
        transport = goods_plan(planner, request, carriers, &cause);
    else if (check_pins(world, request, carriers, &cause))
        transport = people_plan(planner, request, carriers, gains, &cause);
    if (!transport) {
        g_autofree char *more = carriers_explain(world, request, busy);
        fail_no_route(error, "%s%s", cause->message, more);
    }
    return transport;
}

/* Returns whether the rehearsal has shown any that is not yet allowed for. The parts of a unit
 * count for the whole. */
static bool note_gains(const Transport *transport, GHashTable *gains)
{
    g_autoptr(GHashTable) sums = g_hash_table_new(NULL, NULL);
    bool is_new = false;
    for (guint i = 0; i < transport->timelines->len; i++) {
        const Timeline *timeline = transport_timeline(transport, i);
        Id unit = transport_find_whole(transport, timeline->unit);
        unit = unit != ID_NONE ? unit : timeline->unit;
        int sum = (int)MIN(gain_of(sums, unit) + timeline->most_gained, G_MAXINT32);
        g_hash_table_insert(sums, GINT_TO_POINTER(unit), GINT_TO_POINTER(sum));
        if (timeline->role == ROLE_DEPOT || sum <= gain_of(gains, unit))
            continue;
        g_hash_table_insert(gains, GINT_TO_POINTER(unit), GINT_TO_POINTER(sum));
        is_new = true;
    }
    return is_new;
}

static bool risks_storm(const Transport *transport)
{
    for (guint i = 0; i < transport->notes->len; i++)
        if (g_array_index(transport->notes, TransportNote, i).kind == NOTE_STORM)
            return true;
    return false;
}

static bool complete(Transport *transport, World *world, GHashTable *busy, GError **error)
{
    if (!transport_rehearse(transport, world, error))
        return false;
    provisions_supply(transport, world, busy);
    if (!transport_rehearse(transport, world, error))
        return false;
    transport_take_stock(transport, world);
    transport_annotate(transport, world, busy);
    return true;
}

/* What standing orders and wages add to the load depends on where everybody waits, so only a
 * rehearsal tells. If that is too much, it plans again with room for it. */
static Transport *plan_with_room(Planner *planner, const TransportRequest *request,
                                 GHashTable *busy, GError **error)
{
    g_autoptr(GHashTable) gains = g_hash_table_new(NULL, NULL);
    g_autoptr(Transport) best = NULL;
    g_autoptr(GError) first_fault = NULL;
    int least_weeks = G_MAXINT;
    for (int round = 0; round < PLANNING_ROUNDS_MAX; round++) {
        GError **fault = first_fault ? NULL : &first_fault;
        g_autoptr(Transport) transport = draft(planner, request, busy, gains, fault);
        if (!transport)
            break;
        if (transport->shuttle)
            return g_steal_pointer(&transport);
        least_weeks = transport->least_weeks = MIN(least_weeks, transport->least_weeks);
        bool works = complete(transport, planner_world(planner), busy, fault);
        if (works && !risks_storm(transport))
            return g_steal_pointer(&transport);
        if (works && !best)
            best = transport_ref(transport);
        if (!note_gains(transport, gains))
            break;
    }
    if (!best)
        g_propagate_error(error, g_steal_pointer(&first_fault));
    return g_steal_pointer(&best);
}

Transport *transport_plan(Planner *planner, const TransportRequest *request, GHashTable *busy,
                          GError **error)
{
    World *world = planner_world(planner);
    if (!transport_request_check(request, world, error))
        return NULL;
    bool is_possible = transport_carries_people(request) ? check_land(world, request, error)
                                                         : check_ends(world, request, busy, error);
    return is_possible ? plan_with_room(planner, request, busy, error) : NULL;
}

Transport *transport_in_place_of_route(Planner *planner, const Request *request, GHashTable *busy,
                                       const Commitments *commitments)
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
    cargo->commitments = commitments ? commitments_beside(commitments, 0, cargo->units) : NULL;
    return transport_plan(planner, cargo, busy, NULL);
}
