/* Local Repair A*: each member follows its own route, and replans only when its next week would
 * end in a full region. It is the baseline against which the cooperative methods are measured. */
#include "engine/fleet/blame.h"
#include "engine/fleet/methods.h"

#include "engine/route/follow.h"

enum {
    /* Members can give way to each other for ever; this ends that. */
    REPAIRS_A_MEMBER = 1000
};

/* The member's route, replanned from the start of `week` around what is taken in that week. */
static Route *replan(Fleet *fleet, const FleetMember *member, int week, const Reservations *taken)
{
    const Route *route = member->route;
    const Leg *before = week > 0 ? route_leg(route, (guint)week - 1) : NULL;
    g_autoptr(Request) rest = request_copy(member->request);
    if (before) {
        rest->stops_passed = before->stops_passed;
        rest->start_wait_weeks = 0;
        rest->home = rest->has_home ? rest->home : route->start;
        rest->has_home = true;
    }
    g_autoptr(Query) query =
        query_new_at(fleet->solver->world, rest, before ? &before->end : NULL, NULL);
    if (!query)
        return NULL;
    query->shore = before ? before->shore : query->shore;
    query->under_way = before && before->first_step + before->n_steps > 0;
    query->first_week = week;
    query->exact_weeks = fleet->weeks > 0 ? fleet->weeks - week : 0;
    query->reservations = taken;
    query->ignores_storms = true;

    g_autoptr(GByteArray) ahead = g_byte_array_new();
    if (solver_search(fleet->solver, query, &(Tactics){.uses_hex = true}, ahead) != SEARCH_FOUND)
        return NULL;
    g_byte_array_prepend(ahead, route->course->data, course_week_offset(route->course, week));
    return route_of_course(member->query, ahead, NULL);
}

static bool ends_week_in_full_region(const Route *route, int week, const Reservations *taken)
{
    return reservations_count_week(route, (guint)week) &&
           reservations_blocker(taken, route_leg(route, (guint)week)->end, week);
}

/* Returns how many are still under way in that week, or -1 if one is stuck. */
static int settle_week(Fleet *fleet, int week, Reservations *taken, GPtrArray *holders,
                       GError **error)
{
    int under_way = 0;
    for (guint i = 0; i < fleet->n_members; i++) {
        FleetMember *member = &fleet->members[i];
        if (week >= route_weeks(member->route))
            continue;
        if (ends_week_in_full_region(member->route, week, taken)) {
            Route *repaired = week < route_weeks(member->alone) + REPAIRS_A_MEMBER
                                  ? replan(fleet, member, week, taken)
                                  : NULL;
            if (!repaired) {
                fleet_blame(fleet, member, member->route, taken, error);
                return -1;
            }
            member_set_route(member, repaired);
        }
        if (reservations_count_week(member->route, (guint)week)) {
            g_ptr_array_add(holders, route_ref(member->route));
            reservations_add(taken, member->route, route_leg(member->route, (guint)week)->end,
                             week);
        }
        under_way++;
    }
    return under_way;
}

bool fleet_repair_locally(Fleet *fleet, GError **error)
{
    g_autoptr(Reservations) outside = fleet_new_reservations(fleet);
    for (guint i = 0; i < fleet->n_members; i++) {
        FleetMember *member = &fleet->members[i];
        member_set_route(member, member_plan(fleet, member, outside));
        if (!member->route) {
            fleet_blame(fleet, member, member->alone, outside, error);
            return false;
        }
    }
    int under_way = 1;
    for (int week = 0; under_way > 0; week++) {
        g_autoptr(GPtrArray) holders = g_ptr_array_new_with_free_func((GDestroyNotify)route_unref);
        g_autoptr(Reservations) taken = fleet_new_reservations(fleet);
        under_way = settle_week(fleet, week, taken, holders, error);
    }
    return under_way == 0;
}
