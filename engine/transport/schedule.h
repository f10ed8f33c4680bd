/* Which passenger goes on which voyage of which ship. */
#pragma once

#include "engine/transport/army.h"

enum {
    /* The ports at which one voyage takes people aboard. */
    CALLS_MAX = 4,
    CALL_NONE = -1,
};

typedef struct {
    int carrier;
    bool sheltered; /* too heavy to risk a storm */
    Spot ports[CALLS_MAX];
    int n_calls;
    Spot landing;
} Voyage;

/* A passenger, or a part of one, on a voyage. */
typedef struct {
    guint passenger, voyage;
    int32_t people;
    int call; /* at which they board; CALL_NONE if they are at sea with that ship already */
} Seat;

/* Whoever has no seat walks. */
typedef struct {
    GArray *voyages; /* Voyage; those of one ship in their order */
    GArray *seats;   /* Seat, by voyage */
    Cost cost;       /* of the last to arrive */
} Schedule;

void schedule_free(Schedule *schedule);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Schedule, schedule_free)

/* Ways of packing, none of which is always the best. */
typedef enum {
    PACKING_NO_WAITING = 1 << 0,     /* no ship is held up for more passengers */
    PACKING_NEAREST_FIRST = 1 << 1,  /* rather than the heaviest */
    PACKING_EARLIEST_SHIP = 1 << 2,  /* rather than the roomiest */
    PACKING_SHORT_CROSSING = 1 << 3, /* ships turn round soon, and passengers march further */
    N_PACKINGS = 1 << 4,
} Packing;

/* Fills one voyage after another, in a way that is a set of Packing. NULL unless everybody arrives
 * by the deadline. */
Schedule *schedule_pack(const Army *army, unsigned packing, Cost deadline);

/* The first of all packings that meets the deadline, or NULL. */
Schedule *schedule_meet(const Army *army, Cost deadline);

/* No schedule for the prepared army costs less. */
Cost schedule_lower_bound(const Army *army);

/* The deadline at which to begin: few armies meet an earlier one. */
Cost schedule_first_guess(const Army *army);

/* The best that any packing finds from that deadline on, or NULL if all take more than
 * TRANSPORT_WEEKS_MAX. */
Schedule *schedule_find(const Army *army, Cost first_try);
