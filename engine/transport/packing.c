/* Fills voyages greedily, against a deadline. Each starts with the first passenger who is left and
 * the best ship for it, and takes whoever else fits and keeps it in time. */
#include "engine/transport/schedule.h"

#include <string.h>

typedef struct {
    Spot spot;
    Cost free;
} Berth;

typedef struct {
    const Army *army;
    unsigned packing;
    Cost deadline;
    Schedule *schedule;
    Berth *berths;    /* by carrier */
    int32_t *waiting; /* by passenger: the people who have no seat yet */
    GArray *order;    /* guint: the passengers in the order in which they get seats */
} Packer;

/* A voyage that is being filled. */
typedef struct {
    Voyage voyage;
    CrossingTask task; /* from the last call that is settled; `onward` is NULL while it is empty */
    Weight weight;
    Crossing crossing;
} Draft;

static Draft draft_new(const Packer *packer, int carrier)
{
    return (Draft){
        .voyage.carrier = carrier,
        .task = {.berth = packer->berths[carrier].spot, .free = packer->berths[carrier].free},
        .crossing.arrives = COST_NEVER,
    };
}

static bool find_crossing(const Packer *packer, Draft *draft)
{
    CrossingTask task = draft->task;
    task.ship = army_ship_gait(packer->army, draft->voyage.carrier, draft->voyage.sheltered);
    draft->crossing = crossing_find(packer->army->crossings, &task, packer->deadline);
    if (draft->crossing.arrives < COST_NEVER && packer->packing & PACKING_SHORT_CROSSING) {
        task.is_short = true;
        Crossing shorter = crossing_find(packer->army->crossings, &task, packer->deadline);
        if (shorter.arrives < COST_NEVER)
            draft->crossing = shorter;
    }
    return draft->crossing.arrives < COST_NEVER;
}

static void take_aboard(const Packer *packer, Draft *draft, const Passenger *passenger,
                        int32_t people)
{
    Gait *gait = passenger->approach->gait;
    const Carrier *carrier = army_carrier(packer->army, draft->voyage.carrier);
    draft->weight = weight_add(draft->weight, passenger_weight(passenger, people, carrier));
    draft->task.onward = draft->task.onward ? gait_of_both(draft->task.onward, gait) : gait;
    draft->task.is_pinned |= passenger->obeys_pins;
}

/* How many of those who wait still fit. A unit that is split leaves the margin for a storm. */
static int32_t people_who_fit(const Packer *packer, const Draft *draft, guint index)
{
    const Passenger *passenger = army_passenger(packer->army, index);
    int carrier = draft->voyage.carrier;
    Weight room =
        weight_subtract(army_room(packer->army, carrier, passenger->splits), draft->weight);
    int32_t fit = passenger->splits ? 0 : packer->waiting[index] - 1;
    int32_t too_many = packer->waiting[index] + 1;
    while (too_many - fit > 1) {
        int32_t people = fit + (too_many - fit) / 2;
        Weight weight = passenger_weight(passenger, people, army_carrier(packer->army, carrier));
        *(weight_fits(weight, room) ? &fit : &too_many) = people;
    }
    return passenger->splits || fit == packer->waiting[index] ? fit : 0;
}

static bool add_approach(Draft *draft, const Approach *approach)
{
    for (guint i = 0; i < draft->task.n_approaches; i++)
        if (draft->task.approaches[i] == approach)
            return true;
    if (draft->task.n_approaches == APPROACHES_MAX)
        return false;
    draft->task.approaches[draft->task.n_approaches++] = approach;
    return true;
}

