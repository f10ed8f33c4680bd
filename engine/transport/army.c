#include "engine/transport/army.h"

#include "engine/transport/provisions.h"
#include "engine/world/unit.h"

static int carrier_index(const Army *army, Id captain)
{
    for (guint i = 0; i < army->carriers->len; i++)
        if (army_carrier(army, (int)i)->unit->id == captain)
            return (int)i;
    return CARRIER_NONE;
}

static int64_t odd_weight_of(const World *world, const Unit *unit)
{
    int64_t weight = 0;
    for (uint32_t i = 0; i < unit->items.count; i++) {
        const Amount *held = &g_array_index(world->amounts, Amount, unit->items.first + i);
        const Item *item = rules_item(world->rules, held->name);
        if (item && held->count % MAX(unit->people, 1) != 0)
            weight += item->weight;
    }
    return weight;
}

static Passenger passenger_of(const Army *army, const Unit *unit)
{
    const World *world = army->world;
    const TransportRequest *request = army->request;
    const Ship *ship = world_find_ship(world, unit->ship);
    bool at_sea = world_region(world, unit->region)->terrain->kind == TERRAIN_SEA;
    bool sure = true;
    Passenger passenger = {
        .unit = unit,
        .walker = walker_of_unit(world, unit),
        .weight = unit_weight(world, unit, &sure),
        .bodies = (int64_t)unit->people * unit_race(world, unit)->weight,
        .odd_weight = odd_weight_of(world, unit),
        .at_sea_with = ship && at_sea ? carrier_index(army, ship->captain) : CARRIER_NONE,
        .pinned_to = CARRIER_NONE,
        .obeys_pins = !ids_contain(request->crossed, unit->id),
    };
    for (guint i = 0; passenger.obeys_pins && !at_sea && i < request->ship_pins->len; i++)
        if (g_array_index(request->ship_pins, ShipPin, i).unit == unit->id)
            passenger.pinned_to =
                carrier_index(army, g_array_index(request->ship_pins, ShipPin, i).carrier);
    return passenger;
}

Army *army_new(Planner *planner, const TransportRequest *request, GArray *carriers,
               GHashTable *gains)
{
    const World *world = planner_world(planner);
    Army *army = g_new(Army, 1);
    *army = (Army){
        .world = world,
        .request = request,
        .target = world_find_region(world, request->to),
        .gaits = gaits_new(planner, request->conditions, request->to),
        .carriers = g_array_ref(carriers),
        .ships = g_ptr_array_new(),
        .passengers = g_array_new(FALSE, FALSE, sizeof(Passenger)),
        .crew_provisions = g_array_new(FALSE, TRUE, sizeof(int64_t)),
    };
    g_array_set_size(army->crew_provisions, carriers->len);
    int32_t top_speed = 1;
    bool has_airships = false;
    for (guint i = 0; i < carriers->len; i++) {
        const Traveller *ship = &army_carrier(army, (int)i)->traveller;
        g_ptr_array_add(army->ships, gait_of(army->gaits, ship, false));
        g_ptr_array_add(army->ships, gait_of(army->gaits, ship, true));
        top_speed = MAX(top_speed, traveller_top_speed(ship));
        has_airships |= ship->flies;
    }
    for (guint i = 0; i < request->units->len; i++) {
        Passenger passenger =
            passenger_of(army, world_find_unit(world, g_array_index(request->units, Id, i)));
        passenger.weight +=
            GPOINTER_TO_INT(g_hash_table_lookup(gains, GINT_TO_POINTER(passenger.unit->id)));
        g_array_append_val(army->passengers, passenger);
        top_speed = MAX(top_speed, traveller_top_speed(&passenger.walker));
    }

    army->crossings =
        crossings_new(world, request, army_passenger(army, 0)->walker.at, top_speed, has_airships);
    for (guint i = 0; i < army->passengers->len; i++) {
        Passenger *passenger = army_passenger(army, i);
        RegionId start = passenger->unit->region;
        Gait *gait = gait_of(army->gaits, &passenger->walker, false);
        bool is_held = passenger->walker.aboard && gait_is_held_aboard(gait, start);
        passenger->approach = crossings_approach(army->crossings, gait, start, is_held);
    }
    return army;
}

void army_free(Army *army)
{
    crossings_free(army->crossings);
    gaits_free(army->gaits);
    g_array_unref(army->carriers);
    g_ptr_array_unref(army->ships);
    g_array_unref(army->passengers);
    g_array_unref(army->crew_provisions);
    g_free(army);
}

bool passenger_walks_by(const Army *army, const Passenger *passenger, Cost deadline)
{
    return !passenger->must_sail &&
           approach_cost(passenger->approach, army->target, deadline) <= deadline;
}

