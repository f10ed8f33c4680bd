#include "engine/plans/route-status.h"

#include "engine/plans/cause.h"
#include "engine/plans/progress.h"
#include "engine/transport/march.h"
#include "engine/travel/grammar.h"
#include "engine/travel/pace.h"

#include <glib/gi18n.h>

/* One plan while it is assessed. */
typedef struct {
    Planner *planner;
    const World *world;
    const Plan *plan;
    PlanStatus *status;
    Request *request; /* the plan's, for whoever carries it out now */
    guint elapsed;    /* weeks since it was made */
    guint done;       /* the weeks of its route that should lie behind */
} Assessment;

static const Unit *find_ours(const World *world, Id id)
{
    const Unit *unit = world_find_unit(world, id);
    return unit && world_is_ours(world, unit) ? unit : NULL;
}

/* Returns false, to end the assessment. Takes over `fact`. */
static bool conclude(Assessment *assessment, PlanState state, char *fact)
{
    PlanStatus *status = assessment->status;
    status->state = state;
    g_autofree char *mishap =
        state == PLAN_BLOCKED
            ? NULL
            : cause_find(assessment->world, status, status->unit, assessment->plan->ship);
    status->cause = mishap ? g_strjoin(" ", mishap, fact, NULL) : g_strdup(fact);
    g_free(fact);
    return false;
}

static bool lose_unit(Assessment *assessment, Id unit)
{
    const char *format = !id_is_temp(unit) ? _("Unit %s is no longer in the report.")
                         : assessment->elapsed > 0
                             ? _("Unit %s has not been made.")
                             : _("Unit %s exists only with the order file that makes it.");
    return conclude(assessment, PLAN_LOST, g_strdup_printf(format, id_text(unit).text));
}

static bool find_captain(Assessment *assessment)
{
    const Ship *ship = world_find_ship(assessment->world, assessment->plan->ship);
    if (!ship || ship->turn < assessment->world->turn)
        return conclude(assessment, PLAN_LOST,
                        g_strdup_printf(_("Ship %s is no longer in the report."),
                                        id_text(assessment->plan->ship).text));
    Request *request = assessment->request;
    bool commanded = find_ours(assessment->world, ship->captain) != NULL;
    bool promised =
        request->adjustments.ship != ID_NONE && find_ours(assessment->world, request->unit);
    bool has_sailed = !coord_equal(world_region(assessment->world, ship->region)->at,
                                   assessment->plan->route->start);
    if (promised && !(commanded && has_sailed))
        return true;
    if (!commanded)
        return conclude(
            assessment, PLAN_LOST,
            g_strdup_printf(_("Ship %s has no captain of ours."), id_text(ship->id).text));
    request->unit = ship->captain;
    return true;
}

/* Points the request at whoever gives the orders now. */
static bool find_mover(Assessment *assessment)
{
    Request *request = assessment->request;
    if (assessment->plan->ship != ID_NONE)
        return find_captain(assessment);
    return find_ours(assessment->world, request->unit) || lose_unit(assessment, request->unit);
}

static bool is_as_if(Adjustments adjustments)
{
    adjustments.leave_ship = false;
    return adjustments_any(&adjustments);
}

/* What is left of the adjustments when the report has its say: only what it cannot tell. */
static Adjustments as_reported(const Assessment *assessment, bool *ready)
{
    const Request *request = assessment->request;
    Adjustments plain = {.leave_ship = request->adjustments.leave_ship};
    const Unit *unit = world_find_unit(assessment->world, request->unit);
    Traveller traveller = traveller_of_unit(assessment->world, unit, &plain);
    if (traveller.assumptions & ASSUMED_RANGE)
        plain.range = request->adjustments.range;
    bool in_command =
        assessment->plan->ship == ID_NONE ||
        (traveller.mode == TRAVEL_SAILING && traveller.ship == assessment->plan->ship);
    *ready = in_command && traveller.hindrance == HINDRANCE_NONE;
    return plain;
}

/* Adjustments stand in for the report until the traveller has set out, or the report shows it
 * ready. Afterwards they would only hide new trouble. */
static void settle_adjustments(Assessment *assessment)
{
    Request *request = assessment->request;
    if (assessment->elapsed == 0 || !is_as_if(request->adjustments))
        return;
    const Route *route = assessment->plan->route;
    guint departure = 0;
    while (departure < route->legs->len && route_leg(route, departure)->n_steps == 0)
        departure++;
    bool ready = false;
    Adjustments plain = as_reported(assessment, &ready);
    bool stuck = coord_equal(assessment->status->at, route->start) &&
                 !coord_equal(route_place(route, assessment->done), route->start);
    if (assessment->elapsed > departure && (ready || !stuck)) {
        request->adjustments = plain;
    } else if (assessment->elapsed <= departure && ready) {
        g_autoptr(Request) bare = request_copy(request);
        bare->adjustments = plain;
        g_autoptr(Route) rest =
            progress_follow(assessment->planner, bare, route, assessment->done, NULL);
        if (rest)
            request->adjustments = plain;
    }
}

