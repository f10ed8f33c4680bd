/* Short ways to ask the planner, and to read its answers. */
#pragma once

#include "engine/planner/planner.h"
#include "engine/search/backward/backward.h"
#include "tests/support/outside.h"
#include "tests/support/sketch.h"

#include <string.h>

#define AT(x, y) ((Coord){(x), (y), 0})

/* Every condition is off, except that a landing direction holds once it is given. */
Request *request_as(const char *kind, Coord from, Coord to);
Request *request_for(Id unit, Coord to);

void request_set(Request *request, const char *condition, Mode mode);
void request_add_stop(Request *request, Stop stop);

/* Asserts that there is a route. */
Route *route_for(World *world, const Request *request);

/* 0 if there is no route. */
int weeks_for(World *world, const Request *request);

/* Asserts that there is none, and returns why. `advice` may be NULL. */
char *reason_for(World *world, const Request *request, Advice *advice);

/* "E E|SE|": the steps, with a bar after each week and ">" where a march begins. */
char *course_text(const Route *route);

#define assert_course(route, expected)                                                             \
    G_STMT_START                                                                                   \
    {                                                                                              \
        g_autofree char *course_ = course_text(route);                                             \
        g_assert_cmpstr(course_, ==, expected);                                                    \
    }                                                                                              \
    G_STMT_END

/* Asserts that the server, given each week's steps, takes them all and ends where the leg does. */
void assert_simulates(const World *world, const Request *request, const Route *route);

/* The rows for a sketch of one terrain, `size` regions each way. Free with g_free(). */
char *square_rows(char terrain, int size);

bool one_in(GRand *dice, int chances);

/* Seeded islands with harbours, roads, walls, guards, monsters and serpents. */
World *random_world(GRand *dice, int age, int size);
/* The same before world_finish(). */
World *random_sketch(GRand *dice, int age, int size);

/* Asserts that both or neither are there, and that they take the same cost and steps. */
void assert_as_good(const Route *route, const Route *best);

/* The route that is found behind a backward search, however short it is, if one can serve; or NULL.
 */
Route *route_behind(Planner *planner, const Request *request);
Route *query_route_behind(Planner *planner, const Query *query);

/* A region of `world` with that trait. */
Coord random_place(GRand *dice, const World *world, Trait trait);

/* A stand-in's request under a random mix of conditions, prices, stops and regions to avoid. */
Request *random_request(GRand *dice, const World *world, const char *kind);
