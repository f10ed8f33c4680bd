#include "engine/search/straighten.h"

#include "engine/search/packed-cost.h"

#include <math.h>

/* One step of the course, with what a replacement has to match. */
typedef struct {
    guint mark; /* its index in the course */
    Week week;  /* before the step; its points do not count */
    RegionId to;
    Direction direction;
    Move move;
    PackedCost cost; /* as the search left it */
    bool rests;      /* a week ends after it */
    bool fixed;      /* the region that it enters must stay */
    bool marching;
} Link;

static bool is_waypoint(const Query *query, RegionId region)
{
    for (int i = 0; i < query->n_waypoints; i++)
        if (query->waypoints[i].region == region)
            return true;
    return false;
}

static GArray *links_of(const Query *query, const GByteArray *course)
{
    GArray *links = g_array_new(FALSE, FALSE, sizeof(Link));
    Link link = {.week.number = query->first_week,
                 .to = query->start,
                 .move.step.shore = (uint8_t)query->shore};
    for (guint i = 0; i < course->len; i++) {
        Link *last = links->len > 0 ? &g_array_index(links, Link, links->len - 1) : NULL;
        guint8 mark = course->data[i];
        if (mark < N_DIRECTIONS) {
            link.mark = i;
            link.direction = mark;
            link.week.region = link.to;
            link.week.shore = link.move.step.shore;
            link.to = query->chart->neighbours[link.to][mark];
            link.move = query_move(query, &query->movers[link.marching], &link.week, mark);
            link.fixed = is_waypoint(query, link.to);
            g_array_append_val(links, link);
            continue;
        }
        link.week.number += mark == COURSE_WEEK_END;
        link.marching = link.marching || mark == COURSE_DISEMBARK;
        if (last) {
            last->fixed = last->fixed || last->rests;
            last->rests = true;
        }
    }
    return links;
}

/* The direction from `at` that keeps closest to step `index` of `count` on the line. */
static Direction along_line(Coord at, Coord from, Coord to, int index, int count)
{
    double x = from.x + (double)(to.x - from.x) * index / count;
    double y = from.y + (double)(to.y - from.y) * index / count;
    Direction best = DIRECTION_NONE;
    double least = INFINITY;
    for (Direction direction = 0; direction < DIRECTION_NONE; direction++) {
        Coord next = coord_step(at, direction);
        if (coord_distance(next, to) != count - index)
            continue;
        double dx = next.x - x;
        double dy = next.y - y;
        double squared = dx * dx + dx * dy + dy * dy;
        if (squared < least) {
            least = squared;
            best = direction;
        }
    }
    return best;
}

/* What a link costs, with the week's end after it; PACKED_NEVER if it cannot stand for `old`. */
static PackedCost cost_as(const Query *query, const Link *link, const Link *old)
{
    const Mover *mover = &query->movers[link->marching];
    Step step = link->move.step;
    if (link->move.price < 0 || step.points != old->move.step.points ||
        step.shore != old->move.step.shore || step.ends_week != old->move.step.ends_week ||
        (link->to != old->to && is_waypoint(query, link->to)))
        return PACKED_NEVER;
    /* The step may or may not be the arrival, so a change in that price is no sure saving. */
    if (link->to == query->target && prices_arrival(&mover->prices, link->direction) !=
                                         prices_arrival(&mover->prices, old->direction))
        return PACKED_NEVER;
    int risk = link->move.is_exposed ? query_storm_risk(query, mover, &link->week) : 0;
    PackedCost cost = packed(link->move.price, risk, 0);
    if (!link->rests || (link->to == old->to && old->fixed))
        return cost;
    int next_week = link->week.number - query->first_week + 1;
    if (query_points(query, mover, link->to, next_week) !=
            query_points(query, mover, old->to, next_week) ||
        (query->needs_shelter && link->to != old->to && query_is_shelter(query, mover, old->to)))
        return PACKED_NEVER;
    Price rest = query_rest(query, mover, link->to, link->week.number, true);
    return packed_add(cost, packed_price(rest));
}

/* Lays `count` links on the straight line between their ends, if that costs no more. */
static bool pull_straight(const Query *query, GByteArray *course, Link *links, int count)
{
    Coord from = chart_coord(query->chart, links[0].week.region);
    Coord to = chart_coord(query->chart, links[count - 1].to);
    g_autofree Link *line = g_memdup2(links, (gsize)count * sizeof(Link));
    Coord at = from;
    PackedCost saving = 0;
    for (int i = 0; i < count; i++)
        saving = packed_add(saving, links[i].cost);
    if (saving == PACKED_NEVER)
        return false;
    for (int i = 0; i < count; i++) {
        Link *link = &line[i];
        Direction direction = link->direction = along_line(at, from, to, i + 1, count);
        link->week.region = i > 0 ? line[i - 1].to : link->week.region;
        link->to = query_neighbours(query, link->week.region)[direction];
        if (link->to == REGION_NONE || (link->week.region == query->start &&
                                        !(query->first_directions & direction_bit(direction))))
            return false;
        link->move = query_move(query, &query->movers[link->marching], &link->week, direction);
        PackedCost cost = cost_as(query, link, &links[i]);
        saving -= cost;
        if (saving < 0)
            return false;
        at = coord_step(at, direction);
    }
    for (int i = 0; i < count; i++) {
        links[i] = line[i];
        course->data[line[i].mark] = (guint8)line[i].direction;
    }
    return true;
}

/* How many links from the first on are as short as a straight line, and may all be moved. */
static int longest_stretch(const Query *query, const Link *links, int available)
{
    Coord from = chart_coord(query->chart, links[0].week.region);
    int count = 1;
    while (count < available && !links[count - 1].fixed &&
           coord_distance(from, chart_coord(query->chart, links[count].to)) == count + 1)
        count++;
    return count;
}

void straighten(const Query *query, GByteArray *course)
{
    g_autoptr(GArray) links = links_of(query, course);
    /* The nearest harbour, say, is whichever the course meets first, so that step stays too. */
    int total = (int)links->len - (query->goal == GOAL_REGION ? 0 : 1);
    if (query->goal != GOAL_REGION && query->n_waypoints > 1)
        return;
    for (int i = 0; i < total; i++) {
        Link *link = &g_array_index(links, Link, i);
        link->cost = cost_as(query, link, link);
    }
    for (int first = 0; first < total;) {
        Link *stretch = &g_array_index(links, Link, first);
        int count = longest_stretch(query, stretch, total - first);
        while (count > 1 && !pull_straight(query, course, stretch, count))
            count -= MAX(1, count / 8);
        first += count;
    }
}