static bool has_arrived(const Assessment *assessment)
{
    const Plan *plan = assessment->plan;
    const Request *request = assessment->request;
    /* Where only a stand-in marches, the plan ends at the landing. */
    guint end = request->marchers->len > 0 ? plan->route->legs->len : march_first_week(plan->route);
    if (plan->route->lap_start >= 0)
        return false;
    Coord place = route_place(plan->route, end);
    /* A route may be at its target before its end, to come back from another side. */
    bool is_early = request->trip == TRIP_ONE_WAY && request->stops_passed >= request->stops->len &&
                    !coord_equal(place, route_place(plan->route, assessment->done));
    return (assessment->done >= end || is_early) && coord_equal(assessment->status->at, place);
}

static bool check_place(Assessment *assessment, Coord at)
{
    Coord planned = route_place(assessment->plan->route, assessment->done);
    if (coord_equal(at, planned))
        return true;
    g_autofree char *here = grammar_in_place(assessment->world, at);
    g_autofree char *there = world_describe_place(assessment->world, planned);
    return conclude(assessment, PLAN_OFF_COURSE,
                    g_strdup_printf(_("It is %s instead of %s."), here, there));
}

static bool check_position(Assessment *assessment, const Traveller *traveller)
{
    if (assessment->world->turn < assessment->plan->route->first_turn)
        return conclude(assessment, PLAN_OFF_COURSE,
                        g_strdup(_("The plan was made for a later report.")));
    if (!check_place(assessment, traveller->at))
        return false;
    bool sails = traveller->mode == TRAVEL_SAILING &&
                 !(plan_marches(assessment->plan) && assessment->plan->ship == ID_NONE);
    if (sails && assessment->plan->ship == ID_NONE)
        return conclude(
            assessment, PLAN_BLOCKED,
            g_strdup(_("The unit has become a captain, and would take the ship along.")));
    if (sails && traveller->shore != progress_shore(assessment->plan->route, assessment->elapsed))
        return conclude(assessment, PLAN_OFF_COURSE,
                        g_strdup(_("The ship lies on another shore than planned.")));
    return true;
}

static void follow(Assessment *assessment)
{
    g_autoptr(GError) error = NULL;
    assessment->status->remaining =
        progress_follow(assessment->planner, assessment->request, assessment->plan->route,
                        assessment->done, &error);
    if (error)
        conclude(assessment, PLAN_BLOCKED, g_strdup(error->message));
}

static void assess_journey(Assessment *assessment)
{
    PlanStatus *status = assessment->status;
    Request *request = assessment->request;
    Traveller traveller =
        traveller_of_unit(assessment->world, world_find_unit(assessment->world, request->unit),
                          &request->adjustments);
    status->at = traveller.at;
    guint made = progress_weeks_made(assessment->world, assessment->plan->route,
                                     assessment->elapsed, status->at);
    progress_advance(assessment->plan, made, status->at, request);
    progress_heed_mishap(assessment->world, assessment->plan, made, request);
    if (has_arrived(assessment)) {
        status->state = PLAN_ARRIVED;
        return;
    }

    settle_adjustments(assessment);
    status->as_if = is_as_if(request->adjustments);
    status->request = request_copy(request);
    if (check_position(assessment, &traveller))
        follow(assessment);
}

void route_assess(Planner *planner, PlanStatus *status)
{
    const World *world = planner_world(planner);
    const Plan *plan = status->plan;
    guint elapsed = plan_weeks_elapsed(plan, world);
    guint done = route_weeks_done(plan->route, elapsed);
    g_autoptr(Request) request = request_copy(plan->request);
    Assessment assessment = {planner, world, plan, status, request, elapsed, done};
    bool found = find_mover(&assessment);
    status->unit = request->unit;
    if (plan->arrived_turn != 0 && plan->arrived_turn <= world->turn) {
        /* Whatever the traveller has done since is none of this plan's business. */
        status->state = PLAN_ARRIVED;
        g_clear_pointer(&status->cause, g_free);
    } else if (found) {
        assess_journey(&assessment);
    }
}

void route_assess_as(Planner *planner, PlanStatus *status, Request *request, Id ship)
{
    g_autoptr(Plan) alone = plan_assemble(NULL, request, route_ref(status->plan->route));
    alone->ship = ship;
    g_autoptr(PlanStatus) found = plan_status_new(alone, planner_world(planner));
    route_assess(planner, found);
    status->state = found->state;
    status->unit = found->unit;
    status->at = found->at;
    status->as_if = found->as_if;
    status->cause = g_steal_pointer(&found->cause);
    status->request = g_steal_pointer(&found->request);
    status->remaining = g_steal_pointer(&found->remaining);
}
