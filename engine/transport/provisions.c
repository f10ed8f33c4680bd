#include "engine/transport/provisions.h"

#include "engine/transport/commitments.h"
#include "engine/travel/food.h"
#include "engine/turn/amounts.h"
#include "engine/world/unit.h"

enum {
    /* A margin is taken only from units that have enough for a year of the game besides. */
    RICH_WEEKS = 27
};

typedef struct {
    Transport *transport;
    const World *world;
    GHashTable *busy;
    int kept_weeks; /* of food and fees that a donor keeps, beyond what food_spare() leaves it */
    bool spares_reserves; /* travellers get so much that their standing reservations take nothing */
} Supply;

static void add_to_purse(Provisions *purse, const World *world, const TransportRequest *request,
                         const Unit *unit)
{
    purse->food += food_of_unit(world, unit);
    purse->silver += unit_holds(world, unit, SILVER);
    purse->reserved += commitments_claimed(request->commitments, world, unit, SILVER);
}

static Provisions purse_of_unit(const World *world, const TransportRequest *request,
                                const Unit *unit)
{
    const Ship *ship = world_find_ship(world, unit->ship);
    Provisions purse = {0};
    if (!ship || ship->captain != unit->id) {
        add_to_purse(&purse, world, request, unit);
        return purse;
    }
    for (const Unit *sailor = ship_first_aboard(ship); sailor;
         sailor = ship_next_aboard(ship, sailor)) {
        if (!world_is_ours(world, sailor) ||
            (sailor != unit && ids_contain(request->units, sailor->id)))
            continue;
        add_to_purse(&purse, world, request, sailor);
    }
    return purse;
}

int64_t provisions_lacking(const World *world, const TransportRequest *request, const Unit *unit,
                           int weeks)
{
    Provisions purse = purse_of_unit(world, request, unit);
    return MAX(0, purse.food * weeks - purse.silver);
}

int64_t provisions_at_hand(const World *world, const TransportRequest *request, const Unit *unit)
{
    int64_t silver = 0;
    Span units = world_units_in(world, world_region(world, unit->region));
    for (uint32_t i = 0; i < units.count; i++) {
        const Unit *other = world_unit_at(world, units.first + i);
        if (other != unit && world_is_ours(world, other))
            silver += commitments_spare_silver(request->commitments, world, other, 1);
    }
    return silver;
}

bool action_gives_silver(const Action *action)
{
    return action_gives(action) && g_str_equal(action->lot.item, SILVER);
}

int64_t provisions_gained(const Transport *transport, Id unit)
{
    int64_t gain = 0;
    for (guint i = 0; i < transport->timelines->len; i++) {
        const Timeline *timeline = transport_timeline(transport, i);
        for (guint k = 0; k < timeline->actions->len; k++) {
            const Action *action = timeline_action(timeline, k);
            if (action_gives_silver(action))
                gain += (int64_t)action->lot.count *
                        ((action->other == unit) - (timeline->unit == unit));
        }
    }
    return gain;
}

Provisions provisions_of(const Transport *transport, const World *world, const Timeline *timeline)
{
    const Unit *unit = world_find_unit(world, timeline->unit);
    Provisions purse = unit ? purse_of_unit(world, transport->request, unit) : (Provisions){0};
    const Unit *whole =
        unit ? unit : world_find_unit(world, transport_find_whole(transport, timeline->unit));
    if (timeline->role != ROLE_SHIP && whole)
        purse.food = (int64_t)timeline->people * unit_race(world, whole)->food;
    return purse;
}

static int64_t silver_dealt(const Timeline *timeline)
{
    int64_t silver = 0;
    for (guint week = 0; week < timeline->weeks->len; week++)
        silver += timeline_week(timeline, (int)week)->silver_dealt;
    return silver;
}

/* What it will have left after eating for so many weeks; below zero, what it lacks. */
static int64_t surplus(const Transport *transport, const World *world, const Timeline *timeline,
                       int weeks)
{
    Provisions purse = provisions_of(transport, world, timeline);
    return purse.silver + provisions_gained(transport, timeline->unit) +
           MIN(silver_dealt(timeline), 0) - purse.food * weeks;
}

