/* Scenes and routes for the tests of the map. */
#pragma once

#include "tests/support/sketch.h"
#include "ui/map/scene.h"

enum {
    STRAIT_CAPTAIN = 10
};

/* Twelve regions by five: our caravel at sea in 0,2, land in 11,2, and a walker in 5,0. */
World *strait_world(void);

/* The caravel's request to sail due east to the land. */
Request *strait_request(void);

/* Shows the request, and its route as the active one. */
void scene_show_request(Scene *scene, const Request *request);

/* A route of one week that takes these steps, lawful or not. */
Route *route_along(Coord start, const Direction *directions, guint count);