/* Returns how many people board. If none do, the draft stays as it was. */
static int32_t try_to_board(const Packer *packer, Draft *draft, guint index)
{
    const Passenger *passenger = army_passenger(packer->army, index);
    int carrier = draft->voyage.carrier;
    if (packer->waiting[index] == 0 || passenger->at_sea_with != CARRIER_NONE ||
        (passenger->pinned_to != CARRIER_NONE && passenger->pinned_to != carrier))
        return 0;
    int32_t people = people_who_fit(packer, draft, index);
    Draft fuller = *draft;
    if (people == 0 || !add_approach(&fuller, passenger->approach))
        return 0;
    take_aboard(packer, &fuller, passenger, people);
    fuller.voyage.sheltered = !weight_fits(fuller.weight, army_room(packer->army, carrier, true));
    /* The calls that are settled may lie across the open sea. */
    if (fuller.voyage.sheltered && !draft->voyage.sheltered && draft->voyage.n_calls > 0)
        return 0;
    if (!find_crossing(packer, &fuller) ||
        (packer->packing & PACKING_NO_WAITING && draft->task.onward &&
         fuller.crossing.lands > draft->crossing.lands))
        return 0;
    *draft = fuller;
    return people;
}

static void give_seat(Packer *packer, guint passenger, int32_t people, int call)
{
    Seat seat = {passenger, packer->schedule->voyages->len, people, call};
    g_array_append_val(packer->schedule->seats, seat);
    packer->waiting[passenger] -= people;
}

/* Returns whether anybody boards at this call, and if so settles it. */
static bool fill_call(Packer *packer, Draft *draft)
{
    for (guint i = 0; i < packer->order->len; i++) {
        guint passenger = g_array_index(packer->order, guint, i);
        int32_t people = try_to_board(packer, draft, passenger);
        if (people > 0)
            give_seat(packer, passenger, people, draft->voyage.n_calls);
    }
    if (draft->task.n_approaches == 0)
        return false;
    draft->voyage.ports[draft->voyage.n_calls++] = draft->crossing.port;
    draft->task.berth = draft->crossing.port;
    draft->task.free = draft->crossing.boards;
    draft->task.n_approaches = 0;
    return true;
}

static void fill_voyage(Packer *packer, Draft *draft)
{
    while (draft->voyage.n_calls < CALLS_MAX && fill_call(packer, draft))
        continue;
    draft->voyage.landing = draft->crossing.landing;
    g_array_append_val(packer->schedule->voyages, draft->voyage);
    packer->berths[draft->voyage.carrier] = (Berth){draft->crossing.landing, draft->crossing.lands};
    packer->schedule->cost = MAX(packer->schedule->cost, draft->crossing.arrives);
}

/* A ship that is at sea with passengers has begun its first voyage. */
static bool finish_voyage_at_sea(Packer *packer, int carrier)
{
    Draft draft = draft_new(packer, carrier);
    for (guint i = 0; i < packer->army->passengers->len; i++) {
        const Passenger *passenger = army_passenger(packer->army, i);
        if (passenger->at_sea_with != carrier || packer->waiting[i] == 0)
            continue;
        take_aboard(packer, &draft, passenger, packer->waiting[i]);
        give_seat(packer, i, packer->waiting[i], CALL_NONE);
    }
    if (!draft.task.onward)
        return true;
    /* After a storm the margin may be gone, and there may be no sheltered way either. */
    draft.voyage.sheltered = !weight_fits(draft.weight, army_room(packer->army, carrier, true));
    if (!find_crossing(packer, &draft)) {
        draft.voyage.sheltered = false;
        if (!find_crossing(packer, &draft))
            return false;
    }
    fill_voyage(packer, &draft);
    return true;
}

/* The weight that the carrier could take of those who wait, if all of them could reach it. */
static int64_t weight_it_could_take(const Packer *packer, int carrier)
{
    Draft draft = draft_new(packer, carrier);
    for (guint i = 0; i < packer->order->len; i++) {
        guint index = g_array_index(packer->order, guint, i);
        int32_t people = packer->waiting[index] > 0 ? people_who_fit(packer, &draft, index) : 0;
        if (people > 0)
            draft.weight = weight_add(draft.weight,
                                      passenger_weight(army_passenger(packer->army, index), people,
                                                       army_carrier(packer->army, carrier)));
    }
    return draft.weight.cargo + draft.weight.bodies;
}

