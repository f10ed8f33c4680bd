/* Chooses and runs the searches for a query. It holds a thread's scratch memory and tables. */
#pragma once

#include "engine/search/forward.h"

typedef struct Solver {
    World *world;
    Search forward;
    RegionId *components; /* NULL until they are needed */
    /* Since solver_begin(). */
    int64_t expanded;
    int64_t tables_us;
} Solver;

void solver_init(Solver *solver, World *world);
void solver_clear(Solver *solver);

/* Starts the statistics of a call. */
void solver_begin(Solver *solver);

/* Builds the tables that a query would otherwise wait for. */
void solver_prepare(Solver *solver);

/* False only if no way leads from one region to the other. Makes no search. */
bool solver_may_connect(Solver *solver, const Query *query, RegionId from, RegionId to);

/* Searches with exactly these tactics, and appends the straightened course. */
SearchResult solver_search(Solver *solver, const Query *query, const Tactics *tactics,
                           GByteArray *course);

/* The same with the tactics that the request's heuristic calls for. `trace` may be NULL. */
SearchResult solver_solve(Solver *solver, const Query *query, const Request *request, GArray *trace,
                          GByteArray *course);

/* The same with a backward search that others share, unless that is NULL. Its work is not counted.
 */
SearchResult solver_solve_sharing(Solver *solver, const Query *query, const Request *request,
                                  Backward *shared, GArray *trace, GByteArray *course);

/* For each region, the week in which the query's traveller can be there, or 0 if that is after
 * `max_weeks`. Free with g_free(). */
uint8_t *solver_flood(Solver *solver, const Query *query, int max_weeks);
