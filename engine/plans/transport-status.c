#include "engine/plans/transport-status.h"

#include "engine/plans/cause.h"
#include "engine/plans/shuttle-plan.h"
#include "engine/plans/transport-plan.h"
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
    status->unit = status->members->len > 0 ? g_array_index(status->members, Id, 0)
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
    if (plan->arrived_turn != 0 && plan->arrived_turn <= world->turn) {
        GArray *cargo[] = {outstanding->units, outstanding->goods, outstanding->consignments};
        for (size_t i = 0; i < G_N_ELEMENTS(cargo); i++)
            g_array_set_size(cargo[i], 0);
        is_lost = false;
    }
    set_members(status, world, outstanding);
    if (is_lost) {
        status->state = PLAN_LOST;
        status->cause = g_strdup(transport_carries_people(plan->transport->request)
                                     ? _("None of its passengers is left.")
                                     : _("The giver or the receiver of the goods is gone."));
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