/* Of ships that are equally good, the smallest is taken. */
static int choose_ship(const Packer *packer, guint passenger)
{
    int best = CARRIER_NONE;
    int64_t best_merits[3] = {0};
    for (int carrier = 0; carrier < (int)packer->army->carriers->len; carrier++) {
        Draft draft = draft_new(packer, carrier);
        if (try_to_board(packer, &draft, passenger) == 0)
            continue;
        bool earliest = packer->packing & PACKING_EARLIEST_SHIP;
        int64_t merits[3];
        merits[earliest] = weight_it_could_take(packer, carrier);
        merits[!earliest] = -draft.crossing.arrives;
        merits[2] = -army_room(packer->army, carrier, true).cargo;
        int first = merits[0] != best_merits[0] ? 0 : merits[1] != best_merits[1] ? 1 : 2;
        if (best == CARRIER_NONE || merits[first] > best_merits[first]) {
            best = carrier;
            memcpy(best_merits, merits, sizeof merits);
        }
    }
    return best;
}

/* Those who have no choice of ship come first, and those who can fill any gap last. */
static int compare_passengers(gconstpointer a, gconstpointer b, gpointer data)
{
    const Packer *packer = data;
    const Passenger *one = army_passenger(packer->army, *(const guint *)a);
    const Passenger *other = army_passenger(packer->army, *(const guint *)b);
    if ((one->pinned_to == CARRIER_NONE) != (other->pinned_to == CARRIER_NONE))
        return one->pinned_to == CARRIER_NONE ? 1 : -1;
    if (one->splits != other->splits)
        return one->splits ? 1 : -1;
    if (packer->packing & PACKING_NEAREST_FIRST && one->alone != other->alone)
        return one->alone < other->alone ? -1 : 1;
    return (one->weight < other->weight) - (one->weight > other->weight);
}

static bool seat_all(Packer *packer)
{
    for (int carrier = 0; carrier < (int)packer->army->carriers->len; carrier++)
        if (!finish_voyage_at_sea(packer, carrier))
            return false;
    for (guint i = 0; i < packer->order->len; i++) {
        guint passenger = g_array_index(packer->order, guint, i);
        while (packer->waiting[passenger] > 0) {
            int carrier = choose_ship(packer, passenger);
            if (carrier == CARRIER_NONE)
                return false;
            Draft draft = draft_new(packer, carrier);
            fill_voyage(packer, &draft);
        }
    }
    return true;
}

Schedule *schedule_pack(const Army *army, unsigned packing, Cost deadline)
{
    g_autoptr(Schedule) schedule = g_new0(Schedule, 1);
    schedule->voyages = g_array_new(FALSE, FALSE, sizeof(Voyage));
    schedule->seats = g_array_new(FALSE, FALSE, sizeof(Seat));
    g_autofree Berth *berths = g_new(Berth, army->carriers->len + 1);
    g_autofree int32_t *waiting = g_new0(int32_t, army->passengers->len);
    g_autoptr(GArray) order = g_array_new(FALSE, FALSE, sizeof(guint));
    Packer packer = {army, packing, deadline, schedule, berths, waiting, order};

    for (int i = 0; i < (int)army->carriers->len; i++)
        berths[i] = (Berth){carrier_spot(army_carrier(army, i)), 0};
    for (guint i = 0; i < army->passengers->len; i++) {
        const Passenger *passenger = army_passenger(army, i);
        if (passenger_walks_by(army, passenger, deadline)) {
            schedule->cost =
                MAX(schedule->cost, approach_cost(passenger->approach, army->target, deadline));
        } else {
            waiting[i] = MAX(passenger->unit->people, 1);
            g_array_append_val(order, i);
        }
    }
    g_array_sort_with_data(order, compare_passengers, &packer);
    return seat_all(&packer) ? g_steal_pointer(&schedule) : NULL;
}
