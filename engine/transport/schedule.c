#include "engine/transport/schedule.h"

enum {
    /* Passengers times ships. */
    SMALL_ARMY_CHOICES = 200
};

void schedule_free(Schedule *schedule)
{
    g_array_unref(schedule->voyages);
    g_array_unref(schedule->seats);
    g_free(schedule);
}

static bool needs_ship(const Army *army, const Passenger *passenger, Cost deadline)
{
    return !passenger_walks_by(army, passenger, deadline) && passenger->at_sea_with == CARRIER_NONE;
}

static int32_t narrowest_water(const Army *army, Cost deadline)
{
    int32_t narrowest = G_MAXINT16;
    for (guint i = 0; i < army->passengers->len; i++) {
        const Passenger *passenger = army_passenger(army, i);
        if (needs_ship(army, passenger, deadline))
            narrowest =
                MIN(narrowest, crossings_narrowest(army->crossings, passenger->approach, deadline));
    }
    return narrowest;
}

/* The least that it takes the carrier to get across so many steps. */
static Cost passage_cost(const Carrier *carrier, int32_t steps)
{
    int32_t speed = traveller_top_speed(&carrier->traveller);
    return COST_WEEK * (carrier->traveller.flies ? 1 : MAX((steps + speed - 1) / speed, 1));
}

/* The most trips that a ship can land by the deadline. Where the passengers' own land is that of
 * the target, the next may board where the last have left. */
static int64_t trips_at_most(const Carrier *carrier, int32_t narrowest, Cost deadline)
{
    Cost there = passage_cost(carrier, narrowest);
    Cost back = narrowest > 0 ? there : 0;
    return MAX((deadline + back) / (there + back), 1);
}

/* Whether the ships could move the weight of all who cannot walk by then, if nothing but the
 * narrowest water lay between their trips. Unless it `is_sure`, it takes each further trip to
 * arrive that much later than the one before, although a slow unit may be brought over ahead of
 * time. */
static bool ships_could_cope(const Army *army, Cost deadline, bool is_sure)
{
    int64_t weight = 0;
    int64_t bodies = 0;
    Cost first = COST_NEVER;
    for (guint i = 0; i < army->passengers->len; i++) {
        const Passenger *passenger = army_passenger(army, i);
        if (!needs_ship(army, passenger, deadline))
            continue;
        weight += passenger->weight;
        bodies += passenger->bodies;
        first = MIN(first, passenger->alone);
    }
    int32_t narrowest = narrowest_water(army, deadline);
    for (int i = 0; i < (int)army->carriers->len && first < COST_NEVER; i++) {
        const Carrier *carrier = army_carrier(army, i);
        int64_t trips = is_sure ? trips_at_most(carrier, narrowest, deadline)
                                : 1 + (deadline - first) / (2 * passage_cost(carrier, narrowest));
        Weight room = carrier_room(carrier, false);
        weight -= trips * MAX(room.cargo + room.bodies, 0);
        bodies -= trips * MAX(carrier->ship->type->cabins > 0 ? room.bodies : room.cargo, 0);
    }
    return weight <= 0 && bodies <= 0;
}

static bool has_time_for_second_trips(const Army *army, Cost deadline)
{
    int32_t narrowest = narrowest_water(army, deadline);
    for (int i = 0; i < (int)army->carriers->len; i++)
        if (3 * passage_cost(army_carrier(army, i), narrowest) <= deadline)
            return true;
    return false;
}

static bool may_meet(Cost deadline, void *army)
{
    return ships_could_cope(army, deadline, true);
}

static bool is_likely_to_meet(Cost deadline, void *army)
{
    return ships_could_cope(army, deadline, false);
}

static Cost slowest_alone(const Army *army)
{
    Cost slowest = 0;
    for (guint i = 0; i < army->passengers->len; i++)
        slowest = MAX(slowest, army_passenger(army, i)->alone);
    return slowest;
}

Cost schedule_lower_bound(const Army *army)
{
    return deadline_find(slowest_alone(army), may_meet, (void *)army);
}

Cost schedule_first_guess(const Army *army)
{
    return deadline_find(slowest_alone(army), is_likely_to_meet, (void *)army);
}

/* A large army tries only the packings that differ most. */
static bool is_worth_trying(const Army *army, unsigned packing)
{
    unsigned hasty = PACKING_NO_WAITING | PACKING_NEAREST_FIRST | PACKING_EARLIEST_SHIP;
    bool is_large = army->passengers->len * army->carriers->len > SMALL_ARMY_CHOICES;
    return !is_large || (packing & hasty) == 0 || (packing & hasty) == hasty;
}

Schedule *schedule_meet(const Army *army, Cost deadline)
{
    Schedule *schedule = NULL;
    for (unsigned packing = 0; !schedule && packing < N_PACKINGS; packing++)
        if (is_worth_trying(army, packing) &&
            (!(packing & PACKING_SHORT_CROSSING) || has_time_for_second_trips(army, deadline)))
            schedule = schedule_pack(army, packing, deadline);
    return schedule;
}

typedef struct {
    const Army *army;
    Schedule *best;
} Attempts;

static bool meets_by_packing(Cost deadline, void *data)
{
    Attempts *attempts = data;
    if (attempts->best && attempts->best->cost <= deadline)
        return true;
    Schedule *schedule = schedule_meet(attempts->army, deadline);
    if (schedule) {
        g_clear_pointer(&attempts->best, schedule_free);
        attempts->best = schedule;
    }
    return schedule;
}

Schedule *schedule_find(const Army *army, Cost first_try)
{
    Attempts attempts = {.army = army};
    if (first_try <= COST_LATEST)
        deadline_find(first_try, meets_by_packing, &attempts);
    return attempts.best;
}
