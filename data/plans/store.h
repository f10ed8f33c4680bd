/* Keeps plans and named routes in the atlas. Coordinates going in and out are those of `world`,
 * whose faction owns the plans; named routes belong to the whole atlas. Errors are the atlas's. */
#pragma once

#include "data/atlas/atlas.h"
#include "engine/plans/plan.h"

/* Every Plan of the world's faction. Appends to `damaged`, unless that is NULL, the plan_key() of
 * each that cannot be read. */
GPtrArray *plan_store_load(Atlas *atlas, const World *world, GArray *damaged, GError **error);

/* Saves each Plan in place of its traveller's earlier one, all or none. `written`, unless NULL,
 * learns by plan_key() what has changed: a reference to the new Plan, or NULL for none. */
bool plan_store_save(Atlas *atlas, const World *world, const GPtrArray *plans, GHashTable *written,
                     GError **error);

/* Removes the plans with these plan_key()s, all or none. */
bool plan_store_remove(Atlas *atlas, const World *world, const GArray *keys, GError **error);

/* `updates` maps a Plan to its successor, which is saved if the former is still what is stored. */
bool plan_store_update(Atlas *atlas, const World *world, GHashTable *updates, GError **error);

/* The names of the named routes, sorted. */
GStrv named_route_names(Atlas *atlas, GError **error);

/* Keeps the stops and conditions under that name; see request_for_reuse(). */
bool named_route_save(Atlas *atlas, const World *world, const char *name, const Request *request,
                      const Route *route, GError **error);

/* The request that sends `unit` along the named route. */
Request *named_route_load(Atlas *atlas, const World *world, const char *name, Id unit,
                          GError **error);

bool named_route_remove(Atlas *atlas, const char *name, GError **error);
