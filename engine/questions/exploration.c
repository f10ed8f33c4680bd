#include "engine/questions/exploration.h"

#include "engine/questions/voyage-search.h"
#include "engine/route/follow.h"

#include <glib/gi18n.h>

void exploration_free(Exploration *exploration)
{
    if (!exploration)
        return;
    g_clear_pointer(&exploration->request, request_free);
    g_clear_pointer(&exploration->route, route_unref);
    g_array_unref(exploration->shown);
    g_free(exploration);
}

/* The traveller and the conditions, on a way to `to` that has nothing else to it. */
static Request *request_to(const Request *model, Coord to, bool unknown_is_sea)
{
    Request *request = request_copy(model);
    g_array_set_size(request->stops, 0);
    request->goal = GOAL_REGION;
    request->to = to;
    request->trip = TRIP_ONE_WAY;
    request->has_home = false;
    request->land_from = 0;
    request->unknown_is_sea = unknown_is_sea;
    return request;
}

/* How many regions away the voyage can see. */
static int32_t sight_of(const Traveller *traveller, int weeks)
{
    return weeks * (traveller->most_points / MAX(traveller_least_points(traveller), 1)) + 1;
}

/* The chart grows only as far out as it has been asked for. A world that wraps has no outside. */
static void widen_chart(const Query *query, int32_t sight)
{
    Coord at = chart_coord(query->chart, query->start);
    for (int sign = -1; sign <= 1 && query->world->wraps->len == 0; sign += 2)
        uncharted_reach(query->uncharted,
                        (Coord){at.x + sign * sight, at.y + sign * sight, at.plane});
}

static void claim_route(const Query *query, int32_t sight, const Route *route, bool *claimed)
{
    Coord start = chart_coord(query->chart, query->start);
    for (guint i = 0; route && route->unit != query->unit && i < route->steps->len; i++) {
        Coord at = route_step(route, i)->to;
        if (at.plane != start.plane || world_distance(query->world, start, at) > sight + 1)
            continue;
        RegionId region = uncharted_reach(query->uncharted, at);
        if (region == REGION_NONE)
            continue;
        claimed[region] = true;
        const RegionId *around = query_neighbours(query, region);
        for (Direction side = 0; side < DIRECTION_NONE; side++)
            if (around[side] != REGION_NONE)
                claimed[around[side]] = true;
    }
}

static bool *find_claimed(const Query *query, int32_t sight, const ExplorationTerms *terms)
{
    bool *claimed = g_new0(bool, (gsize)query_most_regions(query));
    for (guint i = 0; terms->review && i < terms->review->statuses->len; i++) {
        const PlanStatus *status = terms->review->statuses->pdata[i];
        claim_route(query, sight, status->remaining, claimed);
    }
    for (guint i = 0; terms->standing && i < terms->standing->len; i++) {
        const Route *route = terms->standing->pdata[i];
        /* A plan takes the place of the ROUTE. */
        const PlanStatus *status = terms->review ? review_find(terms->review, route->unit) : NULL;
        if (!status || !status->remaining)
            claim_route(query, sight, route, claimed);
    }
    return claimed;
}

/* Gives the request a halt at each week's end, and a stop wherever the course turns from the
 * shortest way. So no other route is better, and a repair leads back to this one. */
static void pin_course(const Query *query, const GByteArray *course, Request *request)
{
    RegionId region = query->start;
    Coord anchor = chart_coord(query->chart, region);
    int steps = 0;
    for (guint i = 0; i < course->len; i++) {
        Stop stop = {chart_coord(query->chart, region), course->data[i] == COURSE_WEEK_END, 0};
        bool is_stop = stop.halts && steps > 0 && i + 1 < course->len;
        if (!stop.halts) {
            region = query->chart->neighbours[region][course->data[i]];
            Coord next = chart_coord(query->chart, region);
            is_stop = world_distance(query->world, anchor, next) <= steps &&
                      request->stops->len < STOPS_MAX - EXPLORATION_WEEKS_MAX;
        }
        if (is_stop) {
            g_array_append_val(request->stops, stop);
            anchor = stop.at;
            steps = 0;
        }
        steps += !stop.halts;
    }
    request->to = chart_coord(query->chart, region);
}