Weight passenger_weight(const Passenger *passenger, int32_t people, const Carrier *carrier)
{
    int64_t all = passenger->unit->people;
    int64_t weight = passenger->weight + passenger->provisions;
    if (people >= all)
        return weight_aboard(carrier->ship->type, weight, passenger->bodies);
    return weight_aboard(carrier->ship->type, (weight / all + 1) * people + passenger->odd_weight,
                         passenger->bodies / all * people);
}

Weight army_room(const Army *army, int carrier, bool keeps_margin)
{
    Weight room = carrier_room(army_carrier(army, carrier), keeps_margin);
    room.cargo -= g_array_index(army->crew_provisions, int64_t, carrier);
    return room;
}

/* The earliest arrival of so many of its people on one ship, if that is by `limit`. */
static Cost sail_alone(const Army *army, const Passenger *passenger, int32_t people, Cost limit)
{
    Cost best = COST_NEVER;
    bool at_sea = passenger->at_sea_with != CARRIER_NONE;
    int only = at_sea ? passenger->at_sea_with : passenger->pinned_to;
    for (int i = 0; i < (int)army->carriers->len; i++) {
        Weight weight = passenger_weight(passenger, people, army_carrier(army, i));
        if ((only != CARRIER_NONE && i != only) ||
            (!at_sea && !weight_fits(weight, army_room(army, i, false))))
            continue;
        CrossingTask task = {
            .ship =
                army_ship_gait(army, i, !at_sea && !weight_fits(weight, army_room(army, i, true))),
            .berth = carrier_spot(army_carrier(army, i)),
            .approaches = {passenger->approach},
            .n_approaches = !at_sea,
            .onward = passenger->approach->gait,
            .is_pinned = passenger->obeys_pins,
        };
        best = MIN(best, crossing_find(army->crossings, &task, MIN(best, limit)).arrives);
    }
    return best;
}

static Cost travel_alone(const Army *army, const Passenger *passenger)
{
    int32_t people = passenger->splits ? 1 : passenger->unit->people;
    for (Cost limit = 0;; limit = MIN(limit + 4 * COST_WEEK + limit / 2, COST_LATEST)) {
        Cost best = passenger->must_sail ? COST_NEVER
                                         : approach_cost(passenger->approach, army->target, limit);
        best = MIN(best, sail_alone(army, passenger, people, MIN(limit, best)));
        if (best < COST_NEVER || limit == COST_LATEST)
            return best;
    }
}

static bool fits_some_ship(const Army *army, const Passenger *passenger)
{
    for (int i = 0; i < (int)army->carriers->len; i++)
        if ((passenger->pinned_to == CARRIER_NONE || passenger->pinned_to == i) &&
            weight_fits(passenger_weight(passenger, passenger->unit->people, army_carrier(army, i)),
                        army_room(army, i, false)))
            return true;
    return passenger->at_sea_with != CARRIER_NONE;
}

static void find_alone(const Army *army, Passenger *passenger)
{
    const TransportRequest *request = army->request;
    bool has_place_pin = request->port.is_set || request->landing.is_set;
    passenger->must_sail = passenger->unit->region != army->target && passenger->obeys_pins &&
                           (has_place_pin || passenger->pinned_to != CARRIER_NONE);
    passenger->splits = !fits_some_ship(army, passenger);
    passenger->alone = travel_alone(army, passenger);
    /* The ships that it fits cannot get there. */
    if (passenger->alone == COST_NEVER && !passenger->splits &&
        passenger->at_sea_with == CARRIER_NONE) {
        passenger->splits = true;
        passenger->alone = travel_alone(army, passenger);
    }
    /* A pinned port is not meant for those who are on the other side already. */
    if (passenger->alone == COST_NEVER && passenger->must_sail && request->port.is_set &&
        approach_cost(passenger->approach, world_find_region(army->world, request->port.at),
                      COST_LATEST) == COST_NEVER) {
        passenger->must_sail = false;
        passenger->alone = travel_alone(army, passenger);
    }
}

const Passenger *army_prepare(Army *army, int weeks)
{
    for (guint i = 0; i < army->carriers->len; i++)
        g_array_index(army->crew_provisions, int64_t, i) =
            provisions_lacking(army->world, army->request, army_carrier(army, (int)i)->unit, weeks);
    for (guint i = 0; i < army->passengers->len; i++) {
        Passenger *passenger = army_passenger(army, i);
        passenger->provisions =
            MIN(provisions_lacking(army->world, army->request, passenger->unit, weeks),
                provisions_at_hand(army->world, army->request, passenger->unit));
        find_alone(army, passenger);
        if (passenger->alone == COST_NEVER)
            return passenger;
    }
    return NULL;
}
