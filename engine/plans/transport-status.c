#include "engine/plans/transport-status.h"

#include "engine/plans/cause.h"
#include "engine/plans/route-status.h"
#include "engine/plans/shuttle-plan.h"
#include "engine/plans/transport-plan.h"
#include "engine/transport/march.h"
#include "engine/transport/members.h"
#include "engine/transport/outstanding.h"
#include "engine/transport/planning.h"
#include "engine/transport/remainder.h"
#include "engine/transport/wording.h"
#include "engine/travel/grammar.h"

#include <glib/gi18n.h>

static void set_members(PlanStatus *status, const World *world, const TransportRequest *outstanding)
{
    const Transport *transport = status->plan->transport;
    g_autoptr(GArray) planned = transport_travellers(transport);
    status->members = g_array_copy(outstanding->units);
    for (guint i = 0; i < planned->len; i++) {
        const Timeline *timeline =
            transport_find_timeline(transport, g_array_index(planned, Id, i));
        const Unit *unit = member_find(transport, world, timeline->unit);
        bool counts =
            transport_request_is_empty(outstanding) ||
            timeline_goes_on(timeline, transport->first_turn, world->turn) ||
            (role_carries(timeline->role) && !member_is_in_place(transport, world, timeline));
        if (unit && counts && !ids_contain(status->members, unit->id))
            g_array_append_val(status->members, unit->id);
    }
    /* A march that has ended in its port goes by its captain to the last. */
    const Route *route = status->plan->route;
    bool ends_aboard = plan_marches(status->plan) && transport_request_is_empty(outstanding) &&
                       march_first_week(route) == route->legs->len;
    guint count = status->members->len;
    status->unit = count > 0 ? g_array_index(status->members, Id, ends_aboard ? count - 1 : 0)
                             : status->plan->request->unit;
    const Unit *lead = world_find_unit(world, status->unit);
    status->at = lead ? world_region(world, lead->region)->at : status->plan->route->start;
}

static char *describe_stray(const World *world, const Transport *transport, const Timeline *stray)
{
    g_autofree char *label = timeline_label(transport, world, stray);
    const Unit *unit = member_find(transport, world, stray->unit);
    if (!unit)
        return g_strdup_printf(transport->request->withdrawn->len > 0
                                   ? _("%s has been given another plan, or is gone.")
                                   : _("%s is no longer in the report, or no longer ours."),
                               label);
    Coord planned = timeline_place(stray, transport_weeks_done(transport, world));
    g_autofree char *here = grammar_in_place(world, world_region(world, unit->region)->at);
    g_autofree char *there = world_describe_place(world, planned);
    return g_strdup_printf(_("%s is %s instead of %s."), label, here, there);
}

static void blame_stray(PlanStatus *status, const World *world, const Timeline *stray)
{
    g_autofree char *fact = describe_stray(world, status->plan->transport, stray);
    status->state = PLAN_OFF_COURSE;
    g_autofree char *mishap =
        cause_find(world, status, stray->unit, stray->role == ROLE_SHIP ? stray->ship : ID_NONE);
    status->cause = g_strjoin(" ", fact, mishap, NULL);
}

static void follow_transport(Planner *planner, PlanStatus *status)
{
    const World *world = planner_world(planner);
    const Transport *transport = status->plan->transport;
    const Timeline *stray = transport_find_stray(transport, world, status->cargo);
    g_autoptr(GError) error = NULL;
    if (world->turn < transport->first_turn) {
        status->state = PLAN_OFF_COURSE;
        status->cause = g_strdup(_("The plan was made for a later report."));
    } else if (stray) {
        blame_stray(status, world, stray);
    } else if ((status->transport =
                    transport_remainder(planner, transport, status->cargo, &error))) {
        status->remaining = transport_outline(status->transport);
    } else {
        status->state = PLAN_BLOCKED;
        status->cause = g_strdup(error->message);
    }
}

/* The march's request for those who are left. Unless all are in the target, where they may only be
 * passing, it is for the others. */
static Request *march_request(const Plan *plan, const World *world, bool needs_ship)
{
    Request *request = request_copy(plan->request);
    g_autoptr(GArray) there = g_array_new(FALSE, FALSE, sizeof(Id));
    g_array_set_size(request->marchers, 0);
    for (guint i = 0; i < plan->request->marchers->len; i++) {
        const Unit *unit =
            member_find(plan->transport, world, g_array_index(plan->request->marchers, Id, i));
        bool is_there = unit && unit->region == world_find_region(world, request->to);
        if (unit)
            g_array_append_val(is_there ? there : request->marchers, unit->id);
    }
    if (request->marchers->len == 0)
        g_array_append_vals(request->marchers, there->data, there->len);
    if (!needs_ship) {
        request->unit = g_array_index(request->marchers, Id, 0);
        request->adjustments = (Adjustments){0};
    }
    return request;
}

/* Whether one route can no longer take them all: they have parted, have gone ashore before their
 * time, or are held up aboard a ship that is no longer theirs. */
