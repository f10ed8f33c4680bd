#include "engine/plans/plan.h"

#include "engine/transport/march.h"

#include <glib/gi18n.h>

/* Where the route halts at the request's target, which it may have chosen itself. */
static Coord target_of(const Request *request, const Route *route)
{
    if (request->goal == GOAL_REGION)
        return request->to;
    for (guint week = 0; request->trip != TRIP_ONE_WAY && week < route->legs->len; week++)
        if (route_leg(route, week)->stops_passed > request->stops->len)
            return route_leg(route, week)->end;
    return route_end(route);
}

/* The same request in words that keep their meaning when the traveller has moved on. */
static Request *request_pinned(const Request *request, const Route *route)
{
    Request *pinned = request_copy(request);
    pinned->to = target_of(request, route);
    pinned->goal = GOAL_REGION;
    pinned->heuristic = HEURISTIC_DEFAULT;
    pinned->weight = 1;
    if (request->trip != TRIP_ONE_WAY && !request->has_home) {
        pinned->has_home = true;
        pinned->home = route->start;
    }
    return pinned;
}

Plan *plan_assemble(const Plan *model, Request *request, Route *route)
{
    Plan *plan = g_atomic_rc_box_new0(Plan);
    if (model)
        *plan = *model;
    if (plan->transport)
        transport_ref(plan->transport);
    plan->request = request;
    plan->route = route;
    return plan;
}

Plan *plan_copy(const Plan *plan)
{
    return plan_assemble(plan, request_copy(plan->request), route_ref(plan->route));
}

bool plan_check_request(const World *world, const Request *request, GError **error)
{
    const Unit *unit = world_find_unit(world, request->unit);
    /* The planner has the better words for a unit that does not exist. */
    if (request->unit != ID_NONE && (!unit || world_is_ours(world, unit)))
        return true;
    return fail_bad_request(error, _("A plan needs one of our own units"));
}

int plan_key_of_transport(const Transport *transport)
{
    guint32 hash = (guint32)transport->first_turn;
    for (guint i = 0; i < transport->timelines->len; i++)
        hash = hash * 1000003U + (guint32)transport_timeline(transport, i)->unit;
    const GArray *goods = transport->request->goods;
    for (guint i = 0; i < goods->len; i++)
        hash = hash * 1000003U + g_str_hash(g_array_index(goods, Lot, i).item);
    return TRANSPORT_KEY_FIRST + (int)(hash % TRANSPORT_KEY_FIRST);
}

void plan_divide_march(Plan *plan)
{
    if (!plan_marches(plan))
        return;
    g_autoptr(Transport) earlier = plan->transport;
    g_autoptr(TransportRequest) cargo =
        earlier ? transport_request_copy(earlier->request) : transport_request_new();
    const GArray *marchers = plan->request->marchers;
    g_array_append_vals(g_array_set_size(cargo->units, 0), marchers->data, marchers->len);
    cargo->to = plan->request->to;
    g_array_set_size(cargo->conditions->avoid, 0);
    request_take_conditions(cargo->conditions, plan->request);
    plan->transport = march_divide(cargo, plan->route);
    if (march_first_week(plan->route) == 0)
        plan->ship = ID_NONE;
    if (plan->ship != ID_NONE)
        transport_timeline(plan->transport, 0)->ship = plan->ship;
    if (plan->transport_key == 0)
        plan->transport_key = plan_key_of_transport(plan->transport);
}

Plan *plan_new(const World *world, const Request *request, Route *route)
{
    Plan *plan = plan_assemble(NULL, request_pinned(request, route), route_ref(route));
    Traveller traveller;
    if (request_traveller(world, request, &traveller, NULL) && traveller.mode == TRAVEL_SAILING)
        plan->ship = traveller.ship;
    plan_divide_march(plan);
    return plan;
}

/* The same fleet gets the same number, whichever program saves it. */
static guint32 number_fleet(const World *world, const GPtrArray *requests)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed((guint32)world->turn);
    for (guint i = 0; i < requests->len; i++)
        g_rand_set_seed(dice, g_rand_int(dice) ^ (guint32)((Request *)requests->pdata[i])->unit);
    return (guint32)g_rand_int_range(dice, 1, G_MAXINT32);
}

GPtrArray *plans_of_fleet(const World *world, const GPtrArray *requests, const GPtrArray *routes,
                          const FleetTerms *terms)
{
    GPtrArray *plans = plan_array_new();
    bool binds = terms->max_per_region > 0 || terms->arrive_together || terms->sail_together;
    guint32 fleet = binds ? number_fleet(world, requests) : 0;
    for (guint i = 0; i < requests->len; i++) {
        Plan *plan = plan_new(world, requests->pdata[i], routes->pdata[i]);
        plan->fleet = fleet;
        plan->terms = binds ? *terms : (FleetTerms){0};
        g_ptr_array_add(plans, plan);
    }
    return plans;
}

Plan *plan_ref(Plan *plan)
{
    return g_atomic_rc_box_acquire(plan);
}

static void plan_clear(gpointer data)
{
    Plan *plan = data;
    request_free(plan->request);
    route_unref(plan->route);
    g_clear_pointer(&plan->transport, transport_unref);
}

void plan_unref(Plan *plan)
{
    g_atomic_rc_box_release_full(plan, plan_clear);
}

GPtrArray *plan_array_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)plan_unref);
}

GArray *plan_travellers(const Plan *plan)
{
    if (plan->transport)
        return transport_travellers(plan->transport);
    return g_array_append_val(g_array_new(FALSE, FALSE, sizeof(Id)), plan->request->unit);
}

Id plan_renumbered_ship(const Plan *plan, const World *world)
{
    const Unit *captain = world_find_unit(world, plan->request->unit);
    const Ship *ship = captain ? world_find_ship(world, captain->ship) : NULL;
    if (plan->ship == ID_NONE || world_find_ship(world, plan->ship) || !ship ||
        ship->captain != captain->id || world->turn <= plan->route->first_turn)
        return ID_NONE;
    guint done = route_weeks_done(plan->route, plan_weeks_elapsed(plan, world));
    Coord at = world_region(world, ship->region)->at;
    return coord_equal(at, route_place(plan->route, done)) ? ship->id : ID_NONE;
}

Request *request_for_reuse(const Request *request, const Route *route)
{
    Request *reused = request_pinned(request, route);
    reused->unit = ID_NONE;
    reused->adjustments = (Adjustments){0};
    reused->stops_passed = 0;
    reused->start_wait_weeks = 0;
    g_clear_pointer(&reused->kind, g_free);
    g_array_set_size(reused->marchers, 0);
    return reused;
}
