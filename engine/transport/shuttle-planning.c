#include "engine/transport/shuttle-planning.h"

#include "engine/transport/commitments.h"
#include "engine/transport/shuttle-outfit.h"
#include "engine/transport/shuttle-rehearsal.h"
#include "engine/transport/wording.h"
#include "engine/world/unit.h"

#include <glib/gi18n.h>

enum {
    DETOURS_MAX = 24,
    LAP_WEEKS_MAX = TRANSPORT_WEEKS_MAX / 2,
};

typedef struct {
    const Carrier *carrier;
    int32_t distance; /* to the nearer end */
    int lap_weeks;    /* 0 until a loop has been found for it, or for one that moves alike */
} Candidate;

typedef struct {
    Planner *planner;
    const TransportRequest *request;
    GHashTable *busy;
    Coord source, destination;
    TransportRequest *stocked; /* the request with no more of "all" goods than the ends have now */
} Choice;

/* A ROUTE repeats as a whole, so a first lap that differs needs a second export. */
static Route *repeat_from_start(Planner *planner, const Request *loop, Route *route)
{
    if (route->lap_start == 0 || !coord_equal(route->start, loop->home))
        return route_ref(route);
    const GByteArray *course = route->course;
    guint cut = course_week_offset(course, route->lap_start);
    g_autoptr(GByteArray) later =
        g_byte_array_append(g_byte_array_new(), course->data + cut, course->len - cut);
    g_autoptr(GByteArray) first = g_byte_array_append(g_byte_array_new(), course->data, cut);
    Route *same = planner_follow(planner, loop, later, 0, NULL);
    if (!same && route->lap_start <= loop_lap_weeks(route))
        same = planner_follow(planner, loop, first, 0, NULL);
    return same ? same : route_ref(route);
}

static Route *find_loop(Planner *planner, const Request *loop, GError **error)
{
    g_autoptr(Route) route = planner_route(planner, loop, NULL, error);
    return route ? repeat_from_start(planner, loop, route) : NULL;
}

Route *shuttle_find_route(Planner *planner, Transport *transport, GError **error)
{
    Request *loop = transport->shuttle->loop;
    g_autoptr(Route) direct = find_loop(planner, loop, error);
    guint n_avoided = loop->avoid->len;
    Route *route = direct ? route_ref(direct) : NULL;
    for (int detour = 0; route && detour <= DETOURS_MAX; detour++) {
        const Drain *drain = shuttle_drain_met(transport, planner_world(planner), route);
        if (!drain)
            return route;
        g_array_append_val(loop->avoid, drain->at);
        route_unref(route);
        route = detour < DETOURS_MAX ? find_loop(planner, loop, NULL) : NULL;
    }
    g_array_set_size(loop->avoid, n_avoided);
    return g_steal_pointer(&direct);
}

/* The laps begin where the carrier is, if that is either end. */
static Request *loop_for(const Choice *choice, const Carrier *carrier)
{
    Request *loop = request_new();
    request_take_conditions(loop, choice->request->conditions);
    Coord at = carrier->traveller.at;
    bool turns_round = coord_equal(at, choice->destination) && loop->land_from == 0;
    loop->unit = carrier->unit->id;
    loop->adjustments =
        carrier_unloading(planner_world(choice->planner), choice->request, carrier->unit);
    loop->trip = TRIP_LOOP;
    loop->has_home = true;
    loop->home = turns_round ? choice->destination : choice->source;
    loop->to = turns_round ? choice->source : choice->destination;
    loop->stops_passed = coord_equal(at, loop->home) ? 0 : 1;
    return loop;
}

static Transport *try_candidate(const Choice *choice, Candidate *candidate, GError **error)
{
    World *world = planner_world(choice->planner);
    g_autoptr(Request) loop = loop_for(choice, candidate->carrier);
    g_autoptr(Transport) transport = shuttle_new(choice->request, loop, world->turn);
    g_autoptr(GError) cause = NULL;
    g_autoptr(Route) route = shuttle_find_route(choice->planner, transport, &cause);
    if (!route || route_weeks(route) > LAP_WEEKS_MAX) {
        g_autofree char *label = unit_label(world, loop->unit);
        g_autofree char *why =
            route
                ? g_strdup_printf(_("The first lap would take more than %d weeks."), LAP_WEEKS_MAX)
                : g_strdup(cause->message);
        fail_no_route(error, "%s: %s", label, why);
        return NULL;
    }
    candidate->lap_weeks = loop_lap_weeks(route);
    return shuttle_outfit(transport, world, candidate->carrier, route, NULL, choice->busy, error)
               ? g_steal_pointer(&transport)
               : NULL;
}