/* The week of whoever moves the timeline's weight in that week: its own or its ship's. NULL if
 * nobody does. */
static TimelineWeek *bearer_of(const Transport *transport, const Timeline *timeline, int week)
{
    const TimelineWeek *now = timeline_week(timeline, week);
    if (now->activity == ACTIVITY_ABOARD)
        timeline = transport_find_ship(transport, now->ship);
    TimelineWeek *own = &g_array_index(timeline->weeks, TimelineWeek, week);
    return own->activity == ACTIVITY_MOVING ? own : NULL;
}

static int64_t room_from(const Transport *transport, const Timeline *timeline, int first)
{
    int64_t room = G_MAXINT32;
    for (int week = first; week < transport->weeks; week++) {
        const TimelineWeek *bearer = bearer_of(transport, timeline, week);
        if (!bearer)
            continue;
        const Load *load = &bearer->load;
        Weight limit = bearer->route->storm_chance > 0 ? load->storm_limit : load->limit;
        room = MIN(room, limit.cargo - load->aboard.cargo);
    }
    return room;
}

/* Travellers keep their own food, and can give only while they are still at the start. */
static int64_t spare_of(Supply *supply, const Unit *unit, int week)
{
    const Transport *transport = supply->transport;
    const Timeline *timeline = transport_find_timeline(transport, unit->id);
    if (timeline && timeline->role != ROLE_DEPOT)
        return week > 0 || timeline->role != ROLE_PASSENGER ||
                       commitments_dealings(transport->request->commitments, unit->id).count > 0
                   ? 0
                   : surplus(transport, supply->world, timeline,
                             food_weeks_with_margin(transport->weeks));
    if (!world_is_ours(supply->world, unit) || unit->ship != ID_NONE ||
        (supply->busy && g_hash_table_contains(supply->busy, GINT_TO_POINTER(unit->id))))
        return 0;
    const Commitments *commitments = transport->request->commitments;
    int64_t costs =
        food_of_unit(supply->world, unit) + commitments_fees(commitments, supply->world, unit);
    int64_t spare = commitments_spare_silver(commitments, supply->world, unit, week + 1) -
                    costs * supply->kept_weeks;
    return timeline ? spare + MIN(provisions_gained(transport, unit->id), 0) : spare;
}

/* A sailor with an empty purse eats from the first unit in the region, not from its captain. */
static int64_t meals_in_port(const Supply *supply, Coord at)
{
    const Transport *transport = supply->transport;
    int64_t silver = 0;
    for (guint i = 0; i < transport->timelines->len; i++) {
        const Timeline *ship = transport_timeline(transport, i);
        int calls = 0;
        for (int week = 0; ship->role == ROLE_SHIP && week < transport->weeks; week++)
            calls += coord_equal(timeline_week(ship, week)->end, at);
        silver += calls > 0 ? calls * provisions_of(transport, supply->world, ship).food : 0;
    }
    return silver;
}

static const Unit *richest_in(Supply *supply, Coord at, int week, Id taker, int64_t *most)
{
    const Unit *richest = NULL;
    *most = 0;
    RegionId region = world_find_region(supply->world, at);
    if (region == REGION_NONE)
        return NULL;
    /* Any donor may be the one from whom the server takes that. */
    int64_t drawn =
        commitments_silver_drawn(supply->transport->request->commitments, supply->world, region) +
        meals_in_port(supply, at);
    Span units = world_units_in(supply->world, world_region(supply->world, region));
    for (uint32_t i = 0; i < units.count; i++) {
        const Unit *unit = world_unit_at(supply->world, units.first + i);
        if (unit->id == taker || food_spare(supply->world, unit) <= *most)
            continue;
        int64_t spare = spare_of(supply, unit, week) - drawn;
        if (spare > *most) {
            richest = unit;
            *most = spare;
        }
    }
    return richest;
}

