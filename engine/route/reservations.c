#include "engine/route/reservations.h"

typedef struct {
    Coord at;
    int week;
    int count;
    const Route *last_holder;
} Slot;

struct Reservations {
    GHashTable *slots;
    int limit, window;
    int horizon;
};

static guint slot_hash(gconstpointer key)
{
    const Slot *slot = key;
    return coord_key_hash(&slot->at) * 31 + (guint)slot->week;
}

static gboolean slot_equal(gconstpointer a, gconstpointer b)
{
    const Slot *one = a;
    const Slot *other = b;
    return one->week == other->week && coord_equal(one->at, other->at);
}

Reservations *reservations_new(int limit, int window)
{
    Reservations *reservations = g_new(Reservations, 1);
    *reservations = (Reservations){
        .slots = g_hash_table_new_full(slot_hash, slot_equal, g_free, NULL),
        .limit = limit,
        .window = window > 0 ? window : G_MAXUINT16,
    };
    return reservations;
}

void reservations_free(Reservations *reservations)
{
    g_hash_table_unref(reservations->slots);
    g_free(reservations);
}

bool reservations_count_week(const Route *route, guint week)
{
    const Leg *leg = route_leg(route, week);
    return leg->first_step + leg->n_steps > 0 && !leg->in_target &&
           !coord_equal(leg->end, route_end(route));
}

void reservations_add(Reservations *reservations, const Route *holder, Coord at, int week)
{
    if (week < 0 || week >= reservations->window)
        return;
    Slot wanted = {.at = at, .week = week};
    Slot *slot = g_hash_table_lookup(reservations->slots, &wanted);
    if (!slot) {
        slot = g_memdup2(&wanted, sizeof wanted);
        g_hash_table_add(reservations->slots, slot);
    }
    slot->count++;
    slot->last_holder = holder;
    reservations->horizon = MAX(reservations->horizon, week + 1);
}

void reservations_release(Reservations *reservations, Coord at, int week)
{
    Slot *slot = g_hash_table_lookup(reservations->slots, &(Slot){.at = at, .week = week});
    if (slot)
        slot->count--;
}

void reservations_add_route(Reservations *reservations, const Route *route, int elapsed,
                            int far_week)
{
    int weeks = route_weeks(route);
    int end = route->lap_start < 0 ? weeks : MAX(weeks, elapsed + far_week);
    for (int week = 0; week < end; week++) {
        guint leg = route_weeks_done(route, (guint)week + 1) - 1;
        if (reservations_count_week(route, leg))
            reservations_add(reservations, route, route_leg(route, leg)->end, week - elapsed);
    }
}

const Route *reservations_blocker(const Reservations *reservations, Coord at, int week)
{
    if (week >= reservations->horizon)
        return NULL;
    const Slot *slot = g_hash_table_lookup(reservations->slots, &(Slot){.at = at, .week = week});
    return slot && slot->count >= reservations->limit ? slot->last_holder : NULL;
}

int reservations_horizon(const Reservations *reservations)
{
    return reservations->horizon;
}

int reservations_next_clash(const Reservations *reservations, const Route *route, int first)
{
    for (guint week = (guint)first; week < route->legs->len; week++)
        if (reservations_count_week(route, week) &&
            reservations_blocker(reservations, route_leg(route, week)->end, (int)week))
            return (int)week;
    return -1;
}
