#include "engine/transport/schedule.h"

void schedule_free(Schedule *schedule)
{
    g_array_unref(schedule->voyages);
    g_array_unref(schedule->seats);
    g_free(schedule);
}

/* Whether the ships could move the weight of all who cannot walk by then, if nothing but the
 * narrowest water lay between their trips. */
static bool ships_could_cope(const Army *army, Cost deadline)
{
    g_autoptr(GHashTable) approaches = g_hash_table_new(NULL, NULL);
    int64_t weight = 0;
    int64_t bodies = 0;
    Cost first = COST_NEVER;
    for (guint i = 0; i < army->passengers->len; i++) {
        const Passenger *passenger = army_passenger(army, i);
        if (passenger_walks_by(army, passenger, deadline) || passenger->at_sea_with != CARRIER_NONE)
            continue;
        weight += passenger->weight;
        bodies += passenger->bodies;
        first = MIN(first, passenger->alone);
        g_hash_table_add(approaches, (gpointer)passenger->approach);
    }
    int32_t narrowest = G_MAXINT32;
    GHashTableIter iter;
    gpointer approach;
    for (g_hash_table_iter_init(&iter, approaches); g_hash_table_iter_next(&iter, &approach, NULL);)
        narrowest = MIN(narrowest, crossings_narrowest(army->crossings, approach, deadline));

    for (int i = 0; i < (int)army->carriers->len && weight > 0; i++) {
        const Carrier *carrier = army_carrier(army, i);
        int32_t speed = traveller_top_speed(&carrier->traveller);
        Cost round_trip = 2 * COST_WEEK *
                          (carrier->traveller.flies ? 1 : MAX((narrowest + speed - 1) / speed, 1));
        int64_t trips = 1 + (deadline - first) / round_trip;
        Weight room = carrier_room(carrier, false);
        weight -= trips * MAX(room.cargo + room.bodies, 0);
        bodies -= trips * MAX(carrier->ship->type->cabins > 0 ? room.bodies : room.cargo, 0);
    }
    return weight <= 0 && bodies <= 0;
}

static bool meets_by_weight(Cost deadline, void *army)
{
    return ships_could_cope(army, deadline);
}

Cost schedule_lower_bound(const Army *army)
{
    Cost slowest = 0;
    for (guint i = 0; i < army->passengers->len; i++)
        slowest = MAX(slowest, army_passenger(army, i)->alone);
    return deadline_find(slowest, meets_by_weight, (void *)army);
}

Schedule *schedule_meet(const Army *army, Cost deadline)
{
    Schedule *schedule = NULL;
    for (unsigned packing = 0; !schedule && packing < N_PACKINGS; packing++)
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
    Schedule *schedule = schedule_meet(attempts->army, deadline);
    if (schedule) {
        g_clear_pointer(&attempts->best, schedule_free);
        attempts->best = schedule;
    }
    return schedule;
}

Schedule *schedule_find(const Army *army, Cost lower_bound)
{
    Attempts attempts = {.army = army};
    if (lower_bound <= COST_LATEST)
        deadline_find(lower_bound, meets_by_packing, &attempts);
    return attempts.best;
}
