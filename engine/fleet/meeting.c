#include "engine/fleet/meeting.h"

void meetings_narrow(Fleet *fleet, GArray *meetings, FleetMember *member, int most_weeks)
{
    member->sets_pace = true;
    g_autofree uint8_t *weeks = solver_flood(fleet->solver, member->query, most_weeks);
    for (guint i = meetings->len; i-- > 0;) {
        Meeting *meeting = &g_array_index(meetings, Meeting, i);
        if (meeting->region == member->query->start)
            continue;
        meeting->weeks = MAX(meeting->weeks, weeks[meeting->region]);
        if (weeks[meeting->region] == 0)
            g_array_remove_index_fast(meetings, i);
    }
}

GArray *meetings_within(Fleet *fleet, int most_weeks)
{
    const FleetMember *slowest = fleet_slowest(fleet);
    g_autofree uint8_t *weeks = solver_flood(fleet->solver, slowest->query, most_weeks);
    GArray *meetings = g_array_new(FALSE, FALSE, sizeof(Meeting));
    for (RegionId id = 0; (guint)id < fleet->solver->world->regions->len; id++) {
        Meeting meeting = {.region = id, .weeks = id == slowest->query->start ? 0 : weeks[id]};
        if (weeks[id] > 0 || id == slowest->query->start)
            g_array_append_val(meetings, meeting);
    }
    for (guint i = 0; i < fleet->n_members && meetings->len > 0; i++)
        if (fleet->members[i].sets_pace && &fleet->members[i] != slowest)
            meetings_narrow(fleet, meetings, &fleet->members[i], most_weeks);
    return meetings;
}

/* Below zero if some member may not end a week there. */
static int64_t price_of(const Fleet *fleet, RegionId region)
{
    int64_t total = 0;
    for (guint i = 0; i < fleet->n_members; i++) {
        const Query *query = fleet->members[i].query;
        if (region == query->start || region == query->target)
            continue;
        Price price = query_rest(query, &query->movers[0], region, 0, true);
        if (price < 0)
            return price;
        total += price;
    }
    return total;
}

static int compare_meetings(gconstpointer a, gconstpointer b)
{
    const Meeting *one = a;
    const Meeting *other = b;
    if (one->price != other->price)
        return one->price < other->price ? -1 : 1;
    return one->onward - other->onward;
}

GArray *meetings_after(const Fleet *fleet, const GArray *meetings, int weeks, Coord next)
{
    const World *world = fleet->solver->world;
    GArray *chosen = g_array_new(FALSE, FALSE, sizeof(Meeting));
    for (guint i = 0; i < meetings->len; i++) {
        Meeting meeting = g_array_index(meetings, Meeting, i);
        if (meeting.weeks != weeks)
            continue;
        meeting.price = price_of(fleet, meeting.region);
        meeting.onward = world_distance(world, world_region(world, meeting.region)->at, next);
        if (meeting.price >= 0)
            g_array_append_val(chosen, meeting);
    }
    g_array_sort(chosen, compare_meetings);
    return chosen;
}