/* Room for more than there is makes no carrier better. */
static void limit_to_stock(GArray *lots, const World *world, Id depot)
{
    for (guint i = 0; i < lots->len; i++) {
        Lot *lot = &g_array_index(lots, Lot, i);
        int64_t held = unit_holds(world, world_find_unit(world, depot), lot->item);
        if (lot->count == LOT_MAX && held > 0)
            lot->count = (int32_t)MIN(held, LOT_MAX);
    }
}

static int64_t weight_within(const RuleSet *rules, const GArray *lots, const GArray *most)
{
    int64_t weight = 0;
    for (guint i = 0; i < lots->len; i++) {
        Lot lot = g_array_index(lots, Lot, i);
        weight += (int64_t)MIN(lot.count, lots_count(most, lot.item)) *
                  rules_item(rules, lot.item)->weight;
    }
    return weight;
}

static double weekly_weight(const Choice *choice, const Shuttle *shuttle)
{
    const RuleSet *rules = planner_world(choice->planner)->rules;
    int64_t weight = weight_within(rules, shuttle->delivers, choice->stocked->goods) +
                     weight_within(rules, shuttle->brings_back, choice->stocked->return_goods);
    return (double)weight / shuttle->lap_weeks;
}

/* Those who move alike have laps of the same length, which spares most of them a search. */
static bool may_do_better(const Choice *choice, const Candidate *first, const Candidate *candidate,
                          double best)
{
    const World *world = planner_world(choice->planner);
    const Carrier *carrier = candidate->carrier;
    int lap_weeks = 2;
    for (const Candidate *tried = first; tried < candidate; tried++)
        if (tried->lap_weeks > 0 &&
            traveller_moves_alike(&tried->carrier->traveller, &carrier->traveller))
            lap_weeks = tried->lap_weeks;
    int64_t room = outfit_most_room(world, choice->request, carrier);
    return (double)outfit_lap_weight(world->rules, choice->stocked, room) / lap_weeks > best;
}

static int compare_candidates(gconstpointer a, gconstpointer b)
{
    return ((const Candidate *)a)->distance - ((const Candidate *)b)->distance;
}

static GArray *rank_candidates(const Choice *choice, const GArray *carriers)
{
    const World *world = planner_world(choice->planner);
    GArray *candidates = g_array_new(FALSE, FALSE, sizeof(Candidate));
    for (guint i = 0; i < carriers->len; i++) {
        const Carrier *carrier = &g_array_index(carriers, Carrier, i);
        int32_t to_source = world_distance(world, carrier->traveller.at, choice->source);
        int32_t to_destination = world_distance(world, carrier->traveller.at, choice->destination);
        g_array_append_vals(candidates, &(Candidate){carrier, MIN(to_source, to_destination), 0},
                            1);
    }
    g_array_sort(candidates, compare_candidates);
    return candidates;
}

static Coord place_of(const World *world, Id unit)
{
    return world_region(world, world_find_unit(world, unit)->region)->at;
}

/* Whether a standing order of the player's `unit` would move or keep what one of ours is to give.
 */
static bool clashes(const Transport *offer, const World *world, const Unit *unit,
                    const TurnOrder *own, const StandingOrder *ours)
{
    if (ours->taker == ID_NONE || (own->name && g_strcmp0(own->name, ours->lot.item) != 0))
        return false;
    if (own->kind == ORDER_RESERVE)
        return unit->id == ours->unit && own->quantity == QUANTITY_ALL;
    const TransportRequest *request = offer->request;
    const Unit *carrier = world_find_unit(world, transport_timeline(offer, 0)->unit);
    const Unit *taker = world_find_unit(world, own->target);
    if (own->kind != ORDER_GIVE || !taker)
        return false;
    bool from_aboard = shuttle_takes_along(carrier, unit);
    if (shuttle_takes_along(carrier, taker))
        return from_aboard ? transport_request_names(request, ours->lot.item)
                           : unit->id == ours->unit;
    if (from_aboard)
        return (unit == carrier || own->quantity != QUANTITY_ALL) &&
               loop_calls_at(shuttle_route(offer), world_region(world, taker->region)->at);
    return false;
}

