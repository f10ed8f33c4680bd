/* Who will end which week where: the sparse table against which a fleet's members plan. */
#pragma once

#include "engine/route/route.h"

typedef struct Reservations Reservations;

/* Each region holds `limit` travellers a week. Weeks from `window` on are free, unless it is 0. */
Reservations *reservations_new(int limit, int window);
void reservations_free(Reservations *reservations);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Reservations, reservations_free)

/* Whether the end of that week counts: not in the route's target, nor before it has left. */
bool reservations_count_week(const Route *route, guint week);

/* Reserves a route that is `elapsed` weeks under way, and a loop's further laps up to `far_week`.
 * The route must outlive the table. */
void reservations_add_route(Reservations *reservations, const Route *route, int elapsed,
                            int far_week);
void reservations_add(Reservations *reservations, const Route *holder, Coord at, int week);

/* Gives up a place that has been reserved. */
void reservations_release(Reservations *reservations, Coord at, int week);

/* The route that took the last place there, or NULL if there is room. */
const Route *reservations_blocker(const Reservations *reservations, Coord at, int week);

/* The first week, from 0, from which on nothing is reserved. */
int reservations_horizon(const Reservations *reservations);

/* The first week from `first` on in which the route would end in a full region, or -1. */
int reservations_next_clash(const Reservations *reservations, const Route *route, int first);