static void find_gamble(Exploration *exploration)
{
    const Route *route = exploration->route;
    for (guint week = 0; week < route->legs->len; week++) {
        const Leg *leg = route_leg(route, week);
        for (guint i = leg->first_step; i < leg->first_step + leg->n_steps; i++) {
            if (route_step(route, i)->uncharted) {
                exploration->gamble_week = (int)week + 1;
                exploration->gamble_at = route_step(route, i)->to;
                return;
            }
        }
    }
}

static Exploration *exploration_of_course(Planner *planner, const Query *query,
                                          const Request *model, const GByteArray *course,
                                          const GArray *shown, GError **error)
{
    g_autoptr(Exploration) exploration = g_new0(Exploration, 1);
    exploration->shown = g_array_sized_new(FALSE, FALSE, sizeof(Coord), shown->len);
    for (guint i = shown->len; i-- > 0;) {
        Coord at = chart_coord(query->chart, g_array_index(shown, RegionId, i));
        g_array_append_val(exploration->shown, at);
    }
    exploration->request = request_to(model, (Coord){0}, model->unknown_is_sea);
    pin_course(query, course, exploration->request);
    exploration->route = planner_follow(planner, exploration->request, course, -1, error);
    if (!exploration->route)
        return NULL;
    find_gamble(exploration);
    exploration->request->unknown_is_sea = exploration->gamble_week > 0;
    return g_steal_pointer(&exploration);
}

static void explain_nothing(const ExplorationTerms *terms, const Traveller *traveller,
                            GError **error)
{
    gulong weeks = (gulong)terms->weeks;
    if (traveller->hindrance)
        fail_no_route(error, "%s", hindrance_text(traveller->hindrance));
    else if (terms->returns || terms->request->has_home)
        fail_no_route(error,
                      ngettext("It cannot see anything new and be home within %d week.",
                               "It cannot see anything new and be home within %d weeks.", weeks),
                      terms->weeks);
    else
        fail_no_route(error,
                      ngettext("It cannot see anything new within %d week.",
                               "It cannot see anything new within %d weeks.", weeks),
                      terms->weeks);
}

Exploration *exploration_plan(Planner *planner, const ExplorationTerms *terms, GError **error)
{
    const World *world = planner_world(planner);
    const Request *model = terms->request;
    Traveller traveller;
    if (!request_traveller(world, model, &traveller, error))
        return NULL;
    g_autoptr(Request) request =
        request_to(model, model->has_home ? model->home : traveller.at, true);
    g_autoptr(Query) query = query_new(world, request, error);
    if (!query)
        return NULL;

    const Traveller *scout = &query->movers[0].traveller;
    int32_t sight = sight_of(scout, terms->weeks);
    widen_chart(query, sight);
    g_autofree bool *claimed = find_claimed(query, sight, terms);
    VoyageTerms voyage = {query, terms->weeks, terms->returns || model->has_home,
                          model->unknown_is_sea, claimed};
    g_autoptr(GByteArray) course = g_byte_array_new();
    g_autoptr(GArray) shown = g_array_new(FALSE, FALSE, sizeof(RegionId));
    if (!scout->hindrance)
        voyage_search(&voyage, course, shown);
    if (shown->len > 0)
        return exploration_of_course(planner, query, model, course, shown, error);
    explain_nothing(terms, scout, error);
    return NULL;
}

char *exploration_summary(const Exploration *exploration)
{
    guint n = exploration->shown->len;
    if (exploration->gamble_week > 0)
        return g_strdup_printf(
            ngettext("Shows up to %u unknown region", "Shows up to %u unknown regions", n), n);
    return g_strdup_printf(ngettext("Shows %u unknown region", "Shows %u unknown regions", n), n);
}

char *exploration_gamble(const Exploration *exploration)
{
    if (exploration->gamble_week == 0)
        return NULL;
    g_autofree char *place = coord_to_string(exploration->gamble_at);
    /* Translators: %s is a pair of coordinates. */
    return g_strdup_printf(_("A gamble from week %d on, at %s: it takes the unknown for sea. Land "
                             "there ends the voyage, and can damage a ship."),
                           exploration->gamble_week, place);
}
