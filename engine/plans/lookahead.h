/* Follows journeys to their end, or for two laps, with the standing gifts and reservations at each
 * stop, and counts their silver week by week. docs/forecast.md says what is assumed. */
#pragma once

#include "engine/plans/prospect.h"
#include "engine/plans/supplies.h"
#include "engine/route/request.h"

/* The Route of each unit that moves by an order of its own. The caller owns the array. */
GPtrArray *routes_of_orders(const Forecast *forecast);

/* Appends a Journey for each Route, which must outlive it. */
void journeys_add_routes(GArray *journeys, const GPtrArray *routes);

/* Immutable. */
typedef struct {
    GArray *prospects; /* Prospect: for the journeys, and for all other ships that lie at sea */
    GArray *rations;   /* Ration */

    /*< private >*/
    GHashTable *numbers;
} Lookahead;

/* Follows each Journey, all at once: those who meet share their silver and the depots. A unit
 * belongs to the first journey that takes it along. */
Lookahead *lookahead_new(const Supplies *supplies, const GArray *journeys);
Lookahead *lookahead_new_restrained(const Supplies *supplies, const GArray *journeys,
                                    Restraints restraints);
/* The same for each Request with its Route, all provisioned. */
Lookahead *lookahead_of_fleet(const Supplies *supplies, const GPtrArray *requests,
                              const GPtrArray *routes);
void lookahead_free(Lookahead *lookahead);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Lookahead, lookahead_free)

/* By Journey.unit; NULL if there is none, or if `lookahead` is NULL. */
const Prospect *lookahead_find(const Lookahead *lookahead, Id unit);

/* One provisioned journey alone, quickly enough for every route under the pointer. All zero unless
 * the route is that of one of our units. `marchers` may be NULL. */
Prospect prospect_of_route(const Supplies *supplies, const Route *route, const GArray *marchers);

/* The whole weeks for which the unit's silver feeds it; for a captain, that of all aboard. -1 if
 * they eat nothing. It needs no route, and counts on no other silver. */
int supplies_weeks_of_food(const Supplies *supplies, Id unit);
