#include "engine/plans/transport-plan.h"

#include "engine/plans/cause.h"
#include "engine/plans/shuttle-plan.h"
#include "engine/transport/members.h"
#include "engine/transport/outstanding.h"
#include "engine/transport/planning.h"
#include "engine/transport/remainder.h"
#include "engine/transport/wording.h"

#include <glib/gi18n.h>

/* The giver stands in where nobody has to travel. */
static const Timeline *lead_of(const Transport *transport)
{
    g_autoptr(GArray) units = transport_travellers(transport);
    return units->len > 0 ? transport_find_timeline(transport, g_array_index(units, Id, 0))
                          : transport_timeline(transport, 0);
}

static void add_outline_week(Route *outline, const TimelineWeek *week, Coord end)
{
    Leg leg = {.end = end, .shore = DIRECTION_NONE};
    if (week->leg) {
        leg = *week->leg;
        leg.in_target = false;
        for (guint i = 0; i < leg.n_steps; i++) {
            const RouteStep *step = route_step(week->route, leg.first_step + i);
            g_array_append_vals(outline->steps, step, 1);
            course_append(outline->course, (guint8)step->direction, 1);
        }
        outline->storm_chance += (1 - outline->storm_chance) * leg.storm_chance;
    }
    leg.first_step = outline->steps->len - leg.n_steps;
    g_array_append_val(outline->legs, leg);
    course_append(outline->course, COURSE_WEEK_END, 1);
}

static Route *outline_of(const Transport *transport)
{
    const Timeline *lead = lead_of(transport);
    Route *outline = route_new();
    outline->unit = lead->unit;
    outline->start = lead->start;
    outline->start_shore = DIRECTION_NONE;
    outline->first_turn = transport->first_turn;
    outline->cost = transport->weeks * COST_WEEK;
    for (int number = 0; number < transport->weeks; number++) {
        const TimelineWeek *week = timeline_week(lead, number);
        const Timeline *ship =
            week->activity == ACTIVITY_ABOARD ? transport_find_ship(transport, week->ship) : NULL;
        add_outline_week(outline, ship ? timeline_week(ship, number) : week, week->end);
    }
    return outline;
}

static Request *outline_request(const TransportRequest *cargo, Id unit)
{
    Request *request = request_copy(cargo->conditions);
    request->unit = unit;
    request->to = cargo->to;
    return request;
}

/* The same transport gets the same key, whichever program saves it. */
static int transport_key_of(const World *world, const Transport *transport)
{
    guint32 hash = (guint32)world->turn;
    for (guint i = 0; i < transport->timelines->len; i++)
        hash = hash * 1000003U + (guint32)transport_timeline(transport, i)->unit;
    const GArray *goods = transport->request->goods;
    for (guint i = 0; i < goods->len; i++)
        hash = hash * 1000003U + g_str_hash(g_array_index(goods, Lot, i).item);
    return TRANSPORT_KEY_FIRST + (int)(hash % TRANSPORT_KEY_FIRST);
}

Plan *plan_of_transport(const World *world, Transport *transport, const Plan *model)
{
    Id lead = lead_of(transport)->unit;
    Plan *plan =
        transport->shuttle
            ? plan_new(world, transport->shuttle->loop, shuttle_route(transport))
            : plan_assemble(NULL, outline_request(transport->request, lead), outline_of(transport));
    plan->transport = transport_ref(transport);
    plan->transport_key = model ? model->transport_key : transport_key_of(world, transport);
    return plan;
}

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
    g_autofree char *here = world_describe_place(world, world_region(world, unit->region)->at);
    g_autofree char *there = world_describe_place(world, planned);
    return g_strdup_printf(_("%s is in %s instead of %s."), label, here, there);
}

static void blame_stray(PlanStatus *status, const World *world, const Timeline *stray)
{
    g_autofree char *fact = describe_stray(world, status->plan->transport, stray);
    status->state = PLAN_OFF_COURSE;
    /* The reports tell of a ship or a unit, as if it had a plan of its own. */
    Plan own_plan = *status->plan;
    own_plan.ship = stray->role == ROLE_SHIP ? stray->ship : ID_NONE;
    PlanStatus own = *status;
    own.plan = &own_plan;
    own.unit = stray->unit;
    g_autofree char *told = cause_explain(world, &own, "");
    status->cause = g_strstrip(g_strjoin(" ", fact, told, NULL));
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
        status->remaining = outline_of(status->transport);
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
        status->request = outline_request(outstanding, status->unit);
        status->cargo = g_steal_pointer(&outstanding);
        follow_transport(planner, status);
    }
}

bool transport_yield(Plan *plan, const Plan *successor, const World *world, bool *is_obsolete)
{
    const Transport *transport = plan->transport;
    TransportRequest *request = transport->request;
    if (plan_key(successor) == plan_key(plan))
        return false;
    g_autoptr(GArray) taken = plan_travellers(successor);
    guint n_withdrawn = request->withdrawn->len;
    bool keeps_passengers = false;
    bool keeps_carriers = false;
    for (guint i = 0; i < transport->timelines->len; i++) {
        const Timeline *timeline = transport_timeline(transport, i);
        const Unit *unit = member_find(transport, world, timeline->unit);
        if (!unit || timeline->role == ROLE_DEPOT)
            continue;
        if (ids_contain(taken, unit->id))
            g_array_append_val(request->withdrawn, unit->id);
        else
            *(timeline->role == ROLE_PASSENGER ? &keeps_passengers : &keeps_carriers) = true;
    }
    /* Goods that have only lost their carrier get another in a repair. */
    const TransportRequest *next = successor->transport ? successor->transport->request : NULL;
    bool is_repeated = next && next->giver == request->giver && next->receiver == request->receiver;
    *is_obsolete =
        transport_carries_people(request)
            ? !keeps_passengers
            : transport->shuttle || is_repeated || (!keeps_carriers && plan->arrived_turn != 0);
    return request->withdrawn->len > n_withdrawn;
}

GHashTable *plans_busy_units(const GPtrArray *statuses, GHashTable *routed,
                             const PlanStatus *except)
{
    GHashTable *busy = g_hash_table_new(NULL, NULL);
    g_autoptr(GList) units = routed ? g_hash_table_get_keys(routed) : NULL;
    for (const GList *link = units; link; link = link->next)
        g_hash_table_add(busy, link->data);
    for (guint i = 0; except && i < except->members->len; i++)
        g_hash_table_remove(busy, GINT_TO_POINTER(g_array_index(except->members, Id, i)));
    for (guint i = 0; i < statuses->len; i++) {
        const PlanStatus *status = statuses->pdata[i];
        if (status == except || !status->request)
            continue;
        const GArray *others = status->members ? status->members : status->request->marchers;
        if (!status->members)
            g_hash_table_add(busy, GINT_TO_POINTER(status->unit));
        for (guint k = 0; k < others->len; k++)
            g_hash_table_add(busy, GINT_TO_POINTER(g_array_index(others, Id, k)));
    }
    return busy;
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
