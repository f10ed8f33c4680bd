/* A journey that the player means to make: what was asked for, and the route that answered it.
 * Immutable once shared, reference-counted, and holding no world. */
#pragma once

#include "engine/fleet/fleet.h"
#include "engine/transport/transport.h"

enum {
    /* The keys of units that this week's orders create, whose ids are negative as ships' keys are.
     */
    TEMP_KEY_FIRST = 1 << 29,
    /* The keys of transports lie from here on, above all ids. */
    TRANSPORT_KEY_FIRST = 1 << 30
};

typedef struct {
    Request *request; /* for a unit, and to a region rather than the nearest of a kind */
    Route *route;
    Id ship;                 /* the plan stays with it when the captain changes; ID_NONE on land */
    int32_t arrived_turn;    /* when it was first seen at its end, or 0 */
    int32_t renumbered_turn; /* when a unit of its request last took a new id, or 0 */
    guint32 fleet;           /* the same for plans that were made together, else 0 */
    FleetTerms terms;
    /* If set, this is the plan. Unless it is a shuttle or a march, the rest only outlines it. */
    Transport *transport;
    int transport_key;
} Plan;

/* Only our own units can have a plan. Fails with PLANNER_ERROR_BAD_REQUEST. */
bool plan_check_request(const World *world, const Request *request, GError **error);

/* `request` must name a unit, and `route` be its answer in this world. Takes neither over.
 * If it has marchers, the plan is their transport. */
Plan *plan_new(const World *world, const Request *request, Route *route);

/* A Plan for each Request, with the Route that fleet_plan() gave for it: as one fleet, unless
 * the terms ask for nothing. */
GPtrArray *plans_of_fleet(const World *world, const GPtrArray *requests, const GPtrArray *routes,
                          const FleetTerms *terms);

/* A plan that takes over `request` and `route` and is otherwise like `model`, which may be NULL. */
Plan *plan_assemble(const Plan *model, Request *request, Route *route);

/* The same plan as a new one, which may be changed. */
Plan *plan_copy(const Plan *plan);

Plan *plan_ref(Plan *plan);
void plan_unref(Plan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Plan, plan_unref)

/* An empty array that owns its plans. */
GPtrArray *plan_array_new(void);

static inline int plan_key_of_unit(Id unit)
{
    return id_is_temp(unit) ? TEMP_KEY_FIRST - unit % TEMP_KEY_FIRST : unit;
}

/* The same for the same transport, whichever program saves it. */
int plan_key_of_transport(const Transport *transport);

/* What tells the plan from all others of its faction. A ship's plan outlasts its captain, so this
 * is the ship's id made negative, or else the unit's. */
static inline int plan_key(const Plan *plan)
{
    if (plan->transport)
        return plan->transport_key;
    return plan->ship != ID_NONE ? -plan->ship : plan_key_of_unit(plan->request->unit);
}

static inline guint plan_weeks_elapsed(const Plan *plan, const World *world)
{
    return (guint)MAX(0, world->turn - plan->route->first_turn);
}

/* The Ids of the units that the plan moves, as it was made. */
GArray *plan_travellers(const Plan *plan);

/* Whether it is a transport whose request and route are the planner's sail and march. */
static inline bool plan_marches(const Plan *plan)
{
    return plan->request->marchers->len > 0;
}

/* Makes a plan that nobody else has yet the transport of its route, if it has marchers. An earlier
 * transport of the plan passes on its key, its commitments and who has been withdrawn. */
void plan_divide_march(Plan *plan);

/* The id under which the plan's ship sails on, if it has been given a new one or has joined a
 * convoy: the old one is gone, and its captain commands another ship where it should be. Otherwise
 * ID_NONE. */
Id plan_renumbered_ship(const Plan *plan, const World *world);

/* The stops and conditions of a request and its route, for any traveller: what a name stands for.
 * Set its `unit` to use it. */
Request *request_for_reuse(const Request *request, const Route *route);