static bool has_broken_up(const PlanStatus *status, const World *world, bool needs_ship)
{
    const Route *route = status->plan->route;
    Party party;
    if (!plan_needs_repair(status) || world->turn < route->first_turn ||
        status->request->stops_passed < status->request->stops->len)
        return false;
    if (!party_of_request(world, status->request, &party, NULL))
        return true;
    return party.ashore ? world->turn - route->first_turn < (int32_t)march_first_week(route)
                        : !needs_ship && status->plan->ship == ID_NONE;
}

/* Returns false, and leaves the status as it was, if it has to go on like any other transport. */
static bool follow_march(Planner *planner, PlanStatus *status, TransportRequest *cargo)
{
    World *world = planner_world(planner);
    const Plan *plan = status->plan;
    bool needs_ship = plan_march_needs_ship(plan, world);
    g_autoptr(Request) request = march_request(plan, world, needs_ship);
    PlanStatus march = *status;
    route_assess_as(planner, &march, request_copy(request), needs_ship ? plan->ship : ID_NONE);
    if (march.state == PLAN_ARRIVED || has_broken_up(&march, world, needs_ship)) {
        g_free(march.cause);
        request_free(march.request);
        return false;
    }
    *status = march;
    if (status->remaining && plan->ship == ID_NONE && march_first_week(status->remaining) > 0) {
        g_clear_pointer(&status->remaining, route_unref);
        status->state = PLAN_BLOCKED;
        status->cause = g_strdup(_("The ship has a plan of its own now."));
    }
    g_array_append_vals(g_array_set_size(cargo->units, 0), request->marchers->data,
                        request->marchers->len);
    g_array_append_vals(g_array_set_size(status->members, 0), cargo->units->data,
                        cargo->units->len);
    if (!ids_contain(status->members, status->unit))
        g_array_prepend_val(status->members, status->unit);
    status->cargo = status->request ? transport_request_copy(cargo) : NULL;
    if (status->remaining) {
        status->transport = march_outfit(cargo, status->remaining, world);
        status->transport->made_turn = plan->transport->made_turn;
    }
    return true;
}

void transport_assess(Planner *planner, PlanStatus *status)
{
    const World *world = planner_world(planner);
    const Plan *plan = status->plan;
    if (plan->transport->shuttle) {
        shuttle_assess(planner, status);
        return;
    }
    bool is_lost = false;
    g_autoptr(TransportRequest) outstanding =
        transport_outstanding(plan->transport, world, &is_lost);
    bool is_over = plan->arrived_turn != 0 && plan->arrived_turn <= world->turn;
    if (is_over) {
        GArray *cargo[] = {outstanding->units, outstanding->goods, outstanding->consignments};
        for (size_t i = 0; i < G_N_ELEMENTS(cargo); i++)
            g_array_set_size(cargo[i], 0);
        is_lost = false;
    }
    set_members(status, world, outstanding);
    if (plan_marches(plan) && !is_over && !is_lost && follow_march(planner, status, outstanding))
        return;
    if (is_lost) {
        const char *fact = transport_carries_people(plan->transport->request)
                               ? _("None of its passengers is left.")
                               : _("The giver or the receiver of the goods is gone.");
        status->state = PLAN_LOST;
        g_autofree char *mishap = cause_find(world, status, status->unit, plan->ship);
        status->cause = g_strjoin(" ", fact, mishap, NULL);
    } else if (transport_request_is_empty(outstanding)) {
        status->state = PLAN_ARRIVED;
    } else {
        status->request = transport_outline_request(outstanding, status->unit);
        status->cargo = g_steal_pointer(&outstanding);
        follow_transport(planner, status);
    }
}

/* A named carrier that was not needed may have found other work since. */
static void drop_busy_carriers(TransportRequest *request, GHashTable *busy)
{
    for (guint i = request->carriers->len; i-- > 0;)
        if (g_hash_table_contains(busy, GINT_TO_POINTER(g_array_index(request->carriers, Id, i))))
            g_array_remove_index(request->carriers, i);
}

Plan *transport_replan(Planner *planner, const PlanStatus *status, const Request *conditions,
                       GHashTable *busy, GError **error)
{
    if (status->plan->transport->shuttle)
        return shuttle_replan(planner, status, conditions, busy, error);
    g_autoptr(TransportRequest) request = transport_request_copy(status->cargo);
    request_free(request->conditions);
    request->conditions = request_copy(conditions);
    drop_busy_carriers(request, busy);
    bool may_widen = request->carriers->len > 0 &&
                     request->carriers->len < status->plan->transport->request->carriers->len;
    g_autoptr(Transport) transport =
        transport_plan(planner, request, busy, may_widen ? NULL : error);
    if (!transport && may_widen) {
        g_array_set_size(request->carriers, 0);
        transport = transport_plan(planner, request, busy, error);
    }
    return transport ? plan_of_transport(planner_world(planner), transport, status->plan) : NULL;
}
