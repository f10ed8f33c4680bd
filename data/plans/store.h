/* Keeps plans and named routes in the atlas. Coordinates going in and out are those of `world`,
 * whose faction owns the plans; named routes belong to the whole atlas. Errors are the atlas's. */
#pragma once

#include "data/atlas/atlas.h"
#include "engine/plans/repair.h"

/* Every Plan of the world's faction. */
GPtrArray *plan_store_load(Atlas *atlas, const World *world, GError **error);

/* A PlanStatus for every plan, by unit: what to show after opening or importing. On the way it
 * records who has arrived and which ship has a new id, and moves on the windows of fleets. */
GPtrArray *plan_store_review(Atlas *atlas, Planner *planner, GError **error);

/* Saves each Plan in place of its traveller's earlier one, all or none. */
bool plan_store_save(Atlas *atlas, const World *world, const GPtrArray *plans, GError **error);

/* Removes each Plan, all or none. */
bool plan_store_remove(Atlas *atlas, const World *world, const GPtrArray *plans, GError **error);

/* The names of the named routes, sorted. */
GStrv named_route_names(Atlas *atlas, GError **error);

/* Keeps the stops and conditions under that name; see request_for_reuse(). */
bool named_route_save(Atlas *atlas, const World *world, const char *name, const Request *request,
                      const Route *route, GError **error);

/* The request that sends `unit` along the named route. */
Request *named_route_load(Atlas *atlas, const World *world, const char *name, Id unit,
                          GError **error);

bool named_route_remove(Atlas *atlas, const char *name, GError **error);