static bool check_orders_of(const Transport *offer, const World *world, const Unit *unit,
                            GError **error)
{
    OrderList own = commitments_dealings(offer->request->commitments, unit->id);
    for (guint k = 0; k < own.count; k++) {
        for (guint i = 0; i < offer->shuttle->orders->len; i++) {
            if (!clashes(offer, world, unit, &own.orders[k], shuttle_order(offer->shuttle, i)))
                continue;
            g_autofree char *label = unit_label(world, unit->id);
            return fail_no_route(
                error,
                own.orders[k].kind == ORDER_RESERVE
                    ? _("Your order “%s” of %s keeps what the shuttle has to hand over. Remove it "
                        "from this turn’s order file, and plan with that file.")
                    : _("Your order “%s” of %s already moves these goods. Remove it from this "
                        "turn’s "
                        "order file, and plan with that file."),
                own.orders[k].text, label);
        }
    }
    return true;
}

/* No export removes the player's own orders, so they must not get in the way of the shuttle's. */
static bool check_own_orders(const Transport *offer, const World *world, GError **error)
{
    g_autoptr(GPtrArray) units =
        shuttle_company(world, world_find_unit(world, transport_timeline(offer, 0)->unit));
    for (guint i = 1; i < offer->timelines->len; i++)
        g_ptr_array_add(units,
                        (gpointer)world_find_unit(world, transport_timeline(offer, i)->unit));
    for (guint i = 0; i < units->len; i++)
        if (!check_orders_of(offer, world, units->pdata[i], error))
            return false;
    return true;
}

Transport *shuttle_plan(Planner *planner, const TransportRequest *request, const GArray *carriers,
                        GHashTable *busy, GError **error)
{
    World *world = planner_world(planner);
    g_autoptr(TransportRequest) stocked = transport_request_copy(request);
    limit_to_stock(stocked->goods, world, request->giver);
    limit_to_stock(stocked->return_goods, world, request->receiver);
    Choice choice = {
        planner, request, busy, place_of(world, request->giver), place_of(world, request->receiver),
        stocked};
    if (carriers->len == 0 || coord_equal(choice.source, choice.destination)) {
        fail_no_route(error, coord_equal(choice.source, choice.destination)
                                 ? _("The giver and the receiver are in the same region.")
                                 : _("There is no ship or caravan for the shuttle."));
        return NULL;
    }
    g_autoptr(GArray) candidates = rank_candidates(&choice, carriers);
    Candidate *first = &g_array_index(candidates, Candidate, 0);
    g_autoptr(Transport) best = NULL;
    g_autoptr(GError) failure = NULL;
    bool has_way = false;
    for (Candidate *candidate = first; candidate < first + candidates->len; candidate++) {
        double most = best ? weekly_weight(&choice, best->shuttle) : -1;
        if (!may_do_better(&choice, first, candidate, most))
            continue;
        g_autoptr(GError) cause = NULL;
        g_autoptr(Transport) offer = try_candidate(&choice, candidate, &cause);
        if (offer && weekly_weight(&choice, offer->shuttle) > most &&
            check_own_orders(offer, world, &cause) &&
            shuttle_rehearse(offer, world, busy, &cause)) {
            g_clear_pointer(&best, transport_unref);
            best = g_steal_pointer(&offer);
        } else if (cause && (!failure || (!has_way && candidate->lap_weeks > 0))) {
            /* Whoever has a way comes closest to what was asked. */
            has_way = candidate->lap_weeks > 0;
            g_clear_error(&failure);
            failure = g_steal_pointer(&cause);
        }
    }
    if (!best)
        g_propagate_error(error, g_steal_pointer(&failure));
    return g_steal_pointer(&best);
}
