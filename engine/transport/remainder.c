#include "engine/transport/remainder.h"

#include "engine/transport/carrier.h"
#include "engine/transport/gait.h"
#include "engine/transport/members.h"
#include "engine/transport/notes.h"
#include "engine/transport/rehearsal.h"
#include "engine/transport/wording.h"
#include "engine/travel/food.h"
#include "engine/travel/pace.h"

#include <glib/gi18n.h>

static bool is_needed(const Transport *transport, const World *world, const Timeline *timeline,
                      const TransportRequest *outstanding)
{
    const Unit *unit = member_find(transport, world, timeline->unit);
    bool goes_on = timeline_goes_on(timeline, transport->first_turn, world->turn);
    if (timeline->role == ROLE_PASSENGER)
        return unit ? ids_contain(outstanding->units, unit->id) : id_is_temp(timeline->unit);
    if (timeline->role != ROLE_DEPOT || timeline->unit == transport->request->giver)
        return goes_on;
    /* It goes on without a donor of silver, and the notes tell if anybody will miss that. */
    return timeline->unit == transport->request->receiver ||
           (goes_on && member_is_in_place(transport, world, timeline));
}

static bool is_yet_to_be_made(const Transport *transport, const World *world,
                              const Timeline *timeline)
{
    return id_is_temp(timeline->unit) && world->turn == transport->first_turn;
}

const Timeline *transport_find_stray(const Transport *transport, const World *world,
                                     const TransportRequest *outstanding)
{
    for (guint i = 0; i < transport->timelines->len; i++) {
        const Timeline *timeline = transport_timeline(transport, i);
        if (is_needed(transport, world, timeline, outstanding) &&
            !is_yet_to_be_made(transport, world, timeline) &&
            !member_is_in_place(transport, world, timeline))
            return timeline;
    }
    return NULL;
}

/* `spare` is the silver that it has for the food of others. */
static void copy_actions(const Transport *transport, const World *world, const Timeline *old,
                         Timeline *timeline, int64_t spare)
{
    int done = transport_weeks_done(transport, world);
    for (guint i = 0; i < old->actions->len; i++) {
        Action action = *timeline_action(old, i);
        if (action.week < done && !timeline_acts_in(old, i, done))
            continue;
        action.week = MAX(action.week - done, 0);
        if (action.kind == ACTION_FEED) {
            action.lot.count = (int32_t)MIN(action.lot.count, spare);
            spare -= action.lot.count;
            if (action.lot.count == 0)
                continue;
        }
        if (action_gives(&action) && !(id_is_temp(action.other) && done == 0)) {
            const Unit *taker = member_find(transport, world, action.other);
            if (!taker)
                continue;
            action.other = taker->id;
        }
        timeline_add_action(timeline, action);
    }
}

/* Whether it can move with its load of that week is for the rehearsal to say. */
static Route *follow_route(Gaits *gaits, const World *world, const Unit *unit, Role role,
                           const Route *old, GError **error)
{
    Traveller traveller = role == ROLE_SHIP
                              ? traveller_of_unit(world, unit, &(Adjustments){.ready = true})
                              : walker_of_unit(world, unit);
    int done = world->turn - old->first_turn;
    Stretch stretch = {
        .from = {world_find_region(world, old->start), old->start_shore},
        .to = world_find_region(world, route_end(old)),
        .shore = ANY_SHORE,
        .week = MAX(-done, 0),
    };
    if (done >= 0)
        stretch.from = (Spot){unit->region, traveller.shore};
    if (stretch.from.region == REGION_NONE || stretch.to == REGION_NONE) {
        fail_no_route(error, _("Its way is no longer on the map."));
        return NULL;
    }
    guint offset = course_week_offset(old->course, MAX(done, 0));
    g_autoptr(GByteArray) course = g_byte_array_new();
    g_byte_array_append(course, old->course->data + offset, old->course->len - offset);
    return gait_follow(gait_of(gaits, &traveller, false), &traveller, stretch, course, error);
}

static bool add_member(Transport *remainder, const Transport *transport, const World *world,
                       Gaits *gaits, const Timeline *old, GError **error)
{
    bool is_new = is_yet_to_be_made(transport, world, old);
    const Unit *unit = member_find(transport, world,
                                   is_new ? transport_find_whole(transport, old->unit) : old->unit);
    if (!unit)
        return true;
    Timeline *timeline = timeline_new(old->role, is_new ? old->unit : unit->id,
                                      world_region(world, unit->region)->at);
    timeline->ship = unit->ship;
    timeline->people = world->turn == transport->first_turn ? old->people : unit->people;
    g_ptr_array_add(remainder->timelines, timeline);
    copy_actions(transport, world, old, timeline, food_spare(world, unit));

    for (guint i = 0; i < old->routes->len; i++) {
        if (route_arrival_turn(old->routes->pdata[i]) <= world->turn)
            continue;
        Route *route = follow_route(gaits, world, unit, old->role, old->routes->pdata[i], error);
        if (!route) {
            g_autofree char *label = timeline_label(transport, world, old);
            g_prefix_error(error, "%s: ", label);
            return false;
        }
        route->unit = timeline->unit;
        g_ptr_array_add(timeline->routes, route);
    }
    return true;
}

Transport *transport_remainder(Planner *planner, const Transport *transport,
                               const TransportRequest *outstanding, GError **error)
{
    World *world = planner_world(planner);
    int done = transport_weeks_done(transport, world);
    g_autoptr(Transport) remainder = transport_new(outstanding, world->turn);
    remainder->made_turn = transport->made_turn;
    remainder->weeks = transport->weeks - done;
    remainder->least_weeks = MAX(transport->least_weeks - done, MIN(remainder->weeks, 1));
    if (!transport_request_check(outstanding, world, error))
        return NULL;
    Coord target =
        transport_carries_people(outstanding)
            ? outstanding->to
            : world_region(world, world_find_unit(world, outstanding->receiver)->region)->at;
    g_autoptr(Gaits) gaits = gaits_new(planner, outstanding->conditions, target);
    for (guint i = 0; i < transport->timelines->len; i++) {
        const Timeline *old = transport_timeline(transport, i);
        if (is_needed(transport, world, old, outstanding) &&
            !add_member(remainder, transport, world, gaits, old, error))
            return NULL;
    }
    if (!transport_rehearse(remainder, world, error))
        return NULL;
    transport_take_stock(remainder, world);
    transport_annotate(remainder, world, NULL);
    return g_steal_pointer(&remainder);
}
