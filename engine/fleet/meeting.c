#include "engine/fleet/meeting.h"

static int compare_meetings(gconstpointer a, gconstpointer b)
{
    const Meeting *one = a;
    const Meeting *other = b;
    if (one->weeks != other->weeks)
        return one->weeks - other->weeks;
    if (one->price != other->price)
        return one->price < other->price ? -1 : 1;
    return one->onward - other->onward;
}

/* Drops the meetings that the traveller cannot make, given the weeks in which it reaches each
 * region. */
static void narrow(GArray *meetings, const Query *query, const uint8_t *weeks)
{
    for (guint i = meetings->len; i-- > 0;) {
        Meeting *meeting = &g_array_index(meetings, Meeting, i);
        RegionId region = meeting->region;
        if (region == query->start)
            continue;
        Price price =
            region == query->target ? 0 : query_rest(query, &query->movers[0], region, 0, true);
        meeting->weeks = MAX(meeting->weeks, weeks[region]);
        meeting->price += price;
        if (weeks[region] == 0 || price < 0)
            g_array_remove_index_fast(meetings, i);
    }
}

static void add_reached(GArray *meetings, const Query *query, const uint8_t *weeks, Coord next)
{
    const World *world = query->world;
    for (RegionId id = 0; (guint)id < world->regions->len; id++) {
        if (weeks[id] == 0 && id != query->start)
            continue;
        Meeting meeting = {.region = id,
                           .onward = world_distance(world, world_region(world, id)->at, next)};
        g_array_append_val(meetings, meeting);
    }
}

GArray *meetings_within(Fleet *fleet, int most_weeks, Coord next)
{
    GArray *meetings = g_array_new(FALSE, FALSE, sizeof(Meeting));
    for (guint i = 0; i < fleet->n_members && (i == 0 || meetings->len > 0); i++) {
        if (fleet->members[i].twin < i)
            continue;
        const Query *query = fleet->members[i].query;
        g_autofree uint8_t *weeks = solver_flood(fleet->solver, query, most_weeks);
        if (i == 0)
            add_reached(meetings, query, weeks, next);
        narrow(meetings, query, weeks);
    }
    g_array_sort(meetings, compare_meetings);
    return meetings;
}