static void give(Supply *supply, const Unit *donor, const Timeline *taker, int week, int64_t silver)
{
    Transport *transport = supply->transport;
    for (int later = week; later < transport->weeks; later++) {
        TimelineWeek *bearer = bearer_of(transport, taker, later);
        if (bearer)
            bearer->load.aboard.cargo += silver;
    }
    Timeline *giver = transport_enlist(transport, supply->world, donor, ROLE_DEPOT);
    for (guint i = 0; i < giver->actions->len; i++) {
        Action *action = &g_array_index(giver->actions, Action, i);
        if (action->kind == ACTION_FEED && action->week == week && action->other == taker->unit) {
            action->lot.count += (int32_t)silver;
            return;
        }
    }
    Lot lot = {g_intern_static_string(SILVER), (int32_t)silver};
    timeline_add_action(giver, (Action){week, ACTION_FEED, taker->unit, lot});
}

/* A rich captain gives to a passenger when that comes aboard, which adds nothing to the ship. */
static void supply_from_ship(Supply *supply, const Timeline *passenger, int64_t lack)
{
    const Transport *transport = supply->transport;
    int boards = 0;
    while (boards < transport->weeks &&
           timeline_week(passenger, boards)->activity != ACTIVITY_ABOARD)
        boards++;
    int lands = boards;
    while (lands < transport->weeks && timeline_week(passenger, lands)->ship != ID_NONE)
        lands++;
    const Timeline *ship =
        boards < lands ? transport_find_ship(transport, timeline_week(passenger, boards)->ship)
                       : NULL;
    const Unit *captain = ship ? world_find_unit(supply->world, ship->unit) : NULL;
    if (!captain)
        return;
    int weeks = food_weeks_with_margin(transport->weeks);
    Provisions crew = provisions_of(transport, supply->world, ship);
    int64_t own = commitments_spare_silver(transport->request->commitments, supply->world, captain,
                                           boards + 1) -
                  crew.food * boards;
    int64_t spare = MIN(own, surplus(transport, supply->world, ship, weeks) - crew.reserved);
    int64_t silver = MIN(MIN(lack, spare), room_from(transport, passenger, lands));
    if (silver > 0)
        give(supply, captain, passenger, boards, silver);
}

static void supply_timeline(Supply *supply, const Timeline *timeline, int weeks)
{
    const Transport *transport = supply->transport;
    Provisions purse = provisions_of(transport, supply->world, timeline);
    int64_t lack = (supply->spares_reserves ? MAX(purse.reserved - purse.food, 0) : 0) -
                   surplus(transport, supply->world, timeline, weeks);
    for (int week = 0; week < transport->weeks && lack > 0; week++) {
        Coord at = timeline_place(timeline, week);
        if (week > 0 && coord_equal(at, timeline_place(timeline, week - 1)))
            continue;
        while (lack > 0) {
            int64_t spare = 0;
            const Unit *donor = richest_in(supply, at, week, timeline->unit, &spare);
            int64_t silver =
                donor ? MIN(MIN(lack, spare), room_from(transport, timeline, week)) : 0;
            if (silver <= 0)
                break;
            give(supply, donor, timeline, week, silver);
            lack -= silver;
        }
    }
    if (lack > 0 && timeline->role == ROLE_PASSENGER)
        supply_from_ship(supply, timeline, lack);
}

static void supply_all(Supply *supply, int weeks)
{
    for (guint i = 0; i < supply->transport->timelines->len; i++)
        if (transport_timeline(supply->transport, i)->role != ROLE_DEPOT)
            supply_timeline(supply, transport_timeline(supply->transport, i), weeks);
}

/* Everybody gets what it eats before anybody gets more. Whoever reserves silver would make good
 * each meal from the purses of the others, so that comes next, and the margin last. */
void provisions_supply(Transport *transport, const World *world, GHashTable *busy)
{
    int weeks = transport->weeks;
    supply_all(&(Supply){transport, world, busy, weeks, false}, weeks);
    supply_all(&(Supply){transport, world, busy, weeks, true}, weeks);
    supply_all(&(Supply){transport, world, busy, weeks + RICH_WEEKS, true},
               food_weeks_with_margin(weeks));
}
